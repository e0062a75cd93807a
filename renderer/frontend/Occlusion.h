#pragma once

#include "renderer/frontend/Frame.h"

namespace lacquer {

/// Finds the level's surfaces that cannot change a pixel, because they lie outside the view or behind solid surfaces.
///
/// The second test draws the large solid surfaces into a depth buffer on the CPU, at the pixels' own centres. Its cost
/// grows with the picture and its gain does not, so only small pictures get it.
class Occlusion {
public:
    /// Removes hidden items where that changes no other batch, and marks the rest of them. The order does not matter.
    void hide(const Frame& frame, const View& view, glm::ivec2 size, std::vector<DrawItem>& items);

private:
    void drawOccluders(const Frame& frame, std::span<const DrawItem> items, std::uint32_t rankLimit);
    void drawTriangle(const std::array<glm::vec3, 3>& corners);
    bool isCovered(const Box& box) const;

    const View* m_view = nullptr;
    glm::ivec2 m_size{0};
    /// From a point relative to the eye to its pixel times its distance, and its distance.
    glm::mat3 m_toPixels{1};
    /// One over the distance of the nearest occluder at each pixel.
    std::vector<float> m_nearness;
};

/// Whether a batch of this instance on the level paints over all that lies behind its front faces.
bool isOccluder(const DrawableInstance& instance);

/// Roughly how many pixels each of the piece's triangles covers; negative if it faces away.
float pixelsPerTriangle(const Piece& piece, const View& view, glm::ivec2 size);

}  // namespace lacquer
