#pragma once

#include "core/assets/levels/Level.h"

#include <functional>

namespace lacquer {

struct RayHit {
    /// Into `Level::surfaces`.
    int surface = 0;
    /// In lengths of the ray's direction.
    float distance = 0;
    glm::vec3 point{0};
    /// Whether the ray meets the side that the default cull mode draws.
    bool front = true;
};

/// Fills in only the distance and the side.
std::optional<RayHit> castRayAtTriangle(const glm::vec3& origin, const glm::vec3& direction, const glm::vec3& a,
                                        const glm::vec3& b, const glm::vec3& c);

/// Says whether a hit counts, so that a ray can pass through what is not drawn. If empty, every hit does.
using RayFilter = std::function<bool(const RayHit&)>;

/// The nearest hit on the undeformed triangles of one of `Level::models`, standing at `placement`.
std::optional<RayHit> castRayAtModel(const Level& level, int model, const Placement& placement, const glm::vec3& origin,
                                     const glm::vec3& direction, const RayFilter& filter = {});

}  // namespace lacquer
