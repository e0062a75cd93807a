#include "core/assets/Limits.h"
#include "core/assets/levels/BspFile.h"

#include <cmath>

namespace lacquer {
namespace {

template <typename Reader>
auto readRecords(const BspFile& file, Lump lump, const Reader& reader) {
    std::vector<decltype(reader(BinaryReader{}))> items;
    items.reserve(file.count(lump));
    for (std::size_t i = 0; i < file.count(lump); ++i)
        items.push_back(reader(file.record(lump, static_cast<std::int64_t>(i))));
    return items;
}

Plane bspPlane(const BspFile& file, std::int32_t index) {
    const BinaryReader record = file.record(Lump::Planes, index);
    return {record.get<glm::vec3>(0), record.get<float>(12)};
}

Box integerBox(const BinaryReader& record, std::size_t offset) {
    return {glm::vec3{record.get<glm::ivec3>(offset)}, glm::vec3{record.get<glm::ivec3>(offset + 12)}};
}

/// Writes opaque texels of four bytes for those of `Bytes`.
template <std::size_t Bytes>
void shiftTexels(std::span<const std::uint8_t> texels, int shift, std::uint8_t* out) {
    const std::uint32_t overflows = 0x010101U * (0xFF00U >> shift & 0xFFU);
    for (std::size_t at = 0; at + Bytes <= texels.size(); at += Bytes, out += 4) {
        std::uint32_t texel = texels[at] | texels[at + 1] << 8U | texels[at + 2] << 16U;
        if ((texel & overflows) == 0) {
            texel <<= shift;
        } else {
            const glm::uvec3 scaled = shiftLighting({texels[at], texels[at + 1], texels[at + 2]}, shift);
            texel = scaled.r | scaled.g << 8U | scaled.b << 16U;
        }
        texel |= 0xFF000000U;
        std::memcpy(out, &texel, 4);
    }
}

std::vector<Bitmap> readLightmaps(const BspFile& file, int shift, const LightmapFinder& findLightmaps) {
    std::vector<Bitmap> lightmaps = readRecords(file, Lump::Lightmaps, [&](const BinaryReader& record) {
        Bitmap image{file.lightmapSide(), file.lightmapSide()};
        shiftTexels<3>({record.data(), record.size()}, shift, image.rgba.data());
        return image;
    });
    if (lightmaps.size() == 1)
        lightmaps.push_back(lightmaps.front());
    if (!findLightmaps)
        return lightmaps;

    const auto stored = static_cast<int>(lightmaps.size());
    std::vector<int> others = namedLightmaps(file);
    std::erase_if(others, [stored](int page) { return page < stored || page >= limits::lightmapPages; });
    for (auto& [page, image] : findLightmaps(stored, others)) {
        shiftLighting(image, shift);
        lightmaps.resize(static_cast<std::size_t>(page));
        lightmaps.push_back(std::move(image));
    }
    return lightmaps;
}

LevelFog readFog(const BspFile& file, const BinaryReader& record, const Box& world) {
    LevelFog fog{.material = record.text(0, 64), .bounds = world};
    // Later games have a fog without a brush, which fills the level.
    fog.brushless = record.i32(64) == -1;
    if (fog.brushless)
        return fog;

    const std::int64_t firstSide = file.record(Lump::Brushes, record.i32(64)).i32(0);
    const auto side = [&](int number) {
        return bspPlane(file, file.record(Lump::BrushSides, firstSide + number).i32(0));
    };
    for (int axis = 0; axis < 3; ++axis) {
        fog.bounds.min[axis] = -side(2 * axis).distance;
        fog.bounds.max[axis] = side(2 * axis + 1).distance;
    }
    if (record.i32(68) != -1)
        fog.surface = side(record.i32(68));
    return fog;
}

/// Refuses nodes that are not a tree, so that no walk can loop or go too deep.
void checkTree(std::vector<LevelNode>& nodes) {
    std::vector<bool> reached(nodes.size());
    std::vector<std::pair<std::size_t, int>> pending;
    if (!nodes.empty())
        pending.emplace_back(0, 1);
    while (!pending.empty()) {
        const auto [node, depth] = pending.back();
        pending.pop_back();
        if (reached[node])
            refuse(LACQUER_TR_NOOP("It is damaged: its nodes do not form a tree."));
        checkLimit(static_cast<std::size_t>(depth), limits::levelTreeDepth, "nodes within nodes");
        reached[node] = true;
        for (const int child : nodes[node].children) {
            if (child >= 0)
                pending.emplace_back(child, depth + 1);
        }
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (!reached[i])
            nodes[i].children = {-1, -1};
    }
}

void readTree(const BspFile& file, Level& level) {
    level.leafSurfaces = readRecords(file, Lump::LeafSurfaces, [&](const BinaryReader& record) {
        return static_cast<std::uint32_t>(file.index(Lump::Surfaces, record.i32(0)));
    });
    std::size_t listed = 0;
    file.index(Lump::Leaves, 0);
    level.leaves = readRecords(file, Lump::Leaves, [&](const BinaryReader& record) {
        const LevelLeaf leaf{std::max(record.i32(0), -1), integerBox(record, 8),
                             file.range(Lump::LeafSurfaces, record, 32)};
        listed += leaf.surfaces.count;
        checkLimit(listed, limits::levelIndices, "leaf surfaces");
        return leaf;
    });
    level.nodes = readRecords(file, Lump::Nodes, [&](const BinaryReader& record) {
        const LevelNode node{bspPlane(file, record.i32(0)), {record.i32(4), record.i32(8)}, integerBox(record, 12)};
        for (const int child : node.children)
            file.index(child < 0 ? Lump::Leaves : Lump::Nodes, child < 0 ? -1 - child : child);
        return node;
    });
    checkTree(level.nodes);
}

void readVisibility(const BinaryReader& lump, Level& level) {
    if (lump.size() == 0 || lump.i32(0) == 0)
        return;
    level.clusterCount = lump.i32(0);
    level.bytesPerCluster = lump.i32(4);
    if (level.clusterCount < 0 || std::int64_t{level.bytesPerCluster} * 8 < level.clusterCount)
        refuse(LACQUER_TR_NOOP("It is damaged: its visibility rows are too short for %1 clusters."),
               level.clusterCount);
    const BinaryReader rows =
        lump.part(8, level.clusterCount, static_cast<std::size_t>(level.bytesPerCluster), "visibility");
    level.visibility.assign(rows.data(), rows.data() + rows.size());
}

/// Its slots count up to the first style of 255.
LightGrid::StyledCell readStyledCell(const BinaryReader& record, int shift) {
    LightGrid::StyledCell cell;
    for (std::size_t slot = 0; slot < 4 && record.u8(24 + slot) != 255; ++slot)
        cell.push_back({shiftLighting(record.get<glm::u8vec3>(3 * slot), shift),
                        shiftLighting(record.get<glm::u8vec3>(12 + 3 * slot), shift),
                        record.get<std::uint8_t>(24 + slot)});
    return cell;
}

std::optional<LightGrid> readLightGrid(const BspFile& file, const Level& level) {
    LightGrid grid;
    if (!level.entities.empty())
        grid.cellSize = level.entities.front().vector("gridsize", grid.cellSize);
    const Box& world = level.models.front().bounds;
    const glm::vec3 first = glm::ceil(world.min / grid.cellSize);
    const glm::dvec3 counts{glm::floor(world.max / grid.cellSize) - first + 1.0f};
    const Lump points = file.hasStyles() ? Lump::LightGridIndices : Lump::LightGrid;
    const double expectedBytes = counts.x * counts.y * counts.z * (file.hasStyles() ? 2 : 8);
    if (!glm::all(glm::greaterThanEqual(counts, glm::dvec3{1})) ||
        expectedBytes != static_cast<double>(file.bytes(points).size()))
        return std::nullopt;

    grid.origin = first * grid.cellSize;
    grid.counts = glm::ivec3{counts};
    const int shift = level.options.lightingShift;
    if (file.hasStyles())
        grid.styledCells =
            readRecords(file, Lump::LightGrid, [&](const BinaryReader& cell) { return readStyledCell(cell, shift); });
    grid.cells = readRecords(file, points, [&](const BinaryReader& point) {
        const BinaryReader cell = file.hasStyles() ? file.record(Lump::LightGrid, point.u16(0)) : point;
        return LightGrid::Cell{.ambient = shiftLighting(cell.get<glm::u8vec3>(0), shift),
                               .directed = shiftLighting(cell.get<glm::u8vec3>(file.hasStyles() ? 12 : 3), shift),
                               .polar = cell.get<std::uint8_t>(cell.size() - 2),
                               .azimuth = cell.get<std::uint8_t>(cell.size() - 1),
                               .styled = file.hasStyles() ? point.get<std::uint16_t>(0) : std::uint16_t{}};
    });
    return grid;
}

}  // namespace

glm::u8vec3 shiftLighting(glm::u8vec3 color, int shift) {
    const unsigned largest = std::max({color.r, color.g, color.b});
    const bool overflows = largest << shift > 255;
    const auto scale = [&](unsigned channel) {
        return static_cast<std::uint8_t>(overflows ? channel * 255 / largest : channel << shift);
    };
    return {scale(color.r), scale(color.g), scale(color.b)};
}

void shiftLighting(Bitmap& image, int shift) {
    shiftTexels<4>(image.rgba, shift, image.rgba.data());
}

Result<Level> parseLevel(std::string_view bytes, std::string_view name, const LevelOptions& options,
                         const LightmapFinder& findLightmaps) {
    return readOrRefuse(name, [&] {
        const BspFile file{bytes};
        Level level{.name = std::string{name}, .format = file.format(), .options = options};
        level.entities = parseEntities(file.bytes(Lump::Entities).view());
        level.materials = readRecords(file, Lump::Materials, [](const BinaryReader& record) {
            return LevelMaterial{record.text(0, 64), record.u32(64), record.u32(68)};
        });
        file.index(Lump::Models, 0);
        level.models = readRecords(file, Lump::Models, [&](const BinaryReader& record) {
            return BrushModel{{record.get<glm::vec3>(0), record.get<glm::vec3>(12)},
                              file.range(Lump::Surfaces, record, 24)};
        });
        level.fogs = readRecords(file, Lump::Fogs, [&](const BinaryReader& record) {
            return readFog(file, record, level.models.front().bounds);
        });
        level.lightmaps = readLightmaps(file, options.lightingShift, findLightmaps);
        level.storedLightmaps = static_cast<int>(file.count(Lump::Lightmaps));
        readSurfaces(file, level);
        readTree(file, level);
        readVisibility(file.bytes(Lump::Visibility), level);
        level.lightGrid = readLightGrid(file, level);
        return level;
    });
}

int Level::leafAt(const glm::vec3& point) const {
    int child = nodes.empty() ? -1 : 0;
    while (child >= 0) {
        const LevelNode& node = nodes[static_cast<std::size_t>(child)];
        child = node.children[node.plane.distanceTo(point) > 0 ? 0 : 1];
    }
    return -1 - child;
}

bool Level::canSee(int from, int to) const {
    if (from < 0)
        return true;
    if (to < 0 || (!visibility.empty() && to >= clusterCount))
        return false;
    if (from >= clusterCount)
        return true;
    const int byte = from * bytesPerCluster + to / 8;
    return (visibility[static_cast<std::size_t>(byte)] >> to % 8 & 1) != 0;
}

}  // namespace lacquer
