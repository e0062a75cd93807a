#pragma once

#include "renderer/preview/Preview.h"
#include "renderer/preview/Studio.h"

namespace lacquer {

/// How far a fog's surface lies above the subject's middle, in subjects.
inline constexpr float fogHeight = 2.2F;

/// Width and height, of which the larger is 1.
inline glm::vec2 sidesForAspect(float aspect) {
    return {std::min(aspect, 1.0F), std::min(1 / aspect, 1.0F)};
}

/// A lightmapped room with the shape at its origin. A `coarse` one has the same lightmaps and fewer triangles.
Level makePreviewLevel(const PreviewSpec& spec, float subjectSize, float aspect, const LevelOptions& options,
                       bool coarse = false);

}  // namespace lacquer
