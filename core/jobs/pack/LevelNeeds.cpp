#include "core/jobs/pack/LevelNeeds.h"

#include "core/assets/WordReader.h"
#include "core/assets/levels/LevelEntities.h"
#include "core/assets/levels/SurfaceUsage.h"
#include "core/game/files/FileSystem.h"
#include "core/material/Text.h"

#include <set>
#include <tuple>

namespace lacquer {

LevelNeeds needsOf(const Level& level) {
    LevelNeeds needs;
    std::set<std::tuple<std::string_view, Usage, bool>> asked;
    const auto addMaterial = [&](std::string_view name, Usage usage, bool visible = true) {
        if (!name.empty() && asked.emplace(name, usage, visible).second)
            needs.materials.push_back({std::string{name}, usage, visible});
    };
    for (const LevelFog& fog : level.fogs)
        addMaterial(fog.material, Usage::Model);
    for (const LevelSurface& surface : level.surfaces)
        addMaterial(level.materials[static_cast<std::size_t>(surface.material)].name, usageOfLightmap(surface.lightmap),
                    surface.vertices.count > 0);
    const std::vector<MaterialRemap> remaps = materialRemaps(level);
    for (const MaterialRemap& remap : remaps)
        addMaterial(remap.to, Usage::Lightmapped);

    std::set<std::string_view> named;
    const auto addFile = [&](std::vector<std::string>& list, std::string_view name) {
        // A name that starts with a star is a brush model, or a sound of the player's own.
        if (!name.empty() && !name.starts_with('*') && named.insert(name).second)
            list.emplace_back(name);
    };
    for (const Entity& entity : level.entities) {
        addMaterial(entity.text("targetShaderNewName"), Usage::Lightmapped);
        addFile(needs.models, entity.text("model2"));
        if (entity.is("misc_gamemodel") || entity.is("misc_model_static"))
            addFile(needs.models, entity.text("model"));
        addFile(needs.sounds, entity.text("noise"));
        // An introduction, then a loop.
        WordReader music{entity.text("music")};
        while (const auto track = music.next())
            addFile(needs.sounds, *track);
    }
    return needs;
}

std::vector<const GameFile*> companionsOf(const Level& level, const FileSystem& files) {
    const std::string path{withoutExtension(level.name)};
    const std::string name = path.substr(path.rfind('/') + 1);
    std::vector<const GameFile*> found{files.findImage("levelshots/" + name), files.find("scripts/" + name + ".arena"),
                                       files.find(path + ".aas")};
    // Later games read lightmaps and a script from files of their own.
    if (level.format != LevelFormat::Quake3) {
        found.push_back(files.find(path + ".script"));
        for (const GameFile* lightmap : files.list(path + "/lm_"))
            found.push_back(lightmap);
    }
    std::erase(found, nullptr);
    return found;
}

}  // namespace lacquer
