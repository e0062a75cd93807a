#pragma once

#include "renderer/Resources.h"

namespace lacquer {

/// Makes the texture a small, blurred copy of the upper three quarters of a picture, which is RGBA bytes with the
/// bottom row first.
void copyScreenInto(Texture& texture, std::span<const std::uint8_t> picture, glm::ivec2 size);

}  // namespace lacquer
