#pragma once

#include "core/material/Material.h"

#include <optional>

namespace lacquer {

/// One image of a material: a stage's own, or one that is merged with it.
struct StageTexture {
    int stage = 0;
    int merged = -1;
    const Image* image = nullptr;
    const TexCoord* texCoord = nullptr;
};

/// The image by which a spot on a triangle's plane is multiplied.
std::optional<StageTexture> textureUnderSpots(const Material& material, bool hasStyles);

/// The image that a light for each pixel shines on.
std::optional<StageTexture> textureUnderPixelLights(const Material& material);

}  // namespace lacquer
