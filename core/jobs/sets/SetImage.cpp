#include "core/jobs/sets/SetImage.h"

#include "core/assets/images/ImageFate.h"
#include "core/assets/images/TextureLevels.h"
#include "core/assets/images/TgaWriter.h"
#include "core/game/files/FileSystem.h"
#include "core/jobs/sets/Companions.h"
#include "core/material/Text.h"
#include "core/script/DialectFiles.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace lacquer {
namespace {

constexpr int clearBelow = 32;
constexpr int solidAbove = 223;

/// As a paint program shows it, whatever the engine makes of it.
Result<Bitmap> decodeAsPainted(const FoundImage& file, std::string_view bytes) {
    if (file.decodeForeign && !isImagePath(file.name))
        return file.decodeForeign(bytes);
    // Such as a JPEG in CMYK, or a PNG with a JPEG's extension.
    if (file.decodeForeign && imageFate(bytes, file.name, anyKindOfImage).refusal != ImageRefusal::None) {
        if (Result<Bitmap> image = file.decodeForeign(bytes))
            return image;
    }
    return decodeImage(bytes, file.name, anyKindOfImage);
}

Result<Bitmap> readAsPainted(const FoundImage& file) {
    const Result<std::string> bytes = file.read();
    return bytes ? decodeAsPainted(file, *bytes) : bytes.failure();
}

Message whyEngineNeedsCopy(std::string_view bytes, std::string_view name, Dialect dialect) {
    const ImageRules& rules = fileRulesOf(dialect).images;
    if (std::ranges::none_of(rules.extensions, [&](auto ending) { return endsWithIgnoringCase(name, ending); }))
        return {LACQUER_TR_NOOP("%1 does not read %2 files."), dialectTitle(dialect),
                asciiLower(name.substr(withoutExtension(name).size()))};
    const ImageFate fate = imageFate(bytes, name, rules);
    if (fate.refusal == ImageRefusal::None && fate.isUpsideDown)
        return {LACQUER_TR_NOOP("%1 would draw it upside down."), dialectTitle(dialect)};
    return fate.refusal != ImageRefusal::None ? fate.cause : Message{};
}

int brightnessOf(const std::uint8_t* pixel) {
    return std::max({pixel[0], pixel[1], pixel[2]});
}

/// A cut-out has holes, and what is neither hole nor solid lies on their smoothed edges.
template <typename Alpha>
AlphaUse alphaUseOf(const Bitmap& image, const Alpha& alphaOf) {
    constexpr int sharpStep = 48;
    constexpr int nearlyOpaque = 247;
    std::size_t clear = 0;
    std::size_t solid = 0;
    std::size_t onEdges = 0;
    std::size_t soft = 0;
    std::size_t shownAtBorder = 0;
    int lowest = 255;
    int highest = 0;
    const auto at = [&](int x, int y) {
        return alphaOf(image.pixel(std::clamp(x, 0, image.width - 1), std::clamp(y, 0, image.height - 1)));
    };
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int alpha = alphaOf(image.pixel(x, y));
            lowest = std::min(lowest, alpha);
            highest = std::max(highest, alpha);
            if (alpha < clearBelow) {
                ++clear;
                continue;
            }
            shownAtBorder += x == 0 || y == 0 || x == image.width - 1 || y == image.height - 1 ? 1 : 0;
            if (alpha > solidAbove) {
                ++solid;
                continue;
            }
            const int step = std::max({std::abs(at(x - 1, y) - alpha), std::abs(at(x + 1, y) - alpha),
                                       std::abs(at(x, y - 1) - alpha), std::abs(at(x, y + 1) - alpha)});
            ++(step >= sharpStep ? onEdges : soft);
        }
    }
    // Paint programs leave an unused alpha channel black as well as white.
    if (lowest > nearlyOpaque || highest == 0)
        return AlphaUse::None;
    if (clear > 0 && solid > 0 && soft <= onEdges + std::min(clear, solid) / 8)
        return AlphaUse::CutOut;
    if (clear == 0 && (soft + onEdges) * 50 < solid)
        return AlphaUse::None;
    return shownAtBorder * 10 < static_cast<std::size_t>(image.width) + static_cast<std::size_t>(image.height)
               ? AlphaUse::Stain
               : AlphaUse::Gradient;
}

void drawSketch(const Bitmap& bitmap, SetImage& image) {
    constexpr int side = SetImage::sketchSide;
    const std::size_t pixels = bitmap.rgba.size() / 4;
    const float weight = static_cast<float>(image.sketch.size()) / static_cast<float>(pixels);
    std::size_t black = 0;
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            const int brightness = brightnessOf(bitmap.pixel(x, y));
            const int cell = y * side / bitmap.height * side + x * side / bitmap.width;
            black += brightness < clearBelow / 2 ? 1 : 0;
            image.sketch[static_cast<std::size_t>(cell)] += static_cast<float>(brightness) * weight;
        }
    }
    image.isDark = black * 5 > pixels * 2;
}

Bitmap resized(Bitmap image, int width, int height) {
    if (image.width == width && image.height == height)
        return image;
    return std::move(textureLevels(std::move(image), {.mipmaps = false, .width = width, .height = height}).front());
}

int nearestPowerOfTwo(int side) {
    const auto below = static_cast<int>(std::bit_floor(static_cast<unsigned>(side)));
    return side - below > below / 2 ? below * 2 : below;
}

}  // namespace

Result<SetImagePointer> examineImage(const FoundImage& file, Dialect dialect) {
    const Result<std::string> bytes = file.read();
    const Result<Bitmap> bitmap = bytes ? decodeAsPainted(file, *bytes) : bytes.failure();
    if (!bitmap)
        return bitmap.failure();
    SetImage image{file, whyEngineNeedsCopy(*bytes, file.name, dialect), bitmap->width, bitmap->height};
    image.alpha = alphaUseOf(*bitmap, [](const std::uint8_t* pixel) { return int{pixel[3]}; });
    const auto companion = asCompanion(withoutExtension(file.name));
    if (companion && companion->role == CompanionRole::Alpha)
        image.asMask = image.alpha != AlphaUse::None ? image.alpha : alphaUseOf(*bitmap, brightnessOf);
    drawSketch(*bitmap, image);
    image.digest = std::hash<std::string>{}(*bytes);
    return std::make_shared<const SetImage>(std::move(image));
}

Result<std::string> convertedImage(const SetImage& image, const SetImage* mask, Dialect dialect) {
    Result<Bitmap> bitmap = readAsPainted(image.file);
    if (!bitmap)
        return bitmap.failure();
    if (mask != nullptr) {
        Result<Bitmap> read = readAsPainted(mask->file);
        if (!read)
            return read.failure();
        const Bitmap shape = resized(std::move(*read), bitmap->width, bitmap->height);
        for (std::size_t at = 0; at < shape.rgba.size(); at += 4)
            bitmap->rgba[at + 3] = mask->alpha != AlphaUse::None
                                       ? shape.rgba[at + 3]
                                       : static_cast<std::uint8_t>(brightnessOf(&shape.rgba[at]));
    }
    if (fileRulesOf(dialect).images.oddSizes == OddSizes::Refused) {
        const int width = nearestPowerOfTwo(bitmap->width);
        const int height = nearestPowerOfTwo(bitmap->height);
        *bitmap = resized(std::move(*bitmap), width, height);
    }
    return encodeTga(*bitmap, mask != nullptr || image.alpha != AlphaUse::None);
}

}  // namespace lacquer
