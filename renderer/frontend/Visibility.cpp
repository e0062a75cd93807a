#include "renderer/frontend/Visibility.h"

#include <algorithm>
#include <bit>

namespace lacquer {
namespace {

/// How far behind a flat surface the eye may be before the engine drops it.
constexpr float facingTolerance = 8;

Box cubeAround(const glm::vec3& center, float radius) {
    return {center - radius, center + radius};
}

std::uint32_t allLightsOf(const Frame& frame) {
    return static_cast<std::uint32_t>((1ULL << frame.lights.size()) - 1);
}

bool facesAway(const LevelSurface& surface, Cull cull, const glm::vec3& eye) {
    const float distance = surface.plane.distanceTo(eye);
    return cull == Cull::Back ? distance < -facingTolerance : cull == Cull::Front && distance > facingTolerance;
}

bool modelMayShow(const View& view, const FrameEntity& entity) {
    const Model& model = entity.assets->model->model;
    if (!model.hasStoredBounds)
        return true;
    const ModelFrame& now = model.frames[static_cast<std::size_t>(entity.frames.frame)];
    const ModelFrame& old = model.frames[static_cast<std::size_t>(entity.frames.oldFrame)];
    const auto sphereIsOutside = [&](const ModelFrame& frame) {
        const glm::vec3 center = entity.placement().toParent(frame.center);
        return std::ranges::any_of(view.sides,
                                   [&](const Plane& side) { return side.distanceTo(center) < -frame.radius; });
    };
    if (model.format == ModelFormat::Md3 && sphereIsOutside(now) && sphereIsOutside(old))
        return false;
    return view.mayShow({glm::min(now.bounds.min, old.bounds.min), glm::max(now.bounds.max, old.bounds.max)},
                        entity.placement());
}

/// The engine keeps a flat surface beside the view. It is removed where that changes no other batch, and else marked.
void hideItemsBeside(const View& view, const WorldData& world, std::vector<DrawItem>& items) {
    bool neighboursMatter = false;
    for (DrawItem& item : items) {
        const LoadedMaterial& loaded = *world.instance(item.material.instance).drawn;
        neighboursMatter = neighboursMatter || loaded.clampSeconds != 0;
        item.hidden = item.entity == levelEntity && loaded.staysInPlace && !view.mayShow(item.piece->bounds);
    }
    std::erase_if(items, [&](const DrawItem& item) {
        const DrawableInstance& instance = world.instance(item.material.instance);
        return item.hidden && !neighboursMatter && item.lights == 0 && instance.drawn->coverage == Coverage::Solid &&
               findKind<Portal>(instance.original->features) == nullptr;
    });
}

}  // namespace

std::span<const DrawItem> Visibility::collect(const Frame& frame, View& view, bool keepsHidden) {
    m_frame = &frame;
    m_view = &view;
    m_level = frame.world.level() != nullptr ? frame.world.level()->level.get() : nullptr;
    m_found.clear();
    if (m_level != nullptr) {
        const LevelLeaf& leaf = m_level->leaves[static_cast<std::size_t>(m_level->leafAt(view.visibilityOrigin))];
        markLeavesSeenFrom(frame.world.level()->level, leaf.cluster);
        m_surfaceSeen.assign(m_level->surfaces.size(), 0);
        m_acceptedLeaves = {};
        walk(m_level->nodes.empty() ? -1 : 0, 0xFU, allLightsOf(frame));
        if (!m_acceptedLeaves.empty()) {
            const glm::vec3 farthest = glm::max(glm::abs(m_acceptedLeaves.min - view.eye.origin),
                                                glm::abs(m_acceptedLeaves.max - view.eye.origin));
            view.farDistance = std::max(glm::length(farthest), 2 * view.nearDistance);
        }
        if (frame.rules.limitsFarPlane)
            view.farDistance =
                std::max(View::farDistanceWithoutLevel,
                         std::min(view.farDistance, 1.732F * frame.worldNumber("distanceCull", usualCullDistance)));
    }
    for (int number = 0; number < std::ssize(frame.entities); ++number)
        addEntity(number);
    if (!keepsHidden)
        hideItemsBeside(view, frame.world, m_found);
    sortItems();
    return m_sorted;
}

void Visibility::markLeavesSeenFrom(const std::shared_ptr<const Level>& level, int cluster) {
    if (m_markedLevel.lock() == level && m_markedCluster == cluster)
        return;
    m_markedLevel = level;
    m_markedCluster = cluster;
    m_nodeMarks.assign(level->nodes.size(), 0);
    m_leafMarks.assign(level->leaves.size(), 0);
    markNode(level->nodes.empty() ? -1 : 0);
}

bool Visibility::markNode(int node) {
    if (node < 0) {
        const auto leaf = static_cast<std::size_t>(-1 - node);
        m_leafMarks[leaf] = m_level->canSee(m_markedCluster, m_level->leaves[leaf].cluster) ? 1 : 0;
        return m_leafMarks[leaf] != 0;
    }
    const auto index = static_cast<std::size_t>(node);
    for (const int child : m_level->nodes[index].children)
        m_nodeMarks[index] |= markNode(child) ? 1 : 0;
    return m_nodeMarks[index] != 0;
}

void Visibility::walk(int node, unsigned sides, std::uint32_t lights) {
    const auto index = static_cast<std::size_t>(node < 0 ? -1 - node : node);
    if ((node < 0 ? m_leafMarks : m_nodeMarks)[index] == 0)
        return;
    const Box& bounds = node < 0 ? m_level->leaves[index].bounds : m_level->nodes[index].bounds;
    for (unsigned side = 0; side < 4; ++side) {
        if ((sides >> side & 1U) == 0)
            continue;
        if (farthestInFront(m_view->sides[side], bounds) < 0)
            return;
        if (farthestBehind(m_view->sides[side], bounds) >= 0)
            sides &= ~(1U << side);
    }

    if (node < 0) {
        m_acceptedLeaves = {glm::min(m_acceptedLeaves.min, bounds.min), glm::max(m_acceptedLeaves.max, bounds.max)};
        for (const std::uint32_t surface : m_level->leaves[index].surfaces.in(m_level->leafSurfaces)) {
            if (std::exchange(m_surfaceSeen[surface], 1) == 0)
                addLevelSurface(surface, levelEntity, m_view->eye.origin, lights);
        }
        return;
    }

    const LevelNode& split = m_level->nodes[index];
    std::uint32_t front = 0;
    std::uint32_t back = 0;
    for (std::uint32_t left = lights; left != 0; left &= left - 1) {
        const auto number = static_cast<unsigned>(std::countr_zero(left));
        const SceneLight& light = m_frame->lights[number];
        const float distance = split.plane.distanceTo(light.origin);
        front |= distance > -light.radius ? 1U << number : 0;
        back |= distance < light.radius ? 1U << number : 0;
    }
    walk(split.children[0], sides, front);
    walk(split.children[1], sides, back);
}

void Visibility::addLevelSurface(std::uint32_t number, int entity, const glm::vec3& eye, std::uint32_t lights) {
    const LevelSurface& surface = m_level->surfaces[number];
    const MaterialHandle material = m_frame->world.levelMaterials().surfaces[number];
    if (entity == levelEntity && m_view->cullDistance &&
        glm::dot(surface.bounds.center() - eye, m_view->eye.axes[0]) - glm::length(surface.bounds.size()) / 2 >
            *m_view->cullDistance)
        return;
    if (surface.kind == SurfaceKind::Planar) {
        if (facesAway(surface, m_frame->world.instance(material.instance).original->cull, eye))
            return;
    } else if (entity == levelEntity ? !m_view->mayShow(surface.bounds)
                                     : !m_view->mayShow(surface.bounds, m_frame->placementOf(entity))) {
        return;
    }
    // Each of these lights finds its own surfaces, whichever leaf shows them first.
    if (entity == levelEntity && m_frame->rules.dynamicLights == DynamicLights::PerPixel)
        lights = allLightsOf(*m_frame);
    if (entity == levelEntity || m_frame->rules.dynamicLights == DynamicLights::Spot)
        lights = lightsReaching(surface, lights);
    for (const Piece& piece : m_frame->world.level()->meshes->piecesOf(number))
        m_found.push_back({&piece, material, entity, surface.fog + 1, lights});
}

std::uint32_t Visibility::lightsReaching(const LevelSurface& surface, std::uint32_t lights) const {
    for (std::uint32_t left = lights; left != 0; left &= left - 1) {
        const auto number = static_cast<unsigned>(std::countr_zero(left));
        const SceneLight& light = m_frame->lights[number];
        if ((surface.kind == SurfaceKind::Planar && std::abs(surface.plane.distanceTo(light.origin)) > light.radius) ||
            ((surface.kind == SurfaceKind::Patch || m_frame->rules.dynamicLights == DynamicLights::PerPixel) &&
             !surface.bounds.touches(cubeAround(light.origin, light.radius))))
            lights &= ~(1U << number);
    }
    return lights;
}

void Visibility::addEntity(int number) {
    const FrameEntity& entity = *m_frame->entity(number);
    const EntityAssets& assets = *entity.assets;
    if (entity.source.model.empty()) {
        m_found.push_back(
            {nullptr, assets.materials.front(), number, fogAround(entity.source.origin, entity.source.spriteRadius)});
    } else if (assets.brushModel >= 0) {
        addBrushModel(number, m_level->models[static_cast<std::size_t>(assets.brushModel)]);
    } else if (assets.model != nullptr && modelMayShow(*m_view, entity)) {
        const ModelFrame& frame = assets.model->model.frames[static_cast<std::size_t>(entity.frames.frame)];
        const int fog = fogAround(entity.source.origin + frame.center, frame.radius);
        for (const Piece& piece : assets.model->meshes->pieces) {
            if (const auto surface = static_cast<std::size_t>(piece.surface);
                assets.hidden.empty() || !assets.hidden[surface])
                m_found.push_back({&piece, assets.materials[surface], number, fog});
        }
    }
}

void Visibility::addBrushModel(int number, const BrushModel& model) {
    const Placement placement = m_frame->placementOf(number);
    if (!m_view->mayShow(model.bounds, placement))
        return;
    // Whichever light touches it, an engine with spots gives a brush model the first one.
    const bool lit = std::ranges::any_of(m_frame->lights, [&](const SceneLight& light) {
        return model.bounds.touches(cubeAround(toLocal(placement, light.origin), light.radius));
    });
    const std::uint32_t lights = m_frame->rules.dynamicLights == DynamicLights::Spot ? 1 : allLightsOf(*m_frame);
    const glm::vec3 eye = toLocal(placement, m_view->eye.origin);
    for (std::uint32_t surface = model.surfaces.first; surface < model.surfaces.first + model.surfaces.count;
         ++surface) {
        if (std::exchange(m_surfaceSeen[surface], 1) == 0)
            addLevelSurface(surface, number, eye, lit ? lights : 0);
    }
}

int Visibility::fogAround(const glm::vec3& center, float radius) const {
    const Box cube = cubeAround(center, radius);
    for (std::size_t index = 0; m_level != nullptr && index < m_level->fogs.size(); ++index) {
        const Box& fog = m_level->fogs[index].bounds;
        // Fog that is everywhere covers what has no volume, and so must not hide a later one.
        if (m_level->fogs[index].brushless
                ? m_frame->rules.brushlessFog != BrushlessFog::Everywhere
                : glm::all(glm::lessThan(cube.min, fog.max)) && glm::all(glm::lessThan(fog.min, cube.max)))
            return static_cast<int>(index) + 1;
    }
    return 0;
}

void Visibility::sortItems() {
    // From the top: 22 bits of rank, 10 of entity with the level last, 9 of fog, the light flag, and the item's place.
    constexpr unsigned placeBits = 22;
    constexpr std::uint64_t placeMask = (1U << placeBits) - 1;
    m_found.resize(std::min<std::size_t>(m_found.size(), placeMask));
    m_keys.clear();
    for (const DrawItem& item : m_found) {
        std::uint64_t key = m_frame->world.instance(item.material.instance).rank;
        key = key << 10U | (static_cast<unsigned>(item.entity) & 0x3FFU);
        key = key << 9U | (static_cast<unsigned>(item.fog) & 0x1FFU);
        key = key << 1U | (item.lights != 0 ? 1U : 0U);
        m_keys.push_back(key << placeBits | m_keys.size());
    }
    std::ranges::sort(m_keys);
    m_sorted.clear();
    for (const std::uint64_t key : m_keys)
        m_sorted.push_back(m_found[key & placeMask]);
}

}  // namespace lacquer
