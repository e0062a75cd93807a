#include "core/script/compiler/Steps.h"

#include <algorithm>
#include <bit>

namespace lacquer {
namespace {

/// The engine compares bytes, so 0 and -0 differ.
bool sameBits(const Wave& a, const Wave& b) {
    const auto bits = [](const Wave& wave) {
        return std::bit_cast<std::array<std::uint32_t, 4>>(
            std::array{wave.base, wave.amplitude, wave.phase, wave.frequency});
    };
    return a.shape == b.shape && bits(a) == bits(b);
}

bool sameGenerators(const DraftStage& a, const DraftStage& b) {
    const bool colorWave = a.rgbGen.value == RgbGen::Wave || a.rgbGen.value == RgbGen::ColorWave;
    return a.rgbGen.value == b.rgbGen.value && a.alphaGen.value == b.alphaGen.value &&
           (!colorWave || sameBits(a.colorWave.wave, b.colorWave.wave)) &&
           (a.alphaGen.value != AlphaGen::Wave || sameBits(a.alphaWave.wave, b.alphaWave.wave));
}

bool needsOwnPass(const DraftStage& stage) {
    return stage.second || stage.lighting.origin || stage.scatter.origin || stage.takesLights || stage.depthFragment;
}

std::optional<Combine> combinationOf(const DraftStage& first, const DraftStage& second) {
    if (needsOwnPass(first) || needsOwnPass(second) || second.storedLight || second.showsScreen ||
        first.depthFade.value != second.depthFade.value || first.alphaTest.value != second.alphaTest.value ||
        first.depthCompare.value != second.depthCompare.value || !sameGenerators(first, second))
        return std::nullopt;
    if (multiplies(second.blend()) && (!first.blended || multiplies(first.blend())))
        return Combine::Multiply;
    if (second.blend() == addBlend && (!first.blended || first.blend() == addBlend) &&
        first.rgbGen.value == RgbGen::Identity)
        return Combine::Add;
    return std::nullopt;
}

bool mergeShows(const DraftStage& first, const DraftStage& second) {
    return first.rgbGen.value != RgbGen::Identity || first.alphaTest.value.compare != Compare::Always ||
           (second.depthWrite.value && !first.depthWrite.value) || first.blend() == addBlend || first.glow ||
           second.glow || static_cast<bool>(first.unfogged) != static_cast<bool>(second.unfogged);
}

int vertexLightPenalty(const DraftStage& stage) {
    const bool plainColor = stage.rgbGen.value == RgbGen::Identity || stage.rgbGen.value == RgbGen::IdentityLighting;
    return (stage.texture.lightmap ? 100 : 0) + (stage.texture.tcGen.value != TcGen::Texture ? 5 : 0) +
           (stage.texture.tcMods.empty() ? 0 : 5) + (plainColor ? 0 : 3);
}

/// Two stages that fade into each other would leave one that fades to black.
bool crossFades(const DraftStage& a, const DraftStage& b) {
    const auto has = [](const DraftStage& stage, WaveShape shape) {
        return stage.rgbGen.value == RgbGen::Wave && stage.colorWave.wave.shape == shape;
    };
    return a.rgbGen.value == RgbGen::OneMinusEntity || b.rgbGen.value == RgbGen::OneMinusEntity ||
           (has(a, WaveShape::Sawtooth) && has(b, WaveShape::InverseSawtooth)) ||
           (has(b, WaveShape::Sawtooth) && has(a, WaveShape::InverseSawtooth));
}

/// Gives the place of the stage to try next.
std::size_t mergeWithNext(Compilation& c, std::size_t at) {
    std::vector<DraftStage>& stages = c.draft.stages;
    const std::optional<Combine> combine = combinationOf(stages[at], stages[at + 1]);
    if (!combine)
        return at + 1;
    DraftStage& first = stages[at];
    DraftStage& second = stages[at + 1];
    c.note(Rule::CollapseMultitexture, second.open, first.open);
    if (!mergeShows(first, second) && !c.options().alwaysMerge)
        return at + 2;
    const bool colorLost = first.rgbGen.value == RgbGen::Const && first.constantColor != second.constantColor;
    if (colorLost || (first.alphaGen.value == AlphaGen::Const && first.constantAlpha != second.constantAlpha)) {
        const Span lost = (colorLost ? second.rgbGen.origin : second.alphaGen.origin).span;
        c.report(
            Severity::Warning, "collapse-loses-constant", lost,
            {LACQUER_TR_NOOP("The game draws this stage in one pass with the one before it, and with its constant, so "
                             "this one is lost.")});
    }
    first.second = std::move(second.texture);
    first.combine = {*combine, {second.blendLine.span, Rule::CollapseMultitexture}};
    first.mergedWritten = second.written;
    first.mergedDetail = {static_cast<bool>(second.detail), second.detail};
    stages.erase(stages.begin() + static_cast<std::ptrdiff_t>(at) + 1);
    return at + 1;
}

bool isWhiteStage(const DraftStage& stage) {
    return !stage.texture.video.origin && !stage.second && stage.texture.frames.size() == 1 &&
           std::holds_alternative<WhiteImage>(stage.texture.frames.front().image);
}

/// Whether the colour's generator makes the alpha as well.
bool skipsAlpha(const DraftStage& stage) {
    const std::pair generators{stage.rgbGen.value, stage.alphaGen.value};
    return generators == std::pair{RgbGen::Identity, AlphaGen::Identity} ||
           generators == std::pair{RgbGen::LightingDiffuse, AlphaGen::Identity} ||
           generators == std::pair{RgbGen::Const, AlphaGen::Const} ||
           generators == std::pair{RgbGen::Vertex, AlphaGen::Vertex};
}

void removeWhiteStage(Compilation& c) {
    std::vector<DraftStage>& stages = c.draft.stages;
    if (stages.size() < 2 || stages[0].rgbGen.value != RgbGen::Identity || stages[1].blend() != filterBlend)
        return;
    DraftStage& first = stages[0];
    DraftStage& second = stages[1];
    const Origin origin{second.open, Rule::WhiteStageRemoved};
    if (isWhiteStage(first) && !first.blended && first.alphaTest.value.compare == Compare::Always) {
        second.blended = false;
        second.source.origin = second.destination.origin = origin;
        second.depthWrite = {true, origin};
        stages.erase(stages.begin());
    } else if (isWhiteStage(second) && skipsAlpha(first) && skipsAlpha(second)) {
        if (second.rgbGen.value == RgbGen::Const)
            c.report(Severity::Warning, "collapse-loses-constant", second.rgbGen.origin.span,
                     {LACQUER_TR_NOOP(
                         "The game removes this white stage and loses its constant, so the material is black.")});
        first.rgbGen = {second.rgbGen.value, origin};
        first.alphaGen = {second.alphaGen.value, origin};
        stages.erase(stages.begin() + 1);
    }
}

}  // namespace

void collapseForVertexLight(Compilation& c) {
    std::vector<DraftStage>& stages = c.draft.stages;
    if (stages.empty())
        return;
    const Origin origin{c.draft.nameSpan, Rule::CollapseVertexLight};
    c.note(Rule::CollapseVertexLight, origin.span);
    DraftStage& kept = stages.front();
    if (c.draft.sort.value == 3) {
        kept.texture = DraftTexture{std::ranges::min_element(stages, {}, vertexLightPenalty)->texture};
        kept.blended = false;
        kept.source.origin = kept.destination.origin = origin;
        kept.depthWrite = {true, origin};
        const bool isModel = c.options().usage == Usage::Model;
        kept.rgbGen = {isModel ? RgbGen::LightingDiffuse : RgbGen::ExactVertex, origin};
        kept.alphaGen = {isModel ? AlphaGen::Identity : AlphaGen::Vertex, origin};
    } else if (stages.size() > 1) {
        if (kept.texture.lightmap)
            kept = stages[1];
        if (crossFades(kept, stages[1]))
            kept.rgbGen = {RgbGen::IdentityLighting, origin};
    }
    stages.resize(1);
    c.draft.hasLightmapStage = false;
}

void mergeStages(Compilation& c) {
    const bool all = c.drawing().mergesAllStages;
    if (all)
        removeWhiteStage(c);
    for (std::size_t at = 0; at + 1 < c.draft.stages.size() && (all || at == 0);)
        at = mergeWithNext(c, at);
}

}  // namespace lacquer
