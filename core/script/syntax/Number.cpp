#include "core/script/syntax/SyntaxTree.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lacquer {
namespace {

struct NumberPrefix {
    double value = 0;
    std::size_t length = 0;
};

/// Such as `0x1.8p3`, which fast_float does not read. Apple's library has no `std::from_chars` for floats.
NumberPrefix hexadecimalPrefix(std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    constexpr double mostExactValue = 0x1p64;
    constexpr int farthestExponent = 100'000'000;
    const auto at = [text](std::size_t index) { return index < text.size() ? asciiLower(text[index]) : '\0'; };
    double value = 0;
    int exponent = 0;
    bool hasDigit = false;
    bool pastPoint = false;
    std::size_t end = 2;
    for (;; ++end) {
        if (const std::size_t digit = hexDigits.find(at(end)); digit != std::string_view::npos) {
            hasDigit = true;
            exponent += (value < mostExactValue ? 0 : 4) - (pastPoint ? 4 : 0);
            value = value < mostExactValue ? value * 16 + static_cast<double>(digit) : value;
        } else if (at(end) != '.' || std::exchange(pastPoint, true)) {
            break;
        }
    }
    if (!hasDigit)
        return {};
    if (at(end) == 'p') {
        const int sign = at(end + 1) == '-' ? -1 : 1;
        int power = 0;
        for (std::size_t next = end + (sign < 0 || at(end + 1) == '+' ? 2 : 1); hexDigits.find(at(next)) < 10;) {
            power = std::min(power * 10 + (at(next) - '0'), farthestExponent);
            end = ++next;
        }
        exponent += sign * power;
    }
    return {std::ldexp(value, exponent), end};
}

/// What C's strtod does, without its dependence on the locale.
NumberPrefix numberPrefix(std::string_view text) {
    std::size_t at = std::min(text.find_first_not_of(" \t\r\n\v\f"), text.size());
    const bool negative = text.substr(at, 1) == "-";
    if (negative || text.substr(at, 1) == "+")
        ++at;
    const std::string_view digits = text.substr(at);
    if (digits.empty() || digits.front() == '-')
        return {};

    NumberPrefix number = startsWithIgnoringCase(digits, "0x") ? hexadecimalPrefix(digits) : NumberPrefix{};
    if (number.length == 0) {
        // Out of range, the value is zero or infinite.
        const auto [end, error] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), number.value);
        if (error == std::errc::invalid_argument)
            return {};
        number.length = static_cast<std::size_t>(end - digits.data());
    }
    return {negative ? -number.value : number.value, at + number.length};
}

}  // namespace

double readNumber(std::string_view text) {
    return numberPrefix(text).value;
}

bool isNumber(std::string_view text) {
    return !text.empty() && numberPrefix(text).length == text.size();
}

}  // namespace lacquer
