#pragma once

#include "core/assets/models/Skin.h"
#include "core/game/registry/Atmosphere.h"
#include "renderer/World.h"
#include "renderer/world/LoadedLevel.h"
#include "renderer/world/LoadedMaterial.h"

namespace lacquer {

/// An instance of a material, ready to draw.
struct DrawableInstance {
    /// Null if nothing uses the instance. After a remap it is another material's.
    const LoadedMaterial* drawn = nullptr;
    /// Decides the order, the culling of flat surfaces, and whether this is a portal.
    const Material* original = nullptr;
    /// White where there is none.
    const Texture* lightmap = nullptr;
    int lightmapNumber = -1;
    /// That of the first surface with this material whose page lies in the same image of the level's atlas.
    int firstLightmapNumber = -1;
    /// Null for steady light.
    const SurfaceStyles* styles = nullptr;
    /// The place among all instances, by sort value and then by load order.
    std::uint32_t rank = 0;
};

/// What an entity's names stand for.
struct EntityAssets {
    /// Null for a sprite, a brush model, or a model that cannot be loaded.
    const LoadedModel* model = nullptr;
    /// One for each of the model's surfaces; for a sprite, its one material.
    std::vector<MaterialHandle> materials;
    /// The surfaces that the skin turns off.
    std::vector<bool> hidden;
    /// Into `Level::models`, or -1.
    int brushModel = -1;
    std::vector<Message> problems;
};

/// The inside of a `World`.
class WorldData {
public:
    explicit WorldData(WorldSource source);

    Result<> loadLevel();
    void setGame(GamePointer game);
    void setSettings(const PlayerSettings& settings);
    void setOverride(std::optional<Material> material);
    void setLight(const ShownLight& light);
    void remake(std::function<Level(const LevelOptions&)> makeLevel, std::shared_ptr<const Backdrop> backdrop);
    /// Starts the load order anew at the next `refresh`.
    void invalidate() { m_stale = true; }

    /// Replays the level's requests if anything has changed. References from before then are void.
    void refresh();
    const EntityAssets& assetsOf(const SceneEntity& entity);
    MaterialHandle pictureMaterial(const std::string& name);
    /// Loads the images of all that has been requested, and orders the instances.
    void loadRequested(const Progress& progress = {});

    const GamePointer& game() const { return m_compiler.game(); }
    const PlayerSettings& settings() const { return m_compiler.settings(); }
    /// Null in an empty world.
    const LoadedLevel* level() const { return m_level.get(); }
    const LevelMaterials& levelMaterials() const { return m_levelMaterials; }
    const Atmosphere& atmosphere() const { return m_atmosphere; }
    /// Set if the atmosphere has a sun's disc.
    const std::optional<MaterialHandle>& sunMaterial() const { return m_sunMaterial; }
    const Texture& lightSpot() const { return *m_lightSpot; }
    const MaterialRegistry& registry() const { return *m_registry; }
    const DrawableInstance& instance(int number) const { return m_instances[static_cast<std::size_t>(number)]; }
    /// By the registry's number for the material.
    const std::map<int, LoadedMaterial>& loadedMaterials() const { return m_loaded; }
    std::vector<Notice> notices() const;

    bool lastFrameWasAnimated = false;
    std::shared_ptr<Texture> screenCopy = std::make_shared<Texture>();

private:
    void dressModel(const SceneEntity& entity, EntityAssets& assets);
    void dressInSkin(const std::string& name, EntityAssets& assets);
    MaterialHandle want(MaterialHandle handle);
    void orderInstances();
    void reloadLevel();
    TexturePointer loadLightSpot();

    WorldSource m_source;
    CompileCache m_compiler;
    ImageLibrary m_images;
    std::unique_ptr<LoadedLevel> m_level;
    /// Of the compiled level and the relit one, that which is not shown.
    std::unique_ptr<LoadedLevel> m_otherLevel;
    bool m_isRelit = false;
    std::map<std::string, Result<std::shared_ptr<const LoadedModel>>> m_models;
    std::map<std::string, Result<Skin>> m_skins;
    std::optional<Material> m_override;
    std::vector<Message> m_levelProblems;
    /// What the level's `gridDirections` were made for: the scale, and the direction of the sun.
    std::pair<LightGridScale, glm::vec3> m_gridLight;

    // Made anew by `refresh`.
    bool m_stale = true;
    std::optional<MaterialRegistry> m_registry;
    LevelMaterials m_levelMaterials;
    Atmosphere m_atmosphere;
    std::optional<MaterialHandle> m_sunMaterial;
    std::map<std::array<std::string, 3>, EntityAssets> m_entities;
    std::map<std::string, MaterialHandle> m_pictures;
    /// By the registry's numbers: what is drawn, and what was asked for.
    std::vector<bool> m_drawn;
    std::vector<bool> m_requested;
    bool m_hasNewRequests = false;
    bool m_imagesMayBeUnused = false;
    TexturePointer m_lightSpot;
    std::map<int, LoadedMaterial> m_loaded;
    std::vector<DrawableInstance> m_instances;
};

}  // namespace lacquer
