#pragma once

#include "core/game/Game.h"
#include "core/game/registry/LoadOrderNote.h"
#include "renderer/Scene.h"

namespace lacquer {

class AssetCache;
class WorldData;
struct Level;
struct LevelOptions;
struct Backdrop;
struct Bitmap;

/// Decoded images and models, kept between worlds. May be shared between threads. What no world uses is dropped, oldest
/// first, beyond the budget.
std::shared_ptr<AssetCache> makeAssetCache(std::size_t spareBytes = std::size_t{48} << 20U);

struct WorldSource {
    GamePointer game;
    PlayerSettings settings;
    /// A level's path, such as `maps/oa_dm1.bsp`. With neither this nor `makeLevel`, the world is empty.
    std::string map;
    /// Makes a level that is in no file. It is asked again when the player's overbright changes.
    std::function<Level(const LevelOptions&)> makeLevel;
    /// Materials and images that are not the game's, for preview scenes.
    std::shared_ptr<const Backdrop> backdrop;
    /// May be null.
    std::shared_ptr<AssetCache> cache;
    /// If a level's images have more together, the large ones are halved until they fit, with a notice.
    std::size_t comfortablePixels = SIZE_MAX;
};

/// Light that is shown in place of a level's own.
struct ShownLight {
    /// The same level, perhaps with other lightmap coordinates. Null for the level as it was compiled.
    std::shared_ptr<const Level> level;
    /// Unshifted. They replace its lightmaps, and only those that are other objects than last time are sent again.
    std::vector<std::shared_ptr<const Bitmap>> pages;
};

/// Something that is not drawn as its author meant, and what is shown in its place.
struct Notice {
    /// The material that it concerns; empty for a model or skin.
    std::string material;
    Message message;
};

/// A level, or none, with the materials, images and models that have been loaded for it, in the engine's order. It
/// makes no OpenGL call, so it can be loaded on a worker and then handed over, and it outlives any renderer or context.
/// One thread at a time may use it.
class World {
public:
    /// Decodes the level's images on all cores. Fails if the level is missing or damaged.
    static Result<std::shared_ptr<World>> load(WorldSource source, const Progress& progress = {});

    explicit World(std::unique_ptr<WorldData> data);
    ~World();

    /// Loads what the scene's entities and pictures name. Drawing does so too, so this only moves the work to a worker.
    /// Fails, after loading the rest, if a model or skin cannot be loaded.
    Result<> prepare(const Scene& scene);

    /// Cheap enough for each keystroke: only materials from changed files are compiled again. If the game has another
    /// file system, images and models that changed on disk are read again.
    void setGame(GamePointer game);
    void setSettings(const PlayerSettings& settings);
    /// Draws this material wherever its name is used, whatever the game has under that name. A missing image shows as
    /// the default image, and a material with no stages draws nothing.
    void setOverride(std::optional<Material> material);
    /// Light that was read for other settings is ignored.
    void setLight(const ShownLight& light);
    /// Replaces `WorldSource::makeLevel` and the backdrop's materials and models, and keeps all that has been loaded.
    void remake(std::function<Level(const LevelOptions&)> makeLevel, std::shared_ptr<const Backdrop> backdrop);
    /// Starts the load order again from the level, as if no entity or picture had been drawn yet.
    void forgetEntities();

    const GamePointer& game() const;
    const PlayerSettings& settings() const;
    /// Null in an empty world.
    std::shared_ptr<const Level> level() const;

    /// For the level, and for the entities and pictures drawn since the last change: missing and damaged images, models
    /// and videos, and failed materials.
    std::vector<Notice> notices() const;
    std::vector<LoadOrderNote> loadOrderNotes(std::string_view material) const;
    /// Whether the frame last drawn would differ at another time.
    bool isAnimated() const;

    /// For the renderer's own use.
    WorldData& data() const { return *m_data; }

private:
    std::unique_ptr<WorldData> m_data;
};

}  // namespace lacquer
