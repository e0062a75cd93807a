#include "core/assets/images/TgaWriter.h"

namespace lacquer {

std::string encodeTga(const Bitmap& image, bool withAlpha) {
    std::string file{"\0\0\2\0\0\0\0\0\0\0\0\0", 12};
    for (const int byte :
         {image.width, image.width >> 8, image.height, image.height >> 8, withAlpha ? 32 : 24, withAlpha ? 8 : 0})
        file += static_cast<char>(byte);
    for (int y = image.height - 1; y >= 0; --y) {
        for (int x = 0; x < image.width; ++x) {
            const std::uint8_t* pixel = image.pixel(x, y);
            file.insert(file.end(),
                        {static_cast<char>(pixel[2]), static_cast<char>(pixel[1]), static_cast<char>(pixel[0])});
            file.append(withAlpha ? 1 : 0, static_cast<char>(pixel[3]));
        }
    }
    return file;
}

}  // namespace lacquer
