#pragma once

#include "renderer/viewer/Viewer.h"
#include "widgets/model/SceneEditor.h"
#include "widgets/model/Tasks.h"
#include "widgets/viewport/ShownMaterial.h"
#include "widgets/viewport/light/LevelLight.h"
#include "widgets/viewport/picture/PictureSource.h"

namespace lacquer {

struct OnShape {
    bool operator==(const OnShape&) const = default;
};
struct InScene {
    /// What leaving the scene goes back to.
    std::optional<ModelChoice> model;
    bool operator==(const InScene&) const = default;
};

/// The user's choices for the picture.
struct ViewOptions {
    /// Where the material is shown while no level is open. A model lasts until another material is selected.
    std::variant<OnShape, ModelChoice, InScene> place;
    /// Not set for the shape that suits the material.
    std::optional<PreviewShape> shape;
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
    /// These two last until another material is selected. The first names the level's material whose surfaces wear
    /// the selected one.
    std::string triedOn;
    ModelPose pose;
    bool operator==(const ViewOptions&) const = default;
};

/// Everything that decides the viewport's picture, without OpenGL. It follows the workspace, and loads each subject on
/// a worker. The last one stays on view until the next is ready.
class ViewState : public PictureSource {
    Q_OBJECT

public:
    explicit ViewState(Workspace& workspace, QObject* parent = nullptr);

    SceneEditor& editor() { return m_editor; }
    const ShownMaterial& shown() const { return m_shown; }
    const LevelLight& light() const { return m_light; }
    /// The game, settings and cache as they are now.
    WorldSource source() const;

    /// What the viewer was loaded for. Not set once that must be loaded anew.
    const std::optional<Subject>& subject() const { return m_subject; }
    /// Null while there is nothing to show.
    const Viewer* viewer() const { return m_viewer.get(); }
    const Preview* preview() const { return m_viewer ? m_viewer->preview() : nullptr; }
    QString level() const { return QString::fromStdString(m_viewer ? m_viewer->level() : std::string{}); }
    bool inLevel() const { return !level().isEmpty(); }
    bool onModel() const { return preview() != nullptr && preview()->spec.shape == PreviewShape::Model; }
    bool inScene() const { return m_viewer && m_viewer->scene() != nullptr; }

    /// Empty unless a level is on its way.
    QString loadingLevel() const;
    /// Sets the workspace's level back to the one on view, as a level that fails does.
    void cancelLevel();

    /// Each leaves the level. The scene is first made around the selected material if there is none.
    void showShape(std::optional<PreviewShape> shape);
    void showModel(const ModelChoice& model);
    void showScene();
    void leaveScene();
    bool wantsScene() const { return std::holds_alternative<InScene>(m_options.place); }
    /// A scene with the selected material on the shape that it is shown on.
    SceneDocument sceneAroundMaterial() const;

    bool hasPicture() const override { return m_viewer != nullptr; }
    World* world() override;
    /// The scene on view with every edit so far, or null.
    const SceneWorld* sceneWorld();
    Scene sceneAt(double seconds, glm::ivec2 size) const override { return sceneOf(*m_viewer, seconds, size); }
    /// Any viewer's frame under these options.
    Scene sceneOf(const Viewer& viewer, double seconds, glm::ivec2 size) const;
    ViewLook look() const;
    FrameOptions frameOptions(glm::ivec2 size) const override;
    bool isAboutToChange() const override { return m_light.isImminent(); }
    bool isAnimated() const override { return m_viewer && m_viewer->isAnimated(look()); }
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
    /// These are the scene's while it is on view, and otherwise the options'.
    const BloomSetting& bloom() const { return inScene() ? m_editor.document().bloom : m_options.bloom; }
    void setBloom(const BloomSetting& bloom, Gesture gesture = Gesture::None);
    const std::string& sky() const { return inScene() ? m_editor.document().sky : m_options.sky; }
    void setSky(const std::string& name);
    /// The option that says whether lights circle in what is on view.
    bool ViewOptions::* lightsOption() const;

    ViewCamera camera() const { return m_viewer ? m_viewer->camera() : ViewCamera{}; }
    Orbit orbit() const { return inLevel() ? Orbit{} : std::get<Orbit>(camera()); }
    Viewpoint viewpoint() const { return inLevel() ? std::get<Viewpoint>(camera()) : Viewpoint{}; }
    /// Does nothing unless it is of the kind that the subject has.
    void setCamera(const ViewCamera& camera);
    /// Back to where the subject starts, or to the spawn point last visited.
    void resetCamera();
    const std::vector<SpawnPoint>& spawns() const { return m_spawns; }
    int spawn() const { return m_spawn; }
    /// Counts round from the last to the first.
    void goToSpawn(int index);

signals:
    void loadingChanged();

private:
    void followMaterial();
    void followFiles();
    void update();
    PreviewSpec previewSpec() const;
    std::optional<Subject> wantedSubject() const;
    void chooseSubject();
    void setLoading(std::optional<Subject> subject);
    /// Or a scene.
    bool isLoadingPreview() const { return m_loading && loadingLevel().isEmpty(); }
    void enter(std::unique_ptr<Viewer> viewer);
    LightView lightView() const;
    std::string stampOfLevel(const std::string& level) const;

    SceneEditor m_editor;
    MaterialFollower m_follower;
    ShownMaterial m_shown;
    ViewOptions m_options;
    std::shared_ptr<const CompiledMaterial> m_override;
    bool m_worldIsBehind = true;

    std::shared_ptr<AssetCache> m_cache = makeAssetCache();
    std::unique_ptr<Viewer> m_viewer;
    std::optional<Subject> m_subject;
    std::optional<Subject> m_loading;
    Task m_task;
    std::string m_levelStamp;
    LevelLight m_light;
    /// The editor may hold the next scene already while this one is still on view.
    int m_enteredScene = 0;

    /// Where the last shape or model started, and where the user went from there.
    std::optional<Orbit> m_startingOrbit;
    ViewCamera m_lastOrbit;
    std::vector<SpawnPoint> m_spawns;
    int m_spawn = 0;
};

}  // namespace lacquer
