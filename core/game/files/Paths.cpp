#include "core/game/files/Paths.h"

#include "core/material/Text.h"

#include <algorithm>
#include <array>

namespace lacquer {

std::string searchKey(std::string_view path, std::size_t spareRoom) {
    static constexpr auto folded = [] {
        std::array<char, 256> table{};
        for (std::size_t c = 0; c < table.size(); ++c)
            table[c] = c == '\\' ? '/' : asciiLower(static_cast<char>(c));
        return table;
    }();
    std::string key(path.size() + spareRoom, '\0');
    std::ranges::transform(path, key.data(), [](char c) { return folded[static_cast<unsigned char>(c)]; });
    key.resize(path.size());
    return key;
}

}  // namespace lacquer
