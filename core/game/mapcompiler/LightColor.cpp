#include "core/game/mapcompiler/LightColor.h"

#include "core/script/DialectFiles.h"

#include <algorithm>

namespace lacquer {

Result<Bitmap> loadLightImage(const FileSystem& files, std::string_view path) {
    constexpr ImageRules rules{.extensions = {".tga", ".png", ".jpg", ".dds", ".webp"},
                               .honoursTopDownTga = true,
                               .paletteTga = ImageRefusal::None,
                               .runLengthGreyTga = ImageRefusal::None,
                               .oddSizes = OddSizes::Kept};
    const Result<std::string> bytes = files.read(path);
    return bytes ? decodeImage(*bytes, path, rules) : bytes.failure();
}

glm::vec3 meanColorOf(const Bitmap& image) {
    glm::vec<3, std::uint64_t> sum{0};
    for (std::size_t at = 0; at < image.rgba.size(); at += 4)
        sum += glm::vec<3, std::uint64_t>{image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]};
    return glm::dvec3{sum} / (255 * static_cast<double>(std::max<std::size_t>(image.rgba.size() / 4, 1)));
}

glm::vec3 normalizedColor(glm::vec3 color) {
    const float largest = std::max({color.r, color.g, color.b});
    return largest > 0 ? color / largest : glm::vec3{1};
}

}  // namespace lacquer
