// DarkPlaces draws one stage of a material, or two for terrain, in a light of its own.

#include "core/script/compiler/Steps.h"

#include <utility>

namespace lacquer {
namespace {

bool isLightStage(const DraftStage& stage) {
    return static_cast<bool>(stage.texture.lightmap);
}

template <RgbGen color>
bool hasColor(const DraftStage& stage) {
    return stage.rgbGen.value == color;
}

bool isTerrain(const std::vector<DraftStage>& stages) {
    const auto cutsOut = [](const DraftStage& stage) { return stage.alphaTest.value.compare != Compare::Always; };
    return stages.size() > 1 && !stages[0].blended && !cutsOut(stages[0]) &&
           stages[1].alphaGen.value == AlphaGen::Vertex &&
           (stages[1].blended ? stages[1].blend() == alphaBlend : cutsOut(stages[1]));
}

std::size_t mainLayerOf(const std::vector<DraftStage>& stages) {
    const auto last = [&](bool (*fits)(const DraftStage&)) {
        return static_cast<std::size_t>(stages.rend() - std::find_if(stages.rbegin(), stages.rend(), fits));
    };
    if (const std::size_t lightmapEnd = last(isLightStage); lightmapEnd > 0)
        return lightmapEnd == 1 ? std::min<std::size_t>(1, stages.size() - 1) : lightmapEnd - 2;
    if (const std::size_t end = last(hasColor<RgbGen::Vertex>); end > 0)
        return end - 1;
    return std::max<std::size_t>(last(hasColor<RgbGen::LightingDiffuse>), 1) - 1;
}

bool takesLight(const std::vector<DraftStage>& stages) {
    const Blend blend = stages.front().blend();
    const bool isUsual = blend == noBlend || blend == addBlend || blend == alphaBlend ||
                         blend == Blend{BlendFactor::SourceAlpha, BlendFactor::One};
    return isUsual && std::ranges::any_of(stages, [](const DraftStage& stage) {
               return isLightStage(stage) || hasColor<RgbGen::Vertex>(stage) ||
                      hasColor<RgbGen::LightingDiffuse>(stage);
           });
}

/// The image and its movement, with the blend and alpha test of `look` and nothing else.
DraftStage layerOf(const DraftStage& drawn, const DraftStage& look) {
    const Origin origin{drawn.open, Rule::OneLayerDrawn};
    DraftStage layer = implicitStages({WhiteImage{}}, Usage::Model, ImplicitStages::Opaque, origin).front();
    layer.span = drawn.span;
    layer.written = drawn.written;
    layer.texture = drawn.texture;
    layer.rgbGen.value = multiplies(look.blend()) ? RgbGen::Identity : RgbGen::IdentityLighting;
    if (look.blended) {
        layer.blendWith(look.blend(), false);
        layer.source = look.source;
        layer.destination = look.destination;
    }
    if (look.alphaTest.value.compare != Compare::Always)
        layer.alphaTest = {{Compare::GreaterEqual, 0.5F}, look.alphaTest.origin};
    return layer;
}

void findCompanions(Compilation& c, DraftStage& layer, bool lit) {
    const auto firstOf = [&](std::initializer_list<std::string_view> suffixes) {
        std::optional<DraftFrame> found;
        for (const std::string_view suffix : suffixes)
            found =
                found || layer.texture.frames.empty() ? found : companionOf(c, layer.texture.frames.front(), suffix);
        return found;
    };
    DraftLighting& lighting = layer.lighting;
    lighting.glow = firstOf({"_glow", "_blend", "_luma"});
    if (!lit)
        return;
    lighting.normal = firstOf({"_norm"});
    lighting.specular = firstOf({"_gloss"});
    if (!lighting.normal && !lighting.specular)
        return;
    lighting.origin = layer.rgbGen.origin;
    fillInLighting(PixelLighting::MapLines, layer);
}

void lightLayers(Compilation& c, std::vector<DraftStage>& layers) {
    const Usage usage = c.options().usage;
    c.draft.dependsOnUsage = true;
    for (DraftStage& layer : layers) {
        if (layer.lighting.origin || usage == Usage::White)
            continue;
        if (usage == Usage::Picture || usage == Usage::PictureNoMip) {
            layer.rgbGen.value = RgbGen::Vertex;
            layer.alphaGen.value = AlphaGen::Vertex;
            continue;
        }
        if (usage == Usage::Model || usage == Usage::VertexLit) {
            layer.rgbGen.value = usage == Usage::Model ? RgbGen::LightingDiffuse : RgbGen::ExactVertex;
            continue;
        }
        layer.rgbGen.value = RgbGen::Identity;
        layer.combine.origin = layer.rgbGen.origin;
        layer.second =
            DraftTexture{.frames = {{LightmapImage{}, layer.combine.origin}}, .lightmap = layer.combine.origin};
    }
}

}  // namespace

void keepOneLayer(Compilation& c) {
    Draft& draft = c.draft;
    if (const Origin sort = std::exchange(draft.sort, {}).origin)
        c.noteIneffective(Rule::OneLayerDrawn, sort.span, sort.span);
    draft.fogColor.value = glm::vec3{0};
    draft.fogDistance = 0;
    if (draft.skyParm && !draft.sky.origin)
        draft.sky.origin = draft.skyParm;

    std::vector<DraftStage> written = std::exchange(draft.stages, {});
    std::erase_if(written, [](const DraftStage& stage) { return stage.texture.frames.empty(); });
    if (!written.empty() && !draft.sky.origin && isTerrain(written)) {
        draft.stages = {layerOf(written[0], written[0]), layerOf(written[1], written[0])};
        draft.stages[1].blendWith(alphaBlend, false);
        draft.stages[1].alphaGen = written[1].alphaGen;
    } else if (!written.empty() && !draft.sky.origin) {
        draft.stages = {layerOf(written[mainLayerOf(written)], written[0])};
    }
    for (const DraftStage& stage : written) {
        if (!isLightStage(stage) && std::ranges::count(draft.stages, stage.written, &DraftStage::written) == 0)
            c.noteIneffective(Rule::OneLayerDrawn, stage.span, stage.open);
    }
    if (draft.stages.empty())
        return;

    const bool lit = takesLight(written);
    for (DraftStage& layer : draft.stages)
        findCompanions(c, layer, lit);
    if (lit)
        lightLayers(c, draft.stages);
    if (draft.stages.back().lighting.glow)
        draft.stages.push_back(glowStageOf(draft.stages.back()));
}

}  // namespace lacquer
