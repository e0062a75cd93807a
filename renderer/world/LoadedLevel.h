#pragma once

#include "core/assets/levels/LevelEntities.h"
#include "renderer/world/LightmapAtlas.h"
#include "renderer/world/Mesh.h"

#include <map>

namespace lacquer {

/// A level with what is derived from it once, whatever its materials are.
struct LoadedLevel {
    explicit LoadedLevel(Level source) : LoadedLevel{std::make_shared<const Level>(std::move(source))} {}
    explicit LoadedLevel(std::shared_ptr<const Level> source);

    /// Gives the lightmaps these unshifted pixels. False if they have them already.
    bool showPages(const std::vector<std::shared_ptr<const Bitmap>>& pages);

    std::shared_ptr<const Level> level;
    std::unique_ptr<MeshSet> meshes;
    std::vector<TexturePointer> lightmaps;
    std::vector<std::shared_ptr<const Bitmap>> shownPages;
    std::optional<LightmapAtlas> atlas;
    std::vector<Mover> movers;
    std::vector<PortalEntity> portals;
    /// For lit materials, made on first use: where the light at each of a mesh's vertices comes from.
    mutable std::map<const Mesh*, std::shared_ptr<const VertexBuffer>> gridDirections;
};

}  // namespace lacquer
