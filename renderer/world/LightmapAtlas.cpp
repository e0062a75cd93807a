#include "renderer/world/LightmapAtlas.h"

#include "renderer/world/BuiltinTextures.h"

#include <cstring>

namespace lacquer {
namespace {

constexpr int atlasPageSide = 128;
/// A page's edge is repeated this often around it.
constexpr int atlasBorder = 2;
constexpr int atlasCellSide = atlasPageSide + 2 * atlasBorder;
constexpr int largestAtlasSide = 2048;

}  // namespace

LightmapAtlas::LightmapAtlas(const Level& level) : m_level{level} {
    while (m_cells.x * m_cells.y < level.storedLightmaps && m_size.y < largestAtlasSide) {
        (m_size.x == m_size.y ? m_size.x : m_size.y) *= 2;
        m_cells = m_size / atlasCellSide;
    }
}

glm::vec2 LightmapAtlas::scale() const {
    return float{atlasPageSide} / glm::vec2{m_size};
}

glm::ivec2 LightmapAtlas::cornerOf(int page) const {
    return atlasBorder + atlasCellSide * glm::ivec2{page % m_cells.x, page / m_cells.x % m_cells.y};
}

glm::vec2 LightmapAtlas::offsetOf(int page) const {
    return glm::vec2{cornerOf(page)} / glm::vec2{m_size};
}

const Texture& LightmapAtlas::textureOf(int page) const {
    TexturePointer& texture = m_images[imageOf(page)];
    if (texture)
        return *texture;
    Bitmap image{m_size.x, m_size.y};
    for (int other = 0; other < m_level.storedLightmaps; ++other) {
        const Bitmap& source = m_level.lightmaps[static_cast<std::size_t>(other)];
        const glm::ivec2 corner = cornerOf(other);
        for (int texel = 0; imageOf(other) == imageOf(page) && texel < atlasCellSide * atlasCellSide; ++texel) {
            const glm::ivec2 at = glm::ivec2{texel % atlasCellSide, texel / atlasCellSide} - atlasBorder;
            const glm::ivec2 from = glm::clamp(at, 0, atlasPageSide - 1);
            std::memcpy(image.pixel(corner.x + at.x, corner.y + at.y), source.pixel(from.x, from.y), 4);
        }
    }
    texture = makeTexture(std::move(image), Wrap::Clamp, false);
    return *texture;
}

}  // namespace lacquer
