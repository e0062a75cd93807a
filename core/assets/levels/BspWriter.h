#pragma once

#include "core/assets/levels/Level.h"

namespace lacquer {

inline constexpr int lightmapSide = 128;

/// A level of one leaf, in which everything sees everything: enough for a small room.
struct OneLeafLevel {
    struct Surface {
        std::string material;
        /// A triangle soup if not.
        bool planar = true;
        int lightmap = NoLightmap::vertexLit;
        std::vector<LevelVertex> vertices;
        /// Clockwise triangles.
        std::vector<int> indices;
    };

    struct Fog {
        std::string material;
        /// Its top is the visible side, and a surface that lies wholly below that counts as inside.
        Box bounds;
    };

    std::string entities;
    std::vector<Surface> world;
    /// The surfaces of the brush model `*1`, if there is one.
    std::vector<Surface> brushModel;
    std::vector<Box> solids;
    std::optional<Fog> fog;
    /// Each is `lightmapSide` squared texels, row by row.
    std::vector<std::vector<glm::u8vec3>> lightmaps;
    /// What every cell of the light grid holds.
    LightGrid::Cell gridLight;
};

/// An IBSP file of that version: 46 for Quake 3, 47 for Wolfenstein. Names must be shorter than 64 bytes.
std::string writeBsp(const OneLeafLevel& level, int version);

}  // namespace lacquer
