#include "core/assets/levels/LevelRay.h"

#include <algorithm>

namespace lacquer {
namespace {

struct PickRay {
    glm::vec3 origin;
    glm::vec3 direction;
    glm::vec3 reciprocal = 1.0f / direction;

    bool reaches(const Box& box, float within) const {
        // The margin keeps a flat box from slipping through the rounding.
        constexpr float margin = 0.25f;
        float enter = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const float a = (box.min[axis] - margin - origin[axis]) * reciprocal[axis];
            const float b = (box.max[axis] + margin - origin[axis]) * reciprocal[axis];
            enter = std::max(enter, std::min(a, b));
            within = std::min(within, std::max(a, b));
            if (enter > within)
                return false;
        }
        return true;
    }
};

}  // namespace

// Möller and Trumbore's test, a little generous so that no ray slips between two triangles.
std::optional<RayHit> castRayAtTriangle(const glm::vec3& origin, const glm::vec3& direction, const glm::vec3& a,
                                        const glm::vec3& b, const glm::vec3& c) {
    constexpr float slack = 1e-5f;
    const glm::vec3 across = glm::cross(direction, c - a);
    const float determinant = glm::dot(b - a, across);
    if (std::abs(determinant) < 1e-8f)
        return std::nullopt;
    const glm::vec3 along = glm::cross(origin - a, b - a);
    const float u = glm::dot(origin - a, across) / determinant;
    const float v = glm::dot(direction, along) / determinant;
    const float distance = glm::dot(c - a, along) / determinant;
    if (u >= -slack && v >= -slack && u + v <= 1 + slack && distance >= 0)
        return RayHit{.distance = distance, .front = determinant < 0};
    return std::nullopt;
}

std::optional<RayHit> castRayAtModel(const Level& level, int model, const Placement& placement, const glm::vec3& origin,
                                     const glm::vec3& direction, const RayFilter& filter) {
    const PickRay ray{(origin - placement.origin) * placement.axes, direction * placement.axes};
    const IndexRange surfaces = level.models[static_cast<std::size_t>(model)].surfaces;
    std::optional<RayHit> nearest;
    float within = std::numeric_limits<float>::max();
    for (std::uint32_t index = surfaces.first; index < surfaces.first + surfaces.count; ++index) {
        const LevelSurface& surface = level.surfaces[index];
        if (surface.indices.count == 0 || !ray.reaches(surface.bounds, within))
            continue;
        const auto vertices = surface.vertices.in(level.vertices);
        const auto indices = surface.indices.in(level.indices);
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            auto hit = castRayAtTriangle(ray.origin, ray.direction, vertices[indices[i]].position,
                                         vertices[indices[i + 1]].position, vertices[indices[i + 2]].position);
            if (!hit || hit->distance >= within)
                continue;
            hit->surface = static_cast<int>(index);
            hit->point = origin + direction * hit->distance;
            if (!filter || filter(*hit)) {
                nearest = hit;
                within = hit->distance;
            }
        }
    }
    return nearest;
}

}  // namespace lacquer
