#include "renderer/preview/Studio.h"

#include "core/material/Text.h"
#include "renderer/preview/PreviewBackdrop.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cstring>

namespace lacquer {
namespace {

constexpr float roomHeight = 9;
constexpr int lightmapSide = 128;
constexpr int lightmapCell = 32;
constexpr glm::vec3 keyLight{-4, 3, 4.5F};

/// Starts and ends at the back, so that the seam is out of sight.
glm::vec3 aroundAxis(float share) {
    const float angle = glm::two_pi<float>() * share;
    return {std::cos(angle), std::sin(angle), 0};
}

}  // namespace

SurfaceShape flatShape(const glm::vec3& corner, const glm::vec3& right, const glm::vec3& down) {
    return [=, normal = glm::normalize(glm::cross(down, right))](glm::vec2 at) {
        return SurfacePoint{corner + at.x * right + at.y * down, normal};
    };
}

std::array<SurfaceShape, 6> boxFaces(const Box& box, bool inward) {
    const glm::vec3 x{box.size().x, 0, 0};
    const glm::vec3 y{0, box.size().y, 0};
    const glm::vec3 z{0, 0, box.size().z};
    const auto face = [inward](const glm::vec3& corner, const glm::vec3& right, const glm::vec3& down) {
        return inward ? flatShape(corner + right, -right, down) : flatShape(corner, right, down);
    };
    return {face(box.max - x, -y, -z), face(box.min + z, x, -z), face(box.max - y, y, -z),
            face(box.max, -x, -z),     face(box.max, -y, -x),    face(box.min + y, -y, x)};
}

SurfacePoint onSphere(glm::vec2 at) {
    const float down = glm::pi<float>() * at.y;
    const glm::vec3 normal = aroundAxis(at.x) * std::sin(down) + glm::vec3{0, 0, std::cos(down)};
    return {normal, normal};
}

SurfacePoint onCylinder(glm::vec2 at) {
    return {aroundAxis(at.x) + glm::vec3{0, 0, 1 - 2 * at.y}, aroundAxis(at.x)};
}

SurfaceShape cylinderLid(float side) {
    return [side](glm::vec2 at) {
        const glm::vec2 square = 1.0F - 2.0F * at;
        const glm::vec2 disc = square * glm::sqrt(1.0F - glm::vec2{square.y * square.y, square.x * square.x} / 2.0F);
        return SurfacePoint{{side * disc.y, disc.x, side}, {0, 0, side}};
    };
}

SurfaceShape placedShape(SurfaceShape shape, const glm::vec3& scale, const Placement& placement) {
    return [=, shape = std::move(shape)](glm::vec2 at) {
        const SurfacePoint point = shape(at);
        return SurfacePoint{placement.toParent(point.position * scale),
                            placement.axes * unitOrZero(point.normal / scale)};
    };
}

glm::vec3 lightOnSubject(const SurfacePoint& point) {
    const glm::vec3 toKey = keyLight - point.position;
    const float key = std::max(0.0F, glm::dot(point.normal, glm::normalize(toKey))) * 38 / glm::dot(toKey, toKey);
    const float fill = std::max(0.0F, glm::dot(point.normal, glm::vec3{-0.45F, -0.87F, 0.2F}));
    return glm::vec3{0.52F} + key * glm::vec3{0.86F, 0.82F, 0.74F} + fill * glm::vec3{0.33F, 0.37F, 0.44F};
}

glm::vec3 lightOnRoom(const SurfacePoint& point) {
    const float pool = 1 / (1 + glm::dot(point.position, point.position) / 36);
    return glm::vec3{0.34F, 0.36F, 0.41F} + pool * glm::vec3{0.85F, 0.83F, 0.76F};
}

void appendGridIndices(glm::ivec2 cells, std::vector<std::uint32_t>& indices) {
    const int width = cells.x + 1;
    for (int cell = 0; cell < cells.x * cells.y; ++cell) {
        for (const int step : {0, 1, width, width, 1, width + 1})
            indices.push_back(static_cast<std::uint32_t>(cell / cells.x * width + cell % cells.x + step));
    }
}

StudioBuilder::StudioBuilder(float subjectSize, const LevelOptions& options, float brightness)
    : m_size{subjectSize}, m_brightness{brightness} {
    m_level.name = "preview";
    m_level.entities.emplace_back();
    m_level.models.emplace_back();
    m_level.options = options;
}

void StudioBuilder::prepareForMapLight(bool coarse) {
    m_takesMapLight = true;
    m_isCoarse = coarse;
}

void StudioBuilder::fillWithFog(const std::string& material, const Box& box) {
    m_level.fogs = {{material, {box.min * m_size, box.max * m_size}, Plane{{0, 0, 1}, box.max.z * m_size}}};
}

void StudioBuilder::addGrid(const std::string& material, const SurfaceShape& shape, const GridStyle& style,
                            const StudioLight& studioLight) {
    const bool isRoom = m_takesMapLight && material == studioMaterial;
    const bool isFloor = isRoom && shape({0, 0}).normal.z > 0.9F && style.cells.x > 1;
    const float dimming = !m_takesMapLight ? 1 : isRoom ? 0.4F : 0.7F;
    const StudioLight light = [&](const SurfacePoint& point) { return dimming * studioLight(point); };
    const glm::ivec2 cells = m_isCoarse ? (style.cells + 7) / 8 : style.cells;
    const auto number =
        std::ranges::find(m_level.materials, material, &LevelMaterial::name) - m_level.materials.begin();
    if (number == std::ssize(m_level.materials))
        m_level.materials.push_back({material});
    const int side = style.fineLight || isFloor ? lightmapSide : lightmapCell;
    const glm::vec2 corner{bakeLightmap(shape, light, side)};
    LevelSurface surface{.material = static_cast<int>(number),
                         .fog = static_cast<int>(m_level.fogs.size()) - 1,
                         .lightmap = static_cast<int>(m_level.lightmaps.size()) - 1,
                         .vertices = {static_cast<std::uint32_t>(m_level.vertices.size())},
                         .indices = {static_cast<std::uint32_t>(m_level.indices.size())}};
    forEachGridPoint(cells, [&](glm::vec2 at) {
        const SurfacePoint point = shape(at);
        const float alpha = style.alpha ? std::round(255 * style.alpha(at)) : 255 - 215 * at.y * at.y;
        m_level.vertices.push_back({point.position * m_size,
                                    at * style.repeats,
                                    (corner + 0.5F + at * static_cast<float>(side - 1)) / float{lightmapSide},
                                    point.normal,
                                    {stored(light(point)), alpha}});
        surface.bounds.add(m_level.vertices.back().position);
    });
    appendGridIndices(cells, m_level.indices);
    surface.vertices.count = static_cast<std::uint32_t>(m_level.vertices.size()) - surface.vertices.first;
    surface.indices.count = static_cast<std::uint32_t>(m_level.indices.size()) - surface.indices.first;
    m_level.leafSurfaces.push_back(static_cast<std::uint32_t>(m_level.surfaces.size()));
    m_level.surfaces.push_back(surface);
}

void StudioBuilder::addQuad(const std::string& material, const SurfaceShape& shape, GridStyle style,
                            const StudioLight& light) {
    style.cells = {1, 1};
    addGrid(material, shape, style, light);
    std::swap(m_level.vertices.end()[-1], m_level.vertices.end()[-2]);
    std::ranges::copy(std::array{3U, 0U, 2U, 2U, 0U, 1U}, m_level.indices.end() - 6);
}

void StudioBuilder::allowMirror() {
    LevelSurface& surface = m_level.surfaces.back();
    const glm::vec3 normal = m_level.vertices.back().normal;
    const glm::vec3 center = surface.bounds.center();
    surface.plane = {normal, glm::dot(normal, center)};
    const std::string origin = formatNumber(center.x) + ' ' + formatNumber(center.y) + ' ' + formatNumber(center.z);
    m_level.entities.push_back({{{"classname", "misc_portal_surface"}, {"origin", origin}}});
}

void StudioBuilder::makeBrushModel(std::size_t surfaceCount) {
    BrushModel model{.surfaces = {static_cast<std::uint32_t>(m_level.surfaces.size() - surfaceCount),
                                  static_cast<std::uint32_t>(surfaceCount)}};
    for (const LevelSurface& surface : model.surfaces.in(m_level.surfaces)) {
        model.bounds.add(surface.bounds.min);
        model.bounds.add(surface.bounds.max);
    }
    m_level.models.push_back(model);
    m_level.leafSurfaces.resize(m_level.leafSurfaces.size() - surfaceCount);
}

void StudioBuilder::addRoom(float floorHeight, bool walls) {
    const std::array faces = boxFaces(
        {{-roomHalfWidth, -roomHalfWidth, floorHeight}, {roomHalfWidth, roomHalfWidth, floorHeight + roomHeight}},
        true);
    for (std::size_t face = walls ? 0 : faces.size() - 1; face < faces.size(); ++face) {
        const bool wall = face < 4;
        const glm::vec2 repeats = wall ? glm::vec2{roomHalfWidth, roomHeight / 2} : glm::vec2{2 * roomHalfWidth};
        addGrid(studioMaterial, faces[face], {{12, wall ? 6 : 12}, repeats}, lightOnRoom);
    }
}

void StudioBuilder::addSky(const std::string& material, float halfWidth) {
    for (const SurfaceShape& face : boxFaces({glm::vec3{-halfWidth}, glm::vec3{halfWidth}}, true))
        addGrid(material, face, {.cells = {1, 1}}, lightOnRoom);
}

Level StudioBuilder::finish(float reach) {
    const Box bounds{glm::vec3{-reach * m_size}, glm::vec3{reach * m_size}};
    m_level.leaves = {{0, bounds, {0, static_cast<std::uint32_t>(m_level.leafSurfaces.size())}}};
    m_level.models.front() = {bounds, {0, static_cast<std::uint32_t>(m_level.surfaces.size())}};
    constexpr std::uint8_t fromAbove = 38;
    constexpr std::uint8_t fromFrontLeft = 104;
    m_level.lightGrid =
        LightGrid{.counts = {1, 1, 1},
                  .cells = {{stored({0.62F, 0.64F, 0.70F}), stored({0.82F, 0.79F, 0.72F}), fromAbove, fromFrontLeft}}};
    return std::move(m_level);
}

glm::u8vec3 StudioBuilder::stored(const glm::vec3& light) const {
    const float full = m_brightness * static_cast<float>(64 << m_level.options.lightingShift);
    return glm::u8vec3{glm::min(light * full, 255.0F)};
}

glm::ivec2 StudioBuilder::bakeLightmap(const SurfaceShape& shape, const StudioLight& light, int side) {
    constexpr int cellsInRow = lightmapSide / lightmapCell;
    const int cell = side == lightmapSide ? 0 : m_bakedCells;
    m_bakedCells = side == lightmapSide ? 0 : (cell + 1) % (cellsInRow * cellsInRow);
    if (cell == 0)
        m_level.lightmaps.emplace_back(lightmapSide, lightmapSide);
    const glm::ivec2 corner = lightmapCell * glm::ivec2{cell % cellsInRow, cell / cellsInRow};
    forEachGridPoint(glm::ivec2{side - 1}, [&](glm::vec2 at) {
        const glm::ivec2 texel = corner + glm::ivec2{glm::round(at * static_cast<float>(side - 1))};
        const glm::u8vec4 color{stored(light(shape(at))), 255};
        std::memcpy(m_level.lightmaps.back().pixel(texel.x, texel.y), &color, sizeof color);
    });
    return corner;
}

}  // namespace lacquer
