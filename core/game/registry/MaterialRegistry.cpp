#include "core/game/registry/MaterialRegistry.h"

#include "core/assets/levels/LevelEntities.h"
#include "core/assets/levels/SurfaceUsage.h"
#include "core/game/files/ImageSearch.h"

#include <algorithm>

namespace lacquer {
namespace {

void addLoadOrderNote(RegisteredMaterial& entry, LoadOrderNote note) {
    if (std::ranges::find(entry.notes, note) == entry.notes.end())
        entry.notes.push_back(std::move(note));
}

void dropLoadOrderNotes(RegisteredMaterial& entry, Rule rule) {
    std::erase_if(entry.notes, [rule](const LoadOrderNote& note) { return note.rule == rule; });
}

/// A material that stops the game has compiled; it is drawn, so that the author can go on looking at the level.
bool countsAsFailed(Verdict verdict) {
    return verdict != Verdict::Accepted && verdict != Verdict::StopsLoading && verdict != Verdict::StopsDrawing;
}

bool readsLightmap(const RegisteredMaterial& entry) {
    bool found = (!entry.supplied && entry.resolved->compiled.hasLightmapStage) || anyStageHas<Lit>(entry.material);
    forEachStageImage(entry.material, [&found](const auto& image) {
        found = found || std::holds_alternative<LightmapImage>(image) || std::holds_alternative<LightmapPage>(image);
    });
    return found;
}

void applyFlareOverrides(RegisteredMaterial& entry) {
    if (entry.failed)
        return;
    for (Stage& stage : entry.material.stages) {
        stage.depth = {Compare::Always, false};
        stage.fogFade = FogFade::None;
    }
    addLoadOrderNote(entry, {Rule::FlareOverrides});
}

}  // namespace

Sampling RegisteredMaterial::samplingOf(std::string_view path, const Sampling& asked) const {
    const auto found = std::ranges::find_if(
        resampled, [&](const Resampled& image) { return image.path == path && image.asked == asked; });
    return found == resampled.end() ? asked : found->used;
}

MaterialRegistry::MaterialRegistry(CompileCache& cache, const std::vector<const Material*>& supplied) : m_cache{cache} {
    m_materials.push_back({.name = "<default>", .material = defaultMaterial()});
    m_instances.push_back({});
    for (const Material* material : supplied)
        m_families[asciiLower(material->name)].supplied = *material;

    for (const std::string_view name : startUpMaterials) {
        const int instance = instanceFor(familyOf(name), name, {Usage::Model});
        if (name == flareMaterial)
            applyFlareOverrides(entryOf(instance));
    }
}

LevelMaterials MaterialRegistry::registerLevel(const Level& level) {
    m_sunDirection = glm::normalize(glm::vec3{0.45F, 0.3F, 0.9F});
    LevelMaterials result;
    for (const LevelFog& fog : level.fogs) {
        const int instance = instanceFor(familyOf(fog.material), fog.material, {Usage::Model});
        const auto* volume = findKind<FogVolume>(materialOf(instance).material.features);
        result.fogs.push_back(volume != nullptr ? *volume : FogVolume{});
    }

    std::vector<Family*> families(level.materials.size());
    result.surfaces.reserve(level.surfaces.size());
    for (const LevelSurface& surface : level.surfaces) {
        const auto index = static_cast<std::size_t>(surface.material);
        const std::string& name = level.materials[index].name;
        if (families[index] == nullptr)
            families[index] = &familyOf(name);
        const int instance = instanceFor(*families[index], name, variantOfSurface(surface));
        if (surface.lightmapAbsent)
            addLoadOrderNote(entryOf(instance), {Rule::UsageLightmapAbsent});
        result.surfaces.push_back(orDefault(instance));
        if (surface.overflows)
            result.surfaces.back().instance = defaultInstance;
    }

    for (const MaterialRemap& entry : materialRemaps(level)) {
        if (!entry.vertexLightOnly || m_cache.settings().vertexLighting)
            remap(entry.from, entry.to);
    }
    return result;
}

MaterialHandle MaterialRegistry::request(std::string_view name, Usage usage) {
    return name.empty() ? MaterialHandle{} : orDefault(instanceFor(familyOf(name), name, {usage}));
}

MaterialHandle MaterialRegistry::requestForSkin(std::string_view name) {
    if (name.empty())
        return {};
    const int instance = instanceFor(familyOf(name), name, {Usage::Model});
    if (RegisteredMaterial& entry = entryOf(instance); entry.failed && entry.resolved->definition)
        addLoadOrderNote(entry, {Rule::FailedPartialOnSkin});
    return {instance, m_instances[static_cast<std::size_t>(instance)].material};
}

const RegisteredMaterial& MaterialRegistry::materialOf(int instance) const {
    return m_materials[static_cast<std::size_t>(m_instances[static_cast<std::size_t>(instance)].material)];
}

RegisteredMaterial& MaterialRegistry::entryOf(int instance) {
    return m_materials[static_cast<std::size_t>(m_instances[static_cast<std::size_t>(instance)].material)];
}

MaterialRegistry::Family& MaterialRegistry::familyOf(std::string_view request) {
    return m_families[asciiLower(withoutExtension(request))];
}

MaterialRegistry::Variant MaterialRegistry::variantOfSurface(const LevelSurface& surface) const {
    if (m_cache.settings().vertexLighting)
        return {Usage::VertexLit};
    return {usageOfLightmap(surface.lightmap), std::max(surface.lightmap, -1), surface.styles};
}

int MaterialRegistry::instanceFor(Family& family, std::string_view request, Variant variant) {
    // A failure is remembered for every usage.
    if (!family.instances.empty() && entryOf(family.instances.back()).failed)
        return family.instances.back();

    const Usage usage = variant.usage;
    if (usage == Usage::PictureNoMip)
        variant.usage = Usage::Picture;
    const auto filedUnder = [&family](Variant wanted) {
        return std::ranges::find(family.filed, wanted, &std::pair<Variant, int>::first);
    };
    if (const auto found = filedUnder(variant); found != family.filed.end())
        return found->second;

    const int material = materialFor(family, request, usage);
    const auto instance = static_cast<int>(m_instances.size());
    m_instances.push_back({material, variant.lightmap, instance, variant.styles});
    family.instances.push_back(instance);
    applyLevelWideValues(material);

    // The engine files this under "no lightmap", where the next lightmapped surface does not look for it.
    if (RegisteredMaterial& entry = entryOf(instance);
        variant.lightmap >= 0 && !entry.failed && !readsLightmap(entry)) {
        addLoadOrderNote(entry, {Rule::LightmapUnused});
        m_instances.back().lightmap = m_instances.back().styles = -1;
        variant = {Usage::Model};
    }
    if (const auto found = filedUnder(variant); found != family.filed.end())
        found->second = instance;
    else
        family.filed.emplace_back(variant, instance);
    return instance;
}

int MaterialRegistry::materialFor(Family& family, std::string_view request, Usage usage) {
    for (const int known : family.materials) {
        if (m_materials[static_cast<std::size_t>(known)].usage == usage)
            return known;
    }
    RegisteredMaterial entry{.name = std::string{withoutExtension(request)},
                             .usage = usage,
                             .resolved = resolveAmongLoaded(request, usage),
                             .supplied = family.supplied.has_value()};
    const CompiledMaterial& compiled = entry.resolved->compiled;
    entry.failed = !entry.supplied && countsAsFailed(compiled.verdict);
    if (entry.supplied)
        entry.material = *family.supplied;
    else if (!entry.failed)
        entry.material = compiled.material;
    else if (compiled.partial)
        entry.material = *compiled.partial;
    applyFirstLoads(entry);

    family.materials.push_back(static_cast<int>(m_materials.size()));
    m_materials.push_back(std::move(entry));
    return family.materials.back();
}

MaterialHandle MaterialRegistry::orDefault(int instance) {
    const int material = m_instances[static_cast<std::size_t>(instance)].material;
    RegisteredMaterial& entry = entryOf(instance);
    if (!entry.failed)
        return {instance, material};
    addLoadOrderNote(entry, {Rule::FailedDefault});
    return {defaultInstance, material};
}

std::shared_ptr<const ResolvedMaterial> MaterialRegistry::resolveAmongLoaded(std::string_view request, Usage usage) {
    std::shared_ptr<const ResolvedMaterial> resolved = m_cache.resolve(request, usage);
    const FileSystem& files = *m_cache.game()->files();
    if (files.rules().images.identity == ImageIdentity::WholeName)
        return resolved;

    std::map<std::string, std::string> ownLoads;
    const FileFinder findLoaded = [&](std::string_view name) -> std::optional<std::string> {
        for (const std::string& key : imageCacheKeys(files, name)) {
            if (const auto first = m_firstLoads.find(key); first != m_firstLoads.end())
                return std::get<ImageLoad>(first->second).path;
            if (const auto own = ownLoads.find(key); own != ownLoads.end())
                return own->second;
        }
        return std::nullopt;
    };
    // The loads end at the first missing image, so each image that is found may bring more to light.
    for (std::size_t index = 0; index < resolved->compiled.imageLoads.size(); ++index) {
        const ImageLoad load = resolved->compiled.imageLoads[index];
        if (!load.path.empty())
            ownLoads.try_emplace(imageCacheKeys(files, load.spelling).front(), load.path);
        else if (findLoaded(load.spelling))
            resolved = std::make_shared<const ResolvedMaterial>(
                m_cache.game()->resolve(request, usage, m_cache.settings(), findLoaded));
    }
    return resolved;
}

void MaterialRegistry::applyFirstLoads(RegisteredMaterial& entry) {
    std::map<std::string, std::string> otherFiles;
    for (const ImageLoad& load : entry.resolved->compiled.imageLoads) {
        if (load.path.empty())
            continue;
        const std::vector<std::string> keys = imageCacheKeys(*m_cache.game()->files(), load.spelling);
        const auto known = std::ranges::find_if(keys, [this](const auto& key) { return m_firstLoads.contains(key); });
        const auto& [used, firstUser] =
            m_firstLoads.try_emplace(known != keys.end() ? *known : keys.front(), load, entry.name).first->second;
        if (used.path != load.path)
            otherFiles.emplace(load.path, used.path);
        if (used.sampling != load.sampling)
            entry.resampled.push_back({used.path, load.sampling, used.sampling});
        if (used.path != load.path || used.sampling != load.sampling)
            addLoadOrderNote(entry, {Rule::ImageFirstLoadWins, load.path, firstUser});
    }
    const auto replace = [&otherFiles](std::string& path) {
        if (const auto other = otherFiles.find(path); other != otherFiles.end())
            path = other->second;
    };
    forEachStageImage(entry.material, [&](auto& image) {
        if (auto* file = std::get_if<FileImage>(&image)) {
            replace(file->path);
            file->sampling = entry.samplingOf(file->path, file->sampling);
        } else if (auto* animation = std::get_if<AnimatedImage>(&image)) {
            std::ranges::for_each(animation->paths, replace);
        }
    });
    if (auto* sky = findKind<Sky>(entry.material.features))
        std::ranges::for_each(sky->box, replace);
}

void MaterialRegistry::applyLevelWideValues(int material) {
    const RegisteredMaterial& latest = m_materials[static_cast<std::size_t>(material)];
    if (const auto* sky = findKind<Sky>(latest.material.features)) {
        const float height = m_skies.try_emplace(material, sky->cloudHeight).first->second;
        for (const auto& [index, ownHeight] : m_skies) {
            RegisteredMaterial& entry = m_materials[static_cast<std::size_t>(index)];
            findKind<Sky>(entry.material.features)->cloudHeight = height;
            dropLoadOrderNotes(entry, Rule::SkyHeightGlobal);
            if (ownHeight != height)
                addLoadOrderNote(entry, {Rule::SkyHeightGlobal, {}, latest.name});
        }
    }
    if (const auto* sun = findKind<Sun>(latest.material.features)) {
        m_sunDirection = sun->direction;
        if (std::ranges::find(m_suns, material) == m_suns.end())
            m_suns.push_back(material);
        for (const int index : m_suns) {
            RegisteredMaterial& entry = m_materials[static_cast<std::size_t>(index)];
            dropLoadOrderNotes(entry, Rule::SunGlobal);
            addLoadOrderNote(entry, {Rule::SunGlobal, {}, entry.name == latest.name ? std::string{} : latest.name});
        }
    }
}

void MaterialRegistry::remap(std::string_view from, std::string_view to) {
    const auto newest = [this](std::string_view name) {
        Family& family = familyOf(name);
        return family.instances.empty() ? instanceFor(family, name, {Usage::Lightmapped, 0}) : family.instances.back();
    };
    if (entryOf(newest(from)).failed)
        return;
    const int replacement = newest(to);
    if (entryOf(replacement).failed)
        return;
    for (const int instance : familyOf(from).instances)
        m_instances[static_cast<std::size_t>(instance)].drawnAs = replacement;
}

}  // namespace lacquer
