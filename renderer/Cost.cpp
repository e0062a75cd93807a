#include "renderer/Cost.h"

#include "renderer/planner/Planner.h"
#include "renderer/world/WorldData.h"

#include <algorithm>
#include <set>

namespace lacquer {
namespace {

std::pair<std::string_view, const char*> explainCpuReason(CpuReason reason) {
    switch (reason) {
    case CpuReason::Deform:
        return {"deform", LACQUER_TR_NOOP("A deform changes each vertex in its own way.")};
    case CpuReason::FrameBlending:
        return {"frame-blending", LACQUER_TR_NOOP("This target cannot blend a model's frames.")};
    case CpuReason::Skeleton:
        return {"skeleton", LACQUER_TR_NOOP("This target cannot move that many joints.")};
    case CpuReason::ColorBase:
        return {"color-base", LACQUER_TR_NOOP("This target cannot light vertices or invert their colours.")};
    case CpuReason::ColorModifier:
        return {"color-modifier", LACQUER_TR_NOOP("This target can scale plain white, but not vertex colours.")};
    case CpuReason::ColorFeature:
        return {"color-feature", LACQUER_TR_NOOP("The colour of each vertex is normalised.")};
    case CpuReason::MixedBases:
        return {"mixed-bases", LACQUER_TR_NOOP("This target takes colour and alpha from the same source.")};
    case CpuReason::AlphaPerVertex:
        return {"alpha-per-vertex",
                LACQUER_TR_NOOP("The alpha depends on where each vertex is, or which way it faces.")};
    case CpuReason::FogFade:
        return {"fog-fade", LACQUER_TR_NOOP("Each vertex fades with the fog in front of it.")};
    case CpuReason::CoordinateBase:
        return {"coordinate-base", LACQUER_TR_NOOP("This target cannot make coordinates of this kind.")};
    case CpuReason::Turbulence:
        return {"turbulence", LACQUER_TR_NOOP("Turbulence shifts each vertex differently, which no matrix can do.")};
    case CpuReason::FogCoordinates:
        return {"fog-coordinates", LACQUER_TR_NOOP("This target cannot work out each vertex's depth in the fog.")};
    case CpuReason::None:
        break;
    }
    return {"", ""};
}

void addCpuWork(const Plan& plan, bool inFog, std::vector<CpuWork>& list) {
    const auto add = [&](VertexAttribute attribute, int stage, CpuReason reason) {
        const auto same = [&](const CpuWork& work) { return work.attribute == attribute && work.stage == stage; };
        if (reason == CpuReason::None || std::ranges::any_of(list, same))
            return;
        const auto [id, text] = explainCpuReason(reason);
        list.push_back({attribute, stage, inFog, id, Message{text}});
    };
    add(VertexAttribute::Position, -1, plan.position);
    add(VertexAttribute::Normal, -1, plan.normal);
    for (const PlannedLayer& layer : plan.layers) {
        add(VertexAttribute::Color, layer.stage, layer.color);
        add(VertexAttribute::Coordinates, layer.stage, layer.coordinates);
    }
}

std::set<const Texture*> texturesOf(const LoadedMaterial& loaded) {
    std::set<const Texture*> textures;
    const auto addAll = [&textures](const std::vector<TexturePointer>& list) {
        for (const TexturePointer& texture : list)
            textures.insert(texture.get());
    };
    addAll(loaded.skyBox);
    for (const std::vector<BoundImage>& images : loaded.images) {
        for (const BoundImage& image : images) {
            addAll(image.frames);
            if (image.video)
                textures.insert(&image.video->anyFrame());
        }
    }
    return textures;
}

int longestSideOf(const Texture& texture) {
    return std::max(texture.levels.front().width, texture.levels.front().height);
}

std::size_t bytesOnTarget(const std::set<const Texture*>& textures, const Capabilities& capabilities) {
    std::size_t total = 0;
    for (const Texture* texture : textures) {
        std::size_t bytes = texture->byteCount();
        for (int side = longestSideOf(*texture); side > capabilities.largestTextureSide; side /= 2)
            bytes /= 4;
        total += bytes;
    }
    return total;
}

/// Whether a merged texture needs a pass of its own, where it does not give the same picture.
bool splitsVisibly(const Material& material, const Plan& plan) {
    return std::ranges::any_of(plan.layers, [&material](const PlannedLayer& layer) {
        return layer.merged >= 0 && layer.startsPass &&
               usesAlpha(material.stages[static_cast<std::size_t>(layer.stage)]);
    });
}

MaterialCost costOfLoaded(const LoadedMaterial& loaded, const std::string& name, const Capabilities& capabilities,
                          Motion motion) {
    const SurfaceLight light = motion == Motion::None ? SurfaceLight::Lightmap : SurfaceLight::Grid;
    const Material& material = *(capabilities.pixelLighting ? loaded : loaded.inPlainLight(light)).material;
    const std::set<const Texture*> textures = texturesOf(loaded);
    MaterialCost cost{.name = name, .textureBytes = bytesOnTarget(textures, capabilities)};
    const int boxPasses = loaded.skyBox.empty() ? 0 : 1;
    Plan plan;
    makePlan(material, {.motion = motion}, capabilities, plan);
    cost.passes = boxPasses + plan.passCount();
    addCpuWork(plan, false, cost.cpuWork);
    makePlan(material, {.motion = motion, .fogged = true}, capabilities, plan);
    cost.passesInFog = boxPasses + plan.passCount();
    addCpuWork(plan, true, cost.cpuWork);

    if (!capabilities.polygonOffset && findKind<PolygonOffset>(material.features) != nullptr)
        cost.limits.emplace_back(
            LACQUER_TR_NOOP("%1 needs polygon offset, which this target lacks, so it may flicker."), name);
    if (std::ranges::any_of(textures, [&](const Texture* texture) {
            return longestSideOf(*texture) > capabilities.largestTextureSide;
        }))
        cost.limits.emplace_back(
            LACQUER_TR_NOOP("%1 has an image of more than %2 pixels a side, which this target must shrink."), name,
            capabilities.largestTextureSide);
    std::ranges::move(fallbacksOf(*loaded.material, capabilities), std::back_inserter(cost.limits));
    if (splitsVisibly(material, plan))
        cost.limits.emplace_back(
            LACQUER_TR_NOOP(
                "%1 needs the alpha of two images at once, but this target draws them one after the other."),
            name);
    return cost;
}

}  // namespace

std::string_view attributeId(VertexAttribute attribute) {
    constexpr std::array<std::string_view, 4> ids{"position", "normal", "color", "coordinates"};
    return ids[static_cast<std::size_t>(attribute)];
}

bool MaterialCost::needsCpu() const {
    return std::ranges::any_of(cpuWork, [](const CpuWork& work) { return !work.onlyInFog; });
}

MaterialCost costOfMaterial(const WorldSource& source, const Material& material, Target target, bool onModel) {
    ImageLibrary images{source.game->files(), source.cache ? source.cache : makeAssetCache(), nullptr};
    const RegisteredMaterial entry{.material = material};
    return costOfLoaded(loadMaterial(entry, source.settings, source.game->drawRules(), images), material.name,
                        capabilitiesOf(target), onModel ? Motion::Frames : Motion::None);
}

LevelCost costOfLevel(World& world, Target target) {
    WorldData& data = world.data();
    data.refresh();
    data.loadRequested();
    const Capabilities capabilities = capabilitiesOf(target);
    LevelCost total{.budgetBytes = capabilities.memoryBytes};
    if (data.level() == nullptr)
        return total;

    const Level& level = *data.level()->level;
    std::map<std::string, MaterialCost> byName;
    std::set<const Texture*> textures;
    for (std::size_t number = 0; number < level.surfaces.size(); ++number) {
        const LevelSurface& surface = level.surfaces[number];
        const MaterialHandle handle = data.levelMaterials().surfaces[number];
        if (surface.indices.count == 0)
            continue;
        const std::string& name = data.registry().materials()[static_cast<std::size_t>(handle.requested)].name;
        const auto [entry, isNew] = byName.try_emplace(asciiLower(name));
        MaterialCost& cost = entry->second;
        if (isNew) {
            const LoadedMaterial& loaded = *data.instance(handle.instance).drawn;
            cost = costOfLoaded(loaded, name, capabilities, Motion::None);
            textures.merge(texturesOf(loaded));
        }
        const bool fogged = surface.fog >= 0;
        cost.triangles += surface.indices.count / 3;
        cost.vertices += surface.vertices.count;
        total.trianglesDrawn +=
            surface.indices.count / 3 * static_cast<std::size_t>(fogged ? cost.passesInFog : cost.passes);
        total.cpuVertices += (fogged ? !cost.cpuWork.empty() : cost.needsCpu()) ? surface.vertices.count : 0;
    }
    for (auto& [name, cost] : byName) {
        total.triangles += cost.triangles;
        total.vertices += cost.vertices;
        total.limits.insert(total.limits.end(), cost.limits.begin(), cost.limits.end());
        total.materials.push_back(std::move(cost));
    }
    std::ranges::stable_sort(total.materials, std::greater{}, [](const MaterialCost& cost) {
        return cost.triangles * static_cast<std::size_t>(cost.passes);
    });

    total.textureBytes = bytesOnTarget(textures, capabilities);
    for (const TexturePointer& lightmap : data.level()->lightmaps)
        total.lightmapBytes += data.settings().vertexLighting ? 0 : lightmap->byteCount();
    total.geometryBytes = data.level()->meshes->byteCount();
    if (total.budgetBytes > 0 && total.totalBytes() > total.budgetBytes) {
        total.limits.insert(total.limits.begin(),
                            {LACQUER_TR_NOOP("The level needs %1 MB, but this target has %2 MB in all."),
                             (total.totalBytes() >> 20U) + 1, total.budgetBytes >> 20U});
    }
    return total;
}

}  // namespace lacquer
