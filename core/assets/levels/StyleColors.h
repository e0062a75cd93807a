#pragma once

#include "core/assets/levels/Entity.h"

#include <cstdint>
#include <map>

namespace lacquer {

/// The colour of each light style at one moment.
struct StyleColors {
    /// The others are white.
    std::map<int, glm::u8vec3> colors;

    glm::u8vec3 of(int style) const {
        const auto found = colors.find(style);
        return found != colors.end() ? found->second : glm::u8vec3{255};
    }
};

/// As the game flickers them: by its own patterns, or by those in the world's keys `ls_Nr`, `ls_Ng` and `ls_Nb`.
StyleColors styleColorsAt(const Entity& world, double seconds);

}  // namespace lacquer
