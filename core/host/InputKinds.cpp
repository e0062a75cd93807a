#include "core/host/InputKinds.h"

#include "core/game/ProjectFile.h"
#include "core/game/files/Paths.h"
#include "core/host/DiskFile.h"
#include "renderer/scenes/SceneFile.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

bool hasLooseSources(const QDir& folder) {
    return std::ranges::any_of(folder.entryList(sourceFolderNames(), QDir::Dirs), [&](const QString& name) {
        return hasEntry(folder.filePath(name), sourceFilePatterns(), QDir::Files);
    });
}

}  // namespace

QStringList sourceFolderNames() {
    return {u"scripts"_s, u"shaders"_s, u"materials"_s};
}

QStringList sourceFilePatterns() {
    return {u"*.shader"_s, u"*.shaderx"_s, u"*.mtr"_s, u"*.material.toml"_s};
}

QStringList archivePatterns() {
    return {u"*.pk3"_s, u"*.dpk"_s};
}

QStringList packagePatterns() {
    return archivePatterns() << u"*.pk3dir"_s << u"*.dpkdir"_s;
}

bool isArchiveInput(const QFileInfo& info) {
    return info.isFile() && QDir::match(archivePatterns() << u"*.zip"_s, info.fileName());
}

bool hasAssetFolders(const QDir& folder) {
    const QStringList usual{u"textures"_s, u"models"_s, u"gfx"_s,     u"env"_s,
                            u"sprites"_s,  u"maps"_s,   u"scripts"_s, u"shaders"_s};
    return hasEntry(folder, usual, QDir::Dirs);
}

bool holdsGameFiles(const QDir& folder) {
    // A set of images may well have folders called `env` or `gfx`.
    const QStringList others{toQString(projectFileName), u"textures"_s, u"maps"_s, u"models"_s};
    const QStringList signs = packagePatterns() + sourceFilePatterns() + sourceFolderNames() + others;
    return hasEntry(folder, signs);
}

QStringList foldersWithSourcesIn(const QString& folder) {
    if (hasLooseSources(QDir{folder}))
        return {folder};
    QStringList found;
    for (const QFileInfo& inner : QDir{folder}.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (hasLooseSources(QDir{inner.absoluteFilePath()}))
            found << inner.absoluteFilePath();
    }
    return found;
}

bool standsAlone(const QString& input) {
    if (const QFileInfo info{input}; !info.isDir())
        return !info.exists() || isArchiveInput(info);
    const QDir folder{input};
    return !hasEntry(folder, sourceFilePatterns(), QDir::Files) || hasAssetFolders(folder) ||
           hasEntry(folder, packagePatterns());
}

bool isForeignFile(const QString& path) {
    const QFileInfo info{path};
    QFile file{path};
    return info.isFile() && !isArchiveInput(info) &&
           !QDir::match(sourceFilePatterns() << u"*.toml"_s, info.fileName()) && file.open(QIODevice::ReadOnly) &&
           file.read(4096).contains('\0');
}

LevelPlace placeOfLevelFile(const QString& file) {
    const QString path = QDir::cleanPath(QFileInfo{file}.absoluteFilePath());
    const qsizetype maps = path.lastIndexOf(u"/maps/", -1, Qt::CaseInsensitive);
    const qsizetype rootEnd = maps >= 0 && path.sliced(maps).count(u'/') <= 3 ? maps : path.lastIndexOf(u'/');
    return {path.first(std::max<qsizetype>(rootEnd, 1)), path.sliced(rootEnd + 1).toStdString()};
}

QString gameOfLevelFile(const QString& path) {
    const LevelPlace place = placeOfLevelFile(path);
    const bool isLevel = startsWithIgnoringCase(place.path, "maps/") && endsWithIgnoringCase(place.path, ".bsp");
    return isLevel && QFileInfo{path}.isFile() ? place.root : QString{};
}

QString gameOfSceneFile(const QString& path) {
    const QFileInfo file{path};
    if (!file.isFile() || !endsWithIgnoringCase(path.toStdString(), sceneFileSuffix))
        return {};
    const QFileInfo folder{file.absolutePath()};
    return folder.fileName().toLower() == u"scenes" ? folder.absolutePath() : file.absolutePath();
}

}  // namespace lacquer
