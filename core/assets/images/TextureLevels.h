#pragma once

#include "core/assets/images/Bitmap.h"

namespace lacquer {

struct TextureOptions {
    bool mipmaps = true;
    /// How many times the image is halved: the player's `r_picmip`, or 0 for an image that is exempt.
    int picmip = 0;
    /// The driver's limit.
    int largestSide = 8192;
    /// The size that the engine gives it first; 0 for the power of two at or below its own.
    int width = 0;
    int height = 0;
};

/// What the engine uploads for an image: resampled to its size, halved for picmip, and then, with
/// mipmaps, every smaller level down to 1×1. Largest first.
std::vector<Bitmap> textureLevels(Bitmap image, const TextureOptions& options);

/// The engine's truncating box filter. An odd side loses its last texel; a side of 1 stays.
Bitmap halved(const Bitmap& image);

}  // namespace lacquer
