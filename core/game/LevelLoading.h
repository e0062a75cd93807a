#pragma once

#include "core/assets/levels/Level.h"
#include "core/game/Game.h"

namespace lacquer {

/// How the game's engine loads a level for a player with these settings, with its curves at full detail.
LevelOptions levelOptionsOf(const Game& game, const PlayerSettings& settings);

/// With the lightmaps beside the level that the game's engine loads.
Result<Level> loadLevel(const Game& game, std::string_view name, const LevelOptions& options);
/// The same for bytes that stand in for the level at that path.
Result<Level> parseLevelIn(const Game& game, std::string_view bytes, const std::string& path,
                           const LevelOptions& options);

/// The engine looks beside a level that stores so many pages only for those below the result.
int pagesLookedFor(const FileSystem& files, const std::string& level, ExternalLightmaps rule, int stored);

/// The image that holds a page beside a level, such as `maps/delta/lm_0003.tga` for `maps/delta.bsp`.
std::string externalLightmapName(std::string_view level, int page);

}  // namespace lacquer
