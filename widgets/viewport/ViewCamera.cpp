#include "widgets/viewport/ViewCamera.h"

#include "renderer/scenes/SceneDocument.h"

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

constexpr float steepestPitch = 89;

}  // namespace

Orbit turned(Orbit orbit, glm::vec2 degrees) {
    orbit.yawDegrees = std::remainder(orbit.yawDegrees - degrees.x, 360.0F);
    orbit.pitchDegrees = std::clamp(orbit.pitchDegrees + degrees.y, -steepestPitch, steepestPitch);
    return orbit;
}

Orbit zoomed(Orbit orbit, float steps) {
    const float factor = std::pow(0.88F, steps);
    if (orbit.distance <= 0)
        orbit.fovDegrees = std::clamp(orbit.fovDegrees * factor, 10.0F, 120.0F);
    else
        orbit.distance =
            std::max({std::min(orbit.distance * factor, orbit.maximumDistance), orbit.minimumDistance, 1.0F});
    return orbit;
}

Orbit slid(Orbit orbit, glm::vec2 share) {
    const float side = 2 * orbit.distance * std::tan(glm::radians(orbit.fovDegrees) / 2);
    const glm::mat3 axes = axesFromAngles({orbit.pitchDegrees, orbit.yawDegrees, 0});
    orbit.target =
        glm::clamp(orbit.target + axes * glm::vec3{0, side * share}, -limits::sceneReach, limits::sceneReach);
    return orbit;
}

Viewpoint turned(Viewpoint view, glm::vec2 degrees) {
    view.angles.x = std::clamp(std::remainder(view.angles.x, 360.0F) + degrees.y, -steepestPitch, steepestPitch);
    view.angles.y = std::remainder(view.angles.y - degrees.x, 360.0F);
    view.angles.z = 0;
    return view;
}

Viewpoint moved(Viewpoint view, const glm::vec3& step) {
    view.origin += axesFromAngles(view.angles) * glm::vec3{step.x, step.y, 0} + glm::vec3{0, 0, step.z};
    return view;
}

Camera cameraAt(const Viewpoint& view, glm::ivec2 size) {
    const double widening = std::max(1.0, 0.75 * size.x / std::max(size.y, 1));
    return {.origin = view.origin,
            .angles = view.angles,
            .fovDegrees = std::min(2 * glm::degrees(std::atan(widening)), 120.0)};
}

}  // namespace lacquer
