#pragma once

#include "core/assets/levels/Entity.h"
#include "core/material/DrawRules.h"
#include "core/material/Material.h"
#include "core/material/Result.h"
#include "core/script/DialectSurfaces.h"

#include <set>

namespace lacquer {

/// What a level names, without its geometry.
struct LevelOutline {
    struct MaterialRequest {
        std::string name;
        Usage usage = Usage::Lightmapped;
        /// Of the level's surfaces and fogs. Flares and hidden patches do not count, since nobody sees them.
        int visibleSurfaces = 0;
    };

    /// Each once, in the order in which the engine asks.
    std::vector<MaterialRequest> materials;
    /// Its whole list of materials, those of unseen brushes too.
    std::vector<std::pair<std::string, SurfaceBits>> storedFlags;
    /// The engine compiles a material once for each lightmap that it is used with.
    std::size_t materialInstances = 0;
    /// How many it holds, and the numbers that its surfaces name.
    int lightmaps = 0;
    std::set<int> namedLightmaps;
    struct {
        std::size_t vertices = 0;
        std::size_t indices = 0;
    } largestMesh;
    /// The most vertices of a flat surface.
    std::size_t largestFace = 0;
    std::vector<Entity> entities;
};

/// Such as "IBSP 46". Empty if the file is too short for that.
std::string levelFormatOf(std::string_view bytes);

/// Much quicker than `parseLevel`, and so blind to damage in the parts that it does not need.
Result<LevelOutline> outlineOfLevel(std::string_view bytes, std::string_view path, const DrawRules& rules);

}  // namespace lacquer
