#include "core/assets/images/ImageFate.h"

#include "core/assets/images/ImageDecoders.h"

#include <algorithm>
#include <bit>

namespace lacquer {
namespace {

void turnAway(ImageFate& fate, ImageRefusal refusal, Message cause) {
    if (fate.refusal != ImageRefusal::None || refusal == ImageRefusal::None)
        return;
    fate.refusal = refusal;
    fate.cause = std::move(cause);
}

void setStoredSize(ImageFate& fate, std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0)
        refuse(LACQUER_TR_NOOP("It has no pixels."));
    constexpr std::int64_t farPastAnyLimit = 1 << 30;
    fate.width = static_cast<int>(std::min(width, farPastAnyLimit));
    fate.height = static_cast<int>(std::min(height, farPastAnyLimit));
}

void requireSignature(const BinaryReader& file, std::string_view signature, const char* format) {
    if (!file.view().starts_with(signature))
        refuse(LACQUER_TR_NOOP("It is not a %1 file."), format);
}

void readTgaHeader(const BinaryReader& file, const ImageRules& rules, ImageFate& fate) {
    const TgaHeader header = tgaHeaderOf(file);
    if (header.hasPalette)
        turnAway(fate, rules.paletteTga, {LACQUER_TR_NOOP("It is a TGA with a palette.")});
    else if (header.isGrey && header.isRunLength)
        turnAway(fate, rules.runLengthGreyTga, {LACQUER_TR_NOOP("It is a grey TGA with run-length compression.")});
    if (header.bits == 15 || header.bits == 16)
        turnAway(fate, rules.sixteenBitTga,
                 {LACQUER_TR_NOOP("The game does not read this format at %1 bits a pixel."), header.bits});
    if (header.isTopDown && header.isRunLength)
        turnAway(fate, rules.runLengthTopDownTga,
                 {LACQUER_TR_NOOP("It is a top-down TGA with run-length compression.")});
    fate.isUpsideDown = header.isTopDown && !rules.honoursTopDownTga;
    setStoredSize(fate, header.width, header.height);
}

void readJpegHeader(const BinaryReader& file, const ImageRules& rules, ImageFate& fate) {
    requireSignature(file, "\xFF\xD8", "JPEG");
    const auto u16 = [&](std::size_t at) { return file.u8(at) << 8 | file.u8(at + 1); };
    constexpr std::size_t frameHeaderBytes = 10;
    for (std::size_t at = 2; at + frameHeaderBytes <= file.size();) {
        const int marker = file.u8(at + 1);
        const bool hasLength = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD9);
        if (file.u8(at) != 0xFF || !hasLength) {
            ++at;
        } else if (marker > 0xCF || marker == 0xC4 || marker == 0xC8 || marker == 0xCC) {
            at += 2 + static_cast<std::size_t>(u16(at + 2));
        } else {
            if (file.u8(at + 9) == 4)
                turnAway(fate, rules.undecodableJpeg, {LACQUER_TR_NOOP("It is a JPEG in CMYK colours.")});
            if (marker % 4 == 2)
                turnAway(fate, rules.progressiveJpeg, {LACQUER_TR_NOOP("It is a progressive JPEG.")});
            setStoredSize(fate, u16(at + 7), u16(at + 5));
            return;
        }
    }
    fate.needsMoreBytes = true;
}

void readPngHeader(const BinaryReader& file, const ImageRules& rules, ImageFate& fate) {
    requireSignature(file, pngSignature, "PNG");
    if (const int colorType = file.u8(25); colorType != 2 && colorType != 6)
        turnAway(fate, rules.paletteOrGreyPng, {LACQUER_TR_NOOP("It is a grey PNG, or one with a palette.")});
    setStoredSize(fate, bigEndian(file, 16), bigEndian(file, 20));
}

void readImageHeader(const BinaryReader& file, ImageFormat format, const ImageRules& rules, ImageFate& fate) {
    switch (format) {
    case ImageFormat::Tga:
        return readTgaHeader(file, rules, fate);
    case ImageFormat::Jpeg:
        return readJpegHeader(file, rules, fate);
    case ImageFormat::Png:
        return readPngHeader(file, rules, fate);
    case ImageFormat::Bmp:
        checkBmpHeader(file);
        return setStoredSize(fate, file.i32(18), std::abs(std::int64_t{file.i32(22)}));
    case ImageFormat::Pcx:
        turnAway(fate, rules.pcx, {LACQUER_TR_NOOP("It is a PCX file.")});
        checkPcxHeader(file);
        return setStoredSize(fate, file.u16(8) + 1, file.u16(10) + 1);
    case ImageFormat::Ftx:
        return setStoredSize(fate, file.i32(0), file.i32(4));
    case ImageFormat::Dds:
        requireSignature(file, "DDS ", "DDS");
        return setStoredSize(fate, file.u32(16), file.u32(12));
    case ImageFormat::WebP: {
        const auto [width, height] = webpSizeOf(file);
        return setStoredSize(fate, width, height);
    }
    case ImageFormat::Crn:
    case ImageFormat::Ktx:
        fate.isDecodable = false;
        return;
    case ImageFormat::None:
        refuse(LACQUER_TR_NOOP("Its extension is not that of an image."));
    }
}

void decideUsedSize(const BinaryReader& file, std::string_view path, const ImageRules& rules, ImageFate& fate) {
    const auto width = static_cast<unsigned>(fate.width);
    const auto height = static_cast<unsigned>(fate.height);
    const bool isOdd = width != 0 && (!std::has_single_bit(width) || !std::has_single_bit(height));
    const bool isLightmap = startsWithIgnoringCase(path, "maps/") && path.find("/lm_") != std::string_view::npos;
    const ImageFormat format = imageFormatOf(path);
    OddSizes treatment = !isOdd || (isLightmap && rules.keepsLightmapSizes) ? OddSizes::Kept : rules.oddSizes;
    if (isOdd && format == ImageFormat::Dds && isCompressedDds(file))
        treatment = rules.oddCompressedSizes;

    const auto used = [treatment](unsigned side) {
        return static_cast<int>(treatment == OddSizes::RoundedDown ? std::bit_floor(side)
                                : treatment == OddSizes::RoundedUp ? std::bit_ceil(side)
                                                                   : side);
    };
    fate.usedWidth = used(width);
    fate.usedHeight = used(height);
    while (rules.resamplesAbove != 0 && std::max(fate.usedWidth, fate.usedHeight) > rules.resamplesAbove) {
        fate.usedWidth = std::max(fate.usedWidth / 2, 1);
        fate.usedHeight = std::max(fate.usedHeight / 2, 1);
    }
    // The PNG reader checks the size itself, and so fails early enough for the next extension to be tried.
    if (treatment == OddSizes::Refused)
        turnAway(fate, format == ImageFormat::Png ? ImageRefusal::AsIfAbsent : ImageRefusal::NoImage,
                 {LACQUER_TR_NOOP("It is %1×%2 pixels, and the sides must be powers of two."), width, height});
}

}  // namespace

ImageFate imageFate(std::string_view start, std::string_view path, const ImageRules& rules) {
    ImageFate fate;
    try {
        readImageHeader(BinaryReader{start}, imageFormatOf(path), rules, fate);
        decideUsedSize(BinaryReader{start}, path, rules, fate);
    } catch (const UnreadableFile& fault) {
        fate.isDamaged = fate.refusal == ImageRefusal::None;
        turnAway(fate, refusalOfDamagedImage(path, rules), fault.cause());
    }
    return fate;
}

ImageRefusal refusalOfDamagedImage(std::string_view path, const ImageRules& rules) {
    const ImageFormat format = imageFormatOf(path);
    if (format == ImageFormat::Tga || format == ImageFormat::Bmp)
        return rules.damagedTga;
    if (format == ImageFormat::Jpeg)
        return rules.undecodableJpeg;
    return format == ImageFormat::Png ? rules.damagedPng : ImageRefusal::AsIfAbsent;
}

bool mayPassOverImage(std::string_view path, const ImageRules& rules) {
    const auto goesOn = [](std::initializer_list<ImageRefusal> refusals) {
        return std::ranges::any_of(refusals, goesOnWithoutImage);
    };
    const ImageFormat format = imageFormatOf(path);
    return rules.oddSizes == OddSizes::Refused ||
           (format == ImageFormat::Dds && rules.oddCompressedSizes == OddSizes::Refused) ||
           (format == ImageFormat::Tga && goesOn({rules.paletteTga, rules.sixteenBitTga, rules.runLengthGreyTga})) ||
           (format == ImageFormat::Jpeg && goesOn({rules.undecodableJpeg})) ||
           (format == ImageFormat::Png && goesOn({rules.paletteOrGreyPng}));
}

Message consequenceOf(ImageRefusal refusal) {
    switch (refusal) {
    case ImageRefusal::None:
        break;
    case ImageRefusal::AsIfAbsent:
        return {LACQUER_TR_NOOP("The game goes on as if the file were not there.")};
    case ImageRefusal::NoImage:
        return {LACQUER_TR_NOOP("The game goes without the image, and tries no other format.")};
    case ImageRefusal::EndsLevel:
        return {LACQUER_TR_NOOP("No level that uses it loads.")};
    case ImageRefusal::Crashes:
        return {LACQUER_TR_NOOP("The game quits when it loads the file.")};
    }
    return {};
}

}  // namespace lacquer
