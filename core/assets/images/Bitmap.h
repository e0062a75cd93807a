#pragma once

#include "core/material/Result.h"

#include <cstdint>

namespace lacquer {

/// RGBA bytes, top row first, alpha not premultiplied.
struct Bitmap {
    Bitmap() = default;
    /// Filled with zeros.
    Bitmap(int columns, int rows)
        : width{columns}, height{rows}, rgba(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows) * 4) {}

    std::uint8_t* pixel(int x, int y) { return rgba.data() + (std::ptrdiff_t{y} * width + x) * 4; }
    const std::uint8_t* pixel(int x, int y) const { return rgba.data() + (std::ptrdiff_t{y} * width + x) * 4; }
    bool operator==(const Bitmap&) const = default;

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// Is told an image's number of pixels before memory is spent on them, and may refuse the image with a sentence.
using PixelGate = std::function<Result<>(std::size_t pixels)>;

struct ImageRules;

/// Decodes an image file as that engine does, and refuses what it refuses. The name's extension alone picks the
/// decoder.
Result<Bitmap> decodeImage(std::string_view bytes, std::string_view name, const ImageRules& rules,
                           const PixelGate& gate = {});
/// By ioquake3's rules.
Result<Bitmap> decodeImage(std::string_view bytes, std::string_view name, const PixelGate& gate = {});

}  // namespace lacquer
