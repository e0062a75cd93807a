#include "core/editing/Decimal.h"

#include <charconv>
#include <limits>

namespace lacquer {

std::string plainDecimal(double number, int decimals) {
    constexpr int longestWholePart = std::numeric_limits<double>::max_exponent10 + 3;
    std::string text(static_cast<std::size_t>(longestWholePart + decimals), '\0');
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed, decimals).ptr;
    text.resize(static_cast<std::size_t>(end - text.data()));
    if (decimals > 0)
        text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text == "-0" ? "0" : text;
}

}  // namespace lacquer
