#pragma once

#include "core/assets/levels/Level.h"

namespace lacquer {

/// A curved surface on its way from control points to triangles.
struct PatchGrid {
    /// The engine adds no line in a direction that has this many.
    static constexpr int mostLines = 65;

    int width = 0;
    int height = 0;
    /// Row by row.
    std::vector<LevelVertex> points;
    /// The centre and radius from which the engine measures the level of detail.
    glm::vec4 sphere{0};

    LevelVertex& at(int row, int column) { return *(points.begin() + row * width + column); }
    const LevelVertex& at(int row, int column) const { return *(points.begin() + row * width + column); }
};

/// Halfway in position, coordinates and colour; the normal is left zero.
LevelVertex midpoint(const LevelVertex& a, const LevelVertex& b);

/// Refines control points, whose width and height are odd, until no span strays more than `tolerance` from its curve.
PatchGrid subdividePatch(std::span<const LevelVertex> controlPoints, int width, int height, float tolerance);

/// Closes the cracks between patches with the same sphere. Calls `refuse` if that would take unreasonably long.
void stitchPatches(std::vector<PatchGrid>& patches);

void computeNormals(PatchGrid& grid);

}  // namespace lacquer
