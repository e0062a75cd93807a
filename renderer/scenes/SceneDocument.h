#pragma once

#include "renderer/Renderer.h"
#include "renderer/preview/Preview.h"

// A scene that an author puts together, as a plain value. docs/reference/scene-format.md describes each key.

namespace lacquer {

namespace limits {
inline constexpr std::size_t sceneBytes = std::size_t{256} << 10U;
inline constexpr int sceneObjects = 200;
/// In all of a scene's plumes. With the objects, they stay within the entities that a frame can hold.
inline constexpr int sceneParticles = 400;
inline constexpr int sceneLights = 32;
/// Of a name or a path.
inline constexpr std::size_t sceneTextBytes = 255;
/// No coordinate or size is larger.
inline constexpr float sceneReach = 4096;
}  // namespace limits

/// The screen on which pictures are placed, as in the game's menus. It is fitted into the picture's middle.
inline constexpr glm::vec2 virtualScreen{640, 480};

enum class ObjectKind { Plane, Cube, Sphere, Cylinder, Cloth, Terrain, Model, Sprite, Plume, Light, Picture, Sound };

/// The words for them in a scene file, in their order.
inline constexpr std::array<std::string_view, 12> objectKindIds{
    "plane", "cube", "sphere", "cylinder", "cloth", "terrain", "model", "sprite", "plume", "light", "picture", "sound"};

/// Whether it is part of the scene's level, with a lightmap.
constexpr bool isShape(ObjectKind kind) {
    return kind <= ObjectKind::Terrain;
}

/// Whether it is only a place, which the editor marks.
constexpr bool isPoint(ObjectKind kind) {
    return kind == ObjectKind::Light || kind == ObjectKind::Sound;
}

/// `fieldsOf` says which members count for each kind.
struct SceneObject {
    ObjectKind kind = ObjectKind::Cube;
    std::string name;
    bool hidden = false;
    /// If empty, a plain one stands in; a model then keeps its own. A picture's may be a video's path.
    std::string material;
    std::string model;
    std::string skin;
    /// Of the middle; for a terrain or a plume, of its base's.
    glm::vec3 position{0};
    /// Pitch, yaw and roll in degrees.
    glm::vec3 angles{0};
    glm::vec3 size{128};
    /// The width and height of a plane, a cloth or a picture.
    glm::vec2 sides{128};
    /// A picture's top left.
    glm::vec2 corner{0};
    glm::vec2 repeat{1};
    float scale = 1;
    float radius = 48;
    float height = 160;
    Color8 color{255};
    LightStyle style = LightStyle::Surfaces;
    int particles = 24;
    float lifeSeconds = 4;
    int seed = 1;

    std::string sound;
    float volume = 1;
    /// A sound that is the same everywhere.
    bool flat = false;
    bool loop = true;
    float startSeconds = 0;
    /// The file's comments on it, each with its `#`.
    std::vector<std::string> comments;

    Placement placement() const { return {position, axesFromAngles(glm::dvec3{angles})}; }
    bool operator==(const SceneObject&) const = default;
};

struct BloomSetting {
    static constexpr float mostStrength = 8;

    bool enabled = false;
    float threshold = Bloom{}.threshold;
    float strength = Bloom{}.strength;

    std::optional<Bloom> forFrame() const { return enabled ? std::optional{Bloom{threshold, strength}} : std::nullopt; }
    bool operator==(const BloomSetting&) const = default;
};

struct SceneDocument {
    /// Shows only the pictures, over a checker.
    bool flat = false;
    bool room = true;
    std::string sky;
    float brightness = 1;
    BloomSetting bloom;
    Orbit camera{.target = {0, 0, 64},
                 .distance = 520,
                 .pitchDegrees = 18,
                 .yawDegrees = 24,
                 .minimumDistance = 8,
                 .maximumDistance = limits::sceneReach};
    /// Their order is the order in which the game would load their materials. Later pictures lie on earlier ones.
    std::vector<SceneObject> objects;
    std::vector<std::string> comments;
    bool operator==(const SceneDocument&) const = default;
};

/// With the values that a scene file may leave out.
SceneObject defaultObject(ObjectKind kind);

/// With the usual values, standing on the floor or in the middle of the screen, beside what is there.
SceneObject newObjectFor(const SceneDocument& document, ObjectKind kind);

/// A scene to start from, with what the preview shows.
SceneDocument sceneShowing(const PreviewSpec& spec);

/// Hides or shows an object, and gives its new index: a picture that is switched on goes to the top of the pile.
std::size_t setHidden(SceneDocument& document, std::size_t index, bool hidden);

/// The name, or if an object has it already, the name with the first free number.
std::string unusedName(const SceneDocument& document, const std::string& name);

/// Fails if the scene has too many objects, lights or particles.
Result<> checkSceneLimits(const SceneDocument& document);

}  // namespace lacquer
