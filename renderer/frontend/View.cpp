#include "renderer/frontend/View.h"

#include <algorithm>

namespace lacquer {
namespace {

/// Tilts the near plane onto a clip plane, given in eye space, so that no back end needs clip planes of its own.
void tiltNearPlane(glm::mat4& projection, const glm::vec4& plane) {
    const glm::vec4 farCorner{glm::sign(plane.x) / projection[0][0], glm::sign(plane.y) / projection[1][1], -1,
                              (1 + projection[2][2]) / projection[3][2]};
    const glm::vec4 row = plane * (2 / glm::dot(plane, farCorner)) + glm::vec4{0, 0, 1, 0};
    for (int column = 0; column < 4; ++column)
        projection[column][2] = row[column];
}

}  // namespace

View::View(const Placement& placement, glm::vec2 halfAngleTangents)
    : eye{placement}, tangents{halfAngleTangents}, visibilityOrigin{placement.origin} {
    for (int side = 0; side < 4; ++side) {
        const glm::vec3 across = eye.axes[1 + side / 2] * (side % 2 == 0 ? 1.0F : -1.0F);
        const glm::vec3 normal = glm::normalize(eye.axes[0] * tangents[side / 2] + across);
        sides[static_cast<std::size_t>(side)] = {normal, glm::dot(normal, eye.origin)};
    }
}

bool View::mayShow(const Box& box) const {
    return std::ranges::none_of(sides, [&box](const Plane& side) { return farthestInFront(side, box) < 0; });
}

bool View::mayShow(const Box& box, const Placement& placement) const {
    return std::ranges::none_of(sides, [&](const Plane& side) {
        return farthestInFront({side.normal * placement.axes, -side.distanceTo(placement.origin)}, box) < 0;
    });
}

glm::mat4 View::projection() const {
    const float depth = farDistance - nearDistance;
    glm::mat4 matrix{0};
    matrix[0][0] = 1 / tangents.x;
    matrix[1][1] = 1 / tangents.y;
    matrix[2][2] = -(farDistance + nearDistance) / depth;
    matrix[3][2] = -2 * farDistance * nearDistance / depth;
    matrix[2][3] = -1;
    if (clipPlane) {
        const glm::vec3 normal = clipPlane->normal * eye.axes;
        tiltNearPlane(matrix, {-normal[1], normal[2], -normal[0], clipPlane->distanceTo(eye.origin)});
    }
    return matrix;
}

glm::mat4 View::modelView(const Placement& entity) const {
    const glm::mat3 rotation = glm::transpose(glm::mat3{-eye.axes[1], eye.axes[2], -eye.axes[0]});
    glm::mat4 worldToEye{rotation};
    worldToEye[3] = glm::vec4{rotation * -eye.origin, 1};
    glm::mat4 entityToWorld{entity.axes};
    entityToWorld[3] = glm::vec4{entity.origin, 1};
    return worldToEye * entityToWorld;
}

Cull View::cullFor(Cull cull) const {
    if (!mirrored || cull == Cull::None)
        return cull;
    return cull == Cull::Back ? Cull::Front : Cull::Back;
}

View cameraView(const Camera& camera, glm::ivec2 size) {
    const double across = std::tan(glm::radians(camera.fovDegrees) / 2);
    return {{camera.origin, axesFromAngles(camera.angles)}, glm::vec2(across, across * size.y / size.x)};
}

}  // namespace lacquer
