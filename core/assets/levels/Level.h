#pragma once

#include "core/assets/Geometry.h"
#include "core/assets/images/Bitmap.h"
#include "core/assets/levels/Entity.h"
#include "core/assets/levels/LightGrid.h"

#include "core/material/DrawRules.h"
#include <optional>
#include <span>

#include <functional>
#include <map>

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
    /// Into `Level::lightmaps`, or one of `NoLightmap`.
    int lightmap = NoLightmap::vertexLit;
    /// Into `Level::styles`, or -1 for steady light.
    int styles = -1;
    /// Of `Level::plants`. Each has an equal share of the vertices and of the indices.
    IndexRange plants;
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

/// The lights of a surface that flicker or can be switched. Slot 0 is the surface's own lightmap or vertex colours.
struct SurfaceStyles {
    /// If not, each slot has a lightmap.
    bool atVertices = false;
    std::size_t count = 0;
    std::array<std::uint8_t, 4> styles{};
    std::array<int, 4> lightmaps{};
    auto operator<=>(const SurfaceStyles&) const = default;
};

/// A vertex's light in a further slot.
struct StyledVertex {
    glm::vec2 lightmapCoord{0};
    glm::u8vec3 color{0};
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
    /// It has no brush, and fills the level.
    bool brushless = false;
};

enum class LevelFormat { Quake3, Wolfenstein, Raven, Qfusion };

/// What the engine bakes into a level as it loads it. A change needs a new load, which is quick: it reads no image.
struct LevelOptions {
    /// Stored light is multiplied by 2 to this power: 2 without overbright, 1 with it.
    int lightingShift = 2;
    /// `r_subdivisions`: how far a patch may stray from its curve.
    float subdivisions = 4;
    DrawRules rules;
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
    /// Shifted. As in the engine, a level that stores exactly one counts as having two. Pages from files beside the
    /// level follow under their own numbers, and those that are not used or not there are empty.
    std::vector<Bitmap> lightmaps;
    int storedLightmaps = 0;
    std::vector<SurfaceStyles> styles;
    /// For slot 1 and up, as many as are used: one entry for each of `vertices`.
    std::vector<std::vector<StyledVertex>> styleSlots;
    /// Where each copy of a foliage mesh stands.
    std::vector<glm::vec3> plants;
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

/// Is given how many pages a level stores and which others its surfaces name, and gives those that it finds.
using LightmapFinder = std::function<std::map<int, Bitmap>(int stored, const std::vector<int>& pages)>;

/// Reads IBSP 46 to 48, RBSP 1 and FBSP 1. A damaged level is refused with its name and the cause.
Result<Level> parseLevel(std::string_view bytes, std::string_view name, const LevelOptions& options = {},
                         const LightmapFinder& findLightmaps = {});

/// Multiplies stored light by 2 to the power of `shift`, keeping its hue if it overflows.
glm::u8vec3 shiftLighting(glm::u8vec3 color, int shift);
/// The same for every pixel, which also becomes opaque.
void shiftLighting(Bitmap& image, int shift);

}  // namespace lacquer
