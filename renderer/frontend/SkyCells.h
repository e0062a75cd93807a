#pragma once

#include "renderer/frontend/View.h"
#include "renderer/frontend/vertices/VertexFunction.h"

namespace lacquer {

/// The parts of the cube around the eye that sky surfaces let through. Faces are in the order of `Sky::box`.
class SkyCells {
public:
    static constexpr std::size_t faceCount = 6;

    /// The corners are relative to the eye.
    void select(const std::array<glm::vec3, 3>& triangle);

    /// Appends a face's selected cells, with the box's own coordinates, on a cube of that half-size.
    void addBoxFace(std::size_t face, const View& view, float halfSize, LooseGeometry& geometry) const;
    /// The same with a quad for each cell, for coordinates that do not run straight.
    void addBoxCells(std::size_t face, const View& view, float halfSize, LooseGeometry& geometry) const;
    /// Appends the selected cells of all faces but the bottom, with the coordinates of a dome of clouds.
    void addClouds(float cloudHeight, const View& view, float halfSize, bool onlyInView, LooseGeometry& geometry) const;

private:
    struct Polygon;

    void split(const Polygon& polygon, std::size_t plane);
    void extendFace(const Polygon& polygon);
    /// The grid lines around the selected cells: the lowest two, then the highest two.
    glm::ivec4 selectedLines(std::size_t face) const;

    /// Only x and y count: the range of each face's own two coordinates.
    std::array<Box, faceCount> m_ranges;
};

}  // namespace lacquer
