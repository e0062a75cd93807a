#pragma once

#include "core/assets/levels/LightGrid.h"
#include "core/light/LightFlags.h"

#include <span>

namespace lacquer {

/// What one emitter gives a point of the grid.
struct GridShare {
    glm::vec3 color{0};
    /// Toward the light; shorter than 1 as far as it comes from several sides.
    glm::vec3 direction{0};
    bool operator==(const GridShare&) const = default;
};

/// A cell with the first shares taken out and the second put in. It holds one direction, so this is approximate.
LightGrid::Cell changedCell(LightGrid::Cell cell, std::span<const GridShare> before, std::span<const GridShare> now,
                            const LightFlags& flags);

}  // namespace lacquer
