#include "core/jobs/pack/BaseGame.h"

#include "core/game/files/Dependencies.h"
#include "core/jobs/checks/StockChanges.h"
#include "core/material/Text.h"
#include "core/script/DialectRelease.h"

#include <algorithm>

namespace lacquer {
namespace {

/// The index of the game folder that the pk3 or folder belongs to, or -1.
std::ptrdiff_t rootHolding(const std::vector<std::string>& roots, const std::string& container) {
    const auto itself = std::ranges::find(roots, container);
    const auto root = itself != roots.end() ? itself : std::ranges::find(roots, folderOf(container));
    return root != roots.end() ? root - roots.begin() : -1;
}

}  // namespace

std::string packedScriptHeading(std::string_view level) {
    return std::string{"// The materials that the level "}.append(level).append(" adds to the game.\n");
}

std::string packedSetHeading(std::string_view folder) {
    return "// The set " + asciiLower(folder) + ". To build with it, add this script to your shaderlist.txt.\n";
}

std::vector<const GameFile*> filesAtWork(const FileSystem& files, std::vector<const GameFile*> candidates) {
    std::erase_if(candidates, [](const GameFile* file) { return file->packed; });
    std::ptrdiff_t strongest = -1;
    for (const GameFile* file : candidates)
        strongest = std::max(strongest, rootHolding(files.roots(), file->container));
    std::erase_if(candidates,
                  [&](const GameFile* file) { return rootHolding(files.roots(), file->container) != strongest; });
    return candidates;
}

const GameFile* workingCopyOf(const FileSystem& files, std::string_view level) {
    const std::vector<const GameFile*> copies = files.copiesOf(level);
    const auto isAtWork = [&](const GameFile* copy) {
        return !copy->packed &&
               rootHolding(files.roots(), copy->container) >= rootHolding(files.roots(), copies.front()->container);
    };
    const auto loose = std::ranges::find_if(copies, isAtWork);
    return loose != copies.end() ? *loose : files.find(level);
}

BaseGame::BaseGame(const Game& game, const GameFile& level, std::string heading)
    : m_files{*game.files()}, m_heading{std::move(heading)} {
    const FileSystem& files = m_files;
    const bool hasDependencies = !releaseRulesOf(game.dialect()).dependencyFile.empty();
    for (const SourcePointer& source : game.sources()) {
        if (source->file().packed && source->file().container != level.container &&
            source->text().starts_with(m_heading))
            m_earlierPacks.insert(source->file().container);
    }
    for (const GameFile* copy : files.copiesOf(level.path)) {
        if (copy->packed && copy->container != level.container && !isStockArchive(copy->container))
            m_earlierPacks.insert(copy->container);
    }
    const std::ptrdiff_t levelRoot = rootHolding(files.roots(), level.container);
    for (const std::string& container : files.containers()) {
        const bool isBase =
            levelRoot > 0 ? rootHolding(files.roots(), container) < levelRoot : isStockArchive(container);
        const bool isDependency =
            hasDependencies && versionedNameOf(fileNameOf(container)) && container != level.container;
        if ((isBase || isDependency) && !m_earlierPacks.contains(container))
            m_containers.insert(m_containers.begin(), container);
    }
    m_places = levelRoot > 0 && !hasDependencies ? std::vector(files.roots().begin(), files.roots().begin() + levelRoot)
                                                 : m_containers;
}

const GameFile* BaseGame::freshCopyOf(const GameFile& file) const {
    if (!isInEarlierPack(file))
        return &file;
    const std::vector<const GameFile*> copies = m_files.copiesOf(file.path);
    const auto fresh = std::ranges::find_if(copies, [this](const GameFile* copy) { return !isInEarlierPack(*copy); });
    return fresh != copies.end() ? *fresh : &file;
}

const GameFile* BaseGame::find(std::string_view path) const {
    const std::vector<const GameFile*> copies = m_files.copiesOf(path);
    const auto found = std::ranges::find_if(copies, [this](const GameFile* copy) { return has(*copy); });
    return found == copies.end() ? nullptr : *found;
}

const GameFile* BaseGame::findImage(std::string_view name) const {
    for (const GameFile* candidate : m_files.imageCandidates(name)) {
        if (const GameFile* file = find(candidate->path))
            return file;
    }
    return nullptr;
}

}  // namespace lacquer
