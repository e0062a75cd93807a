#include "core/material/Overloaded.h"
#include "core/material/Wave.h"
#include "renderer/frontend/vertices/VertexFunction.h"
#include "renderer/world/BuiltinTextures.h"

namespace lacquer {
namespace {

glm::vec3 unitColor(const std::array<std::uint8_t, 3>& bytes) {
    return glm::vec3(bytes[0], bytes[1], bytes[2]) / 255.0F;
}

glm::vec3 colorFactor(const ColorModifier& modifier, const VertexContext& context) {
    const glm::vec3 entity = glm::vec3{context.entityColor} / 255.0F;
    return std::visit(Overloaded{
                          [&](const ConstantColor& constant) { return unitColor(constant.value); },
                          [&](const WaveFactor& factor) { return glm::vec3{context.waveAt(factor.wave)}; },
                          [&](const EntityFactor&) { return entity; },
                          [&](const OneMinusEntityFactor&) { return 1.0F - entity; },
                          [&](const Underbright&) { return glm::vec3{context.identityLight}; },
                          [&](const TintedWave& tinted) {
                              const float scale = tinted.wave.shape >= WaveShape::Noise ? 1 : context.identityLight;
                              return unitColor(tinted.value) *
                                     glm::clamp(scale * context.waveAt(tinted.wave), 0.0F, 1.0F);
                          },
                      },
                      modifier);
}

/// 1 for the modifiers that differ from vertex to vertex.
float alphaFactor(const AlphaModifier& modifier, const VertexContext& context) {
    const float entity = static_cast<float>(context.entityColor.a) / 255;
    return std::visit(Overloaded{
                          [](const ConstantAlpha& constant) { return static_cast<float>(constant.value) / 255; },
                          [&](const WaveFactor& factor) { return context.waveAt(factor.wave); },
                          [&](const EntityFactor&) { return entity; },
                          [&](const OneMinusEntityFactor&) { return 1 - entity; },
                          [&](const SkyAlpha&) { return context.skyAlpha; },
                          [&](const OneMinusSkyAlpha&) { return 1 - context.skyAlpha; },
                          [](const DistanceAlpha&) { return 1.0F; },
                          [](const SpecularAlpha&) { return 1.0F; },
                          [](const NormalFade&) { return 1.0F; },
                      },
                      modifier);
}

float specularAt(const Vertex& vertex, const glm::vec3& toLight, const glm::vec3& eye) {
    const glm::vec3 reflected = 2 * glm::dot(vertex.normal, toLight) * vertex.normal - toLight;
    const float cosine = std::max(0.0F, glm::dot(reflected, roughUnit(eye - vertex.position)));
    return cosine * cosine * cosine * cosine;
}

float normalFadeAt(const Vertex& vertex, const NormalFade& fade, const VertexContext& context) {
    constexpr float followsEntity = -1000;
    const float rise = glm::dot(context.rise(), vertex.normal);
    const float entity = static_cast<float>(context.entityColor.a) / 255;
    if (fade.low == followsEntity || fade.high == followsEntity)
        return std::min(1.0F, entity * (3 - rise) / 2);
    if (rise <= fade.low || rise >= fade.high)
        return 0;
    const float peak = fade.alpha * (context.onEntity ? entity : 1);
    return peak * (1 - std::abs(2 * (rise - fade.low) / (fade.high - fade.low) - 1));
}

float alphaFactorAt(const Vertex& vertex, const AlphaModifier& modifier, const VertexContext& context) {
    if (const auto* specular = std::get_if<SpecularAlpha>(&modifier))
        return specularAt(vertex,
                          context.rules->specularFollowsLight && context.onModel
                              ? context.light.direction
                              : roughUnit(specular->light - vertex.position),
                          context.eye);
    // The engine measures from the entity's own space to the eye in the world.
    if (const auto* distance = std::get_if<DistanceAlpha>(&modifier))
        return glm::clamp(glm::distance(vertex.position, context.view.origin) / distance->range, 0.0F, 1.0F);
    const auto* fade = std::get_if<NormalFade>(&modifier);
    return fade != nullptr ? normalFadeAt(vertex, *fade, context) : 1;
}

/// On a scale of 0 to 255.
glm::vec4 baseColorAt(const Vertex& vertex, const Stage& stage, const VertexContext& context) {
    glm::vec4 base{255};
    if (stage.color.base == ColorBase::Vertex) {
        base = {glm::vec3{vertex.color}, 255};
    } else if (stage.color.base == ColorBase::OneMinusVertex) {
        base = {255.0F - glm::vec3{vertex.color}, 255};
    } else if (stage.color.base == ColorBase::Lighting) {
        const EntityLight& light = context.light;
        float facing = std::max(0.0F, glm::dot(vertex.normal, light.direction));
        if (context.rules->stepsDiffuseLight)
            facing = std::min(std::floor(64 * facing), 63.0F) / 63;
        base = {glm::ivec3{glm::min(light.ambient + facing * light.directed, 255.0F)}, 255};
    }
    if (stage.alpha.base == AlphaBase::Vertex)
        base.a = vertex.color.a;
    else if (stage.alpha.base == AlphaBase::OneMinusVertex)
        base.a = static_cast<float>(255 - vertex.color.a);
    return base;
}

/// Also turns what is not a number into 0.
Color8 toColorBytes(const glm::vec4& color) {
    return Color8{glm::ivec4{glm::min(glm::max(glm::vec4{0}, color + 0.001F), 255.0F)}};
}

Color8 normalizedColor(Color8 color) {
    const glm::vec3 rgb{color};
    const float largest = std::max({rgb.r, rgb.g, rgb.b});
    return toColorBytes({rgb * (255 / (largest + 1)), glm::dot(rgb, {0.2126F, 0.7152F, 0.0722F})});
}

Color8 fadedInFog(Color8 color, FogFade fade, float clearness) {
    const glm::vec4 factor{glm::vec3{fade == FogFade::Alpha ? 1 : clearness}, fade == FogFade::Color ? 1 : clearness};
    return toColorBytes(glm::vec4{color} * factor);
}

}  // namespace

glm::vec4 colorMultiplier(const Stage& stage, const VertexContext& context) {
    glm::vec3 color{1};
    for (const ColorModifier& modifier : stage.color.modifiers)
        color *= colorFactor(modifier, context);
    float alpha = stage.alpha.base == AlphaBase::Lighting && !context.onEntity ? 0 : 1;
    for (const AlphaModifier& modifier : stage.alpha.modifiers)
        alpha *= alphaFactor(modifier, context);
    return {color, alpha};
}

void makeColors(const Stage& stage, const VertexContext& context, std::span<const Vertex> vertices, Color8* colors) {
    const glm::vec4 multiplier = colorMultiplier(stage, context);
    const bool normalizes = findKind<NormalizeColor>(stage.features) != nullptr;
    const bool fades = context.fog && stage.fogFade != FogFade::None;
    for (const Vertex& vertex : vertices) {
        glm::vec4 product = baseColorAt(vertex, stage, context) * multiplier;
        for (const AlphaModifier& modifier : stage.alpha.modifiers)
            product.a *= alphaFactorAt(vertex, modifier, context);
        Color8 color = toColorBytes(product);
        if (normalizes)
            color = normalizedColor(color);
        if (fades)
            color = fadedInFog(color, stage.fogFade,
                               1 - fogDensity(context.fog->coordinatesAt(vertex.position), context.fog->falloff));
        *colors++ = color;
    }
}

}  // namespace lacquer
