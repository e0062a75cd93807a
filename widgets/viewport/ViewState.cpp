#include "widgets/viewport/ViewState.h"

#include "core/game/UsageIndex.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/mapcompiler/AsWritten.h"
#include "renderer/preview/RoomLight.h"
#include "renderer/preview/Suitability.h"
#include "renderer/scenes/SceneWorld.h"
#include "renderer/world/AssetCache.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

namespace lacquer {
namespace {

/// A skin comes before a model's own materials, since a model that has skins is never seen without one.
ModelChoice modelThatUses(const UsageIndex* index, std::string_view material) {
    if (index == nullptr)
        return {};
    ModelChoice choice;
    for (const MaterialUse& use : index->usesOf(material)) {
        if (use.kind == MaterialUse::Kind::Skin && !use.model.empty())
            return ModelChoice{.model = use.model, .skin = use.path};
        if (use.kind == MaterialUse::Kind::Model && choice.model.empty())
            choice = ModelChoice{.model = use.path};
    }
    return choice;
}

}  // namespace

ViewState::ViewState(Workspace& workspace, QObject* parent)
    : PictureSource{workspace, parent}, m_editor{workspace}, m_light{workspace, [this] { return lightView(); }} {
    for (const auto signal :
         {&Workspace::materialChanged, &Workspace::stageVisibilityChanged, &Workspace::levelChanged})
        connect(&workspace, signal, this, &ViewState::followMaterial);
    connect(&workspace, &Workspace::filesChanged, this, &ViewState::followFiles);
    connect(&workspace, &Workspace::usageIndexChanged, this, &ViewState::chooseSubject);
    // Another game starts with its own material in view. The scene waits in its panel.
    connect(&workspace, &Workspace::gameOpened, this, &ViewState::leaveScene);
    // The status bar can cancel the task too.
    connect(&workspace.tasks(), &Tasks::changed, this, [this] {
        if (!m_task.isRunning())
            cancelLevel();
    });
    connect(&m_editor, &SceneEditor::documentChanged, this, [this] {
        m_worldIsBehind = true;
        update();
    });
    connect(&m_light, &LevelLight::changed, this, [this] {
        m_worldIsBehind = true;
        emit stateChanged();
        emit changed();
    });
    connect(&m_editor, &SceneEditor::edited, this, &ViewState::showScene);
}

void ViewState::followMaterial() {
    const ShownMaterial last = std::exchange(m_shown, m_follower.follow(workspace()));
    if (last.name() != m_shown.name()) {
        m_options.triedOn.clear();
        m_options.pose = {};
        if (wantsScene())
            m_options.place = InScene{};
        else
            m_options.place = OnShape{};
    }
    if (m_shown.reading == Reading::Game || last.name() != m_shown.name())
        m_options.asInGame = false;
    m_worldIsBehind = true;
    update();
}

void ViewState::followFiles() {
    // The mapper may have compiled the level again. Anything else may have lost or gained a model, or belong to
    // another game.
    if (!inLevel() || stampOfLevel(m_viewer->level()) != m_levelStamp)
        m_subject.reset();
    else
        m_light.follow(m_viewer->level(), m_levelStamp);
    if (loadingLevel().isEmpty())
        setLoading({});
}

void ViewState::update() {
    chooseSubject();
    emit stateChanged();
    emit changed();
}

void ViewState::showShape(std::optional<PreviewShape> shape) {
    m_options.shape = shape;
    m_options.place = OnShape{};
    workspace().setLevel({});
    update();
}

void ViewState::showModel(const ModelChoice& model) {
    // A skin that the user picks shows as it is, even if it leaves the material out.
    m_options.place = ModelChoice{model.model, model.skin, model.wearsMaterial.value_or(false)};
    m_options.pose = {};
    workspace().setLevel({});
    update();
}

void ViewState::showScene() {
    if (workspace().scene() == nullptr) {
        const std::string bytes = writeScene(sceneAroundMaterial());
        workspace().openScene(sceneFileAt({}), bytes, bytes);
    }
    if (const auto* model = std::get_if<ModelChoice>(&m_options.place))
        setOption(&ViewOptions::place, InScene{*model});
    else if (!wantsScene())
        setOption(&ViewOptions::place, InScene{});
    workspace().setLevel({});
}

void ViewState::leaveScene() {
    const auto* scene = std::get_if<InScene>(&m_options.place);
    if (scene != nullptr && scene->model)
        setOption(&ViewOptions::place, *scene->model);
    else if (scene != nullptr)
        setOption(&ViewOptions::place, OnShape{});
}

SceneDocument ViewState::sceneAroundMaterial() const {
    SceneDocument document = m_shown.compiled ? sceneShowing(previewSpec()) : SceneDocument{};
    document.bloom = m_options.bloom;
    return document;
}

PreviewSpec ViewState::previewSpec() const {
    // Hiding stages must not change the shape, so the whole material decides.
    const auto& whole = m_shown.reading == Reading::Stale ? m_shown.compiled : workspace().material();
    const Material& material = (whole ? whole : m_shown.compiled)->material;
    const UsageIndex* index = workspace().usageIndex().get();
    const auto* chosen = std::get_if<ModelChoice>(&m_options.place);
    const ModelChoice model = chosen != nullptr ? *chosen : modelThatUses(index, material.name);
    // A level's texture that some lamp or torch borrows would be only a speck on that model.
    const bool belongsOnModel =
        index != nullptr && !model.model.empty() &&
        !(startsWithIgnoringCase(material.name, "textures/") && index->isUsedByLevel(material.name));
    const PreviewShape shape =
        chosen != nullptr ? PreviewShape::Model : m_options.shape.value_or(suitedShape(material, belongsOnModel));
    PreviewSpec spec = previewSpecFor(material, shape, model.model, model.skin);
    if (checkSky(*workspace().game(), m_options.sky))
        spec.sky = m_options.sky;
    if (const auto saved = m_options.savedVersion ? savedVersionOf(workspace(), m_shown.name()).compiled : nullptr)
        spec.shapingLines = shapingLinesOf(saved->material);
    addMapLight(spec, m_options.savedVersion ? *workspace().savedGame() : *workspace().game());
    return spec;
}

std::optional<Subject> ViewState::wantedSubject() const {
    if (!workspace().level().isEmpty())
        return LevelSubject{workspace().level().toStdString()};
    if (wantsScene())
        return SceneSubject{m_editor.document(), m_editor.number()};
    if (!m_shown.compiled)
        return std::nullopt;
    const auto* chosen = std::get_if<ModelChoice>(&m_options.place);
    return subjectOf(previewSpec(), chosen != nullptr ? chosen->wearsMaterial : std::optional<bool>{});
}

WorldSource ViewState::source() const {
    // They take a gigabyte and a half, and as much again in the driver.
    constexpr std::size_t comfortablePixels = 280'000'000;
    return {.game = workspace().game(),
            .settings = workspace().settings(),
            .cache = m_cache,
            .comfortablePixels = comfortablePixels};
}

LightView ViewState::lightView() const {
    // To the corners of the widest picture.
    constexpr float halfAngle = 1.15F;
    return {viewpoint().origin, axesFromAngles(viewpoint().angles)[0], halfAngle};
}

std::string ViewState::stampOfLevel(const std::string& level) const {
    const FileSystem& files = *workspace().game()->files();
    const GameFile* file = files.find(levelPath(files, level));
    return file == nullptr ? std::string{} : files.stampOf(*file);
}

void ViewState::chooseSubject() {
    const std::optional<Subject> wanted = wantedSubject();
    if (wanted && wanted == m_loading)
        return;
    setLoading({});
    if (!wanted) {
        m_subject.reset();
        if (m_viewer)
            enter(nullptr);
    }
    if (wanted == m_subject)
        return;
    const QString level = workspace().level();
    WorldSource from = source();
    // A preview's light and shape are baked as it loads.
    if (m_options.savedVersion && level.isEmpty())
        from.game = workspace().savedGame();
    m_task = workspace().tasks().run(
        level.isEmpty() ? QString{} : tr("Loading %1").arg(level), this,
        [from, wanted](const Progress& progress) { return Viewer::loadOrStandIn(from, *wanted, progress); },
        [this, wanted, level, stamp = stampOfLevel(level.toStdString())](Result<Viewer> loaded) {
            if (!loaded)
                workspace().notify(Severity::Error, translated(loaded.failure().message));
            if (!loaded && !level.isEmpty()) {
                cancelLevel();
                return;
            }
            setLoading({});
            m_subject = wanted;
            m_levelStamp = stamp;
            enter(loaded ? std::make_unique<Viewer>(std::move(*loaded)) : nullptr);
        });
    setLoading(wanted);
}

void ViewState::setLoading(std::optional<Subject> subject) {
    const QString before = loadingLevel();
    m_loading = std::move(subject);
    if (!m_loading)
        m_task.cancel();
    if (before != loadingLevel())
        emit loadingChanged();
}

QString ViewState::loadingLevel() const {
    const auto* subject = m_loading ? std::get_if<LevelSubject>(&*m_loading) : nullptr;
    return subject != nullptr ? QString::fromStdString(subject->name) : QString{};
}

void ViewState::cancelLevel() {
    if (loadingLevel().isEmpty())
        return;
    setLoading({});
    // A level that could not be read again stays as it was, until the files change once more.
    if (inLevel())
        m_subject = LevelSubject{m_viewer->level()};
    workspace().setLevel(level());
}

void ViewState::enter(std::unique_ptr<Viewer> viewer) {
    const bool sameLevel = inLevel() && viewer && viewer->level() == m_viewer->level();
    if (preview() != nullptr)
        m_lastOrbit = camera();
    if (sameLevel)
        viewer->camera() = camera();
    else
        m_options.triedOn.clear();
    m_viewer = std::move(viewer);
    m_worldIsBehind = true;
    m_options.batchLimit.reset();
    m_spawns.clear();
    m_spawn = 0;
    m_light.follow(level().toStdString(), m_levelStamp);
    if (inLevel()) {
        m_spawns = spawnPoints(*m_viewer->world().level());
        // What the last level shares with this one is in use again by now.
        m_cache->dropSpare();
    } else if (inScene()) {
        m_enteredScene = m_editor.number();
        m_viewer->camera() = m_editor.document().camera;
    } else if (m_viewer && std::exchange(m_startingOrbit, orbit()) == orbit()) {
        // Going from one material to the next on the same shape keeps the user's angle.
        m_viewer->camera() = m_lastOrbit;
    }
    emit worldChanged();
    emit stateChanged();
    emit changed();
}

World* ViewState::world() {
    World* world = m_viewer ? &m_viewer->world() : nullptr;
    // A preview that is about to be replaced keeps its picture: the name that it shows may be gone from the game.
    if (world == nullptr || !m_worldIsBehind || isLoadingPreview())
        return world;
    m_worldIsBehind = false;
    const ShownMaterial shown = m_options.savedVersion ? savedVersionOf(workspace(), m_shown.name()) : m_shown;
    auto replacement = shown.overrides && !m_options.asInGame ? shown.compiled : nullptr;
    if (!m_options.triedOn.empty() && shown.compiled && !m_options.asInGame && !m_options.savedVersion) {
        auto renamed = std::make_shared<CompiledMaterial>(*shown.compiled);
        renamed->material.name = m_options.triedOn;
        renamed->material.usage = Usage::Any;
        replacement = std::move(renamed);
    }
    m_override = replacement;
    world->setOverride(replacement ? std::optional{replacement->material} : std::nullopt);
    if (world->settings() != workspace().settings())
        world->setSettings(workspace().settings());
    const GamePointer& game = m_options.savedVersion ? workspace().savedGame() : workspace().game();
    if (world->game() != game)
        world->setGame(game);
    world->setLight(m_options.savedVersion ? ShownLight{} : m_light.shown());
    if (SceneWorld* scene = m_viewer->scene())
        scene->follow(m_editor.document());
    return world;
}

const SceneWorld* ViewState::sceneWorld() {
    return world() == nullptr || isLoadingPreview() ? nullptr : m_viewer->scene();
}

bool ViewOptions::* ViewState::lightsOption() const {
    const bool lit = !inLevel() && m_shown.compiled && wantsLights(m_shown.compiled->material);
    return lit ? &ViewOptions::lightsOnLit : &ViewOptions::lights;
}

ViewLook ViewState::look() const {
    const auto lights = m_options.*lightsOption() ? std::optional{m_options.lightLook} : std::nullopt;
    return {.entityColor = m_options.entityColor, .lights = lights, .pose = m_options.pose, .widens = true};
}

void ViewState::setBloom(const BloomSetting& bloom, Gesture gesture) {
    if (inScene())
        m_editor.change(tr("Change Bloom"), [&](SceneState& state) { state.document.bloom = bloom; }, gesture);
    else
        setOption(&ViewOptions::bloom, bloom);
}

void ViewState::setSky(const std::string& name) {
    if (inScene())
        m_editor.change(tr("Change Sky"), [&](SceneState& state) { state.document.sky = name; });
    else
        setOption(&ViewOptions::sky, name);
}

std::shared_ptr<const CompiledMaterial> ViewState::overrideOf(std::string_view name) const {
    return m_override && equalsIgnoringCase(m_override->material.name, name) ? m_override : nullptr;
}

Scene ViewState::sceneOf(const Viewer& viewer, double seconds, glm::ivec2 size) const {
    Scene scene = viewer.sceneAt(seconds, size, look());
    scene.brushModels = m_options.brushModels;
    scene.portalViews = m_options.portalViews;
    scene.videos = m_options.videos;
    return scene;
}

FrameOptions ViewState::frameOptions(glm::ivec2 size) const {
    return {.size = size, .mode = m_options.mode, .batchLimit = m_options.batchLimit, .bloom = bloom().forFrame()};
}

void ViewState::setOptions(const ViewOptions& options) {
    const ViewOptions last = std::exchange(m_options, options);
    if (last == options)
        return;
    m_worldIsBehind |= last.asInGame != options.asInGame || last.savedVersion != options.savedVersion ||
                       last.triedOn != options.triedOn;
    update();
}

void ViewState::setCamera(const ViewCamera& camera) {
    if (!m_viewer || camera.index() != m_viewer->camera().index())
        return;
    m_viewer->camera() = camera;
    if (inScene() && m_enteredScene == m_editor.number())
        m_editor.setCamera(orbit());
    emit changed();
}

void ViewState::resetCamera() {
    if (inLevel())
        goToSpawn(m_spawn);
    else if (inScene())
        setCamera(m_editor.homeCamera());
    else if (m_startingOrbit)
        setCamera(*m_startingOrbit);
}

void ViewState::goToSpawn(int index) {
    const auto count = static_cast<int>(m_spawns.size());
    if (count == 0)
        return;
    m_spawn = (index % count + count) % count;
    emit stateChanged();
    setCamera(m_spawns[static_cast<std::size_t>(m_spawn)].view);
}

}  // namespace lacquer
