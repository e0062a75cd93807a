#pragma once

#include <QStringList>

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

/// The base game beside a mod's folder, such as `baseoa` for `…/openarena/missionpack`; empty if there is none.
QString baseGameBeside(const QString& folder);

/// The folder of the built-in sample game, found from the running program's; empty if it is not there.
QString sampleGameFolder();

}  // namespace lacquer
