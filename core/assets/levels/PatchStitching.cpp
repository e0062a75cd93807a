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
    int size() const { return isRow() ? grid.width : grid.height; }
    glm::vec3& operator[](int i) const {
        return isRow() ? grid.at(side == 0 ? 0 : grid.height - 1, i).position
                       : grid.at(i, side == 2 ? 0 : grid.width - 1).position;
    }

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
void insertLine(const PatchEdge& edge, int before, glm::vec3 position) {
    const PatchGrid old = edge.grid;
    ++(edge.isRow() ? edge.grid.width : edge.grid.height);
    edge.grid.points.clear();
    for (int row = 0; row < old.height; ++row) {
        for (int column = 0; column < old.width; ++column) {
            edge.grid.points.push_back(old.at(row, column));
            if (edge.isRow() && column == before)
                edge.grid.points.push_back(midpoint(old.at(row, column), old.at(row, column + 1)));
        }
        for (int column = 0; !edge.isRow() && row == before && column < old.width; ++column)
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
    }

private:
    struct Member {
        PatchGrid* grid;
        /// Around everything that meets one of its points.
        Box reach;
        std::array<bool, 4> pinched{};
        bool pending = true;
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
        return a.reach.touches(b.reach);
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
                insertLine(other, i, edge[start + step]);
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

    std::vector<Member> m_members;
    std::size_t m_steps = 0;
    std::size_t m_addedPoints = 0;
};

}  // namespace

void stitchPatches(std::vector<PatchGrid>& patches) {
    std::map<std::array<float, 4>, std::vector<PatchGrid*>> groups;
    for (PatchGrid& grid : patches) {
        const glm::vec4& sphere = grid.sphere;
        if (!glm::any(glm::isnan(sphere)))
            groups[{sphere.x, sphere.y, sphere.z, sphere.w}].push_back(&grid);
    }
    Stitcher stitcher;
    for (const auto& [sphere, group] : groups)
        stitcher.run(group);
}

}  // namespace lacquer
