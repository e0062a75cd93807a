#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/ProgressLine.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "core/host/GameInputs.h"
#include "core/host/InputKinds.h"
#include "core/jobs/pack/Pack.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>

namespace lacquer {
namespace {

class PackCommand : public Command {
public:
    std::string name() const override { return "pack"; }
    std::string summary() const override {
        return "Make a package of a level or a texture set, with all that it needs and the base game lacks.";
    }

    std::vector<Option> options() override {
        return {
            {.names = "MAP",
             .target = &m_map,
             .help = "The name of a level in the games, the path of a .bsp file, or a folder such as textures/castle.",
             .required = true},
            {.names = "-o,--output",
             .target = &m_output,
             .help = "The package to write, or a folder in which it gets the name that suits the game.",
             .valueName = "FILE",
             .required = true},
            {.names = "--as",
             .target = &m_name,
             .help = "Release the level under this name, such as mymap_b2.",
             .valueName = "NAME"},
            {.names = "--make-arena",
             .target = &m_makesArena,
             .help = "Add an entry for the game's menus if the level has none."},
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

        if (const Message fault = faultOfLevelName(m_name.toStdString(), game->dialect()); !fault.empty()) {
            printProblem(Severity::Error, fault);
            return ExitStatus::WrongCall;
        }
        const bool isFolder = QFileInfo{m_output}.isDir() || QDir::fromNativeSeparators(m_output).endsWith(u'/');
        const Result<PackPlan> plan = (namesSetFolder(level) ? planSetPack : planPack)(
            game, level,
            {.name = m_name.toStdString(),
             .packageName = isFolder ? "" : QFileInfo{m_output}.fileName().toStdString(),
             .add = m_project.packAdd,
             .exclude = m_project.packExclude,
             .makesMenuEntry = m_makesArena},
            ProgressLine{"Gathering and trying the files"}.progress());
        if (!plan)
            return reportLevelFailure(*game, level, plan.failure());
        printPlan(*plan);
        const std::string path =
            isFolder ? pathBelow(QDir::cleanPath(m_output).toStdString(), plan->packageName) : m_output.toStdString();
        const Result<ChangeSet> changes = packChanges(*plan, path);
        if (!changes) {
            printProblem(Severity::Error, changes.failure().message);
            return plan->canBeWritten() ? ExitStatus::WrongCall : ExitStatus::ErrorsInInput;
        }
        if (!m_writing.write(*changes))
            return ExitStatus::WrongCall;
        printSummary(*plan, path);
        return game->problems().empty() && !plan->hasErrors() ? ExitStatus::Fine : ExitStatus::ErrorsInInput;
    }

private:
    /// Gives the level's name in the game. A file `X/maps/a.bsp` brings its own game `X`, on top of the others.
    Result<std::string> locateLevel(GameRequest& options) {
        const QFileInfo file{m_map};
        if (!file.isFile() || !m_map.endsWith(u".bsp", Qt::CaseInsensitive))
            return levelInNamedGames(options);
        const auto [root, path] = placeOfLevelFile(m_map);
        const Result<GameOptions> own =
            resolveInputs({.inputs = {root}, .baseGames = options.baseGames, .dialect = options.dialect});
        if (!own)
            return own.failure();
        options.dialect = own->dialect;
        m_project = own->project;
        options.baseGames = own->baseGames + QStringList{root};
        return path;
    }

    /// The strongest of the games is the mod, and its project file counts.
    Result<std::string> levelInNamedGames(GameRequest& options) {
        if (options.baseGames.isEmpty())
            return m_map.toStdString();
        const QString mod = options.baseGames.takeLast();
        const Result<GameOptions> own = resolveInputs({{mod}, options.baseGames, options.dialect});
        if (!own)
            return own.failure();
        options.dialect = own->dialect;
        m_project = own->project;
        options.baseGames = (own->project.baseGames.empty() ? options.baseGames : own->baseGames) + QStringList{mod};
        return m_map.toStdString();
    }

    static std::string sizeText(std::uint64_t bytes) {
        return QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 1).toStdString();
    }

    static std::string padded(std::string text, std::size_t width) {
        return text.append(width - std::min(width, text.size()), ' ');
    }

    void printPlan(const PackPlan& plan) const {
        std::size_t width = 0;
        for (const PlannedFile& file : plan.files)
            width = std::max(width, file.path.size());
        for (const LeftOutFile& file : plan.leftOut)
            width = std::max(width, file.path.size());
        for (const PlannedFile& file : plan.files) {
            const std::string size = sizeText(file.size);
            printLine(withoutControlCharacters(padded(file.path, width) +
                                               padded({}, 12 - std::min<std::size_t>(size.size(), 11)) + size + "  " +
                                               file.reason.english()));
        }
        if (!plan.leftOut.empty())
            printRemark("Left out:");
        for (const LeftOutFile& file : plan.leftOut)
            printRemark(withoutControlCharacters("  " + padded(file.path, width) + "  " + file.reason.english()));
        for (const Problem& note : plan.notes)
            printNote(note.source.get(), note.diagnostic);
        if (!plan.missingLevelshot.empty())
            printProblem(
                Severity::Hint,
                {"The level has no picture for the menus, such as %1. Game > Pack Level in the window makes one.",
                 plan.missingLevelshot});
        if (!plan.missingMenuEntry.empty() && !m_makesArena)
            printProblem(Severity::Hint,
                         {"The level has no entry in the menus. --make-arena adds %1.", plan.missingMenuEntry});
    }

    void printSummary(const PackPlan& plan, const std::string& path) const {
        std::string base;
        for (const std::string& place : plan.baseGame)
            base.append(base.empty() ? "Players need: " : ", ").append(fileNameOf(place));
        printRemark(Message{"%1 %2 of %3 with %4 to %5.", m_writing.verb(), counted(plan.files.size(), "file"),
                            sizeText(plan.size()), counted(static_cast<std::size_t>(plan.materials), "material"), path}
                        .english());
        printRemark(base.empty() ? "No base game was found, so it holds everything." : base);
        printRemark(plan.hasErrors()
                        ? "It is not fit for release: mend the errors above."
                        : "Tried with the base game and this package alone: all " + counted(plan.provenNames, "name") +
                              " mean what they do in the work folder.");
    }

    GameArguments m_game;
    Writing m_writing;
    QString m_map;
    QString m_output;
    QString m_name;
    bool m_makesArena = false;
    ProjectFile m_project;
};

}  // namespace

std::unique_ptr<Command> makePackCommand() {
    return std::make_unique<PackCommand>();
}

}  // namespace lacquer
