#pragma once

#include "core/assets/images/Bitmap.h"

namespace lacquer {

struct TextureOptions {
    bool mipmaps = true;
    /// How many times the image is halved: the player's `r_picmip`, or 0 for an image that is exempt.
    int picmip = 0;
    /// The driver's limit.
    int largestSide = 8192;
};

/// What the engine uploads for an image: its sides rounded down to powers of two, halved for picmip, and then, with
/// mipmaps, every smaller level down to 1×1. Largest first.
std::vector<Bitmap> textureLevels(Bitmap image, const TextureOptions& options);

/// The engine's truncating box filter. Each side must be a power of two; a side of 1 stays.
Bitmap halved(const Bitmap& image);

}  // namespace lacquer
