#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "core/host/GameInputs.h"
#include "core/jobs/pack/Pack.h"

#include <QDir>
#include <QFileInfo>

namespace lacquer {
namespace {

class PackCommand : public Command {
public:
    std::string name() const override { return "pack"; }
    std::string summary() const override {
        return "Make a pk3 of a level and all that it needs and the base game lacks.";
    }

    std::vector<Option> options() override {
        return {{.names = "MAP",
                 .target = &m_map,
                 .help = "The name of a level in the games, or the path of a .bsp file.",
                 .required = true},
                {.names = "-o,--output",
                 .target = &m_output,
                 .help = "The pk3 to write.",
                 .valueName = "FILE",
                 .required = true},
                m_game.baseGameOption(),
                m_game.dialectOption(),
                m_writing.dryRunOption()};
    }

    ExitStatus run() override {
        GameRequest options = m_game.request();
        const Result<std::string> located = locateLevel(options);
        if (!located) {
            printProblem(Severity::Error, located.failure().message);
            return ExitStatus::WrongCall;
        }
        const std::string& level = *located;
        if (options.baseGames.isEmpty()) {
            printProblem(Severity::Error,
                         {"%1 is not a .bsp file. To pack a level by its name, say where it is with --game.", level});
            return ExitStatus::WrongCall;
        }
        const GamePointer game = openGameAndReport(options);
        if (!game)
            return ExitStatus::WrongCall;

        Result<PackPlan> plan = planPack(game, level);
        if (!plan)
            return reportLevelFailure(*game, level, plan.failure());
        for (const Problem& note : plan->notes)
            printNote(note.source.get(), note.diagnostic);
        const bool hasErrors = plan->hasErrors();
        const std::string summary = summaryOf(*plan);
        const Result<ChangeSet> changes = packChanges(std::move(*plan), m_output.toStdString());
        if (!changes) {
            printProblem(Severity::Error, changes.failure().message);
            return hasErrors ? ExitStatus::ErrorsInInput : ExitStatus::WrongCall;
        }
        if (!m_writing.write(*changes))
            return ExitStatus::WrongCall;
        for (const PackedFile& file : std::get<Archive>(changes->files.front().content).files)
            printLine(file.path);
        printRemark(summary);
        return game->problems().empty() ? ExitStatus::Fine : ExitStatus::ErrorsInInput;
    }

private:
    /// Gives the level's name in the game. A file `X/maps/a.bsp` brings its own game `X`, on top of the others.
    Result<std::string> locateLevel(GameRequest& options) const {
        const QFileInfo file{m_map};
        if (!file.isFile() || !m_map.endsWith(u".bsp", Qt::CaseInsensitive))
            return levelInNamedGames(options);
        const QString path = QDir::cleanPath(file.absoluteFilePath());
        const qsizetype maps = path.lastIndexOf(u"/maps/", -1, Qt::CaseInsensitive);
        const qsizetype rootEnd = maps >= 0 && path.sliced(maps).count(u'/') <= 3 ? maps : path.lastIndexOf(u'/');
        const QString root = path.first(std::max<qsizetype>(rootEnd, 1));
        const Result<GameOptions> own =
            resolveInputs({.inputs = {root}, .baseGames = options.baseGames, .dialect = options.dialect});
        if (!own)
            return own.failure();
        options.dialect = own->dialect;
        options.baseGames = own->baseGames + QStringList{root};
        return path.sliced(rootEnd + 1).toStdString();
    }

    /// The strongest of the games is the mod, and its project file counts.
    Result<std::string> levelInNamedGames(GameRequest& options) const {
        if (options.baseGames.isEmpty())
            return m_map.toStdString();
        const QString mod = options.baseGames.takeLast();
        const Result<GameOptions> own = resolveInputs({{mod}, options.baseGames, options.dialect});
        if (!own)
            return own.failure();
        options.dialect = own->dialect;
        options.baseGames = (own->project.baseGames.empty() ? options.baseGames : own->baseGames) + QStringList{mod};
        return m_map.toStdString();
    }

    std::string summaryOf(const PackPlan& plan) const {
        std::string base;
        for (const std::string& place : plan.baseGame)
            base.append(base.empty() ? "Players need: " : ", ").append(fileNameOf(place));
        return Message{"%1 %2 with %3 to %4.\n%5",
                       m_writing.verb(),
                       counted(plan.files.size(), "file"),
                       counted(static_cast<std::size_t>(plan.materials), "material"),
                       m_output.toStdString(),
                       base.empty() ? "No base game was found, so it holds everything." : base}
            .english();
    }

    GameArguments m_game;
    Writing m_writing;
    QString m_map;
    QString m_output;
};

}  // namespace

std::unique_ptr<Command> makePackCommand() {
    return std::make_unique<PackCommand>();
}

}  // namespace lacquer
