#pragma once

#include "core/assets/Geometry.h"

#include "core/assets/levels/StyleColors.h"

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What one frame shows, besides the level. Z is up, and distances are the game's units.

namespace lacquer {

using Color8 = glm::vec<4, std::uint8_t>;

struct Camera {
    glm::vec3 origin{0};
    /// Pitch (positive looks down), yaw and roll in degrees. Zero looks along +X.
    glm::dvec3 angles{0};
    /// Across the picture's width.
    double fovDegrees = 90;
    bool operator==(const Camera&) const = default;
};

/// A model, or without one a sprite. Names are loaded on first use, in the order of the scene.
struct SceneEntity {
    /// A model's path, or `*N` for one of the level's brush models.
    std::string model;
    std::string skin;
    /// A sprite's material. On a model it replaces all others.
    std::string material;
    glm::vec3 origin{0};
    /// The columns are forward, left and up.
    glm::mat3 axes{1};
    /// Where the light is sampled, if not at the origin. The parts of a player share one.
    std::optional<glm::vec3> lightingOrigin;
    int frame = 0;
    int oldFrame = 0;
    /// How much of `oldFrame` is blended in.
    float oldShare = 0;
    Color8 color{255};
    /// For materials that scroll at the entity's rate.
    glm::vec2 scrollSpeed{0};
    float timeOffsetSeconds = 0;
    /// The height of the plane onto which a shadow material flattens the model.
    float shadowHeight = 0;
    float spriteRadius = 0;
    float spriteDegrees = 0;
};

struct SceneLight {
    glm::vec3 origin{0};
    float radius = 200;
    glm::vec3 color{1};
    bool additive = false;
};

/// A rectangle drawn over the view, as menus and the HUD are. Pixels from the top left.
struct ScenePicture {
    std::string material;
    glm::vec2 position{0};
    glm::vec2 size{0};
    glm::vec2 topLeftCoordinates{0};
    glm::vec2 bottomRightCoordinates{1};
    Color8 color{255};
};

/// How pictures are put into batches.
enum class PictureOrder {
    /// Neighbours of one material share a batch, even if that lets one's later stages cover the next.
    Engine,
    OneByOne,
    /// The pixels of `OneByOne`, in as few batches as can be found.
    Pile,
};

struct Scene {
    Camera camera;
    /// Rounded to whole milliseconds. Videos and the level's movers follow it too.
    double seconds = 0;
    std::vector<SceneEntity> entities;
    /// The first 32 count.
    std::vector<SceneLight> lights;
    std::vector<ScenePicture> pictures;
    PictureOrder pictureOrder = PictureOrder::Engine;
    /// What the text deforms spell.
    std::array<std::string, 8> texts;

    /// The level's doors, platforms and other brush models.
    bool brushModels = true;
    /// The view through a mirror or portal. Its own stages are always drawn.
    bool portalViews = true;
    /// If off, videos are black.
    bool videos = true;
    /// Where the engine lets players turn glow off, whether it is on.
    bool glow = true;
    /// Whether stages that can show a copy of the picture do so.
    bool copiesScreen = true;
    /// If not set, the level's light styles flicker as in the game.
    std::optional<StyleColors> lightStyles;
    /// The colour of what nothing covers, as it looks on screen.
    glm::vec3 background{64.0F / 255};
};

}  // namespace lacquer
