#include "renderer/world/BuiltinTextures.h"

#include "core/assets/images/TextureLevels.h"

#include <cstring>

namespace lacquer {
namespace {

template <typename Paint>
Bitmap paintedBitmap(int width, int height, const Paint& paint) {
    Bitmap bitmap{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const glm::u8vec4 color = paint(x, y);
            std::memcpy(bitmap.pixel(x, y), &color, sizeof color);
        }
    }
    return bitmap;
}

TexturePointer plainTexture(int level) {
    return makeTexture(paintedBitmap(1, 1, [level](int, int) { return glm::u8vec4(level, level, level, 255); }),
                       Wrap::Repeat, false);
}

glm::u8vec4 missingTexel(int x, int y) {
    return glm::u8vec4(x % 15 == 0 || y % 15 == 0 ? 255 : 32);
}

glm::u8vec4 dynamicLightTexel(int x, int y) {
    const glm::vec2 offset = glm::vec2(x, y) - 7.5F;
    const int brightness = std::min(255, static_cast<int>(4000 / glm::dot(offset, offset)));
    return {glm::u8vec3(brightness < 75 ? 0 : brightness), 255};
}

glm::u8vec4 orangeGridTexel(int x, int y) {
    return std::min({x, y, 15 - x, 15 - y}) < 2 ? glm::u8vec4{255, 128, 0, 255} : glm::u8vec4{0, 0, 0, 255};
}

glm::u8vec4 fineLightTexel(int x, int y) {
    const glm::vec2 offset = glm::vec2(x, y) - 63.5F;
    const int brightness = std::min(255, static_cast<int>(256'000 / glm::dot(offset, offset)));
    return {glm::u8vec3(brightness < 83 ? 83 * std::max(0, brightness - 67) / 16 : brightness), 255};
}

glm::u8vec4 productFogTexel(int x, int y) {
    return {255, 255, 255, x == 15 ? 255 : std::min(255, 270 * x * y / 256)};
}

glm::u8vec4 fogClearnessTexel(int x, int y) {
    return {glm::u8vec3(255 - static_cast<int>(255 * fogDensity((glm::vec2(x, y) + 0.5F) / glm::vec2{256, 32}))), 255};
}

TexturePointer fogTexture(FogFalloff falloff) {
    // The engine cuts its own ramp down to bytes.
    const float rounding = falloff == FogFalloff::SquareRoot ? 0 : 0.5F;
    const auto texel = [&](int x, int y) {
        return glm::u8vec4(255, 255, 255,
                           255 * fogDensity((glm::vec2(x, y) + 0.5F) / glm::vec2{256, 32}, falloff) + rounding);
    };
    return makeTexture(paintedBitmap(256, 32, texel), Wrap::Clamp, false);
}

}  // namespace

const TexturePointer& BuiltinTextures::named(Builtin name, const DrawRules& rules, int overbrightBits) const {
    switch (name) {
    case Builtin::DynamicLight:
        return dynamicLight[rules.hasFineLightSpot ? 1 : 0];
    case Builtin::Fog:
        return fog.front();
    case Builtin::IdentityLight:
        return identityLight[overbrightBits > 0 ? 1 : 0];
    case Builtin::Default:
        break;
    }
    return grid[rules.hasOrangeGrid ? 1 : 0];
}

const BuiltinTextures& builtinTextures() {
    static const TexturePointer productFog = makeTexture(paintedBitmap(16, 16, productFogTexel), Wrap::Clamp, false);
    static const BuiltinTextures textures{
        .white = plainTexture(255),
        .black = plainTexture(0),
        .grid = {makeTexture(paintedBitmap(16, 16, missingTexel), Wrap::Repeat, true),
                 makeTexture(paintedBitmap(16, 16, orangeGridTexel), Wrap::Repeat, true)},
        .dynamicLight = {makeTexture(paintedBitmap(16, 16, dynamicLightTexel), Wrap::Clamp, false),
                         makeTexture(paintedBitmap(128, 128, fineLightTexel), Wrap::Clamp, false)},
        .fog = {fogTexture(FogFalloff::SquareRoot), fogTexture(FogFalloff::Linear), fogTexture(FogFalloff::Exponential),
                productFog, productFog},
        .fogClearness = makeTexture(paintedBitmap(256, 32, fogClearnessTexel), Wrap::Clamp, false),
        .identityLight = {plainTexture(255), plainTexture(127)}};
    return textures;
}

TexturePointer makeTexture(Bitmap bitmap, Wrap wrap, bool mipmaps) {
    const auto texture = std::make_shared<Texture>();
    texture->wrap = wrap;
    if (mipmaps)
        texture->levels = textureLevels(std::move(bitmap), {});
    else
        texture->levels.push_back(std::move(bitmap));
    return texture;
}

float fogDensity(glm::vec2 coordinates, FogFalloff falloff) {
    if (isProductFog(falloff))
        return coordinates.s > 0 && coordinates.t > 0 ? std::min(1.0F, coordinates.s * coordinates.t) : 0;
    const float share = glm::clamp((32 * coordinates.y - 1) / 30, 0.0F, 1.0F);
    const float distance = std::min(1.0F, 8 * std::max(0.0F, coordinates.x - 1.0F / 512) * share);
    if (falloff == FogFalloff::SquareRoot)
        return std::sqrt(std::floor(255 * distance) / 255);
    return falloff == FogFalloff::Linear || distance == 1 ? distance : 1 - std::pow(255.0F, -distance);
}

}  // namespace lacquer
