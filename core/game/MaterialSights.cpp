#include "core/assets/levels/LevelEntities.h"
#include "core/assets/levels/LevelRay.h"
#include "core/game/UsageIndex.h"

#include <algorithm>

namespace lacquer {
namespace {

/// A point on a surface, in the world, and the direction that it faces.
struct SightTarget {
    int surface = 0;
    glm::vec3 point{0};
    glm::vec3 normal{0};
    float area = 0;
    float extent = 0;
};

SightTarget targetOn(const Level& level, std::uint32_t index, const Placement& placement) {
    const LevelSurface& surface = level.surfaces[index];
    const auto vertices = surface.vertices.in(level.vertices);
    const auto indices = surface.indices.in(level.indices);
    SightTarget target{.surface = static_cast<int>(index), .extent = glm::length(surface.bounds.size())};
    float best = 0;
    glm::vec3 weightedCenter{0};
    glm::vec3 summedNormal{0};
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const glm::vec3 a = vertices[indices[i]].position;
        const glm::vec3 b = vertices[indices[i + 1]].position;
        const glm::vec3 c = vertices[indices[i + 2]].position;
        const glm::vec3 normal = glm::cross(c - a, b - a);
        const glm::vec3 center = (a + b + c) / 3.0f;
        const float area = glm::length(normal);
        target.area += area;
        weightedCenter += center * area;
        summedNormal += normal;
        // A large triangle near the middle.
        if (const float score = area / (16 + glm::distance(center, surface.bounds.center())); score > best) {
            best = score;
            target.point = center;
            target.normal = normal / area;
        }
    }
    if (target.area > 0 && glm::length(summedNormal) > 0.99f * target.area)
        target.point = weightedCenter / target.area;
    target.point = placement.toParent(target.point);
    target.normal = placement.axes * target.normal;
    return target;
}

bool isOpenSpace(const Level& level, const glm::vec3& point) {
    return level.leaves[static_cast<std::size_t>(level.leafAt(point))].cluster >= 0;
}

/// Backs away from the target along several directions, and takes the one with the most room, if any has some.
std::optional<Viewpoint> viewOf(const Level& level, const SightTarget& target) {
    const float wanted = std::clamp(target.extent * 0.9f, 96.0f, 320.0f);
    const bool flat = std::abs(target.normal.z) > 0.7f;
    const glm::vec3 side = unitOrZero(glm::cross(target.normal, flat ? glm::vec3{1, 0, 0} : glm::vec3{0, 0, 1}));
    const glm::vec3 up = glm::cross(side, target.normal);
    // A floor is better seen at a slant, as a player sees it.
    const float slant = flat ? 1.2f : 0.35f;
    const glm::vec3 n = target.normal;

    std::optional<Viewpoint> view;
    float mostRoom = 0;
    for (const glm::vec3& toward : {n + side * slant, n - side * slant, n + up * slant, n - up * slant, n}) {
        const glm::vec3 direction = unitOrZero(toward);
        const glm::vec3 start = target.point + direction * 0.5f;
        const auto wall =
            castRayAtModel(level, 0, {}, start, direction, [](const RayHit& hit) { return hit.distance > 4; });
        float room = wall ? std::min(wanted, wall->distance - std::min(16.0f, wall->distance / 2)) : wanted;
        while (room > 24 && !isOpenSpace(level, start + direction * room))
            room *= 0.75f;
        if (room > std::max(24.0f, mostRoom * 1.25f)) {
            mostRoom = room;
            view = {start + direction * room, anglesFromDirection(-direction)};
        }
    }
    return view;
}

std::vector<SightTarget> sightTargets(const Level& level, const std::string& key) {
    std::vector<bool> matches;
    matches.reserve(level.materials.size());
    for (const LevelMaterial& material : level.materials)
        matches.push_back(usageKey(material.name) == key);

    std::vector<Mover> parts = movers(level);
    parts.insert(parts.begin(), Mover{});
    std::vector<SightTarget> targets;
    std::vector<bool> taken(level.surfaces.size());
    for (const Mover& part : parts) {
        const IndexRange surfaces = level.models[static_cast<std::size_t>(part.model)].surfaces;
        for (std::uint32_t i = surfaces.first; i < surfaces.first + surfaces.count; ++i) {
            if (taken[i] || !matches[static_cast<std::size_t>(level.surfaces[i].material)])
                continue;
            taken[i] = true;
            if (const SightTarget target = targetOn(level, i, part.placementAt(0)); target.area > 0)
                targets.push_back(target);
        }
    }
    std::ranges::stable_sort(targets, std::greater{}, &SightTarget::area);
    // Faces that lie against a wall, or on the outside of the level, come last.
    std::ranges::stable_partition(targets,
                                  [&](const SightTarget& t) { return isOpenSpace(level, t.point + t.normal * 4.0f); });
    return targets;
}

}  // namespace

std::vector<MaterialSight> sightsOf(const Level& level, std::string_view material, std::size_t most) {
    constexpr float separation = 256;
    const std::string key = usageKey(material);
    std::vector<MaterialSight> sights;
    std::vector<glm::vec3> shown;
    const auto isNewPlace = [&](const glm::vec3& point) {
        return sights.size() < most &&
               std::ranges::none_of(
                   shown, [&](const glm::vec3& other) { return glm::distance(point, other) < separation; });
    };
    const std::vector<SightTarget> targets = sightTargets(level, key);
    std::size_t triesLeft = 100 + most;
    for (const SightTarget& target : targets) {
        if (triesLeft == 0 || !isNewPlace(target.point))
            continue;
        --triesLeft;
        if (const std::optional<Viewpoint> view = viewOf(level, target)) {
            shown.push_back(target.point);
            sights.push_back({target.surface, *view});
        }
    }
    // If every use is walled in, the camera goes through the wall.
    if (sights.empty() && !targets.empty()) {
        const SightTarget& first = targets.front();
        sights.push_back({first.surface, {first.point + first.normal * 32.0f, anglesFromDirection(-first.normal)}});
    }
    for (const LevelFog& fog : level.fogs) {
        if (usageKey(fog.material) == key && isNewPlace(fog.bounds.center())) {
            shown.push_back(fog.bounds.center());
            sights.push_back({-1, {.origin = fog.bounds.center()}});
        }
    }
    return sights;
}

}  // namespace lacquer
