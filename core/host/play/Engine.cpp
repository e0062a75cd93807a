#include "core/host/play/Engine.h"

#include "core/game/files/Package.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/host/play/PlaySystem.h"
#include "core/jobs/play/Launch.h"
#include "core/script/DialectFiles.h"
#include "core/script/DialectLaunch.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace lacquer {
namespace {

QString programFor(const GameInstallation& game, Dialect dialect) {
    QStringList own = game.programs;
    own.removeIf([dialect](const QString& name) { return !isProgramOf(name.toStdString(), dialect); });
    const QStringList beside{QFileInfo{game.baseFolder}.absolutePath()};
    for (const auto& [names, folders] :
         {std::pair{own, beside}, std::pair{own, programFolders()}, std::pair{game.programs, beside},
          std::pair{game.programs, programFolders()}}) {
        for (const QString& name : names) {
            for (const QString& fileName : programFileNames(name)) {
                if (QString path = QStandardPaths::findExecutable(fileName, folders); !path.isEmpty())
                    return path;
            }
        }
    }
    return {};
}

/// Whether one engine's game can lie under files that are made for another.
bool canStandIn(Dialect installed, Dialect wanted) {
    return launchRulesOf(installed).style == launchRulesOf(wanted).style &&
           traitsOf(installed).bspVersion == traitsOf(wanted).bspVersion &&
           (traitsOf(wanted).bspVersion == traitsOf(plainDialect).bspVersion || installed == wanted);
}

/// A file that the engine would delete, in the game folders that it reads in place and not through our links.
QString fileInDangerBelow(const QString& installation, Dialect engine) {
    const auto subfolders = [](const QFileInfoList& folders, const QString& pattern) {
        QFileInfoList found;
        for (const QFileInfo& folder : folders)
            found << QDir{folder.filePath()}.entryInfoList({pattern}, QDir::Dirs | QDir::NoDotAndDotDot);
        return found;
    };
    const QFileInfoList games = subfolders({QFileInfo{installation}}, QStringLiteral("*"));
    const std::string scripts{traitsOf(engine).scriptFolder};
    for (const QFileInfo& folder :
         subfolders(games + subfolders(games, QStringLiteral("*.pk3dir")), toQString(scripts))) {
        std::error_code error;
        for (std::filesystem::directory_iterator entry{folder.filesystemFilePath(), error};
             !error && entry != std::filesystem::directory_iterator{}; entry.increment(error)) {
            if (wouldBeDeleted(pathBelow(scripts, bytesOf(entry->path().filename())), engine))
                return toQString(bytesOf(entry->path()));
        }
    }
    return {};
}

/// The installations that the game could run in, best first.
std::vector<GameInstallation> installationsFor(const Game& game, const QString& program) {
    if (std::optional<GameInstallation> own = installationOf(game.files()->roots()))
        return {std::move(*own)};
    std::vector<GameInstallation> found;
    // Every game that can run has this file, and needs no other underneath.
    if (game.files()->find("default.cfg") != nullptr)
        return found;
    const QStringList beside = program.isEmpty() ? QStringList{} : QStringList{QFileInfo{program}.absolutePath()};
    for (const InstalledGame& installed : findInstalledGames(beside + usualInstallFolders())) {
        const std::optional<GameInstallation> installation = installationOf({installed.folder.toStdString()});
        if (!installation || !installed.mod.isEmpty() || !canStandIn(installation->dialect, game.dialect()))
            continue;
        if (program.isEmpty() || beside.contains(QFileInfo{installed.folder}.absolutePath()) ||
            installation->programs.contains(QFileInfo{program}.baseName(), Qt::CaseInsensitive))
            found.push_back(*installation);
    }
    return found;
}

}  // namespace

bool isProgram(const QString& path) {
    const QFileInfo info{path};
    return info.isFile() && info.isExecutable();
}

Result<Engine> findEngine(const Game& game, const QString& chosen) {
    if (chosen.isEmpty()) {
        const QString shared = toQString(game.setup().engine);
        // A downloaded mod must not pick just any program of this computer.
        if (!shared.isEmpty() && !isKnownEngine(shared))
            return Failure{
                {LACQUER_TR_NOOP(
                     "lacquer.toml names %1, which is no engine that Lacquer knows. Choose the program yourself."),
                 game.setup().engine}};
        for (GameInstallation installation : installationsFor(game, {})) {
            installation.programs = shared.isEmpty() ? installation.programs : QStringList{shared};
            if (QString program = programFor(installation, game.dialect()); !program.isEmpty())
                return Engine{std::move(program), installation};
        }
        if (QString program = QStandardPaths::findExecutable(shared, programFolders()); !program.isEmpty())
            return Engine{std::move(program)};
        return Failure{{LACQUER_TR_NOOP("Lacquer found no program that plays this game.")}};
    }
    const QString program = isProgram(chosen) ? QFileInfo{chosen}.absoluteFilePath()
                                              : QStandardPaths::findExecutable(chosen, programFolders());
    if (program.isEmpty())
        return Failure{{LACQUER_TR_NOOP("%1 is not a program."), QDir::toNativeSeparators(chosen).toStdString()}};
    const std::vector<GameInstallation> installations = installationsFor(game, program);
    return installations.empty() ? Engine{program} : Engine{program, installations.front()};
}

Result<PlayPlan> planPlayIn(const Engine& engine, const GamePointer& game, const PlayRequest& request) {
    const Dialect dialect = dialectOfProgram(QFileInfo{engine.program}.fileName().toStdString(), game->dialect());
    QStringList readInPlace{QFileInfo{engine.program}.absolutePath()};
    if (engine.installation)
        readInPlace << QFileInfo{engine.installation->baseFolder}.absolutePath();
    for (const QString& folder : fileRulesOf(dialect).deletesNonAsciiScripts ? readInPlace : QStringList{}) {
        if (const QString file = fileInDangerBelow(folder, dialect); !file.isEmpty())
            return Failure{deletionWarning(QDir::toNativeSeparators(file).toStdString(), dialect)};
    }
    std::vector<std::string> missing;
    if (engine.installation) {
        const QFileInfo base{engine.installation->baseFolder};
        if (std::ranges::none_of(toQStrings(game->files()->roots()),
                                 [&](const QString& root) { return QFileInfo{root} == base; }))
            missing = openFiles({base.absoluteFilePath()}, dialect).containers();
    }
    return planPlay(game, request, missing, dialect);
}

}  // namespace lacquer
