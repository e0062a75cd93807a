#include "app/cli/DisableOption.h"
#include "app/cli/GameArguments.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Output.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "core/game/UsageIndex.h"
#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/host/OpenGame.h"
#include "core/jobs/checks/Check.h"

#include <array>

namespace lacquer {
namespace {

OrderedJson problemJson(std::string_view file, Position position, const Diagnostic& problem) {
    OrderedJson json{{"file", toUtf8(displayPath(file))},
                     {"line", positiveOrNull(position.line)},
                     {"column", positiveOrNull(position.column)},
                     {"severity", severityName(problem.severity)},
                     {"id", problem.id},
                     {"message", toUtf8(problem.message.english())},
                     {"material", textOrNull(problem.material)}};
    if (!problem.lostMaterials.empty() || (problem.severity == Severity::Error && problem.material.empty()))
        json["materials"] = OrderedJson::array();
    for (const std::string& lost : problem.lostMaterials)
        json["materials"].push_back(toUtf8(lost));
    json["fixes"] = OrderedJson::array();
    for (const Fix& fix : problem.fixes)
        json["fixes"].push_back({{"title", toUtf8(fix.title.english())}, {"certain", fix.certain}});
    return json;
}

class CheckCommand : public Command {
public:
    std::string name() const override { return "check"; }
    std::string summary() const override {
        return "Find the mistakes in materials, and say what the game will do about them.";
    }

    std::vector<Option> options() override {
        return {m_game.inputsOption(),
                {.names = "--json", .target = &m_json, .help = "Print one line of JSON for each problem."},
                {.names = "--fix",
                 .target = &m_fix,
                 .help = "Apply the fixes that are certain to loose files, and report what is left."},
                m_writing.dryRunOption(),
                m_disable.option(),
                {.names = "--no-hints", .target = &m_noHints, .help = "Leave out the hints."},
                m_game.assumeImagesOption(),
                m_game.baseGameOption(),
                m_game.dialectOption()};
    }

    ExitStatus run() override {
        const std::optional<CheckOptions> options = m_disable.readAndReport();
        if (!options)
            return ExitStatus::WrongCall;
        bool failed = false;
        for (const GameRequest& request : splitIntoGames(m_game.request()))
            failed = !checkOneGame(request, *options) || failed;
        const auto [errors, warnings, hints] = m_counts;
        if (!m_json && errors + warnings + hints > 0)
            printRemark(counted(errors, "error") + ", " + counted(warnings, "warning") + ", " + counted(hints, "hint") +
                        ".");
        if (failed)
            return ExitStatus::WrongCall;
        return errors > 0 ? ExitStatus::ErrorsInInput : ExitStatus::Fine;
    }

private:
    /// False if something could not be read or written at all.
    bool checkOneGame(const GameRequest& request, CheckOptions options) {
        Result<GamePointer> opened = resolveAndOpen(request);
        if (!opened) {
            printProblem(Severity::Error, opened.failure().message);
            return false;
        }
        GamePointer game = *opened;
        const std::size_t errorsBefore = m_counts[0];
        for (const Failure& failure : game->problems())
            reportUnreadable(request.inputs.front().toStdString(), failure);
        const bool written = !m_fix || applyFixes(game, options);
        const UsageIndex uses = UsageIndex::build(*game->files());
        options.uses = &uses;
        for (const auto& [source, problem, inUse] : checkGame(*game, options)) {
            if (m_noHints && problem.severity == Severity::Hint)
                continue;
            ++m_counts[static_cast<std::size_t>(problem.severity)];
            if (m_json)
                printLine(
                    problemJson(source->file().location(), source->lines().positionOf(problem.span.begin), problem)
                        .dump());
            else
                printDiagnostic(*source, problem);
        }
        if (!m_json)
            remarkOnInputs(*game, request, m_counts[0] > errorsBefore);
        return written;
    }

    void reportUnreadable(std::string_view input, const Failure& failure) {
        ++m_counts[static_cast<std::size_t>(Severity::Error)];
        const Diagnostic problem{.id = "unreadable-file", .message = failure.message};
        if (m_json)
            printLine(problemJson(input, {}, problem).dump());
        else
            printNote(nullptr, problem);
    }

    /// What follows is a check of the fixed game, also in a dry run.
    bool applyFixes(GamePointer& game, const CheckOptions& options) const {
        ChangeSet changes;
        GamePointer fixedGame = game;
        for (const SourcePointer& source : game->sources()) {
            if (source->file().packed || !game->isOwn(*source))
                continue;
            const std::string fixed = withCertainFixes(*fixedGame, source, options);
            if (fixed == source->text())
                continue;
            changes.files.push_back({source->file().location(), fixed, unchangedSince(std::string{source->text()})});
            fixedGame = fixedGame->withText(source->file(), fixed);
        }
        if (!m_writing.write(changes))
            return false;
        for (const FileChange& change : m_writing.isDryRun() ? std::span<FileChange>{} : changes.files)
            printRemark("Fixed " + displayPath(change.path) + ".");
        game = fixedGame;
        return true;
    }

    GameArguments m_game;
    Writing m_writing;
    DisableOption m_disable;
    bool m_json = false;
    bool m_fix = false;
    bool m_noHints = false;
    /// By severity.
    std::array<std::size_t, 3> m_counts{};
};

}  // namespace

std::unique_ptr<Command> makeCheckCommand() {
    return std::make_unique<CheckCommand>();
}

}  // namespace lacquer
