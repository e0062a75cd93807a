#include "core/game/GameInputs.h"

#include "core/game/InstalledGames.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

bool isArchiveInput(const QFileInfo& info) {
    return info.isFile() && QStringList{u"pk3"_s, u"zip"_s, u"dpk"_s}.contains(info.suffix(), Qt::CaseInsensitive);
}

bool isSourceFolderName(const QString& name) {
    return QStringList{u"scripts"_s, u"shaders"_s, u"materials"_s}.contains(name, Qt::CaseInsensitive);
}

bool hasAssetFolders(const QDir& folder) {
    const QStringList usual{u"textures"_s, u"models"_s, u"gfx"_s,     u"env"_s,
                            u"sprites"_s,  u"maps"_s,   u"scripts"_s, u"shaders"_s};
    return !folder.entryList(usual, QDir::Dirs).isEmpty();
}

/// The game in which a single file finds its images, if it has one. Any other folder may be huge, and is left alone.
QString homeOf(const QFileInfo& file) {
    QDir folder = file.absoluteDir();
    const QString own = folder.absolutePath();
    for (int depth = 0; depth < 2; ++depth) {
        const bool found = isSourceFolderName(folder.dirName());
        if (!folder.cdUp())
            break;
        if (found && (depth == 0 || !hasAssetFolders(QDir{own})))
            return folder.absolutePath();
    }
    return hasAssetFolders(QDir{own}) ? own : QString{};
}

Result<QFileInfo> existing(const QString& path) {
    const QFileInfo info{QDir::cleanPath(QFileInfo{path}.absoluteFilePath())};
    if (path == u"sample" && !info.exists() && !sampleGameFolder().isEmpty())
        return QFileInfo{sampleGameFolder()};
    if (path.isEmpty() || !info.exists())
        return Failure{{LACQUER_TR_NOOP("%1 does not exist."), path.toStdString()}};
    if (!info.isReadable() || !(info.isFile() || info.isDir()))
        return Failure{{LACQUER_TR_NOOP("%1 cannot be read."), path.toStdString()}};
    return info;
}

void addRoot(GameLayout& layout, const QString& root) {
    if (!root.isEmpty() && !layout.roots.contains(root))
        layout.roots.append(root);
}

void addSingleFile(GameLayout& layout, const QFileInfo& file) {
    addRoot(layout, homeOf(file));
    if (!layout.inputFiles.contains(file.absoluteFilePath()))
        layout.inputFiles.append(file.absoluteFilePath());
}

}  // namespace

Result<GameLayout> layOut(const GameOptions& options) {
    GameLayout layout;
    for (const QString& path : options.baseGames) {
        const Result<QFileInfo> base = existing(path);
        if (!base)
            return base.failure();
        addRoot(layout, base->absoluteFilePath());
    }
    for (const QString& path : options.inputs) {
        const Result<QFileInfo> input = existing(path);
        if (!input)
            return input.failure();
        if (input->isFile() && !isArchiveInput(*input)) {
            addSingleFile(layout, *input);
            continue;
        }
        // A folder that holds the scripts themselves stands for them.
        const QDir folder{input->absoluteFilePath()};
        const bool isGame =
            input->isFile() || !folder.entryList({u"*.pk3"_s, u"*.pk3dir"_s, u"scripts"_s, u"shaders"_s}).isEmpty();
        const QFileInfoList scripts =
            isGame ? QFileInfoList{} : folder.entryInfoList({u"*.shader"_s}, QDir::Files, QDir::Name);
        for (const QFileInfo& script : scripts)
            addSingleFile(layout, script);
        if (input->isDir() && isSourceFolderName(input->fileName()) && !isGame)
            addRoot(layout, input->absolutePath());
        addRoot(layout, input->absoluteFilePath());
        layout.inputRoots.append(input->absoluteFilePath());
    }
    return layout;
}

std::vector<GameOptions> splitIntoGames(const GameOptions& options) {
    std::vector<GameOptions> games;
    QStringList keys;
    for (const QString& path : options.inputs) {
        const QFileInfo input{path};
        QString key = input.isDir() ? u"folder "_s + input.absoluteFilePath() : u"file "_s + homeOf(input);
        if (isArchiveInput(input))
            key = u"archives"_s;
        if (!keys.contains(key)) {
            keys.append(key);
            games.push_back(options);
            games.back().inputs.clear();
        }
        games[static_cast<std::size_t>(keys.indexOf(key))].inputs.append(path);
    }
    return games;
}

QString gameRootOf(const QString& input) {
    const QFileInfo info{QDir::cleanPath(input)};
    if (info.isDir() || isArchiveInput(info))
        return info.absoluteFilePath();
    const QFileInfo folder{info.absolutePath()};
    return isSourceFolderName(folder.fileName()) ? folder.absolutePath() : folder.absoluteFilePath();
}

std::string_view scriptFolder(Dialect dialect) {
    return dialect == Dialect::JediKnight ? "shaders" : "scripts";
}

}  // namespace lacquer
