#include "renderer/preview/PreviewLevel.h"

#include "renderer/world/AssetCache.h"
#include "renderer/world/BuiltinTextures.h"

#include <glm/gtc/constants.hpp>

#include <cstring>

namespace lacquer {
namespace {

struct SurfacePoint {
    glm::vec3 position;
    glm::vec3 normal;
};

/// Maps the unit square, with u to the right and v downward as seen from the front, into space. Sizes are in subjects.
using SurfaceShape = std::function<SurfacePoint(glm::vec2)>;
/// 1 shows a texture as it is.
using SurfaceLight = std::function<glm::vec3(const SurfacePoint&)>;

constexpr const char* checkerImage = "*preview/checker-image";
constexpr float roomHeight = 9;
constexpr float fogHeight = 2.2F;
constexpr int lightmapSide = 128;
constexpr int lightmapCell = 32;
constexpr glm::vec3 keyLight{-4, 3, 4.5F};

SurfaceShape flatShape(const glm::vec3& corner, const glm::vec3& right, const glm::vec3& down) {
    return [=, normal = glm::normalize(glm::cross(down, right))](glm::vec2 at) {
        return SurfacePoint{corner + at.x * right + at.y * down, normal};
    };
}

/// Starts and ends at the back, so that the seam is out of sight.
glm::vec3 aroundAxis(float share) {
    const float angle = glm::two_pi<float>() * share;
    return {std::cos(angle), std::sin(angle), 0};
}

SurfacePoint onSphere(glm::vec2 at) {
    const float down = glm::pi<float>() * at.y;
    const glm::vec3 normal = aroundAxis(at.x) * std::sin(down) + glm::vec3{0, 0, std::cos(down)};
    return {normal * 1.1F, normal};
}

SurfacePoint onCylinder(glm::vec2 at) {
    return {0.8F * aroundAxis(at.x) + glm::vec3{0, 0, 1.1F - 2.2F * at.y}, aroundAxis(at.x)};
}

SurfacePoint onCylinderLid(glm::vec2 at) {
    const glm::vec2 square = 1.0F - 2.0F * at;
    const glm::vec2 disc = square * glm::sqrt(1.0F - glm::vec2{square.y * square.y, square.x * square.x} / 2.0F);
    return {{0.8F * disc.y, 0.8F * disc.x, 1.1F}, {0, 0, 1}};
}

/// Four sides, the top and the bottom, facing out of the box or into it.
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

/// A warm lamp at the upper left, and a cool fill from the right.
glm::vec3 lightOnSubject(const SurfacePoint& point) {
    const glm::vec3 toKey = keyLight - point.position;
    const float key = std::max(0.0F, glm::dot(point.normal, glm::normalize(toKey))) * 38 / glm::dot(toKey, toKey);
    const float fill = std::max(0.0F, glm::dot(point.normal, glm::vec3{-0.45F, -0.87F, 0.2F}));
    return glm::vec3{0.52F} + key * glm::vec3{0.86F, 0.82F, 0.74F} + fill * glm::vec3{0.33F, 0.37F, 0.44F};
}

/// A pool of light around the subject.
glm::vec3 lightOnRoom(const SurfacePoint& point) {
    const float pool = 1 / (1 + glm::dot(point.position, point.position) / 36);
    return glm::vec3{0.34F, 0.36F, 0.41F} + pool * glm::vec3{0.85F, 0.83F, 0.76F};
}

struct GridStyle {
    glm::ivec2 cells{8};
    glm::vec2 repeats{1};
};

template <typename Visit>
void forEachGridPoint(glm::ivec2 cells, const Visit& visit) {
    for (int row = 0; row <= cells.y; ++row) {
        for (int column = 0; column <= cells.x; ++column)
            visit(glm::vec2(column, row) / glm::vec2{cells});
    }
}

void appendGridIndices(glm::ivec2 cells, std::vector<std::uint32_t>& indices) {
    const int width = cells.x + 1;
    for (int cell = 0; cell < cells.x * cells.y; ++cell) {
        for (const int step : {0, 1, width, width, 1, width + 1})
            indices.push_back(static_cast<std::uint32_t>(cell / cells.x * width + cell % cells.x + step));
    }
}

class StudioBuilder {
public:
    static constexpr int subject = 0;
    static constexpr int room = 1;

    StudioBuilder(const std::string& material, float size, const LevelOptions& options) : m_size{size} {
        m_level.name = "preview";
        m_level.entities.emplace_back();
        m_level.options = options;
        m_level.materials = {{material}, {studioMaterial}};
    }

    void fillWithFog(const Box& box) {
        m_level.fogs = {{m_level.materials[subject].name,
                         {box.min * m_size, box.max * m_size},
                         Plane{{0, 0, 1}, box.max.z * m_size}}};
    }

    void addGrid(int material, const SurfaceShape& shape, const GridStyle& style, const SurfaceLight& light) {
        const glm::vec2 corner{bakeLightmap(shape, light)};
        LevelSurface surface{.material = material,
                             .fog = static_cast<int>(m_level.fogs.size()) - 1,
                             .lightmap = static_cast<int>(m_level.lightmaps.size()) - 1,
                             .vertices = {static_cast<std::uint32_t>(m_level.vertices.size())},
                             .indices = {static_cast<std::uint32_t>(m_level.indices.size())}};
        forEachGridPoint(style.cells, [&](glm::vec2 at) {
            const SurfacePoint point = shape(at);
            // The vertices' alpha fades downward, so that a material that blends by it shows both ends.
            m_level.vertices.push_back({point.position * m_size,
                                        at * style.repeats,
                                        (corner + 0.5F + at * (lightmapCell - 1.0F)) / float{lightmapSide},
                                        point.normal,
                                        {stored(light(point)), 255 - 215 * at.y * at.y}});
            surface.bounds.add(m_level.vertices.back().position);
        });
        appendGridIndices(style.cells, m_level.indices);
        surface.vertices.count = static_cast<std::uint32_t>(m_level.vertices.size()) - surface.vertices.first;
        surface.indices.count = static_cast<std::uint32_t>(m_level.indices.size()) - surface.indices.first;
        m_level.leafSurfaces.push_back(static_cast<std::uint32_t>(m_level.surfaces.size()));
        m_level.surfaces.push_back(surface);
    }

    /// Its corners run round it as a map compiler's do, which the sprite deforms rely on.
    void addQuad(const SurfaceShape& shape) {
        addGrid(subject, shape, {.cells = {1, 1}}, [](const SurfacePoint&) { return glm::vec3{1}; });
        std::swap(m_level.vertices.end()[-1], m_level.vertices.end()[-2]);
        std::ranges::copy(std::array{3U, 0U, 2U, 2U, 0U, 1U}, m_level.indices.end() - 6);
    }

    /// Lets the last surface, which must lie in the plane x = 0, be a mirror if its material is one.
    void allowMirror() {
        m_level.surfaces.back().plane = {{-1, 0, 0}, 0};
        m_level.entities.push_back({{{"classname", "misc_portal_surface"}}});
    }

    Level finish() {
        const Box bounds{glm::vec3{-roomHalfWidth * m_size}, glm::vec3{roomHalfWidth * m_size}};
        const IndexRange surfaces{0, static_cast<std::uint32_t>(m_level.surfaces.size())};
        // The leaf reaches past the farthest camera, which would otherwise lose it from view.
        m_level.leaves = {{0, {2.0F * bounds.min, 2.0F * bounds.max}, surfaces}};
        m_level.models = {{bounds, surfaces}};
        constexpr std::uint8_t fromAbove = 38;
        constexpr std::uint8_t fromFrontLeft = 104;
        m_level.lightGrid = LightGrid{
            .counts = {1, 1, 1},
            .cells = {{stored({0.62F, 0.64F, 0.70F}), stored({0.82F, 0.79F, 0.72F}), fromAbove, fromFrontLeft}}};
        return std::move(m_level);
    }

private:
    glm::u8vec3 stored(const glm::vec3& light) const {
        return glm::u8vec3{glm::min(light * static_cast<float>(64 << m_level.options.lightingShift), 255.0F)};
    }

    /// Gives the corner of the lightmap's cell.
    glm::ivec2 bakeLightmap(const SurfaceShape& shape, const SurfaceLight& light) {
        constexpr int cellsInRow = lightmapSide / lightmapCell;
        const int cell = m_bakedCells++ % (cellsInRow * cellsInRow);
        if (cell == 0)
            m_level.lightmaps.emplace_back(lightmapSide, lightmapSide);
        const glm::ivec2 corner = lightmapCell * glm::ivec2{cell % cellsInRow, cell / cellsInRow};
        forEachGridPoint(glm::ivec2{lightmapCell - 1}, [&](glm::vec2 at) {
            const glm::ivec2 texel = corner + glm::ivec2{glm::round(at * (lightmapCell - 1.0F))};
            const glm::u8vec4 color{stored(light(shape(at))), 255};
            std::memcpy(m_level.lightmaps.back().pixel(texel.x, texel.y), &color, sizeof color);
        });
        return corner;
    }

    Level m_level;
    float m_size;
    int m_bakedCells = 0;
};

constexpr Box roomBox{{-roomHalfWidth, -roomHalfWidth, -floorDepth},
                      {roomHalfWidth, roomHalfWidth, roomHeight - floorDepth}};

void addRoom(StudioBuilder& studio) {
    const std::array faces = boxFaces(roomBox, true);
    for (std::size_t face = 0; face < faces.size(); ++face) {
        const bool wall = face < 4;
        const glm::vec2 repeats = wall ? glm::vec2{roomHalfWidth, roomHeight / 2} : glm::vec2{2 * roomHalfWidth};
        studio.addGrid(StudioBuilder::room, faces[face], {{12, wall ? 6 : 12}, repeats}, lightOnRoom);
    }
}

void addSkyScene(StudioBuilder& studio) {
    for (const SurfaceShape& face : boxFaces({glm::vec3{-roomHalfWidth}, glm::vec3{roomHalfWidth}}, true))
        studio.addGrid(StudioBuilder::subject, face, {.cells = {1, 1}}, lightOnRoom);
    studio.addGrid(StudioBuilder::room, flatShape({5, 5, -floorDepth}, {0, -10, 0}, {-10, 0, 0}), {{4, 4}, {10, 10}},
                   lightOnRoom);
}

/// Pillars at growing distances show how fast the fog closes in, and rise out of it.
void addFogScene(StudioBuilder& studio) {
    studio.fillWithFog({roomBox.min, {roomHalfWidth, roomHalfWidth, fogHeight}});
    addRoom(studio);
    for (const float along : {-1.0F, 2.0F, 6.0F, 11.0F}) {
        for (const float across : {-1.5F, 1.5F}) {
            const Box pillar{{along - 0.25F, across - 0.25F, -floorDepth},
                             {along + 0.25F, across + 0.25F, 4 - floorDepth}};
            const std::array faces = boxFaces(pillar, false);
            for (std::size_t face = 0; face < 5; ++face) {
                studio.addGrid(StudioBuilder::room, faces[face], {{1, 6}, {0.5F, face < 4 ? 4 : 0.5F}},
                               [](const SurfacePoint& point) { return 1.2F * lightOnSubject({{}, point.normal}); });
            }
        }
    }
    const float width = 2 * roomHalfWidth;
    studio.addGrid(StudioBuilder::subject,
                   flatShape({roomHalfWidth, roomHalfWidth, fogHeight}, {0, -width, 0}, {-width, 0, 0}),
                   {{12, 12}, {7, 7}}, lightOnRoom);
}

void addShape(StudioBuilder& studio, PreviewShape shape, glm::vec2 sides) {
    const auto add = [&studio](const SurfaceShape& surface, const GridStyle& style) {
        studio.addGrid(StudioBuilder::subject, surface, style, lightOnSubject);
    };
    const SurfaceShape upright = flatShape({0, sides}, {0, -2 * sides.x, 0}, {0, 0, -2 * sides.y});
    if (shape == PreviewShape::Plane) {
        add(upright, {});
        studio.allowMirror();
    } else if (shape == PreviewShape::Cloth) {
        add(upright, {.cells = {24, 24}});
    } else if (shape == PreviewShape::Sphere) {
        add(onSphere, {{40, 22}, {2, 1}});
    } else if (shape == PreviewShape::Cylinder) {
        add(onCylinder, {{40, 8}, {2, 1}});
        add(onCylinderLid, {.cells = {10, 10}});
    } else if (shape == PreviewShape::Cube) {
        for (const SurfaceShape& face : boxFaces({glm::vec3{-1}, glm::vec3{1}}, false))
            add(face, {});
    }
}

TexturePointer makeChecker() {
    constexpr int side = 64;
    Bitmap bitmap{side, side};
    for (int texel = 0; texel < side * side; ++texel) {
        const int x = texel % side;
        const int y = texel / side;
        const glm::u8vec4 color =
            (x < side / 2) == (y < side / 2) ? glm::u8vec4{106, 109, 116, 255} : glm::u8vec4{82, 85, 92, 255};
        std::memcpy(bitmap.pixel(x, y), &color, sizeof color);
    }
    return makeTexture(std::move(bitmap), Wrap::Repeat, true);
}

std::shared_ptr<const LoadedModel> makeBall(const std::string& material) {
    constexpr glm::ivec2 cells{40, 22};
    ModelSurface surface{.name = "ball", .materials = {material}};
    ModelFrame frame{.radius = 1.1F * usualSubjectSize};
    forEachGridPoint(cells, [&](glm::vec2 at) {
        const SurfacePoint point = onSphere(at);
        surface.positions.push_back(point.position * usualSubjectSize);
        surface.normals.push_back(point.normal);
        surface.texCoords.push_back(at);
        frame.bounds.add(surface.positions.back());
    });
    appendGridIndices(cells, surface.indices);
    const auto ball = std::make_shared<LoadedModel>();
    ball->model = {.name = ballModel, .surfaces = {std::move(surface)}, .frames = {frame}};
    ball->meshes = meshModel(ball->model);
    return ball;
}

}  // namespace

std::shared_ptr<const Backdrop> makePreviewBackdrop(const std::string& material) {
    static const TexturePointer checker = makeChecker();
    const Stage image{.image = FileImage{checkerImage}};
    Stage lit = image;
    lit.merged = {{.image = LightmapImage{}, .texCoord = {.base = TexCoordBase::Lightmap}}};
    Stage flat = image;
    flat.color.modifiers = {Underbright{}};
    flat.depth.write = false;
    return std::make_shared<const Backdrop>(
        Backdrop{// The room comes before whatever can be seen through, but after a sky.
                 .materials = {{.name = studioMaterial, .sort = 2.5F, .stages = {lit}},
                               {.name = flatCheckerMaterial, .stages = {flat}}},
                 .textures = {{checkerImage, checker}},
                 .models = {{ballModel, makeBall(material)}}});
}

Level makePreviewLevel(const PreviewSpec& spec, float subjectSize, float aspect, const LevelOptions& options) {
    StudioBuilder studio{spec.material, subjectSize, options};
    if (spec.shape == PreviewShape::Sky) {
        addSkyScene(studio);
    } else if (spec.shape == PreviewShape::Fog) {
        addFogScene(studio);
    } else {
        addRoom(studio);
        // A little taller than wide, so that a sprite that turns about its long axis stands upright.
        if (spec.facesCamera && spec.shape != PreviewShape::Model)
            studio.addQuad(flatShape({0, 0.9F, 1.1F}, {0, -1.8F, 0}, {0, 0, -2.2F}));
        else
            addShape(studio, spec.shape, sidesForAspect(aspect));
    }
    return studio.finish();
}

}  // namespace lacquer
