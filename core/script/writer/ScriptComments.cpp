#include "core/script/writer/ScriptComments.h"

#include "core/script/syntax/Lines.h"

#include <algorithm>

namespace lacquer {
namespace {

std::span<const ScriptComment> commentsIn(const SyntaxTree& tree, Span span) {
    const auto from = [&](std::uint32_t offset) {
        return std::ranges::lower_bound(tree.comments, offset, {}, [](const ScriptComment& c) { return c.span.begin; });
    };
    return {from(span.begin), from(std::max(span.begin, span.end))};
}

void appendLines(Comments& lines, const SyntaxTree& tree, const ScriptComment& comment) {
    std::string_view text = comment.wordsIn(tree.text);
    if (comment.isBlock && text.ends_with("*/"))
        text.remove_suffix(2);
    const LineIndex index{text};
    for (int number = 1; number <= index.lineCount(); ++number) {
        std::string_view line = index.lineSpan(number).in(text);
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        const bool isFrame = comment.isBlock && line.empty() && (number == 1 || number == index.lineCount());
        if (!isFrame)
            lines.emplace_back(line);
    }
}

/// A comment after the closing brace, on its line, still belongs to the definition.
std::uint32_t endWithTrailingComment(const SyntaxTree& tree, std::size_t index) {
    const std::uint32_t end = tree.definitions[index].span().end;
    return isLastOnLine(tree.text, end) ? lineAround(tree.text, end).end : end;
}

/// The written stage that the comment belongs to, or -1.
int stageOfComment(const SyntaxTree& tree, const ScriptDefinition& definition, const ScriptComment& comment) {
    const auto next =
        std::ranges::lower_bound(tree.tokens, comment.span.end, {}, [](const Token& t) { return t.span.begin; });
    const bool ownLine = isFirstOnLine(tree.text, comment.span.begin);
    const auto owner = std::ranges::find_if(definition.stages, [&](const Block& stage) {
        const bool above = ownLine && next != tree.tokens.end() && next->span.begin == stage.span.begin;
        const bool after = !ownLine && next != tree.tokens.begin() && (next - 1)->span.end == stage.span.end;
        return stage.span.contains(comment.span) || above || after;
    });
    return owner != definition.stages.end() ? static_cast<int>(owner - definition.stages.begin()) : -1;
}

}  // namespace

Comments commentsBefore(const SyntaxTree& tree, std::size_t definition) {
    const Span gap{definition == 0 ? 0 : endWithTrailingComment(tree, definition - 1),
                   definition < tree.definitions.size() ? tree.definitions[definition].span().begin
                                                        : static_cast<std::uint32_t>(tree.text.size())};
    Comments lines;
    for (const ScriptComment& comment : commentsIn(tree, gap))
        appendLines(lines, tree, comment);
    return lines;
}

CommentedMaterial withComments(const SyntaxTree& tree, std::size_t definition, const CompiledMaterial& compiled) {
    const ScriptDefinition& written = tree.definitions[definition];
    CommentedMaterial result{compiled.material, commentsBefore(tree, definition),
                             std::vector<Comments>(compiled.stageSources.size())};
    for (const ScriptComment& comment :
         commentsIn(tree, {written.span().begin, endWithTrailingComment(tree, definition)})) {
        const int stage = stageOfComment(tree, written, comment);
        const auto drawn = std::ranges::find_if(compiled.stageSources, [&](StageSource source) {
            return stage >= 0 && (source.written == stage || source.merged == stage);
        });
        const auto index = static_cast<std::size_t>(drawn - compiled.stageSources.begin());
        appendLines(index < result.stageComments.size() ? result.stageComments[index] : result.comments, tree, comment);
    }
    return result;
}

}  // namespace lacquer
