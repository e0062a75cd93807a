#include "renderer/frontend/Frame.h"

namespace lacquer {
namespace {

constexpr std::size_t mostDynamicLights = 32;
constexpr std::size_t mostFrameEntities = 1023;

EntityLight lightOn(const Frame& frame, const SceneEntity& entity, std::span<const SceneLight> lights) {
    const glm::vec3 point = entity.lightingOrigin.value_or(entity.origin);
    const GridLight around = frame.gridLightAt(point);
    EntityLight light{glm::min(around.ambient + 32 * frame.identityLight, std::floor(255 * frame.identityLight)),
                      around.directed};
    glm::vec3 toward = glm::length(around.directed) * around.direction;
    for (const SceneLight& dynamic : lights) {
        const float distance = std::max(glm::distance(dynamic.origin, point), 16.0F);
        const float strength = 16 * dynamic.radius * dynamic.radius / (distance * distance);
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
        frame.hasMovingEntities = frame.hasMovingEntities || mover.motion != Mover::Motion::Still;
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
    const GridLight light = level != nullptr && level->level->lightGrid
                                ? level->level->lightGrid->sample(point)
                                : GridLight{even, even, world.registry().sunDirection()};
    const LightGridScale& scale = world.atmosphere().lightGridScale;
    return {light.ambient * scale.ambient, light.directed * scale.directed, light.direction};
}

Frame::Frame(WorldData& frameWorld, const Scene& frameScene)
    : world{frameWorld}, scene{frameScene}, seconds{std::round(scene.seconds * 1000) * 0.001},
      identityLight{std::ldexp(1.0F, -world.settings().overbrightBits)},
      lights{scene.lights.data(), std::min(scene.lights.size(), mostDynamicLights)} {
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
