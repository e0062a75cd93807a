#include "renderer/scenes/SceneHandling.h"

#include "core/assets/levels/LevelRay.h"
#include "renderer/scenes/SceneLevel.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr float nearestDepth = 1;
constexpr float noHit = std::numeric_limits<float>::infinity();

float distanceToShape(const SceneObject& object, const glm::vec3& origin, const glm::vec3& ray) {
    float nearest = noHit;
    for (const ShapePart& part : partsOf(object)) {
        std::vector<glm::vec3> points;
        forEachGridPoint(part.style.cells,
                         [&](glm::vec2 at) { points.push_back(usualSubjectSize * part.shape(at).position); });
        std::vector<std::uint32_t> indices;
        appendGridIndices(part.style.cells, indices);
        for (auto corner = indices.begin(); corner != indices.end(); corner += 3) {
            if (const auto hit =
                    castRayAtTriangle(origin, ray, points[corner[0]], points[corner[1]], points[corner[2]]))
                nearest = std::min(nearest, hit->distance);
        }
    }
    return nearest;
}

float distanceToBox(const Box& box, const Placement& placement, const glm::vec3& origin, const glm::vec3& ray) {
    const glm::vec3 start = (origin - placement.origin) * placement.axes;
    const glm::vec3 way = ray * placement.axes;
    float enters = 0;
    float leaves = noHit;
    for (int axis = 0; axis < 3; ++axis) {
        const float step = std::abs(way[axis]) < 1e-9F ? 1e-9F : way[axis];
        const float low = (box.min[axis] - start[axis]) / step;
        const float high = (box.max[axis] - start[axis]) / step;
        enters = std::max(enters, std::min(low, high));
        leaves = std::min(leaves, std::max(low, high));
    }
    return enters <= leaves ? enters : noHit;
}

float distanceToObject(const SceneWorld& scene, const SceneObject& object, const SceneLens& lens, glm::vec2 pixel) {
    const glm::vec3& eye = lens.eye().origin;
    if (object.kind == ObjectKind::Picture) {
        const ScreenFit fit = fitScreen(lens.size());
        const glm::vec2 inside = (pixel - fit.corner) / fit.scale - object.corner;
        return inside == glm::clamp(inside, glm::vec2{0}, object.sides) ? 0 : noHit;
    }
    if (scene.document().flat)
        return noHit;
    if (isPoint(object.kind) || object.kind == ObjectKind::Sprite) {
        const std::optional<glm::vec2> middle = lens.pixelOf(object.position);
        const float reach =
            isPoint(object.kind) ? lightMarkPixels : object.radius / lens.unitsPerPixelAt(object.position);
        return middle && glm::distance(*middle, pixel) <= reach ? glm::distance(eye, object.position) : noHit;
    }
    const glm::vec3 ray = lens.rayThrough(pixel);
    return isShape(object.kind) ? distanceToShape(object, eye, ray)
                                : distanceToBox(scene.boundsOf(object), object.placement(), eye, ray);
}

}  // namespace

SceneLens::SceneLens(const Orbit& orbit, glm::vec2 pictureSize) : m_size{glm::max(pictureSize, 1.0F)} {
    const Camera camera = cameraOf(orbit, m_size);
    m_eye = {camera.origin, axesFromAngles(camera.angles)};
    m_focus = m_size.x / 2 / static_cast<float>(std::tan(glm::radians(camera.fovDegrees) / 2));
}

glm::vec3 SceneLens::rayThrough(glm::vec2 pixel) const {
    return glm::normalize(m_eye.axes * glm::vec3{m_focus, m_size / 2.0F - pixel});
}

std::optional<glm::vec2> SceneLens::pixelOf(const glm::vec3& point) const {
    const glm::vec3 seen = (point - m_eye.origin) * m_eye.axes;
    if (seen.x < nearestDepth / 2)
        return std::nullopt;
    return m_size / 2.0F - glm::vec2{seen.y, seen.z} * m_focus / seen.x;
}

std::optional<std::array<glm::vec2, 2>> SceneLens::pixelsOf(glm::vec3 from, glm::vec3 to) const {
    if (depthOf(from) > depthOf(to))
        std::swap(from, to);
    if (depthOf(from) < nearestDepth && depthOf(to) > nearestDepth)
        from = glm::mix(from, to, (nearestDepth - depthOf(from)) / (depthOf(to) - depthOf(from)));
    const std::optional<glm::vec2> first = pixelOf(from);
    const std::optional<glm::vec2> second = pixelOf(to);
    return first && second ? std::optional{std::array{*first, *second}} : std::nullopt;
}

float SceneLens::unitsPerPixelAt(const glm::vec3& point) const {
    return std::max(depthOf(point), nearestDepth) / m_focus;
}

std::optional<glm::vec3> SceneLens::pointOn(const Plane& plane, glm::vec2 pixel) const {
    const glm::vec3 ray = rayThrough(pixel);
    const float distance = -plane.distanceTo(m_eye.origin) / glm::dot(plane.normal, ray);
    return distance > 0 && distance < 4 * limits::sceneReach ? std::optional{m_eye.origin + distance * ray}
                                                             : std::nullopt;
}

std::vector<ObjectHit> objectsAt(const SceneWorld& scene, const SceneLens& lens, glm::vec2 pixel) {
    const std::vector<SceneObject>& objects = scene.document().objects;
    std::vector<ObjectHit> hits;
    for (std::size_t index = objects.size(); index-- > 0;) {
        const float distance = objects[index].hidden ? noHit : distanceToObject(scene, objects[index], lens, pixel);
        if (distance != noHit)
            hits.push_back({index, distance});
    }
    std::ranges::stable_sort(hits, {}, [&objects](const ObjectHit& hit) {
        const ObjectKind kind = objects[hit.index].kind;
        return std::pair{kind != ObjectKind::Picture && !isPoint(kind), hit.distance};
    });
    return hits;
}

std::optional<glm::vec3> dragOffset(const SceneLens& lens, const glm::vec3& grabbed, glm::vec2 pixel,
                                    std::optional<int> axis) {
    const glm::vec3 sight = unitOrZero(grabbed - lens.eye().origin);
    glm::vec3 along{1, 1, 0};
    glm::vec3 normal{0, 0, 1};
    if (axis) {
        along = glm::mat3{1}[*axis];
        normal = unitOrZero(sight * (1.0F - along));
    } else if (std::abs(sight.z) < 0.1F) {
        // The ground is seen edge on, so the pointer can only say how far sideways.
        normal = unitOrZero(sight * along);
    }
    const std::optional<glm::vec3> point = lens.pointOn({normal, glm::dot(normal, grabbed)}, pixel);
    return point ? std::optional{(*point - grabbed) * along} : std::nullopt;
}

}  // namespace lacquer
