#pragma once

#include "core/game/Progress.h"
#include "core/light/LitPlace.h"
#include "core/light/MaterialLight.h"

namespace lacquer {

/// A place whose light the level stores.
struct Receiver {
    glm::vec3 position{0};
    /// Zero at a point of the grid.
    glm::vec3 normal{0};
    /// -1 for a luxel in solid, which takes its neighbours' light.
    int cluster = -1;
    std::uint32_t material = 0;
    /// Into a page's pixels, the level's vertices or the grid's cells.
    std::uint32_t index = 0;
    /// For a luxel, the way to the next in its row and in its column.
    std::array<glm::vec3, 2> steps{};
};

enum class ReceiverKind { Luxel, Vertex, GridPoint };

/// Receivers of one kind that lie close together, and are lit as one piece of work.
struct ReceiverGroup {
    ReceiverKind kind = ReceiverKind::Luxel;
    int page = -1;
    IndexRange receivers;
    Box bounds;
    /// Each once.
    std::vector<int> clusters;
};

class Receivers {
public:
    /// `place` must outlive it.
    Receivers(const LitPlace& place, const MaterialLights& materials, const Progress& progress);

    const std::vector<Receiver>& all() const { return m_all; }
    /// Those of luxels come first.
    const std::vector<ReceiverGroup>& groups() const { return m_groups; }
    std::span<const ReceiverGroup> groupsOfPage(std::size_t page) const { return m_groupsOfPage[page].in(m_groups); }
    /// The number of the receiver that gives a point of a page or a vertex its light, or -1.
    int ofLuxel(int page, glm::vec2 coordinates) const;
    int ofVertex(std::size_t vertex) const { return m_ofVertex[vertex]; }

    /// Calls `visit(number, offset)` for the free luxels among the nine around one that continue its surface.
    template <typename Visit>
    void forEachAround(int page, std::uint32_t number, const Visit& visit) const {
        const Receiver& middle = m_all[number];
        const Bitmap& image = m_level.lightmaps[static_cast<std::size_t>(page)];
        const float reach =
            2 * (glm::dot(middle.steps[0], middle.steps[0]) + glm::dot(middle.steps[1], middle.steps[1]));
        const glm::ivec2 at{static_cast<int>(middle.index) % image.width, static_cast<int>(middle.index) / image.width};
        for (int cell = 0; cell < 9; ++cell) {
            const glm::ivec2 offset{cell % 3 - 1, cell / 3 - 1};
            const int other = luxelAt(page, at + offset);
            if (other < 0)
                continue;
            const Receiver& next = m_all[static_cast<std::size_t>(other)];
            const glm::vec3 way = next.position - middle.position;
            if (next.cluster >= 0 && glm::dot(way, way) <= reach && glm::dot(next.normal, middle.normal) > 0.5F)
                visit(static_cast<std::size_t>(other), offset);
        }
    }

private:
    int luxelAt(int page, glm::ivec2 at) const;
    void addGroup(ReceiverKind kind, int page, std::span<const Receiver> receivers);
    void addVertices(const LitPlace& place, const MaterialLights& materials);
    void addGrid(const LitPlace& place);

    const Level& m_level;
    std::vector<Receiver> m_all;
    std::vector<ReceiverGroup> m_groups;
    std::vector<IndexRange> m_groupsOfPage;
    /// For each pixel of each page that is used.
    std::vector<std::vector<int>> m_ofPixel;
    std::vector<int> m_ofVertex;
};

}  // namespace lacquer
