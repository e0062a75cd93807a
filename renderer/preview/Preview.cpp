#include "renderer/preview/Preview.h"

#include "renderer/preview/CompiledShape.h"
#include "renderer/preview/PreviewBackdrop.h"
#include "renderer/preview/PreviewCast.h"
#include "renderer/preview/PreviewLevel.h"
#include "renderer/preview/RoomLight.h"
#include "renderer/preview/Suitability.h"
#include "renderer/world/WorldData.h"

#include <algorithm>

namespace lacquer {

namespace {

constexpr std::array<std::string_view, allPreviewShapes.size()> previewShapeIds{
    "plane", "cube", "sphere", "cylinder", "cloth", "terrain", "sky", "fog", "sprite", "plume", "model", "flat"};

constexpr float flatViewDistance = 200;

/// Fills in the preview's entities and cast, and gives the subject's size.
Result<float> castModel(const WorldSource& source, Preview& preview) {
    Result<PreviewCast> cast = loadCast(*source.game, *source.cache, preview.spec.model, preview.spec.skin);
    if (!cast)
        return cast.failure();
    preview.entities = cast->parts;
    const glm::vec3 half = cast->bounds.size() / 2.0F;
    preview.cast = std::make_shared<const PreviewCast>(std::move(*cast));
    return std::max({half.z / floorDepth, glm::length(half) / 1.5F, 3.0F});
}

/// Puts the middle of the model at the origin, facing the camera.
Placement standOf(const PreviewCast& cast) {
    const glm::mat3 axes = axesFromAngles({0, cast.player ? 180 : 215, 0});
    return {-(axes * cast.bounds.center()), axes};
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
    listTextures({.material = material}, source.settings, source.game->drawRules(), requests);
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

Orbit startingOrbit(PreviewShape shape, float size, const Material& material) {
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
    } else if (shape == PreviewShape::Terrain) {
        orbit.target.z = -size;
        orbit.distance = 9 * size;
        orbit.pitchDegrees = 26;
    } else if (shape == PreviewShape::Plume) {
        orbit.distance = 5.4F * size;
    } else if (shape == PreviewShape::Sky) {
        orbit = {.distance = 0, .pitchDegrees = -20, .yawDegrees = 20, .fovDegrees = 78, .maximumDistance = 0};
    } else if (shape == PreviewShape::Fog) {
        // A fog's own stages lie on its top, and face up.
        orbit.pitchDegrees = material.stages.empty() ? 2 : 24;
        orbit.target.z = material.stages.empty() ? 0 : (fogHeight - 0.6F) * size;
        orbit.yawDegrees = 8;
        orbit.fovDegrees = 60;
    } else if (shape == PreviewShape::Flat) {
        orbit = {.distance = flatViewDistance, .minimumDistance = 20, .maximumDistance = 4000};
    }
    return orbit;
}

std::vector<ScenePicture> flatPictures(const Preview& preview, const PreviewControls& controls, glm::vec2 size) {
    const float shorter = std::min(size.x, size.y);
    const float longer = 0.8F * shorter * flatViewDistance / std::max(controls.orbit.distance, 1.0F);
    const glm::vec2 side = glm::round(longer * sidesForAspect(preview.aspect));
    return {checkerPicture(size),
            {.material = preview.spec.material,
             .position = glm::round((size - side) / 2.0F),
             .size = side,
             .color = controls.look.entityColor}};
}

Plume plumeOf(const Preview& preview, const PreviewControls& controls) {
    return {.material = preview.spec.material,
            .base = {{0, 0, -floorDepth * preview.size}},
            .height = 2.5F * preview.size,
            .radius = 0.75F * preview.size,
            .color = controls.look.entityColor,
            .fade = preview.spec.fade};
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

Camera cameraOf(const Orbit& orbit, glm::ivec2 size) {
    size = glm::max(size, 1);
    const double tangent = std::tan(glm::radians(double{orbit.fovDegrees}) / 2) * size.x / std::min(size.x, size.y);
    Camera camera{.angles = {orbit.pitchDegrees, orbit.yawDegrees, 0},
                  .fovDegrees = glm::degrees(2 * std::atan(tangent))};
    camera.origin = orbit.target - orbit.distance * axesFromAngles(camera.angles)[0];
    return camera;
}

ScenePicture checkerPicture(glm::vec2 size) {
    const glm::vec2 checks = 4.0F * size / std::min(size.x, size.y);
    return {flatCheckerMaterial, {0, 0}, size, -checks, checks};
}

Result<Preview> loadPreview(WorldSource source, const PreviewSpec& spec) {
    if (!source.cache)
        source.cache = makeAssetCache();
    if (const Result<> sky = checkSky(*source.game, spec.sky); !sky)
        return sky.failure();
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
    preview.orbit = startingOrbit(spec.shape, preview.size, material);
    // Low enough to have the horizon in view.
    if (!spec.sky.empty())
        preview.orbit.pitchDegrees = std::min(preview.orbit.pitchDegrees, 9.0F);

    source.map.clear();
    source.makeLevel = {};
    source.backdrop = std::make_shared<const Backdrop>(makePreviewBackdrop(spec.material));
    const LevelShaper shaper =
        spec.shape == PreviewShape::Sky ? LevelShaper{} : shaperFor(*source.game, spec.material, spec.shapingLines);
    if (spec.shape != PreviewShape::Flat)
        source.makeLevel = [spec, shaper, game = source.game, size = preview.size,
                            aspect = preview.aspect](const LevelOptions& options) {
            Level level = spec.mapLight ? makeLitPreviewLevel(game, spec, size, aspect, options)
                                        : makePreviewLevel(spec, size, aspect, options);
            if (shaper)
                shaper(level);
            return level;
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
    Scene scene{.seconds = controls.seconds, .entities = preview.entities, .background = previewBackground};
    scene.texts.fill("Lacquer");
    size = glm::max(size, 1);
    if (preview.spec.shape == PreviewShape::Flat) {
        scene.pictures = flatPictures(preview, controls, size);
        return scene;
    }
    scene.camera = cameraOf(controls.orbit, size);
    for (SceneEntity& entity : scene.entities) {
        entity.color = controls.look.entityColor;
        entity.shadowHeight = -floorDepth * preview.size + 1;
    }
    if (preview.cast)
        preview.cast->pose(standOf(*preview.cast), controls.seconds, scene.entities, 1, controls.look.pose);
    if (preview.spec.shape == PreviewShape::Plume)
        addPlume(plumeOf(preview, controls), scene);
    if (controls.look.lights)
        controls.look.lights->addAround({0, 0, 0.2F * preview.size}, 1.7F * preview.size, 4.5F * preview.size, scene);
    return scene;
}

}  // namespace lacquer
