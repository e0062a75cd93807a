#include "core/host/play/Engine.h"

#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/host/play/PlaySystem.h"
#include "core/jobs/play/Launch.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace lacquer {
namespace {

QString programFor(const GameInstallation& game) {
    const QStringList beside{QFileInfo{game.baseFolder}.absolutePath()};
    for (const QStringList& folders : {beside, programFolders()}) {
        for (const QString& name : game.programs) {
            for (const QString& fileName : programFileNames(name)) {
                if (QString path = QStandardPaths::findExecutable(fileName, folders); !path.isEmpty())
                    return path;
            }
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
    const DialectTraits& wanted = traitsOf(game.dialect());
    for (const InstalledGame& installed : findInstalledGames(beside + usualInstallFolders())) {
        const DialectTraits& its = traitsOf(dialectWithId(installed.dialect.toStdString()).value_or(plainDialect));
        const std::optional<GameInstallation> installation = installationOf({installed.folder.toStdString()});
        if (!installation || !installed.mod.isEmpty() || its.launchStyle != wanted.launchStyle ||
            its.bspVersion != wanted.bspVersion)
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
            if (QString program = programFor(installation); !program.isEmpty())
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
    std::vector<std::string> missing;
    if (engine.installation) {
        const QFileInfo base{engine.installation->baseFolder};
        if (std::ranges::none_of(toQStrings(game->files()->roots()),
                                 [&](const QString& root) { return QFileInfo{root} == base; }))
            missing = openFiles({base.absoluteFilePath()}).containers();
    }
    return planPlay(game, request, missing);
}

}  // namespace lacquer
