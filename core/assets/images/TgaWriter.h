#pragma once

#include "core/assets/images/Bitmap.h"
#include "core/material/ImageRules.h"

namespace lacquer {

/// Reads the picture that a file means, whatever an engine makes of it.
inline constexpr ImageRules anyKindOfImage{.honoursTopDownTga = true,
                                           .paletteTga = ImageRefusal::None,
                                           .sixteenBitTga = ImageRefusal::None,
                                           .runLengthGreyTga = ImageRefusal::None};

/// Uncompressed and from the bottom up, which is the one kind of image that every engine reads alike.
std::string encodeTga(const Bitmap& image, bool withAlpha);

}  // namespace lacquer
