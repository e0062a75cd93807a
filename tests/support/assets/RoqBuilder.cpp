#include "tests/support/assets/RoqBuilder.h"

#include "tests/support/assets/Bytes.h"

#include <glm/gtc/type_precision.hpp>

namespace lacquer {

std::string roqChunk(int id, int argument, std::string_view payload) {
    return packed(static_cast<std::uint16_t>(id), sizeOf(payload), static_cast<std::uint16_t>(argument))
        .append(payload);
}

std::string roqHeader(int width, int height) {
    return patched(roqChunk(0x1084, 30, {}), 2, -1) + roqChunk(0x1001, 0, packed(glm::u16vec4{width, height, 8, 4}));
}

std::string buildGreyRoq(const std::vector<int>& lumas, int side) {
    // Every block is painted with cell 0: eight codes, then their eight operands.
    std::string frame;
    for (int block = 0; block < side * side / 64; block += 8)
        frame += paddedText("\xAA\xAA", 10);
    std::string file = roqHeader(side, side);
    for (const int luma : lumas)
        file += roqChunk(0x1002, 0x0101, packed(glm::u8vec4{static_cast<std::uint8_t>(luma)}, glm::u8vec2{128}, 0)) +
                roqChunk(0x1011, 0, frame);
    return file;
}

}  // namespace lacquer
