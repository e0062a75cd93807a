#include "core/assets/levels/LevelEntities.h"

#include "core/assets/WordReader.h"
#include "core/assets/levels/LevelRay.h"
#include "core/material/Text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace lacquer {
namespace {

/// Follows `target` keys.
class EntityTargets {
public:
    explicit EntityTargets(const Level& level) {
        for (const Entity& entity : level.entities) {
            if (const std::string_view name = entity.text("targetname"); !name.empty())
                m_named.emplace(asciiLower(name), &entity);
        }
    }

    const Entity* of(const Entity& entity) const {
        const auto found = m_named.find(asciiLower(entity.text("target")));
        return found == m_named.end() ? nullptr : found->second;
    }

private:
    std::map<std::string, const Entity*> m_named;
};

glm::vec3 entityAngles(const Entity& entity) {
    return entity.vector("angles", {0, entity.number("angle"), 0});
}

glm::vec3 entityDirection(const Entity& entity) {
    const glm::vec3 angles = entityAngles(entity);
    if (angles == glm::vec3{0, -1, 0})
        return {0, 0, 1};
    if (angles == glm::vec3{0, -2, 0})
        return {0, 0, -1};
    return axesFromAngles(angles)[0];
}

bool hasSpawnFlag(const Entity& entity, int flag) {
    return (static_cast<int>(std::clamp(entity.number("spawnflags"), 0.0f, 1e9f)) & flag) != 0;
}

glm::vec3 standingEye(const Level& level, const glm::vec3& origin) {
    constexpr float eyeAboveOrigin = 26;
    constexpr float eyeAboveFloor = 50;
    constexpr float longestFall = 128;
    constexpr std::uint32_t solid = 1;
    const auto floor = castRayAtModel(level, 0, {}, origin + glm::vec3{0, 0, 9}, {0, 0, -1}, [&](const RayHit& hit) {
        const int material = level.surfaces[static_cast<std::size_t>(hit.surface)].material;
        return hit.front && hit.distance < longestFall &&
               (level.materials[static_cast<std::size_t>(material)].contentFlags & solid) != 0;
    });
    return floor ? floor->point + glm::vec3{0, 0, eyeAboveFloor} : origin + glm::vec3{0, 0, eyeAboveOrigin};
}

glm::vec3 middleOfOpenSpace(const Level& level) {
    const auto roominess = [](const LevelLeaf& leaf) {
        const glm::vec3 size = leaf.bounds.size();
        return leaf.cluster < 0 ? -1.0f : std::min({size.x, size.y, size.z});
    };
    const LevelLeaf& leaf = *std::ranges::max_element(level.leaves, {}, roominess);
    return (leaf.cluster < 0 ? level.models.front().bounds : leaf.bounds).center();
}

/// Sets the pose and motion of a class that the game draws; false for any other.
bool applyMoverClass(const Entity& entity, const Box& model, const EntityTargets& targets, Mover& mover) {
    // The game measures a box that is a unit larger all round.
    const Box bounds{model.min - 1.0f, model.max + 1.0f};
    const float lip = entity.number("lip", 8);
    if (entity.is("func_door")) {
        const glm::vec3 travel = entityDirection(entity);
        if (hasSpawnFlag(entity, 1))
            mover.origin += travel * (glm::dot(glm::abs(travel), bounds.size()) - lip);
    } else if (entity.is("func_plat")) {
        mover.origin.z -= entity.number("height", bounds.size().z - lip);
    } else if (entity.is("func_rotating")) {
        mover.motion = Mover::Motion::Rotating;
        const float speed = entity.number("speed");
        mover.amount[hasSpawnFlag(entity, 4) ? 2 : hasSpawnFlag(entity, 8) ? 0 : 1] = speed != 0 ? speed : 100;
    } else if (entity.is("func_bobbing")) {
        mover.motion = Mover::Motion::Bobbing;
        mover.amount[hasSpawnFlag(entity, 1) ? 0 : hasSpawnFlag(entity, 2) ? 1 : 2] = entity.number("height", 32);
        mover.periodSeconds = std::max(entity.number("speed", 4), 0.001f);
        mover.phase = entity.number("phase");
    } else if (entity.is("func_pendulum")) {
        constexpr float gravity = 800;
        mover.motion = Mover::Motion::Pendulum;
        mover.angles = entityAngles(entity);
        mover.amount.z = entity.number("speed", 30);
        mover.periodSeconds =
            2 * std::numbers::pi_v<float> * std::sqrt(3 * std::max(8.0f, std::abs(bounds.min.z)) / gravity);
        mover.phase = entity.number("phase");
    } else if (entity.is("func_train")) {
        if (const Entity* corner = targets.of(entity))
            mover.origin = corner->vector("origin");
    } else {
        return entity.is("func_static") || entity.is("func_button");
    }
    return true;
}

/// The game sends a portal camera's direction as one of 162.
glm::vec3 nearestNetworkDirection(const glm::vec3& direction) {
    const std::array<glm::vec3, 9> seeds{{{0, 0, 1},
                                          {0, 0.525731f, 0.850651f},
                                          {0, 0.850651f, 0.525731f},
                                          {0, 0.955423f, 0.295242f},
                                          {0.309017f, 0.5f, 0.809017f},
                                          {0.162460f, 0.262866f, 0.951056f},
                                          {0.238856f, 0.864188f, 0.442863f},
                                          {0.147621f, 0.716567f, 0.681718f},
                                          {0.425325f, 0.688191f, 0.587785f}}};
    glm::vec3 best{1, 0, 0};
    for (glm::vec3 seed : seeds) {
        for (int turn = 0; turn < 3; ++turn) {
            seed = {seed.z, seed.x, seed.y};
            const glm::vec3 candidate = glm::mix(seed, -seed, glm::lessThan(direction, glm::vec3{0}));
            if (glm::dot(candidate, direction) > glm::dot(best, direction))
                best = candidate;
        }
    }
    return best;
}

void aimPortalCamera(const Entity& camera, const EntityTargets& targets, PortalEntity& portal) {
    portal.mirror = false;
    portal.camera.origin = camera.vector("origin");
    const Entity* aim = targets.of(camera);
    const glm::vec3 forward =
        nearestNetworkDirection(aim ? aim->vector("origin") - portal.camera.origin : entityDirection(camera));
    const glm::vec3 left = -perpendicularTo(forward);
    portal.camera.axes = {forward, left, glm::cross(forward, left)};

    const float steps = std::trunc(camera.number("roll") / 360 * 256);
    portal.rollDegrees = std::trunc((steps - 256 * std::floor(steps / 256)) / 256 * 360);
    if (hasSpawnFlag(camera, 4))
        return;
    portal.degreesPerSecond = hasSpawnFlag(camera, 1) ? 25.0f : hasSpawnFlag(camera, 2) ? 75.0f : 0.0f;
    portal.motion = portal.degreesPerSecond != 0 ? PortalEntity::Motion::Rotating : PortalEntity::Motion::Swinging;
}

}  // namespace

std::vector<SpawnPoint> spawnPoints(const Level& level) {
    constexpr std::size_t mostPoints = 256;
    constexpr std::array<std::string_view, 8> starts{
        "info_player_deathmatch", "info_player_start",  "team_CTF_redplayer",     "team_CTF_blueplayer",
        "team_CTF_redspawn",      "team_CTF_bluespawn", "info_player_siegeteam1", "info_player_siegeteam2"};
    std::vector<SpawnPoint> points;
    for (const Entity& entity : level.entities) {
        if (points.size() < mostPoints && std::ranges::any_of(starts, [&](auto name) { return entity.is(name); }))
            points.push_back({std::string{entity.text("classname")},
                              {standingEye(level, entity.vector("origin")), entityAngles(entity)}});
    }
    const EntityTargets targets{level};
    for (const Entity& entity : level.entities) {
        if (!entity.is("info_player_intermission"))
            continue;
        const glm::vec3 eye = entity.vector("origin");
        const Entity* aim = targets.of(entity);
        points.push_back({std::string{entity.text("classname")},
                          {eye, aim ? anglesFromDirection(aim->vector("origin") - eye) : entityAngles(entity)}});
    }
    if (points.empty())
        points.push_back({.view = {.origin = middleOfOpenSpace(level)}});
    return points;
}

Placement Mover::placementAt(double seconds) const {
    const auto swing = static_cast<float>(std::sin(2 * std::numbers::pi * (seconds / periodSeconds - phase)));
    switch (motion) {
    case Motion::Rotating:
        return {origin, axesFromAngles(angles + glm::vec3{glm::mod(glm::dvec3{amount} * seconds, 360.0)})};
    case Motion::Bobbing:
        return {origin + amount * swing, axesFromAngles(angles)};
    case Motion::Pendulum:
        return {origin, axesFromAngles(angles + amount * swing)};
    case Motion::Still:
        break;
    }
    return {origin, axesFromAngles(angles)};
}

std::vector<Mover> movers(const Level& level) {
    // The game has room for no more entities.
    constexpr std::size_t mostMovers = 1023;
    const EntityTargets targets{level};
    std::vector<Mover> found;
    for (const Entity& entity : level.entities) {
        const std::string_view model = entity.text("model");
        const float number = model.starts_with('*') ? leadingFloat(model.substr(1)).value_or(0) : 0;
        if (number < 1 || number >= static_cast<float>(level.models.size()))
            continue;
        Mover mover{.model = static_cast<int>(number),
                    .attachedModel = std::string{entity.text("model2")},
                    .origin = entity.vector("origin")};
        if (found.size() < mostMovers &&
            applyMoverClass(entity, level.models[static_cast<std::size_t>(mover.model)].bounds, targets, mover))
            found.push_back(std::move(mover));
    }
    return found;
}

float PortalEntity::rollDegreesAt(double seconds) const {
    if (motion == Motion::Rotating)
        return static_cast<float>(std::fmod(degreesPerSecond * seconds, 360));
    return rollDegrees + (motion == Motion::Swinging ? 4 * static_cast<float>(std::sin(3 * seconds)) : 0);
}

std::vector<PortalEntity> portalEntities(const Level& level) {
    const EntityTargets targets{level};
    std::vector<PortalEntity> portals;
    for (const Entity& entity : level.entities) {
        if (!entity.is("misc_portal_surface"))
            continue;
        PortalEntity portal{.origin = entity.vector("origin"), .camera = {.origin = entity.vector("origin")}};
        if (const Entity* camera = targets.of(entity))
            aimPortalCamera(*camera, targets, portal);
        else if (!entity.text("target").empty())
            continue;
        portals.push_back(portal);
    }
    return portals;
}

std::vector<MaterialRemap> materialRemaps(const Level& level) {
    std::vector<MaterialRemap> remaps;
    if (level.entities.empty())
        return remaps;
    for (const auto& [key, value] : level.entities.front().fields) {
        const bool vertexLightOnly = key.starts_with("vertexremapshader");
        if (!vertexLightOnly && !key.starts_with("remapshader"))
            continue;
        const std::size_t separator = value.find(';');
        if (separator == std::string::npos)
            break;
        remaps.push_back({value.substr(0, separator), value.substr(separator + 1), vertexLightOnly});
    }
    return remaps;
}

}  // namespace lacquer
