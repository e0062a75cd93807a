#include "renderer/preview/Suitability.h"

#include "core/game/mapcompiler/AsWritten.h"
#include "core/script/ToolLines.h"
#include "renderer/planner/Planner.h"
#include "renderer/preview/Preview.h"

#include <algorithm>

namespace lacquer {
namespace {

bool anyStage(const Material& material, const std::function<bool(const Stage&)>& test) {
    return std::ranges::any_of(material.stages, test);
}

bool turnsToCamera(const Material& material) {
    return findKind<SpriteDeform>(material.deforms) != nullptr ||
           findKind<AxisSpriteDeform>(material.deforms) != nullptr;
}

bool isLightmap(const Image& image) {
    return std::holds_alternative<LightmapImage>(image);
}

bool usesLightmap(const Stage& stage) {
    return isLightmap(stage.image) || std::ranges::any_of(stage.merged, isLightmap, &MergedTexture::image);
}

/// Water, lava and the like are fog inside, but what their authors work on is the surface.
bool isMainlyFog(const Material& material) {
    return findKind<FogVolume>(material.features) != nullptr &&
           (material.stages.empty() || (material.stages.front().blend != noBlend && !isLiquid(material)));
}

/// An opaque image, and another that the vertices' alpha lays over it.
bool blendsTwoTextures(const Material& material) {
    if (material.stages.empty() || material.stages.front().blend != noBlend || !material.deforms.empty())
        return false;
    return std::any_of(material.stages.begin() + 1, material.stages.end(), [](const Stage& stage) {
        const auto readsAlpha = [](BlendFactor factor) {
            return factor == BlendFactor::SourceAlpha || factor == BlendFactor::OneMinusSourceAlpha;
        };
        return (stage.alpha.base == AlphaBase::Vertex || stage.alpha.base == AlphaBase::OneMinusVertex) &&
               !isLightmap(stage.image) &&
               (readsAlpha(stage.blend.destination) || stage.alphaTest.compare != Compare::Always);
    });
}

/// By the games' convention, levels take their materials from `textures/` and models from `models/`. The game's code
/// asks for the rest: effects, which glow, and pictures.
std::optional<PreviewShape> shapeByPurpose(const Material& material, bool usedByModel) {
    if (material.usage == Usage::Picture || material.usage == Usage::PictureNoMip)
        return PreviewShape::Flat;
    if (usedByModel || material.usage == Usage::Model || startsWithIgnoringCase(material.name, "models/") ||
        needsEntity(material))
        return PreviewShape::Model;
    const bool shaped = !material.deforms.empty() || anyStage(material, usesLightmap) || readsNormals(material) ||
                        wantsLights(material) || findKind<FogVolume>(material.features) != nullptr;
    if (shaped || material.stages.empty() || startsWithIgnoringCase(material.name, "textures/"))
        return std::nullopt;
    const bool glows = material.stages.front().blend.destination == BlendFactor::One;
    return glows || startsWithIgnoringCase(material.name, "sprites/") ? PreviewShape::Sprite : PreviewShape::Flat;
}

PreviewShape shapeForSurface(const Material& material) {
    if (!material.deforms.empty())
        return findKind<BulgeDeform>(material.deforms) != nullptr ? PreviewShape::Cylinder : PreviewShape::Cloth;
    if (material.stages.empty())
        return PreviewShape::Cube;
    if (blendsTwoTextures(material))
        return PreviewShape::Terrain;
    if (wantsLights(material))
        return PreviewShape::Sphere;
    const Stage& first = material.stages.front();
    if (first.blend != noBlend || first.alphaTest.compare != Compare::Always)
        return PreviewShape::Plane;
    const bool onlyReflects =
        !anyStage(material, [](const Stage& stage) { return stage.texCoord.base == TexCoordBase::Texture; });
    return onlyReflects && readsNormals(material) ? PreviewShape::Sphere : PreviewShape::Cube;
}

bool isSoundSky(const CompiledMaterial& compiled) {
    return compiled.verdict == Verdict::Accepted && findKind<Sky>(compiled.material.features) != nullptr;
}

}  // namespace

bool needsEntity(const Material& material) {
    return anyStage(material, [](const Stage& stage) {
        return stage.color.base == ColorBase::Lighting || findKind<EntityFactor>(stage.color.modifiers) != nullptr ||
               findKind<EntityFactor>(stage.alpha.modifiers) != nullptr;
    });
}

bool wantsLights(const Material& material) {
    return anyStageHas<Lit>(material);
}

Result<> checkSky(const Game& game, const std::string& name) {
    if (name.empty())
        return {};
    const ResolvedMaterial resolved = game.resolve(name, Usage::Lightmapped);
    if (isSoundSky(resolved.compiled))
        return {};
    if (!resolved.definition)
        return Failure{{LACQUER_TR_NOOP("The game has no sky named %1."), name}};
    if (findKind<Sky>(resolved.compiled.material.features) != nullptr)
        return Failure{{LACQUER_TR_NOOP("The game does not accept the sky %1, so it cannot be the backdrop."), name}};
    return Failure{{LACQUER_TR_NOOP("%1 is not a sky, so it cannot be the backdrop."), name}};
}

std::vector<std::string> listSkies(const Game& game) {
    std::vector<std::string> names;
    for (const auto& [definition, standing] : game.materials()) {
        // Only a text that has the word can be a sky, which spares compiling the rest.
        const std::string text = asciiLower(definition.outline().span.in(definition.source->text()));
        if (standing == Standing::Used && text.find("sky") != std::string::npos &&
            isSoundSky(game.compile(definition, Usage::Lightmapped)))
            names.push_back(definition.name());
    }
    return names;
}

PreviewShape suitedShape(const Material& material, bool usedByModel) {
    if (findKind<Sky>(material.features) != nullptr)
        return PreviewShape::Sky;
    if (isMainlyFog(material))
        return PreviewShape::Fog;
    const bool likeSmoke = (material.deforms.empty() || turnsToCamera(material)) && !isLiquid(material);
    if (anyStageHas<DepthFade>(material) && likeSmoke)
        return PreviewShape::Plume;
    if (turnsToCamera(material) || findKind<SpriteStyle>(material.features) != nullptr)
        return PreviewShape::Sprite;
    if (findKind<Portal>(material.features) != nullptr)
        return PreviewShape::Plane;
    const std::optional<PreviewShape> shape = shapeByPurpose(material, usedByModel);
    return shape ? *shape : shapeForSurface(material);
}

PreviewSpec previewSpecFor(const Material& material, std::optional<PreviewShape> shape, std::string model,
                           std::string skin) {
    PreviewSpec spec{material.name, shape ? *shape : suitedShape(material, !model.empty())};
    spec.shapingLines = shapingLinesOf(material);
    if (spec.shape == PreviewShape::Model) {
        spec.model = std::move(model);
        spec.skin = std::move(skin);
    } else if (spec.shape == PreviewShape::Plume) {
        spec.fade = particleFadeFor(material);
    } else {
        spec.facesCamera = turnsToCamera(material) && !(spec.shape == PreviewShape::Sprite && needsEntity(material));
    }
    return spec;
}

}  // namespace lacquer
