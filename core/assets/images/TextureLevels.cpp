#include "core/assets/images/TextureLevels.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace lacquer {
namespace {

std::uint64_t loadTexel(const std::uint8_t* texel) {
    std::uint32_t value = 0;
    std::memcpy(&value, texel, 4);
    return value;
}

std::uint64_t loadTexelPair(const std::uint8_t* texels) {
    std::uint64_t value = 0;
    std::memcpy(&value, texels, 8);
    return value;
}

/// The truncated mean of two pairs of texels. Every other byte is summed at once, in lanes of 16 bits.
void storeMean(std::uint8_t* out, std::uint64_t upper, std::uint64_t lower) {
    constexpr std::uint64_t lanes = 0x00FF00FF00FF00FF;
    const std::uint64_t even = (upper & lanes) + (lower & lanes);
    const std::uint64_t odd = (upper >> 8 & lanes) + (lower >> 8 & lanes);
    const auto mean =
        static_cast<std::uint32_t>(((even + (even >> 32)) >> 2 & 0x00FF00FF) | ((odd + (odd >> 32)) << 6 & 0xFF00FF00));
    std::memcpy(out, &mean, 4);
}

Bitmap resampled(const Bitmap& image, int width, int height) {
    const std::int64_t step = std::int64_t{image.width} * 65536 / width;
    const std::int64_t quarter = step / 4;
    Bitmap result{width, height};
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* upper = image.pixel(0, (4 * y + 1) * image.height / (4 * height));
        const std::uint8_t* lower = image.pixel(0, (4 * y + 3) * image.height / (4 * height));
        for (int x = 0; x < width; ++x) {
            const std::int64_t left = 4 * ((quarter + x * step) >> 16);
            const std::int64_t right = 4 * ((3 * quarter + x * step) >> 16);
            storeMean(result.pixel(x, y), loadTexel(upper + left) | loadTexel(upper + right) << 32,
                      loadTexel(lower + left) | loadTexel(lower + right) << 32);
        }
    }
    return result;
}

int powerOfTwoBelow(int side) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(side)));
}

}  // namespace

Bitmap halved(const Bitmap& image) {
    Bitmap result{std::max(1, image.width / 2), std::max(1, image.height / 2)};
    if (image.width == 1 && image.height == 1)
        return image;
    // A single row or column is a run of pairs; counting each twice gives their mean.
    const bool line = image.width == 1 || image.height == 1;
    const int rows = line ? 1 : result.height;
    const int columns = line ? result.width * result.height : result.width;
    for (int y = 0; y < rows; ++y) {
        const std::uint8_t* upper = image.pixel(0, 2 * y);
        const std::uint8_t* lower = line ? upper : image.pixel(0, 2 * y + 1);
        std::uint8_t* out = result.pixel(0, y);
        for (int x = 0; x < columns; ++x)
            storeMean(out + 4 * x, loadTexelPair(upper + 8 * x), loadTexelPair(lower + 8 * x));
    }
    return result;
}

std::vector<Bitmap> textureLevels(Bitmap image, const TextureOptions& options) {
    const int width = options.width != 0 ? options.width : powerOfTwoBelow(image.width);
    const int height = options.height != 0 ? options.height : powerOfTwoBelow(image.height);
    if (width != image.width || height != image.height)
        image = resampled(image, width, height);

    const auto longestSide = [](const Bitmap& level) { return std::max(level.width, level.height); };
    for (int i = 0; longestSide(image) > 1 && (i < options.picmip || longestSide(image) > options.largestSide); ++i)
        image = halved(image);

    std::vector<Bitmap> levels;
    levels.push_back(std::move(image));
    while (options.mipmaps && longestSide(levels.back()) > 1)
        levels.push_back(halved(levels.back()));
    return levels;
}

}  // namespace lacquer
