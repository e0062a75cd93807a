#include "renderer/world/LoadedLevel.h"

#include "core/game/Parallel.h"
#include "renderer/world/BuiltinTextures.h"

namespace lacquer {

LoadedLevel::LoadedLevel(std::shared_ptr<const Level> source)
    : level{std::move(source)}, meshes{meshLevel(*level)}, movers{lacquer::movers(*level)},
      portals{portalEntities(*level)} {
    for (const Bitmap& lightmap : level->lightmaps)
        lightmaps.push_back(lightmap.width > 0 ? makeTexture(lightmap, Wrap::Clamp, false) : builtinTextures().white);
    if (level->options.rules.packsLightmaps && level->storedLightmaps > 1 && level->format != LevelFormat::Qfusion)
        atlas.emplace(*level);
}

bool LoadedLevel::showPages(const std::vector<std::shared_ptr<const Bitmap>>& pages) {
    if (pages == shownPages)
        return false;
    shownPages.resize(pages.size());
    forEachInParallel(std::min(pages.size(), lightmaps.size()), [&](std::size_t page) {
        if (pages[page] == shownPages[page] || pages[page]->width == 0)
            return;
        Bitmap image = *pages[page];
        shiftLighting(image, level->options.lightingShift);
        lightmaps[page] = makeTexture(std::move(image), Wrap::Clamp, false);
    });
    shownPages = pages;
    return true;
}

}  // namespace lacquer
