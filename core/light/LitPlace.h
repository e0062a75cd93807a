#pragma once

#include "core/assets/levels/Level.h"
#include "core/light/LightFlags.h"

namespace lacquer {

using Polygon = std::vector<glm::vec3>;

/// The part behind the plane. Corners within `margin` of it count as on it.
Polygon partBehind(const Polygon& polygon, const Plane& plane, float margin);

/// A brush of the world that light cannot pass.
struct SolidBrush {
    std::vector<Plane> planes;
    /// One for each plane.
    std::vector<int> materials;
    Box bounds;

    /// One for each plane, a little inside the brush, so that a drawn face is met first. Some are empty.
    std::vector<Polygon> sides() const;
};

/// A level as the light stage sees it: with its light unshifted, and its doors where they stand.
class LitPlace {
public:
    /// `file` is the level's bytes, for its brushes. A level that was made here has none.
    LitPlace(Level level, std::string_view file, std::string_view defaultFlags);

    const Level& level() const { return m_level; }
    const LightFlags& flags() const { return m_flags; }
    const std::vector<SolidBrush>& brushes() const { return m_brushes; }
    /// Of materials that differ only in their stored flags, the first.
    std::size_t materialOf(int number) const { return m_firstOfName[static_cast<std::size_t>(number)]; }
    /// -1 in solid.
    int clusterAt(const glm::vec3& point) const;

private:
    void readBrushes(std::string_view bytes);

    Level m_level;
    LightFlags m_flags;
    std::vector<std::size_t> m_firstOfName;
    std::vector<SolidBrush> m_brushes;
    std::vector<std::vector<std::uint32_t>> m_brushesOfLeaf;
};

/// Calls `visit` with the three vertices of each triangle, and the place of its first index.
template <typename Visit>
void forEachTriangle(const Level& level, const LevelSurface& surface, const Visit& visit) {
    const std::span<const LevelVertex> vertices = surface.vertices.in(level.vertices);
    const std::span<const std::uint32_t> indices = surface.indices.in(level.indices);
    for (std::uint32_t at = 0; at + 2 < indices.size(); at += 3)
        visit(std::array{&vertices[indices[at]], &vertices[indices[at + 1]], &vertices[indices[at + 2]]}, at);
}

}  // namespace lacquer
