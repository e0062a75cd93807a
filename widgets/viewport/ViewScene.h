#pragma once

#include "core/game/levels/LevelEntities.h"
#include "renderer/Renderer.h"
#include "widgets/viewport/ShownMaterial.h"
#include "widgets/viewport/WorldLoader.h"

namespace lacquer {

/// A model to show the material on.
struct ModelChoice {
    std::string model;
    std::string skin;
    /// Puts the material on every surface, for a model that does not name it.
    bool wearsMaterial = false;
    bool operator==(const ModelChoice&) const = default;
};

/// The user's choices for the picture.
struct ViewOptions {
    /// Not set for the shape that suits the material.
    std::optional<PreviewShape> shape;
    ViewMode mode = ViewMode::Normal;
    std::optional<int> batchLimit;
    Color8 entityColor{255};
    bool lights = false;
    /// Not set for two lights of different colours.
    std::optional<glm::vec3> lightColor;
    bool brushModels = true;
    bool portalViews = true;
    bool videos = true;
    /// Draws the selected material as the game would, however broken or overridden.
    bool asInGame = false;
    bool savedVersion = false;
    /// These two last until another material is selected.
    std::optional<ModelChoice> model;
    ModelPose pose;
    bool operator==(const ViewOptions&) const = default;
};

/// Everything that decides the viewport's picture, without OpenGL. It follows the workspace.
class ViewScene : public QObject {
    Q_OBJECT

public:
    explicit ViewScene(Workspace& workspace, QObject* parent = nullptr);

    Workspace& workspace() const { return m_workspace; }
    WorldLoader& loader() { return m_loader; }
    const ShownMaterial& shown() const { return m_shown; }
    bool inLevel() const { return !m_loader.level().isEmpty(); }

    /// The world with every edit so far, or null. Edits reach it here, so a view that does not draw costs nothing.
    World* world();
    Scene sceneAt(double seconds, glm::ivec2 size) const;
    FrameOptions frameOptions(glm::ivec2 size) const;
    /// Whether the frame last drawn would differ at another time.
    bool isAnimated() const;
    /// What is drawn in place of the game's material of that name, or null.
    std::shared_ptr<const CompiledMaterial> overrideOf(std::string_view name) const;

    const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);
    template <typename Value>
    void setOption(Value ViewOptions::* option, const std::type_identity_t<Value>& value) {
        ViewOptions changed = m_options;
        changed.*option = value;
        setOptions(changed);
    }

    /// The camera of a preview.
    const Orbit& orbit() const { return m_orbit; }
    void setOrbit(const Orbit& orbit);
    /// The camera of a level.
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    void setViewpoint(const Viewpoint& viewpoint);
    /// Back to where the preview starts, or to the spawn point last visited.
    void resetCamera();

    const std::vector<SpawnPoint>& spawns() const { return m_spawns; }
    int spawn() const { return m_spawn; }
    /// Counts round from the last to the first.
    void goToSpawn(int index);

signals:
    /// The picture is out of date. Every other signal is followed by this one.
    void changed();
    /// Another level or preview is on show.
    void worldChanged();
    /// `shown()`, the options or the spawn point changed.
    void stateChanged();

private:
    void followMaterial();
    void chooseWorld();
    PreviewSpec previewSpec() const;
    void enterWorld(bool sameLevel);

    Workspace& m_workspace;
    WorldLoader m_loader;
    MaterialFollower m_follower;
    ShownMaterial m_shown;
    ViewOptions m_options;
    std::shared_ptr<const CompiledMaterial> m_override;
    bool m_worldIsBehind = true;
    Orbit m_orbit;
    std::optional<Orbit> m_startingOrbit;
    Viewpoint m_viewpoint;
    std::vector<SpawnPoint> m_spawns;
    int m_spawn = 0;
};

}  // namespace lacquer
