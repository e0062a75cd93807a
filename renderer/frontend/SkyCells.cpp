#include "renderer/frontend/SkyCells.h"

namespace lacquer {
namespace {

/// For each face: the directions of its two coordinates, and its own.
const std::array<glm::mat3, SkyCells::faceCount> skyFaceAxes{{
    {{0, -1, 0}, {0, 0, 1}, {1, 0, 0}},
    {{0, 1, 0}, {0, 0, 1}, {-1, 0, 0}},
    {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {{0, -1, 0}, {-1, 0, 0}, {0, 0, 1}},
    {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
}};

/// The planes through the eye and the cube's edges.
constexpr std::array<glm::vec3, 6> skyEdgePlanes{{{1, 1, 0}, {1, -1, 0}, {0, -1, 1}, {0, 1, 1}, {1, 0, 1}, {-1, 0, 1}}};

constexpr float cellsToEdge = 4;

glm::vec2 cloudCoordinates(const glm::vec3& direction, float height) {
    constexpr float radius = 4096;
    const float square = glm::dot(direction, direction);
    const float down = radius * direction.z;
    const float reach = (std::sqrt(down * down + square * (2 * radius * height + height * height)) - down) / square;
    const glm::vec3 onDome = glm::normalize(reach * direction + glm::vec3{0, 0, radius});
    return glm::acos(glm::vec2{onDome});
}

void addBoxPart(std::size_t face, glm::ivec4 between, const View& view, float halfSize, LooseGeometry& geometry) {
    const glm::vec4 lines = glm::vec4{between} / cellsToEdge;
    const glm::vec2 low{lines.x, lines.y};
    const glm::vec2 high{lines.z, lines.w};
    if (glm::any(glm::greaterThanEqual(low, high)))
        return;
    const glm::mat3 axes = halfSize * skyFaceAxes[face];
    const glm::vec2 half = (high - low) / 2.0F;
    geometry.addStamp(view.eye.origin + axes * glm::vec3{low + half, 1}, -half.x * axes[0], half.y * axes[1],
                      -skyFaceAxes[face][2], Color8{255}, glm::vec2{1 + low.x, 1 - high.y} / 2.0F,
                      glm::vec2{1 + high.x, 1 - low.y} / 2.0F);
}

}  // namespace

/// Each of the six cuts of a triangle adds at most two corners, even where rounding has made it concave.
struct SkyCells::Polygon {
    std::array<glm::vec3, 16> corners;
    std::size_t count = 0;

    void add(const glm::vec3& corner) {
        if (count < corners.size())
            corners[count++] = corner;
    }
};

void SkyCells::select(const std::array<glm::vec3, 3>& triangle) {
    Polygon polygon;
    for (const glm::vec3& corner : triangle)
        polygon.add(corner);
    split(polygon, 0);
}

void SkyCells::split(const Polygon& polygon, std::size_t plane) {
    constexpr float onPlane = 0.1F;
    if (plane == skyEdgePlanes.size()) {
        extendFace(polygon);
        return;
    }
    std::array<float, 16> distances{};
    bool anyInFront = false;
    bool anyBehind = false;
    for (std::size_t index = 0; index < polygon.count; ++index) {
        distances[index] = glm::dot(polygon.corners[index], skyEdgePlanes[plane]);
        anyInFront = anyInFront || distances[index] > onPlane;
        anyBehind = anyBehind || distances[index] < -onPlane;
    }
    if (!anyInFront || !anyBehind) {
        split(polygon, plane + 1);
        return;
    }

    Polygon front;
    Polygon back;
    for (std::size_t index = 0; index < polygon.count; ++index) {
        const std::size_t next = (index + 1) % polygon.count;
        const float here = distances[index];
        const float there = distances[next];
        if (here >= -onPlane)
            front.add(polygon.corners[index]);
        if (here <= onPlane)
            back.add(polygon.corners[index]);
        if (std::min(here, there) < -onPlane && std::max(here, there) > onPlane) {
            const glm::vec3 crossing =
                polygon.corners[index] + here / (here - there) * (polygon.corners[next] - polygon.corners[index]);
            front.add(crossing);
            back.add(crossing);
        }
    }
    split(front, plane + 1);
    split(back, plane + 1);
}

void SkyCells::extendFace(const Polygon& polygon) {
    const std::span corners{polygon.corners.data(), polygon.count};
    glm::vec3 sum{0};
    for (const glm::vec3& corner : corners)
        sum += corner;
    const glm::vec3 size = glm::abs(sum);
    int axis = 2;
    if (size.x > size.y && size.x > size.z)
        axis = 0;
    else if (size.y > size.x && size.y > size.z)
        axis = 1;

    const std::size_t face = 2 * static_cast<std::size_t>(axis) + (sum[axis] < 0 ? 1 : 0);
    for (const glm::vec3& corner : corners) {
        if (const glm::vec3 onFace = corner * skyFaceAxes[face]; onFace.z >= 0.001F)
            m_ranges[face].add(onFace / onFace.z);
    }
}

glm::ivec4 SkyCells::selectedLines(std::size_t face) const {
    return {glm::floor(glm::clamp(glm::vec2{m_ranges[face].min}, -1.0F, 1.0F) * cellsToEdge),
            glm::ceil(glm::clamp(glm::vec2{m_ranges[face].max}, -1.0F, 1.0F) * cellsToEdge)};
}

void SkyCells::addBoxFace(std::size_t face, const View& view, float halfSize, LooseGeometry& geometry) const {
    addBoxPart(face, selectedLines(face), view, halfSize, geometry);
}

void SkyCells::addBoxCells(std::size_t face, const View& view, float halfSize, LooseGeometry& geometry) const {
    const glm::ivec4 lines = selectedLines(face);
    for (int y = lines.y; y < lines.w; ++y) {
        for (int x = lines.x; x < lines.z; ++x)
            addBoxPart(face, {x, y, x + 1, y + 1}, view, halfSize, geometry);
    }
}

void SkyCells::addClouds(float cloudHeight, const View& view, float halfSize, bool onlyInView,
                         LooseGeometry& geometry) const {
    constexpr std::size_t linesOfFace = 9;
    for (std::size_t face = 0; face + 1 < faceCount; ++face) {
        const glm::ivec4 lines = selectedLines(face);
        const auto directionAt = [face](glm::ivec2 point) {
            return skyFaceAxes[face] * glm::vec3{glm::vec2{point} / cellsToEdge, 1};
        };
        std::array<std::optional<std::uint16_t>, linesOfFace * linesOfFace> made;
        const auto vertexAt = [&](glm::ivec2 point) {
            const glm::uvec2 place{point - glm::ivec2{lines}};
            std::optional<std::uint16_t>& index = made[place.y * linesOfFace + place.x];
            if (!index) {
                index = static_cast<std::uint16_t>(geometry.vertices.size());
                const glm::vec3 direction = directionAt(point);
                const glm::vec2 coordinates = cloudCoordinates(direction, cloudHeight);
                geometry.vertices.push_back({view.eye.origin + halfSize * direction, coordinates, coordinates,
                                             -glm::normalize(direction), Color8{255}});
            }
            return *index;
        };
        for (glm::ivec2 cell{lines}; cell.y < lines.w; ++cell.y) {
            for (cell.x = lines.x; cell.x < lines.z; ++cell.x) {
                Box bounds;
                bounds.add(view.eye.origin + halfSize * directionAt(cell));
                bounds.add(view.eye.origin + halfSize * directionAt(cell + 1));
                if (onlyInView && !view.mayShow(bounds))
                    continue;
                for (const glm::ivec2 corner : {glm::ivec2{0, 0}, {0, 1}, {1, 0}, {0, 1}, {1, 1}, {1, 0}})
                    geometry.indices.push_back(vertexAt(cell + corner));
            }
        }
    }
}

}  // namespace lacquer
