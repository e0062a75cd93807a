#pragma once

#include "renderer/preview/Preview.h"
#include "widgets/model/Tasks.h"
#include "widgets/viewport/PosedModel.h"

namespace lacquer {

class SceneWorld;
class Workspace;
struct SceneDocument;

struct LoadedPreview {
    Preview preview;
    PosedModel model;
    /// Why the scene that was asked for gave way to a plainer one, if it did.
    Message problem;
};

/// Keeps the world that is on show, a level's, a preview's or a scene's, and loads the next on a worker. The old one
/// stays until the new one is ready.
class WorldLoader : public QObject {
    Q_OBJECT

public:
    explicit WorldLoader(Workspace& workspace, QObject* parent = nullptr);

    /// Each does nothing if that is on show or on its way. If a level fails or is cancelled, the workspace's level is
    /// set back to the one on show.
    void wantLevel(const QString& level);
    void wantPreview(const PreviewSpec& spec);
    /// Only another number loads anew. Edits are for the caller to hand to `scene()`.
    void wantScene(int number, const SceneDocument& document);
    void wantNothing();
    void cancel();

    /// Null while there is nothing to show.
    World* world() const { return m_world.get(); }
    /// Each is null unless that is on show.
    SceneWorld* scene() const { return m_scene.get(); }
    const LoadedPreview* preview() const { return m_preview ? &*m_preview : nullptr; }
    /// Empty in a preview.
    const QString& level() const { return m_level; }
    const QString& loadingLevel() const { return m_loadingLevel; }
    /// Or a scene.
    bool isLoadingPreview() const { return m_loadingPreview || m_loadingScene != 0; }
    /// The game, settings and cache as they are now.
    WorldSource source() const;

signals:
    /// Another world is on show. `sameLevel` says that it is the same level, read again.
    void arrived(bool sameLevel);
    void loadingChanged();

private:
    std::string stampOfLevel(const QString& level) const;
    void loadLevel(const QString& level);
    void stopLoading();
    void dropPreview();
    void giveUpLevel();
    void followFiles();

    Workspace& m_workspace;
    std::shared_ptr<AssetCache> m_cache;
    std::shared_ptr<World> m_world;
    std::optional<LoadedPreview> m_preview;
    std::optional<PreviewSpec> m_spec;
    std::shared_ptr<SceneWorld> m_scene;
    int m_sceneNumber = 0;
    int m_loadingScene = 0;
    QString m_level;
    std::string m_levelStamp;
    Task m_task;
    QString m_loadingLevel;
    std::optional<PreviewSpec> m_loadingPreview;
};

}  // namespace lacquer
