#include "core/assets/Limits.h"
#include "core/assets/levels/BspFile.h"
#include "core/assets/levels/PatchGrid.h"

#include <set>

namespace lacquer {
namespace {

enum BspSurfaceType { PlanarSurface = 1, PatchSurface, MeshSurface, FlareSurface, FoliageSurface };

/// The fields that records with styles have in other places.
struct SurfaceRecord {
    SurfaceRecord(const BinaryReader& record, bool styled) : fields{record}, lightmap{record.i32(styled ? 36 : 28)} {
        const std::size_t tail = record.size() - 44;
        vectors = record.get<glm::mat3>(tail);
        width = record.i32(tail + 36);
        height = record.i32(tail + 40);
    }

    BinaryReader fields;
    int lightmap;
    glm::mat3 vectors{0};
    int width = 0;
    int height = 0;
};

class SurfaceReader {
public:
    /// The vertices get the light of that slot.
    SurfaceReader(const BspFile& file, Level& level, std::size_t slot) : m_file{file}, m_level{level}, m_slot{slot} {}

    void read() {
        const std::size_t count = m_file.count(Lump::Surfaces);
        m_level.surfaces.reserve(count);
        m_level.vertices.reserve(std::min(m_file.count(Lump::Vertices) * 5 / 4, limits::levelVertices));
        for (std::size_t i = 0; i < count; ++i)
            m_level.surfaces.push_back(
                readSurface({m_file.record(Lump::Surfaces, static_cast<std::int64_t>(i)), m_file.hasStyles()}));

        stitchPatches(m_patches);
        auto patch = m_patches.begin();
        for (LevelSurface& surface : m_level.surfaces) {
            if (surface.kind == SurfaceKind::Patch)
                finishPatch(surface, std::move(*patch++));
            for (const LevelVertex& vertex : surface.vertices.in(m_level.vertices))
                surface.bounds.add(vertex.position);
        }
    }

private:
    const DrawRules& rules() const { return m_level.options.rules; }

    bool hasLightmap(int page) const {
        return page >= 0 && page < std::ssize(m_level.lightmaps) &&
               m_level.lightmaps[static_cast<std::size_t>(page)].width > 0;
    }

    void readLightmap(const SurfaceRecord& record, LevelSurface& surface) const {
        surface.lightmapAbsent =
            record.lightmap < NoLightmap::twoD || (record.lightmap >= 0 && !hasLightmap(record.lightmap));
        if (!surface.lightmapAbsent && (record.lightmap != NoLightmap::likeModel || !rules().unlitFacesAreVertexLit))
            surface.lightmap = record.lightmap;
    }

    void readStyles(const SurfaceRecord& record, LevelSurface& surface) {
        constexpr int firstUnusedStyle = 254;
        SurfaceStyles found{.atVertices = surface.lightmap < 0};
        for (; found.count < found.styles.size(); ++found.count) {
            const auto style = record.fields.get<std::uint8_t>((found.atVertices ? 32 : 28) + found.count);
            const int page = found.atVertices ? -1 : record.fields.i32(36 + 4 * found.count);
            if (style >= firstUnusedStyle || (!found.atVertices && !hasLightmap(page)))
                break;
            found.styles[found.count] = style;
            found.lightmaps[found.count] = page;
        }
        if (found.count < 2 && (!found.atVertices || found.styles.front() == 0))
            return;
        const auto [known, isNew] = m_knownStyles.try_emplace(found, m_level.styles.size());
        if (isNew)
            m_level.styles.push_back(found);
        surface.styles = known->second;
    }

    LevelVertex vertexAt(std::uint32_t index) const {
        const BinaryReader record = m_file.record(Lump::Vertices, index);
        const std::size_t normalOffset = m_file.normalOffset();
        const auto color = record.get<glm::u8vec4>(m_file.colorOffset() + 4 * m_slot);
        return {.position = record.get<glm::vec3>(0),
                .texCoord = record.get<glm::vec2>(12),
                .lightmapCoord = record.get<glm::vec2>(20 + 8 * m_slot),
                .normal = record.get<glm::vec3>(normalOffset),
                .color = {shiftLighting(color, m_level.options.lightingShift), color.a}};
    }

    /// Gives the surface the next places in the level's arrays, which the caller then fills.
    void allot(LevelSurface& surface, std::uint64_t vertices, std::uint64_t indices) const {
        checkLimit(m_level.vertices.size() + vertices, limits::levelVertices, "vertices");
        checkLimit(m_level.indices.size() + indices, limits::levelIndices, "indices");
        surface.vertices = {static_cast<std::uint32_t>(m_level.vertices.size()), static_cast<std::uint32_t>(vertices)};
        surface.indices = {static_cast<std::uint32_t>(m_level.indices.size()), static_cast<std::uint32_t>(indices)};
    }

    /// Appends the triangles, leaving out those with a vertex beyond the first `kept` of the `stored`.
    void appendTriangles(IndexRange indices, std::uint32_t stored, std::uint32_t kept, std::uint32_t base) {
        const BinaryReader& lump = m_file.bytes(Lump::Indices);
        for (std::size_t i = 0; i + 3 <= indices.count; i += 3) {
            const auto triangle = lump.get<glm::uvec3>(4 * (indices.first + i));
            const std::uint32_t largest = std::max({triangle.x, triangle.y, triangle.z});
            if (checkedIndex(largest, stored, "vertices of a surface") < kept)
                m_level.indices.insert(m_level.indices.end(),
                                       {base + triangle.x, base + triangle.y, base + triangle.z});
        }
    }

    void readTriangles(const SurfaceRecord& record, LevelSurface& surface) {
        constexpr std::uint32_t mostPlanarVertices = 64;
        const IndexRange vertices = m_file.range(Lump::Vertices, record.fields, 12);
        const IndexRange indices = m_file.range(Lump::Indices, record.fields, 20);
        surface.overflows = surface.kind == SurfaceKind::Planar && vertices.count > mostPlanarVertices &&
                            m_file.format() == LevelFormat::Quake3 && !rules().facesKeepVertexNormals;
        // Triangles that are left out cost time too.
        m_indicesRead += indices.count;
        checkLimit(m_indicesRead, limits::levelIndices, "indices");
        allot(surface, surface.overflows ? mostPlanarVertices : vertices.count, indices.count);
        for (std::uint32_t i = 0; i < surface.vertices.count; ++i) {
            LevelVertex& vertex = m_level.vertices.emplace_back(vertexAt(vertices.first + i));
            if (surface.kind == SurfaceKind::Planar && !rules().facesKeepVertexNormals)
                vertex.normal = record.vectors[2];
        }
        appendTriangles(indices, vertices.count, surface.vertices.count, 0);
        surface.indices.count = static_cast<std::uint32_t>(m_level.indices.size()) - surface.indices.first;
        if (const std::optional<Plane> plane = planeOfSurface(m_file, record.fields))
            surface.plane = *plane;
    }

    /// One mesh, followed by a vertex for each copy of it that gives its position and colour.
    void readFoliage(const SurfaceRecord& record, LevelSurface& surface) {
        const std::int32_t first = record.fields.i32(12);
        checkRange(first, record.height, m_file.count(Lump::Vertices), "vertices");
        checkRange(std::int64_t{first} + record.height, record.width, m_file.count(Lump::Vertices), "vertices");
        const auto meshSize = static_cast<std::uint32_t>(record.height);
        const auto copies = meshSize == 0 ? 0 : static_cast<std::uint32_t>(record.width);
        const IndexRange indices = m_file.range(Lump::Indices, record.fields, 20);
        allot(surface, std::uint64_t{meshSize} * copies, std::uint64_t{indices.count} / 3 * 3 * copies);
        surface.plants = {static_cast<std::uint32_t>(m_level.plants.size()), copies};
        for (std::uint32_t copy = 0; copy < copies; ++copy) {
            const LevelVertex instance = vertexAt(static_cast<std::uint32_t>(first) + meshSize + copy);
            m_level.plants.push_back(instance.position);
            for (std::uint32_t i = 0; i < meshSize; ++i) {
                LevelVertex& vertex = m_level.vertices.emplace_back(vertexAt(static_cast<std::uint32_t>(first) + i));
                vertex.position += instance.position;
                vertex.color = instance.color;
            }
            appendTriangles(indices, meshSize, meshSize, copy * meshSize);
        }
    }

    void readPatch(const SurfaceRecord& record, LevelSurface& surface) {
        constexpr std::uint32_t noDrawFlag = 0x80;
        constexpr std::uint32_t ravenNoDrawFlag = 0x200000;
        const std::uint32_t flags = m_level.materials[static_cast<std::size_t>(surface.material)].surfaceFlags;
        if ((flags & (m_file.format() == LevelFormat::Raven ? ravenNoDrawFlag : noDrawFlag)) != 0) {
            surface.kind = SurfaceKind::Hidden;
            return;
        }
        const auto isValidSide = [](int side) { return side >= 3 && side <= PatchGrid::mostLines && side % 2 == 1; };
        if (!isValidSide(record.width) || !isValidSide(record.height))
            refuse(LACQUER_TR_NOOP("It is damaged: a patch has %1×%2 control points."), record.width, record.height);
        const IndexRange vertices = m_file.range(Lump::Vertices, record.fields, 12);
        checkRange(0, record.width * record.height, vertices.count, "vertices of a surface");

        std::vector<LevelVertex> controlPoints(static_cast<std::size_t>(record.width * record.height));
        for (std::uint32_t i = 0; i < controlPoints.size(); ++i)
            controlPoints[i] = vertexAt(vertices.first + i);
        PatchGrid grid = subdividePatch(controlPoints, record.width, record.height, m_level.options.subdivisions);
        const glm::vec3 center = (record.vectors[0] + record.vectors[1]) * 0.5f;
        grid.sphere = {center, glm::length(record.vectors[0] - center)};

        m_patchPoints += std::max(grid.points.size(), controlPoints.size());
        checkLimit(m_patchPoints + m_level.vertices.size(), limits::levelVertices, "vertices");
        surface.kind = SurfaceKind::Patch;
        m_patches.push_back(std::move(grid));
    }

    void finishPatch(LevelSurface& surface, PatchGrid grid) {
        computeNormals(grid);
        const auto width = static_cast<std::uint32_t>(grid.width);
        const auto height = static_cast<std::uint32_t>(grid.height);
        allot(surface, grid.points.size(), std::uint64_t{6} * (width - 1) * (height - 1));
        m_level.vertices.insert(m_level.vertices.end(), grid.points.begin(), grid.points.end());
        for (std::uint32_t row = 0; row + 1 < height; ++row) {
            for (std::uint32_t at = row * width; at + 1 < (row + 1) * width; ++at)
                m_level.indices.insert(m_level.indices.end(),
                                       {at, at + width, at + 1, at + 1, at + width, at + width + 1});
        }
        surface.rowLength = width;
    }

    LevelSurface readSurface(const SurfaceRecord& record) {
        LevelSurface surface;
        surface.material = static_cast<int>(m_file.index(Lump::Materials, record.fields.i32(0)));
        // Map compilers leave fog 0 on flares in levels that have no fog.
        if (const int fog = record.fields.i32(4); fog >= 0 && fog < std::ssize(m_level.fogs))
            surface.fog = fog;

        const int type = record.fields.i32(8);
        if (type == PlanarSurface || type == PatchSurface || (type == MeshSurface && rules().soupsHaveLightmaps))
            readLightmap(record, surface);
        if (m_file.hasStyles())
            readStyles(record, surface);
        if (type == PlanarSurface || type == MeshSurface) {
            surface.kind = type == PlanarSurface ? SurfaceKind::Planar : SurfaceKind::Mesh;
            readTriangles(record, surface);
        } else if (type == PatchSurface) {
            readPatch(record, surface);
        } else if (type == FlareSurface) {
            surface.kind = SurfaceKind::Flare;
        } else if (type == FoliageSurface && m_file.format() != LevelFormat::Raven &&
                   (m_file.format() != LevelFormat::Quake3 || rules().soupsHaveLightmaps)) {
            surface.kind = SurfaceKind::Mesh;
            readFoliage(record, surface);
        } else {
            refuse(LACQUER_TR_NOOP("It is damaged: a surface is of the unknown type %1."), type);
        }
        return surface;
    }

    const BspFile& m_file;
    Level& m_level;
    std::size_t m_slot;
    std::map<SurfaceStyles, int> m_knownStyles;
    std::vector<PatchGrid> m_patches;
    std::size_t m_patchPoints = 0;
    std::size_t m_indicesRead = 0;
};

}  // namespace

std::optional<Plane> planeOfSurface(const BspFile& file, const BinaryReader& surface) {
    const IndexRange vertices =
        surface.i32(8) == PlanarSurface ? file.range(Lump::Vertices, surface, 12) : IndexRange{};
    if (vertices.count == 0)
        return std::nullopt;
    const glm::vec3 normal = SurfaceRecord{surface, file.hasStyles()}.vectors[2];
    return Plane{normal, glm::dot(normal, file.record(Lump::Vertices, vertices.first).get<glm::vec3>(0))};
}

std::vector<int> namedLightmaps(const BspFile& file) {
    std::set<int> pages;
    for (std::size_t i = 0; i < file.count(Lump::Surfaces); ++i) {
        const BinaryReader surface = file.record(Lump::Surfaces, static_cast<std::int64_t>(i));
        for (std::size_t slot = 0; slot < (file.hasStyles() ? 4 : 1); ++slot)
            pages.insert(surface.i32(file.pageOffset() + 4 * slot));
    }
    return {pages.lower_bound(0), pages.end()};
}

void readSurfaces(const BspFile& file, Level& level) {
    SurfaceReader{file, level, 0}.read();
    const std::size_t slots =
        level.styles.empty() ? 0 : std::ranges::max(level.styles, {}, &SurfaceStyles::count).count;
    // Patches are cut by their shape alone, so each further reading gives the same vertices in another light.
    for (std::size_t slot = 1; slot < slots; ++slot) {
        Level again{.options = level.options, .materials = level.materials};
        SurfaceReader{file, again, slot}.read();
        std::vector<StyledVertex>& lights = level.styleSlots.emplace_back();
        lights.reserve(again.vertices.size());
        for (const LevelVertex& vertex : again.vertices)
            lights.push_back({vertex.lightmapCoord, vertex.color});
    }
}

}  // namespace lacquer
