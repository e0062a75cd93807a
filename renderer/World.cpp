#include "renderer/World.h"

#include "renderer/world/WorldData.h"

namespace lacquer {

Result<std::shared_ptr<World>> World::load(WorldSource source, const Progress& progress) {
    auto data = std::make_unique<WorldData>(std::move(source));
    if (const Result<> loaded = data->loadLevel(); !loaded)
        return loaded.failure();
    data->refresh();
    progress.report();
    data->loadRequested(progress);
    return std::make_shared<World>(std::move(data));
}

World::World(std::unique_ptr<WorldData> data) : m_data{std::move(data)} {}

World::~World() = default;

Result<> World::prepare(const Scene& scene) {
    m_data->refresh();
    Result<> outcome;
    for (const SceneEntity& entity : scene.entities) {
        if (const EntityAssets& assets = m_data->assetsOf(entity); outcome && !assets.problems.empty())
            outcome = Failure{assets.problems.front()};
    }
    for (const ScenePicture& picture : scene.pictures)
        m_data->pictureMaterial(picture.material);
    m_data->loadRequested();
    return outcome;
}

void World::setGame(GamePointer game) {
    m_data->setGame(std::move(game));
}

void World::setLight(const ShownLight& light) {
    m_data->setLight(light);
}

void World::setSettings(const PlayerSettings& settings) {
    m_data->setSettings(settings);
}

void World::setOverride(std::optional<Material> material) {
    m_data->setOverride(std::move(material));
}

void World::remake(std::function<Level(const LevelOptions&)> makeLevel, std::shared_ptr<const Backdrop> backdrop) {
    m_data->remake(std::move(makeLevel), std::move(backdrop));
}

void World::forgetEntities() {
    m_data->invalidate();
}

const GamePointer& World::game() const {
    return m_data->game();
}

const PlayerSettings& World::settings() const {
    return m_data->settings();
}

std::shared_ptr<const Level> World::level() const {
    return m_data->level() != nullptr ? m_data->level()->level : nullptr;
}

std::vector<Notice> World::notices() const {
    m_data->refresh();
    m_data->loadRequested();
    return m_data->notices();
}

std::vector<LoadOrderNote> World::loadOrderNotes(std::string_view material) const {
    m_data->refresh();
    m_data->loadRequested();
    std::vector<LoadOrderNote> notes;
    for (const RegisteredMaterial& entry : m_data->registry().materials()) {
        if (!equalsIgnoringCase(entry.name, material))
            continue;
        for (const LoadOrderNote& note : entry.notes) {
            if (std::ranges::find(notes, note) == notes.end())
                notes.push_back(note);
        }
    }
    return notes;
}

bool World::isAnimated() const {
    return m_data->lastFrameWasAnimated;
}

}  // namespace lacquer
