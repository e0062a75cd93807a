#pragma once

#include "core/assets/levels/LevelEntities.h"
#include "renderer/Renderer.h"
#include "widgets/viewport/SceneEditor.h"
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
    /// Shows the editor's scene in place of a shape.
    bool showsScene = false;
    /// A scene has its own of these two.
    std::string sky;
    BloomSetting bloom;
    ViewMode mode = ViewMode::Normal;
    std::optional<int> batchLimit;
    Color8 entityColor{255};
    bool lights = false;
    /// Counts in place of `lights` on a shape that wears a lit material.
    bool lightsOnLit = true;
    CirclingLights lightLook;
    bool brushModels = true;
    bool portalViews = true;
    bool videos = true;
    /// Draws the selected material as the game would, however broken or overridden.
    bool asInGame = false;
    bool savedVersion = false;
    /// These three last until another material is selected. The first names the level's material whose surfaces wear
    /// the selected one.
    std::string triedOn;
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
    bool inScene() const { return m_loader.scene() != nullptr; }
    SceneEditor& editor() { return m_editor; }
    /// Turns to the editor's scene, which is first made around the selected material if there is none.
    void showScene();
    /// A scene with the selected material on the shape that it is shown on.
    SceneDocument sceneAroundMaterial() const;

    /// The world with every edit so far, or null. Edits reach it here, so a view that does not draw costs nothing.
    World* world();
    /// The same for the scene on show.
    const SceneWorld* sceneWorld();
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

    /// These are the scene's while it is on show, and otherwise the options'.
    const BloomSetting& bloom() const { return inScene() ? m_editor.document().bloom : m_options.bloom; }
    void setBloom(const BloomSetting& bloom, int gesture = 0);
    const std::string& sky() const { return inScene() ? m_editor.document().sky : m_options.sky; }
    void setSky(const std::string& name);
    /// The option that says whether lights circle in what is on show.
    bool ViewOptions::* lightsOption() const;

    /// The camera of a preview or a scene.
    const Orbit& orbit() const { return inScene() ? m_editor.document().camera : m_orbit; }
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
    /// `shown()`, the options, the scene or the spawn point changed.
    void stateChanged();

private:
    void followMaterial();
    void followScene();
    void chooseWorld();
    PreviewSpec previewSpec() const;
    std::optional<CirclingLights> lights() const;
    void enterWorld(bool sameLevel);

    Workspace& m_workspace;
    WorldLoader m_loader;
    SceneEditor m_editor;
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
