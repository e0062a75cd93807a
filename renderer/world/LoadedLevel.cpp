#include "renderer/world/LoadedLevel.h"

#include "renderer/world/BuiltinTextures.h"

namespace lacquer {

LoadedLevel::LoadedLevel(Level source)
    : level{std::make_shared<const Level>(std::move(source))}, meshes{meshLevel(*level)},
      movers{lacquer::movers(*level)}, portals{portalEntities(*level)} {
    for (const Bitmap& lightmap : level->lightmaps)
        lightmaps.push_back(lightmap.width > 0 ? makeTexture(lightmap, Wrap::Clamp, false) : builtinTextures().white);
    if (level->options.rules.packsLightmaps && level->storedLightmaps > 1 && level->format != LevelFormat::Qfusion)
        atlas.emplace(*level);
}

}  // namespace lacquer
