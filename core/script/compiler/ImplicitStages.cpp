#include "core/script/compiler/Steps.h"

namespace lacquer {
namespace {

DraftStage impliedStage(DraftFrame frame, RgbGen color, Origin origin) {
    DraftStage stage{.open = origin.span, .span = origin.span};
    frame.origin = origin;
    stage.texture.frames = {std::move(frame)};
    stage.rgbGen = {color, origin};
    for (Origin* setting : {&stage.source.origin, &stage.destination.origin, &stage.alphaTest.origin,
                            &stage.depthCompare.origin, &stage.depthWrite.origin, &stage.alphaGen.origin})
        *setting = origin;
    return stage;
}

}  // namespace

std::vector<DraftStage> implicitStages(const DraftFrame& image, Usage usage, ImplicitStages variant, Origin origin) {
    DraftStage picture = impliedStage(image, RgbGen::Identity, origin);
    if (usage == Usage::Picture || usage == Usage::PictureNoMip) {
        picture.rgbGen.value = RgbGen::Vertex;
        picture.alphaGen.value = AlphaGen::Vertex;
        picture.depthCompare.value = Compare::Always;
        picture.blendWith(alphaBlend, false);
        return {picture};
    }
    if (variant == ImplicitStages::Mask)
        picture.alphaTest.value = {Compare::GreaterEqual, 0.5F};
    if (variant == ImplicitStages::Blend)
        picture.blendWith(alphaBlend, true);
    if (usage == Usage::Model) {
        picture.rgbGen.value = RgbGen::LightingDiffuse;
        return {picture};
    }
    if (usage == Usage::VertexLit) {
        picture.rgbGen.value = RgbGen::ExactVertex;
        picture.alphaGen.value = AlphaGen::Vertex;
        return {picture};
    }

    DraftStage light = usage == Usage::White ? impliedStage({WhiteImage{}}, RgbGen::IdentityLighting, origin)
                                             : impliedStage({LightmapImage{}}, RgbGen::Identity, origin);
    if (usage != Usage::White)
        light.texture.lightmap = origin;
    if (variant == ImplicitStages::Opaque) {
        picture.blendWith(filterBlend, false);
        return {light, picture};
    }
    light.blendWith(filterBlend, true);
    light.depthCompare.value = Compare::Equal;
    return {picture, light};
}

std::vector<DraftStage> implicitStages(const Compilation& c, const DraftFrame& image, Usage usage,
                                       ImplicitStages variant, Origin origin) {
    if (usage == Usage::White && c.drawing().frame.unlitFacesAreVertexLit)
        usage = Usage::VertexLit;
    std::vector<DraftStage> stages = implicitStages(image, usage, variant, origin);
    if (c.drawing().depthTestsPictures && stages.front().depthCompare.value == Compare::Always)
        stages.front().depthCompare.value = Compare::LessEqual;
    return stages;
}

void applyImplicitStages(Compilation& c) {
    Draft& draft = c.draft;
    const Usage usage = c.options().usage == Usage::White ? Usage::VertexLit : c.options().usage;
    const auto& [variant, origin] = draft.implicitStages;
    std::vector<DraftStage> made = implicitStages(c, *draft.implicitImage, usage, variant, origin);
    for (std::size_t index = 0; index < draft.stages.size(); ++index) {
        const DraftStage& written = draft.stages[index];
        if (index == made.size()) {
            made.push_back(written);
            continue;
        }
        made[index].written = written.written;
        made[index].fogOn = written.fogOn;
        if (made[index].alphaGen.value == AlphaGen::Identity && written.alphaGen.value != AlphaGen::Identity) {
            made[index].alphaGen = written.alphaGen;
            made[index].alphaWave = written.alphaWave;
            made[index].constantAlpha = written.constantAlpha;
            made[index].normalFade = written.normalFade;
        }
        made[index].texture.tcGen = written.texture.tcGen;
        made[index].texture.vectors = written.texture.vectors;
        made[index].texture.tcMods = written.texture.tcMods;
    }
    draft.stages = std::move(made);
    if (variant != ImplicitStages::Opaque && draft.cull.value == Cull::Back)
        draft.cull = {Cull::None, origin};
    draft.dependsOnUsage = true;
}

}  // namespace lacquer
