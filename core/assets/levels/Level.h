#pragma once

#include "core/assets/Geometry.h"
#include "core/assets/images/Bitmap.h"
#include "core/assets/levels/Entity.h"
#include "core/assets/levels/LightGrid.h"

#include <optional>
#include <span>

namespace lacquer {

struct LevelVertex {
    glm::vec3 position{0};
    glm::vec2 texCoord{0};
    glm::vec2 lightmapCoord{0};
    glm::vec3 normal{0};
    glm::u8vec4 color{0};
};

/// A run of one of a level's arrays.
struct IndexRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    template <typename Item>
    std::span<const Item> in(const std::vector<Item>& items) const {
        return {items.data() + first, count};
    }
};

struct LevelMaterial {
    std::string name;
    std::uint32_t surfaceFlags = 0;
    std::uint32_t contentFlags = 0;
};

enum class SurfaceKind : std::uint8_t {
    Planar,
    Patch,
    /// A triangle soup; also Enemy Territory's foliage, with its instances laid out.
    Mesh,
    /// Has no vertices.
    Flare,
    /// A no-draw patch. It has no vertices, but the engine still loads its material.
    Hidden,
};

/// What `LevelSurface::lightmap` holds in place of a lightmap's number.
struct NoLightmap {
    static constexpr int likeModel = -1;
    static constexpr int white = -2;
    static constexpr int vertexLit = -3;
    static constexpr int twoD = -4;
};

struct LevelSurface {
    SurfaceKind kind = SurfaceKind::Planar;
    /// A planar surface with more than 64 vertices: the game draws its first 64 with the default material.
    bool overflows = false;
    /// The file names a lightmap that the level lacks, so the surface is vertex-lit.
    bool lightmapAbsent = false;
    int material = 0;
    /// Into `Level::fogs`, or -1.
    int fog = -1;
    /// Into `Level::lightmaps`, or one of `NoLightmap`. Meshes and flares are always vertex-lit.
    int lightmap = NoLightmap::vertexLit;
    /// For a patch, whose vertices and triangles run row by row; otherwise 0.
    std::uint32_t rowLength = 0;
    /// No two surfaces share vertices. A planar surface's all have its plane's normal, even if that is zero.
    IndexRange vertices;
    /// Clockwise triangles, counted from the surface's first vertex. A patch's are those of its full detail.
    IndexRange indices;
    Box bounds;
    /// Of a planar surface, through its first vertex.
    Plane plane;
};

struct LevelNode {
    Plane plane;
    /// Front and back. A child c < 0 is leaf -1 - c. The nodes form a tree, at most `limits::levelTreeDepth` deep.
    std::array<int, 2> children{};
    Box bounds;
};

struct LevelLeaf {
    /// -1 in solid or outside.
    int cluster = -1;
    Box bounds;
    /// Of `Level::leafSurfaces`.
    IndexRange surfaces;
};

/// The world, or a door, platform or other part that an entity places.
struct BrushModel {
    Box bounds;
    IndexRange surfaces;
};

struct LevelFog {
    std::string material;
    Box bounds;
    /// The visible side, facing out of the fog.
    std::optional<Plane> surface;
};

enum class LevelFormat { Quake3, Wolfenstein, Raven };

/// What the engine bakes into a level as it loads it. A change needs a new load, which is quick: it reads no image.
struct LevelOptions {
    /// Stored light is multiplied by 2 to this power: 2 without overbright, 1 with it.
    int lightingShift = 2;
    /// `r_subdivisions`: how far a patch may stray from its curve.
    float subdivisions = 4;
};

/// A BSP level, ready to draw. Every index and range in it has been checked.
struct Level {
    std::string name;
    LevelFormat format = LevelFormat::Quake3;
    LevelOptions options;

    std::vector<LevelMaterial> materials;
    /// In the order of the file.
    std::vector<LevelSurface> surfaces;
    std::vector<LevelVertex> vertices;
    std::vector<std::uint32_t> indices;
    /// 128×128 and shifted. As in the engine, a level with exactly one counts as having two.
    std::vector<Bitmap> lightmaps;
    /// Never empty; the first is the world.
    std::vector<BrushModel> models;
    std::vector<LevelFog> fogs;
    std::optional<LightGrid> lightGrid;
    /// The first is the world.
    std::vector<Entity> entities;

    /// Node 0 is the root. With no nodes, leaf 0 is the whole level.
    std::vector<LevelNode> nodes;
    /// Never empty.
    std::vector<LevelLeaf> leaves;
    std::vector<std::uint32_t> leafSurfaces;
    /// A row of bits for each cluster; empty if everything is visible.
    std::vector<std::uint8_t> visibility;
    int clusterCount = 0;
    int bytesPerCluster = 0;

    /// The index of the leaf around a point.
    int leafAt(const glm::vec3& point) const;
    /// Whether a leaf of cluster `to` is potentially visible. From cluster -1 every leaf is.
    bool canSee(int from, int to) const;
};

/// Reads IBSP 46 and 47 and RBSP 1. A damaged level is refused with its name and the cause.
Result<Level> parseLevel(std::string_view bytes, std::string_view name, const LevelOptions& options = {});

/// Multiplies stored light by 2 to the power of `shift`, keeping its hue if it overflows.
glm::u8vec3 shiftLighting(glm::u8vec3 color, int shift);

}  // namespace lacquer
