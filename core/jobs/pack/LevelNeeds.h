#pragma once

#include "core/assets/levels/Level.h"
#include "core/game/files/FileSystem.h"
#include "core/material/Material.h"

namespace lacquer {

/// What a level asks the game for by name, each once, in the order in which it asks.
struct LevelNeeds {
    struct MaterialRequest {
        std::string name;
        Usage usage = Usage::Lightmapped;
        /// False if only flares and hidden patches have it, so that nobody sees it missing.
        bool visible = true;
    };

    std::vector<MaterialRequest> materials;
    std::vector<std::string> models;
    std::vector<std::string> sounds;
};

LevelNeeds needsOf(const Level& level);

/// The files that the game looks for beside a level and can do without: its menu picture and entry, and bots' routes.
std::vector<const GameFile*> companionsOf(const Level& level, const FileSystem& files);

}  // namespace lacquer
