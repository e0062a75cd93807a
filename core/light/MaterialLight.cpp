#include "core/light/MaterialLight.h"

#include "core/game/Parallel.h"
#include "core/game/mapcompiler/LightColor.h"
#include "core/game/mapcompiler/MapMaterials.h"

namespace lacquer {

LightReader::Look LightReader::lookOf(const FileSystem& files, const std::string& path, bool withTexels) {
    const GameFile* file = path.empty() ? nullptr : files.find(path);
    if (file == nullptr)
        return {};
    const std::string key = files.stampOf(*file) + (withTexels ? "|texels" : "");
    if (const std::scoped_lock lock{m_mutex}; m_looks.contains(key))
        return m_looks.at(key);
    Look look;
    if (Result<Bitmap> image = loadLightImage(files, path)) {
        look.mean = meanColorOf(*image);
        look.texels = withTexels ? std::make_shared<const Bitmap>(std::move(*image)) : nullptr;
    }
    const std::scoped_lock lock{m_mutex};
    return m_looks.try_emplace(key, look).first->second;
}

MaterialLights LightReader::read(const GamePointer& game, std::span<const LevelMaterial> materials, bool bounces,
                                 const Progress& progress) {
    const MapMaterials scripts{game};
    MaterialLights lights;
    for (const LevelMaterial& material : materials)
        lights.push_back({scripts.lightOf(material.name)});
    addImages(*game->files(), lights, bounces, progress);
    return lights;
}

void LightReader::addImages(const FileSystem& files, MaterialLights& lights, bool bounces, const Progress& progress) {
    const auto readImages = [&](std::size_t number) {
        MaterialLight& light = lights[number];
        const LightSettings& settings = light.settings;
        const bool filters = settings.alphaShadow || settings.lightFilter;
        const bool emits = settings.surfaceLight > 0 || !settings.skyLights.empty();
        if (filters || (emits && !settings.color) || (bounces && light.castsPlainShadow())) {
            const Look look = lookOf(files, settings.image, filters);
            light.meanColor = look.mean;
            light.texels = look.texels;
        }
        for (std::size_t side = 0; !settings.skyLights.empty() && side < settings.skyBox.size(); ++side)
            light.boxColors.push_back(lookOf(files, settings.skyBox[side], false).mean);
    };
    forEachInParallel(lights.size(), readImages, progress);
}

}  // namespace lacquer
