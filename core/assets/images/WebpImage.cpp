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
    WebPDecoderConfig config{};
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = {image.rgba.data(), 4 * width, image.rgba.size()};
    const VP8StatusCode status = WebPDecode(file.data(), file.size(), &config);
    if (status == VP8_STATUS_OUT_OF_MEMORY)
        throw std::bad_alloc{};
    if (status != VP8_STATUS_OK)
        refuse(LACQUER_TR_NOOP("It is damaged, cut short or an animation."));
    return image;
}

}  // namespace lacquer
