#include "app/cli/BackendOption.h"
#include "app/cli/GameArguments.h"
#include "app/cli/ShotList.h"
#include "app/cli/commands/Commands.h"
#include "core/game/Parallel.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>

namespace lacquer {
namespace {

template <typename Work>
double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

template <typename Work>
double medianMillisecondsOf(int runs, const Work& work) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    for (double& time : times)
        time = millisecondsOf(work);
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double inHundredths(double milliseconds) {
    return std::round(milliseconds * 100) / 100;
}

class BenchCommand final : public Command {
public:
    std::string name() const override { return "bench"; }
    bool draws() const override { return true; }
    std::string summary() const override { return "Time start-up, compiling, loading and drawing, and print JSON."; }

    std::vector<Option> options() override {
        return {{.names = "--shots",
                 .target = &m_shots,
                 .help = "The game, and the views to time.",
                 .valueName = "SHOTS.json",
                 .required = true},
                {"--frames", &m_frames, "How many frames each median is taken of.", "N"},
                m_backend.option()};
    }

    ExitStatus run() override {
        const Result<ShotList> list = readShotList(m_shots);
        if (!list || m_frames < 1) {
            printProblem(Severity::Error,
                         list ? Message{LACQUER_TR_NOOP("--frames must be at least 1.")} : list.failure().message);
            return ExitStatus::WrongCall;
        }
        GamePointer game;
        std::optional<OffscreenRenderer> renderer;
        const double startUp = millisecondsOf([&] {
            game = openGameAndReport({.inputs = list->gameFolders, .dialect = list->dialect});
            renderer = game ? m_backend.openAndReport(list->size) : std::nullopt;
        });
        if (!renderer)
            return ExitStatus::WrongCall;

        m_report = {{"renderer", backendId((*renderer)->backend())},
                    {"driver", (*renderer)->driver()},
                    {"alphaBits", renderer->context->alphaBits()},
                    {"size", {list->size.x, list->size.y}},
                    {"startUpMs", inHundredths(startUp)}};
        timeScripts(*game, list->settings);
        const Result<> timed = timeShots(*list, game, *renderer->renderer);
        if (!timed) {
            printProblem(Severity::Error, timed.failure().message);
            return ExitStatus::ErrorsInInput;
        }
        printLine(m_report.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
        return ExitStatus::Fine;
    }

private:
    /// As with the engine, the game is mounted already, and images are looked for but not decoded. All cores are used,
    /// as when a game is opened or checked.
    void timeScripts(const Game& game, const PlayerSettings& settings) {
        std::vector<Result<GamePointer>> scans;
        m_report["scriptScanMs"] =
            inHundredths(medianMillisecondsOf(5, [&] { scans.push_back(Game::load(game.files(), game.setup())); }));
        const Game& scanned = **scans.back();
        const std::vector<RankedDefinition> materials = scanned.materials();
        m_report["materials"] = materials.size();
        m_report["compileAllMs"] = inHundredths(millisecondsOf([&] {
            forEachInParallel(materials.size(), [&](std::size_t i) {
                scanned.compile(materials[i].definition, Usage::Lightmapped, settings);
            });
        }));
    }

    Result<> timeShots(const ShotList& list, const GamePointer& game, Renderer& renderer) {
        nlohmann::ordered_json loads = nlohmann::ordered_json::object();
        nlohmann::ordered_json frames = nlohmann::ordered_json::object();
        ShotWorlds worlds{game, list.settings, nullptr};
        for (const Shot& shot : list.shots) {
            if (worlds.needsLoad(shot)) {
                worlds.unload();
                const double load = millisecondsOf([&] {
                    if (const auto level = worlds.levelFor(shot))
                        renderer.upload(**level);
                });
                if (!shot.map.empty() && !loads.contains(shot.map))
                    loads[shot.map] = inHundredths(load);
            }
            const auto world = worlds.worldFor(shot);
            if (!world)
                return world.failure();
            const auto draw = [&] {
                renderer.draw(**world, shot.scene, {.size = list.size, .present = false});
                renderer.finish();
            };
            // The first frame lets the driver build its pipelines.
            draw();
            frames[shot.out] = inHundredths(medianMillisecondsOf(m_frames, draw));
        }
        m_report["mapLoadMs"] = loads;
        m_report["frameMs"] = frames;
        return {};
    }

    QString m_shots;
    int m_frames = 21;
    BackendOption m_backend;
    nlohmann::ordered_json m_report;
};

}  // namespace

std::unique_ptr<Command> makeBenchCommand() {
    return std::make_unique<BenchCommand>();
}

}  // namespace lacquer
