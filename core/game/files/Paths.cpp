#include "core/game/files/Paths.h"

#include "core/material/Text.h"

#include <algorithm>
#include <array>

namespace lacquer {

void appendSearchKey(std::string& text, std::string_view path) {
    static constexpr auto folded = [] {
        std::array<char, 256> table{};
        for (std::size_t c = 0; c < table.size(); ++c)
            table[c] = c == '\\' ? '/' : asciiLower(static_cast<char>(c));
        return table;
    }();
    text.append(path);
    std::ranges::transform(path, text.data() + text.size() - path.size(),
                           [](char c) { return folded[static_cast<unsigned char>(c)]; });
}

std::string searchKey(std::string_view path, std::size_t spareRoom) {
    std::string key;
    key.reserve(path.size() + spareRoom);
    appendSearchKey(key, path);
    return key;
}

}  // namespace lacquer
