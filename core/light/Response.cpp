#include "core/light/Response.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>

namespace lacquer {
namespace {

constexpr float nearestToPoint = 16;

/// The share of a hemisphere's light that the polygon covers, with the sign of the side that is seen.
float formFactor(const Polygon& corners, const glm::vec3& point, const glm::vec3& normal) {
    float sum = 0;
    glm::vec3 last = corners.back() - point;
    for (const glm::vec3& corner : corners) {
        const glm::vec3 next = corner - point;
        const glm::vec3 across = glm::cross(last, next);
        if (const float sine = glm::length(across); sine > 1e-3F)
            sum += std::atan2(sine, glm::dot(last, next)) * glm::dot(normal, across) / sine;
        last = next;
    }
    return sum / glm::two_pi<float>();
}

/// Without its weight and shadow. It is negative from behind.
float amountFrom(const Lamp& lamp, const glm::vec3& point, const glm::vec3& normal, bool twoSided) {
    constexpr float nearestToPlane = 8;
    constexpr float radiiToFar = 6;
    const glm::vec3 toOrigin = lamp.origin - point;
    const float facing = glm::dot(toOrigin, normal);
    if (facing < 0 && !twoSided)
        return 0;
    if (lamp.corners.empty()) {
        const float distance = std::max(glm::length(toOrigin), nearestToPoint);
        return std::abs(facing) / (distance * distance * distance);
    }
    const float height = -glm::dot(toOrigin, lamp.normal);
    if ((height < -1 && !lamp.twoSided) || (std::abs(height) < 3 && glm::dot(normal, lamp.normal) > 0.9F))
        return 0;
    const glm::vec3 from = std::abs(height) < nearestToPlane ? point + (nearestToPlane - height) * lamp.normal : point;
    const glm::vec3 way = lamp.centroid - from;
    const float square = glm::dot(way, way);
    const float factor =
        square > radiiToFar * radiiToFar * lamp.radius * lamp.radius
            ? -lamp.area * glm::dot(way, normal) * glm::dot(way, lamp.normal) / (glm::pi<float>() * square * square)
            : formFactor(lamp.corners, from, normal);
    return factor > 0 || lamp.twoSided || twoSided ? factor : 0;
}

class GroupTracer {
public:
    GroupTracer(const TraceRequest& request, const ReceiverGroup& group)
        : m_request{request}, m_parts{request.parts}, m_group{group}, m_isGrid{group.kind == ReceiverKind::GridPoint} {
        for (const Lamp& lamp : m_parts.lamps) {
            if (mayReach(lamp))
                m_lamps.push_back(&lamp);
        }
    }

    GroupResponse run() {
        const IndexRange range = m_group.receivers;
        for (m_number = range.first; m_number < range.first + range.count; ++m_number) {
            const Receiver& receiver = m_request.receivers.all()[m_number];
            if (receiver.cluster < 0 || (m_request.only != nullptr && !(*m_request.only)[m_number]))
                continue;
            const bool twoSided = !m_isGrid && m_request.tracer.material(receiver.material).settings.twoSided;
            if (m_request.isDraft && !m_lamps.empty() && m_group.kind == ReceiverKind::Luxel)
                addLampsOfBlock(receiver, twoSided);
            else
                addLamps(receiver, twoSided);
            if (!m_parts.suns.empty())
                addSuns(receiver, twoSided);
        }
        const bool hasHardShadows = m_parts.suns.size() == 1 && m_group.kind == ReceiverKind::Luxel;
        if (hasHardShadows && m_request.place.flags().supersamples && !m_request.isDraft && m_request.only == nullptr)
            softenEdges();
        m_response.shares.shrink_to_fit();
        return std::move(m_response);
    }

private:
    bool mayReach(const Lamp& lamp) const {
        const Box& box = m_group.bounds;
        const glm::vec3 farthest = glm::mix(box.min, box.max, glm::greaterThan(lamp.normal, glm::vec3{0}));
        if (!lamp.twoSided && glm::dot(farthest - lamp.origin, lamp.normal) < -1)
            return false;
        const float gap = glm::distance(glm::clamp(lamp.centroid, box.min, box.max), lamp.centroid) - lamp.radius;
        const float most = m_request.reach * lamp.weight * (lamp.corners.empty() ? 1 : lamp.area / glm::pi<float>());
        if (m_parts.dropsFaintLight && gap > 0 && most <= gap * gap)
            return false;
        return std::ranges::any_of(m_group.clusters,
                                   [&](int cluster) { return m_request.place.level().canSee(cluster, lamp.cluster); });
    }

    void add(float threshold, const glm::vec3& amount, const glm::vec3& direction) {
        if (amount == glm::vec3{0})
            return;
        std::vector<Share>& shares = m_response.shares;
        if (shares.empty() || shares.back().receiver != m_number || shares.back().threshold != threshold) {
            shares.push_back({m_number, threshold});
            if (m_isGrid)
                m_response.directions.emplace_back(0);
        }
        shares.back().amount += amount;
        if (m_isGrid)
            m_response.directions.back() += direction * (glm::compAdd(amount) / 3);
    }

    void addLamps(const Receiver& receiver, bool twoSided) {
        // Faint lamps pool their light until it is worth a ray.
        const float worthARay = 0.5F / m_request.reach;
        float pooled = 0;
        for (const Lamp* lamp : m_lamps) {
            if (!m_request.place.level().canSee(receiver.cluster, lamp->cluster))
                continue;
            const glm::vec3 normal = m_isGrid ? unitOrZero(lamp->origin - receiver.position) : receiver.normal;
            const float factor = amountFrom(*lamp, receiver.position, normal, twoSided);
            float amount = lamp->weight * std::abs(factor);
            if (m_parts.dropsFaintLight ? !(amount * m_request.reach > 1) : !(amount > 0))
                continue;
            if (amount < worthARay) {
                pooled += amount;
                if (pooled < worthARay / 2)
                    continue;
                amount = worthARay;
                pooled -= worthARay;
            }
            const glm::vec3 way = lamp->origin - (factor < 0 ? 2.0F : 0.0F) * lamp->normal - receiver.position;
            const glm::vec3 direction = unitOrZero(way);
            add(m_parts.dropsFaintLight ? 1 / amount : 0,
                amount * lamp->tint * m_request.tracer.transmission(receiver.position, direction, glm::length(way)),
                direction);
        }
    }

    /// The first luxel of a block stands for all of it.
    void addLampsOfBlock(const Receiver& receiver, bool twoSided) {
        constexpr std::uint32_t side = 4;
        const auto width =
            static_cast<std::uint32_t>(m_request.place.level().lightmaps[static_cast<std::size_t>(m_group.page)].width);
        const auto [block, isNew] =
            m_blocks.try_emplace({receiver.index % width / side, receiver.index / width / side}, 0);
        if (isNew) {
            const std::size_t before = m_response.shares.size();
            addLamps(receiver, twoSided);
            for (const Share& share : std::span{m_response.shares}.subspan(before))
                block->second += share.amount;
            m_response.shares.resize(before);
        }
        add(0, block->second, {});
    }

    float cosineTo(const SunRay& sun, const Receiver& receiver, bool twoSided) const {
        const float cosine = m_isGrid ? 1 : glm::dot(sun.direction, receiver.normal);
        return twoSided ? std::abs(cosine) : std::max(0.0F, cosine);
    }

    glm::vec3 sunAt(const glm::vec3& point, const SunRay& sun) const {
        return m_request.tracer.fromSky(point, sun.direction, m_parts.sky);
    }

    void addSuns(const Receiver& receiver, bool twoSided) {
        // The middle of a soft sun and its rim. Where they agree, so does the rest.
        constexpr std::size_t scouts = 6;
        const std::size_t inDraft = m_parts.isSoftSun ? 1 : 4;
        const std::size_t count = m_request.isDraft ? std::min(inDraft, m_parts.suns.size()) : m_parts.suns.size();
        const float gain = static_cast<float>(m_parts.suns.size()) / static_cast<float>(count);
        std::optional<glm::vec3> agreed;
        bool differ = !m_parts.isSoftSun;
        for (std::size_t number = 0; number < count; ++number) {
            const SunRay& sun = m_parts.suns[number];
            const float cosine = cosineTo(sun, receiver, twoSided);
            if (cosine == 0)
                continue;
            const glm::vec3 through = number >= scouts && agreed && !differ ? *agreed : sunAt(receiver.position, sun);
            differ = differ || through != agreed.value_or(through);
            agreed = through;
            add(0, gain * cosine * sun.weight * through, sun.direction);
        }
    }

    /// A luxel beside the edge of a shadow becomes the mean of itself and four samples around it.
    void softenEdges() {
        const IndexRange range = m_group.receivers;
        const SunRay& sun = m_parts.suns.front();
        const std::vector<Receiver>& all = m_request.receivers.all();
        std::vector<glm::vec3> hard(range.count, glm::vec3{0});
        for (const Share& share : std::exchange(m_response.shares, {}))
            hard[share.receiver - range.first] = share.amount;
        for (m_number = range.first; m_number < range.first + range.count; ++m_number) {
            const Receiver& luxel = all[m_number];
            const float cosine = cosineTo(sun, luxel, m_request.tracer.material(luxel.material).settings.twoSided);
            if (luxel.cluster < 0 || cosine == 0)
                continue;
            glm::vec3 sum = hard[m_number - range.first];
            bool isEdge = false;
            m_request.receivers.forEachAround(m_group.page, m_number, [&](std::size_t other, glm::ivec2) {
                isEdge = isEdge || other - range.first >= range.count ||
                         glm::distance(hard[other - range.first], sum) > 0.1F * cosine;
            });
            float samples = 1;
            for (int corner = 0; isEdge && corner < 4; ++corner) {
                const glm::vec3 point = luxel.position + (corner % 2 == 0 ? -0.25F : 0.25F) * luxel.steps[0] +
                                        (corner < 2 ? -0.25F : 0.25F) * luxel.steps[1];
                if (m_request.place.clusterAt(point) < 0)
                    continue;
                sum += cosine * sunAt(point, sun);
                ++samples;
            }
            add(0, sum / samples, sun.direction);
        }
    }

    const TraceRequest& m_request;
    const EmitterParts& m_parts;
    const ReceiverGroup& m_group;
    bool m_isGrid;
    std::vector<const Lamp*> m_lamps;
    std::map<std::pair<std::uint32_t, std::uint32_t>, glm::vec3> m_blocks;
    GroupResponse m_response;
    std::uint32_t m_number = 0;
};

}  // namespace

GroupResponse traceGroup(const TraceRequest& request, const ReceiverGroup& group) {
    return GroupTracer{request, group}.run();
}

}  // namespace lacquer
