#pragma once

#include "core/game/mapcompiler/MapMaterials.h"
#include "core/jobs/needs/LevelOutline.h"

namespace lacquer {

/// A material that a level stores with other flags than its script gives it now.
struct StaleFlags {
    MapDefinitionRef definition;
    Message message;
};

/// The game's collision, footsteps and marks go by the stored flags, which only a full compile writes.
std::vector<StaleFlags> staleFlagsOf(const MapMaterials& materials, std::string_view levelPath,
                                     const LevelOutline& level);

}  // namespace lacquer
