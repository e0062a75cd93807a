#include "tests/support/assets/BspBuilder.h"

#include "core/assets/levels/BspFile.h"
#include "tests/support/assets/Bytes.h"

namespace lacquer {
namespace {

class BspWriter {
public:
    explicit BspWriter(const BspDescription& level)
        : m_level{level}, m_raven{level.format == LevelFormat::Raven || level.format == LevelFormat::Qfusion} {}

    std::string write() {
        lump(Lump::Entities) = m_level.entities + '\0';
        addModel(m_level.surfaces, m_level.bounds);
        for (const std::vector<BspSurface>& surfaces : m_level.brushModels)
            addModel(surfaces, {});
        addTree();
        addLighting();
        for (const BspDescription::Fog& fog : m_level.fogs)
            addFog(fog);

        const int count = m_raven ? 18 : 17;
        std::string header = m_raven ? (m_level.format == LevelFormat::Raven ? "RBSP" : "FBSP") + packed(1)
                                     : "IBSP" + packed(m_level.format == LevelFormat::Quake3 ? 46 : 47);
        std::string body;
        for (int i = 0; i < count; ++i) {
            const std::string& bytes = lump(static_cast<Lump>(i));
            header += packed(8 + 8 * count + sizeOf(body), sizeOf(bytes));
            body += paddedText(bytes, (bytes.size() + 3) / 4 * 4);
        }
        return header + body;
    }

private:
    std::string& lump(Lump which) { return m_lumps[static_cast<std::size_t>(which)]; }
    /// Raven's records have three more light styles.
    std::string otherStyles(std::size_t size) const { return std::string(m_raven ? 3 * size : 0, '\x7F'); }

    int addMaterial(const BspSurface& surface) {
        const std::string record =
            paddedText(surface.material, 64) + packed(surface.surfaceFlags, surface.contentFlags);
        std::string& materials = lump(Lump::Materials);
        std::size_t at = 0;
        while (at < materials.size() && materials.compare(at, 72, record) != 0)
            at += 72;
        materials.replace(at, 72, record);
        return static_cast<int>(at / 72);
    }

    void addSurface(const BspSurface& surface) {
        std::string& record = lump(Lump::Surfaces);
        record += packed(addMaterial(surface), surface.fog, int{surface.type}, m_vertexCount, sizeOf(surface.vertices),
                         sizeOf(lump(Lump::Indices)) / 4, sizeOf(surface.indices));
        if (m_raven)
            record += packed(0xFFFFFF00, 0xFFFFFF00);
        record += packed(surface.lightmap) + otherStyles(12) +
                  packed(0, 0, 128, 128, glm::vec3{0}, surface.lodBox, surface.normal, surface.patchSize);
        for (const LevelVertex& vertex : surface.vertices)
            lump(Lump::Vertices) += packed(vertex.position, vertex.texCoord, vertex.lightmapCoord) + otherStyles(8) +
                                    packed(vertex.normal, vertex.color) + otherStyles(4);
        for (const int index : surface.indices)
            lump(Lump::Indices) += packed(index);
        m_vertexCount += sizeOf(surface.vertices);
    }

    void addModel(const std::vector<BspSurface>& surfaces, Box bounds) {
        const bool measure = bounds.empty();
        for (const BspSurface& surface : surfaces) {
            addSurface(surface);
            for (std::size_t i = 0; measure && i < surface.vertices.size(); ++i)
                bounds.add(surface.vertices[i].position);
        }
        lump(Lump::Models) += packed(bounds, m_surfaceCount, sizeOf(surfaces), 0, 0);
        m_surfaceCount += sizeOf(surfaces);
    }

    void addTree() {
        const std::string box = packed(glm::ivec3{m_level.bounds.min}, glm::ivec3{m_level.bounds.max});
        lump(Lump::Planes) += packed(glm::vec3{1, 0, 0}, m_level.splitX);
        lump(Lump::Nodes) += packed(0, -1, -2) + box;
        for (int cluster = 0; cluster < 2; ++cluster)
            lump(Lump::Leaves) += packed(cluster, 0) + box + packed(0, sizeOf(m_level.surfaces), 0, 0);
        for (int i = 0; i < sizeOf(m_level.surfaces); ++i)
            lump(Lump::LeafSurfaces) += packed(i);
        if (!m_level.visibility.empty())
            lump(Lump::Visibility) = packed(2, 1, m_level.visibility[0], m_level.visibility[1]);
    }

    void addLighting() {
        const int side = m_level.format == LevelFormat::Qfusion ? 512 : 128;
        for (const glm::u8vec3& color : m_level.lightmaps) {
            for (int i = 0; i < side * side; ++i)
                lump(Lump::Lightmaps).append(reinterpret_cast<const char*>(&color), 3);
        }
        if (!m_level.gridLight)
            return;
        const LightGrid::Cell& cell = *m_level.gridLight;
        const glm::vec3 spacing{64, 64, 128};
        const glm::ivec3 counts{glm::floor(m_level.bounds.max / spacing) - glm::ceil(m_level.bounds.min / spacing) +
                                1.0f};
        if (m_raven)
            lump(Lump::LightGrid) = packed(cell.ambient) + otherStyles(3) + packed(cell.directed) + otherStyles(3) +
                                    packed(0xFFFFFF00, cell.polar, cell.azimuth);
        for (int i = 0; i < counts.x * counts.y * counts.z; ++i)
            lump(m_raven ? Lump::LightGridIndices : Lump::LightGrid) +=
                m_raven ? packed(std::uint16_t{0}) : packed(cell.ambient, cell.directed, cell.polar, cell.azimuth);
    }

    void addFog(const BspDescription::Fog& fog) {
        const int brush = sizeOf(lump(Lump::Brushes)) / 12;
        lump(Lump::Fogs) += paddedText(fog.material, 64) + packed(brush, fog.visibleSide);
        lump(Lump::Brushes) += packed(6 * brush, 6, 0);
        for (int side = 0; side < 6; ++side) {
            glm::vec3 normal{0};
            normal[side / 2] = side % 2 == 0 ? -1 : 1;
            lump(Lump::BrushSides) += packed(sizeOf(lump(Lump::Planes)) / 16, 0) + (m_raven ? packed(0) : "");
            lump(Lump::Planes) += packed(normal, glm::dot(normal, side % 2 == 0 ? fog.bounds.min : fog.bounds.max));
        }
    }

    const BspDescription& m_level;
    bool m_raven;
    std::array<std::string, 18> m_lumps;
    int m_vertexCount = 0;
    int m_surfaceCount = 0;
};

}  // namespace

BspSurface bspQuad(std::string material, glm::vec3 center, glm::vec3 right, glm::vec3 up) {
    BspSurface quad{.material = std::move(material),
                    .indices = {0, 1, 2, 0, 2, 3},
                    .normal = glm::normalize(glm::cross(right, up))};
    for (const glm::vec2& corner : {glm::vec2{0, 0}, glm::vec2{1, 0}, glm::vec2{1, 1}, glm::vec2{0, 1}})
        quad.vertices.push_back({center + right * (2 * corner.x - 1) + up * (1 - 2 * corner.y),
                                 corner,
                                 corner,
                                 quad.normal,
                                 {63, 63, 63, 255}});
    return quad;
}

BspSurface bspPatch(std::string material, int width, const std::vector<glm::vec3>& points) {
    BspSurface patch{
        .material = std::move(material), .type = BspSurface::Patch, .patchSize = {width, sizeOf(points) / width}};
    for (int i = 0; i < sizeOf(points); ++i) {
        const glm::vec2 place = glm::vec2{glm::ivec2{i % width, i / width}} / glm::vec2{patch.patchSize - 1};
        patch.vertices.push_back({points[static_cast<std::size_t>(i)], place, place, {0, 0, 1}, {63, 63, 63, 255}});
    }
    return patch;
}

std::string buildBsp(const BspDescription& level) {
    return BspWriter{level}.write();
}

std::size_t bspLumpOffset(std::string_view file, int lump) {
    return BinaryReader{file}.u32(8 + 8 * static_cast<std::size_t>(lump));
}

}  // namespace lacquer
