#include "renderer/frontend/Overlaps.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr float overlapSlack = 0.05F;

struct PlacedTriangle {
    std::array<glm::vec3, 3> corners;
    glm::vec3 normal = unitOrZero(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));

    bool hasEdgeThatPartsItFrom(const PlacedTriangle& other) const {
        for (std::size_t edge = 0; edge < 3; ++edge) {
            const glm::vec3 inward = unitOrZero(glm::cross(normal, corners[(edge + 1) % 3] - corners[edge]));
            const auto inside = [&](const glm::vec3& point) {
                return glm::dot(point - corners[edge], inward) > overlapSlack;
            };
            if (std::ranges::none_of(other.corners, inside))
                return true;
        }
        return false;
    }

    bool overlaps(const PlacedTriangle& other) const {
        constexpr float parallel = 0.999F;
        return std::abs(glm::dot(normal, other.corners[0] - corners[0])) < overlapSlack &&
               std::abs(glm::dot(normal, other.normal)) > parallel && !hasEdgeThatPartsItFrom(other) &&
               !other.hasEdgeThatPartsItFrom(*this);
    }
};

}  // namespace

std::vector<IndexRange> runsWithoutOverlap(const PassList& list, const Pass& pass) {
    // Each triangle is compared with all others of its run.
    constexpr std::size_t longestRun = 128;
    const auto corner = [&](std::uint32_t at) {
        return list.read<glm::vec3>(pass.arrays[0], list.indices.items()[at]);
    };
    std::vector<IndexRange> runs{{pass.indices.first, 0}};
    std::vector<PlacedTriangle> run;
    for (std::uint32_t first = pass.indices.first; first + 2 < pass.indices.first + pass.indices.count; first += 3) {
        const PlacedTriangle triangle{{corner(first), corner(first + 1), corner(first + 2)}};
        if (run.size() == longestRun ||
            std::ranges::any_of(run, [&](const PlacedTriangle& other) { return triangle.overlaps(other); })) {
            runs.push_back({first, 0});
            run.clear();
        }
        run.push_back(triangle);
        runs.back().count += 3;
    }
    return runs;
}

}  // namespace lacquer
