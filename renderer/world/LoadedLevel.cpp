#include "renderer/world/LoadedLevel.h"

#include "renderer/world/BuiltinTextures.h"

namespace lacquer {

LoadedLevel::LoadedLevel(Level source)
    : level{std::make_shared<const Level>(std::move(source))}, meshes{meshLevel(*level)},
      movers{lacquer::movers(*level)}, portals{portalEntities(*level)} {
    for (const Bitmap& lightmap : level->lightmaps)
        lightmaps.push_back(makeTexture(lightmap, Wrap::Clamp, false));
}

}  // namespace lacquer
