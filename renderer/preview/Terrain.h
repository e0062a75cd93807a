#pragma once

#include "renderer/preview/Studio.h"

namespace lacquer {

inline constexpr glm::ivec2 terrainCells{48};

/// Hills of Perlin noise that sink to the ground at their rim.
struct Terrain {
    /// From -1 to 1 across, and from 0 to 1 up.
    SurfaceShape shape;
    /// At a place of the unit square: 0 at the rim, and 1 at the highest vertex.
    std::function<float(glm::vec2)> height;
};

Terrain makeTerrain(int seed);

/// A low sun, which brings out gentle slopes.
glm::vec3 lightOnTerrain(const SurfacePoint& point);

}  // namespace lacquer
