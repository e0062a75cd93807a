// The largest level of a DDS file. libsquish decodes the compressed blocks.

#include "core/assets/images/ImageDecoders.h"

#include <squish.h>

#include <algorithm>
#include <array>

namespace lacquer {
namespace {

/// Either blocks of that kind for libsquish, or pixels whose channels lie at those bits.
struct DdsLayout {
    int compression = 0;
    int bytesPerPixel = 4;
    std::array<std::uint32_t, 4> masks{};
    std::int64_t offset = 128;
};

DdsLayout layoutOfDirect3d10(std::uint32_t format) {
    DdsLayout layout{.offset = 148};
    if (format >= 27 && format <= 29)
        layout.masks = {0xFF, 0xFF00, 0xFF0000, 0xFF000000};
    else if (format == 87 || format == 91)
        layout.masks = {0xFF0000, 0xFF00, 0xFF, 0xFF000000};
    else if (format >= 70 && format <= 78)
        layout.compression = std::array{squish::kDxt1, squish::kDxt3, squish::kDxt5}.at((format - 70) / 3);
    else
        refuse(LACQUER_TR_NOOP("Lacquer cannot decode the format %1."), "DDS/DXGI " + std::to_string(format));
    return layout;
}

DdsLayout ddsLayoutOf(const BinaryReader& file) {
    constexpr std::uint32_t hasAlpha = 0x3;
    constexpr std::uint32_t hasCode = 0x4;
    constexpr std::uint32_t isGrey = 0x20000;
    const std::uint32_t flags = file.u32(80);
    if ((flags & hasCode) != 0) {
        const std::string code = file.text(84, 4);
        if (code == "DX10")
            return layoutOfDirect3d10(file.u32(128));
        if (code < "DXT1" || code > "DXT5")
            refuse(LACQUER_TR_NOOP("Lacquer cannot decode the format %1."), "DDS/" + code);
        return {.compression = code == "DXT1" ? squish::kDxt1 : code <= "DXT3" ? squish::kDxt3 : squish::kDxt5};
    }
    const std::uint32_t bits = file.u32(88);
    if (bits == 0 || bits > 32 || bits % 8 != 0)
        refuse(LACQUER_TR_NOOP("The game does not read this format at %1 bits a pixel."), bits);
    const std::size_t step = (flags & isGrey) != 0 ? 0 : 4;
    return {.bytesPerPixel = static_cast<int>(bits / 8),
            .masks = {file.u32(92), file.u32(92 + step), file.u32(92 + 2 * step),
                      (flags & hasAlpha) != 0 ? file.u32(104) : 0}};
}

std::uint8_t channelAt(std::uint64_t pixel, std::uint64_t mask, std::uint8_t whereAbsent) {
    return mask == 0 ? whereAbsent : static_cast<std::uint8_t>(((pixel & mask) * 255 + mask / 2) / mask);
}

}  // namespace

bool isCompressedDds(const BinaryReader& file) {
    return file.text(84, 3) == "DXT";
}

Bitmap decodeDds(const BinaryReader& file, const PixelGate& gate) {
    checkImageSize(file.u32(16), file.u32(12), gate);
    const int width = file.i32(16);
    const int height = file.i32(12);
    const DdsLayout layout = ddsLayoutOf(file);
    const std::int64_t bytes = layout.compression != 0
                                   ? squish::GetStorageRequirements(width, height, layout.compression)
                                   : std::int64_t{width} * height * layout.bytesPerPixel;
    const std::uint8_t* in = file.part(layout.offset, bytes, 1, "pixels").data();
    Bitmap image{width, height};
    if (layout.compression != 0) {
        squish::DecompressImage(image.rgba.data(), width, height, in, layout.compression);
        return image;
    }
    for (auto out = image.rgba.begin(); out != image.rgba.end(); in += layout.bytesPerPixel) {
        std::uint32_t pixel = 0;
        std::memcpy(&pixel, in, static_cast<std::size_t>(layout.bytesPerPixel));
        for (std::size_t channel = 0; channel < 4; ++channel)
            *out++ = channelAt(pixel, layout.masks[channel], channel == 3 ? 255 : 0);
    }
    return image;
}

}  // namespace lacquer
