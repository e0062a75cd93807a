#include "renderer/scenes/SceneWorld.h"

#include "renderer/preview/PreviewBackdrop.h"
#include "renderer/preview/PreviewCast.h"
#include "renderer/preview/Suitability.h"
#include "renderer/scenes/SceneLevel.h"
#include "renderer/world/AssetCache.h"

#include <algorithm>
#include <set>

namespace lacquer {
namespace {

/// A model, its skin and its scale.
using CastKey = std::tuple<std::string, std::string, float>;

struct ScaledCast {
    PreviewCast cast;
    /// Copies of the parts at another size, under the names that `cast.parts` gives them.
    decltype(Backdrop::models) models;
};

std::shared_ptr<const LoadedModel> scaledCopy(const Model& original, float scale) {
    const auto copy = std::make_shared<LoadedModel>();
    Model& model = copy->model = original;
    for (ModelSurface& surface : model.surfaces) {
        for (glm::vec3& position : surface.positions)
            position *= scale;
    }
    for (ModelFrame& frame : model.frames)
        frame = {{frame.bounds.min * scale, frame.bounds.max * scale}, frame.center * scale, frame.radius * scale};
    for (Joint& joint : model.joints) {
        joint.bind[3] *= glm::vec4{glm::vec3{scale}, 1};
        joint.inverseBind[3] *= glm::vec4{glm::vec3{scale}, 1};
    }
    for (JointPose& pose : model.poses)
        pose.translation *= scale;
    copy->meshes = meshModel(model);
    return copy;
}

/// The renderer takes an entity's axes to be of length 1, so a model of another size is a copy.
ScaledCast loadScaledCast(const Game& game, AssetCache& cache, const CastKey& key) {
    const auto& [model, skin, scale] = key;
    Result<PreviewCast> cast = loadCast(game, cache, model, skin);
    // Asked for the same model, the world says what is wrong with it.
    if (!cast)
        return {{.parts = {{.model = model, .skin = skin}}, .bounds = {glm::vec3{-8}, glm::vec3{8}}}};
    ScaledCast scaled{std::move(*cast)};
    for (SceneEntity& part : scaled.cast.parts) {
        if (const auto loaded = cache.model(game, part.model); loaded && scale != 1) {
            part.model = "preview::" + formatNumber(scale) + "::" + part.model;
            scaled.models[part.model] = scaledCopy((*loaded)->model, scale);
        }
    }
    return scaled;
}

/// A video's material is found under the video's own path, since a request loses its extension.
Material videoMaterial(const std::string& path) {
    const Stage stage{.image = VideoImage{path},
                      .blend = alphaBlend,
                      .depth = {Compare::Always, false},
                      .color = {ColorBase::Vertex, {Underbright{}}},
                      .alpha = {AlphaBase::Vertex}};
    return {.name = std::string{withoutExtension(path)}, .sort = 9, .cull = Cull::None, .stages = {stage}};
}

std::string materialOr(const SceneObject& object, const char* plain) {
    return object.material.empty() ? plain : object.material;
}

ScenePicture pictureOf(const SceneObject& object, const ScreenFit& fit) {
    const glm::vec2 corner = glm::round(fit.corner + fit.scale * object.corner);
    const glm::vec2 end = glm::round(fit.corner + fit.scale * (object.corner + object.sides));
    return {materialOr(object, panelMaterial), corner, end - corner, {0, 0}, object.repeat, object.color};
}

bool isShown(const SceneDocument& document, const SceneObject& object) {
    return !object.hidden && (!document.flat || object.kind == ObjectKind::Picture) &&
           (object.kind != ObjectKind::Model || !object.model.empty());
}

/// What a world must be made anew for.
struct SceneNeeds {
    /// Not set in a flat scene.
    std::optional<SceneLayout> layout;
    std::set<std::string> videos;
    std::set<CastKey> casts;
    bool operator==(const SceneNeeds&) const = default;
};

}  // namespace

struct SceneWorld::Data {
    std::shared_ptr<World> world;
    std::shared_ptr<AssetCache> cache;
    SceneDocument document;
    std::optional<SceneNeeds> needs;
    std::map<CastKey, ScaledCast> casts;
    std::shared_ptr<const FileSystem> filesOfCasts;
    /// By material.
    std::map<std::string, ParticleFade> fades;
    Message skyProblem;

    Material materialNamed(const std::string& name, Usage usage) const {
        return name.empty() ? Material{} : world->game()->resolve(name, usage, world->settings()).compiled.material;
    }

    SceneNeeds findNeeds() {
        const Result<> sky = checkSky(*world->game(), document.sky);
        skyProblem = sky ? Message{} : sky.failure().message;
        fades.clear();
        SceneLayout layout{document.room, sky ? document.sky : std::string{}, document.brightness};
        SceneNeeds found;
        for (const SceneObject& object : document.objects) {
            if (!isShown(document, object))
                continue;
            if (isShape(object.kind))
                layout.shapes.push_back({object, needsEntity(materialNamed(object.material, Usage::Lightmapped))});
            else if (object.kind == ObjectKind::Model)
                found.casts.emplace(object.model, object.skin, object.scale);
            else if (object.kind == ObjectKind::Plume)
                fades[object.material] = particleFadeFor(materialNamed(object.material, Usage::Picture));
            else if (object.kind == ObjectKind::Picture && endsWithIgnoringCase(object.material, ".roq"))
                found.videos.insert(object.material);
        }
        if (!document.flat)
            found.layout = std::move(layout);
        return found;
    }

    void remakeWorld(const SceneNeeds& wanted) {
        Backdrop backdrop = makePreviewBackdrop();
        std::ranges::transform(wanted.videos, std::back_inserter(backdrop.materials), videoMaterial);
        std::erase_if(casts, [&wanted](const auto& entry) { return !wanted.casts.contains(entry.first); });
        for (const CastKey& key : wanted.casts) {
            if (!casts.contains(key))
                casts.emplace(key, loadScaledCast(*world->game(), *cache, key));
            backdrop.models.insert(casts.at(key).models.begin(), casts.at(key).models.end());
        }
        std::function<Level(const LevelOptions&)> makeLevel;
        if (wanted.layout)
            makeLevel = [layout = *wanted.layout](const LevelOptions& options) {
                return makeSceneLevel(layout, options);
            };
        world->remake(std::move(makeLevel), std::make_shared<const Backdrop>(std::move(backdrop)));
    }

    void addModel(const SceneObject& object, Scene& scene) const {
        const PreviewCast& cast = casts.at({object.model, object.skin, object.scale}).cast;
        for (SceneEntity part : cast.parts) {
            part.material = object.material;
            part.color = object.color;
            scene.entities.push_back(std::move(part));
        }
        cast.pose(object.placement(), scene.seconds, std::span{scene.entities}.last(cast.parts.size()), object.scale);
    }

    void addObject(const SceneObject& object, Scene& scene) const {
        if (object.kind == ObjectKind::Model) {
            addModel(object, scene);
        } else if (object.kind == ObjectKind::Sprite) {
            scene.entities.push_back({.material = materialOr(object, puffMaterial),
                                      .origin = object.position,
                                      .axes = object.placement().axes,
                                      .color = object.color,
                                      .spriteRadius = object.radius,
                                      .spriteDegrees = object.angles.z});
        } else if (object.kind == ObjectKind::Plume) {
            addPlume({materialOr(object, puffMaterial), object.placement(), object.height, object.radius,
                      object.particles, object.lifeSeconds, object.seed, object.color, fades.at(object.material)},
                     scene);
        } else if (object.kind == ObjectKind::Light) {
            addLight({object.position, object.radius, glm::vec3{object.color} / 255.0F}, object.style, scene);
        }
    }

    void addShapesThatAreEntities(Scene& scene) const {
        if (!needs || !needs->layout)
            return;
        int number = 0;
        for (const auto& [object, isEntity] : needs->layout->shapes) {
            if (isEntity)
                scene.entities.push_back({.model = '*' + std::to_string(++number),
                                          .lightingOrigin = object.position,
                                          .color = object.color});
        }
    }
};

SceneWorld::SceneWorld(WorldSource source, const SceneDocument& document) : m_data{std::make_unique<Data>()} {
    m_data->cache = source.cache ? source.cache : makeAssetCache();
    // Without a level from a file, nothing can fail.
    m_data->world = *World::load({.game = std::move(source.game),
                                  .settings = source.settings,
                                  .backdrop = std::make_shared<const Backdrop>(makePreviewBackdrop()),
                                  .cache = m_data->cache});
    follow(document);
    // What cannot be loaded is among the world's notices.
    static_cast<void>(m_data->world->prepare(sceneAt(document.camera, 0, {1, 1})));
}

SceneWorld::~SceneWorld() = default;

const std::shared_ptr<World>& SceneWorld::world() const {
    return m_data->world;
}

const SceneDocument& SceneWorld::document() const {
    return m_data->document;
}

const Message& SceneWorld::skyProblem() const {
    return m_data->skyProblem;
}

void SceneWorld::follow(const SceneDocument& document) {
    // The load order starts anew, so that it is the document's, whatever was drawn before.
    if (std::exchange(m_data->document, document).objects != document.objects)
        m_data->world->forgetEntities();
    SceneNeeds needs = m_data->findNeeds();
    // A model may have changed on disk.
    const std::shared_ptr<const FileSystem> files = m_data->world->game()->files();
    const bool staleModels = std::exchange(m_data->filesOfCasts, files) != files && !m_data->casts.empty();
    if (staleModels)
        m_data->casts.clear();
    if (staleModels || needs != m_data->needs)
        m_data->remakeWorld(needs);
    m_data->needs = std::move(needs);
}

Scene SceneWorld::sceneAt(const Orbit& camera, double seconds, glm::ivec2 size) const {
    size = glm::max(size, 1);
    Scene scene{.camera = cameraOf(camera, size),
                .seconds = seconds,
                .pictureOrder = PictureOrder::Pile,
                .background = previewBackground};
    scene.texts.fill("Lacquer");
    if (document().flat)
        scene.pictures.push_back(checkerPicture(size));
    m_data->addShapesThatAreEntities(scene);
    for (const SceneObject& object : document().objects) {
        if (isShown(document(), object) && object.kind == ObjectKind::Picture)
            scene.pictures.push_back(pictureOf(object, fitScreen(size)));
        else if (isShown(document(), object))
            m_data->addObject(object, scene);
    }
    return scene;
}

bool SceneWorld::moves() const {
    return !m_data->fades.empty() ||
           std::ranges::any_of(m_data->casts, [](const auto& entry) { return entry.second.cast.moves(); });
}

Box SceneWorld::boundsOf(const SceneObject& object) const {
    const auto around = [](const glm::vec3& half) { return Box{-half, half}; };
    switch (object.kind) {
    case ObjectKind::Plane:
    case ObjectKind::Cloth:
        return around({0, object.sides / 2.0F});
    case ObjectKind::Cube:
    case ObjectKind::Sphere:
    case ObjectKind::Cylinder:
        return around(object.size / 2.0F);
    case ObjectKind::Terrain:
        return {object.size * glm::vec3{-0.5F, -0.5F, 0}, object.size * glm::vec3{0.5F, 0.5F, 1}};
    case ObjectKind::Model:
        if (const auto found = m_data->casts.find({object.model, object.skin, object.scale});
            found != m_data->casts.end())
            return {found->second.cast.bounds.min * object.scale, found->second.cast.bounds.max * object.scale};
        return around(glm::vec3{8});
    case ObjectKind::Sprite:
        return around(glm::vec3{object.radius});
    case ObjectKind::Plume:
        return {{-object.radius, -object.radius, 0},
                {object.radius, object.radius, std::max(object.height, object.radius)}};
    case ObjectKind::Light:
    case ObjectKind::Picture:
    case ObjectKind::Sound:
        break;
    }
    return around(glm::vec3{0});
}

ScreenFit fitScreen(glm::vec2 pictureSize) {
    const float scale = std::min(pictureSize.x / virtualScreen.x, pictureSize.y / virtualScreen.y);
    return {(pictureSize - scale * virtualScreen) / 2.0F, scale};
}

}  // namespace lacquer
