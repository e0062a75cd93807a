#pragma once

#include "core/script/Dialect.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace lacquer {

/// A base game or a mod that was found on this computer.
struct InstalledGame {
    /// A product's name, such as "OpenArena"; not translated.
    QString title;
    /// The mod's folder name, or empty for the base game.
    QString mod;
    /// Its own folder.
    QString folder;
    /// The folders underneath, weakest first.
    QStringList baseFolders;
    /// The name of the dialect that its engine reads.
    QString dialect;
};

/// The folders in which games are usually installed on this system, Steam's libraries among them.
QStringList usualInstallFolders();

/// Looks for known games directly inside those folders. Each base game comes before its mods. Reads no pk3.
std::vector<InstalledGame> findInstalledGames(const QStringList& installFolders = usualInstallFolders());

/// The installed folders that the engine reads under a game folder, weakest first: `baseoa` for a mod beside it or a
/// folder in `~/.openarena`, and none for `baseoa` itself. Not set if the folder belongs to no known game.
std::optional<QStringList> gamesUnder(const QString& folder);

/// Where a known game has its parts on this computer.
struct GameInstallation {
    QString title;
    /// Such as `/opt/quake3/baseq3`.
    QString baseFolder;
    /// The name of the mod's folder, or empty for the base game.
    QString mod;
    /// It holds the user's game folders, as `~/.q3a` does, and need not exist. Empty if it is not known.
    QString userFolder;
    /// The names of the programs that play it, best first, without endings such as `.x86_64`.
    QStringList programs;
    /// The engine that plays it, and the file name of its program if that lies in the installation.
    Dialect dialect = plainDialect;
    QString programBeside;
};

/// The known game that a game's roots belong to. Its mod is the strongest root that the engine could load as one.
std::optional<GameInstallation> installationOf(const std::vector<std::string>& roots);

/// Whether a program of that name, whatever its ending, is an engine of these games.
bool isKnownEngine(const QString& name);

/// The folder in which that game reads the user's loose files, such as `~/.openarena/baseoa`. It need not exist.
/// Empty for an unknown game.
QString userFolderFor(const std::vector<std::string>& roots);

/// The folder of the built-in sample game, found from the running program's; empty if it is not there.
QString sampleGameFolder();

/// The folder of that name that came with the programs and holds that file, or empty.
QString installedFolder(const QString& name, const QString& file);

/// A clean absolute path. `sample` is the sample game, unless a file or folder of that name is here.
QString absoluteInputPath(const QString& path);

}  // namespace lacquer
