#include "core/script/Suggestions.h"
#include "core/script/compiler/Steps.h"
#include "core/script/syntax/FileFaults.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>

namespace lacquer {
namespace {

/// Moves a directive with the comment that follows it on its line.
TextEdit moveDirective(std::string_view text, const Directive& directive, std::uint32_t before,
                       std::string_view indentation) {
    Span span = directive.span();
    if (isFirstOnLine(text, span.begin) && isLastOnLine(text, span.end))
        span.end = lineAround(text, span.end).end;
    return {removeWithLine(text, span), insertLineBefore(text, before, indentation, span.in(text))};
}

void reportWrongLevel(Compilation& c, const ScriptDefinition& definition, const Block* stage,
                      const Directive& directive) {
    const std::string_view text = c.text();
    const Token& word = directive.word();
    std::vector<Fix> fixes;
    if (stage != nullptr) {
        fixes.push_back({{LACQUER_TR_NOOP("Move it out of the stage")},
                         moveDirective(text, directive, stage->span.begin, indentationAt(text, stage->span.begin)),
                         true});
        return c.reject("keyword-wrong-level", word.span,
                        {LACQUER_TR_NOOP("'%1' belongs to the whole material, not inside a stage."), word.text},
                        std::move(fixes));
    }
    const auto after =
        std::ranges::upper_bound(definition.stages, word.span.begin, {}, [](const Block& b) { return b.span.begin; });
    const Block* nearest =
        definition.stages.empty() ? nullptr : &*(after == definition.stages.begin() ? after : after - 1);
    if (nearest != nullptr && nearest->close != nullptr && !nearest->directives.empty()) {
        const std::string_view indentation = indentationAt(text, nearest->directives.back().span().begin);
        fixes.push_back({{LACQUER_TR_NOOP("Move it into the nearest stage")},
                         moveDirective(text, directive, nearest->close->span.begin, indentation)});
    }
    c.reject("keyword-wrong-level", word.span, {LACQUER_TR_NOOP("'%1' belongs inside a stage."), word.text},
             std::move(fixes));
}

/// For "maptextures/a.tga": the length of the keyword that a path is stuck to.
std::size_t keywordStuckToPath(std::string_view word, KeywordLevel level, Dialect dialect) {
    for (std::size_t length = std::min<std::size_t>(word.find_first_of("/$"), 20); length > 2 && length < word.size();
         --length) {
        const Keyword* keyword = findKeyword(word.substr(0, length), level, dialect);
        if (keyword != nullptr && !keyword->arguments.empty() && keyword->arguments[0].kind == ArgumentKind::Image)
            return length;
    }
    return 0;
}

/// For "blend func add": the keyword that the first two words make together.
const Keyword* keywordSplitInTwo(const Directive& directive, KeywordLevel level, Dialect dialect) {
    if (directive.arguments().empty())
        return nullptr;
    const std::string joined = std::string{directive.word().text}.append(directive.arguments().front().text);
    const Keyword* keyword = findKeyword(joined, level, dialect);
    return keyword != nullptr && !keyword->isPrefix ? keyword : nullptr;
}

/// For "nodraw", "scroll 1 0" or "textures/a.tga": the only keyword whose first argument the word can be.
const Keyword* keywordLeftOut(const Directive& directive, KeywordLevel level, Dialect dialect) {
    const std::string_view word = directive.word().text;
    const bool isAlone = directive.arguments().empty();
    if (level == KeywordLevel::Stage && isAlone && word.find('/') != std::string_view::npos)
        return findKeyword("map", level, dialect);
    const auto takesIt = [&](const Keyword& keyword) {
        if (keyword.level != level || !keyword.dialects.has(dialect) || keyword.alias || keyword.arguments.empty())
            return false;
        const Choice* choice = findChoice(keyword.arguments.front().choices, word, dialect);
        return choice != nullptr && choice->arguments.empty() == isAlone;
    };
    const std::span<const Keyword> keywords = allKeywords();
    return std::ranges::count_if(keywords, takesIt) == 1 ? &*std::ranges::find_if(keywords, takesIt) : nullptr;
}

}  // namespace

void reportUnknownKeyword(Compilation& c, const ScriptDefinition& definition, const Block* stage,
                          const Directive& directive) {
    const Token& word = directive.word();
    const KeywordLevel level = stage != nullptr ? KeywordLevel::Stage : KeywordLevel::Material;
    const KeywordLevel otherLevel = stage != nullptr ? KeywordLevel::Material : KeywordLevel::Stage;
    if (findKeyword(word.text, otherLevel, c.dialect()) != nullptr)
        return reportWrongLevel(c, definition, stage, directive);

    const DialectSet others = dialectsKnowing(word.text, level);
    const bool endsLine = isLastOnLine(c.text(), directive.span().end);
    const std::uint32_t begin = word.span.begin;
    Message message = others.empty()
                          ? Message{LACQUER_TR_NOOP("'%1' is not a keyword."), word.text.substr(0, 80)}
                          : Message{LACQUER_TR_NOOP("'%1' is a keyword only in %2."), word.text, dialectTitles(others)};
    std::vector<Fix> fixes;
    if (const std::string_view mark = foreignCommentMark(word.text); others.empty() && !mark.empty() && !word.quoted)
        return c.reject("unknown-keyword", word.span, foreignCommentMessage(mark),
                        {foreignCommentFix(mark, begin, endsLine)});
    const std::size_t stuck =
        word.text.find_first_of("/$") != std::string_view::npos ? keywordStuckToPath(word.text, level, c.dialect()) : 0;
    if (stuck > 0 && !word.quoted) {
        const std::uint32_t at = begin + static_cast<std::uint32_t>(stuck);
        message.then({LACQUER_TR_NOOP("Is a space missing after '%1'?"), word.text.substr(0, stuck)});
        fixes.push_back({{LACQUER_TR_NOOP("Insert a space")}, {{{at, at}, " "}}, true});
    } else if (const Keyword* split = keywordSplitInTwo(directive, level, c.dialect())) {
        message = {LACQUER_TR_NOOP("Write '%1' as one word."), split->name};
        fixes.push_back(replacementFix({begin, directive.arguments().front().span.end}, split->name,
                                       split->arguments.empty() == (directive.arguments().size() == 1)));
    } else if (const Keyword* leftOut = keywordLeftOut(directive, level, c.dialect())) {
        message.then({LACQUER_TR_NOOP("Is '%1' missing before it?"), leftOut->name});
        fixes.push_back(
            {{LACQUER_TR_NOOP("Insert '%1'"), leftOut->name}, {{{begin, begin}, std::string{leftOut->name} + ' '}}});
    } else if (const std::optional<Suggestion> like = nearestKeyword(word.text, level, c.dialect())) {
        message.then({LACQUER_TR_NOOP("Did you mean '%1'?"), like->word});
        // A keyword that needs arguments and gets none, or the reverse, is a guess however near its spelling.
        const bool fits =
            findKeyword(like->word, level, c.dialect())->arguments.empty() == directive.arguments().empty();
        fixes.push_back(replacementFix(word.span, like->word, like->certain && fits && others.empty()));
    } else if (const std::optional<Suggestion> misplaced = nearestKeyword(word.text, otherLevel, c.dialect());
               misplaced && others.empty()) {
        message.then({LACQUER_TR_NOOP("Did you mean '%1'?"), misplaced->word});
        fixes.push_back(replacementFix(word.span, misplaced->word));
    }
    if (endsLine)
        fixes.push_back({{LACQUER_TR_NOOP("Make it a comment")}, {{{begin, begin}, "// "}}});
    c.reject("unknown-keyword", word.span, std::move(message), std::move(fixes));
}

}  // namespace lacquer
