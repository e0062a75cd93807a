#include "core/assets/levels/BspWriter.h"

#include "core/assets/levels/BspFile.h"

#include <algorithm>
#include <bit>

namespace lacquer {
namespace {

static_assert(std::endian::native == std::endian::little, "Records are written as they lie in memory.");

constexpr int solidContents = 1;
constexpr int fogContents = 64;
constexpr int topSide = 5;

template <typename... Values>
std::string recordOf(const Values&... values) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
    return bytes;
}

std::string nameField(std::string name) {
    name.resize(64);
    return name;
}

int countOf(const auto& items) {
    return static_cast<int>(items.size());
}

class LumpWriter {
public:
    explicit LumpWriter(const OneLeafLevel& level) {
        add(Lump::Entities, level.entities + '\0');
        for (const Box& solid : level.solids)
            addBrush(solid, materialNumber("noshader", solidContents));
        if (level.fog) {
            add(Lump::Fogs, nameField(level.fog->material) + recordOf(count(Lump::Brushes), topSide));
            addBrush(level.fog->bounds, materialNumber(level.fog->material, fogContents));
        }
        Box bounds = addSurfaces(level.world, level.fog);
        for (const Box& solid : level.solids) {
            bounds.add(solid.min);
            bounds.add(solid.max);
        }
        add(Lump::Models, recordOf(bounds, 0, countOf(level.world), 0, count(Lump::Brushes)));
        addTree(bounds);
        if (!level.brushModel.empty()) {
            const Box own = addSurfaces(level.brushModel, std::nullopt);
            add(Lump::Models, recordOf(own, countOf(level.world), countOf(level.brushModel), 0, 0));
        }
        addLight(level, bounds);
    }

    std::string file(int version) const {
        std::string header = "IBSP" + recordOf(version);
        std::string body;
        for (const Records& lump : m_lumps) {
            header += recordOf(8 + 8 * countOf(m_lumps) + countOf(body), countOf(lump.bytes));
            body += lump.bytes;
            body.resize((body.size() + 3) / 4 * 4);
        }
        return header + body;
    }

private:
    struct Records {
        std::string bytes;
        int count = 0;
    };

    int count(Lump lump) const { return m_lumps[static_cast<std::size_t>(lump)].count; }

    /// Gives the record's number.
    int add(Lump lump, std::string_view record) {
        Records& records = m_lumps[static_cast<std::size_t>(lump)];
        records.bytes += record;
        return records.count++;
    }

    int materialNumber(const std::string& name, int contents) {
        const std::string record = nameField(name) + recordOf(0, contents);
        if (const auto known = std::ranges::find(m_materials, record); known != m_materials.end())
            return static_cast<int>(known - m_materials.begin());
        m_materials.push_back(record);
        return add(Lump::Materials, record);
    }

    /// The engine takes a brush's bounds from its first six sides, in the order -X, +X, -Y, +Y, -Z, +Z.
    void addBrush(const Box& box, int material) {
        add(Lump::Brushes, recordOf(count(Lump::BrushSides), 6, material));
        for (int side = 0; side < 6; ++side) {
            const bool positive = side % 2 == 1;
            glm::vec3 normal{0};
            normal[side / 2] = positive ? 1 : -1;
            const int plane = add(Lump::Planes, recordOf(normal, glm::dot(normal, positive ? box.max : box.min)));
            add(Lump::BrushSides, recordOf(plane, material));
        }
    }

    Box addSurfaces(const std::vector<OneLeafLevel::Surface>& surfaces, const std::optional<OneLeafLevel::Fog>& fog) {
        const auto isInFog = [&](const LevelVertex& vertex) { return fog && vertex.position.z <= fog->bounds.max.z; };
        Box bounds;
        for (const OneLeafLevel::Surface& surface : surfaces) {
            const int fogNumber = std::ranges::all_of(surface.vertices, isInFog) ? 0 : -1;
            add(Lump::Surfaces,
                recordOf(materialNumber(surface.material, 0), fogNumber, surface.planar ? 1 : 3, count(Lump::Vertices),
                         countOf(surface.vertices), count(Lump::Indices), countOf(surface.indices), surface.lightmap, 0,
                         0, lightmapSide, lightmapSide, glm::mat3{0}, surface.vertices.front().normal, 0, 0));
            for (const LevelVertex& vertex : surface.vertices) {
                add(Lump::Vertices,
                    recordOf(vertex.position, vertex.texCoord, vertex.lightmapCoord, vertex.normal, vertex.color));
                bounds.add(vertex.position);
            }
            for (const int index : surface.indices)
                add(Lump::Indices, recordOf(index));
        }
        return bounds;
    }

    /// A tree needs a node, so one plane under the floor parts the leaf from nothing.
    void addTree(const Box& bounds) {
        const std::string box = recordOf(glm::ivec3{bounds.min}, glm::ivec3{bounds.max});
        const int plane = add(Lump::Planes, recordOf(glm::vec3{0, 0, 1}, bounds.min.z));
        add(Lump::Nodes, recordOf(plane, -1, -2) + box);
        add(Lump::Leaves, recordOf(0, 0) + box + recordOf(0, count(Lump::Surfaces), 0, count(Lump::Brushes)));
        add(Lump::Leaves, recordOf(-1, -1) + box + recordOf(0, 0, 0, 0));
        for (int surface = 0; surface < count(Lump::Surfaces); ++surface)
            add(Lump::LeafSurfaces, recordOf(surface));
        for (int brush = 0; brush < count(Lump::Brushes); ++brush)
            add(Lump::LeafBrushes, recordOf(brush));
    }

    void addLight(const OneLeafLevel& level, const Box& bounds) {
        for (const std::vector<glm::u8vec3>& lightmap : level.lightmaps) {
            for (const glm::u8vec3& texel : lightmap)
                add(Lump::Lightmaps, recordOf(texel));
        }
        const LightGrid::Cell& light = level.gridLight;
        const glm::vec3 cell = LightGrid{}.cellSize;
        const glm::ivec3 counts{glm::floor(bounds.max / cell) - glm::ceil(bounds.min / cell) + 1.0F};
        for (int i = 0; i < counts.x * counts.y * counts.z; ++i)
            add(Lump::LightGrid, recordOf(light.ambient, light.directed, light.polar, light.azimuth));
    }

    std::array<Records, static_cast<std::size_t>(Lump::Visibility) + 1> m_lumps;
    std::vector<std::string> m_materials;
};

}  // namespace

std::string writeBsp(const OneLeafLevel& level, int version) {
    return LumpWriter{level}.file(version);
}

}  // namespace lacquer
