#include "core/assets/images/Bitmap.h"

#include "core/assets/Limits.h"
#include "core/assets/images/ImageDecoders.h"
#include "core/material/Text.h"

namespace lacquer {

void checkImageSize(std::int64_t width, std::int64_t height, const PixelGate& gate) {
    if (width <= 0 || height <= 0)
        refuse(LACQUER_TR_NOOP("It has no pixels."));
    if (width > limits::imageSide || height > limits::imageSide)
        refuse(LACQUER_TR_NOOP("It is %1×%2 pixels, and the limit is %3 a side."), width, height, limits::imageSide);
    if (const Result<> admitted = gate ? gate(static_cast<std::size_t>(width * height)) : Result<>{}; !admitted)
        throw UnreadableFile{admitted.failure().message};
}

Result<Bitmap> decodeImage(std::string_view bytes, std::string_view name, const PixelGate& gate) {
    return readOrRefuse(name, [&] {
        const BinaryReader file{bytes};
        if (endsWithIgnoringCase(name, ".tga"))
            return decodeTga(file, gate);
        if (endsWithIgnoringCase(name, ".jpg") || endsWithIgnoringCase(name, ".jpeg"))
            return decodeJpeg(file, gate);
        if (endsWithIgnoringCase(name, ".png"))
            return decodePng(file, gate);
        if (endsWithIgnoringCase(name, ".bmp"))
            return decodeBmp(file, gate);
        if (endsWithIgnoringCase(name, ".pcx"))
            return decodePcx(file, gate);
        refuse(LACQUER_TR_NOOP("The game reads only TGA, JPEG, PNG, PCX and BMP images."));
    });
}

}  // namespace lacquer
