#include "renderer/world/WorldData.h"

#include "core/game/LevelLoading.h"
#include "core/game/files/AssetLoading.h"
#include "renderer/world/BuiltinTextures.h"

#include <charconv>
#include <numeric>

namespace lacquer {
namespace {

WorldSource withAssetCache(WorldSource source) {
    if (!source.cache)
        source.cache = makeAssetCache();
    return source;
}

int brushModelNumber(std::string_view name, const LoadedLevel* level) {
    std::size_t number = 0;
    std::from_chars(name.data() + 1, name.data() + name.size(), number);
    return level != nullptr && number > 0 && number < level->level->models.size() ? static_cast<int>(number) : -1;
}

/// Why the game does not show a material as its author meant; empty if it does.
Message verdictMessage(const RegisteredMaterial& entry) {
    if (!entry.resolved || entry.supplied)
        return {};
    switch (entry.resolved->compiled.verdict) {
    case Verdict::Accepted:
        return {};
    case Verdict::NothingToDraw:
        return {LACQUER_TR_NOOP("%1 has no stage, so the game draws its dark grid."), entry.name};
    case Verdict::MissingImage:
        if (!entry.resolved->definition)
            return {LACQUER_TR_NOOP("%1 has neither a script nor an image, so the game draws its dark grid."),
                    entry.name};
        return {LACQUER_TR_NOOP("%1 needs the image %2, which is missing, so the game draws its dark grid."),
                entry.name, entry.resolved->compiled.firstMissingImage().value_or(entry.name)};
    case Verdict::Rejected:
    case Verdict::FileSkipped:
        return {LACQUER_TR_NOOP("The game rejects the script of %1 and draws its dark grid."), entry.name};
    case Verdict::StopsLoading:
    case Verdict::StopsDrawing:
        break;
    }
    return {LACQUER_TR_NOOP("%1 would stop the game with an error."), entry.name};
}

}  // namespace

WorldData::WorldData(WorldSource source)
    : m_source{withAssetCache(std::move(source))}, m_compiler{std::move(m_source.game), m_source.settings},
      m_images{game()->files(), m_source.cache, m_source.backdrop} {
    screenCopy->levels = builtinTextures().black->levels;
}

Result<> WorldData::loadLevel() {
    LevelOptions options = levelOptionsOf(*game(), settings());
    m_otherLevel = nullptr;
    m_isRelit = false;
    if (m_source.makeLevel) {
        // A level that is made here is equally bright in every engine.
        options.lightingShift = DrawRules{}.storedLightShift - settings().overbrightBits;
        m_level = std::make_unique<LoadedLevel>(m_source.makeLevel(options));
    } else if (!m_source.map.empty()) {
        Result<Level> level = lacquer::loadLevel(*game(), m_source.map, options);
        if (!level)
            return level.failure();
        m_level = std::make_unique<LoadedLevel>(std::move(*level));
    }
    return {};
}

void WorldData::setGame(GamePointer game) {
    if (game == this->game())
        return;
    const bool sameEngine = game->dialect() == this->game()->dialect();
    m_compiler.setGame(std::move(game));
    if (!sameEngine)
        reloadLevel();
    if (this->game()->files() != m_images.files() || !sameEngine) {
        m_images.startOver(this->game()->files());
        m_models.clear();
        m_skins.clear();
    }
    invalidate();
}

void WorldData::setSettings(const PlayerSettings& settings) {
    const PlayerSettings before = this->settings();
    m_compiler.setSettings(settings);
    if (before == this->settings())
        return;
    if (before.overbrightBits != this->settings().overbrightBits)
        reloadLevel();
    invalidate();
}

void WorldData::reloadLevel() {
    m_levelProblems.clear();
    if (const Result<> loaded = loadLevel(); !loaded)
        m_levelProblems.push_back(loaded.failure().message);
}

void WorldData::setOverride(std::optional<Material> material) {
    if (material == m_override)
        return;
    m_override = std::move(material);
    invalidate();
}

void WorldData::setLight(const ShownLight& light) {
    if (!m_level)
        return;
    const bool isRelit = light.level && light.level->options.lightingShift == m_level->level->options.lightingShift;
    if (std::exchange(m_isRelit, isRelit) != isRelit) {
        std::swap(m_level, m_otherLevel);
        invalidate();
    }
    if (!isRelit)
        return;
    if (!m_level || light.level != m_level->level) {
        m_level = std::make_unique<LoadedLevel>(light.level);
        invalidate();
    }
    if (m_level->showPages(light.pages) && !m_stale)
        orderInstances();
}

void WorldData::remake(std::function<Level(const LevelOptions&)> makeLevel, std::shared_ptr<const Backdrop> backdrop) {
    m_source.map.clear();
    m_source.makeLevel = std::move(makeLevel);
    m_source.backdrop = std::move(backdrop);
    m_models.clear();
    m_level.reset();
    // Only a level from a file can fail.
    static_cast<void>(loadLevel());
    invalidate();
}

void WorldData::refresh() {
    if (!std::exchange(m_stale, false))
        return;
    std::vector<const Material*> supplied;
    if (m_source.backdrop) {
        for (const Material& material : m_source.backdrop->materials)
            supplied.push_back(&material);
    }
    if (m_override)
        supplied.push_back(&*m_override);
    m_registry.emplace(m_compiler, supplied);
    m_entities.clear();
    m_pictures.clear();
    m_drawn.clear();
    m_requested.clear();
    m_imagesMayBeUnused = true;
    want({});
    if (!m_level)
        return;

    const Level& level = *m_level->level;
    m_levelMaterials = m_registry->registerLevel(level);
    for (std::size_t index = 0; index < level.surfaces.size(); ++index) {
        if (level.surfaces[index].indices.count > 0)
            want(m_levelMaterials.surfaces[index]);
    }
}

const EntityAssets& WorldData::assetsOf(const SceneEntity& entity) {
    const auto [known, isNew] = m_entities.try_emplace({entity.model, entity.skin, entity.material});
    EntityAssets& assets = known->second;
    if (!isNew)
        return assets;
    if (entity.model.empty())
        assets.materials = {m_registry->request(entity.material, Usage::Picture)};
    else if (entity.model.front() == '*')
        assets.brushModel = brushModelNumber(entity.model, level());
    else
        dressModel(entity, assets);
    for (const MaterialHandle& handle : assets.materials)
        want(handle);
    return assets;
}

void WorldData::dressModel(const SceneEntity& entity, EntityAssets& assets) {
    const auto [model, isNew] = m_models.try_emplace(entity.model);
    if (m_source.backdrop && m_source.backdrop->models.contains(entity.model))
        model->second = m_source.backdrop->models.at(entity.model);
    else if (isNew)
        model->second = m_source.cache->model(*game(), entity.model);
    if (!model->second) {
        assets.problems.push_back(model->second.failure().message);
        return;
    }
    assets.model = model->second->get();
    for (const ModelSurface& surface : assets.model->model.surfaces) {
        assets.materials.emplace_back();
        for (std::size_t number = 0; number < surface.materials.size(); ++number) {
            const MaterialHandle handle = m_registry->request(surface.materials[number], Usage::Model);
            if (number == 0)
                assets.materials.back() = handle;
        }
    }
    if (!entity.skin.empty())
        dressInSkin(entity.skin, assets);
    if (!entity.material.empty()) {
        const MaterialHandle handle = want(m_registry->request(entity.material, Usage::Picture));
        if (handle.instance != MaterialRegistry::defaultInstance)
            std::ranges::fill(assets.materials, handle);
    }
}

void WorldData::dressInSkin(const std::string& name, EntityAssets& assets) {
    const auto [skin, isNew] = m_skins.try_emplace(name);
    if (isNew)
        skin->second = loadSkin(*game()->files(), name);
    if (!skin->second) {
        assets.problems.push_back(skin->second.failure().message);
        return;
    }
    for (const Skin::Entry& entry : skin->second->entries) {
        if (!entry.hidesSurface())
            m_registry->requestForSkin(entry.material);
    }
    assets.hidden.resize(assets.materials.size());
    for (std::size_t index = 0; index < assets.materials.size(); ++index) {
        const std::string& surface = assets.model->model.surfaces[index].name;
        const bool isGhoul2 = assets.model->model.format == ModelFormat::Ghoul2;
        const Skin::Entry* entry = skin->second->find(surface);
        if (entry == nullptr && isGhoul2)
            entry = skin->second->find(surface + "_off");
        assets.hidden[index] = isGhoul2 && entry != nullptr && entry->hidesSurface();
        assets.materials[index] =
            entry != nullptr && !entry->hidesSurface() ? m_registry->requestForSkin(entry->material) : MaterialHandle{};
    }
}

MaterialHandle WorldData::pictureMaterial(const std::string& name) {
    const auto [known, isNew] = m_pictures.try_emplace(name);
    if (isNew)
        known->second = want(m_registry->request(name, Usage::PictureNoMip));
    return known->second;
}

MaterialHandle WorldData::want(MaterialHandle handle) {
    const std::vector<MaterialInstance>& instances = m_registry->instances();
    const auto drawnAs = static_cast<std::size_t>(instances[static_cast<std::size_t>(handle.instance)].drawnAs);
    m_drawn.resize(m_registry->materials().size());
    m_requested.resize(m_drawn.size());
    m_drawn[static_cast<std::size_t>(instances[drawnAs].material)] = true;
    m_requested[static_cast<std::size_t>(handle.requested)] = true;
    m_hasNewRequests = true;
    return handle;
}

void WorldData::loadRequested(const Progress& progress) {
    if (!m_hasNewRequests)
        return;
    m_atmosphere = atmosphereOf(*m_registry);
    const std::pair gridLight{m_atmosphere.lightGridScale, m_registry->sunDirection()};
    if (std::exchange(m_gridLight, gridLight) != gridLight && m_level)
        m_level->gridDirections.clear();
    m_sunMaterial.reset();
    if (m_atmosphere.sunDisc)
        m_sunMaterial = want(m_registry->request(m_atmosphere.sunDisc->material, Usage::Model));
    m_hasNewRequests = false;
    // The old materials keep their textures alive, and so uploaded, until the new ones hold them.
    const auto previous = m_imagesMayBeUnused ? std::exchange(m_loaded, {}) : std::map<int, LoadedMaterial>{};
    std::vector<std::size_t> pending;
    std::vector<TextureRequest> textures;
    for (std::size_t number = 0; number < m_drawn.size(); ++number) {
        if (m_drawn[number] && !m_loaded.contains(static_cast<int>(number))) {
            pending.push_back(number);
            listTextures(m_registry->materials()[number], settings(), game()->drawRules(), textures);
        }
    }
    if (const std::size_t pixels = std::exchange(m_source.comfortablePixels, SIZE_MAX);
        pixels != SIZE_MAX && !m_source.map.empty())
        m_images.fitInto(pixels, textures);
    m_images.preload(std::move(textures), progress);

    for (const std::size_t number : pending) {
        const RegisteredMaterial& entry = m_registry->materials()[number];
        LoadedMaterial loaded = loadMaterial(entry, settings(), game()->drawRules(), m_images);
        if (loaded.lacksImage && !entry.supplied && !entry.failed) {
            // The game rejects a material whose image it cannot decode.
            std::vector<Message> problems = std::move(loaded.problems);
            problems.back().then({LACQUER_TR_NOOP("The game draws its dark grid in place of %1."), entry.name});
            loaded = loadMaterial(m_registry->materials().front(), settings(), game()->drawRules(), m_images);
            loaded.problems = std::move(problems);
        }
        m_loaded[static_cast<int>(number)] = std::move(loaded);
    }
    m_lightSpot = loadLightSpot();
    if (std::exchange(m_imagesMayBeUnused, false))
        m_images.dropUnused();
    orderInstances();
}

TexturePointer WorldData::loadLightSpot() {
    const DrawRules& rules = game()->drawRules();
    m_images.beginMaterial();
    const TexturePointer own = rules.lightSpotImage.empty()
                                   ? nullptr
                                   : m_images.texture({std::string{rules.lightSpotImage}, Wrap::Clamp, false}).texture;
    return own ? own : builtinTextures().named(Builtin::DynamicLight, rules);
}

void WorldData::orderInstances() {
    std::vector<const LoadedMaterial*> byNumber(m_registry->materials().size());
    for (const auto& [number, loaded] : m_loaded)
        byNumber[static_cast<std::size_t>(number)] = &loaded;

    const std::vector<MaterialInstance>& instances = m_registry->instances();
    std::vector<std::pair<float, std::size_t>> order;
    std::map<std::pair<int, int>, int> firstPages;
    m_instances.clear();
    for (const MaterialInstance& instance : instances) {
        const MaterialInstance& drawn = instances[static_cast<std::size_t>(instance.drawnAs)];
        const auto number = static_cast<std::size_t>(instance.material);
        const Material* original =
            byNumber[number] != nullptr ? byNumber[number]->material : &m_registry->materials()[number].material;
        const bool lightmapped = m_level && drawn.lightmap >= 0 && drawn.lightmap < std::ssize(m_level->lightmaps);
        const TexturePointer& lightmap =
            lightmapped ? m_level->lightmaps[static_cast<std::size_t>(drawn.lightmap)] : builtinTextures().white;
        order.emplace_back(std::isnan(original->sort) ? std::numeric_limits<float>::max() : original->sort,
                           m_instances.size());
        m_instances.push_back({byNumber[static_cast<std::size_t>(drawn.material)], original, lightmap.get(),
                               lightmapped ? drawn.lightmap : -1});
        if (lightmapped && m_level->atlas)
            m_instances.back().firstLightmapNumber =
                firstPages.try_emplace({drawn.material, m_level->atlas->imageOf(drawn.lightmap)}, drawn.lightmap)
                    .first->second;
        if (instance.styles >= 0)
            m_instances.back().styles = &m_level->level->styles[static_cast<std::size_t>(instance.styles)];
    }
    std::ranges::sort(order);
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        m_instances[order[rank].second].rank = static_cast<std::uint32_t>(rank);
}

std::vector<Notice> WorldData::notices() const {
    std::vector<Notice> notices;
    const auto add = [&notices](const std::string& material, const Message& message) {
        const auto same = [&](const Notice& other) {
            return other.material == material && other.message.text == message.text &&
                   other.message.arguments == message.arguments;
        };
        if (!message.empty() && std::ranges::none_of(notices, same))
            notices.push_back({material, message});
    };
    for (const Message& problem : m_levelProblems)
        add({}, problem);
    if (m_images.halvings() > 0)
        add({}, {LACQUER_TR_NOOP("To save memory, this level's large images are shown at 1/%1 of their width. A "
                                 "material on a shape has all of it."),
                 1 << m_images.halvings()});
    for (const auto& [names, assets] : m_entities) {
        for (const Message& problem : assets.problems)
            add({}, problem);
    }
    for (std::size_t number = 0; number < m_requested.size(); ++number) {
        if (const RegisteredMaterial& entry = m_registry->materials()[number]; m_requested[number])
            add(entry.name, verdictMessage(entry));
    }
    for (const auto& [number, loaded] : m_loaded) {
        for (const Message& problem : loaded.problems)
            add(m_registry->materials()[static_cast<std::size_t>(number)].name, problem);
    }
    return notices;
}

}  // namespace lacquer
