// TGA, BMP, PCX and FTX. The engine reads each in a way of its own (origin flags, row padding, runs across rows), so a
// standard decoder would show other pixels than the game does.

#include "core/assets/images/ImageDecoders.h"

#include <algorithm>

namespace lacquer {
namespace {

/// Converts grey, BGR of five bits each, BGR or BGRA pixels.
void convertPixels(const std::uint8_t* in, int bytesPerPixel, std::uint8_t* out, std::size_t count) {
    const auto put = [&](std::size_t i, std::uint32_t rgba) { std::memcpy(out + 4 * i, &rgba, 4); };
    constexpr std::uint32_t opaque = 0xFF000000;
    if (bytesPerPixel == 1) {
        for (std::size_t i = 0; i < count; ++i)
            put(i, in[i] * 0x010101U | opaque);
    } else if (bytesPerPixel == 2) {
        for (std::size_t i = 0; i < count; ++i, in += 2) {
            const auto part = [bits = static_cast<std::uint32_t>(in[0] | in[1] << 8)](int shift) {
                return (bits >> shift & 31) * 255 / 31;
            };
            put(i, part(10) | part(5) << 8 | part(0) << 16 | opaque);
        }
    } else if (bytesPerPixel == 3) {
        for (std::size_t i = 0; i < count; ++i, in += 3)
            put(i, static_cast<std::uint32_t>(in[2] | in[1] << 8 | in[0] << 16) | opaque);
    } else {
        for (std::size_t i = 0; i < count; ++i, in += 4) {
            std::uint32_t bgra = 0;
            std::memcpy(&bgra, in, 4);
            put(i, (bgra & 0xFF00FF00) | std::rotl(bgra & 0x00FF00FF, 16));
        }
    }
}

Bitmap readRowsUpward(const BinaryReader& file, std::int64_t offset, int width, int height, int bytesPerPixel) {
    const auto rowBytes = static_cast<std::size_t>(width) * static_cast<std::size_t>(bytesPerPixel);
    const std::uint8_t* in = file.part(offset, height, rowBytes, "pixels").data();
    Bitmap image{width, height};
    for (int y = height - 1; y >= 0; --y, in += rowBytes)
        convertPixels(in, bytesPerPixel, image.pixel(0, y), static_cast<std::size_t>(width));
    return image;
}

Bitmap readTgaPackets(const BinaryReader& file, std::size_t offset, int width, int height, int bytesPerPixel) {
    // Even the tightest packing needs this much, so a bare header cannot claim memory.
    file.part(static_cast<std::int64_t>(offset), width * height / 128, 1 + static_cast<std::size_t>(bytesPerPixel),
              "pixels");
    Bitmap image{width, height};
    int x = 0;
    for (int y = height - 1; y >= 0;) {
        const int header = file.u8(offset++);
        const bool repeated = header >= 128;
        int count = header % 128 + 1;
        const BinaryReader packet = file.part(static_cast<std::int64_t>(offset), repeated ? 1 : count,
                                              static_cast<std::size_t>(bytesPerPixel), "pixels");
        offset += packet.size();
        const std::uint8_t* in = packet.data();
        while (count > 0 && y >= 0) {
            const int run = std::min(count, width - x);
            std::uint8_t* out = image.pixel(x, y);
            convertPixels(in, bytesPerPixel, out, repeated ? 1 : static_cast<std::size_t>(run));
            for (int i = 1; repeated && i < run; ++i)
                std::memcpy(out + 4 * i, out, 4);
            in += repeated ? 0 : run * bytesPerPixel;
            count -= run;
            x += run;
            if (x == width) {
                x = 0;
                --y;
            }
        }
    }
    return image;
}

}  // namespace

TgaHeader tgaHeaderOf(const BinaryReader& file) {
    constexpr int runLength = 8;
    constexpr int topDown = 0x20;
    const int type = file.u8(2);
    const int kind = type & ~runLength;
    if (kind < 1 || kind > 3 || file.u8(1) > 1)
        refuse(LACQUER_TR_NOOP("It is not a %1 file."), "TGA");
    const TgaHeader header{.width = file.u16(12),
                           .height = file.u16(14),
                           .bits = file.u8(16),
                           .hasPalette = kind == 1 || file.u8(1) != 0,
                           .isGrey = kind == 3,
                           .isRunLength = kind != type,
                           .isTopDown = (file.u8(17) & topDown) != 0};
    const bool isColor = header.bits == 15 || header.bits == 16 || header.bits == 24 || header.bits == 32;
    if (!isColor && (header.bits != 8 || kind == 2))
        refuse(LACQUER_TR_NOOP("The game does not read this format at %1 bits a pixel."), header.bits);
    return header;
}

Bitmap decodeTga(const BinaryReader& file, const PixelGate& gate) {
    const TgaHeader header = tgaHeaderOf(file);
    const int paletteBits = header.hasPalette ? file.u8(7) : 24;
    for (const int bits :
         {header.bits == 8 || (header.bits == 16 && !header.isGrey && !header.hasPalette) ? 24 : header.bits,
          paletteBits}) {
        if (bits != 24 && bits != 32)
            refuse(LACQUER_TR_NOOP("The game does not read this format at %1 bits a pixel."), bits);
    }
    checkImageSize(header.width, header.height, gate);

    const auto entryBytes = static_cast<std::size_t>(paletteBits / 8);
    const BinaryReader palette = file.part(18 + file.u8(0), header.hasPalette ? file.u16(5) : 0, entryBytes, "palette");
    const std::size_t start = 18 + static_cast<std::size_t>(file.u8(0)) + palette.size();
    Bitmap image = header.isRunLength ? readTgaPackets(file, start, header.width, header.height, header.bits / 8)
                                      : readRowsUpward(file, static_cast<std::int64_t>(start), header.width,
                                                       header.height, header.bits / 8);
    const bool isIndexed = header.hasPalette && header.bits == 8 && !header.isGrey;
    for (std::size_t i = 0; isIndexed && i < image.rgba.size(); i += 4) {
        const std::size_t index = checkedIndex(image.rgba[i], palette.size() / entryBytes, "palette");
        convertPixels(palette.data() + index * entryBytes, paletteBits / 8, &image.rgba[i], 1);
    }
    return image;
}

Bitmap decodeFtx(const BinaryReader& file, const PixelGate& gate) {
    checkImageSize(file.i32(0), file.i32(4), gate);
    const BinaryReader pixels = file.part(12, std::int64_t{file.i32(0)} * file.i32(4), 4, "pixels");
    Bitmap image{file.i32(0), file.i32(4)};
    std::copy_n(pixels.data(), pixels.size(), image.rgba.begin());
    return image;
}

void checkBmpHeader(const BinaryReader& file) {
    if (!file.view().starts_with("BM"))
        refuse(LACQUER_TR_NOOP("It is not a %1 file."), "BMP");
    if (file.u32(30) != 0)
        refuse(LACQUER_TR_NOOP("The game does not read compressed BMP files."));
    if (const int bits = file.u16(28); bits != 8 && bits != 24 && bits != 32)
        refuse(LACQUER_TR_NOOP("The game does not read this format at %1 bits a pixel."), bits);
}

Bitmap decodeBmp(const BinaryReader& file, const PixelGate& gate) {
    if (file.u32(2) != file.size())
        refuse(LACQUER_TR_NOOP("Its header states %1 bytes, but it has %2."), file.u32(2), file.size());
    const int bits = file.u16(28);
    const int width = file.i32(18);
    const std::int64_t height = std::abs(std::int64_t{file.i32(22)});
    checkImageSize(width, height, gate);

    Bitmap image = readRowsUpward(file, file.u32(10), width, static_cast<int>(height), bits / 8);
    if (bits == 8) {
        const std::uint8_t* palette = file.part(54, 256, 4, "palette").data();
        for (std::size_t i = 0; i < image.rgba.size(); i += 4)
            convertPixels(palette + 4 * image.rgba[i], 3, &image.rgba[i], 1);
    }
    return image;
}

void checkPcxHeader(const BinaryReader& file) {
    if (!file.view().starts_with("\x0A\x05\x01\x08") || file.u8(65) != 1)
        refuse(LACQUER_TR_NOOP("The game reads only PCX files of version 5 with 256 colours."));
    const int width = file.u16(8) + 1;
    const int height = file.u16(10) + 1;
    if (width >= 1024 || height >= 1024)
        refuse(LACQUER_TR_NOOP("It is %1×%2 pixels, and the limit is %3 a side."), width, height, 1023);
}

Bitmap decodePcx(const BinaryReader& file, const PixelGate& gate) {
    constexpr std::size_t headerSize = 128;
    constexpr std::size_t paletteSize = 768;
    const int width = file.u16(8) + 1;
    const int height = file.u16(10) + 1;
    checkImageSize(width, height, gate);
    if (file.size() <= headerSize + paletteSize || file.u8(file.size() - paletteSize - 1) != 12)
        refuse(LACQUER_TR_NOOP("It has no palette at its end."));

    const std::uint8_t* palette = file.data() + file.size() - paletteSize;
    const BinaryReader stream{file.view().substr(0, file.size() - paletteSize - 1)};
    Bitmap image{width, height};
    std::size_t offset = headerSize;
    for (auto out = image.rgba.begin(); out != image.rgba.end();) {
        int index = stream.u8(offset++);
        int count = 1;
        if (index >= 192) {
            count = index - 192;
            index = stream.u8(offset++);
        }
        for (; count > 0 && out != image.rgba.end(); --count) {
            out = std::copy_n(palette + 3 * index, 3, out);
            *out++ = 255;
        }
    }
    return image;
}

}  // namespace lacquer
