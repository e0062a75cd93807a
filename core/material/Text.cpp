#include "core/material/Text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace lacquer {
namespace {

/// Further columns count bytes, which keeps the places of many problems on one huge line linear in time.
constexpr int lastColumnInCharacters = 4096;

/// The length of the well-formed UTF-8 sequence that starts the text, or 0.
std::size_t sequenceLength(std::string_view text) {
    const auto byteAt = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
    const unsigned lead = byteAt(0);
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (text.size() < length)
        return 0;
    unsigned code = lead & (0xFFU >> (length + 1));
    for (std::size_t i = 1; i < length; ++i) {
        if ((byteAt(i) & 0xC0U) != 0x80)
            return 0;
        code = code << 6U | (byteAt(i) & 0x3FU);
    }
    constexpr std::array<unsigned, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= smallest[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

std::uint32_t nextCharacter(std::string_view text, std::uint32_t offset) {
    return offset + static_cast<std::uint32_t>(std::max<std::size_t>(1, sequenceLength(text.substr(offset))));
}

}  // namespace

LineIndex::LineIndex(std::string_view text) : m_text{text} {
    m_starts.push_back(text.starts_with(byteOrderMark) ? static_cast<std::uint32_t>(byteOrderMark.size()) : 0);
    m_starts.reserve(text.size() / 16);
    std::size_t feed = text.find('\n');
    std::size_t carriageReturn = text.find('\r');
    while (feed != carriageReturn) {
        const std::size_t start = (feed < carriageReturn || feed == carriageReturn + 1 ? feed : carriageReturn) + 1;
        m_starts.push_back(static_cast<std::uint32_t>(start));
        feed = feed < start ? text.find('\n', start) : feed;
        carriageReturn = carriageReturn < start ? text.find('\r', start) : carriageReturn;
    }
}

int LineIndex::lineOf(std::uint32_t offset) const {
    return std::max(1, static_cast<int>(std::ranges::upper_bound(m_starts, offset) - m_starts.begin()));
}

Position LineIndex::positionOf(std::uint32_t offset) const {
    Position position{.line = lineOf(offset)};
    const Span line = lineSpan(position.line);
    const std::uint32_t end = std::min(offset, line.end);
    std::uint32_t at = line.begin;
    for (; at < end && position.column < lastColumnInCharacters; at = nextCharacter(m_text, at))
        ++position.column;
    position.column += at < end ? static_cast<int>(end - at) : 0;
    return position;
}

std::uint32_t LineIndex::offsetOf(Position position) const {
    const Span line = lineSpan(position.line);
    std::uint32_t at = line.begin;
    for (int column = 1; column < position.column && at < line.end; ++column)
        at = column < lastColumnInCharacters ? nextCharacter(m_text, at) : at + 1;
    return at;
}

Span LineIndex::lineSpan(int line) const {
    const auto index = static_cast<std::size_t>(std::clamp(line, 1, lineCount()) - 1);
    Span span{m_starts[index],
              index + 1 < m_starts.size() ? m_starts[index + 1] : static_cast<std::uint32_t>(m_text.size())};
    while (!span.empty() && (m_text[span.end - 1] == '\n' || m_text[span.end - 1] == '\r'))
        --span.end;
    return span;
}

std::string asciiLower(std::string_view text) {
    std::string lower{text};
    for (char& c : lower)
        c = asciiLower(c);
    return lower;
}

std::string asciiUpper(std::string_view text) {
    std::string upper{text};
    for (char& c : upper)
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return upper;
}

std::string_view withoutExtension(std::string_view path) {
    const std::size_t last = path.find_last_of("./");
    return last != std::string_view::npos && path[last] == '.' ? path.substr(0, last) : path;
}

bool isUtf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t length = static_cast<unsigned char>(bytes.front()) < 0x80 ? 1 : sequenceLength(bytes);
        if (length == 0)
            return false;
        bytes.remove_prefix(length);
    }
    return true;
}

std::string toUtf8(std::string_view bytes) {
    if (isUtf8(bytes))
        return std::string{bytes};
    std::string text;
    for (const char c : bytes) {
        const unsigned code = static_cast<unsigned char>(c);
        if (code >= 0x80)
            text += static_cast<char>(0xC0U | code >> 6U);
        text += static_cast<char>(code < 0x80 ? code : 0x80U | (code & 0x3FU));
    }
    return text;
}

std::string formatNumber(float value) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

}  // namespace lacquer
