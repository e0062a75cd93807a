#pragma once

#include "core/assets/Geometry.h"
#include "core/material/DrawRules.h"
#include "renderer/PassList.h"
#include "renderer/Scene.h"

namespace lacquer {

/// One look into the world: the camera's, or that through a mirror or portal.
struct View {
    static constexpr float farDistanceWithoutLevel = 2048;

    View() = default;
    View(const Placement& placement, glm::vec2 halfAngleTangents);

    Placement eye;
    /// Of half the angles of view, across and up.
    glm::vec2 tangents{1};
    /// The four sides, facing inward.
    std::array<Plane, 4> sides{};
    /// Where visibility starts from.
    glm::vec3 visibilityOrigin{0};
    float nearDistance = DrawRules{}.nearDistance;
    float farDistance = farDistanceWithoutLevel;
    /// A surface of the level whose bounding sphere lies deeper is dropped.
    std::optional<float> cullDistance;
    bool mirrored = false;
    /// Only what lies in front of it is drawn. It is set in every view through a mirror or portal.
    std::optional<Plane> clipPlane;

    bool mayShow(const Box& box) const;
    bool mayShow(const Box& box, const Placement& placement) const;
    glm::mat4 projection() const;
    glm::mat4 modelView(const Placement& entity) const;
    /// The side to cull, which a mirror swaps.
    Cull cullFor(Cull cull) const;
};

View cameraView(const Camera& camera, glm::ivec2 size);

/// The signed distance from a plane to the corner of a box that lies farthest in front of it.
inline float farthestInFront(const Plane& plane, const Box& box) {
    const glm::vec3 reach = glm::max(plane.normal * box.min, plane.normal * box.max);
    return reach.x + reach.y + reach.z - plane.distance;
}

inline float farthestBehind(const Plane& plane, const Box& box) {
    const glm::vec3 reach = glm::min(plane.normal * box.min, plane.normal * box.max);
    return reach.x + reach.y + reach.z - plane.distance;
}

/// A point of the world in an entity's own space.
inline glm::vec3 toLocal(const Placement& entity, const glm::vec3& point) {
    return (point - entity.origin) * entity.axes;
}

}  // namespace lacquer
