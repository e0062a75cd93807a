#include "renderer/frontend/lights/LitTexture.h"

#include "renderer/planner/MaterialNeeds.h"

namespace lacquer {
namespace {

/// A texture as the stage that it was written as.
struct WrittenTexture : StageTexture {
    Blend blend;
    AlphaTest alphaTest;
    bool detail = false;

    bool isLightmap() const {
        return std::holds_alternative<LightmapImage>(*image) || std::holds_alternative<LightmapPage>(*image);
    }
    bool moves() const { return hasAnyKind<Scroll, Rotate, Turbulence, Stretch, EntityScroll>(texCoord->modifiers); }
    std::size_t frameCount() const {
        const auto* animation = std::get_if<AnimatedImage>(image);
        return animation != nullptr ? animation->paths.size() : 1;
    }
};

std::vector<WrittenTexture> writtenTextures(const Material& material) {
    std::vector<WrittenTexture> textures;
    for (int index = 0; const Stage& stage : material.stages) {
        if (!hasAnyKind<Scatter>(stage.features))
            textures.push_back(
                {{index, -1, &stage.image, &stage.texCoord}, stage.blend, stage.alphaTest, stage.detail});
        for (int merged = 0; const MergedTexture& texture : stage.merged)
            textures.push_back({{index, merged++, &texture.image, &texture.texCoord},
                                texture.combine == Combine::Add ? addBlend : filterBlend,
                                stage.alphaTest,
                                texture.detail});
        ++index;
    }
    return textures;
}

bool isWorseThan(const WrittenTexture& texture, const WrittenTexture& choice) {
    return texture.detail || (texture.moves() && !choice.moves()) || texture.frameCount() > choice.frameCount() ||
           (texture.blend == Blend{BlendFactor::DestinationColor, BlendFactor::SourceColor} &&
            choice.blend == Blend{BlendFactor::One, BlendFactor::SourceAlpha});
}

}  // namespace

std::optional<StageTexture> textureUnderSpots(const Material& material, bool hasStyles) {
    for (const WrittenTexture& texture : writtenTextures(material)) {
        // The styles' stages come between a first lightmap and the image that would have merged with it.
        const bool isParted = hasStyles && std::holds_alternative<LightmapImage>(material.stages[0].image);
        if (isParted && texture.blend != noBlend)
            continue;
        const bool joinsFirst =
            texture.stage == 1 && material.stages[0].merged.empty() && mergesFirstTextures(material);
        const Stage& pass = material.stages[joinsFirst ? 0 : static_cast<std::size_t>(texture.stage)];
        if (pass.blend == noBlend && !texture.isLightmap() && texture.texCoord->modifiers.empty() &&
            texture.texCoord->base != TexCoordBase::Reflect)
            return texture;
    }
    return std::nullopt;
}

std::optional<StageTexture> textureUnderPixelLights(const Material& material) {
    const std::vector<WrittenTexture> textures = writtenTextures(material);
    const auto marked = std::ranges::find_if(textures, [&](const WrittenTexture& texture) {
        return hasAnyKind<TakesLights>(material.stages[static_cast<std::size_t>(texture.stage)].features);
    });
    if (marked != textures.end())
        return *marked;

    const WrittenTexture* choice = nullptr;
    const WrittenTexture* lightmap = nullptr;
    for (const WrittenTexture& texture : textures) {
        if (texture.isLightmap()) {
            if (choice != nullptr && choice + 1 == &texture)
                break;
            lightmap = &texture;
            continue;
        }
        if (texture.texCoord->base != TexCoordBase::Texture || std::holds_alternative<WhiteImage>(*texture.image) ||
            (choice != nullptr && isWorseThan(texture, *choice)))
            continue;
        if (choice != nullptr && texture.blend == addBlend && choice->blend == noBlend &&
            choice->alphaTest == AlphaTest{Compare::GreaterEqual, 0.5F})
            break;
        choice = &texture;
        if (lightmap != nullptr && lightmap + 1 == choice)
            break;
    }
    choice = choice != nullptr ? choice : lightmap;
    return choice != nullptr ? std::optional<StageTexture>{*choice} : std::nullopt;
}

}  // namespace lacquer
