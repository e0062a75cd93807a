#include "core/assets/BinaryReader.h"
#include "core/assets/Limits.h"
#include "core/assets/levels/PatchGrid.h"

#include <algorithm>
#include <map>

namespace lacquer {
namespace {

constexpr float meetingDistance = 0.1f;

bool pointsMeet(const glm::vec3& a, const glm::vec3& b) {
    return std::abs(a.x - b.x) <= meetingDistance && std::abs(a.y - b.y) <= meetingDistance &&
           std::abs(a.z - b.z) <= meetingDistance;
}

/// A border of a grid. `side` counts the first row, the last row, the first column and the last column.
struct PatchEdge {
    PatchGrid& grid;
    int side;

    bool isRow() const { return side < 2; }
    int size() const { return isRow() ? grid.width() : grid.height(); }
    glm::vec3& operator[](int i) const {
        return isRow() ? grid.at(side == 0 ? 0 : grid.height() - 1, i).position
                       : grid.at(i, side == 2 ? 0 : grid.width() - 1).position;
    }
    /// Of the lines that cross it.
    std::vector<float>& weights() const { return isRow() ? grid.lines.columnWeights : grid.lines.rowWeights; }
    float& weight(int i) const { return weights()[static_cast<std::size_t>(i)]; }

    bool isPinched() const {
        for (int i = 1; i < size() - 1; ++i) {
            for (int j = i + 1; j < size() - 1; ++j) {
                if (pointsMeet((*this)[i], (*this)[j]))
                    return true;
            }
        }
        return false;
    }
};

/// Adds a line across the grid after the edge's point `before`, meeting the edge at `position`.
void insertLine(const PatchEdge& edge, int before, glm::vec3 position, float weight) {
    const PatchGrid old = edge.grid;
    edge.weights().insert(edge.weights().begin() + before + 1, weight);
    edge.grid.points.clear();
    for (int row = 0; row < old.height(); ++row) {
        for (int column = 0; column < old.width(); ++column) {
            edge.grid.points.push_back(old.at(row, column));
            if (edge.isRow() && column == before)
                edge.grid.points.push_back(midpoint(old.at(row, column), old.at(row, column + 1)));
        }
        for (int column = 0; !edge.isRow() && row == before && column < old.width(); ++column)
            edge.grid.points.push_back(midpoint(old.at(row, column), old.at(row + 1, column)));
    }
    edge[before + 1] = position;
}

/// Stitches the patches of one group at a time. The order of every search decides the result, and is the engine's.
class Stitcher {
public:
    void run(const std::vector<PatchGrid*>& group) {
        m_members.clear();
        for (PatchGrid* grid : group)
            measure(m_members.emplace_back(Member{grid}));
        closeCracks();
        shareWeights();
    }

private:
    struct Member {
        PatchGrid* grid;
        /// Around everything that meets one of its points.
        Box reach;
        std::array<bool, 4> pinched{};
        bool pending = true;
        bool visited = false;
    };

    void spend(std::size_t steps) {
        // Every pair in a group is compared. Real levels stay far below this.
        constexpr std::size_t mostSteps = 300'000'000;
        m_steps += steps;
        if (m_steps > mostSteps || m_addedPoints > limits::levelVertices)
            refuse(LACQUER_TR_NOOP("It has too many patches that touch each other."));
    }

    void measure(Member& member) {
        member.reach = {};
        for (const LevelVertex& point : member.grid->points)
            member.reach.add(point.position);
        member.reach.min -= 2 * meetingDistance;
        member.reach.max += 2 * meetingDistance;
        for (int side = 0; side < 4; ++side)
            member.pinched[static_cast<std::size_t>(side)] = PatchEdge{*member.grid, side}.isPinched();
        spend(4 * member.grid->points.size());
    }

    bool areNear(const Member& a, const Member& b) {
        spend(1);
        return glm::all(glm::lessThanEqual(a.reach.min, b.reach.max)) &&
               glm::all(glm::lessThanEqual(b.reach.min, a.reach.max));
    }

    /// Looks in `target` for one segment where `edge` has two, from its point `start` on.
    bool repairSegment(const PatchEdge& edge, int start, int step, Member& target) {
        const glm::vec3 from = edge[start];
        const glm::vec3 to = edge[start + 2 * step];
        for (int side = 0; side < 4; ++side) {
            const PatchEdge other{*target.grid, side};
            spend(static_cast<std::size_t>(other.size()));
            for (int i = 0; other.size() < PatchGrid::mostLines && i + 1 < other.size(); ++i) {
                if (!pointsMeet(from, other[i]) || !pointsMeet(to, other[i + 1]) ||
                    glm::all(glm::lessThan(glm::abs(other[i] - other[i + 1]), glm::vec3{0.01f})))
                    continue;
                // Read backward too, the engine takes the weight of the line after the start.
                insertLine(other, i, edge[start + step], start + 1 < edge.size() ? edge.weight(start + 1) : 0);
                m_addedPoints += target.grid->points.size() / static_cast<std::size_t>(other.size());
                measure(target);
                return true;
            }
        }
        return false;
    }

    bool repairFirstCrack(const Member& source, Member& target) {
        for (const int step : {1, -1}) {
            for (int side = 0; side < 4; ++side) {
                if (source.pinched[static_cast<std::size_t>(side)])
                    continue;
                const PatchEdge edge{*source.grid, side};
                for (int done = 0; done + 2 < edge.size(); done += 2) {
                    if (repairSegment(edge, step > 0 ? done : edge.size() - 1 - done, step, target))
                        return true;
                }
            }
        }
        return false;
    }

    void closeCracks() {
        while (std::ranges::any_of(m_members, &Member::pending)) {
            for (Member& source : m_members) {
                if (!std::exchange(source.pending, false))
                    continue;
                for (Member& target : m_members) {
                    while (areNear(source, target) && repairFirstCrack(source, target))
                        target.pending = true;
                }
            }
        }
    }

    bool copyWeights(const Member& source, const Member& target) {
        bool met = false;
        for (std::size_t side = 0; side < 4; ++side) {
            const PatchEdge edge{*source.grid, static_cast<int>(side)};
            for (int i = 1; !source.pinched[side] && i + 1 < edge.size(); ++i) {
                for (std::size_t otherSide = 0; otherSide < 4; ++otherSide) {
                    const PatchEdge other{*target.grid, static_cast<int>(otherSide)};
                    spend(static_cast<std::size_t>(other.size()));
                    for (int j = 1; !target.pinched[otherSide] && j + 1 < other.size(); ++j) {
                        if (pointsMeet(edge[i], other[j])) {
                            other.weight(j) = edge.weight(i);
                            met = true;
                        }
                    }
                }
            }
        }
        return met;
    }

    /// A depth-first walk over patches that meet.
    void shareWeights() {
        struct Visit {
            std::size_t source;
            std::size_t next;
        };
        for (std::size_t first = 0; first < m_members.size(); ++first) {
            if (std::exchange(m_members[first].visited, true))
                continue;
            for (std::vector<Visit> path{{first, first}}; !path.empty();) {
                if (path.back().next == m_members.size()) {
                    path.pop_back();
                    continue;
                }
                const Member& source = m_members[path.back().source];
                const std::size_t index = path.back().next++;
                Member& target = m_members[index];
                if (!target.visited && areNear(source, target) && copyWeights(source, target)) {
                    target.visited = true;
                    path.push_back({index, first});
                }
            }
        }
    }

    std::vector<Member> m_members;
    std::size_t m_steps = 0;
    std::size_t m_addedPoints = 0;
};

}  // namespace

void stitchPatches(std::vector<PatchGrid>& patches) {
    std::map<std::array<float, 4>, std::vector<PatchGrid*>> groups;
    for (PatchGrid& grid : patches) {
        const glm::vec4 sphere{grid.lines.lodCenter, grid.lines.lodRadius};
        if (!glm::any(glm::isnan(sphere)))
            groups[{sphere.x, sphere.y, sphere.z, sphere.w}].push_back(&grid);
    }
    Stitcher stitcher;
    for (const auto& [sphere, group] : groups)
        stitcher.run(group);
}

}  // namespace lacquer
