#pragma once

#include "core/assets/levels/LevelEntities.h"
#include "renderer/world/Mesh.h"

namespace lacquer {

/// A level with what is derived from it once, whatever its materials are.
struct LoadedLevel {
    explicit LoadedLevel(Level source);

    std::shared_ptr<const Level> level;
    std::unique_ptr<MeshSet> meshes;
    std::vector<TexturePointer> lightmaps;
    std::vector<Mover> movers;
    std::vector<PortalEntity> portals;
};

}  // namespace lacquer
