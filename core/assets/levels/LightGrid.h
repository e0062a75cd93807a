#pragma once

#include "core/assets/Geometry.h"

#include "core/assets/levels/StyleColors.h"
#include "core/material/DrawRules.h"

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
        /// Into `styledCells`, if there are any, which then count in place of the colours.
        std::uint16_t styled = 0;
    };
    struct StyledLight {
        glm::u8vec3 ambient{0};
        glm::u8vec3 directed{0};
        std::uint8_t style = 0;
    };
    /// Empty inside a wall.
    using StyledCell = std::vector<StyledLight>;

    glm::vec3 origin{0};
    glm::vec3 cellSize{64, 64, 128};
    glm::ivec3 counts{0};
    /// X runs fastest, then Y. The colours are shifted.
    std::vector<Cell> cells;
    std::vector<StyledCell> styledCells;

    /// The engine's blend of the eight cells around a point, with the ambient part already scaled.
    GridLight sample(const glm::vec3& point, const DrawRules& rules = {}, const StyleColors& styles = {}) const;
};

}  // namespace lacquer
