#include "renderer/preview/PreviewBackdrop.h"

#include "renderer/preview/Studio.h"
#include "renderer/world/AssetCache.h"
#include "renderer/world/BuiltinTextures.h"

#include <cstring>

namespace lacquer {
namespace {

constexpr const char* checkerImage = "*preview/checker-image";
constexpr const char* glowImage = "*preview/glow-image";
constexpr const char* puffImage = "*preview/puff-image";

/// `paint` is given places from -1 to 1.
TexturePointer paintTexture(Wrap wrap, glm::u8vec4 (*paint)(glm::vec2)) {
    constexpr int side = 64;
    Bitmap bitmap{side, side};
    for (int texel = 0; texel < side * side; ++texel) {
        const glm::ivec2 at{texel % side, texel / side};
        const glm::u8vec4 color = paint((2.0F * glm::vec2{at} + 1.0F) / float{side} - 1.0F);
        std::memcpy(bitmap.pixel(at.x, at.y), &color, sizeof color);
    }
    return makeTexture(std::move(bitmap), wrap, true);
}

glm::u8vec4 paintChecker(glm::vec2 at) {
    return (at.x < 0) == (at.y < 0) ? glm::u8vec4{106, 109, 116, 255} : glm::u8vec4{82, 85, 92, 255};
}

glm::u8vec4 paintGlow(glm::vec2 at) {
    const float inward = std::max(0.0F, 1 - 1.03F * glm::length(at));
    return {glm::vec3{255 * std::min(1.0F, 1.25F * inward * inward)}, 255};
}

glm::u8vec4 paintPuff(glm::vec2 at) {
    return {glm::vec3{235 - 20 * at.y}, 200 * (1 - glm::smoothstep(0.1F, 0.97F, glm::length(at)))};
}

Material tintedMaterial(const char* name, float sort, Image image, Blend blend) {
    const Stage stage{.image = std::move(image),
                      .blend = blend,
                      .depth = {.write = false},
                      .color = {ColorBase::Vertex, {Underbright{}}},
                      .alpha = {AlphaBase::Vertex}};
    return {.name = name,
            .sort = sort,
            .cull = Cull::None,
            .dynamicLights = false,
            .fogPass = FogPass::None,
            .features = {MergeEntities{}},
            .stages = {stage}};
}

std::shared_ptr<const LoadedModel> makeBall(const std::string& material) {
    constexpr glm::ivec2 cells{40, 22};
    ModelSurface surface{.name = "ball", .materials = {material}};
    ModelFrame frame{.radius = 1.1F * usualSubjectSize};
    forEachGridPoint(cells, [&](glm::vec2 at) {
        const SurfacePoint point = onSphere(at);
        surface.positions.push_back(point.position * frame.radius);
        surface.normals.push_back(point.normal);
        surface.texCoords.push_back(at);
        frame.bounds.add(surface.positions.back());
    });
    appendGridIndices(cells, surface.indices);
    const auto ball = std::make_shared<LoadedModel>();
    ball->model = {.name = ballModel, .surfaces = {std::move(surface)}, .frames = {frame}};
    ball->meshes = meshModel(ball->model);
    return ball;
}

}  // namespace

Backdrop makePreviewBackdrop(const std::string& ballMaterial) {
    static const decltype(Backdrop::textures) textures{{checkerImage, paintTexture(Wrap::Repeat, paintChecker)},
                                                       {glowImage, paintTexture(Wrap::Clamp, paintGlow)},
                                                       {puffImage, paintTexture(Wrap::Clamp, paintPuff)}};
    const Stage image{.image = FileImage{checkerImage}};
    Stage lit = image;
    lit.merged = {{.image = LightmapImage{}, .texCoord = {.base = TexCoordBase::Lightmap}}};
    Stage flat = image;
    flat.color.modifiers = {Underbright{}};
    flat.depth.write = false;
    // The room comes before whatever can be seen through, but after a sky.
    Backdrop backdrop{.materials = {{.name = studioMaterial, .sort = 2.5F, .stages = {lit}},
                                    {.name = flatCheckerMaterial, .stages = {flat}},
                                    tintedMaterial(glowMaterial, 15, FileImage{glowImage}, addBlend),
                                    tintedMaterial(puffMaterial, 9, FileImage{puffImage}, alphaBlend),
                                    tintedMaterial(panelMaterial, 9, WhiteImage{}, alphaBlend)},
                      .textures = textures};
    if (!ballMaterial.empty())
        backdrop.models[ballModel] = makeBall(ballMaterial);
    return backdrop;
}

}  // namespace lacquer
