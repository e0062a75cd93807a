#include "app/cli/PngFile.h"

#include "core/host/DiskFile.h"

#include <QByteArray>

#include <cstdlib>
#include <cstring>

namespace lacquer {
namespace {

/// Qt's zlib is several times as fast as the packer that comes with stb, which frees the result.
unsigned char* packPngRows(const unsigned char* bytes, int size, int* packedSize, int /*quality*/) {
    constexpr qsizetype lengthPrefix = 4;
    const QByteArray packed = qCompress(bytes, size, 1).sliced(lengthPrefix);
    *packedSize = static_cast<int>(packed.size());
    auto* copy = static_cast<unsigned char*>(std::malloc(static_cast<std::size_t>(packed.size())));
    if (copy != nullptr)
        std::memcpy(copy, packed.constData(), static_cast<std::size_t>(packed.size()));
    return copy;
}

}  // namespace
}  // namespace lacquer

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS lacquer::packPngRows
#include <stb_image_write.h>

namespace lacquer {

Result<ChangeSet> pngFile(const QString& path, glm::ivec2 size, const std::vector<std::uint8_t>& rgba) {
    std::vector<std::uint8_t> rgb(rgba.size() / 4 * 3);
    for (std::size_t pixel = 0; pixel < rgba.size() / 4; ++pixel)
        std::memcpy(&rgb[3 * pixel], &rgba[4 * pixel], 3);
    std::string bytes;
    const auto append = [](void* target, void* data, int count) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), static_cast<std::size_t>(count));
    };
    constexpr int differenceToLeft = 1;
    stbi_write_force_png_filter = differenceToLeft;
    if (stbi_write_png_to_func(append, &bytes, size.x, size.y, 3, rgb.data(), 0) == 0)
        return Failure{{LACQUER_TR_NOOP("There is not enough memory to write %1."), path.toStdString()}};
    return ChangeSet{.files = {{path.toStdString(), std::move(bytes)}}};
}

}  // namespace lacquer
