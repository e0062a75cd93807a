#pragma once

#include "core/assets/levels/Level.h"

namespace lacquer {

/// A surface as the file stores it.
struct BspSurface {
    enum Type { Planar = 1, Patch, Mesh, Flare, Foliage };

    std::string material;
    Type type = Planar;
    std::vector<LevelVertex> vertices;
    std::vector<int> indices;
    int lightmap = 0;
    int fog = -1;
    glm::vec3 normal{0};
    glm::ivec2 patchSize{0};
    /// Patches with the same box are stitched together.
    Box lodBox{glm::vec3{0}, glm::vec3{0}};
    std::uint32_t surfaceFlags = 0;
    std::uint32_t contentFlags = 1;
};

/// A lightmapped rectangle around `center`, seen from the side where `right` points right and `up` points up. Both are
/// half its size. It shows its image once.
BspSurface bspQuad(std::string material, glm::vec3 center, glm::vec3 right, glm::vec3 up);
/// Control points, row by row.
BspSurface bspPatch(std::string material, int width, const std::vector<glm::vec3>& points);

/// A level with one node, at x = `splitX`, whose two leaves both list all of the world's surfaces.
struct BspDescription {
    struct Fog {
        std::string material;
        Box bounds;
        /// 0 to 5 for -X, +X, -Y, +Y, -Z, +Z; or -1.
        int visibleSide = 5;
    };

    std::vector<BspSurface> surfaces;
    /// The models `*1`, `*2` and so on.
    std::vector<std::vector<BspSurface>> brushModels;
    std::string entities = R"({ "classname" "worldspawn" })";
    /// Each is of one colour.
    std::vector<glm::u8vec3> lightmaps{{63, 63, 63}};
    std::vector<Fog> fogs;
    Box bounds{glm::vec3{-512}, glm::vec3{512}};
    /// If set, every point of a grid of the usual spacing has this.
    std::optional<LightGrid::Cell> gridLight;
    float splitX = 0;
    /// The front leaf is cluster 0 and the back leaf cluster 1. One byte for each, or none.
    std::vector<std::uint8_t> visibility;
    LevelFormat format = LevelFormat::Quake3;
};

std::string buildBsp(const BspDescription& level);

/// Where a lump starts in a file, for tests that damage it.
std::size_t bspLumpOffset(std::string_view file, int lump);

}  // namespace lacquer
