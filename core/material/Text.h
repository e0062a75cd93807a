#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lacquer {

/// A half-open range of a file's bytes. Offsets are bytes everywhere below the widgets and the language server.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    bool empty() const { return begin == end; }
    std::uint32_t size() const { return end - begin; }
    /// Includes the end, because a caret just after a word is on that word.
    bool touches(std::uint32_t offset) const { return begin <= offset && offset <= end; }
    bool contains(Span inner) const { return begin <= inner.begin && inner.end <= end; }
    std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
    auto operator<=>(const Span&) const = default;
};

/// Both count from 1. A column counts characters: UTF-8 sequences where the bytes form one, otherwise bytes.
struct Position {
    int line = 1;
    int column = 1;
    bool operator==(const Position&) const = default;
};

/// Converts offsets to lines. LF, CRLF and a lone CR each end a line. The text must outlive the index.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);

    Position positionOf(std::uint32_t offset) const;
    int lineOf(std::uint32_t offset) const;
    /// Clamps a position that lies outside the text.
    std::uint32_t offsetOf(Position position) const;
    /// The line without its ending.
    Span lineSpan(int line) const;
    int lineCount() const { return static_cast<int>(m_starts.size()); }

private:
    std::string_view m_text;
    std::vector<std::uint32_t> m_starts;
};

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

constexpr char asciiLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    if (a.size() != b.size())
        return false;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (asciiLower(a[i]) != asciiLower(b[i]))
            return false;
    }
    return true;
}

constexpr bool startsWithIgnoringCase(std::string_view text, std::string_view prefix) {
    return equalsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

constexpr bool endsWithIgnoringCase(std::string_view text, std::string_view suffix) {
    return text.size() >= suffix.size() && equalsIgnoringCase(text.substr(text.size() - suffix.size()), suffix);
}

std::string asciiLower(std::string_view text);

/// Engines and Windows put names in order by this, which ranks `_` above every letter.
std::string asciiUpper(std::string_view text);

/// Drops everything from the last dot, unless a slash follows it.
std::string_view withoutExtension(std::string_view path);

struct Character {
    char32_t code = 0;
    std::uint32_t length = 1;
};

/// The UTF-8 sequence that starts the bytes, or else their first as Latin-1. There must be one.
Character firstCharacter(std::string_view bytes);

bool isUtf8(std::string_view bytes);

/// The bytes themselves if they are UTF-8, otherwise their reading as Latin-1.
std::string toUtf8(std::string_view bytes);

/// The shortest decimal that reads back as the same float, whatever the locale: "0.1", "2", "1e+20".
std::string formatNumber(float value);

}  // namespace lacquer
