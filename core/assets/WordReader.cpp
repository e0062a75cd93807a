#include "core/assets/WordReader.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

/// The engine compares signed bytes with a space, so those above 127 separate words too.
bool separatesWords(char c) {
    return static_cast<signed char>(c) <= ' ';
}

}  // namespace

WordReader::WordReader(std::string_view text, bool commaEndsWord)
    : m_rest{text.substr(0, text.find('\0'))}, m_commaEndsWord{commaEndsWord} {}

void WordReader::skipSpaceAndComments() {
    const auto skipPast = [this](std::string_view end) {
        const std::size_t found = m_rest.find(end, 2);
        m_rest.remove_prefix(found == std::string_view::npos ? m_rest.size() : found + end.size());
    };
    while (!m_rest.empty()) {
        if (separatesWords(m_rest.front()))
            m_rest.remove_prefix(1);
        else if (m_rest.starts_with("//"))
            skipPast("\n");
        else if (m_rest.starts_with("/*"))
            skipPast("*/");
        else
            return;
    }
}

std::optional<std::string_view> WordReader::next() {
    skipSpaceAndComments();
    if (m_rest.empty())
        return std::nullopt;
    if (m_rest.front() == '"') {
        const std::string_view word = m_rest.substr(1, m_rest.find('"', 1) - 1);
        m_rest.remove_prefix(std::min(word.size() + 2, m_rest.size()));
        return word;
    }
    std::size_t length = 1;
    while (length < m_rest.size() && !separatesWords(m_rest[length]) && !(m_commaEndsWord && m_rest[length] == ','))
        ++length;
    const std::string_view word = m_rest.substr(0, length);
    m_rest.remove_prefix(length);
    return word;
}

void WordReader::skipComma() {
    if (m_rest.starts_with(','))
        m_rest.remove_prefix(1);
}

std::optional<float> leadingFloat(std::string_view word) {
    while (word.starts_with(' ') || word.starts_with('+'))
        word.remove_prefix(1);
    float value = 0;
    if (fast_float::from_chars(word.data(), word.data() + word.size(), value).ec == std::errc::invalid_argument ||
        !std::isfinite(value))
        return std::nullopt;
    return value;
}

}  // namespace lacquer
