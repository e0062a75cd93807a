#pragma once

#include "core/script/Dialect.h"

namespace lacquer {

/// A kind of file that only one engine's games have.
struct GameSign {
    Dialect dialect{};
    std::string_view folder;
    std::string_view ending;
    /// It says nothing where Quake 3's scripts are there too.
    bool yieldsToScripts = false;
};

inline constexpr std::array<GameSign, 11> gameSigns{{
    {Dialect::Daemon, "", ".dpk"},
    {Dialect::Daemon, "", ".dpkdir"},
    {Dialect::Spearmint, "", "mint-game.settings"},
    {Dialect::Quake3e, "scripts", ".shaderx"},
    {Dialect::EnemyTerritory, "maps", ".objdata"},
    {Dialect::EnemyTerritory, "maps", "_tracemap.tga"},
    {Dialect::EnemyTerritory, "scripts", ".campaign"},
    {Dialect::DarkPlaces, "maps", ".mapinfo"},
    {Dialect::JediKnight, "maps", ".siege"},
    {Dialect::JediKnight, "models/players", ".glm"},
    {Dialect::JediKnight, "shaders", ".shader", true},
}};

/// A game folder whose name only one engine's games have.
inline constexpr std::array<std::pair<std::string_view, Dialect>, 1> gameFolderSigns{
    {{"etmain", Dialect::EnemyTerritory}}};

}  // namespace lacquer
