#pragma once

#include "renderer/scenes/SceneWorld.h"

// The geometry of pointing at a scene's objects and dragging them. Pixels count from the top left.

namespace lacquer {

/// Converts between a picture's pixels and the scene.
class SceneLens {
public:
    SceneLens(const Orbit& orbit, glm::vec2 pictureSize);

    glm::vec2 size() const { return m_size; }
    const Placement& eye() const { return m_eye; }
    /// Of length 1, from the eye.
    glm::vec3 rayThrough(glm::vec2 pixel) const;
    /// Nothing for a point behind the eye.
    std::optional<glm::vec2> pixelOf(const glm::vec3& point) const;
    /// The ends of as much of a line as lies before the eye.
    std::optional<std::array<glm::vec2, 2>> pixelsOf(glm::vec3 from, glm::vec3 to) const;
    float unitsPerPixelAt(const glm::vec3& point) const;
    /// Where the ray through a pixel meets a plane, unless that is behind the eye or out of reach.
    std::optional<glm::vec3> pointOn(const Plane& plane, glm::vec2 pixel) const;

private:
    float depthOf(const glm::vec3& point) const { return glm::dot(point - m_eye.origin, m_eye.axes[0]); }

    Placement m_eye;
    glm::vec2 m_size;
    /// The distance at which a unit is a pixel.
    float m_focus;
};

/// A light is pointed at within so many pixels of its middle.
inline constexpr float lightMarkPixels = 11;

struct ObjectHit {
    std::size_t index = 0;
    /// Along the ray; 0 for a picture.
    float distance = 0;
};

/// The visible objects under a pixel: pictures from the top of the pile, then lights, then the rest from near to far.
std::vector<ObjectHit> objectsAt(const SceneWorld& scene, const SceneLens& lens, glm::vec2 pixel);

/// How far a point that was grabbed has moved when the pointer is at a pixel: along one axis, or without one over the
/// ground. Nothing if the pointer is past the horizon.
std::optional<glm::vec3> dragOffset(const SceneLens& lens, const glm::vec3& grabbed, glm::vec2 pixel,
                                    std::optional<int> axis);

}  // namespace lacquer
