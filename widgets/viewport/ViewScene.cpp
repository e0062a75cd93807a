#include "widgets/viewport/ViewScene.h"

#include "core/game/UsageIndex.h"
#include "renderer/preview/Suitability.h"
#include "renderer/scenes/SceneWorld.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewCamera.h"

namespace lacquer {
namespace {

/// A skin comes before a model's own materials, since a model that has skins is never seen without one.
std::optional<ModelChoice> modelThatUses(const UsageIndex* index, std::string_view material) {
    if (index == nullptr)
        return {};
    std::optional<ModelChoice> choice;
    for (const MaterialUse& use : index->usesOf(material)) {
        if (use.kind == MaterialUse::Kind::Skin && !use.model.empty())
            return ModelChoice{.model = use.model, .skin = use.path};
        if (use.kind == MaterialUse::Kind::Model && !choice)
            choice = ModelChoice{.model = use.path};
    }
    return choice;
}

}  // namespace

ViewScene::ViewScene(Workspace& workspace, QObject* parent)
    : QObject{parent}, m_workspace{workspace}, m_loader{workspace} {
    connect(&workspace, &Workspace::materialChanged, this, &ViewScene::followMaterial);
    connect(&workspace, &Workspace::stageVisibilityChanged, this, &ViewScene::followMaterial);
    connect(&workspace, &Workspace::levelChanged, this, &ViewScene::followMaterial);
    connect(&workspace, &Workspace::usageIndexChanged, this, &ViewScene::chooseWorld);
    connect(&m_loader, &WorldLoader::arrived, this, &ViewScene::enterWorld);
    connect(&m_editor, &SceneEditor::documentChanged, this, &ViewScene::followScene);
    connect(&m_editor, &SceneEditor::edited, this, &ViewScene::showScene);
    connect(&m_editor, &SceneEditor::refused, this,
            [this](const QString& reason) { m_workspace.notify(Severity::Warning, reason); });
}

void ViewScene::followMaterial() {
    const ShownMaterial last = std::exchange(m_shown, m_follower.follow(m_workspace));
    if (last.name() != m_shown.name()) {
        m_options.triedOn.clear();
        m_options.model.reset();
        m_options.pose = {};
    }
    if (m_shown.reading == Reading::Game || last.name() != m_shown.name())
        m_options.asInGame = false;
    m_worldIsBehind = true;
    chooseWorld();
    emit stateChanged();
    emit changed();
}

void ViewScene::followScene() {
    m_worldIsBehind = true;
    chooseWorld();
    emit stateChanged();
    emit changed();
}

void ViewScene::showScene() {
    if (m_editor.number() == 0)
        m_editor.replace(sceneAroundMaterial());
    setOption(&ViewOptions::showsScene, true);
    if (!m_workspace.level().isEmpty())
        m_workspace.setLevel({});
}

SceneDocument ViewScene::sceneAroundMaterial() const {
    SceneDocument document = m_shown.compiled ? sceneShowing(previewSpec()) : SceneDocument{};
    document.bloom = m_options.bloom;
    return document;
}

void ViewScene::chooseWorld() {
    if (!m_workspace.level().isEmpty())
        m_loader.wantLevel(m_workspace.level());
    else if (m_options.showsScene)
        m_loader.wantScene(m_editor.number(), m_editor.document());
    else if (m_shown.compiled)
        m_loader.wantPreview(previewSpec());
    else
        m_loader.wantNothing();
}

PreviewSpec ViewScene::previewSpec() const {
    // Hiding stages must not change the scene, so the whole material decides.
    const auto& whole = m_shown.reading == Reading::Stale ? m_shown.compiled : m_workspace.material();
    const Material& material = (whole ? whole : m_shown.compiled)->material;
    const auto model = m_options.model ? m_options.model : modelThatUses(m_workspace.usageIndex().get(), material.name);
    // A level's texture that some lamp or torch borrows would be only a speck on that model.
    const bool belongsOnModel =
        model && !(startsWithIgnoringCase(material.name, "textures/") && m_workspace.usageIndex() &&
                   m_workspace.usageIndex()->isUsedByLevel(material.name));
    PreviewShape shape = m_options.shape.value_or(suitedShape(material, belongsOnModel));
    if (m_options.model)
        shape = PreviewShape::Model;
    PreviewSpec spec =
        model ? previewSpecFor(material, shape, model->model, model->skin) : previewSpecFor(material, shape);
    if (checkSky(*m_workspace.game(), m_options.sky))
        spec.sky = m_options.sky;
    return spec;
}

void ViewScene::enterWorld(bool sameLevel) {
    m_worldIsBehind = true;
    m_options.batchLimit.reset();
    if (!sameLevel)
        m_options.triedOn.clear();
    m_spawns.clear();
    if (const LoadedPreview* loaded = m_loader.preview()) {
        // Going from one material to the next on the same shape keeps the user's angle.
        if (std::exchange(m_startingOrbit, loaded->preview.orbit) != loaded->preview.orbit)
            m_orbit = loaded->preview.orbit;
    } else if (inLevel()) {
        m_spawns = spawnPoints(*m_loader.world()->level());
        m_spawn = 0;
        if (!sameLevel)
            m_viewpoint = m_spawns.front().view;
    }
    emit worldChanged();
    emit stateChanged();
    emit changed();
}

World* ViewScene::world() {
    World* world = m_loader.world();
    // A preview that is about to be replaced keeps its picture: the name that it shows may be gone from the game.
    if (world == nullptr || !m_worldIsBehind || m_loader.isLoadingPreview())
        return world;
    m_worldIsBehind = false;
    const ShownMaterial shown = m_options.savedVersion ? savedVersionOf(m_workspace, m_shown.name()) : m_shown;
    auto replacement = shown.overrides && !m_options.asInGame ? shown.compiled : nullptr;
    if (!m_options.triedOn.empty() && shown.compiled && !m_options.asInGame && !m_options.savedVersion) {
        auto renamed = std::make_shared<CompiledMaterial>(*shown.compiled);
        renamed->material.name = m_options.triedOn;
        renamed->material.usage = Usage::Any;
        replacement = std::move(renamed);
    }
    m_override = replacement;
    world->setOverride(replacement ? std::optional{replacement->material} : std::nullopt);
    if (world->settings() != m_workspace.settings())
        world->setSettings(m_workspace.settings());
    const GamePointer& game = m_options.savedVersion ? m_workspace.savedGame() : m_workspace.game();
    if (world->game() != game)
        world->setGame(game);
    if (SceneWorld* scene = m_loader.scene())
        scene->follow(m_editor.document());
    return world;
}

const SceneWorld* ViewScene::sceneWorld() {
    return world() == nullptr || m_loader.isLoadingPreview() ? nullptr : m_loader.scene();
}

bool ViewOptions::* ViewScene::lightsOption() const {
    const bool lit = !inLevel() && m_shown.compiled && wantsLights(m_shown.compiled->material);
    return lit ? &ViewOptions::lightsOnLit : &ViewOptions::lights;
}

std::optional<CirclingLights> ViewScene::lights() const {
    return !inScene() && m_options.*lightsOption() ? std::optional{m_options.lightLook} : std::nullopt;
}

void ViewScene::setBloom(const BloomSetting& bloom, int gesture) {
    if (inScene())
        m_editor.change(tr("Change Bloom"), [&](SceneState& state) { state.document.bloom = bloom; }, gesture);
    else
        setOption(&ViewOptions::bloom, bloom);
}

void ViewScene::setSky(const std::string& name) {
    if (inScene())
        m_editor.change(tr("Change Sky"), [&](SceneState& state) { state.document.sky = name; });
    else
        setOption(&ViewOptions::sky, name);
}

std::shared_ptr<const CompiledMaterial> ViewScene::overrideOf(std::string_view name) const {
    return m_override && equalsIgnoringCase(m_override->material.name, name) ? m_override : nullptr;
}

Scene ViewScene::sceneAt(double seconds, glm::ivec2 size) const {
    Scene scene;
    if (const LoadedPreview* loaded = m_loader.preview()) {
        scene = previewScene(
            loaded->preview,
            {.orbit = m_orbit, .seconds = seconds, .entityColor = m_options.entityColor, .lights = lights()}, size);
        loaded->model.apply(m_options.pose, seconds, scene.entities);
        // A skin that the user picks shows as it is, even if it leaves the material out.
        if (m_options.model && !m_options.model->model.empty()) {
            for (SceneEntity& entity : scene.entities)
                entity.material = m_options.model->wearsMaterial ? loaded->preview.spec.material : std::string{};
        }
    } else if (inScene()) {
        scene = m_loader.scene()->sceneAt(orbit(), seconds, size);
    } else {
        scene.camera = cameraAt(m_viewpoint, size);
        scene.seconds = seconds;
        if (const std::optional<CirclingLights> circling = lights())
            circling->addAhead(scene);
    }
    scene.brushModels = m_options.brushModels;
    scene.portalViews = m_options.portalViews;
    scene.videos = m_options.videos;
    return scene;
}

FrameOptions ViewScene::frameOptions(glm::ivec2 size) const {
    return {.size = size, .mode = m_options.mode, .batchLimit = m_options.batchLimit, .bloom = bloom().forFrame()};
}

bool ViewScene::isAnimated() const {
    const LoadedPreview* loaded = m_loader.preview();
    const bool previewMoves =
        loaded != nullptr && (loaded->preview.spec.shape == PreviewShape::Plume || loaded->model.moves(m_options.pose));
    return m_loader.world() != nullptr &&
           (lights() || m_loader.world()->isAnimated() || previewMoves || (inScene() && m_loader.scene()->moves()));
}

void ViewScene::setOptions(const ViewOptions& options) {
    const ViewOptions last = std::exchange(m_options, options);
    if (last == options)
        return;
    m_worldIsBehind |= last.asInGame != options.asInGame || last.savedVersion != options.savedVersion ||
                       last.triedOn != options.triedOn;
    chooseWorld();
    emit stateChanged();
    emit changed();
}

void ViewScene::setOrbit(const Orbit& orbit) {
    if (inScene())
        m_editor.setCamera(orbit);
    else
        m_orbit = orbit;
    emit changed();
}

void ViewScene::setViewpoint(const Viewpoint& viewpoint) {
    m_viewpoint = viewpoint;
    emit changed();
}

void ViewScene::resetCamera() {
    if (inLevel())
        goToSpawn(m_spawn);
    else if (inScene())
        setOrbit(m_editor.homeCamera());
    else if (m_startingOrbit)
        setOrbit(*m_startingOrbit);
}

void ViewScene::goToSpawn(int index) {
    const auto count = static_cast<int>(m_spawns.size());
    if (count == 0)
        return;
    m_spawn = (index % count + count) % count;
    m_viewpoint = m_spawns[static_cast<std::size_t>(m_spawn)].view;
    emit stateChanged();
    emit changed();
}

}  // namespace lacquer
