#include "core/light/Receivers.h"

#include "core/game/Parallel.h"
#include "core/light/Luxels.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::size_t largestGroup = 256;

/// The nearest free place at most `reach` away along each axis.
void freeNear(const LitPlace& place, const glm::vec3& reach, Receiver& receiver) {
    constexpr std::array<float, 3> ways{0, 1, -1};
    const glm::vec3 middle = receiver.position;
    for (std::size_t attempt = 0; attempt < 27 && receiver.cluster < 0; ++attempt) {
        receiver.position = middle + reach * glm::vec3{ways[attempt / 9], ways[attempt / 3 % 3], ways[attempt % 3]};
        receiver.cluster = place.clusterAt(receiver.position);
    }
}

}  // namespace

Receivers::Receivers(const LitPlace& place, const MaterialLights& materials, const Progress& progress)
    : m_level{place.level()}, m_ofPixel(m_level.lightmaps.size()), m_ofVertex(m_level.vertices.size(), -1) {
    std::vector<std::vector<const LevelSurface*>> onPage(m_level.lightmaps.size());
    for (const LevelSurface& surface : m_level.surfaces) {
        if (surface.lightmap >= 0)
            onPage[static_cast<std::size_t>(surface.lightmap)].push_back(&surface);
    }
    std::vector<std::vector<std::vector<Receiver>>> runs(onPage.size());
    forEachInParallel(
        onPage.size(), [&](std::size_t page) { runs[page] = luxelsOfPage(place, materials, onPage[page]); }, progress);
    for (std::size_t page = 0; page < runs.size(); ++page) {
        m_groupsOfPage.push_back(
            {static_cast<std::uint32_t>(m_groups.size()), static_cast<std::uint32_t>(runs[page].size())});
        m_ofPixel[page].assign(runs[page].empty() ? 0 : m_level.lightmaps[page].rgba.size() / 4, -1);
        for (const std::vector<Receiver>& run : runs[page]) {
            for (auto number = static_cast<int>(m_all.size()); const Receiver& luxel : run)
                m_ofPixel[page][luxel.index] = number++;
            addGroup(ReceiverKind::Luxel, static_cast<int>(page), run);
        }
    }
    addVertices(place, materials);
    addGrid(place);
}

void Receivers::addGroup(ReceiverKind kind, int page, std::span<const Receiver> receivers) {
    if (receivers.empty())
        return;
    ReceiverGroup group{
        kind, page, {static_cast<std::uint32_t>(m_all.size()), static_cast<std::uint32_t>(receivers.size())}};
    for (const Receiver& receiver : receivers) {
        group.bounds.add(receiver.position);
        if (receiver.cluster >= 0 && std::ranges::count(group.clusters, receiver.cluster) == 0)
            group.clusters.push_back(receiver.cluster);
    }
    m_all.insert(m_all.end(), receivers.begin(), receivers.end());
    m_groups.push_back(std::move(group));
}

void Receivers::addVertices(const LitPlace& place, const MaterialLights& materials) {
    for (const LevelSurface& surface : m_level.surfaces) {
        const std::size_t material = place.materialOf(surface.material);
        const LightSettings& settings = materials[material].settings;
        if (settings.noVertexLight || settings.sky || settings.noDraw || surface.plants.count > 0)
            continue;
        std::vector<Receiver> run;
        for (std::uint32_t index = surface.vertices.first; index < surface.vertices.first + surface.vertices.count;
             ++index) {
            const LevelVertex& vertex = m_level.vertices[index];
            if (surface.lightmap >= 0) {
                m_ofVertex[index] = ofLuxel(surface.lightmap, vertex.lightmapCoord);
                continue;
            }
            Receiver receiver{.position = vertex.position + vertex.normal,
                              .normal = unitOrZero(vertex.normal),
                              .material = static_cast<std::uint32_t>(material),
                              .index = index};
            freeNear(place, glm::vec3{4}, receiver);
            if (receiver.cluster < 0 || receiver.normal == glm::vec3{0})
                continue;
            m_ofVertex[index] = static_cast<int>(m_all.size() + run.size());
            run.push_back(receiver);
            if (run.size() == largestGroup)
                addGroup(ReceiverKind::Vertex, -1, std::exchange(run, {}));
        }
        addGroup(ReceiverKind::Vertex, -1, run);
    }
}

void Receivers::addGrid(const LitPlace& place) {
    constexpr int block = 4;
    // Points that share their cells, as those of levels with styles do, cannot be given new light one by one.
    if (!m_level.lightGrid || !m_level.lightGrid->styledCells.empty())
        return;
    const LightGrid& grid = *m_level.lightGrid;
    const glm::ivec3 blocks = (grid.counts + block - 1) / block;
    std::vector<std::vector<Receiver>> runs(static_cast<std::size_t>(blocks.x * blocks.y * blocks.z));
    for (std::uint32_t index = 0; index < grid.cells.size(); ++index) {
        const auto number = static_cast<int>(index);
        const glm::ivec3 at{number % grid.counts.x, number / grid.counts.x % grid.counts.y,
                            number / grid.counts.x / grid.counts.y};
        Receiver point{.position = grid.origin + glm::vec3{at} * grid.cellSize, .index = index};
        point.cluster = place.clusterAt(point.position);
        if (grid.cells[index].ambient != glm::u8vec3{0})
            freeNear(place, grid.cellSize / 4.0F, point);
        const glm::ivec3 in = at / block;
        if (point.cluster >= 0)
            (runs.begin() + ((in.z * blocks.y + in.y) * blocks.x + in.x))->push_back(point);
    }
    for (const std::vector<Receiver>& run : runs)
        addGroup(ReceiverKind::GridPoint, -1, run);
}

int Receivers::luxelAt(int page, glm::ivec2 at) const {
    const Bitmap& image = m_level.lightmaps[static_cast<std::size_t>(page)];
    const std::vector<int>& numbers = m_ofPixel[static_cast<std::size_t>(page)];
    const bool isInside = !numbers.empty() && at.x >= 0 && at.y >= 0 && at.x < image.width && at.y < image.height;
    return isInside ? *(numbers.begin() + std::ptrdiff_t{at.y} * image.width + at.x) : -1;
}

int Receivers::ofLuxel(int page, glm::vec2 coordinates) const {
    if (page < 0 || !(coordinates.x >= 0 && coordinates.x < 1 && coordinates.y >= 0 && coordinates.y < 1))
        return -1;
    const Bitmap& image = m_level.lightmaps[static_cast<std::size_t>(page)];
    return luxelAt(page, glm::ivec2{coordinates * glm::vec2(image.width, image.height)});
}

}  // namespace lacquer
