#pragma once

#include "core/assets/Geometry.h"
#include "renderer/preview/Preview.h"

// How the two cameras move: one circles a preview, the other flies through a level.

namespace lacquer {

/// `degrees` is to the right and down, as the pointer moves.
Orbit turned(Orbit orbit, glm::vec2 degrees);
/// Positive steps go closer. A camera that only looks around narrows its view instead.
Orbit zoomed(Orbit orbit, float steps);
/// Moves the target so that the scene follows the pointer, by so much of the picture's shorter side.
Orbit slid(Orbit orbit, glm::vec2 share);

Viewpoint turned(Viewpoint view, glm::vec2 degrees);
/// `step` is forward along the line of sight, left, and straight up.
Viewpoint moved(Viewpoint view, const glm::vec3& step);

/// A player's 90 degrees on a 4:3 screen, widened for a wider picture so that it shows as much from top to bottom.
Camera cameraAt(const Viewpoint& view, glm::ivec2 size);

}  // namespace lacquer
