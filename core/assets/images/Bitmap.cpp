#include "core/assets/images/Bitmap.h"

#include "core/assets/Limits.h"
#include "core/assets/images/ImageDecoders.h"
#include "core/assets/images/ImageFate.h"

#include <algorithm>

namespace lacquer {
namespace {

Bitmap decodePixels(const BinaryReader& file, ImageFormat format, const PixelGate& gate) {
    switch (format) {
    case ImageFormat::Tga:
        return decodeTga(file, gate);
    case ImageFormat::Jpeg:
        return decodeJpeg(file, gate);
    case ImageFormat::Png:
        return decodePng(file, gate);
    case ImageFormat::Pcx:
        return decodePcx(file, gate);
    case ImageFormat::Bmp:
        return decodeBmp(file, gate);
    case ImageFormat::WebP:
        return decodeWebp(file, gate);
    case ImageFormat::Dds:
        return decodeDds(file, gate);
    case ImageFormat::Ftx:
        return decodeFtx(file, gate);
    case ImageFormat::Crn:
    case ImageFormat::Ktx:
    case ImageFormat::None:
        break;
    }
    refuse(LACQUER_TR_NOOP("The game reads the format %1, but Lacquer cannot decode it."),
           format == ImageFormat::Crn ? "CRN" : "KTX");
}

}  // namespace

void checkImageSize(std::int64_t width, std::int64_t height, const PixelGate& gate) {
    if (width <= 0 || height <= 0)
        refuse(LACQUER_TR_NOOP("It has no pixels."));
    if (width > limits::imageSide || height > limits::imageSide)
        refuse(LACQUER_TR_NOOP("It is %1×%2 pixels, and the limit is %3 a side."), width, height, limits::imageSide);
    if (const Result<> admitted = gate ? gate(static_cast<std::size_t>(width * height)) : Result<>{}; !admitted)
        throw UnreadableFile{admitted.failure().message};
}

Result<Bitmap> decodeImage(std::string_view bytes, std::string_view name, const ImageRules& rules,
                           const PixelGate& gate) {
    return readOrRefuse(name, [&] {
        const ImageFate fate = imageFate(bytes, name, rules);
        if (fate.refusal != ImageRefusal::None)
            throw UnreadableFile{Message{fate.cause}.then(consequenceOf(fate.refusal))};
        const BinaryReader file{bytes};
        Bitmap image = decodePixels(file, imageFormatOf(name), gate);
        if (imageFormatOf(name) == ImageFormat::Tga && tgaHeaderOf(file).isTopDown && !fate.isUpsideDown) {
            for (int y = 0; y < image.height / 2; ++y)
                std::swap_ranges(image.pixel(0, y), image.pixel(0, y + 1), image.pixel(0, image.height - 1 - y));
        }
        return image;
    });
}

Result<Bitmap> decodeImage(std::string_view bytes, std::string_view name, const PixelGate& gate) {
    return decodeImage(bytes, name, ImageRules{}, gate);
}

}  // namespace lacquer
