#include "core/editing/text/Pieces.h"

#include "core/editing/FormatEditing.h"
#include "core/material/explicit/TomlTokens.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>
#include <numeric>

namespace lacquer {
namespace {

bool isAllWhite(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

bool endsInComment(const SourceFile& source, Span piece) {
    return std::ranges::any_of(editingOf(source).commentsNear(source, piece),
                               [&](Span comment) { return comment.begin < piece.end && piece.end <= comment.end; });
}

}  // namespace

std::vector<Span> ScriptEditing::commentsNear(const SourceFile& source, Span /*span*/) const {
    std::vector<Span> comments;
    std::ranges::transform(source.script()->comments, std::back_inserter(comments), &ScriptComment::span);
    return comments;
}

std::vector<Span> ExplicitEditing::commentsNear(const SourceFile& source, Span span) const {
    std::vector<Span> comments;
    const int definition = source.definitionNear(span.begin);
    std::uint32_t at = definition > 0 ? source.definitions()[static_cast<std::size_t>(definition) - 1].span.end : 0;
    const std::uint32_t end = lineAround(source.text(), span.end).end;
    for (auto token = nextTomlToken(source.text(), at); token && token->span.begin < end;
         token = nextTomlToken(source.text(), at)) {
        if (token->kind == TomlToken::Kind::Comment)
            comments.push_back(token->span);
    }
    return comments;
}

Span withTrailingComment(const SourceFile& source, Span span) {
    const std::string_view text = source.text();
    const std::uint32_t lineEnd = lineAround(text, span.end).end;
    const std::vector<Span> comments = editingOf(source).commentsNear(source, span);
    const auto next = std::ranges::lower_bound(comments, span.end, {}, &Span::begin);
    if (next == comments.end() || next->begin >= lineEnd || !isAllWhite(Span{span.end, next->begin}.in(text)))
        return span;
    // A line comment may take in the CR of its line's ending.
    const std::uint32_t end = std::min(next->end, lineEnd);
    const bool fillsLine = isAllWhite(Span{end, std::max(next->end, lineEnd)}.in(text));
    return fillsLine && isAllWhite(Span{end, lineEnd}.in(text)) ? Span{span.begin, end} : span;
}

Span withComments(const SourceFile& source, Span span) {
    const std::string_view text = source.text();
    const std::vector<Span> comments = editingOf(source).commentsNear(source, span);
    Span whole = withTrailingComment(source, span);
    for (auto above = std::ranges::lower_bound(comments, span.begin, {}, &Span::begin); above != comments.begin();) {
        --above;
        const std::string_view gap = Span{std::min(above->end, whole.begin), whole.begin}.in(text);
        if (!isAllWhite(gap) || hasBlankLine(gap) || !isFirstOnLine(text, above->begin))
            break;
        whole.begin = above->begin;
    }
    return whole;
}

TextEdit movePiece(const SourceFile& source, const std::vector<Span>& pieces, std::size_t from, std::size_t to) {
    if (from >= pieces.size() || to >= pieces.size())
        return {};
    std::vector<std::size_t> order(pieces.size());
    std::iota(order.begin(), order.end(), 0);
    order.erase(order.begin() + static_cast<std::ptrdiff_t>(from));
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(to), from);

    const std::string_view text = source.text();
    TextEdit edit;
    for (std::size_t place = 0; place < pieces.size(); ++place) {
        if (order[place] == place)
            continue;
        const Span slot = pieces[place];
        const Span piece = pieces[order[place]];
        std::string moved{piece.in(text)};
        // A comment would swallow whatever follows on the slot's line.
        if (endsInComment(source, piece) && !isLastOnLine(text, slot.end))
            moved.append(lineEndingAt(text, slot.end)).append(indentationAt(text, slot.begin));
        edit.push_back({slot, std::move(moved)});
    }
    return edit;
}

bool hasBlankLine(std::string_view gap) {
    const std::vector<std::string_view> lines = splitLines(gap);
    const std::ptrdiff_t complete = std::ssize(lines) - (gap.ends_with('\n') || gap.ends_with('\r') ? 0 : 1);
    return complete > 1 && std::any_of(lines.begin() + 1, lines.begin() + complete, isAllWhite);
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
    }
    return lines;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

}  // namespace lacquer
