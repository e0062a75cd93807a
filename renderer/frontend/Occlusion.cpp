#include "renderer/frontend/Occlusion.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr int mostPixelsForOcclusion = 320 * 240;
/// In pixels for each triangle.
constexpr float smallestDrawnOccluder = 6;

/// The columns of a row in which `slope.x * x + slope.y * y + slope.z` is not negative, for several such planes.
class RowLimits {
public:
    void add(const glm::dvec3& slope) {
        // An edge along the rows is given a slight tilt, which keeps it from needing a case of its own.
        const double across = slope.x != 0 ? slope.x : 1e-9 * (std::abs(slope.y) + std::abs(slope.z));
        const Limit limit{-slope.y / across, -slope.z / across};
        if (across > 0)
            m_left[m_leftCount++] = limit;
        else
            m_right[m_rightCount++] = limit;
    }

    /// The first column, and the one after the last.
    std::pair<int, int> columns(int row, int width) const {
        double left = -1;
        double right = width - 1;
        for (std::size_t index = 0; index < m_leftCount; ++index)
            left = std::max(left, m_left[index].perRow * row + m_left[index].atFirstRow);
        for (std::size_t index = 0; index < m_rightCount; ++index)
            right = std::min(right, m_right[index].perRow * row + m_right[index].atFirstRow);
        return left < right ? std::pair{static_cast<int>(left + 1), static_cast<int>(right + 1)} : std::pair{0, 0};
    }

private:
    struct Limit {
        double perRow;
        double atFirstRow;
    };

    std::array<Limit, 4> m_left;
    std::array<Limit, 4> m_right;
    std::size_t m_leftCount = 0;
    std::size_t m_rightCount = 0;
};

/// The pixels whose centres lie between two coordinates: the first, and the one after the last.
std::pair<int, int> pixelsBetween(float low, float high, int count) {
    const auto afterFloor = [count](float value) {
        return static_cast<int>(std::max(0.0F, std::min(value + 1, static_cast<float>(count))));
    };
    return {afterFloor(low), afterFloor(high)};
}

}  // namespace

bool isOccluder(const DrawableInstance& instance) {
    const LoadedMaterial& loaded = *instance.drawn;
    return loaded.coverage == Coverage::Solid && loaded.material->cull != Cull::Front && !loaded.mergesEntities;
}

float pixelsPerTriangle(const Piece& piece, const View& view, glm::ivec2 size) {
    const float focalLength = static_cast<float>(size.x) / (2 * view.tangents.x);
    const glm::vec3 toEye = view.eye.origin - piece.bounds.center();
    const float square = glm::dot(toEye, toEye);
    return 3 * focalLength * focalLength * glm::dot(piece.facing, toEye) /
           (square * std::sqrt(square) * static_cast<float>(piece.indices.count));
}

void Occlusion::hide(const Frame& frame, const View& view, glm::ivec2 size, std::vector<DrawItem>& items) {
    m_view = &view;
    m_size = size;
    // What is drawn after a surface that can be seen through does not paint over what shows through it.
    std::uint32_t firstSeeThrough = std::numeric_limits<std::uint32_t>::max();
    bool neighboursMatter = false;
    for (DrawItem& item : items) {
        const DrawableInstance& instance = frame.world.instance(item.material.instance);
        const LoadedMaterial& loaded = *instance.drawn;
        if (loaded.coverage == Coverage::SeeThrough)
            firstSeeThrough = std::min(firstSeeThrough, instance.rank);
        neighboursMatter = neighboursMatter || loaded.clampSeconds != 0;
        item.hidden = item.entity == levelEntity && loaded.staysInPlace && !view.mayShow(item.piece->bounds);
    }

    const bool testsDepth = size.x * size.y <= mostPixelsForOcclusion && !view.clipPlane;
    if (testsDepth)
        drawOccluders(frame, items, firstSeeThrough);
    std::size_t kept = 0;
    for (DrawItem& item : items) {
        const DrawableInstance& instance = frame.world.instance(item.material.instance);
        const LoadedMaterial& loaded = *instance.drawn;
        if (testsDepth && !item.hidden && item.entity == levelEntity && loaded.staysInPlace &&
            loaded.coverage != Coverage::SeeThrough && loaded.offset == PolygonOffset{0, 0})
            item.hidden = isCovered(item.piece->bounds);
        if (!item.hidden || neighboursMatter || loaded.coverage != Coverage::Solid || item.lights != 0 ||
            findKind<Portal>(instance.original->features) != nullptr)
            items[kept++] = item;
    }
    items.resize(kept);
}

void Occlusion::drawOccluders(const Frame& frame, std::span<const DrawItem> items, std::uint32_t rankLimit) {
    const glm::mat3& axes = m_view->eye.axes;
    const glm::vec2 focal = glm::vec2{m_size} / (2.0F * m_view->tangents);
    const glm::vec2 middle = glm::vec2{m_size - 1} / 2.0F;
    m_toPixels = glm::transpose(
        glm::mat3{middle.x * axes[0] - focal.x * axes[1], middle.y * axes[0] - focal.y * axes[2], axes[0]});
    m_nearness.assign(static_cast<std::size_t>(m_size.x) * static_cast<std::size_t>(m_size.y), 0);

    // The nearest come first, so that those behind them need not be drawn.
    std::vector<std::pair<float, const Piece*>> occluders;
    for (const DrawItem& item : items) {
        const DrawableInstance& instance = frame.world.instance(item.material.instance);
        if (!item.hidden && item.entity == levelEntity && instance.rank < rankLimit && isOccluder(instance) &&
            pixelsPerTriangle(*item.piece, *m_view, m_size) >= smallestDrawnOccluder)
            occluders.emplace_back(glm::dot(item.piece->bounds.center(), axes[0]), item.piece);
    }
    std::ranges::sort(occluders, {}, &std::pair<float, const Piece*>::first);
    for (const auto& [distance, piece] : occluders) {
        if (isCovered(piece->bounds))
            continue;
        const Mesh& mesh = *piece->mesh;
        const std::span<const std::uint16_t> indices = piece->indices.in(mesh.indices);
        const auto corner = [&](std::size_t index) {
            return m_toPixels * (mesh.vertices->items[indices[index]].position - m_view->eye.origin);
        };
        for (std::size_t first = 0; first + 2 < indices.size(); first += 3)
            drawTriangle({corner(first), corner(first + 1), corner(first + 2)});
    }
}

/// Works on homogeneous coordinates, so that a triangle that reaches behind the eye needs no clipping.
void Occlusion::drawTriangle(const std::array<glm::vec3, 3>& corners) {
    const glm::dvec3 a{corners[0]};
    const glm::dvec3 b{corners[1]};
    const glm::dvec3 c{corners[2]};
    const std::array edges{glm::cross(b, c), glm::cross(c, a), glm::cross(a, b)};
    const double volume = glm::dot(a, edges[0]);
    if (!(volume > 0))
        return;
    const glm::dvec3 nearness = (edges[0] + edges[1] + edges[2]) / volume;
    RowLimits limits;
    for (const glm::dvec3& edge : edges)
        limits.add(edge);

    std::pair rows{0, m_size.y};
    if (std::min({corners[0].z, corners[1].z, corners[2].z}) >= View::nearDistance) {
        const auto [top, bottom] =
            std::minmax({corners[0].y / corners[0].z, corners[1].y / corners[1].z, corners[2].y / corners[2].z});
        rows = pixelsBetween(top, bottom, m_size.y);
    } else {
        limits.add(glm::dvec3{0, 0, 1 / View::nearDistance} - nearness);
    }
    const auto perColumn = static_cast<float>(nearness.x);
    for (int row = rows.first; row < rows.second; ++row) {
        const auto [first, end] = limits.columns(row, m_size.x);
        const auto atFirstColumn = static_cast<float>(nearness.y * row + nearness.z);
        float* values = m_nearness.data() + std::ptrdiff_t{row} * m_size.x;
        for (int column = first; column < end; ++column)
            values[column] = std::max(values[column], atFirstColumn + perColumn * static_cast<float>(column));
    }
}

bool Occlusion::isCovered(const Box& box) const {
    const glm::vec3 origin = m_toPixels * (box.min - m_view->eye.origin);
    const glm::vec3 size = box.size();
    // Row by row: the eight corners' x, y and distance.
    std::array<std::array<float, 8>, 3> corners{};
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 step = size * glm::vec3{m_toPixels[0][axis], m_toPixels[1][axis], m_toPixels[2][axis]};
        const float low = origin[axis];
        const float high = low + step.z;
        corners[static_cast<std::size_t>(axis)] = {low,  low + step.x,  low + step.y,  low + step.x + step.y,
                                                   high, high + step.x, high + step.y, high + step.x + step.y};
    }
    const float distance = std::ranges::min(corners[2]);
    if (!(distance >= View::nearDistance))
        return false;
    for (std::size_t index = 0; index < 8; ++index) {
        corners[0][index] /= corners[2][index];
        corners[1][index] /= corners[2][index];
    }

    // The margins allow for the driver's own rounding.
    constexpr float pixelMargin = 1.0F / 32;
    const float nearness = 1 / (0.998F * distance - 1);
    const auto range = [&corners](std::size_t axis, int count) {
        return pixelsBetween(std::ranges::min(corners[axis]) - pixelMargin,
                             std::ranges::max(corners[axis]) + pixelMargin, count);
    };
    const auto [left, right] = range(0, m_size.x);
    const auto [top, bottom] = range(1, m_size.y);
    for (int row = top; row < bottom; ++row) {
        const float* values = m_nearness.data() + std::ptrdiff_t{row} * m_size.x;
        int open = 0;
        for (int column = left; column < right; ++column)
            open += values[column] < nearness ? 1 : 0;
        if (open > 0)
            return false;
    }
    return true;
}

}  // namespace lacquer
