#pragma once

#include "core/assets/images/Bitmap.h"

#include <glm/gtc/type_precision.hpp>

namespace lacquer {

Bitmap solidBitmap(glm::u8vec4 color, int width = 4, int height = 4);

/// A TGA header, which pixels or packets must follow.
std::string tgaHeader(int type, int width, int height, int bits, int descriptor = 0);
/// Uncompressed, with alpha.
std::string buildTga(const Bitmap& image);
std::string solidTga(glm::u8vec4 color, int width = 4, int height = 4);

/// A PNG of these unfiltered rows. `chunks`, from `pngChunk`, go between the header and the data.
std::string buildPng(int width, int depth, int colorType, const std::vector<std::string>& rows,
                     std::string_view chunks = {});
/// Its checksum is left zero, since the engine does not read it.
std::string pngChunk(std::string_view type, std::string_view data);

/// One pixel of middle grey.
std::string greyJpeg();

/// `pixels` are as stored. An 8-bit file has the palette (index, 0, 255 - index).
std::string buildBmp(int width, int height, int bits, std::string_view pixels);
/// `stream` is as stored, and the palette is (index, 0, 255 - index).
std::string buildPcx(int width, int height, std::string_view stream);

}  // namespace lacquer
