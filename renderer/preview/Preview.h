#pragma once

#include "core/game/mapcompiler/LightSettings.h"
#include "renderer/World.h"
#include "renderer/preview/Plume.h"
#include "renderer/preview/PreviewLights.h"

// Small scenes that show one material without a level.

namespace lacquer {

enum class PreviewShape { Plane, Cube, Sphere, Cylinder, Cloth, Terrain, Sky, Fog, Sprite, Plume, Model, Flat };

inline constexpr std::array allPreviewShapes{PreviewShape::Plane,    PreviewShape::Cube,  PreviewShape::Sphere,
                                             PreviewShape::Cylinder, PreviewShape::Cloth, PreviewShape::Terrain,
                                             PreviewShape::Sky,      PreviewShape::Fog,   PreviewShape::Sprite,
                                             PreviewShape::Plume,    PreviewShape::Model, PreviewShape::Flat};

/// The word that `--shape` takes: "plane", "cube".
std::string_view previewShapeId(PreviewShape shape);
std::optional<PreviewShape> previewShapeWithId(std::string_view id);

/// The shape that shows the material best. `usedByModel` says that some model or skin of the game names it.
PreviewShape suitedShape(const Material& material, bool usedByModel = false);

struct PreviewSpec {
    std::string material;
    PreviewShape shape = PreviewShape::Cube;
    /// For `PreviewShape::Model`: a model that uses the material, and its skin if it needs one. Without a model, a
    /// ball wears the material. So does a model that does not name it. A part of a player brings the other two parts.
    std::string model;
    std::string skin;
    /// Whether the material turns quads to face the camera, so that the shape must be made of separate quads.
    /// `previewSpecFor` sets it.
    bool facesCamera = false;
    /// How a plume's particles vanish. `previewSpecFor` sets it.
    ParticleFade fade = ParticleFade::Alpha;
    /// A sky material that takes the place of the room's walls, or empty.
    std::string sky;
    /// Picks the terrain's hills.
    int seed = 1;
    /// The material's and the sky's, if either lights the room. `addMapLight` sets it.
    std::optional<std::array<LightSettings, 2>> mapLight;
    /// The material's lines by which the map compiler would change the shape. `previewSpecFor` sets it.
    std::string shapingLines;
    bool operator==(const PreviewSpec&) const = default;
};

/// With no shape, the suited one.
PreviewSpec previewSpecFor(const Material& material, std::optional<PreviewShape> shape = {}, std::string model = {},
                           std::string skin = {});

/// A camera that circles a point. At distance 0 it looks around from that point.
struct Orbit {
    glm::vec3 target{0};
    float distance = 200;
    float pitchDegrees = 0;
    float yawDegrees = 0;
    /// Across the picture's shorter side.
    float fovDegrees = 45;
    /// The range in which zooming keeps the camera inside the scene.
    float minimumDistance = 0;
    float maximumDistance = 1000;
    bool operator==(const Orbit&) const = default;
};

/// For a picture of `size` pixels.
Camera cameraOf(const Orbit& orbit, glm::ivec2 size);

/// What lies behind 2D pictures, over all of a picture of that size.
ScenePicture checkerPicture(glm::vec2 size);

/// Which of a model's animations plays, or which frame of it stands still.
struct ModelPose {
    int animation = 0;
    /// Counted from the animation's first; -1 to follow the time.
    int frame = -1;
    bool operator==(const ModelPose&) const = default;
};

/// How a subject is shown. Changing it takes no loading.
struct ViewLook {
    Color8 entityColor{255};
    std::optional<CirclingLights> lights;
    /// If not set, a model moves as its file says.
    std::optional<ModelPose> pose;
    /// Widens a player's 90 degrees in a level, so that a wide picture shows as much from top to bottom as 4:3 does.
    bool widens = false;
};

struct PreviewControls {
    Orbit orbit;
    double seconds = 0;
    ViewLook look;
};

struct PreviewCast;

/// A preview's world, and what it takes to make its scenes.
struct Preview {
    PreviewSpec spec;
    /// Takes edits and overrides like any other world.
    std::shared_ptr<World> world;
    /// The view to start from.
    Orbit orbit;
    /// The model's parts, or the sprite.
    std::vector<SceneEntity> entities;
    /// Half the subject's width.
    float size = 1;
    /// The first image's width over its height, within reason. Flat shapes take it on.
    float aspect = 1;
    std::shared_ptr<const PreviewCast> cast;
};

/// Loads everything that the preview needs; a worker may call it. `source` gives the game, settings and cache.
Result<Preview> loadPreview(WorldSource source, const PreviewSpec& spec);

/// The scene for one frame of `size` pixels.
Scene previewScene(const Preview& preview, const PreviewControls& controls, glm::ivec2 size);

}  // namespace lacquer
