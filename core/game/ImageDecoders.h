#pragma once

#include "core/game/BinaryReader.h"
#include "core/game/Bitmap.h"

namespace lacquer {

// Each of these calls `refuse` for a file that the engine would not load.

Bitmap decodeTga(const BinaryReader& file);
Bitmap decodeBmp(const BinaryReader& file);
Bitmap decodePcx(const BinaryReader& file);
Bitmap decodeJpeg(const BinaryReader& file);
Bitmap decodePng(const BinaryReader& file);

/// Refuses an empty image and one past the limit.
void checkImageSize(std::int64_t width, std::int64_t height);

}  // namespace lacquer
