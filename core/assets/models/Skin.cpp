#include "core/assets/models/Skin.h"

#include "core/assets/WordReader.h"
#include "core/material/Text.h"

#include <algorithm>

namespace lacquer {

const Skin::Entry* Skin::find(std::string_view surface) const {
    const auto entry = std::ranges::find(entries, surface, &Entry::surface);
    return entry == entries.end() ? nullptr : &*entry;
}

Skin parseSkin(std::string_view text) {
    constexpr std::size_t mostEntries = 256;
    Skin skin;
    WordReader words{text, true};
    while (skin.entries.size() < mostEntries) {
        const std::string_view surface = words.next().value_or("");
        if (surface.empty())
            break;
        words.skipComma();
        if (surface.find("tag_") == std::string_view::npos)
            skin.entries.push_back({asciiLower(surface), std::string{words.next().value_or("")}});
    }
    return skin;
}

}  // namespace lacquer
