#include "renderer/planner/MaterialNeeds.h"

namespace lacquer {
namespace {

BlendFactor withOpaqueDestination(BlendFactor factor) {
    if (factor == BlendFactor::DestinationAlpha)
        return BlendFactor::One;
    const bool zero = factor == BlendFactor::OneMinusDestinationAlpha || factor == BlendFactor::SourceAlphaSaturate;
    return zero ? BlendFactor::Zero : factor;
}

bool readsSourceAlpha(BlendFactor factor) {
    return factor == BlendFactor::SourceAlpha || factor == BlendFactor::OneMinusSourceAlpha;
}

bool coordinatesReadNormals(const TexCoord& texCoord) {
    return texCoord.base != TexCoordBase::Texture && texCoord.base != TexCoordBase::Lightmap &&
           texCoord.base != TexCoordBase::Position;
}

}  // namespace

Blend withoutDestinationAlpha(Blend blend) {
    return {withOpaqueDestination(blend.source), withOpaqueDestination(blend.destination)};
}

bool readsDestinationAlpha(const Material& material) {
    return std::ranges::any_of(material.stages,
                               [](const Stage& stage) { return withoutDestinationAlpha(stage.blend) != stage.blend; });
}

int firstLightmapStage(const Material& material) {
    const auto isLightmap = [](const auto& texture) { return std::holds_alternative<LightmapImage>(texture.image); };
    const auto found = std::ranges::find_if(material.stages, [&](const Stage& stage) {
        return isLightmap(stage) || std::ranges::any_of(stage.merged, isLightmap);
    });
    return found != material.stages.end() ? static_cast<int>(found - material.stages.begin()) : -1;
}

bool usesAlpha(const Stage& stage) {
    return stage.alphaTest.compare != Compare::Always || readsSourceAlpha(stage.blend.source) ||
           readsSourceAlpha(stage.blend.destination);
}

bool readsNormals(const Material& material) {
    return std::ranges::any_of(material.stages, [](const Stage& stage) {
        return stage.color.base == ColorBase::Lighting || hasAnyKind<Lit>(stage.features) ||
               hasAnyKind<SpecularAlpha, NormalFade>(stage.alpha.modifiers) || coordinatesReadNormals(stage.texCoord) ||
               std::ranges::any_of(stage.merged, coordinatesReadNormals, &MergedTexture::texCoord);
    });
}

bool rebuildsGeometry(const Material& material) {
    return hasAnyKind<SpriteDeform, AxisSpriteDeform, TextDeform, DistanceFadeDeform, FoliageFadeDeform>(
        material.deforms);
}

bool mergesFirstTextures(const Material& material) {
    const std::vector<Stage>& stages = material.stages;
    if (!stages.empty() && !stages[0].merged.empty())
        return true;
    return stages.size() > 1 && (multiplies(stages[1].blend) || stages[1].blend == addBlend) &&
           stages[0].color == Color{} && stages[1].color == Color{};
}

Stage fogStageOf(const Material& material) {
    // Fog that follows one stage keeps out of a cut-out's holes, as the usual pass does.
    const bool onOwnDepth =
        material.fogPass == FogPass::Equal ||
        (material.fogPass == FogPass::None && !material.stages.empty() && material.stages.front().depth.write);
    return {.image = BuiltinImage{Builtin::Fog},
            .blend = alphaBlend,
            .depth = {onOwnDepth ? Compare::Equal : Compare::LessEqual, false},
            .texCoord = {.base = TexCoordBase::Position}};
}

}  // namespace lacquer
