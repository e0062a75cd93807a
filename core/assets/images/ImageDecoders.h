#pragma once

#include "core/assets/BinaryReader.h"
#include "core/assets/images/Bitmap.h"

namespace lacquer {

// Each of these calls `refuse` for a file that the engine would not load.

Bitmap decodeTga(const BinaryReader& file, const PixelGate& gate);
Bitmap decodeBmp(const BinaryReader& file, const PixelGate& gate);
Bitmap decodePcx(const BinaryReader& file, const PixelGate& gate);
Bitmap decodeJpeg(const BinaryReader& file, const PixelGate& gate);
Bitmap decodePng(const BinaryReader& file, const PixelGate& gate);

/// Refuses an empty image, one past the limit, and one that the gate turns away.
void checkImageSize(std::int64_t width, std::int64_t height, const PixelGate& gate);

}  // namespace lacquer
