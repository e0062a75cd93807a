#pragma once

#include "core/assets/Geometry.h"

#include <vector>

namespace lacquer {

/// Colours are on a scale of 0 to 255.
struct GridLight {
    glm::vec3 ambient{0};
    glm::vec3 directed{0};
    /// Toward the light; zero if every cell around is in solid.
    glm::vec3 direction{0};
};

/// The light that a level casts on models.
struct LightGrid {
    struct Cell {
        glm::u8vec3 ambient{0};
        glm::u8vec3 directed{0};
        std::uint8_t polar = 0;
        std::uint8_t azimuth = 0;
    };

    glm::vec3 origin{0};
    glm::vec3 cellSize{64, 64, 128};
    glm::ivec3 counts{0};
    /// X runs fastest, then Y. The colours are shifted.
    std::vector<Cell> cells;

    /// The engine's blend of the eight cells around a point, with the ambient part already scaled by 0.6.
    GridLight sample(const glm::vec3& point) const;
};

}  // namespace lacquer
