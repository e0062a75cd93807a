#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "core/host/OpenGame.h"
#include "core/jobs/override/NamedOverrides.h"
#include "core/jobs/override/SavePlan.h"

#include <QDir>

namespace lacquer {
namespace {

class OverrideCommand : public Command {
public:
    std::string name() const override { return "override"; }
    std::string summary() const override {
        return "Make the game use the definitions of a script, and change no other material.";
    }

    std::vector<Option> options() override {
        Option games = m_game.baseGameOption();
        games.help = "The game whose materials are overridden. Repeat it for several folders, weakest first.";
        games.required = true;
        return {{.names = "SCRIPT",
                 .target = &m_scripts,
                 .help = "The .shader or .material.toml files with the definitions.",
                 .required = true},
                games,
                {.names = "-o,--output",
                 .target = &m_output,
                 .help = "A mod folder, or a .pk3 for the last game folder. What it holds already is kept.",
                 .valueName = "OUT",
                 .required = true},
                m_game.dialectOption(),
                m_writing.dryRunOption(),
                m_writing.forceOption()};
    }

    ExitStatus run() override {
        GameRequest stock = m_game.request();
        const Destination destination{QDir::cleanPath(QFileInfo{m_output}.absoluteFilePath()).toStdString(),
                                      m_output.endsWith(u".pk3", Qt::CaseInsensitive) ||
                                          m_output.endsWith(u".dpk", Qt::CaseInsensitive)};
        GameRequest withScripts = stock;
        withScripts.inputs = m_scripts;
        const GamePointer origin = openGameAndReport(withScripts);
        if (!origin)
            return ExitStatus::WrongCall;
        stock.dialect = origin->dialect();
        Result<GamePointer> game = resolveAndOpen(stock);
        game = game ? reopenedWith(**game, destination) : game;
        if (!game)
            return refuse(game.failure());

        const NamedOverrides overrides = namedOverrides(*origin, **game);
        for (const Problem& problem : overrides.problems)
            printNote(problem.source.get(), problem.diagnostic);
        if (overrides.hasErrors()) {
            printRemark("Nothing was written.");
            return ExitStatus::ErrorsInInput;
        }
        if (overrides.definitions.empty())
            return refuse({{"%1 defines no material.", m_scripts.join(u", ").toStdString()}});
        const Result<SavePlan> plan = planWinners(*game, overrides.definitions, *origin, destination);
        if (!plan)
            return refuse(plan.failure());
        if (!m_writing.write(plan->changes))
            return ExitStatus::WrongCall;
        printRemark(plan->changes.files.empty()
                        ? "The game uses these definitions already."
                        : Message{"%1 %2 to %3, for %4.", m_writing.verb(), counted(plan->scripts.size(), "script"),
                                  m_output.toStdString(), counted(overrides.definitions.size(), "material")}
                              .english());
        return origin->problems().empty() ? ExitStatus::Fine : ExitStatus::ErrorsInInput;
    }

private:
    static ExitStatus refuse(const Failure& failure) {
        printProblem(Severity::Error, failure.message);
        return ExitStatus::WrongCall;
    }

    GameArguments m_game;
    Writing m_writing;
    QStringList m_scripts;
    QString m_output;
};

}  // namespace

std::unique_ptr<Command> makeOverrideCommand() {
    return std::make_unique<OverrideCommand>();
}

}  // namespace lacquer
