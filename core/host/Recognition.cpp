#include "core/host/Recognition.h"

#include "core/game/files/Paths.h"
#include "core/host/DiskFile.h"
#include "core/host/InstalledGames.h"
#include "core/host/Sources.h"
#include "core/material/Text.h"
#include "core/script/DialectSigns.h"

#include <QDir>

#include <algorithm>
#include <array>
#include <ranges>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

bool holds(const std::string& path, std::string_view folder, std::string_view ending) {
    return endsWithIgnoringCase(path, ending) &&
           (folder.empty() ? folderOf(path).empty() : startsWithIgnoringCase(path, pathBelow(folder)));
}

std::optional<Recognition> recognizeByPaths(const std::vector<std::string>& paths, const QString& container) {
    const bool hasScripts =
        std::ranges::any_of(paths, [](const auto& one) { return holds(one, "scripts", ".shader"); });
    for (const GameSign& sign : gameSigns) {
        const auto found =
            std::ranges::find_if(paths, [&](const auto& one) { return holds(one, sign.folder, sign.ending); });
        if (found != paths.end() && !(sign.yieldsToScripts && hasScripts))
            return Recognition{
                sign.dialect, {LACQUER_TR_NOOP("%1 holds %2."), QFileInfo{container}.fileName().toStdString(), *found}};
    }
    return std::nullopt;
}

std::optional<Recognition> recognizeByName(const QString& root) {
    const std::string name = QFileInfo{root}.fileName().toStdString();
    std::optional<Recognition> found = recognizeByPaths({name}, root);
    for (const auto& [folder, dialect] : gameFolderSigns) {
        if (equalsIgnoringCase(name, folder))
            found = Recognition{dialect};
    }
    if (found)
        found->reason = {LACQUER_TR_NOOP("The name %1 is one of that game's."), name};
    return found;
}

std::optional<Recognition> recognizeArchive(const QString& path) {
    const Result<std::unique_ptr<FileSource>> archive = openArchive(path);
    return archive ? recognizeByPaths((*archive)->paths(), path) : std::nullopt;
}

std::optional<Recognition> recognizeFolder(const QString& root, bool isNamed) {
    const QDir folder{root};
    const QStringList searched{u"scripts"_s, u"shaders"_s, u"maps"_s};
    const QStringList assets{u"maps"_s, u"textures"_s, u"models"_s, u"gfx"_s};
    std::vector<std::string> paths;
    for (const QString& name : folder.entryList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
        paths.push_back(name.toStdString());
    // A single script for Quake 3 may well lie in a folder called `shaders`, but not beside a game's other folders.
    const bool isGame = isNamed || hasEntry(folder, assets, QDir::Dirs);
    for (const QString& below : folder.entryList(isGame ? searched : searched.first(1), QDir::Dirs)) {
        for (const QString& name : QDir{folder.filePath(below)}.entryList(QDir::Files, QDir::Name))
            paths.push_back(pathBelow(below.toStdString(), name.toStdString()));
    }
    if (std::optional<Recognition> found = recognizeByPaths(paths, root))
        return found;
    // In a folder of many downloads, one level may be for another game. So they must all agree.
    constexpr qsizetype mostOpened = 4;
    const QStringList packages = folder.entryList({u"*.pk3"_s}, QDir::Files, QDir::Name);
    std::optional<Recognition> agreed;
    for (const QString& package : packages.first(std::min(packages.size(), mostOpened))) {
        const std::optional<Recognition> found = recognizeArchive(folder.filePath(package));
        if (!found || (agreed && agreed->dialect != found->dialect))
            return std::nullopt;
        agreed = agreed ? agreed : found;
    }
    return agreed;
}

}  // namespace

std::optional<Recognition> recognizeGame(const QStringList& roots, const QStringList& named) {
    std::vector<std::string> paths;
    for (const QString& root : roots)
        paths.push_back(root.toStdString());
    if (const std::optional<GameInstallation> game = installationOf(paths)) {
        Message reason{LACQUER_TR_NOOP("The game is %1."), game->title.toStdString()};
        if (!game->programBeside.isEmpty())
            reason.then({LACQUER_TR_NOOP("Its installation has the program %1."), game->programBeside.toStdString()});
        return Recognition{game->dialect, reason};
    }
    for (const QString& root : roots | std::views::reverse) {
        std::optional<Recognition> found = recognizeByName(root);
        if (!found)
            found = QFileInfo{root}.isDir() ? recognizeFolder(root, named.contains(root)) : recognizeArchive(root);
        if (found)
            return found;
    }
    return std::nullopt;
}

}  // namespace lacquer
