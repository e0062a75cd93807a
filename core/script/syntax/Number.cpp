#include "core/script/syntax/SyntaxTree.h"

#include <charconv>
#include <limits>

namespace lacquer {
namespace {

struct NumberPrefix {
    double value = 0;
    std::size_t length = 0;
};

/// What C's strtod does, without its dependence on the locale.
NumberPrefix numberPrefix(std::string_view text) {
    std::size_t at = std::min(text.find_first_not_of(" \t\r\n\v\f"), text.size());
    const bool negative = text.substr(at, 1) == "-";
    if (negative || text.substr(at, 1) == "+")
        ++at;
    const bool hexadecimal = startsWithIgnoringCase(text.substr(at), "0x");
    const std::string_view digits = text.substr(at + (hexadecimal ? 2 : 0));
    const NumberPrefix nothing{0, hexadecimal ? at + 1 : 0};
    if (digits.empty() || digits.front() == '-')
        return nothing;

    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value,
                                              hexadecimal ? std::chars_format::hex : std::chars_format::general);
    if (error == std::errc::invalid_argument)
        return nothing;
    if (error == std::errc::result_out_of_range) {
        const bool tiny = std::string_view{digits.data(), end}.find('-') != std::string_view::npos;
        value = tiny ? 0 : std::numeric_limits<double>::infinity();
    }
    return {negative ? -value : value, static_cast<std::size_t>(end - text.data())};
}

}  // namespace

double readNumber(std::string_view text) {
    return numberPrefix(text).value;
}

bool isNumber(std::string_view text) {
    return !text.empty() && numberPrefix(text).length == text.size();
}

}  // namespace lacquer
