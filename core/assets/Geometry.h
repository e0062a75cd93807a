#pragma once

#include "core/material/Wave.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <limits>

namespace lacquer {

/// An axis-aligned box, empty until a point is added.
struct Box {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    void add(const glm::vec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    bool empty() const { return min.x > max.x; }
    bool touches(const Box& other) const {
        return glm::all(glm::lessThanEqual(min, other.max)) && glm::all(glm::lessThanEqual(other.min, max));
    }
    glm::vec3 center() const { return (min + max) * 0.5f; }
    glm::vec3 size() const { return max - min; }
};

/// The points with normal·x = distance. The normal points to the front.
struct Plane {
    glm::vec3 normal{0};
    float distance = 0;

    float distanceTo(const glm::vec3& point) const { return glm::dot(normal, point) - distance; }
};

/// Where something stands. The columns of `axes` are its forward, left and up directions.
struct Placement {
    glm::vec3 origin{0};
    glm::mat3 axes{1};

    glm::vec3 toParent(const glm::vec3& point) const { return origin + axes * point; }
    /// Where a child stands that is placed relative to this.
    Placement attach(const Placement& child) const { return {toParent(child.origin), axes * child.axes}; }
};

/// Where a camera stands, with its pitch (positive looks down), yaw and roll in degrees.
struct Viewpoint {
    glm::vec3 origin{0};
    glm::vec3 angles{0};
};

/// The forward, left and up columns for pitch, yaw and roll in degrees, rounded only once, at the end.
glm::mat3 axesFromAngles(const glm::dvec3& degrees);
/// The pitch and yaw that look along a direction.
glm::vec3 anglesFromDirection(const glm::vec3& direction);

/// The zero vector stays zero.
glm::vec3 unitOrZero(const glm::vec3& vector);
/// The unit vector at right angles to a unit vector that the engine picks: the nearest to its least used world axis.
glm::vec3 perpendicularTo(const glm::vec3& unit);

/// Decodes an MD3 normal or a light grid direction through the engine's sine table.
glm::vec3 unpackDirection(std::uint8_t polar, std::uint8_t azimuth, WaveSteps steps = {});

}  // namespace lacquer
