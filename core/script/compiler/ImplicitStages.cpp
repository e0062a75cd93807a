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

}  // namespace lacquer
