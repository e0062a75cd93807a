#pragma once

#include "core/game/Game.h"

#include <algorithm>
#include <set>

namespace lacquer {

/// The first line of a release's script, by which a later release of that level knows it under any name.
std::string packedScriptHeading(std::string_view level);
std::string packedSetHeading(std::string_view folder);

/// The level that the author works on. Some engines prefer that of an earlier pk3 beside it.
const GameFile* workingCopyOf(const FileSystem& files, std::string_view level);

/// Those of the files that are loose and lie in the strongest game folder that has such.
std::vector<const GameFile*> filesAtWork(const FileSystem& files, std::vector<const GameFile*> candidates);

/// Which of a game's files the players of a level already have.
///
/// That is every game folder under the one that holds the level. If the level lies in the lowest, as when a mapper
/// works inside `baseq3`, it is the pk3s that are named as a game's own are, such as `pak0.pk3`. Where packages
/// list those that they depend on, it is every other package too.
class BaseGame {
public:
    /// For a texture set, one of its files stands for the level.
    BaseGame(const Game& game, const GameFile& level, std::string heading);

    const std::string& heading() const { return m_heading; }
    bool has(const GameFile& file) const { return std::ranges::count(m_containers, file.container) != 0; }
    /// The copy of a path that the base game alone would use, or null.
    const GameFile* find(std::string_view path) const;
    const GameFile* findImage(std::string_view name) const;
    /// Whether the file is in an earlier pk3 of the same level, which the new one replaces.
    bool isInEarlierPack(const GameFile& file) const { return m_earlierPacks.contains(file.container); }

    /// The author's own copy, where the engine prefers that of an earlier pk3.
    const GameFile* freshCopyOf(const GameFile& file) const;

    /// For the user: its folders, or else its pk3s.
    const std::vector<std::string>& places() const { return m_places; }
    /// Every pk3 and folder.
    const std::vector<std::string>& containers() const { return m_containers; }

private:
    const FileSystem& m_files;
    std::string m_heading;
    std::vector<std::string> m_containers;
    std::set<std::string> m_earlierPacks;
    std::vector<std::string> m_places;
};

}  // namespace lacquer
