#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/ProgressLine.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "core/jobs/rename/Rename.h"

namespace lacquer {
namespace {

class RenameCommand : public Command {
public:
    std::string name() const override { return "rename"; }
    std::string summary() const override {
        return "Rename a material, an image or a folder, in every loose file that names it.";
    }

    std::vector<Option> options() override {
        return {m_game.inputOption(),
                {.names = "OLD",
                 .target = &m_from,
                 .help =
                     "A material such as textures/a/wall, an image such as textures/a/wall.tga, or a folder such as "
                     "textures/a/.",
                 .required = true},
                {.names = "NEW", .target = &m_to, .help = "What it is to be called.", .required = true},
                m_game.baseGameOption(),
                m_game.dialectOption(),
                m_writing.dryRunOption()};
    }

    ExitStatus run() override {
        const GamePointer game = openGameAndReport(m_game.request());
        if (!game)
            return ExitStatus::WrongCall;
        const Result<RenamePlan> plan = planRename(*game, m_from.toStdString(), m_to.toStdString(),
                                                   ProgressLine{"Looking for the name"}.progress());
        if (!plan) {
            printProblem(Severity::Error, plan.failure().message);
            printRemark("Nothing was written.");
            return ExitStatus::WrongCall;
        }
        if (!m_writing.write(plan->changes))
            return ExitStatus::WrongCall;
        for (const RenamedFile& left : plan->leftBehind)
            printProblem(Severity::Warning, whyLeftBehind(left, displayPath(left.file.location())));
        const auto moved = static_cast<std::size_t>(
            std::ranges::count_if(plan->files, [](const RenamedFile& one) { return one.path != one.file.path; }));
        printRemark(Message{m_writing.isDryRun() ? "Would change %1 and move %2." : "Changed %1 and moved %2.",
                            counted(plan->changes.files.size() - moved, "file"), moved}
                        .english());
        return game->problems().empty() ? ExitStatus::Fine : ExitStatus::ErrorsInInput;
    }

private:
    GameArguments m_game;
    Writing m_writing;
    QString m_from;
    QString m_to;
};

}  // namespace

std::unique_ptr<Command> makeRenameCommand() {
    return std::make_unique<RenameCommand>();
}

}  // namespace lacquer
