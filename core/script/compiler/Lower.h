#pragma once

#include "core/script/compiler/Compilation.h"

namespace lacquer {

/// Turns the finished draft into the result's explicit material, and each origin into a reason under its key.
void lowerDraft(Compilation& c);

/// The matrix that makes a `reflect` base Quake 3's environment map, and Raven's.
inline const Projection environmentProjection{glm::vec4{0, 0.5F, 0, 0.5F}, glm::vec4{0, 0, -0.5F, 0.5F}};
inline const Projection ravenProjection{glm::vec4{0.5F, 0, 0, 0}, glm::vec4{0, 0.5F, 0, 0}};

}  // namespace lacquer
