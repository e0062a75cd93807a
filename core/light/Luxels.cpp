#include "core/light/Luxels.h"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

namespace lacquer {
namespace {

/// A triangle on its page, where whole numbers are the luxels' centres.
struct FlatTriangle {
    const LevelSurface* surface;
    std::array<const LevelVertex*, 3> corners;
    std::array<glm::vec2, 3> at;
    /// From a way across the page to the shares of the second and third corner.
    glm::mat2 toShares;

    glm::vec3 sharesAt(glm::vec2 point) const {
        const glm::vec2 two = toShares * (point - at[0]);
        return {1 - two.x - two.y, two};
    }

    glm::vec2 nearestTo(glm::vec2 point) const {
        if (glm::compMin(sharesAt(point)) >= 0)
            return point;
        glm::vec2 nearest = at[0];
        for (std::size_t edge = 0; edge < 3; ++edge) {
            const glm::vec2 way = at[(edge + 1) % 3] - at[edge];
            const glm::vec2 onEdge =
                at[edge] + way * std::clamp(glm::dot(point - at[edge], way) / glm::dot(way, way), 0.0F, 1.0F);
            nearest = glm::distance(onEdge, point) < glm::distance(nearest, point) ? onEdge : nearest;
        }
        return nearest;
    }

    glm::vec3 valueAt(glm::vec2 point, glm::vec3 LevelVertex::* member) const {
        return glm::mat3{corners[0]->*member, corners[1]->*member, corners[2]->*member} * sharesAt(point);
    }
};

struct Claim {
    /// Filtering reads no luxel that is further from a surface.
    float distance = 1.45F;
    int triangle = -1;
};

class PageSampler {
public:
    PageSampler(const LitPlace& place, const Bitmap& page)
        : m_place{place}, m_size{page.width, page.height}, m_claims(page.rgba.size() / 4) {}

    void claimFor(const LevelSurface& surface) {
        constexpr float slack = 0.02F;
        Box block;
        for (const LevelVertex& vertex : surface.vertices.in(m_place.level().vertices))
            block.add({onPage(vertex), 0});
        const glm::vec2 first = glm::max(glm::floor(glm::vec2{block.min} + slack), 0.0F);
        const glm::vec2 last = glm::min(glm::ceil(glm::vec2{block.max} - slack), glm::vec2{m_size - 1});
        forEachTriangle(m_place.level(), surface, [&](const std::array<const LevelVertex*, 3>& corners, std::uint32_t) {
            const std::array at{onPage(*corners[0]), onPage(*corners[1]), onPage(*corners[2])};
            const glm::mat2 edges{at[1] - at[0], at[2] - at[0]};
            const float area = std::abs(glm::determinant(edges));
            if (!(area > 1e-4F && area < 1e9F))
                return;
            m_triangles.push_back({&surface, corners, at, glm::inverse(edges)});
            const glm::vec2 low = glm::max(glm::floor(glm::min(at[0], glm::min(at[1], at[2]))), first);
            const glm::vec2 high = glm::min(glm::ceil(glm::max(at[0], glm::max(at[1], at[2]))), last);
            if (low.x <= high.x && low.y <= high.y)
                claimAround(low, high);
        });
    }

    std::vector<std::vector<Receiver>> sample(const MaterialLights& materials) const {
        constexpr int tile = 16;
        std::map<std::tuple<const LevelSurface*, int, int>, std::vector<Receiver>> runs;
        for (std::uint32_t index = 0; index < m_claims.size(); ++index) {
            if (m_claims[index].triangle < 0)
                continue;
            const FlatTriangle& triangle = m_triangles[static_cast<std::size_t>(m_claims[index].triangle)];
            const glm::ivec2 at{static_cast<int>(index) % m_size.x, static_cast<int>(index) / m_size.x};
            const std::size_t material = m_place.materialOf(triangle.surface->material);
            Receiver luxel = luxelOf(triangle, at, materials[material].settings.sampleOffset);
            luxel.material = static_cast<std::uint32_t>(material);
            luxel.index = index;
            runs[{triangle.surface, at.y / tile, at.x / tile}].push_back(luxel);
        }
        std::vector<std::vector<Receiver>> all;
        all.reserve(runs.size());
        for (auto& [key, run] : runs)
            all.push_back(std::move(run));
        return all;
    }

private:
    glm::vec2 onPage(const LevelVertex& vertex) const { return vertex.lightmapCoord * glm::vec2{m_size} - 0.5F; }

    void claimAround(glm::ivec2 low, glm::ivec2 high) {
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                Claim& claim = *(m_claims.begin() + std::ptrdiff_t{y} * m_size.x + x);
                if (claim.distance == 0)
                    continue;
                const glm::vec2 point(x, y);
                if (const float distance = glm::distance(m_triangles.back().nearestTo(point), point);
                    distance < claim.distance)
                    claim = {distance, static_cast<int>(m_triangles.size()) - 1};
            }
        }
    }

    Receiver luxelOf(const FlatTriangle& triangle, glm::vec2 at, float offset) const {
        constexpr std::array<glm::vec2, 9> nudges{
            {{0, 0}, {-1, 0}, {1, 0}, {0, 1}, {0, -1}, {-1, 1}, {1, -1}, {1, 1}, {-1, -1}}};
        const glm::vec2 inside = triangle.nearestTo(at);
        const bool isFlat =
            triangle.surface->kind == SurfaceKind::Planar && triangle.surface->plane.normal != glm::vec3{0};
        const glm::vec3 middle = triangle.valueAt(isFlat ? at : inside, &LevelVertex::position);
        Receiver luxel{.position = middle, .normal = unitOrZero(triangle.valueAt(inside, &LevelVertex::normal))};
        const glm::vec3 origin = triangle.valueAt(at, &LevelVertex::position);
        luxel.steps = {triangle.valueAt(at + glm::vec2{1, 0}, &LevelVertex::position) - origin,
                       triangle.valueAt(at + glm::vec2{0, 1}, &LevelVertex::position) - origin};

        // A flat surface's luxels leave it along the axis of its projection.
        const glm::vec3 facing = isFlat ? triangle.surface->plane.normal : luxel.normal;
        const glm::vec3 sizes = glm::abs(facing);
        const int axis = sizes.z >= std::max(sizes.x, sizes.y) - 1e-4F ? 2 : sizes.x >= sizes.y - 1e-4F ? 0 : 1;
        glm::vec3 outward = isFlat ? glm::vec3{0} : facing;
        if (isFlat)
            outward[axis] = glm::sign(facing[axis]);
        const auto settlesAt = [&](const glm::vec3& point) {
            luxel.cluster = m_place.clusterAt(point);
            luxel.position = luxel.cluster >= 0 ? point : middle;
            return luxel.cluster >= 0;
        };
        for (const glm::vec2 nudge : nudges) {
            if (settlesAt(middle + offset * outward + (nudge.x * luxel.steps[0] + nudge.y * luxel.steps[1]) / 2.0F))
                return luxel;
        }
        if (glm::compMax(glm::abs(inside - at)) <= 0.5F)
            settlesAt(triangle.valueAt(inside, &LevelVertex::position) + luxel.normal);
        return luxel;
    }

    const LitPlace& m_place;
    glm::ivec2 m_size;
    std::vector<Claim> m_claims;
    std::vector<FlatTriangle> m_triangles;
};

}  // namespace

std::vector<std::vector<Receiver>> luxelsOfPage(const LitPlace& place, const MaterialLights& materials,
                                                std::span<const LevelSurface* const> surfaces) {
    if (surfaces.empty())
        return {};
    PageSampler sampler{place, place.level().lightmaps[static_cast<std::size_t>(surfaces.front()->lightmap)]};
    for (const LevelSurface* surface : surfaces)
        sampler.claimFor(*surface);
    return sampler.sample(materials);
}

}  // namespace lacquer
