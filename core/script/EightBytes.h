#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace lacquer {

constexpr std::uint64_t inEachByte(unsigned char value) {
    return 0x0101010101010101U * value;
}

/// The eight bytes from `at` as one number, the first in its lowest byte. Bytes past the end are 0.
inline std::uint64_t eightBytesAt(std::string_view text, std::size_t at) {
    std::uint64_t bytes = 0;
    if (std::endian::native == std::endian::little && at + sizeof bytes <= text.size()) {
        std::memcpy(&bytes, text.data() + at, sizeof bytes);
        return bytes;
    }
    for (std::size_t i = std::min(text.size(), at + sizeof bytes); i > at; --i)
        bytes = bytes << 8U | static_cast<unsigned char>(text[i - 1]);
    return bytes;
}

}  // namespace lacquer
