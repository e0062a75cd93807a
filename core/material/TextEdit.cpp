#include "core/material/TextEdit.h"

#include <algorithm>

namespace lacquer {

std::string applyEdit(std::string_view text, TextEdit edit) {
    std::ranges::stable_sort(edit, {}, &Replacement::span);
    std::string result;
    std::uint32_t copied = 0;
    for (const Replacement& replacement : edit) {
        if (replacement.span.begin > copied)
            result += text.substr(copied, replacement.span.begin - copied);
        result += replacement.text;
        copied = std::max(copied, replacement.span.end);
    }
    result += text.substr(copied);
    return result;
}

std::string_view usualLineEnding(std::string_view text) {
    return 2 * std::ranges::count(text, '\r') > std::ranges::count(text, '\n') ? "\r\n" : "\n";
}

}  // namespace lacquer
