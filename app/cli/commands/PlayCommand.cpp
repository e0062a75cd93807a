#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/commands/Commands.h"
#include "core/host/play/PlaySystem.h"
#include "core/host/play/RunningGame.h"

#include <QEventLoop>

namespace lacquer {
namespace {

class PlayCommand : public Command {
public:
    std::string name() const override { return "play"; }
    std::string summary() const override { return "Start the real game on your files, looking at a material."; }

    std::vector<Option> options() override {
        return {m_game.inputOption(),
                {.names = "--map",
                 .target = &m_map,
                 .help = "The level to play. Without one, a small room wears the material.",
                 .valueName = "NAME"},
                {.names = "--material",
                 .target = &m_material,
                 .help = "The material to look at. In the room it is by default the input's first.",
                 .valueName = "NAME"},
                {.names = "--engine",
                 .target = &m_engine,
                 .help = "The game's program, in place of the one that is found.",
                 .valueName = "PATH"},
                {.names = "--dry-run",
                 .target = &m_dryRun,
                 .help = "Print the command and what the game would read, and start nothing."},
                m_game.baseGameOption(),
                m_game.dialectOption()};
    }

    ExitStatus run() override {
        const std::optional<Prepared> prepared = prepareAndReport();
        if (!prepared)
            return ExitStatus::WrongCall;
        if (!m_dryRun)
            return playUntilItEnds(*prepared);
        printLaunch(*prepared);
        return ExitStatus::Fine;
    }

private:
    struct Prepared {
        Engine engine;
        PlayPlan plan;
    };

    static std::string firstMaterialOf(const Game& game) {
        for (const SourcePointer& source : game.sources()) {
            for (const DefinitionRef& one : definitionsIn(source)) {
                if (game.isOwn(one))
                    return one.name();
            }
        }
        return {};
    }

    std::optional<Prepared> prepareAndReport() const {
        const GamePointer game = openGameAndReport(m_game.request());
        if (!game)
            return std::nullopt;
        PlayRequest request{.level = m_map.toStdString(), .material = m_material.toStdString()};
        if (request.level.empty() && request.material.empty())
            request.material = firstMaterialOf(*game);
        if (request.level.empty() && request.material.empty()) {
            printProblem(Severity::Error,
                         {"The input defines no material. Name one with --material, or a level with --map."});
            return std::nullopt;
        }
        const Result<Engine> engine = findEngine(*game, m_engine);
        if (!engine) {
            printProblem(Severity::Error,
                         Message{engine.failure().message}.then({"Name the game's program with --engine."}));
            return std::nullopt;
        }
        Result<PlayPlan> plan = planPlayIn(*engine, game, request);
        if (!plan) {
            printProblem(Severity::Error, plan.failure().message);
            return std::nullopt;
        }
        for (const Problem& problem : plan->problems)
            printDiagnostic(*problem.source, problem.diagnostic);
        return Prepared{*engine, std::move(*plan)};
    }

    static void printLaunch(const Prepared& prepared) {
        const auto& [engine, plan] = prepared;
        const auto quoted = [](const std::string& word) {
            return word.find(' ') == std::string::npos ? word : '"' + word + '"';
        };
        std::string command = quoted(engine.program.toStdString());
        const Launch launch = launchFor(engine, plan.engine, PrivateHome::place());
        for (const std::string& argument : launchArguments(launch, plan.level))
            command += ' ' + quoted(argument);
        printLine(command);
        printLine("The game would read, weakest first:");
        for (const PlayLayer& layer : plan.layers) {
            if (!layer.container.empty())
                printLine("  " + displayPath(layer.container));
            for (const auto& [path, bytes] : layer.files)
                printLine("  " + path + " (made by Lacquer)");
        }
    }

    ExitStatus playUntilItEnds(const Prepared& first) const {
        QEventLoop loop;
        ExitStatus status = ExitStatus::Fine;
        RunningGame game{{.ready = [] { printRemark("The game is ready. Press Enter here to reload it."); },
                          .problem = [](const Problem& found) { printDiagnostic(*found.source, found.diagnostic); },
                          .failed =
                              [&](const Message& message) {
                                  printProblem(Severity::Error, message);
                                  status = ExitStatus::ErrorsInInput;
                              },
                          .ended = [&] { loop.quit(); }}};
        const auto play = [&](const Prepared& prepared) {
            const Result<RunningGame::Step> step = game.play(prepared.engine, prepared.plan);
            if (!step)
                printProblem(Severity::Error, step.failure().message);
            return static_cast<bool>(step);
        };
        if (!play(first))
            return ExitStatus::WrongCall;
        onEnterKey(loop, [&] {
            if (const std::optional<Prepared> again = prepareAndReport(); again && play(*again))
                status = ExitStatus::Fine;
        });
        onInterrupt(loop, [&] { loop.quit(); });
        loop.exec();
        return status;
    }

    GameArguments m_game;
    QString m_map;
    QString m_material;
    QString m_engine;
    bool m_dryRun = false;
};

}  // namespace

std::unique_ptr<Command> makePlayCommand() {
    return std::make_unique<PlayCommand>();
}

}  // namespace lacquer
