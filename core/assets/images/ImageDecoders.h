#pragma once

#include "core/assets/BinaryReader.h"
#include "core/assets/images/Bitmap.h"
#include "core/assets/images/ImageFormat.h"

namespace lacquer {

// Each of these calls `refuse` for a file that the engine would not load. The decoders rely on `imageFate` to have
// passed the header.

struct TgaHeader {
    int width = 0;
    int height = 0;
    int bits = 0;
    bool hasPalette = false;
    bool isGrey = false;
    bool isRunLength = false;
    bool isTopDown = false;
};

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";

TgaHeader tgaHeaderOf(const BinaryReader& file);
void checkBmpHeader(const BinaryReader& file);
void checkPcxHeader(const BinaryReader& file);
std::pair<int, int> webpSizeOf(const BinaryReader& file);
bool isCompressedDds(const BinaryReader& file);
std::uint32_t bigEndian(const BinaryReader& file, std::size_t offset);

/// The first row of the file becomes the bottom one, whatever the header says.
Bitmap decodeTga(const BinaryReader& file, const PixelGate& gate);
Bitmap decodeFtx(const BinaryReader& file, const PixelGate& gate);
Bitmap decodeDds(const BinaryReader& file, const PixelGate& gate);
Bitmap decodeWebp(const BinaryReader& file, const PixelGate& gate);
Bitmap decodeBmp(const BinaryReader& file, const PixelGate& gate);
Bitmap decodePcx(const BinaryReader& file, const PixelGate& gate);
Bitmap decodeJpeg(const BinaryReader& file, const PixelGate& gate);
Bitmap decodePng(const BinaryReader& file, const PixelGate& gate);

/// Refuses an empty image, one past the limit, and one that the gate turns away.
void checkImageSize(std::int64_t width, std::int64_t height, const PixelGate& gate);

}  // namespace lacquer
