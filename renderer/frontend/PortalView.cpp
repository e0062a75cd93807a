#include "renderer/frontend/PortalView.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr float portalEntityReach = 64;

/// The plane that the engine takes for a surface.
Plane portalPlaneOf(const Level& level, const LevelSurface& surface) {
    if (surface.kind == SurfaceKind::Planar)
        return surface.plane;
    if (surface.kind != SurfaceKind::Mesh)
        return {{1, 0, 0}, 0};
    const auto corner = [&](std::size_t number) {
        return surface.vertices.in(level.vertices)[surface.indices.in(level.indices)[number]].position;
    };
    const glm::vec3 normal = unitOrZero(glm::cross(corner(2) - corner(0), corner(1) - corner(0)));
    return {normal, glm::dot(normal, corner(0))};
}

bool isOffScreen(const View& view, std::span<const Vertex> vertices) {
    const auto allBehind = [vertices](const Plane& plane) {
        return std::ranges::all_of(vertices,
                                   [&](const Vertex& vertex) { return plane.distanceTo(vertex.position) <= 0; });
    };
    const glm::vec3& forward = view.eye.axes[0];
    return std::ranges::any_of(view.sides, allBehind) ||
           allBehind({forward, glm::dot(forward, view.eye.origin) + view.nearDistance});
}

/// The distance to the nearest triangle's first corner; nothing if all triangles face away.
std::optional<float> distanceIfFacing(const Level& level, const LevelSurface& surface, const glm::vec3& eye) {
    bool facing = false;
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t corner = 0; corner < surface.indices.count; corner += 3) {
        const Vertex& vertex = surface.vertices.in(level.vertices)[surface.indices.in(level.indices)[corner]];
        facing = facing || glm::dot(vertex.position - eye, vertex.normal) < 0;
        nearest = std::min(nearest, glm::distance(vertex.position, eye));
    }
    return facing ? std::optional{nearest} : std::nullopt;
}

/// A running game passes on only the portal entities that the player may see.
const PortalEntity* portalEntityAt(const LoadedLevel& loaded, const Plane& plane, const glm::vec3& eye) {
    const Level& level = *loaded.level;
    const auto clusterAt = [&level](const glm::vec3& point) {
        return level.leaves[static_cast<std::size_t>(level.leafAt(point))].cluster;
    };
    const auto found = std::ranges::find_if(loaded.portals, [&](const PortalEntity& portal) {
        const int cluster = clusterAt(portal.origin);
        return std::abs(plane.distanceTo(portal.origin)) <= portalEntityReach &&
               (cluster < 0 || level.canSee(clusterAt(eye), cluster));
    });
    return found != loaded.portals.end() ? &*found : nullptr;
}

View viewThrough(const View& view, const Plane& plane, const PortalEntity& portal, double seconds) {
    const glm::vec3 across = perpendicularTo(plane.normal);
    const Placement surface{portal.origin - plane.distanceTo(portal.origin) * plane.normal,
                            {plane.normal, across, glm::cross(plane.normal, across)}};
    Placement camera{surface.origin, {-surface.axes[0], surface.axes[1], surface.axes[2]}};
    if (!portal.mirror) {
        const glm::vec3 backward = -portal.camera.axes[0];
        const glm::vec3 side =
            glm::angleAxis(glm::radians(portal.rollDegreesAt(seconds)), backward) * -portal.camera.axes[1];
        camera = {portal.camera.origin, {backward, side, glm::cross(backward, side)}};
    }
    View through{camera.attach({toLocal(surface, view.eye.origin), glm::transpose(surface.axes) * view.eye.axes}),
                 view.tangents};
    through.mirrored = portal.mirror;
    through.visibilityOrigin = portal.mirror ? portal.origin : camera.origin;
    through.clipPlane = Plane{-camera.axes[0], glm::dot(-camera.axes[0], camera.origin)};
    return through;
}

}  // namespace

std::optional<PortalView> findPortalView(const Frame& frame, const View& view, std::span<const DrawItem> items) {
    const LoadedLevel* loaded = frame.world.level();
    if (loaded == nullptr || loaded->portals.empty())
        return std::nullopt;
    const Level& level = *loaded->level;
    for (const DrawItem& item : items) {
        const auto* feature = findKind<Portal>(frame.world.instance(item.material.instance).original->features);
        if (feature == nullptr || (item.entity != levelEntity && frame.entity(item.entity)->assets->brushModel < 0))
            continue;
        const LevelSurface& surface = level.surfaces[static_cast<std::size_t>(item.piece->surface)];
        const std::optional<float> distance = distanceIfFacing(level, surface, view.eye.origin);
        if (!distance || isOffScreen(view, surface.vertices.in(level.vertices)))
            continue;

        const Placement placement = frame.placementOf(item.entity);
        Plane plane = portalPlaneOf(level, surface);
        plane.normal = placement.axes * plane.normal;
        plane.distance += glm::dot(plane.normal, placement.origin);
        const PortalEntity* portal = portalEntityAt(*loaded, plane, view.eye.origin);
        if (portal != nullptr && plane.normal != glm::vec3{0} && (portal->mirror || *distance <= feature->range))
            return PortalView{viewThrough(view, plane, *portal, frame.seconds),
                              portal->motion != PortalEntity::Motion::Fixed};
    }
    return std::nullopt;
}

}  // namespace lacquer
