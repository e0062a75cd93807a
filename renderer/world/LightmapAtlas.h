#pragma once

#include "renderer/Resources.h"

#include <map>

namespace lacquer {

/// A level's lightmap pages as an engine packs them side by side. Only coordinates that leave a page can tell, so the
/// images are made when a stage first needs them.
class LightmapAtlas {
public:
    explicit LightmapAtlas(const Level& level);

    /// A page's share of an image, and where it starts there.
    glm::vec2 scale() const;
    glm::vec2 offsetOf(int page) const;
    int imageOf(int page) const { return page / (m_cells.x * m_cells.y); }
    const Texture& textureOf(int page) const;

private:
    glm::ivec2 cornerOf(int page) const;

    const Level& m_level;
    glm::ivec2 m_size{256};
    glm::ivec2 m_cells{1};
    mutable std::map<int, TexturePointer> m_images;
};

}  // namespace lacquer
