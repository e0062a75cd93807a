#pragma once

#include "renderer/Resources.h"

namespace lacquer {

/// The images that the engine makes for itself.
struct BuiltinTextures {
    TexturePointer white;
    TexturePointer black;
    /// The dark grid that stands for a missing image.
    TexturePointer missing;
    TexturePointer dynamicLight;
    /// By `FogFalloff`.
    std::array<TexturePointer, 3> fog;
    /// Without and with overbright.
    std::array<TexturePointer, 2> identityLight;

    const TexturePointer& named(Builtin name, int overbrightBits) const;
};

const BuiltinTextures& builtinTextures();

TexturePointer makeTexture(Bitmap bitmap, Wrap wrap, bool mipmaps);

/// How much of the fog's colour shows at these fog coordinates, from 0 to 1.
float fogDensity(glm::vec2 coordinates, FogFalloff falloff = FogFalloff::SquareRoot);

}  // namespace lacquer
