#pragma once

#include "renderer/World.h"
#include "renderer/planner/Capabilities.h"

// What materials would cost on a kind of machine. It comes from the planner that the renderer draws with, and needs no
// OpenGL. Images are decoded to learn their size, so a window should ask on a worker.

namespace lacquer {

enum class VertexAttribute { Position, Normal, Color, Coordinates };

/// "position", "normal", "color", "coordinates".
std::string_view attributeId(VertexAttribute attribute);

/// An attribute that the CPU makes anew for each vertex in each frame.
struct CpuWork {
    VertexAttribute attribute = VertexAttribute::Position;
    /// Into `Material::stages`; -1 for the whole material, or for its fog pass.
    int stage = -1;
    bool onlyInFog = false;
    /// Stable, such as "turbulence".
    std::string_view reasonId;
    Message reason;
};

struct MaterialCost {
    std::string name;
    /// Draw calls for each batch. Each dynamic light adds one.
    int passes = 0;
    int passesInFog = 0;
    std::vector<CpuWork> cpuWork;
    /// At four bytes a texel, with mipmaps, after picmip and the target's limit on size. Lightmaps are the level's.
    std::size_t textureBytes = 0;
    /// What the target cannot do.
    std::vector<Message> limits;
    /// Only within a level.
    std::size_t triangles = 0;
    std::size_t vertices = 0;

    bool needsCpu() const;
};

/// `source` gives the game, the settings and, if it has one, the cache. On a model, frames are blended too.
MaterialCost costOfMaterial(const WorldSource& source, const Material& material, Target target, bool onModel = false);

struct LevelCost {
    /// Those that are drawn, the one with the most triangles times passes first.
    std::vector<MaterialCost> materials;
    std::size_t triangles = 0;
    /// Each triangle counted once for each of its passes.
    std::size_t trianglesDrawn = 0;
    std::size_t vertices = 0;
    /// The vertices of which the CPU makes some attribute.
    std::size_t cpuVertices = 0;
    /// Each image counts once.
    std::size_t textureBytes = 0;
    std::size_t lightmapBytes = 0;
    std::size_t geometryBytes = 0;
    /// The target's memory, or 0 if it states none.
    std::size_t budgetBytes = 0;
    /// Those of the materials, and of the level as a whole.
    std::vector<Message> limits;

    std::size_t totalBytes() const { return textureBytes + lightmapBytes + geometryBytes; }
};

/// For the whole level, seen or not. It decodes nothing that the world has loaded, so it is quick.
LevelCost costOfLevel(World& world, Target target);

}  // namespace lacquer
