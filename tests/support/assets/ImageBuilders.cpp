#include "tests/support/assets/ImageBuilders.h"

#include "tests/support/assets/Bytes.h"

#include <QByteArray>
#include <QtEndian>

namespace lacquer {

Bitmap solidBitmap(glm::u8vec4 color, int width, int height) {
    Bitmap image{width, height};
    for (std::size_t i = 0; i < image.rgba.size(); i += 4)
        std::memcpy(&image.rgba[i], &color, 4);
    return image;
}

std::string tgaHeader(int type, int width, int height, int bits, int descriptor) {
    return packed(glm::u8vec3{0, 0, type}) + std::string(9, '\0') +
           packed(glm::u16vec2{width, height}, glm::u8vec2{bits, descriptor});
}

std::string buildTga(const Bitmap& image) {
    std::string file = tgaHeader(2, image.width, image.height, 32, 8);
    for (int y = image.height - 1; y >= 0; --y) {
        for (int x = 0; x < image.width; ++x) {
            const std::uint8_t* pixel = image.pixel(x, y);
            file += packed(pixel[2], pixel[1], pixel[0], pixel[3]);
        }
    }
    return file;
}

std::string solidTga(glm::u8vec4 color, int width, int height) {
    return buildTga(solidBitmap(color, width, height));
}

std::string pngChunk(std::string_view type, std::string_view data) {
    return packed(qToBigEndian(sizeOf(data))).append(type).append(data).append(4, '\0');
}

std::string buildPng(int width, int depth, int colorType, const std::vector<std::string>& rows,
                     std::string_view chunks) {
    std::string data;
    for (const std::string& row : rows)
        data.append(1, '\0').append(row);
    // Qt puts the length in front of a zlib stream.
    const std::string stream = qCompress(QByteArray::fromStdString(data)).mid(4).toStdString();
    const std::string header =
        packed(qToBigEndian(width), qToBigEndian(sizeOf(rows)), glm::u8vec2{depth, colorType}, glm::u8vec3{0});
    return "\x89PNG\r\n\x1A\n" + pngChunk("IHDR", header).append(chunks) + pngChunk("IDAT", stream) +
           pngChunk("IEND", "");
}

std::string greyJpeg() {
    const auto hex = [](const char* digits) { return QByteArray::fromHex(digits).toStdString(); };
    // Each Huffman table has one code, for a value of zero, and the scan is those two bits.
    const std::string oneCode = paddedText("\1", 17);
    return hex("ffd8 ffdb 0043 00") + std::string(64, '\1') + hex("ffc0 000b 08 0001 0001 01 011100") +
           hex("ffc4 0014 00") + oneCode + hex("ffc4 0014 10") + oneCode + hex("ffda 0008 01 0100 003f00 3f ffd9");
}

std::string buildBmp(int width, int height, int bits, std::string_view pixels) {
    std::string palette;
    for (int i = 0; bits == 8 && i < 256; ++i)
        palette += packed(glm::u8vec4{255 - i, 0, i, 0});
    const int start = 54 + sizeOf(palette);
    const std::string header =
        "BM" + packed(start + sizeOf(pixels), 0, start, 40, width, height, glm::u16vec2{1, bits});
    return paddedText(header, 54).append(palette).append(pixels);
}

std::string buildPcx(int width, int height, std::string_view stream) {
    std::string file = paddedText(packed(glm::u8vec4{10, 5, 1, 8}, 0, glm::u16vec2{width - 1, height - 1}), 128);
    file[65] = 1;
    file.append(stream).push_back(12);
    for (int i = 0; i < 256; ++i)
        file += packed(glm::u8vec3{i, 0, 255 - i});
    return file;
}

}  // namespace lacquer
