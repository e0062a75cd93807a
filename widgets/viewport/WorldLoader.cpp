#include "widgets/viewport/WorldLoader.h"

#include "core/assets/levels/Level.h"
#include "core/game/files/AssetLoading.h"
#include "renderer/preview/PreviewBackdrop.h"
#include "renderer/scenes/SceneWorld.h"
#include "renderer/world/AssetCache.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

namespace lacquer {
namespace {

Result<LoadedPreview> loadPreviewOrCube(const WorldSource& source, const PreviewSpec& spec) {
    Message problem;
    auto preview = loadPreview(source, spec);
    if (!preview) {
        problem = preview.failure().message;
        preview = loadPreview(source, {.material = spec.material, .facesCamera = spec.facesCamera});
    }
    if (!preview)
        return preview.failure();
    PosedModel model{*source.game->files(), preview->entities};
    return LoadedPreview{std::move(*preview), std::move(model), std::move(problem)};
}

}  // namespace

WorldLoader::WorldLoader(Workspace& workspace, QObject* parent)
    : QObject{parent}, m_workspace{workspace}, m_cache{makeAssetCache()} {
    connect(&workspace, &Workspace::filesChanged, this, &WorldLoader::followFiles);
    // The status bar can cancel the task too.
    connect(&workspace.tasks(), &Tasks::changed, this, [this] {
        if (!m_loadingLevel.isEmpty() && !m_task.isRunning())
            giveUpLevel();
    });
}

WorldSource WorldLoader::source() const {
    return {.game = m_workspace.game(), .settings = m_workspace.settings(), .cache = m_cache};
}

std::string WorldLoader::stampOfLevel(const QString& level) const {
    const FileSystem& files = *m_workspace.game()->files();
    const GameFile* file = files.find(levelPath(files, level.toStdString()));
    return file == nullptr ? "" : files.stampOf(*file);
}

void WorldLoader::wantLevel(const QString& level) {
    if (level == m_loadingLevel)
        return;
    stopLoading();
    if (level != m_level)
        loadLevel(level);
}

void WorldLoader::loadLevel(const QString& level) {
    WorldSource wanted = source();
    wanted.map = levelPath(*wanted.game->files(), level.toStdString());
    wanted.backdrop = std::make_shared<const Backdrop>(makePreviewBackdrop());
    m_task = m_workspace.tasks().run(
        tr("Loading %1").arg(level), this, [wanted](const Progress& progress) { return World::load(wanted, progress); },
        [this, level, time = stampOfLevel(level)](Result<std::shared_ptr<World>> world) {
            if (!world) {
                m_workspace.notify(Severity::Error, translated(world.failure().message));
                giveUpLevel();
                return;
            }
            stopLoading();
            m_world = std::move(*world);
            dropPreview();
            // What the last level shares with this one is in use again by now.
            m_cache->dropSpare();
            m_levelStamp = time;
            emit arrived(std::exchange(m_level, level) == level);
        });
    m_loadingLevel = level;
    emit loadingChanged();
}

void WorldLoader::wantPreview(const PreviewSpec& spec) {
    if (spec == m_loadingPreview)
        return;
    stopLoading();
    if (spec == m_spec)
        return;
    m_loadingPreview = spec;
    m_task = m_workspace.tasks().run(
        {}, this, [wanted = source(), spec](const Progress&) { return loadPreviewOrCube(wanted, spec); },
        [this, spec](Result<LoadedPreview> loaded) {
            stopLoading();
            m_level.clear();
            dropPreview();
            m_spec = spec;
            m_world = loaded ? loaded->preview.world : nullptr;
            if (loaded)
                m_preview = std::move(*loaded);
            else
                m_workspace.notify(Severity::Error, translated(loaded.failure().message));
            emit arrived(false);
        });
}

void WorldLoader::wantScene(int number, const SceneDocument& document) {
    if (number == m_loadingScene)
        return;
    stopLoading();
    if (number == m_sceneNumber)
        return;
    m_loadingScene = number;
    m_task = m_workspace.tasks().run(
        {}, this,
        [wanted = source(), document](const Progress&) { return std::make_shared<SceneWorld>(wanted, document); },
        [this, number](std::shared_ptr<SceneWorld> scene) {
            stopLoading();
            m_level.clear();
            dropPreview();
            m_sceneNumber = number;
            m_scene = std::move(scene);
            m_world = m_scene->world();
            emit arrived(false);
        });
}

void WorldLoader::dropPreview() {
    m_spec.reset();
    m_preview.reset();
    m_scene.reset();
    m_sceneNumber = 0;
}

void WorldLoader::wantNothing() {
    stopLoading();
    dropPreview();
    m_level.clear();
    if (std::exchange(m_world, nullptr))
        emit arrived(false);
}

void WorldLoader::cancel() {
    if (!m_loadingLevel.isEmpty())
        giveUpLevel();
}

void WorldLoader::stopLoading() {
    m_task.cancel();
    m_loadingScene = 0;
    m_loadingPreview.reset();
    if (!std::exchange(m_loadingLevel, {}).isEmpty())
        emit loadingChanged();
}

void WorldLoader::giveUpLevel() {
    stopLoading();
    m_workspace.setLevel(m_level);
}

void WorldLoader::followFiles() {
    // The mapper has compiled the level again.
    if (!m_level.isEmpty() && m_workspace.level() == m_level && m_loadingLevel.isEmpty() &&
        stampOfLevel(m_level) != m_levelStamp)
        loadLevel(m_level);
    // A preview may have lost or gained a model, or belong to another game: the next request loads it anew.
    m_spec.reset();
    m_sceneNumber = m_loadingScene = 0;
    m_loadingPreview.reset();
}

}  // namespace lacquer
