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

bool isPackageFolder(const QString& path) {
    return path.endsWith(u".pk3dir", Qt::CaseInsensitive);
}

void addRoot(GameLayout& layout, const QString& root) {
    if (root.isEmpty() || layout.roots.contains(root))
        return;
    layout.top = root;
    // Its game folder lists a pk3dir already, in the engine's order.
    if (!isPackageFolder(root) || !layout.roots.contains(QFileInfo{root}.absolutePath()))
        layout.roots.append(root);
}

void addSingleFile(GameLayout& layout, const QFileInfo& file) {
    addRoot(layout, homeOf(file));
    if (!layout.inputFiles.contains(file.absoluteFilePath()))
        layout.inputFiles.append(file.absoluteFilePath());
}

QStringList baseGamesOf(const QString& root) {
    const QFileInfo info{root};
    if (info.isDir() && !isPackageFolder(root))
        return gamesUnder(root).value_or(QStringList{});
    const QString folder = info.absolutePath();
    const std::optional<QStringList> under = gamesUnder(folder);
    // A pk3 is opened to be seen by itself, but a pk3dir is work in progress that draws on all that is around it.
    if (info.isDir() && (under || !QDir{folder}.entryList({u"*.pk3"_s}, QDir::Files).isEmpty()))
        return under.value_or(QStringList{}) << folder;
    return under ? *under : gamesUnder(root).value_or(QStringList{});
}

}  // namespace

GameOptions resolveInputs(GameOptions options) {
    const Result<GameLayout> layout = layOut({.inputs = options.inputs});
    if (!options.baseGames.isEmpty() || !layout || layout->roots.isEmpty())
        return options;
    options.baseGames = baseGamesOf(layout->roots.first());
    options.baseGames.removeIf([&](const QString& base) { return layout->roots.contains(base); });
    return options;
}

bool standsAlone(const QString& input) {
    if (const QFileInfo info{input}; !info.isDir())
        return !info.exists() || isArchiveInput(info);
    const QDir folder{input};
    const QStringList sources{u"*.shader"_s, u"*.material.toml"_s};
    return folder.entryList(sources, QDir::Files).isEmpty() || hasAssetFolders(folder) ||
           !folder.entryList({u"*.pk3"_s, u"*.pk3dir"_s}).isEmpty();
}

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
    std::ranges::transform(games, games.begin(), resolveInputs);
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
