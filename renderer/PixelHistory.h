#pragma once

#include "renderer/backends/Backend.h"
#include "renderer/frontend/FrameBuilder.h"

namespace lacquer {

/// Draws an inspected frame into one pixel, counted from the bottom left, a triangle at a time.
std::vector<PixelEvent> tracePixel(Backend& backend, const FrameBuilder& frame, const WorldData& world,
                                   const glm::vec3& background, glm::ivec2 size, glm::ivec2 pixel);

}  // namespace lacquer
