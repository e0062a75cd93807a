#include "core/editing/text/Typing.h"

#include "core/editing/TomlPlace.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::string_view openingBrackets = "{[(";
constexpr std::string_view closingBrackets = "}])";
constexpr std::string_view spacesAndTabs = " \t";

struct Bracket {
    std::uint32_t offset = 0;
    bool opens = false;
    std::optional<std::uint32_t> partner;
};

/// The brackets that are tokens of their own, and so not those in comments or quotes.
std::vector<Bracket> bracketsAround(const SourceFile& source, std::uint32_t offset) {
    std::vector<Bracket> brackets;
    std::array<std::vector<std::size_t>, openingBrackets.size()> unclosed;
    const auto take = [&](Span token) {
        const char mark = token.size() == 1 ? source.text()[token.begin] : ' ';
        if (const std::size_t kind = openingBrackets.find(mark); kind != std::string_view::npos) {
            unclosed[kind].push_back(brackets.size());
            brackets.push_back({.offset = token.begin, .opens = true});
        } else if (const std::size_t closed = closingBrackets.find(mark); closed != std::string_view::npos) {
            brackets.push_back({.offset = token.begin});
            if (unclosed[closed].empty())
                return;
            brackets[unclosed[closed].back()].partner = token.begin;
            brackets.back().partner = brackets[unclosed[closed].back()].offset;
            unclosed[closed].pop_back();
        }
    };
    if (const SyntaxTree* tree = source.script())
        std::ranges::for_each(tree->tokens, take, &Token::span);
    else
        std::ranges::for_each(tomlTokensAround(source, offset), take, &TomlToken::span);
    return brackets;
}

std::optional<Bracket> bracketAt(const SourceFile& source, std::uint32_t offset) {
    const std::string_view character = source.text().substr(std::min<std::size_t>(offset, source.text().size()), 1);
    if (character.find_first_of(openingBrackets) != 0 && character.find_first_of(closingBrackets) != 0)
        return std::nullopt;
    const std::vector<Bracket> brackets = bracketsAround(source, offset);
    const auto found = std::ranges::find(brackets, offset, &Bracket::offset);
    return found == brackets.end() ? std::nullopt : std::optional{*found};
}

/// The lines that have more than blanks, each without its indentation.
std::vector<Span> filledLines(const SourceFile& source, Span selection) {
    const LineIndex& index = source.lines();
    const int last = index.lineOf(selection.empty() ? selection.end : selection.end - 1);
    std::vector<Span> lines;
    for (int number = index.lineOf(selection.begin); number <= last; ++number) {
        const Span line = index.lineSpan(number);
        if (const std::size_t indent = line.in(source.text()).find_first_not_of(spacesAndTabs);
            indent != std::string_view::npos)
            lines.push_back({line.begin + static_cast<std::uint32_t>(indent), line.end});
    }
    return lines;
}

}  // namespace

std::optional<BraceMatch> matchBrace(const SourceFile& source, std::uint32_t offset) {
    std::optional<Bracket> bracket = bracketAt(source, offset);
    if (!bracket && offset > 0)
        bracket = bracketAt(source, offset - 1);
    if (!bracket)
        return std::nullopt;
    BraceMatch match{.brace = {bracket->offset, bracket->offset + 1}};
    if (bracket->partner)
        match.partner = Span{*bracket->partner, *bracket->partner + 1};
    return match;
}

std::string indentUnit(const SourceFile& source) {
    std::map<std::string_view, int> steps;
    std::string_view above;
    for (const Span line : filledLines(source, {0, static_cast<std::uint32_t>(source.text().size())})) {
        const std::string_view indentation = indentationAt(source.text(), line.begin);
        if (indentation.size() > above.size() && indentation.starts_with(above))
            ++steps[indentation.substr(above.size())];
        above = indentation;
    }
    if (steps.empty())
        return source.script() ? "\t" : "  ";
    return std::string{std::ranges::max_element(steps, {}, [](const auto& step) { return step.second; })->first};
}

std::string indentForNewLine(const SourceFile& source, std::uint32_t offset) {
    const std::string_view text = source.text();
    const Span line = lineAround(text, offset);
    const std::size_t next = text.find_first_not_of(spacesAndTabs, offset);
    std::string indentation{indentationAt(text, offset).substr(0, offset - line.begin)};
    for (const Bracket& bracket : bracketsAround(source, offset)) {
        if (bracket.offset < line.begin || (bracket.offset >= offset && bracket.offset != next))
            continue;
        if (bracket.opens && bracket.offset < offset && bracket.partner.value_or(offset) >= offset)
            indentation = std::string{indentationAt(text, offset)} + indentUnit(source);
        else if (!bracket.opens && bracket.partner && (*bracket.partner < line.begin || bracket.offset == next))
            indentation = indentationAt(text, *bracket.partner);
    }
    return indentation;
}

TextEdit reindentAfterTyping(const SourceFile& source, std::uint32_t offset) {
    const std::string_view text = source.text();
    const std::optional<Bracket> bracket = offset > 0 ? bracketAt(source, offset - 1) : std::nullopt;
    if (!bracket || bracket->opens || !bracket->partner || !isFirstOnLine(text, bracket->offset))
        return {};
    const Span present{lineAround(text, bracket->offset).begin, bracket->offset};
    const std::string_view wanted = indentationAt(text, *bracket->partner);
    return present.in(text) == wanted ? TextEdit{} : TextEdit{{present, std::string{wanted}}};
}

TextEdit pairBraceAfterTyping(const SourceFile& source, std::uint32_t offset) {
    const std::string_view text = source.text();
    if (!source.isScript() || offset == 0 || !bracketAt(source, offset - 1))
        return {};
    const std::vector<Token>& tokens = source.script()->tokens;
    const auto unclosed =
        std::ranges::count_if(tokens, &Token::isOpenBrace) - std::ranges::count_if(tokens, &Token::isCloseBrace);
    if (text[offset - 1] == '{' && unclosed == 1 && isLastOnLine(text, offset))
        return {insertLineAfter(text, offset, indentationAt(text, offset), "}")};
    const std::size_t next = text.find_first_not_of(" \t\r\n", offset);
    if (text[offset - 1] == '}' && unclosed == -1 && next != std::string_view::npos && text[next] == '}')
        return {{{offset, static_cast<std::uint32_t>(next) + 1}, ""}};
    return {};
}

TextEdit toggleComment(const SourceFile& source, Span selection) {
    const std::string_view text = source.text();
    const std::string mark{commentMarkOf(source.format())};
    const std::vector<Span> lines = filledLines(source, selection);
    const auto depthOf = [&](Span line) { return static_cast<std::uint32_t>(indentationAt(text, line.begin).size()); };
    const bool restore = std::ranges::all_of(lines, [&](Span line) { return line.in(text).starts_with(mark); });
    const std::uint32_t shallowest = lines.empty() ? 0 : depthOf(std::ranges::min(lines, {}, depthOf));
    TextEdit edit;
    for (const Span line : lines) {
        const std::size_t length = mark.size() + (line.in(text).starts_with(mark + ' ') ? 1 : 0);
        const std::uint32_t column = line.begin - depthOf(line) + shallowest;
        if (restore)
            edit.push_back({{line.begin, line.begin + static_cast<std::uint32_t>(length)}, ""});
        else
            edit.push_back({{column, column}, mark + ' '});
    }
    return edit;
}

}  // namespace lacquer
