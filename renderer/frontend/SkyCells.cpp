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

template <typename Coordinates>
void SkyCells::addCells(std::size_t face, const glm::vec3& eye, float halfSize, bool asOneQuad, LooseGeometry& geometry,
                        const Coordinates& coordinatesAt) const {
    const glm::ivec2 low{glm::floor(glm::clamp(glm::vec2{m_ranges[face].min}, -1.0F, 1.0F) * cellsToEdge)};
    const glm::ivec2 high{glm::ceil(glm::clamp(glm::vec2{m_ranges[face].max}, -1.0F, 1.0F) * cellsToEdge)};
    if (glm::any(glm::greaterThanEqual(low, high)))
        return;
    const glm::ivec2 step = asOneQuad ? high - low : glm::ivec2{1};
    const glm::ivec2 cells = (high - low) / step;
    const auto first = static_cast<int>(geometry.vertices.size());
    for (int row = 0; row <= cells.y; ++row) {
        for (int column = 0; column <= cells.x; ++column) {
            const glm::vec2 point = glm::vec2{low + step * glm::ivec2{column, row}} / cellsToEdge;
            const glm::vec3 direction = skyFaceAxes[face] * glm::vec3{point, 1};
            const glm::vec2 coordinates = coordinatesAt(point, direction);
            geometry.vertices.push_back(
                {eye + halfSize * direction, coordinates, coordinates, -glm::normalize(direction), glm::u8vec4{255}});
            if (row == cells.y || column == cells.x)
                continue;
            const int corner = first + row * (cells.x + 1) + column;
            const int above = corner + cells.x + 1;
            for (const int index : {corner, above, corner + 1, above, above + 1, corner + 1})
                geometry.indices.push_back(static_cast<std::uint16_t>(index));
        }
    }
}

void SkyCells::addBoxFace(std::size_t face, const glm::vec3& eye, float halfSize, LooseGeometry& geometry) const {
    addCells(face, eye, halfSize, true, geometry,
             [](glm::vec2 point, const glm::vec3&) { return glm::vec2{1 + point.x, 1 - point.y} / 2.0F; });
}

void SkyCells::addClouds(float cloudHeight, const glm::vec3& eye, float halfSize, LooseGeometry& geometry) const {
    for (std::size_t face = 0; face + 1 < faceCount; ++face) {
        addCells(face, eye, halfSize, false, geometry, [cloudHeight](glm::vec2, const glm::vec3& direction) {
            return cloudCoordinates(direction, cloudHeight);
        });
    }
}

}  // namespace lacquer
