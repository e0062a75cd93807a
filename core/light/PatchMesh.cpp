#include "core/light/PatchMesh.h"

#include "core/assets/Limits.h"

#include <algorithm>

namespace lacquer {
namespace {

using VertexRows = std::vector<std::vector<LevelVertex>>;

VertexRows transposed(const VertexRows& rows) {
    VertexRows columns(rows.front().size());
    for (const std::vector<LevelVertex>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            columns[column].push_back(row[column]);
    }
    return columns;
}

LevelVertex onCurve(const LevelVertex* points, float share) {
    const glm::vec3 weights{(1 - share) * (1 - share), 2 * share * (1 - share), share * share};
    const auto blend = [&](auto member) {
        return weights[0] * points[0].*member + weights[1] * points[1].*member + weights[2] * points[2].*member;
    };
    return {blend(&LevelVertex::position), blend(&LevelVertex::texCoord), blend(&LevelVertex::lightmapCoord),
            blend(&LevelVertex::normal),
            points[share < 0.25F   ? 0
                   : share < 0.75F ? 1
                                   : 2]
                .color};
}

float longestCurvedSpan(const VertexRows& rows) {
    float longest = 0;
    for (const std::vector<LevelVertex>& row : rows) {
        for (std::size_t at = 0; at + 2 < row.size(); at += 2) {
            const glm::vec3 first = row[at + 1].position - row[at].position;
            const glm::vec3 second = row[at + 2].position - row[at + 1].position;
            if (glm::dot(unitOrZero(first), unitOrZero(second)) < 0.99F)
                longest = std::max(longest, glm::distance(row[at].position, row[at + 2].position));
        }
    }
    return longest;
}

/// Cuts each span of the rows into cells, and gives the columns.
VertexRows refined(const VertexRows& rows, int cells) {
    VertexRows fine;
    for (const std::vector<LevelVertex>& row : rows) {
        std::vector<LevelVertex>& points = fine.emplace_back(1, row.front());
        for (std::size_t at = 0; at + 2 < row.size(); at += 2) {
            for (int cell = 1; cell <= cells; ++cell)
                points.push_back(onCurve(&row[at], static_cast<float>(cell) / static_cast<float>(cells)));
        }
    }
    return transposed(fine);
}

VertexRows withoutStraightRows(const VertexRows& rows) {
    constexpr float straight = 0.1F;
    VertexRows kept{rows.front()};
    for (std::size_t at = 1; at < rows.size(); ++at) {
        bool bends = at + 1 == rows.size();
        for (std::size_t column = 0; column < rows[at].size() && !bends; ++column) {
            const glm::vec3& start = kept.back()[column].position;
            const glm::vec3 along = unitOrZero(rows[at + 1][column].position - start);
            const glm::vec3 way = rows[at][column].position - start;
            bends = glm::length(way - glm::dot(way, along) * along) >= straight;
        }
        if (bends)
            kept.push_back(rows[at]);
    }
    return kept;
}

VertexRows controlPoints(const BspFile& file, const BinaryReader& surface) {
    const IndexRange range = file.range(Lump::Vertices, surface, 12);
    const std::uint32_t width = surface.u32(surface.size() - 8);
    const std::size_t normalOffset = file.normalOffset();
    VertexRows rows(width < 3 || width % 2 == 0 ? 0 : range.count / width);
    for (std::uint32_t index = 0; index < rows.size() * width; ++index) {
        const BinaryReader record = file.record(Lump::Vertices, range.first + index);
        rows[index / width].push_back({record.get<glm::vec3>(0), record.get<glm::vec2>(12), record.get<glm::vec2>(20),
                                       record.get<glm::vec3>(normalOffset),
                                       record.get<glm::u8vec4>(normalOffset + 12)});
    }
    return rows.size() < 3 ? VertexRows{} : rows;
}

}  // namespace

void useCompilersPatchMeshes(Level& level, const BspFile& file) {
    constexpr int mostCells = 16;
    constexpr float spanOfCell = 64;
    for (std::size_t number = 0; number < level.surfaces.size(); ++number) {
        LevelSurface& surface = level.surfaces[number];
        const VertexRows points =
            surface.kind == SurfaceKind::Patch
                ? controlPoints(file, file.record(Lump::Surfaces, static_cast<std::int64_t>(number)))
                : VertexRows{};
        if (points.empty())
            continue;
        const float longest = std::max(longestCurvedSpan(points), longestCurvedSpan(transposed(points)));
        int cells = 2;
        while (cells < mostCells && spanOfCell * static_cast<float>(cells) < longest)
            cells *= 2;
        const VertexRows mesh =
            transposed(withoutStraightRows(transposed(withoutStraightRows(refined(refined(points, cells), cells)))));

        const auto width = static_cast<std::uint32_t>(mesh.front().size());
        const auto rows = static_cast<std::uint32_t>(mesh.size());
        checkLimit(level.vertices.size() + std::size_t{width} * rows, 2 * limits::levelVertices, "vertices");
        surface.rowLength = width;
        surface.vertices = {static_cast<std::uint32_t>(level.vertices.size()), width * rows};
        surface.indices = {static_cast<std::uint32_t>(level.indices.size()), 6 * (width - 1) * (rows - 1)};
        for (const std::vector<LevelVertex>& row : mesh)
            level.vertices.insert(level.vertices.end(), row.begin(), row.end());
        for (std::uint32_t cell = 0; cell < (width - 1) * (rows - 1); ++cell) {
            for (const std::uint32_t step : {0U, width, width + 1, 0U, width + 1, 1U})
                level.indices.push_back(cell / (width - 1) * width + cell % (width - 1) + step);
        }
    }
}

}  // namespace lacquer
