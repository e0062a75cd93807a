#include "renderer/world/ScreenCopy.h"

#include <cstring>

namespace lacquer {
namespace {

constexpr glm::ivec2 screenCopySize{128, 64};

/// `place` is in pixels from the corner. The edges are clamped.
glm::vec4 bilinearAt(const std::uint8_t* rgba, glm::ivec2 size, glm::vec2 place) {
    const glm::vec2 corner = glm::floor(place - 0.5F);
    const auto texel = [&](int x, int y) {
        const glm::ivec2 at = glm::clamp(glm::ivec2{corner} + glm::ivec2{x, y}, glm::ivec2{0}, size - 1);
        const std::uint8_t* bytes = rgba + 4 * (std::ptrdiff_t{at.y} * size.x + at.x);
        return glm::vec4(bytes[0], bytes[1], bytes[2], 255);
    };
    const glm::vec2 share = place - 0.5F - corner;
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), share.x), glm::mix(texel(0, 1), texel(1, 1), share.x), share.y);
}

template <typename Paint>
Bitmap screenCopyOf(const Paint& paint) {
    Bitmap image{screenCopySize.x, screenCopySize.y};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const glm::u8vec4 color{paint(glm::vec2(x, y) + 0.5F) + 0.5F};
            std::memcpy(image.pixel(x, y), &color, sizeof color);
        }
    }
    return image;
}

Bitmap blurredAlong(const Bitmap& image, glm::vec2 direction) {
    return screenCopyOf([&](glm::vec2 place) {
        glm::vec4 sum{0};
        for (float offset = -2.5F; const float weight : {1.0F, 5.0F, 10.0F, 10.0F, 5.0F, 1.0F})
            sum += weight / 32 * bilinearAt(image.rgba.data(), screenCopySize, place + offset++ * direction);
        return sum;
    });
}

}  // namespace

void copyScreenInto(Texture& texture, std::span<const std::uint8_t> picture, glm::ivec2 size) {
    const Bitmap reduced = screenCopyOf([&](glm::vec2 place) {
        const glm::vec2 share = place / glm::vec2{screenCopySize};
        return bilinearAt(picture.data(), size, glm::vec2{size} * glm::vec2{share.x, 0.25F + 0.75F * share.y});
    });
    texture.levels = {blurredAlong(blurredAlong(reduced, {1, 0}), {0, 1})};
    texture.wrap = Wrap::Clamp;
    ++texture.revision;
}

}  // namespace lacquer
