#pragma once

#include "core/game/files/FileSystem.h"
#include "core/script/DialectRelease.h"

#include <map>
#include <mutex>

namespace lacquer {

/// The texts of a game's lists of levels, which are read once however many levels ask. Threads may share it.
class LevelListTexts {
public:
    /// The files of that kind in which the level's name occurs.
    std::vector<const GameFile*> mentioning(const FileSystem& files, const LevelList& list, std::string_view level);

private:
    struct Joined {
        /// As a search key.
        std::string text;
        /// Each with the end of its part.
        std::vector<std::pair<std::size_t, const GameFile*>> files;
    };

    std::mutex m_mutex;
    std::map<const LevelList*, Joined> m_lists;
};

}  // namespace lacquer
