#pragma once

#include <QDir>
#include <QFileInfo>

// What a path that a user names is, judged by its name and what lies around it.

namespace lacquer {

/// Patterns for `QDir`, over all engines.
QStringList sourceFolderNames();
QStringList sourceFilePatterns();
QStringList archivePatterns();
/// Archives, and the folders that stand for them.
QStringList packagePatterns();

bool isArchiveInput(const QFileInfo& info);
bool hasAssetFolders(const QDir& folder);
/// Whether anything directly in it shows that it is a game's folder.
bool holdsGameFiles(const QDir& folder);
/// The folder itself if it has loose scripts or explicit files, or else the mods and pk3dirs directly in it that do.
QStringList foldersWithSourcesIn(const QString& folder);

/// False for a script, an explicit file, or a folder of nothing but those, as an export is: they need a game's images.
bool standsAlone(const QString& input);
/// Whether it is no kind of file that can be opened. A script may have any extension, but is text.
bool isForeignFile(const QString& path);

struct LevelPlace {
    QString root;
    /// Within that game.
    std::string path;
};

/// A file `X/maps/a.bsp` or `X/maps/mp/a.bsp` is in the game `X`, and any other in its own folder.
LevelPlace placeOfLevelFile(const QString& file);
/// Empty unless the path is a level in a game's `maps`.
QString gameOfLevelFile(const QString& path);
/// `X` for `X/scenes/a.scene.toml`, and its own folder for a scene elsewhere. Empty for anything else.
QString gameOfSceneFile(const QString& path);

}  // namespace lacquer
