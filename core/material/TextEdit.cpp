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
    const auto count = [text](char wanted) {
        std::size_t found = 0;
        for (std::size_t at = text.find(wanted); at != std::string_view::npos; at = text.find(wanted, at + 1))
            ++found;
        return found;
    };
    const std::size_t returns = count('\r');
    return returns > 0 && 2 * returns > count('\n') ? "\r\n" : "\n";
}

}  // namespace lacquer
