#include "core/script/syntax/Lines.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::string_view blanks = " \t";

/// No real line is this long. Not looking further keeps a file that is one huge line linear in time.
constexpr std::uint32_t longestLineLookedAt = 4096;

bool isLineBreak(char c) {
    return c == '\n' || c == '\r';
}

}  // namespace

Span lineAround(std::string_view text, std::uint32_t offset) {
    Span line{offset, offset};
    while (line.begin > 0 && !isLineBreak(text[line.begin - 1]) && offset - line.begin < longestLineLookedAt)
        --line.begin;
    while (line.end < text.size() && !isLineBreak(text[line.end]) && line.end - offset < longestLineLookedAt)
        ++line.end;
    return line;
}

std::string_view indentationAt(std::string_view text, std::uint32_t offset) {
    const std::string_view line = lineAround(text, offset).in(text);
    return line.substr(0, line.find_first_not_of(blanks));
}

std::string_view withoutIndentation(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of(blanks), line.size()));
}

std::string_view lineEndingAt(std::string_view text, std::uint32_t offset) {
    const Span line = lineAround(text, offset);
    const bool crLf =
        line.end < text.size() ? text.substr(line.end, 2) == "\r\n" : text.substr(0, line.begin).ends_with("\r\n");
    return crLf ? "\r\n" : "\n";
}

bool isFirstOnLine(std::string_view text, std::uint32_t offset) {
    return lineAround(text, offset).begin + indentationAt(text, offset).size() >= offset;
}

bool isLastOnLine(std::string_view text, std::uint32_t offset) {
    const std::string_view rest = withoutIndentation(Span{offset, lineAround(text, offset).end}.in(text));
    return rest.empty() || rest.starts_with("//");
}

Replacement insertLineAfter(std::string_view text, std::uint32_t offset, std::string_view indentation,
                            std::string_view line) {
    const std::string lineStart = std::string{lineEndingAt(text, offset)}.append(indentation);
    if (!isLastOnLine(text, offset))
        return {{offset, offset}, lineStart + std::string{line} + lineStart};
    const std::uint32_t end = lineAround(text, offset).end;
    return {{end, end}, lineStart + std::string{line}};
}

Replacement insertLineBefore(std::string_view text, std::uint32_t offset, std::string_view indentation,
                             std::string_view line) {
    const std::string ending{lineEndingAt(text, offset)};
    const std::string whole = std::string{indentation}.append(line) + ending;
    if (!isFirstOnLine(text, offset))
        return {{offset, offset}, (ending + whole).append(indentationAt(text, offset))};
    const std::uint32_t begin = lineAround(text, offset).begin;
    return {{begin, begin}, whole};
}

Replacement removeWithLine(std::string_view text, Span span) {
    const Span line{lineAround(text, span.begin).begin, lineAround(text, span.end).end};
    const bool nothingAfter = Span{span.end, line.end}.in(text).find_first_not_of(blanks) == std::string_view::npos;
    if (nothingAfter && isFirstOnLine(text, span.begin)) {
        const std::size_t ending = text.substr(line.end, 2) == "\r\n" ? 2 : 1;
        return {{line.begin, static_cast<std::uint32_t>(std::min(line.end + ending, text.size()))}, ""};
    }
    if (!isFirstOnLine(text, span.begin)) {
        while (span.end < text.size() && static_cast<unsigned char>(text[span.end]) <= ' ' &&
               blanks.find(text[span.begin - 1]) != std::string_view::npos)
            --span.begin;
    }
    return {span, ""};
}

}  // namespace lacquer
