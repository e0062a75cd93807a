#include "core/assets/levels/PatchGrid.h"

#include <algorithm>

namespace lacquer {
namespace {

/// A grid as its columns, or as its rows.
using PatchLines = std::vector<std::vector<LevelVertex>>;

PatchLines crosswise(const PatchLines& lines) {
    PatchLines result(lines.front().size(), std::vector<LevelVertex>(lines.size()));
    for (std::size_t i = 0; i < lines.size(); ++i) {
        for (std::size_t j = 0; j < result.size(); ++j)
            result[j][i] = lines[i][j];
    }
    return result;
}

/// How far the span that starts at line `first` strays from its chord, at its worst.
float spanDeviation(const PatchLines& lines, std::size_t first) {
    float largest = 0;
    for (std::size_t i = 0; i < lines[first].size(); ++i) {
        const glm::vec3 start = lines[first][i].position;
        const glm::vec3 end = lines[first + 2][i].position;
        const glm::vec3 middle = (start + 2.0f * lines[first + 1][i].position + end) * 0.25f - start;
        const glm::vec3 chord = unitOrZero(end - start);
        const glm::vec3 offset = middle - glm::dot(middle, chord) * chord;
        largest = std::max(largest, glm::dot(offset, offset));
    }
    return std::sqrt(largest);
}

void splitSpan(PatchLines& lines, std::size_t first) {
    lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(first) + 2, 2,
                 std::vector<LevelVertex>(lines[first].size()));
    for (std::size_t i = 0; i < lines[first].size(); ++i) {
        const LevelVertex control = lines[first + 1][i];
        lines[first + 1][i] = midpoint(lines[first][i], control);
        lines[first + 3][i] = midpoint(control, lines[first + 4][i]);
        lines[first + 2][i] = midpoint(lines[first + 1][i], lines[first + 3][i]);
    }
}

/// Splits spans as needed, and gives the lines that add nothing to the shape.
std::vector<std::size_t> refine(PatchLines& lines, float tolerance) {
    std::vector<std::size_t> flat;
    for (std::size_t first = 0; first + 2 < lines.size();) {
        const float deviation = spanDeviation(lines, first);
        if (deviation < 0.1f)
            flat.push_back(first + 1);
        if (deviation < 0.1f || deviation <= tolerance || lines.size() + 2 > PatchGrid::mostLines)
            first += 2;
        else
            splitSpan(lines, first);
    }
    return flat;
}

void moveOntoCurve(PatchLines& lines) {
    for (std::size_t i = 1; i + 1 < lines.size(); i += 2) {
        for (std::size_t j = 0; j < lines[i].size(); ++j)
            lines[i][j] = midpoint(midpoint(lines[i][j], lines[i + 1][j]), midpoint(lines[i][j], lines[i - 1][j]));
    }
}

void dropLines(PatchLines& lines, const std::vector<std::size_t>& numbers) {
    for (const std::size_t number : numbers)
        lines[number].clear();
    std::erase_if(lines, [](const auto& line) { return line.empty(); });
}

/// The directions in which a grid's first and last lines lie together, as those of a tube do.
glm::bvec2 closedDirections(const PatchGrid& grid) {
    const auto together = [](const LevelVertex& a, const LevelVertex& b) {
        return glm::dot(a.position - b.position, a.position - b.position) <= 1;
    };
    glm::bvec2 closed{true};
    for (int row = 0; row < grid.height; ++row)
        closed.x = closed.x && together(grid.at(row, 0), grid.at(row, grid.width - 1));
    for (int column = 0; column < grid.width; ++column)
        closed.y = closed.y && together(grid.at(0, column), grid.at(grid.height - 1, column));
    return closed;
}

/// The direction to the nearest distinct point along a step, or zero.
glm::vec3 towardNeighbor(const PatchGrid& grid, glm::bvec2 closed, glm::ivec2 from, glm::ivec2 step) {
    const glm::ivec2 size{grid.width, grid.height};
    for (int distance = 1; distance <= 3; ++distance) {
        glm::ivec2 to = from + step * distance;
        for (int axis = 0; axis < 2; ++axis) {
            if (closed[axis] && to[axis] < 0)
                to[axis] += size[axis] - 1;
            else if (closed[axis] && to[axis] >= size[axis])
                to[axis] -= size[axis] - 1;
            if (to[axis] < 0 || to[axis] >= size[axis])
                return glm::vec3{0};
        }
        const glm::vec3 offset = grid.at(to.y, to.x).position - grid.at(from.y, from.x).position;
        if (const float length = glm::length(offset); length >= 0.001f)
            return offset / length;
    }
    return glm::vec3{0};
}

}  // namespace

LevelVertex midpoint(const LevelVertex& a, const LevelVertex& b) {
    return {.position = (a.position + b.position) * 0.5f,
            .texCoord = (a.texCoord + b.texCoord) * 0.5f,
            .lightmapCoord = (a.lightmapCoord + b.lightmapCoord) * 0.5f,
            .color = glm::u8vec4{(glm::ivec4{a.color} + glm::ivec4{b.color}) / 2}};
}

PatchGrid subdividePatch(std::span<const LevelVertex> controlPoints, int width, int height, float tolerance) {
    PatchLines rows;
    for (int row = 0; row < height; ++row)
        rows.emplace_back(controlPoints.begin() + row * width, controlPoints.begin() + (row + 1) * width);

    PatchLines columns = crosswise(rows);
    const std::vector<std::size_t> flatColumns = refine(columns, tolerance);
    rows = crosswise(columns);
    const std::vector<std::size_t> flatRows = refine(rows, tolerance);

    moveOntoCurve(rows);
    dropLines(rows, flatRows);
    columns = crosswise(rows);
    moveOntoCurve(columns);
    dropLines(columns, flatColumns);

    // The engine turns a tall grid on its side, which changes the diagonal that its cells use.
    if (rows.size() > columns.size()) {
        rows = std::move(columns);
        for (auto& row : rows)
            std::ranges::reverse(row);
    } else {
        rows = crosswise(columns);
    }
    PatchGrid grid{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    grid.points.reserve(rows.size() * rows.front().size());
    for (const auto& row : rows)
        grid.points.insert(grid.points.end(), row.begin(), row.end());
    return grid;
}

void computeNormals(PatchGrid& grid) {
    const std::array<glm::ivec2, 8> steps{{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
    const glm::bvec2 closed = closedDirections(grid);
    for (int row = 0; row < grid.height; ++row) {
        for (int column = 0; column < grid.width; ++column) {
            std::array<glm::vec3, 8> around{};
            for (std::size_t k = 0; k < steps.size(); ++k)
                around[k] = towardNeighbor(grid, closed, {column, row}, steps[k]);
            glm::vec3 sum{0};
            for (std::size_t k = 0; k < steps.size(); ++k) {
                const glm::vec3 normal = glm::cross(around[(k + 1) % steps.size()], around[k]);
                if (const float length = glm::length(normal); length >= 0.001f)
                    sum += normal / length;
            }
            grid.at(row, column).normal = unitOrZero(sum);
        }
    }
}

}  // namespace lacquer
