#pragma once

#include "renderer/FrameReport.h"
#include "renderer/frontend/View.h"
#include "renderer/world/WorldData.h"

// The stations on the way from a scene to passes: entities, then items in draw order, then batches.

namespace lacquer {

/// Stands for the level in place of an entity's number.
inline constexpr int levelEntity = -1;

/// For a level whose world has no key `distanceCull`.
inline constexpr float usualCullDistance = 6000;

struct FrameEntity {
    SceneEntity source;
    const EntityAssets* assets = nullptr;
    FrameBlend frames;
    std::vector<glm::mat4> skinning;
    EntityLight light;
    /// Without the dynamic lights.
    EntityLight gridLight;

    Placement placement() const { return {source.origin, source.axes}; }
    Motion motion() const;
};

/// What all views of a frame share.
struct Frame {
    Frame(WorldData& frameWorld, const Scene& frameScene);

    const WorldData& world;
    const Scene& scene;
    const DrawRules& rules;
    /// A whole number of milliseconds.
    double seconds;
    float identityLight;
    /// With the radii that the engine goes by.
    std::vector<SceneLight> lights;
    StyleColors styleColors;
    float skyAlpha = 1;
    /// The scene's, and then the level's.
    std::vector<FrameEntity> entities;
    std::vector<MaterialHandle> pictures;
    /// Whether a door moves or a light flickers.
    bool levelMoves = false;

    /// Where the level has no grid, an even light from the sun's direction.
    GridLight gridLightAt(const glm::vec3& point) const;
    /// A key of the level's first entity.
    float worldNumber(std::string_view key, float fallback) const;

    /// Null for the level.
    const FrameEntity* entity(int number) const {
        return number == levelEntity ? nullptr : &entities[static_cast<std::size_t>(number)];
    }
    Placement placementOf(int number) const {
        return number == levelEntity ? Placement{} : entity(number)->placement();
    }
};

/// A surface that a view has accepted.
struct DrawItem {
    /// Null for a sprite.
    const Piece* piece = nullptr;
    MaterialHandle material;
    int entity = levelEntity;
    /// From 1; 0 for none.
    int fog = 0;
    /// A bit for each dynamic light that reaches it.
    std::uint32_t lights = 0;
    /// It changes no pixel, but still takes its room in a batch.
    bool hidden = false;
};

/// An item, or those rows of a patch that fit into one batch. The ranges are the mesh's.
struct Slice {
    const DrawItem* item = nullptr;
    IndexRange vertices;
    IndexRange indices;
};

struct Batch {
    const DrawableInstance* instance = nullptr;
    /// The last item, whose entity and fog count for all.
    const DrawItem* last = nullptr;
    IndexRange slices;
    std::uint32_t lights = 0;
    /// The engine forgets to clamp the time when the entity changes.
    bool clampsTime = true;
    OrderCause cause = OrderCause::First;
};

struct BatchList {
    std::vector<Slice> slices;
    std::vector<Batch> batches;
};

/// Cuts items that are in draw order into batches. Unless `asEngine`, it joins batches where that cannot be seen.
void makeBatches(const WorldData& world, std::span<const DrawItem> items, bool asEngine, BatchList& list);

}  // namespace lacquer
