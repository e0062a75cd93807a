#pragma once

#include "core/assets/Geometry.h"
#include "renderer/preview/Preview.h"

namespace lacquer {

/// One kind circles a shape, a model or a scene, and the other flies through a level.
using ViewCamera = std::variant<Orbit, Viewpoint>;

/// `degrees` is to the right and down, as the pointer moves.
ViewCamera turned(ViewCamera camera, glm::vec2 degrees);
/// Positive steps go closer. A camera that only looks around narrows its view instead.
ViewCamera advanced(ViewCamera camera, float steps);
/// Moves the target so that the scene follows the pointer, by so much of the picture's shorter side.
Orbit slid(Orbit orbit, glm::vec2 share);
/// `step` is forward along the line of sight, left, and straight up.
Viewpoint moved(Viewpoint view, const glm::vec3& step);

}  // namespace lacquer
