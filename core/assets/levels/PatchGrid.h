#pragma once

#include "core/assets/levels/Level.h"

namespace lacquer {

/// A curved surface on its way from control points to triangles.
struct PatchGrid {
    /// The engine adds no line in a direction that has this many.
    static constexpr int mostLines = 65;

    LevelPatch lines;
    /// Row by row.
    std::vector<LevelVertex> points;

    int width() const { return lines.width(); }
    int height() const { return lines.height(); }
    LevelVertex& at(int row, int column) {
        return points[static_cast<std::size_t>(row) * lines.columnWeights.size() + static_cast<std::size_t>(column)];
    }
    const LevelVertex& at(int row, int column) const {
        return points[static_cast<std::size_t>(row) * lines.columnWeights.size() + static_cast<std::size_t>(column)];
    }
};

/// Halfway in position, coordinates and colour; the normal is left zero.
LevelVertex midpoint(const LevelVertex& a, const LevelVertex& b);

/// Refines control points, whose width and height are odd, until no span strays more than `tolerance` from its curve.
PatchGrid subdividePatch(std::span<const LevelVertex> controlPoints, int width, int height, float tolerance);

/// Closes the cracks between patches with the same level-of-detail sphere, then makes them agree on their weights.
/// Calls `refuse` if that would take unreasonably long.
void stitchPatches(std::vector<PatchGrid>& patches);

void computeNormals(PatchGrid& grid);

}  // namespace lacquer
