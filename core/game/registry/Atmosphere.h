#pragma once

#include "core/assets/levels/Level.h"
#include "core/game/registry/MaterialRegistry.h"

namespace lacquer {

/// What single materials say about the whole level. Of each kind, the one loaded last counts.
struct Atmosphere {
    std::optional<DepthFog> fog;
    std::optional<DepthFog> skyFog;
    std::optional<DepthFog> waterFog;
    /// By the material's name in lower case.
    std::map<std::string, DepthFog> insideFogs;
    std::optional<SunDisc> sunDisc;
    LightGridScale lightGridScale;
};

Atmosphere atmosphereOf(const MaterialRegistry& registry);

/// The fog that takes the place of the level's own while the eye is in a liquid or a fog volume, if there is one.
std::optional<DepthFog> fogInside(const Atmosphere& atmosphere, const Level& level, const glm::vec3& eye);

}  // namespace lacquer
