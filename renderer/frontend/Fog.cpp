#include "renderer/frontend/Fog.h"

#include "core/material/Overloaded.h"
#include "core/material/Wave.h"
#include "renderer/planner/MaterialNeeds.h"
#include "renderer/world/BuiltinTextures.h"

namespace lacquer {
namespace {

constexpr float halfFogTexel = 1.0F / 512;

/// Exponential fog counts as opaque where less than one level of 255 shows through.
std::optional<FogVolume> asVolume(const Frame& frame, const std::optional<DepthFog>& fog,
                                  const std::optional<FogVolume>& unchanged = {}) {
    if (!fog)
        return std::nullopt;
    using Volume = std::optional<FogVolume>;
    return std::visit(
        Overloaded{
            [&](const LinearFog& linear) {
                return Volume{
                    {fog->color, linear.opaqueDepth,
                     frame.rules.levelFog == LevelFogStyle::PassLikeVolume ? FogFalloff::Ramp : FogFalloff::Linear}};
            },
            [&](const RootFog& haze) {
                return haze.density > 0 ? Volume{{fog->color, 2.5F / haze.density}} : Volume{};
            },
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

bool endsAtItsDepth(const std::optional<FogVolume>& fog) {
    return fog && fog->falloff != FogFalloff::SquareRoot && fog->falloff != FogFalloff::Exponential;
}

PassFog asPassFog(const Frame& frame, const std::optional<FogVolume>& fog) {
    if (!fog)
        return {};
    return {endsAtItsDepth(fog) ? FogCurve::Linear : FogCurve::Exponential, fog->color * frame.identityLight, 0,
            fog->opaqueDepth, std::log(255.0F) / fog->opaqueDepth};
}

void closeOff(FrameFog& fog, const FogVolume& wall) {
    fog.background = wall.color;
    fog.farthest = wall.opaqueDepth;
}

void addBrushlessFog(const Frame& frame, FrameFog& fog) {
    const std::vector<LevelFog>& volumes = frame.world.level()->level->fogs;
    const auto found = std::ranges::find(volumes, true, &LevelFog::brushless);
    if (found == volumes.end())
        return;
    fog.brushless = static_cast<int>(found - volumes.begin()) + 1;
    const FogVolume& volume = frame.world.levelMaterials().fogs[static_cast<std::size_t>(fog.brushless - 1)];
    if (frame.rules.brushlessFog == BrushlessFog::WhereNamed) {
        closeOff(fog, volume);
    } else if (frame.rules.brushlessFog == BrushlessFog::Everywhere) {
        fog.everywhere = fog.everywhere.value_or(volume);
    } else {
        const float start = frame.worldNumber("fogstart", 0);
        fog.background = volume.color;
        fog.inBrushless = {start != 0 ? FogCurve::Linear : FogCurve::ExponentialSquared, volume.color, start,
                           std::max(start + 1, frame.worldNumber("distanceCull", usualCullDistance)),
                           std::sqrt(std::log(255.0F)) / volume.opaqueDepth};
    }
}

}  // namespace

glm::vec2 FogTerms::coordinatesAt(const glm::vec3& position) const {
    const glm::vec4 point{position, 1};
    const float depth = glm::dot(place[1], point);
    if (isProductFog(falloff))
        return {glm::dot(place[0], point), depth};
    float share = depth >= 0 ? 1 : 0;
    if (eyeDepth < 0)
        share = depth < 1 ? 0 : depth / (depth - eyeDepth);
    return {glm::dot(place[0], point), (1 + 30 * share) / 32};
}

FrameFog frameFogOf(const Frame& frame) {
    const Atmosphere& atmosphere = frame.world.atmosphere();
    FrameFog fog{.everywhere = asVolume(frame, atmosphere.fog)};
    fog.onSky = asVolume(frame, atmosphere.skyFog, fog.everywhere);
    if (const LoadedLevel* level = frame.world.level()) {
        addBrushlessFog(frame, fog);
        if (const auto inside = fogInside(atmosphere, *level->level, frame.scene.camera.origin)) {
            fog.everywhere = fog.onSky = asVolume(frame, inside, fog.everywhere);
            fog.replacesVolumes = fog.everywhere.has_value();
        }
    }
    const bool isWall = endsAtItsDepth(fog.everywhere);
    if (isWall)
        closeOff(fog, *fog.everywhere);

    const bool hasSkyFog = atmosphere.skyFog && !fog.replacesVolumes;
    switch (frame.rules.levelFog) {
    case LevelFogStyle::Pass:
        fog.hidesSky = isWall && !fog.onSky;
        break;
    case LevelFogStyle::PassLikeVolume:
        fog.onClouds = hasSkyFog ? fog.onSky : std::nullopt;
        fog.skyHalfSize = hasSkyFog ? std::optional{8.0F} : std::nullopt;
        fog.onSky.reset();
        break;
    case LevelFogStyle::InEachStage:
        fog.hidesSky = isWall;
        fog.inStages = asPassFog(frame, fog.everywhere);
        fog.inClouds = hasSkyFog && fog.everywhere ? asPassFog(frame, fog.onSky) : fog.inStages;
        fog.skyHalfSize = hasSkyFog ? std::optional{6.0F} : std::nullopt;
        fog.everywhere = fog.onSky = std::nullopt;
        break;
    }
    return fog;
}

FogTerms fogTermsOf(const FogVolume& fog, const std::optional<Plane>& surface, const VertexContext& context) {
    const Placement& entity = context.entity;
    const bool isProduct = isProductFog(fog.falloff);
    const glm::vec3 along = context.view.axes[0] / ((isProduct ? 1.0F : 8.0F) * std::max(1.0F, fog.opaqueDepth));
    FogTerms terms{.place = {glm::vec4{along * entity.axes, glm::dot(along, entity.origin - context.view.origin) +
                                                                (isProduct ? 0 : halfFogTexel)},
                             glm::vec4{0, 0, 0, 1}},
                   .color = glm::vec4{1},
                   .falloff = fog.falloff};
    if (surface)
        terms.place[1] = {-surface->normal * entity.axes, -surface->distanceTo(entity.origin)};
    terms.eyeDepth = glm::dot(terms.place[1], {context.eye, 1});
    if (isProduct && surface) {
        terms.place[1].w += std::max(0.0F, terms.eyeDepth);
        terms.place[1] /= fog.falloff == FogFalloff::Layered ? fog.opaqueDepth : 1;
    }
    for (int channel = 0; channel < 3; ++channel)
        terms.color[channel] =
            static_cast<float>(truncated(fog.color[channel] * context.identityLight * 255) & 255) / 255;
    return terms;
}

void applyFog(const Frame& frame, const FrameFog& fog, int volume, BatchState& batch) {
    const bool isSky = batch.loaded().sky != nullptr;
    const bool isBrushless = volume > 0 && volume == fog.brushless;
    batch.stageFog = isSky ? fog.inClouds : fog.inStages;
    if (volume == 0 || fog.replacesVolumes || (isBrushless && frame.rules.brushlessFog == BrushlessFog::Everywhere)) {
        const std::optional<FogVolume>& around = isSky ? fog.onClouds : fog.everywhere;
        if (!around)
            return;
        batch.context.fog = fogTermsOf(*around, std::nullopt, batch.context);
        // Unlike a volume's, these coordinates start at the image's edge, so the fog begins a little way off.
        if (frame.rules.levelFog == LevelFogStyle::PassLikeVolume && !isProductFog(around->falloff))
            batch.context.fog->place[0].w -= halfFogTexel;
        return;
    }
    const auto index = static_cast<std::size_t>(volume - 1);
    batch.context.fog = fogTermsOf(frame.world.levelMaterials().fogs[index],
                                   frame.world.level()->level->fogs[index].surface, batch.context);
    if (isBrushless && fog.inBrushless.curve != FogCurve::None && batch.material().fogPass != FogPass::None) {
        batch.stageFog = fog.inBrushless;
        batch.fogIsInStages = true;
    }
}

std::optional<glm::vec3> neutralFogColor(const Material& material, std::size_t stage, bool hasStyles) {
    const auto isLightmap = [&](std::size_t index) {
        return index < material.stages.size() && std::holds_alternative<LightmapImage>(material.stages[index].image);
    };
    const Blend blend = material.stages[stage].blend;
    if (blend == addBlend || (blend == filterBlend && !isLightmap(stage)) ||
        blend == Blend{BlendFactor::One, BlendFactor::OneMinusSourceColor} ||
        (stage > 0 && blend == Blend{BlendFactor::SourceAlpha, BlendFactor::One} &&
         hasAnyKind<SpecularAlpha>(material.stages[stage].alpha.modifiers)))
        return glm::vec3{0};
    if (blend == filterBlend || blend == Blend{BlendFactor::Zero, BlendFactor::Zero} ||
        (blend == noBlend && (stage > 0 || (isLightmap(stage) && (hasStyles || isLightmap(stage + 1))))))
        return glm::vec3{1};
    return std::nullopt;
}

}  // namespace lacquer
