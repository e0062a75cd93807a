#include "core/assets/images/ImageDecoders.h"

#include <webp/decode.h>

namespace lacquer {

std::pair<int, int> webpSizeOf(const BinaryReader& file) {
    int width = 0;
    int height = 0;
    if (WebPGetInfo(file.data(), file.size(), &width, &height) == 0)
        refuse(LACQUER_TR_NOOP("It is not a %1 file."), "WebP");
    return {width, height};
}

Bitmap decodeWebp(const BinaryReader& file, const PixelGate& gate) {
    const auto [width, height] = webpSizeOf(file);
    checkImageSize(width, height, gate);
    Bitmap image{width, height};
    if (WebPDecodeRGBAInto(file.data(), file.size(), image.rgba.data(), image.rgba.size(), 4 * width) == nullptr)
        refuse(LACQUER_TR_NOOP("It is damaged, cut short or an animation."));
    return image;
}

}  // namespace lacquer
