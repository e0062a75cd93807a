#include "app/cli/DisableOption.h"
#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/ProblemFormats.h"
#include "app/cli/ProgressLine.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/host/OpenGame.h"
#include "core/host/OtherEngines.h"
#include "core/jobs/checks/AssetChecks.h"
#include "core/jobs/checks/StockChanges.h"

#include <array>

namespace lacquer {
namespace {

constexpr std::array unreadableKind{CheckInfo{"unreadable-file", Severity::Error, "A file cannot be read."}};

/// What was read of the files is freed before the scripts' turn.
std::vector<Problem> problemsOfAssets(const Game& game, const CheckOptions& options) {
    AssetFacts facts{game.files()};
    return checkAssets(game, options, facts, ProgressLine{"Checking levels, models and images"}.progress());
}

class CheckCommand : public Command {
public:
    std::string name() const override { return "check"; }
    std::string summary() const override {
        return "Find the mistakes in materials, images, levels, models and packages, and say what the game will do "
               "about them.";
    }

    std::vector<Option> options() override {
        return {m_game.inputsOption(),
                {.names = "--json", .target = &m_json, .help = "The same as --format json."},
                {.names = "--format",
                 .target = &m_format,
                 .help = "A line of JSON for each problem, annotations for GitHub Actions, or a SARIF file.",
                 .valueName = "FORMAT",
                 .choices = ProblemPrinter::formats()},
                {.names = "--fix",
                 .target = &m_fix,
                 .help = "Apply the fixes that are certain to loose files, and report what is left."},
                m_writing.dryRunOption(),
                m_digest.verboseOption(),
                m_disable.option(),
                {.names = "--no-hints", .target = &m_noHints, .help = "Leave out the hints."},
                m_game.assumeImagesOption(),
                m_game.baseGameOption(),
                m_game.dialectsOption()};
    }

    ExitStatus run() override {
        const std::optional<CheckOptions> options = m_disable.readAndReport();
        if (!options || !m_game.checkDialectsAndReport())
            return ExitStatus::WrongCall;
        m_printer.emplace(m_json ? "json" : m_format.toStdString(), m_digest);
        bool failed = false;
        for (const GameRequest& request : splitIntoGames(m_game.request()))
            failed = !checkOneGame(request, *options) || failed;
        m_printer->finish();
        const auto [errors, warnings, hints] = m_counts;
        if (isForPeople() && errors + warnings + hints > 0)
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
        if (isForPeople())
            remarkOnRecognition(*game);
        const std::size_t errorsBefore = m_counts[0];
        const std::string input = request.inputs.front().toStdString();
        for (const Failure& failure : game->problems())
            report({.diagnostic = {.id = "unreadable-file", .message = failure.message}}, input);
        bool written = !m_fix || applyFixes(game, options);
        const UsageIndex uses = usesForChecks(*game, ProgressLine{"Reading levels and models"}.progress());
        options.uses = &uses;
        std::vector<Problem> problems = problemsOfAssets(*game, options);
        written = (!m_fix || applyRepairs(problems)) && written;
        std::ranges::move(OtherEngines{}.differences(*game, options, problems), std::back_inserter(problems));
        std::ranges::move(checkGame(*game, options, ProgressLine{"Checking scripts"}.progress()),
                          std::back_inserter(problems));
        sortProblems(*game, problems);
        for (const Problem& problem : problems)
            report(problem, input);
        m_digest.print(unreadableKind);
        if (isForPeople())
            remarkOnInputs(*game, request, m_counts[0] > errorsBefore, true);
        return written;
    }

    bool isForPeople() const { return !m_json && m_format == u"text"; }

    void report(const Problem& problem, std::string_view input) {
        if (m_noHints && problem.diagnostic.severity == Severity::Hint)
            return;
        ++m_counts[static_cast<std::size_t>(problem.diagnostic.severity)];
        m_printer->print(problem, input);
    }

    /// Those of errors change nothing but how a file is stored. What they mend is taken off the list.
    bool applyRepairs(std::vector<Problem>& problems) const {
        ChangeSet changes;
        std::erase_if(problems, [&](const Problem& problem) {
            if (!problem.repair || !problem.diagnostic.isError() ||
                std::ranges::count(changes.files, problem.file->location(), &FileChange::path) != 0)
                return false;
            const Result<ChangeSet> repaired = problem.repair->changes();
            if (repaired)
                changes.files.push_back(repaired->files.front());
            return static_cast<bool>(repaired);
        });
        return writeFixes(changes);
    }

    bool writeFixes(const ChangeSet& changes) const {
        if (!m_writing.write(changes))
            return false;
        for (const FileChange& change : m_writing.isDryRun() ? std::span<const FileChange>{} : changes.files)
            printRemark("Fixed " + displayPath(change.path) + ".");
        return true;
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
        if (!writeFixes(changes))
            return false;
        game = fixedGame;
        return true;
    }

    GameArguments m_game;
    Writing m_writing;
    DisableOption m_disable;
    ProblemDigest m_digest;
    std::optional<ProblemPrinter> m_printer;
    QString m_format = QStringLiteral("text");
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
