#include "widgets/viewport/beside/SecondEngine.h"

#include "core/host/OpenGame.h"
#include "renderer/scenes/SceneWorld.h"
#include "renderer/world/AssetCache.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"

namespace lacquer {

SecondEngine::SecondEngine(ViewState& first, Dialect dialect, QObject* parent)
    : PictureSource{first.workspace(), parent}, m_first{first}, m_dialect{dialect} {
    connect(&workspace(), &Workspace::filesChanged, this, &SecondEngine::readGame);
    connect(&workspace(), &Workspace::gameChanged, this, [this, saved = workspace().savedGame()]() mutable {
        m_editedGame = nullptr;
        if (std::exchange(saved, workspace().savedGame()) != workspace().savedGame())
            readGame();
    });
    connect(&first, &ViewState::worldChanged, this, &SecondEngine::loadSubject);
    connect(&first, &ViewState::changed, this, [this] {
        if (m_viewer && m_viewer->camera().index() == m_first.camera().index())
            m_viewer->camera() = m_first.camera();
        emit changed();
    });
    readGame();
}

void SecondEngine::readGame() {
    m_reading.cancel();
    m_reading = workspace().tasks().run(
        {}, this,
        [game = workspace().savedGame(), dialect = m_dialect](const Progress& progress) {
            return reopenedAs(*game, dialect, progress);
        },
        [this](const Result<GamePointer>& read) {
            m_savedGame = read ? *read : nullptr;
            m_editedGame = nullptr;
            if (read)
                loadSubject();
            else
                enter(nullptr, read.failure().message);
        });
}

const GamePointer& SecondEngine::game() {
    if (m_first.options().savedVersion)
        return m_savedGame;
    if (!m_editedGame) {
        m_editedGame = m_savedGame;
        for (const Document* document : workspace().documents()) {
            const SourcePointer source = m_editedGame->sourceAt(document->location());
            // A saved file that this engine does not read must stay unread.
            if (source ? source->text() != document->bytes() : !workspace().savedGame()->sourceAt(document->location()))
                m_editedGame = m_editedGame->withText(document->file(), document->bytes());
        }
    }
    return m_editedGame;
}

void SecondEngine::loadSubject() {
    m_loading.cancel();
    if (!m_savedGame)
        return;
    if (!m_first.subject()) {
        enter(nullptr, {});
        return;
    }
    const WorldSource source{.game = game(), .settings = workspace().settings(), .cache = m_cache};
    m_loading = workspace().tasks().run(
        {}, this,
        [source, subject = *m_first.subject()](const Progress& progress) {
            return Viewer::loadOrStandIn(source, subject, progress);
        },
        [this](Result<Viewer> loaded) {
            const Message problem = loaded ? loaded->problem() : loaded.failure().message;
            enter(loaded ? std::make_unique<Viewer>(std::move(*loaded)) : nullptr, problem);
        });
}

void SecondEngine::enter(std::unique_ptr<Viewer> viewer, const Message& problem) {
    m_viewer = std::move(viewer);
    m_problem = translated(problem);
    if (m_viewer && m_viewer->camera().index() == m_first.camera().index())
        m_viewer->camera() = m_first.camera();
    m_cache->dropSpare();
    emit worldChanged();
    emit stateChanged();
    emit changed();
}

World* SecondEngine::world() {
    if (!m_viewer)
        return nullptr;
    World& world = m_viewer->world();
    if (m_loading.isRunning())
        return &world;
    if (world.settings() != workspace().settings())
        world.setSettings(workspace().settings());
    if (world.game() != game())
        world.setGame(game());
    if (SceneWorld* scene = m_viewer->scene())
        scene->follow(m_first.editor().document());
    return &world;
}

Scene SecondEngine::sceneAt(double seconds, glm::ivec2 size) const {
    return m_first.sceneOf(*m_viewer, seconds, size);
}

FrameOptions SecondEngine::frameOptions(glm::ivec2 size) const {
    FrameOptions options = m_first.frameOptions(size);
    // The engines batch differently, so one count would stop them at different places.
    options.batchLimit.reset();
    return options;
}

bool SecondEngine::isAnimated() const {
    return m_viewer && m_viewer->isAnimated(m_first.look());
}

}  // namespace lacquer
