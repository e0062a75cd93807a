#include "core/light/LevelFile.h"

#include "core/assets/levels/BspFile.h"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

namespace lacquer {
namespace {

/// Writes into the bytes that a `BspFile` reads.
template <typename Value>
void overwrite(std::string& bytes, const BinaryReader& record, std::size_t offset, const Value& value) {
    std::memcpy(&bytes[static_cast<std::size_t>(record.view().data() - bytes.data()) + offset], &value, sizeof value);
}

struct StoredSurface {
    BinaryReader record;
    int page = -1;
    /// Control points across, for a patch.
    std::size_t width = 0;
    std::vector<BinaryReader> vertices;
    /// In luxels, whose centres are whole numbers.
    std::vector<glm::vec2> places;
    glm::ivec2 first{0};
    glm::ivec2 last{0};
    Box bounds;

    glm::vec3 positionOf(std::size_t vertex) const { return vertices[vertex].get<glm::vec3>(0); }

    /// Of a flat surface.
    std::optional<glm::vec3> positionAt(glm::vec2 luxel) const {
        for (std::size_t third = 2; width == 0 && third < places.size(); ++third) {
            const glm::mat2 edges{places[1] - places[0], places[third] - places[0]};
            if (std::abs(glm::determinant(edges)) < 0.05F)
                continue;
            const glm::vec2 shares = glm::inverse(edges) * (luxel - places[0]);
            return positionOf(0) + shares.x * (positionOf(1) - positionOf(0)) +
                   shares.y * (positionOf(third) - positionOf(0));
        }
        return std::nullopt;
    }
};

bool mayShare(const StoredSurface& one, const StoredSurface& other, glm::vec2 luxel) {
    constexpr float sameLuxel = 8;
    const std::optional<glm::vec3> here = one.positionAt(luxel);
    const std::optional<glm::vec3> there = other.positionAt(luxel);
    return here && there ? glm::distance(*here, *there) < sameLuxel
                         : other.bounds.touches({one.bounds.min - 1.0F, one.bounds.max + 1.0F});
}

class LuxelMover {
public:
    explicit LuxelMover(std::string& bytes)
        : m_bytes{bytes}, m_file{bytes}, m_side{m_file.lightmapSide()}, m_pages{m_file.bytes(Lump::Lightmaps).view()},
          m_owners(m_pages.size() / 3, -1), m_page{static_cast<int>(m_file.count(Lump::Lightmaps)) - 1},
          m_cursor{m_side} {}

    /// Gives all pages.
    std::string run() {
        for (std::size_t number = 0; number < m_file.count(Lump::Surfaces); ++number)
            read(m_file.record(Lump::Surfaces, static_cast<std::int64_t>(number)));
        std::vector<std::pair<glm::ivec2, StoredSurface*>> moved;
        for (std::size_t number = 0; number < m_surfaces.size(); ++number) {
            StoredSurface& surface = m_surfaces[number];
            if (surface.first == surface.last)
                moved.emplace_back(spreadOut(surface), &surface);
            else if (!claim(static_cast<int>(number)))
                moved.emplace_back(surface.last - surface.first + 1, &surface);
        }
        std::ranges::stable_sort(moved, std::greater{}, [](const auto& entry) { return entry.first.y; });
        for (const auto& [size, surface] : moved)
            move(*surface, size);
        return std::move(m_pages);
    }

private:
    std::size_t luxelNumber(int page, glm::ivec2 at) const {
        return static_cast<std::size_t>((std::int64_t{page} * m_side + at.y) * m_side + at.x);
    }

    void read(const BinaryReader& record) {
        constexpr int patch = 2;
        StoredSurface surface{.record = record, .page = record.i32(m_file.pageOffset())};
        const IndexRange range = m_file.range(Lump::Vertices, record, 12);
        if (surface.page < 0 || surface.page > m_page || range.count < 3 || record.i32(8) > 3)
            return;
        surface.width = record.i32(8) == patch ? std::clamp(record.u32(record.size() - 8), 1U, range.count) : 0;
        Box block;
        for (std::uint32_t index = 0; index < range.count; ++index) {
            surface.vertices.push_back(m_file.record(Lump::Vertices, range.first + index));
            surface.places.push_back(surface.vertices.back().get<glm::vec2>(20) * static_cast<float>(m_side) - 0.5F);
            block.add({surface.places.back(), 0});
            surface.bounds.add(surface.positionOf(index));
        }
        if (block.empty() || !(glm::compMin(block.min) > -1 && glm::compMax(block.max) < static_cast<float>(m_side)) ||
            !(glm::compMax(glm::abs(surface.bounds.size())) < 1e6F))
            return;
        surface.first = glm::clamp(glm::ivec2{glm::floor(block.min + 0.02F)}, 0, m_side - 1);
        surface.last = glm::clamp(glm::ivec2{glm::ceil(block.max - 0.02F)}, surface.first, glm::ivec2{m_side - 1});
        if (glm::compMax(block.size()) < 0.01F)
            surface.first = surface.last = glm::clamp(glm::ivec2{glm::round(block.min)}, 0, m_side - 1);
        m_surfaces.push_back(std::move(surface));
    }

    /// False if a surface somewhere else has one of its luxels.
    bool claim(int number) {
        const StoredSurface& surface = m_surfaces[static_cast<std::size_t>(number)];
        const glm::ivec2 size = surface.last - surface.first + 1;
        const auto luxelAt = [&](int index) { return surface.first + glm::ivec2{index % size.x, index / size.x}; };
        int agreed = -1;
        for (int index = 0; index < size.x * size.y; ++index) {
            const int owner = m_owners[luxelNumber(surface.page, luxelAt(index))];
            if (owner >= 0 && std::exchange(agreed, owner) != owner &&
                !mayShare(surface, m_surfaces[static_cast<std::size_t>(owner)], luxelAt(index)))
                return false;
        }
        for (int index = 0; index < size.x * size.y; ++index)
            m_owners[luxelNumber(surface.page, luxelAt(index))] = number;
        return true;
    }

    /// Lays a surface that has one luxel out over as many as it would have had, and gives their size.
    glm::ivec2 spreadOut(StoredSurface& surface) const {
        constexpr float usualLuxel = 16;
        const glm::vec3 facing = glm::abs(surface.vertices.front().get<glm::vec3>(m_file.normalOffset()));
        const int axis = facing.z >= std::max(facing.x, facing.y) ? 2 : facing.x >= facing.y ? 0 : 1;
        glm::vec2 extent{0};
        for (std::size_t index = 0; index < surface.places.size(); ++index) {
            const glm::vec3 position = surface.positionOf(index);
            glm::vec2& place = surface.places[index];
            if (surface.width == 0) {
                const glm::vec3 offset = position - surface.bounds.min;
                place = {offset[(axis + 1) % 3], offset[(axis + 2) % 3]};
            } else {
                // A patch is measured along its middle row and column, since an edge may be a point.
                const std::size_t column = index % surface.width;
                const std::size_t row = index - column;
                const std::size_t middle = surface.places.size() / surface.width / 2 * surface.width + column;
                const std::size_t center = std::min(row + surface.width / 2, surface.places.size() - 1);
                const auto step = [&](std::size_t to, std::size_t back) {
                    return std::max(1.0F, glm::distance(surface.positionOf(to), surface.positionOf(to - back)));
                };
                place = {column == 0 ? 0 : surface.places[index - 1].x + step(middle, 1),
                         row == 0 ? 0 : surface.places[index - surface.width].y + step(center, surface.width)};
            }
            extent = glm::max(extent, place);
        }
        const glm::vec2 luxel = glm::max(extent / static_cast<float>(m_side - 2), usualLuxel);
        for (glm::vec2& place : surface.places)
            place = glm::vec2{surface.first} + place / luxel;
        return glm::clamp(glm::ivec2{glm::ceil(extent / luxel)} + 1, 2, m_side);
    }

    void move(const StoredSurface& surface, glm::ivec2 size) {
        constexpr std::size_t mostPageBytes = std::size_t{96} << 20U;
        if (m_cursor.x + size.x > m_side) {
            m_cursor = {0, m_cursor.y + m_shelf};
            m_shelf = size.y;
        }
        if (m_cursor.y + size.y > m_side) {
            if (m_pages.size() > mostPageBytes)
                return;
            m_cursor = {0, 0};
            m_pages.resize(3 * luxelNumber(++m_page + 1, {0, 0}));
        }
        for (int index = 0; index < size.x * size.y; ++index) {
            const glm::ivec2 at{index % size.x, index / size.x};
            std::memcpy(&m_pages[3 * luxelNumber(m_page, m_cursor + at)],
                        &m_pages[3 * luxelNumber(surface.page, glm::min(surface.first + at, surface.last))], 3);
        }
        overwrite(m_bytes, surface.record, m_file.pageOffset(), m_page);
        for (std::size_t index = 0; index < surface.vertices.size(); ++index)
            overwrite(m_bytes, surface.vertices[index], 20,
                      (surface.places[index] + glm::vec2{m_cursor - surface.first} + 0.5F) /
                          static_cast<float>(m_side));
        m_cursor.x += size.x;
    }

    std::string& m_bytes;
    BspFile m_file;
    int m_side;
    std::string m_pages;
    std::vector<StoredSurface> m_surfaces;
    /// For each stored luxel, the last surface that has claimed it.
    std::vector<int> m_owners;
    int m_page;
    glm::ivec2 m_cursor;
    int m_shelf = 0;
};

void writeVertexLight(std::string& bytes, const BspFile& file, const Level& level, const RelitLight& light) {
    for (std::size_t number = 0; number < level.surfaces.size(); ++number) {
        const LevelSurface& surface = level.surfaces[number];
        const std::span<const LevelVertex> drawn = surface.vertices.in(level.vertices);
        const IndexRange stored =
            file.range(Lump::Vertices, file.record(Lump::Surfaces, static_cast<std::int64_t>(number)), 12);
        for (std::uint32_t index = 0; index < stored.count && !drawn.empty() && surface.plants.count == 0; ++index) {
            const BinaryReader record = file.record(Lump::Vertices, stored.first + index);
            std::size_t own = std::min<std::size_t>(index, drawn.size() - 1);
            if (surface.kind == SurfaceKind::Patch) {
                const auto wayTo = [&](const LevelVertex& vertex) {
                    return glm::distance(vertex.position, record.get<glm::vec3>(0));
                };
                own = static_cast<std::size_t>(std::ranges::min_element(drawn, {}, wayTo) - drawn.begin());
            }
            const glm::ivec3 change =
                glm::ivec3{light.vertexColors[surface.vertices.first + own]} - glm::ivec3{drawn[own].color};
            overwrite(
                bytes, record, file.colorOffset(),
                glm::u8vec3{glm::clamp(glm::ivec3{record.get<glm::u8vec3>(file.colorOffset())} + change, 0, 255)});
        }
    }
}

}  // namespace

std::string withOwnLuxels(std::string bytes) {
    const std::size_t storedBytes = BspFile{bytes}.bytes(Lump::Lightmaps).size();
    const std::string pages = LuxelMover{bytes}.run();
    if (pages.size() == storedBytes)
        return bytes;
    // At the end, the pages disturb no lump that Lacquer does not know.
    bytes.resize((bytes.size() + 3) / 4 * 4);
    const glm::uvec2 entry{bytes.size(), pages.size()};
    std::memcpy(&bytes[8 + 8 * static_cast<std::size_t>(Lump::Lightmaps)], &entry, sizeof entry);
    return bytes + pages;
}

std::string withLight(std::string bytes, const Level& level, const RelitLight& light) {
    const BspFile file{bytes};
    for (std::size_t page = 0; page < file.count(Lump::Lightmaps); ++page) {
        const BinaryReader record = file.record(Lump::Lightmaps, static_cast<std::int64_t>(page));
        for (std::size_t luxel = 0; luxel < record.size() / 3; ++luxel) {
            const std::uint8_t* pixel = &light.pages[page]->rgba[4 * luxel];
            overwrite(bytes, record, 3 * luxel, glm::u8vec3{pixel[0], pixel[1], pixel[2]});
        }
    }
    writeVertexLight(bytes, file, level, light);
    for (std::size_t point = 0; !file.hasStyles() && point < light.grid.size(); ++point) {
        const BinaryReader record = file.record(Lump::LightGrid, static_cast<std::int64_t>(point));
        const LightGrid::Cell& cell = light.grid[point];
        overwrite(bytes, record, 0, std::array{cell.ambient, cell.directed});
        overwrite(bytes, record, 6, glm::u8vec2{cell.polar, cell.azimuth});
    }
    return bytes;
}

}  // namespace lacquer
