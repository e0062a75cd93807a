#include "renderer/frontend/Frame.h"

namespace lacquer {
namespace {

constexpr std::size_t mostDynamicLights = 32;
constexpr std::size_t mostFrameEntities = 1023;

EntityLight lightOn(const Frame& frame, const SceneEntity& entity, std::span<const SceneLight> lights) {
    const glm::vec3 point = entity.lightingOrigin.value_or(entity.origin);
    const GridLight around = frame.gridLightAt(point);
    EntityLight light{glm::min(around.ambient + frame.rules.leastAmbient * frame.identityLight,
                               std::floor(255 * frame.identityLight)),
                      around.directed};
    glm::vec3 toward = glm::length(around.directed) * around.direction;
    for (const SceneLight& dynamic : lights) {
        const float distance = std::max(glm::distance(dynamic.origin, point), 16.0F);
        const float strength = frame.rules.dynamicLights == DynamicLights::PerVertex
                                   ? std::max(0.0F, dynamic.radius - glm::distance(dynamic.origin, point))
                                   : 16 * dynamic.radius * dynamic.radius / (distance * distance);
        light.directed += strength * dynamic.color;
        toward += strength * unitOrZero(dynamic.origin - point);
    }
    light.direction = unitOrZero(toward) * entity.axes;
    return light;
}

void addLevelEntities(Frame& frame, const LoadedLevel& level) {
    for (const Mover& mover : level.movers) {
        const Placement placement = mover.placementAt(frame.seconds);
        SceneEntity entity{
            .model = '*' + std::to_string(mover.model), .origin = placement.origin, .axes = placement.axes};
        frame.entities.push_back({entity});
        if (!mover.attachedModel.empty()) {
            entity.model = mover.attachedModel;
            frame.entities.push_back({entity});
        }
        frame.levelMoves = frame.levelMoves || mover.motion != Mover::Motion::Still;
    }
}

}  // namespace

Motion FrameEntity::motion() const {
    if (!skinning.empty())
        return Motion::Skeleton;
    const bool between = frames.back != 0 && frames.frame != frames.oldFrame;
    return between && assets->model->model.format == ModelFormat::Md3 ? Motion::Frames : Motion::None;
}

GridLight Frame::gridLightAt(const glm::vec3& point) const {
    const LoadedLevel* level = world.level();
    const glm::vec3 even{150 * identityLight};
    GridLight light{even, even, world.registry().sunDirection()};
    if (level != nullptr && level->level->lightGrid)
        light = level->level->lightGrid->sample(point, rules, styleColors);
    else if (rules.hasTintedDefaultLight)
        return {{64, 64, 96}, {255, 232, 224}, unitOrZero({-1, 1, 1.25F})};
    const LightGridScale& scale = world.atmosphere().lightGridScale;
    return {light.ambient * scale.ambient, light.directed * scale.directed, light.direction};
}

float Frame::worldNumber(std::string_view key, float fallback) const {
    const LoadedLevel* level = world.level();
    return level != nullptr && !level->level->entities.empty() ? level->level->entities.front().number(key, fallback)
                                                               : fallback;
}

Frame::Frame(WorldData& frameWorld, const Scene& frameScene)
    : world{frameWorld}, scene{frameScene}, rules{world.game()->drawRules()},
      seconds{std::round(scene.seconds * 1000) * 0.001},
      identityLight{std::ldexp(1.0F, -world.settings().overbrightBits)}, lights{scene.lights},
      skyAlpha{worldNumber("skyalpha", 1)} {
    lights.resize(std::min(lights.size(), mostDynamicLights));
    for (SceneLight& light : lights)
        light.radius *= rules.lightRadiusScale;
    if (const LoadedLevel* level = world.level(); scene.lightStyles) {
        styleColors = *scene.lightStyles;
    } else if (level != nullptr && !level->level->styles.empty() && !level->level->entities.empty()) {
        styleColors = styleColorsAt(level->level->entities.front(), seconds);
        levelMoves = true;
    }
    for (const SceneEntity& entity : scene.entities)
        entities.push_back({entity});
    if (world.level() != nullptr && scene.brushModels)
        addLevelEntities(*this, *world.level());
    entities.resize(std::min(entities.size(), mostFrameEntities));

    frameWorld.refresh();
    for (FrameEntity& entity : entities)
        entity.assets = &frameWorld.assetsOf(entity.source);
    for (const ScenePicture& picture : scene.pictures)
        pictures.push_back(frameWorld.pictureMaterial(picture.material));
    frameWorld.loadRequested();

    for (FrameEntity& entity : entities) {
        entity.light = lightOn(*this, entity.source, lights);
        entity.gridLight = lights.empty() ? entity.light : lightOn(*this, entity.source, {});
        if (const LoadedModel* loaded = entity.assets->model) {
            const SceneEntity& source = entity.source;
            entity.frames = validFrames(loaded->model, {source.frame, source.oldFrame, source.oldShare});
            entity.skinning = skinningMatrices(loaded->model, entity.frames);
        }
    }
}

}  // namespace lacquer
