#include "core/jobs/play/TestRoom.h"

#include "core/material/Text.h"
#include "core/script/ToolLines.h"

#include <glm/gtc/constants.hpp>

namespace lacquer {
namespace {

enum class Exhibit { Wall, Mirror, Sprite, Sky, Pool, Ball };

// The exhibit stands at the origin, where a brush model takes its light from, and the player looks at it along +X.
constexpr float floorHeight = -64;
constexpr float ceilingHeight = 304;
constexpr float poolBottom = -336;
constexpr float nearWall = -320;
constexpr float farWall = 192;
constexpr float sideWall = 256;
constexpr glm::vec3 lampPosition{-128, 96, 160};
/// An image repeats once on each face, and has vertices enough to show a deform.
constexpr float faceSide = 128;
constexpr int cellsPerFace = 4;

Exhibit exhibitFor(std::string_view name, const Material& material) {
    if (findKind<Sky>(material.features) != nullptr)
        return Exhibit::Sky;
    if (findKind<FogVolume>(material.features) != nullptr || isLiquid(material))
        return Exhibit::Pool;
    if (findKind<SpriteDeform>(material.deforms) != nullptr || findKind<AxisSpriteDeform>(material.deforms) != nullptr)
        return Exhibit::Sprite;
    if (findKind<Portal>(material.features) != nullptr)
        return Exhibit::Mirror;
    const bool litLikeModel = std::ranges::any_of(
        material.stages, [](const Stage& stage) { return stage.color.base == ColorBase::Lighting; });
    return litLikeModel || startsWithIgnoringCase(name, "models/") ? Exhibit::Ball : Exhibit::Wall;
}

/// The engine multiplies stored light by four, so 63 leaves an image as it is.
glm::u8vec3 roomLightAt(const glm::vec3& point, const glm::vec3& normal) {
    const float facing = std::max(0.0F, glm::dot(normal, unitOrZero(lampPosition - point)));
    return glm::u8vec3{static_cast<std::uint8_t>(30 + 33 * facing)};
}

LevelVertex litVertex(const glm::vec3& point, const glm::vec3& normal, glm::vec2 texCoord, glm::vec2 lightmapCoord) {
    return {point, texCoord, lightmapCoord, normal, glm::u8vec4{roomLightAt(point, normal), 255}};
}

/// `vertexAt` is given each point's share of the way to the right and down.
void fillGrid(OneLeafLevel::Surface& surface, glm::ivec2 cells, const std::function<LevelVertex(glm::vec2)>& vertexAt) {
    for (int row = 0; row <= cells.y; ++row) {
        for (int column = 0; column <= cells.x; ++column) {
            surface.vertices.push_back(vertexAt(glm::vec2{glm::ivec2{column, row}} / glm::vec2{cells}));
            const int at = row * (cells.x + 1) + column;
            const int below = at + cells.x + 1;
            // In any other order, `autosprite2` twists the square or turns its back to the player.
            if (row < cells.y && column < cells.x)
                surface.indices.insert(surface.indices.end(), {at, at + 1, below, below + 1, below, at + 1});
        }
    }
}

/// A rectangle, as seen from its front.
struct Sheet {
    glm::vec3 topLeft;
    glm::vec3 right;
    glm::vec3 down;

    glm::vec3 at(glm::vec2 share) const { return topLeft + right * share.x + down * share.y; }
    glm::vec3 normal() const { return glm::normalize(glm::cross(down, right)); }
};

Sheet floorSheet(float fromX, float toX, float halfWidth, float height) {
    return {{toX, halfWidth, height}, {0, -2 * halfWidth, 0}, {fromX - toX, 0, 0}};
}

int addLightmap(OneLeafLevel& level, const Sheet& sheet) {
    std::vector<glm::u8vec3>& texels = level.lightmaps.emplace_back();
    for (int i = 0; i < lightmapSide * lightmapSide; ++i) {
        const glm::vec2 texel{glm::ivec2{i % lightmapSide, i / lightmapSide}};
        texels.push_back(roomLightAt(sheet.at(texel / float{lightmapSide - 1}), sheet.normal()));
    }
    return static_cast<int>(level.lightmaps.size()) - 1;
}

/// In several faces, because the engine allows a flat one only 64 vertices.
void addSheet(OneLeafLevel& level, std::string_view material, const Sheet& sheet, int cells = cellsPerFace) {
    const int lightmap = addLightmap(level, sheet);
    const glm::ivec2 faces{glm::ceil(glm::vec2{glm::length(sheet.right), glm::length(sheet.down)} / faceSide)};
    for (int i = 0; i < faces.x * faces.y; ++i) {
        const glm::vec2 face{glm::ivec2{i % faces.x, i / faces.x}};
        level.world.push_back({.material = std::string{material}, .lightmap = lightmap});
        fillGrid(level.world.back(), glm::ivec2{cells}, [&](glm::vec2 withinFace) {
            const glm::vec2 share = (face + withinFace) / glm::vec2{faces};
            return litVertex(sheet.at(share), sheet.normal(), face + withinFace,
                             (share * float{lightmapSide - 1} + 0.5F) / float{lightmapSide});
        });
    }
}

void addShell(OneLeafLevel& level, std::string_view around, float bottom) {
    const Box inside{{nearWall, -sideWall, bottom}, {farWall, sideWall, ceilingHeight}};
    const glm::vec3 along{inside.size().x, 0, 0};
    const glm::vec3 across{0, inside.size().y, 0};
    const glm::vec3 down{0, 0, -inside.size().z};
    addSheet(level, withoutExtension(testRoomImagePath), floorSheet(nearWall, farWall, sideWall, bottom));
    for (const Sheet& sheet : {Sheet{inside.max, -across, down}, Sheet{inside.max - across, -along, down},
                               Sheet{inside.max - across - along, across, down}, Sheet{inside.max - along, along, down},
                               Sheet{inside.max, -along, -across}})
        addSheet(level, around, sheet);

    constexpr float thickness = 32;
    for (int axis = 0; axis < 3; ++axis) {
        Box low{inside.min - thickness, inside.max + thickness};
        Box high = low;
        low.max[axis] = inside.min[axis];
        high.min[axis] = inside.max[axis];
        level.solids.insert(level.solids.end(), {low, high});
    }
}

/// The player stands on a ledge above it, and can jump in.
void addPool(OneLeafLevel& level, const std::string& name, const Material& material) {
    constexpr float edge = nearWall + 128;
    // The walls are parted into faces at this height, so none is half in the fog.
    constexpr float surface = poolBottom + 2 * faceSide;
    const std::string_view plain = withoutExtension(testRoomImagePath);
    level.solids.push_back({{nearWall, -sideWall, poolBottom}, {edge, sideWall, floorHeight}});
    addSheet(level, plain, floorSheet(nearWall, edge, sideWall, floorHeight));
    addSheet(level, plain, {{edge, -sideWall, floorHeight}, {0, 2 * sideWall, 0}, {0, 0, surface - floorHeight}});
    addSheet(level, plain, {{edge, -sideWall, surface}, {0, 2 * sideWall, 0}, {0, 0, poolBottom - surface}});
    addSheet(level, name, floorSheet(edge, farWall, sideWall, surface));
    if (findKind<FogVolume>(material.features) != nullptr)
        level.fog = {name, {{nearWall, -sideWall, poolBottom}, {farWall, sideWall, surface}}};
}

/// It is an entity, because only those are lit from the grid as models are.
void addBall(OneLeafLevel& level, const std::string& name) {
    constexpr float radius = 60;
    level.brushModel.push_back({.material = name, .planar = false});
    fillGrid(level.brushModel.back(), {32, 16}, [](glm::vec2 share) {
        const float around = share.x * glm::two_pi<float>();
        const float fromTop = share.y * glm::pi<float>();
        const glm::vec3 normal{std::sin(fromTop) * std::cos(around), std::sin(fromTop) * std::sin(around),
                               std::cos(fromTop)};
        return litVertex(normal * radius, normal, share, {});
    });
    level.entities += R"({ "classname" "func_static" "model" "*1" })"
                      "\n";
}

}  // namespace

OneLeafLevel testRoomFor(const std::string& name, const Material& material) {
    OneLeafLevel level{
        .entities = R"({ "classname" "worldspawn" "message" "Lacquer" }
{ "classname" "info_player_deathmatch" "origin" "-232 0 -39" "angle" "0" }
{ "classname" "info_player_intermission" "origin" "-232 0 0" "angle" "0" }
)",
        .gridLight = {.ambient = glm::u8vec3{32}, .directed = glm::u8vec3{44}, .polar = 32, .azimuth = 102}};
    const Exhibit exhibit = exhibitFor(name, material);
    addShell(level, exhibit == Exhibit::Sky ? name : withoutExtension(testRoomImagePath),
             exhibit == Exhibit::Pool ? poolBottom : floorHeight);
    // It stands clear of the far wall, which shows through it if it is blended.
    const Sheet wall{{64, faceSide, floorHeight + 2 * faceSide}, {0, -2 * faceSide, 0}, {0, 0, -2 * faceSide}};
    switch (exhibit) {
    case Exhibit::Wall:
        addSheet(level, name, wall);
        addSheet(level, name, floorSheet(64 - faceSide, 64, faceSide, floorHeight + 4));
        break;
    case Exhibit::Mirror:
        addSheet(level, name, wall);
        level.entities += R"({ "classname" "misc_portal_surface" "origin" "48 0 0" })"
                          "\n";
        break;
    case Exhibit::Sprite: {
        // One that turns about an axis takes its longer side for that.
        const float width = findKind<AxisSpriteDeform>(material.deforms) != nullptr ? faceSide / 2 : faceSide;
        addSheet(level, name, {{0, width / 2, floorHeight + faceSide}, {0, -width, 0}, {0, 0, -faceSide}}, 1);
        break;
    }
    case Exhibit::Pool:
        addPool(level, name, material);
        break;
    case Exhibit::Ball:
        addBall(level, name);
        break;
    case Exhibit::Sky:
        break;
    }
    return level;
}

std::string testRoomImage() {
    constexpr int side = 64;
    std::string tga{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, side, 0, side, 0, 24, 0};
    for (int i = 0; i < side * side; ++i) {
        const bool dark = (i % side < side / 2) == (i / side < side / 2);
        tga.append(3, dark ? '\x58' : '\x78');
    }
    return tga;
}

}  // namespace lacquer
