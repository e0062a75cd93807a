#include "renderer/viewer/ViewCamera.h"

#include "renderer/scenes/SceneDocument.h"

#include <algorithm>
#include <cmath>

namespace lacquer {

ViewCamera turned(ViewCamera camera, glm::vec2 degrees) {
    const auto turn = [degrees](float& pitch, float& yaw) {
        constexpr float steepestPitch = 89;
        pitch = std::clamp(std::remainder(pitch, 360.0F) + degrees.y, -steepestPitch, steepestPitch);
        yaw = std::remainder(yaw - degrees.x, 360.0F);
    };
    if (auto* orbit = std::get_if<Orbit>(&camera)) {
        turn(orbit->pitchDegrees, orbit->yawDegrees);
    } else {
        glm::vec3& angles = std::get<Viewpoint>(camera).angles;
        turn(angles.x, angles.y);
        angles.z = 0;
    }
    return camera;
}

ViewCamera advanced(ViewCamera camera, float steps) {
    if (const auto* view = std::get_if<Viewpoint>(&camera))
        return moved(*view, {steps * 32, 0, 0});
    auto& orbit = std::get<Orbit>(camera);
    const float factor = std::pow(0.88F, steps);
    if (orbit.distance <= 0)
        orbit.fovDegrees = std::clamp(orbit.fovDegrees * factor, 10.0F, 120.0F);
    else
        orbit.distance =
            std::max({std::min(orbit.distance * factor, orbit.maximumDistance), orbit.minimumDistance, 1.0F});
    return camera;
}

Orbit slid(Orbit orbit, glm::vec2 share) {
    const float side = 2 * orbit.distance * std::tan(glm::radians(orbit.fovDegrees) / 2);
    const glm::mat3 axes = axesFromAngles({orbit.pitchDegrees, orbit.yawDegrees, 0});
    orbit.target =
        glm::clamp(orbit.target + axes * glm::vec3{0, side * share}, -limits::sceneReach, limits::sceneReach);
    return orbit;
}

Viewpoint moved(Viewpoint view, const glm::vec3& step) {
    view.origin += axesFromAngles(view.angles) * glm::vec3{step.x, step.y, 0} + glm::vec3{0, 0, step.z};
    return view;
}

}  // namespace lacquer
