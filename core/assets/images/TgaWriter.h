#pragma once

#include "core/assets/images/Bitmap.h"

namespace lacquer {

/// Uncompressed and from the bottom up, which is the one kind of image that every engine reads alike.
std::string encodeTga(const Bitmap& image, bool withAlpha);

}  // namespace lacquer
