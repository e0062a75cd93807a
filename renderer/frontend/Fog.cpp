#include "renderer/frontend/Fog.h"

#include "core/material/Overloaded.h"
#include "core/material/Wave.h"

namespace lacquer {
namespace {

/// Exponential fog counts as opaque where less than one level of 255 shows through.
std::optional<FogVolume> asVolume(const std::optional<DepthFog>& fog, const std::optional<FogVolume>& unchanged = {}) {
    if (!fog)
        return std::nullopt;
    using Volume = std::optional<FogVolume>;
    return std::visit(
        Overloaded{
            [&](const LinearFog& linear) { return Volume{{fog->color, linear.opaqueDepth, FogFalloff::Linear}}; },
            [&](const ExponentialFog& haze) {
                return haze.density > 0 ? Volume{{fog->color, std::log(255.0F) / haze.density, FogFalloff::Exponential}}
                                        : Volume{};
            },
            [&](const UnchangedFog&) {
                return unchanged ? Volume{{fog->color, unchanged->opaqueDepth, unchanged->falloff}} : Volume{};
            },
        },
        fog->thickness);
}

}  // namespace

glm::vec2 FogTerms::coordinatesAt(const glm::vec3& position) const {
    const glm::vec4 point{position, 1};
    const float depth = glm::dot(place[1], point);
    float share = depth >= 0 ? 1 : 0;
    if (eyeDepth < 0)
        share = depth < 1 ? 0 : depth / (depth - eyeDepth);
    return {glm::dot(place[0], point), (1 + 30 * share) / 32};
}

FrameFog frameFogOf(const Frame& frame) {
    const Atmosphere& atmosphere = frame.world.atmosphere();
    FrameFog fog{.everywhere = asVolume(atmosphere.fog)};
    fog.onSky = asVolume(atmosphere.skyFog, fog.everywhere);
    const LoadedLevel* level = frame.world.level();
    if (const auto inside =
            level != nullptr ? fogInside(atmosphere, *level->level, frame.scene.camera.origin) : std::nullopt) {
        fog.everywhere = fog.onSky = asVolume(inside, fog.everywhere);
        fog.replacesVolumes = fog.everywhere.has_value();
    }
    return fog;
}

FogTerms fogTermsOf(const FogVolume& fog, const std::optional<Plane>& surface, const VertexContext& context) {
    const Placement& entity = context.entity;
    const glm::vec3 along = context.view.axes[0] / (8 * std::max(1.0F, fog.opaqueDepth));
    FogTerms terms{
        .place = {glm::vec4{along * entity.axes, glm::dot(along, entity.origin - context.view.origin) + 1.0F / 512},
                  glm::vec4{0, 0, 0, 1}},
        .color = glm::vec4{1},
        .falloff = fog.falloff};
    if (surface)
        terms.place[1] = {-surface->normal * entity.axes, -surface->distanceTo(entity.origin)};
    terms.eyeDepth = glm::dot(terms.place[1], {context.eye, 1});
    for (int channel = 0; channel < 3; ++channel)
        terms.color[channel] =
            static_cast<float>(truncated(fog.color[channel] * context.identityLight * 255) & 255) / 255;
    return terms;
}

std::optional<FogTerms> fogOnItem(const Frame& frame, const FrameFog& fog, int volume, const VertexContext& context) {
    if (volume > 0 && !fog.replacesVolumes) {
        const auto index = static_cast<std::size_t>(volume - 1);
        return fogTermsOf(frame.world.levelMaterials().fogs[index], frame.world.level()->level->fogs[index].surface,
                          context);
    }
    return fog.everywhere ? std::optional{fogTermsOf(*fog.everywhere, std::nullopt, context)} : std::nullopt;
}

}  // namespace lacquer
