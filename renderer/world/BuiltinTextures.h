#pragma once

#include "renderer/Resources.h"

namespace lacquer {

/// The images that the engine makes for itself.
struct BuiltinTextures {
    TexturePointer white;
    TexturePointer black;
    /// The dark grid that stands for a missing image: with a white border, and with an orange one.
    std::array<TexturePointer, 2> grid;
    /// Coarse and fine.
    std::array<TexturePointer, 2> dynamicLight;
    /// By `FogFalloff`.
    std::array<TexturePointer, 5> fog;
    /// Grey by what the square-root fog lets through.
    TexturePointer fogClearness;
    /// Without and with overbright.
    std::array<TexturePointer, 2> identityLight;

    const TexturePointer& named(Builtin name, const DrawRules& rules, int overbrightBits = 0) const;
};

const BuiltinTextures& builtinTextures();

TexturePointer makeTexture(Bitmap bitmap, Wrap wrap, bool mipmaps);

/// Whether the fog's coordinates run straight with the distance and the depth, into an image of their product.
constexpr bool isProductFog(FogFalloff falloff) {
    return falloff == FogFalloff::Ramp || falloff == FogFalloff::Layered;
}

/// How much of the fog's colour shows at these fog coordinates, from 0 to 1.
float fogDensity(glm::vec2 coordinates, FogFalloff falloff = FogFalloff::SquareRoot);

}  // namespace lacquer
