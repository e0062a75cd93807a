#pragma once

#include "core/assets/levels/Level.h"

#include <array>
#include <functional>

// Makes small lightmapped levels from shapes. Lengths are in subjects: half the width of a preview's shape.

namespace lacquer {

/// A subject in the game's units. The room grows and shrinks with a model of another size.
inline constexpr float usualSubjectSize = 64;
inline constexpr float roomHalfWidth = 14;
/// How far a preview's floor lies under its subject.
inline constexpr float floorDepth = 1.15F;

struct SurfacePoint {
    glm::vec3 position;
    glm::vec3 normal;
};

/// Maps the unit square, with u to the right and v downward as seen from the front, into space.
using SurfaceShape = std::function<SurfacePoint(glm::vec2)>;
/// 1 shows a texture as it is.
using StudioLight = std::function<glm::vec3(const SurfacePoint&)>;

SurfaceShape flatShape(const glm::vec3& corner, const glm::vec3& right, const glm::vec3& down);
/// Four sides, the top and the bottom, facing out of the box or into it.
std::array<SurfaceShape, 6> boxFaces(const Box& box, bool inward);
/// These reach from -1 to 1 along each axis. The lid is the top's, or with `side` -1 the bottom's.
SurfacePoint onSphere(glm::vec2 at);
SurfacePoint onCylinder(glm::vec2 at);
SurfaceShape cylinderLid(float side);
/// Stretches the shape along its axes, and then places it.
SurfaceShape placedShape(SurfaceShape shape, const glm::vec3& scale, const Placement& placement = {});

/// A warm lamp at the upper left, and a cool fill from the right.
glm::vec3 lightOnSubject(const SurfacePoint& point);

struct GridStyle {
    glm::ivec2 cells{8};
    glm::vec2 repeats{1};
    /// From 0 to 1. Without it the vertices' alpha fades downward, so that a material that blends by it shows both
    /// ends.
    std::function<float(glm::vec2)> alpha;
    /// Takes a whole lightmap, not a sixteenth of one.
    bool fineLight = false;
};

template <typename Visit>
void forEachGridPoint(glm::ivec2 cells, const Visit& visit) {
    for (int row = 0; row <= cells.y; ++row) {
        for (int column = 0; column <= cells.x; ++column)
            visit(glm::vec2(column, row) / glm::vec2{cells});
    }
}

void appendGridIndices(glm::ivec2 cells, std::vector<std::uint32_t>& indices);

class StudioBuilder {
public:
    /// `brightness` scales all light, that on models too.
    StudioBuilder(float subjectSize, const LevelOptions& options, float brightness = 1);

    /// Dims the room, and gives its floor luxels fine enough for shadows. `coarse` leaves out most triangles.
    void prepareForMapLight(bool coarse);
    /// For the surfaces that are added after it.
    void fillWithFog(const std::string& material, const Box& box);
    void addGrid(const std::string& material, const SurfaceShape& shape, const GridStyle& style,
                 const StudioLight& studioLight);
    /// One cell, whose corners run round it as a map compiler's do, which the sprite deforms rely on.
    void addQuad(const std::string& material, const SurfaceShape& shape, GridStyle style, const StudioLight& light);
    /// Lets the last surface, which must be flat, be a mirror if its material is one.
    void allowMirror();
    /// Takes the last so many surfaces out of the world, and makes them the next brush model.
    void makeBrushModel(std::size_t surfaceCount);

    /// A chequered room. Without its walls and ceiling, it is only the floor.
    void addRoom(float floorHeight, bool walls = true);
    /// A cube around the origin, seen from inside.
    void addSky(const std::string& material, float halfWidth);

    /// `reach` is how far from the origin anything is, the camera too.
    Level finish(float reach = 2 * roomHalfWidth);

private:
    glm::u8vec3 stored(const glm::vec3& light) const;
    /// Gives the corner of the lightmap's cell.
    glm::ivec2 bakeLightmap(const SurfaceShape& shape, const StudioLight& light, int side);

    Level m_level;
    float m_size;
    float m_brightness;
    int m_bakedCells = 0;
    bool m_takesMapLight = false;
    bool m_isCoarse = false;
};

/// A pool of light around the origin.
glm::vec3 lightOnRoom(const SurfacePoint& point);

}  // namespace lacquer
