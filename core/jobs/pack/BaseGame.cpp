#include "core/jobs/pack/BaseGame.h"

#include "core/material/Text.h"

#include <algorithm>

namespace lacquer {
namespace {

bool isStockArchive(const std::string& container) {
    const std::string name = asciiLower(fileNameOf(container));
    const auto startsIt = [&](std::string_view start) {
        return name.starts_with(start) &&
               (start == "zurt4" || (name[start.size()] >= '0' && name[start.size()] <= '9'));
    };
    constexpr std::array starts{"pak",    "-pak",   "_pak",   "mppak", "mp-pak", "mp_pak", "sppak",
                                "sp-pak", "sp_pak", "assets", "zurt4", "wop_",   "data-",  "xonotic-"};
    return name.ends_with(".pk3") && std::ranges::any_of(starts, startsIt);
}

/// The index of the game folder that the pk3 or folder belongs to, or -1.
std::ptrdiff_t rootHolding(const std::vector<std::string>& roots, const std::string& container) {
    const auto itself = std::ranges::find(roots, container);
    const auto root = itself != roots.end() ? itself : std::ranges::find(roots, folderOf(container));
    return root != roots.end() ? root - roots.begin() : -1;
}

}  // namespace

BaseGame::BaseGame(const FileSystem& files, const GameFile& level) : m_files{files} {
    for (const GameFile* copy : files.copiesOf(level.path)) {
        if (copy->packed && copy->container != level.container && !isStockArchive(copy->container))
            m_earlierPacks.insert(copy->container);
    }
    const std::ptrdiff_t levelRoot = rootHolding(files.roots(), level.container);
    for (const std::string& container : files.containers()) {
        const bool isBase =
            levelRoot > 0 ? rootHolding(files.roots(), container) < levelRoot : isStockArchive(container);
        if (isBase && !m_earlierPacks.contains(container))
            m_containers.insert(m_containers.begin(), container);
    }
    m_places = levelRoot > 0 ? std::vector(files.roots().begin(), files.roots().begin() + levelRoot) : m_containers;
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
