#include "core/assets/images/ImageDecoders.h"

#include <cstdlib>
#include <memory>

namespace {

/// stb_image inflates for as long as data comes, whatever size the header states; this stops it.
thread_local std::size_t largestPngBuffer = 0;
thread_local bool pngBufferWasRefused = false;

void* growPngBuffer(void* block, std::size_t size) {
    pngBufferWasRefused = size > largestPngBuffer;
    return pngBufferWasRefused ? nullptr : std::realloc(block, size);
}

}  // namespace

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MALLOC(size) std::calloc(size, 1)
#define STBI_REALLOC(block, size) growPngBuffer(block, size)
#define STBI_FREE(block) std::free(block)
#include <stb_image.h>

namespace lacquer {
namespace {

/// Only the chunks that the engine reads, each wholly present, with the palette filled up with black.
std::string essentialChunks(const BinaryReader& file) {
    constexpr std::size_t fullPalette = 768;
    std::string png{pngSignature};
    for (std::size_t offset = pngSignature.size();;) {
        const std::int64_t length = bigEndian(file, offset);
        const std::string_view chunk = file.part(static_cast<std::int64_t>(offset), length + 12, 1, "chunk").view();
        const std::string_view type = chunk.substr(4, 4);
        if (type == "PLTE" && chunk.size() - 12 < fullPalette && length % 3 == 0) {
            png.append("\0\0\3\0", 4).append(chunk.substr(4, chunk.size() - 8));
            png.append(fullPalette + 16 - chunk.size(), '\0');
        } else if (type == "IHDR" || type == "PLTE" || type == "tRNS" || type == "IEND" ||
                   (type == "IDAT" && length > 0)) {
            png.append(chunk);
        }
        if (type == "IEND")
            return png;
        offset += chunk.size();
    }
}

}  // namespace

std::uint32_t bigEndian(const BinaryReader& file, std::size_t offset) {
    return static_cast<std::uint32_t>(file.u8(offset)) << 24 |
           static_cast<std::uint32_t>(file.u8(offset + 1) << 16 | file.u8(offset + 2) << 8 | file.u8(offset + 3));
}

Bitmap decodePng(const BinaryReader& file, const PixelGate& gate) {
    if (!file.view().starts_with(pngSignature) || file.text(12, 4) != "IHDR")
        refuse(LACQUER_TR_NOOP("It is not a %1 file."), "PNG");
    const std::size_t columns = bigEndian(file, 16);
    const std::size_t rows = bigEndian(file, 20);
    checkImageSize(static_cast<std::int64_t>(columns), static_cast<std::int64_t>(rows), gate);

    const std::string png = essentialChunks(file);
    // Its buffers grow by doubling, and a pixel takes at most eight bytes.
    largestPngBuffer = 2 * std::max(png.size(), 8 * (columns + 8) * (rows + 8)) + 65536;
    pngBufferWasRefused = false;
    int width = 0;
    int height = 0;
    int channels = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load_from_memory(BinaryReader{png}.data(), static_cast<int>(png.size()), &width, &height, &channels, 4),
        stbi_image_free};
    if (!pixels) {
        if (pngBufferWasRefused)
            refuse(LACQUER_TR_NOOP("It is damaged: it holds more data than %1×%2 pixels can have."), columns, rows);
        const char* cause = stbi_failure_reason();
        if (cause != nullptr && (cause == std::string_view{"outofmem"} || cause == std::string_view{"Out of memory"}))
            throw std::bad_alloc{};
        refuse(LACQUER_TR_NOOP("The %1 decoder says: %2."), "PNG", cause ? cause : "corrupt");
    }
    Bitmap image{width, height};
    std::memcpy(image.rgba.data(), pixels.get(), image.rgba.size());
    return image;
}

}  // namespace lacquer
