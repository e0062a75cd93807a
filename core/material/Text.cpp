#include "core/material/Text.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace lacquer {
namespace {

/// Further columns count bytes, which keeps the places of many problems on one huge line linear in time.
constexpr int lastColumnInCharacters = 4096;

constexpr auto isAscii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };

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
    for (; at < end && position.column < lastColumnInCharacters; at += firstCharacter(m_text.substr(at)).length)
        ++position.column;
    position.column += at < end ? static_cast<int>(end - at) : 0;
    return position;
}

std::uint32_t LineIndex::offsetOf(Position position) const {
    const Span line = lineSpan(position.line);
    std::uint32_t at = line.begin;
    for (int column = 1; column < position.column && at < line.end; ++column)
        at += column < lastColumnInCharacters ? firstCharacter(m_text.substr(at)).length : 1;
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

Character firstCharacter(std::string_view bytes) {
    constexpr std::size_t longestSequence = 4;
    const std::string_view head = bytes.substr(0, longestSequence);
    if (isAscii(head.front()) || utf8::find_invalid(head.begin(), head.end()) == head.begin())
        return {static_cast<unsigned char>(head.front())};
    const char* end = head.data();
    const char32_t code = utf8::unchecked::next(end);
    return {code, static_cast<std::uint32_t>(end - head.data())};
}

bool isUtf8(std::string_view bytes) {
    // Most scripts are all ASCII, which this skips faster than the library does.
    return utf8::is_valid(std::ranges::find_if_not(bytes, isAscii), bytes.end());
}

std::string toUtf8(std::string_view bytes) {
    if (isUtf8(bytes))
        return std::string{bytes};
    std::string text;
    for (const char c : bytes)
        utf8::unchecked::append(static_cast<unsigned char>(c), std::back_inserter(text));
    return text;
}

std::string formatNumber(float value) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

}  // namespace lacquer
