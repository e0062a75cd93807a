#include "core/light/Surroundings.h"

#include "core/game/Parallel.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/gtx/component_wise.hpp>

namespace lacquer {
namespace {

template <typename Work>
void forEachOnSurfaces(const Receivers& receivers, const Progress& progress, const Work& work) {
    const auto inGroup = [&](std::size_t index) {
        const ReceiverGroup& group = receivers.groups()[index];
        for (std::uint32_t at = 0; group.kind != ReceiverKind::GridPoint && at < group.receivers.count; ++at)
            work(group, group.receivers.first + at);
    };
    forEachInParallel(receivers.groups().size(), inGroup, progress);
}

/// `lightAt` gives a receiver's light, or several side by side.
template <typename LightAt>
auto meanAround(const Receivers& receivers, const ReceiverGroup& group, std::uint32_t number, const LightAt& lightAt) {
    const float onRim = receivers.all()[number].cluster >= 0 ? 0.5F : 1;
    decltype(lightAt(number)) sum{0};
    float weights = 0;
    receivers.forEachAround(group.page, number, [&](std::size_t other, glm::ivec2 offset) {
        const float weight = (offset.x == 0 ? 1 : onRim) * (offset.y == 0 ? 1 : onRim);
        sum += weight * lightAt(other);
        weights += weight;
    });
    return weights > 0 ? sum / weights : lightAt(number);
}

int receiverAt(const Level& level, const Receivers& receivers, const Tracer::Hit& hit) {
    if (hit.surface->lightmap >= 0)
        return receivers.ofLuxel(hit.surface->lightmap, hit.blended(&LevelVertex::lightmapCoord));
    const std::size_t nearest = hit.shares[0] >= std::max(hit.shares[1], hit.shares[2]) ? 0
                                : hit.shares[1] >= hit.shares[2]                        ? 1
                                                                                        : 2;
    return receivers.ofVertex(static_cast<std::size_t>(hit.corners[nearest] - level.vertices.data()));
}

}  // namespace

void fillSolidLuxels(const Receivers& receivers, const ReceiverGroup& group, LightField& before, LightField& now) {
    const auto both = [&](std::size_t number) { return glm::mat2x3{before[number], now[number]}; };
    const std::uint32_t end = group.kind == ReceiverKind::Luxel ? group.receivers.first + group.receivers.count : 0;
    for (std::uint32_t number = group.receivers.first; number < end; ++number) {
        if (receivers.all()[number].cluster >= 0)
            continue;
        const glm::mat2x3 mean = meanAround(receivers, group, number, both);
        before[number] = mean[0];
        now[number] = mean[1];
    }
}

void blurLuxels(const Receivers& receivers, LightField& light, const Progress& progress) {
    const LightField sharp = light;
    forEachOnSurfaces(receivers, progress, [&](const ReceiverGroup& group, std::uint32_t number) {
        if (group.kind == ReceiverKind::Luxel)
            light[number] = meanAround(receivers, group, number, [&](std::size_t other) { return sharp[other]; });
    });
}

glm::vec3 reflectanceOf(const MaterialLight& light, const LightFlags& flags) {
    constexpr float bounceShare = 0.551F;
    const glm::vec3 color = flags.srgbTextures ? glm::convertSRGBToLinear(light.meanColor) : light.meanColor;
    return light.castsPlainShadow() ? bounceShare * std::clamp(light.settings.bounceScale, 0.0F, 100.0F) * color
                                    : glm::vec3{0};
}

Surroundings::Surroundings(const LitPlace& place, const Receivers& receivers, const Tracer& tracer,
                           const LightField& stored, const Progress& progress)
    : m_receivers{receivers}, m_openness(receivers.all().size(), 1) {
    constexpr std::size_t raysInAll = 6'000'000;
    m_rays = std::clamp<std::size_t>(raysInAll / std::max<std::size_t>(m_openness.size(), 1), 16, 128);
    m_seen.assign(m_rays * m_openness.size(), -1);
    forEachOnSurfaces(receivers, progress, [&](const ReceiverGroup&, std::uint32_t number) {
        if (receivers.all()[number].cluster >= 0)
            lookAround(place, tracer, stored, number);
    });
}

void Surroundings::lookAround(const LitPlace& place, const Tracer& tracer, const LightField& stored,
                              std::uint32_t number) {
    constexpr double goldenShare = 0.6180339887;
    constexpr float dirtDepth = 128;
    constexpr float largestPiece = 128 * 128;
    const Receiver& receiver = m_receivers.all()[number];
    const glm::vec3 left = perpendicularTo(receiver.normal);
    const glm::mat3 axes{left, glm::cross(receiver.normal, left), receiver.normal};
    // Neighbours turn their patterns differently, so that smoothing evens them out.
    const double shift = glm::fract(0.7548776662 * number);
    const auto rays = static_cast<float>(m_rays);
    for (std::size_t ray = 0; ray < m_rays; ++ray) {
        const float spread = (static_cast<float>(ray) + static_cast<float>(glm::fract(0.5698402910 * number))) / rays;
        const float turn =
            glm::two_pi<float>() * static_cast<float>(glm::fract(goldenShare * static_cast<double>(ray) + shift));
        const glm::vec3 local{std::sqrt(spread) * glm::vec2{std::cos(turn), std::sin(turn)},
                              std::sqrt(std::max(0.0F, 1 - spread))};
        const glm::vec3 direction = axes * local;
        const std::optional<Tracer::Hit> hit = tracer.firstHit(receiver.position, direction);
        if (!hit || tracer.material(hit->material).settings.sky)
            continue;
        m_openness[number] -= std::max(0.0F, 1 - hit->distance / dirtDepth) / rays;
        const float facing = hit->surface != nullptr ? -glm::dot(direction, hit->blended(&LevelVertex::normal)) : 0;
        const int seen = facing > 0 ? receiverAt(place.level(), m_receivers, *hit) : -1;
        if (seen >= 0 && place.flags().fast) {
            const auto& [a, b, c] = hit->corners;
            const float area = glm::length(glm::cross(b->position - a->position, c->position - a->position)) / 2;
            const float factor =
                std::min(area, largestPiece) * facing * local.z / (glm::pi<float>() * hit->distance * hit->distance);
            const glm::vec3 given =
                reflectanceOf(tracer.material(hit->material), place.flags()) * stored[static_cast<std::size_t>(seen)];
            if (factor * glm::compMax(given) <= 1)
                continue;
        }
        m_seen[number * m_rays + ray] = seen;
    }
}

LightField Surroundings::gather(const LightField& emitted, const Progress& progress) const {
    LightField arrived(emitted.size(), glm::vec3{0});
    forEachOnSurfaces(m_receivers, progress, [&](const ReceiverGroup&, std::uint32_t number) {
        glm::vec3 sum{0};
        for (const int seen : std::span{m_seen}.subspan(number * m_rays, m_rays))
            sum += seen >= 0 ? emitted[static_cast<std::size_t>(seen)] : glm::vec3{0};
        arrived[number] = sum / static_cast<float>(m_rays);
    });
    blurLuxels(m_receivers, arrived, progress);
    return arrived;
}

}  // namespace lacquer
