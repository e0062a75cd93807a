#include "renderer/preview/Preview.h"

#include "core/game/models/Player.h"
#include "renderer/planner/Planner.h"
#include "renderer/preview/PreviewLevel.h"
#include "renderer/world/WorldData.h"

#include <algorithm>

namespace lacquer {

/// What moves a preview's models.
struct PreviewCast {
    std::optional<Player> player;
    std::optional<ModelAnimation> animation;
    /// Puts the middle of the model at the origin, facing the camera.
    Placement stand;
};

namespace {

constexpr std::array<std::string_view, allPreviewShapes.size()> previewShapeIds{
    "plane", "cube", "sphere", "cylinder", "cloth", "sky", "fog", "sprite", "model", "flat"};

constexpr float flatViewDistance = 200;

bool anyStage(const Material& material, const std::function<bool(const Stage&)>& test) {
    return std::ranges::any_of(material.stages, test);
}

bool turnsToCamera(const Material& material) {
    return findKind<SpriteDeform>(material.deforms) != nullptr ||
           findKind<AxisSpriteDeform>(material.deforms) != nullptr;
}

/// On the level, the light of models and the entity's colour are black.
bool needsEntity(const Material& material) {
    return anyStage(material, [](const Stage& stage) {
        return stage.color.base == ColorBase::Lighting || findKind<EntityFactor>(stage.color.modifiers) != nullptr ||
               findKind<EntityFactor>(stage.alpha.modifiers) != nullptr;
    });
}

bool usesLightmap(const Stage& stage) {
    const auto isLightmap = [](const Image& image) { return std::holds_alternative<LightmapImage>(image); };
    return isLightmap(stage.image) || std::ranges::any_of(stage.merged, isLightmap, &MergedTexture::image);
}

/// By the games' convention, levels take their materials from `textures/` and models from `models/`. The game's code
/// asks for the rest: effects, which glow, and pictures.
std::optional<PreviewShape> shapeByPurpose(const Material& material, bool usedByModel) {
    if (material.usage == Usage::Picture || material.usage == Usage::PictureNoMip)
        return PreviewShape::Flat;
    if (usedByModel || material.usage == Usage::Model || startsWithIgnoringCase(material.name, "models/") ||
        needsEntity(material))
        return PreviewShape::Model;
    const bool shaped = !material.deforms.empty() || anyStage(material, usesLightmap) || readsNormals(material);
    if (shaped || material.stages.empty() || startsWithIgnoringCase(material.name, "textures/"))
        return std::nullopt;
    const bool glows = material.stages.front().blend.destination == BlendFactor::One;
    return glows || startsWithIgnoringCase(material.name, "sprites/") ? PreviewShape::Sprite : PreviewShape::Flat;
}

/// The player whose legs, torso or head the model is, in the skin of the same name.
std::optional<Player> playerAround(const FileSystem& files, const PreviewSpec& spec) {
    const std::size_t slash = spec.model.rfind('/');
    const std::string part = asciiLower(withoutExtension(spec.model).substr(slash + 1));
    if (slash == std::string::npos || (part != "lower" && part != "upper" && part != "head"))
        return std::nullopt;
    std::string_view skin = withoutExtension(spec.skin).substr(spec.skin.rfind('/') + 1);
    skin = startsWithIgnoringCase(skin, part + '_') ? skin.substr(part.size() + 1) : "default";
    Result<Player> player = loadPlayer(files, std::string_view{spec.model}.substr(0, slash), skin);
    return player ? std::optional{std::move(*player)} : std::nullopt;
}

void addPosedModel(Box& bounds, const Model& model, FrameBlend frames, const Placement& placement) {
    frames = validFrames(model, frames);
    const std::vector<glm::mat4> skinning = skinningMatrices(model, frames);
    for (const ModelSurface& surface : model.surfaces) {
        std::vector<glm::vec3> positions(surface.vertexCount());
        std::vector<glm::vec3> normals(surface.vertexCount());
        poseSurface(model, surface, frames, skinning, positions, normals);
        for (const glm::vec3& position : positions)
            bounds.add(placement.toParent(position));
    }
}

/// Fills in the preview's entities and cast, and gives the subject's size.
Result<float> castModel(const WorldSource& source, Preview& preview) {
    const FileSystem& files = *source.game->files();
    const auto cast = std::make_shared<PreviewCast>();
    cast->player = playerAround(files, preview.spec);
    Box bounds;
    if (cast->player) {
        const std::array poses = posePlayer(*cast->player, 0);
        for (std::size_t index = 0; index < poses.size(); ++index) {
            const PlayerPart& part = cast->player->parts[index];
            addPosedModel(bounds, part.model, poses[index].frames, poses[index].placement);
            preview.entities.push_back({.model = part.model.name, .skin = part.skinName});
        }
    } else {
        const auto loaded = source.cache->model(files, preview.spec.model);
        if (!loaded)
            return loaded.failure();
        const Model& model = (*loaded)->model;
        if (!model.animations.empty())
            cast->animation = model.animations.front();
        addPosedModel(bounds, model, cast->animation ? framesAt(*cast->animation, 0) : FrameBlend{}, {});
        preview.entities.push_back({.model = preview.spec.model, .skin = preview.spec.skin});
    }
    if (bounds.empty())
        bounds.add({0, 0, 0});
    cast->stand.axes = axesFromAngles({0, cast->player ? 180 : 215, 0});
    cast->stand.origin = -(cast->stand.axes * bounds.center());
    preview.cast = cast;
    preview.moves = cast->player || cast->animation;
    const glm::vec3 half = bounds.size() / 2.0F;
    return std::max({half.z / floorDepth, glm::length(half) / 1.5F, 3.0F});
}

/// A model that does not name the material wears it all over.
void dressInSubject(Preview& preview) {
    WorldData& world = preview.world->data();
    for (const SceneEntity& entity : preview.entities) {
        for (const MaterialHandle& handle : world.assetsOf(entity).materials) {
            const std::string& name = world.registry().materials()[static_cast<std::size_t>(handle.requested)].name;
            if (equalsIgnoringCase(name, withoutExtension(preview.spec.material)))
                return;
        }
    }
    for (SceneEntity& entity : preview.entities)
        entity.material = preview.spec.material;
}

/// Sizes the scene so that the fog closes in among its pillars, however dense it is.
float sizeForFog(const Material& material) {
    const auto* fog = findKind<FogVolume>(material.features);
    return fog != nullptr && fog->opaqueDepth >= 1 ? std::clamp(fog->opaqueDepth / 14, 6.0F, 400.0F) : usualSubjectSize;
}

/// The image stays in the cache, where the world finds it.
float aspectOfFirstImage(const WorldSource& source, const Material& material) {
    std::vector<TextureRequest> requests;
    listTextures({.material = material}, source.settings, requests);
    const auto wanted = std::ranges::find_if(
        material.stages, [](const Stage& stage) { return !std::holds_alternative<LightmapImage>(stage.image); });
    if (requests.empty() || (wanted != material.stages.end() && wanted->texCoord.base != TexCoordBase::Texture))
        return 1;
    const TexturePointer texture = source.cache->texture(*source.game->files(), requests.front()).texture;
    if (!texture)
        return 1;
    const Bitmap& image = texture->levels.front();
    return std::clamp(static_cast<float>(image.width) / static_cast<float>(image.height), 0.25F, 4.0F);
}

Orbit startingOrbit(PreviewShape shape, float size) {
    Orbit orbit{.distance = 4.3F * size,
                .pitchDegrees = 12,
                .yawDegrees = -22,
                .fovDegrees = 38,
                .minimumDistance = 1.2F * size,
                .maximumDistance = (roomHalfWidth - 1) * size};
    if (shape == PreviewShape::Cube) {
        orbit.distance = 5.8F * size;
        orbit.pitchDegrees = 22;
        orbit.yawDegrees = 32;
    } else if (shape == PreviewShape::Cylinder) {
        orbit.distance = 4.8F * size;
        orbit.pitchDegrees = 22;
    } else if (shape == PreviewShape::Sky) {
        orbit = {.distance = 0, .pitchDegrees = -20, .yawDegrees = 20, .fovDegrees = 78, .maximumDistance = 0};
    } else if (shape == PreviewShape::Fog) {
        orbit.pitchDegrees = 2;
        orbit.yawDegrees = 8;
        orbit.fovDegrees = 60;
    } else if (shape == PreviewShape::Flat) {
        orbit = {.distance = flatViewDistance, .minimumDistance = 20, .maximumDistance = 4000};
    }
    return orbit;
}

void poseCast(const PreviewCast& cast, double seconds, std::vector<SceneEntity>& entities) {
    std::array<PlayerPartPose, 3> poses{};
    if (cast.player)
        poses = posePlayer(*cast.player, seconds);
    else if (cast.animation)
        poses.front().frames = framesAt(*cast.animation, seconds);
    for (std::size_t index = 0; index < std::min(entities.size(), poses.size()); ++index) {
        const Placement placement = cast.stand.attach(poses[index].placement);
        SceneEntity& entity = entities[index];
        entity.origin = placement.origin;
        entity.axes = placement.axes;
        entity.lightingOrigin = glm::vec3{0};
        entity.frame = poses[index].frames.frame;
        entity.oldFrame = poses[index].frames.oldFrame;
        entity.oldShare = poses[index].frames.back;
    }
}

std::vector<ScenePicture> flatPictures(const Preview& preview, const PreviewControls& controls, glm::vec2 size) {
    const float shorter = std::min(size.x, size.y);
    const float longer = 0.8F * shorter * flatViewDistance / std::max(controls.orbit.distance, 1.0F);
    const glm::vec2 side = glm::round(longer * sidesForAspect(preview.aspect));
    const glm::vec2 checks = 4.0F * size / shorter;
    return {{flatCheckerMaterial, {0, 0}, size, -checks, checks},
            {.material = preview.spec.material,
             .position = glm::round((size - side) / 2.0F),
             .size = side,
             .color = controls.entityColor}};
}

std::vector<SceneLight> circlingLights(float size, double seconds) {
    const glm::vec3 place = size * glm::vec3(1.7 * std::cos(seconds), 1.7 * std::sin(seconds), 0.2);
    return {{place, 4.5F * size, {1, 0.55F, 0.15F}}, {place * glm::vec3{-1, -1, 1}, 4.5F * size, {0.2F, 0.45F, 1}}};
}

}  // namespace

std::string_view previewShapeId(PreviewShape shape) {
    return previewShapeIds[static_cast<std::size_t>(shape)];
}

std::optional<PreviewShape> previewShapeWithId(std::string_view id) {
    for (const PreviewShape shape : allPreviewShapes) {
        if (previewShapeId(shape) == id)
            return shape;
    }
    return std::nullopt;
}

PreviewShape suitedShape(const Material& material, bool usedByModel) {
    if (findKind<Sky>(material.features) != nullptr)
        return PreviewShape::Sky;
    // Lava and the like are fog inside, but what their authors work on is the opaque surface.
    if (findKind<FogVolume>(material.features) != nullptr &&
        (material.stages.empty() || material.stages.front().blend != noBlend))
        return PreviewShape::Fog;
    if (turnsToCamera(material) || findKind<SpriteStyle>(material.features) != nullptr)
        return PreviewShape::Sprite;
    if (findKind<Portal>(material.features) != nullptr)
        return PreviewShape::Plane;
    if (const std::optional<PreviewShape> shape = shapeByPurpose(material, usedByModel))
        return *shape;
    if (!material.deforms.empty())
        return findKind<BulgeDeform>(material.deforms) != nullptr ? PreviewShape::Cylinder : PreviewShape::Cloth;
    if (material.stages.empty())
        return PreviewShape::Cube;
    const Stage& first = material.stages.front();
    if (first.blend != noBlend || first.alphaTest.compare != Compare::Always)
        return PreviewShape::Plane;
    const bool onlyReflects =
        !anyStage(material, [](const Stage& stage) { return stage.texCoord.base == TexCoordBase::Texture; });
    return onlyReflects && readsNormals(material) ? PreviewShape::Sphere : PreviewShape::Cube;
}

PreviewSpec previewSpecFor(const Material& material, std::optional<PreviewShape> shape, std::string model,
                           std::string skin) {
    const PreviewShape chosen = shape ? *shape : suitedShape(material, !model.empty());
    if (chosen != PreviewShape::Model)
        return {material.name,
                chosen,
                {},
                {},
                turnsToCamera(material) && !(chosen == PreviewShape::Sprite && needsEntity(material))};
    return {material.name, chosen, std::move(model), std::move(skin)};
}

Result<Preview> loadPreview(WorldSource source, const PreviewSpec& spec) {
    if (!source.cache)
        source.cache = makeAssetCache();
    Preview preview{.spec = spec, .size = usualSubjectSize};
    if (spec.shape == PreviewShape::Model && !spec.model.empty()) {
        const Result<float> size = castModel(source, preview);
        if (!size)
            return size.failure();
        preview.size = *size;
    } else if (spec.shape == PreviewShape::Model) {
        preview.entities = {{.model = ballModel}};
    } else if (spec.shape == PreviewShape::Sprite && !spec.facesCamera) {
        preview.entities = {{.material = spec.material, .spriteRadius = preview.size}};
    }
    const Material material =
        source.game->resolve(spec.material, Usage::Lightmapped, source.settings).compiled.material;
    if (spec.shape == PreviewShape::Fog)
        preview.size = sizeForFog(material);
    else if (spec.shape == PreviewShape::Plane || spec.shape == PreviewShape::Cloth || spec.shape == PreviewShape::Flat)
        preview.aspect = aspectOfFirstImage(source, material);
    preview.orbit = startingOrbit(spec.shape, preview.size);

    source.map.clear();
    source.makeLevel = {};
    source.backdrop = makePreviewBackdrop(spec.material);
    if (spec.shape != PreviewShape::Flat)
        source.makeLevel = [spec, size = preview.size, aspect = preview.aspect](const LevelOptions& options) {
            return makePreviewLevel(spec, size, aspect, options);
        };
    auto world = World::load(std::move(source));
    if (!world)
        return world.failure();
    preview.world = *world;
    dressInSubject(preview);
    // A skin that cannot be loaded is among the world's notices.
    static_cast<void>(preview.world->prepare(previewScene(preview, {preview.orbit}, {1, 1})));
    return preview;
}

Scene previewScene(const Preview& preview, const PreviewControls& controls, glm::ivec2 size) {
    Scene scene{.seconds = controls.seconds, .entities = preview.entities, .background = {0.12F, 0.13F, 0.155F}};
    scene.texts.fill("Lacquer");
    size = glm::max(size, 1);
    if (preview.spec.shape == PreviewShape::Flat) {
        scene.pictures = flatPictures(preview, controls, size);
        return scene;
    }
    const Orbit& orbit = controls.orbit;
    const double tangent = std::tan(glm::radians(double{orbit.fovDegrees}) / 2) * size.x / std::min(size.x, size.y);
    scene.camera = {.angles = {orbit.pitchDegrees, orbit.yawDegrees, 0},
                    .fovDegrees = glm::degrees(2 * std::atan(tangent))};
    scene.camera.origin = orbit.target - orbit.distance * axesFromAngles(scene.camera.angles)[0];
    for (SceneEntity& entity : scene.entities) {
        entity.color = controls.entityColor;
        entity.shadowHeight = -floorDepth * preview.size + 1;
    }
    if (preview.cast)
        poseCast(*preview.cast, controls.seconds, scene.entities);
    if (controls.lights)
        scene.lights = circlingLights(preview.size, controls.seconds);
    return scene;
}

}  // namespace lacquer
