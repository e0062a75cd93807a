#include "core/script/syntax/FileFaults.h"

#include "core/script/DialectFiles.h"
#include "core/script/Suggestions.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>

namespace lacquer {
namespace {

/// A block outside any material, most often one whose name alone was made a comment.
Message namelessBlock(std::string_view text, std::uint32_t brace) {
    Message message{LACQUER_TR_NOOP("This block has no name, and lies in no material.")};
    const std::size_t before = text.substr(0, brace).find_last_not_of(" \t\r\n");
    const std::string_view line =
        before == std::string_view::npos ? "" : lineAround(text, static_cast<std::uint32_t>(before)).in(text);
    if (withoutIndentation(line).starts_with("//"))
        message.then({LACQUER_TR_NOOP("The '//' above hides only its own line: put '/*' and '*/' around a whole "
                                      "material to turn it off.")});
    return message;
}

Diagnostic strayText(std::string_view text, const Repair& repair) {
    const std::string_view words = repair.span.in(text);
    Diagnostic problem{.id = "stray-top-level-text", .span = repair.span};
    const std::uint32_t begin = repair.span.begin;
    if (const std::string_view mark = foreignCommentMark(words.substr(0, words.find_first_of(" \t"))); !mark.empty()) {
        problem.message = foreignCommentMessage(mark);
        problem.fixes = {foreignCommentFix(mark, begin, true)};
    } else if (words.starts_with('{')) {
        problem.message = namelessBlock(text, begin);
    } else if (repair.name != nullptr && repair.name->span.end <= begin &&
               lineAround(text, begin).contains(repair.name->span)) {
        problem.message = {
            LACQUER_TR_NOOP("A name cannot hold a space or a letter outside ASCII, so '%1' is a second word."), words};
    } else {
        problem.message = {LACQUER_TR_NOOP("'%1' stands outside any material."), words.substr(0, 60)};
        if (isLastOnLine(text, repair.span.end))
            problem.fixes = {{{LACQUER_TR_NOOP("Make it a comment")}, {{{begin, begin}, "// "}}}};
    }
    return problem;
}

Diagnostic braceFault(std::string_view text, const Repair& repair) {
    Diagnostic problem{.id = "unbalanced-braces", .span = repair.span};
    const std::string_view name = repair.name != nullptr ? repair.name->text : "";
    const std::string_view indentation = indentationAt(text, repair.span.begin);
    const auto insertAfter = [&](std::string_view brace) {
        return Fix{
            {LACQUER_TR_NOOP("Insert '%1'"), brace}, {insertLineAfter(text, repair.offset, indentation, brace)}, true};
    };
    switch (repair.kind) {
    case Repair::Kind::MissingMaterialOpen:
        problem.message = {LACQUER_TR_NOOP("The '{' after '%1' is missing."), name};
        problem.fixes = {insertAfter("{")};
        break;
    case Repair::Kind::MissingStageOpen:
        problem.message = {LACQUER_TR_NOOP("The '{' that opens this stage is missing.")};
        problem.fixes = {{{LACQUER_TR_NOOP("Insert '%1'"), "{"},
                          {insertLineBefore(text, repair.offset, indentation.substr(0, indentation.size() / 2), "{")},
                          true}};
        break;
    case Repair::Kind::MissingStageClose:
        problem.message = {LACQUER_TR_NOOP("The '}' that closes this stage is missing.")};
        problem.fixes = {insertAfter("}")};
        break;
    case Repair::Kind::MissingMaterialClose:
        problem.message = {LACQUER_TR_NOOP("The '}' that closes '%1' is missing."), name};
        problem.fixes = {insertAfter("}")};
        break;
    case Repair::Kind::SurplusBrace:
    case Repair::Kind::StrayText:
        problem.message = {LACQUER_TR_NOOP("This '%1' has no partner."), repair.span.in(text)};
        problem.fixes = {{{LACQUER_TR_NOOP("Remove it")}, {removeWithLine(text, repair.span)}, true}};
        break;
    }
    return problem;
}

Diagnostic commentTouching(std::string_view word, std::uint32_t wordBegin, std::uint32_t at) {
    return {.id = "glued-comment",
            .span = {wordBegin, at + 2},
            .message = {LACQUER_TR_NOOP("This comment touches '%1', so the game does not see it as a comment."), word},
            .fixes = {{{LACQUER_TR_NOOP("Insert a space")}, {{{at, at}, " "}}, true}}};
}

/// The raw check takes a comment that touches a word for part of that word, and the rest of it for more words.
std::optional<Diagnostic> gluedComment(const SyntaxTree& tree, const ScriptComment& comment) {
    const auto token =
        std::ranges::lower_bound(tree.tokens, comment.span.begin, {}, [](const Token& t) { return t.span.end; });
    if (token == tree.tokens.end() || token->span.end != comment.span.begin || token->quoted || comment.span.size() < 2)
        return std::nullopt;
    const std::string_view words = comment.span.in(tree.text);
    const bool isName = std::ranges::binary_search(tree.definitions, &*token, {}, &ScriptDefinition::name);
    const bool severalWords = words.find_first_of(" \t\n") < words.find_last_not_of(" \t");
    const bool harms =
        token->isBrace() || (severalWords && (isName || words.find_first_of("{}") != std::string_view::npos));
    if (!harms)
        return std::nullopt;
    return commentTouching(token->text, token->span.begin, comment.span.begin);
}

/// For an engine that takes such a comment for a part of the word, whatever it holds.
void addCommentsInWords(const SyntaxTree& tree, std::vector<Diagnostic>& problems) {
    for (const Token& token : tree.tokens) {
        const std::size_t mark = token.quoted ? std::string_view::npos : token.text.find("//");
        const std::string_view after = token.text.substr(std::min(mark, token.text.size()));
        // `textures//wall.tga` is a slip in a path, and no comment.
        if (after.empty() || problems.size() >= 3 * mostFileFaults ||
            (token.text.find('/') < mark && token.text.find('.') > mark))
            continue;
        const auto at = token.span.begin + static_cast<std::uint32_t>(mark);
        problems.push_back(commentTouching(mark > 0 || !token.glued ? token.text.substr(0, mark) : (&token - 1)->text,
                                           token.span.begin, at));
    }
}

std::vector<Diagnostic> openEndFaults(const SyntaxTree& tree, const OpenEnds& open) {
    std::vector<Diagnostic> problems;
    const auto add = [&](std::uint32_t at, std::uint32_t length, Message message) {
        problems.push_back({.id = "unterminated-comment", .span = {at, at + length}, .message = std::move(message)});
    };
    if (open.comment) {
        add(*open.comment, 2, {LACQUER_TR_NOOP("This comment is never closed.")});
        const std::uint32_t end = lineAround(tree.text, *open.comment).end;
        problems.back().fixes = {{{LACQUER_TR_NOOP("Close it at the end of this line")}, {{{end, end}, " */"}}}};
    }
    // An odd quote pairs with the next one, however far away, and leaves the file's last one open.
    const auto runaway = std::ranges::find_if(tree.tokens, [](const Token& token) {
        return token.quoted && token.text.find('\n') != std::string_view::npos;
    });
    if (tree.rejected && runaway != tree.tokens.end())
        add(runaway->span.begin, 1, {LACQUER_TR_NOOP("This quote is not closed on its line.")});
    else if (open.quote)
        add(*open.quote, 1, {LACQUER_TR_NOOP("This quote is not closed on its line.")});
    for (const ScriptDefinition& definition : tree.definitions) {
        if (definition.name->text.empty())
            add(definition.name->span.begin, 2, {LACQUER_TR_NOOP("The game stops reading scripts at an empty name.")});
    }
    return problems;
}

void stateConsequence(SyntaxTree& tree) {
    const std::size_t count = tree.definitions.size();
    const auto lost = std::ranges::count_if(tree.definitions, [&](const ScriptDefinition& definition) {
        return !tree.readPart.contains(definition.name->span);
    });
    for (Diagnostic& problem : tree.diagnostics) {
        if (tree.rejected) {
            problem.message.then(count == 1
                                     ? Message{LACQUER_TR_NOOP("The game skips this file: 1 material.")}
                                     : Message{LACQUER_TR_NOOP("The game skips this file: %1 materials."), count});
        } else if (tree.derailsLaterFiles) {
            problem.message.then({LACQUER_TR_NOOP("The game loses what follows, in this file and in other scripts.")});
        } else if (lost > 0) {
            problem.message.then({LACQUER_TR_NOOP("Materials of this file that the game loses: %1."), lost});
        } else {
            problem.severity = Severity::Warning;
        }
    }
}

}  // namespace

std::string_view foreignCommentMark(std::string_view word) {
    if (word.starts_with("\\\\"))
        return word.substr(0, 2);
    const bool isLoneSlash = word.starts_with('/') && (word.size() == 1 || findKeywordAnywhere(word.substr(1)));
    return word.substr(0, word.starts_with('#') || word.starts_with(';') || isLoneSlash ? 1 : 0);
}

Message foreignCommentMessage(std::string_view mark) {
    return {LACQUER_TR_NOOP("'%1' does not start a comment: only '//' does."), mark};
}

Fix foreignCommentFix(std::string_view mark, std::uint32_t offset, bool endsLine) {
    // A single slash may as well be a slip of the finger before a line that is meant to count.
    return replacementFix({offset, offset + static_cast<std::uint32_t>(mark.size())}, "//", endsLine && mark != "/");
}

std::vector<Diagnostic> gluedBraces(std::span<const Token> tokens) {
    std::vector<Diagnostic> problems;
    for (std::size_t i = 1; i < tokens.size() && problems.size() < mostFileFaults; ++i) {
        if (!tokens[i].glued)
            continue;
        Diagnostic problem{.id = "glued-brace", .span = tokens[i - 1].span};
        Fix fix{{LACQUER_TR_NOOP("Put spaces around the brace")}, {}, true};
        std::string word{tokens[i - 1].text};
        for (; i < tokens.size() && tokens[i].glued; ++i) {
            word += tokens[i].text;
            problem.span.end = tokens[i].span.end;
            fix.edit.push_back({{tokens[i].span.begin, tokens[i].span.begin}, " "});
        }
        problem.message = {LACQUER_TR_NOOP("The game reads '%1' as one word: a brace needs space around it."), word};
        problem.fixes = {std::move(fix)};
        problems.push_back(std::move(problem));
    }
    return problems;
}

void reportFileFaults(SyntaxTree& tree, std::span<const Repair> repairs, const OpenEnds& open,
                      std::optional<Span> rawFault) {
    std::vector<Diagnostic>& problems = tree.diagnostics;
    problems = openEndFaults(tree, open);
    // What an open comment or quote swallows is no mistake of its own.
    const std::uint32_t swallowedFrom = problems.empty() ? UINT32_MAX : problems.front().span.begin;
    for (const Repair& repair : repairs.first(std::min(repairs.size(), mostFileFaults))) {
        if (swallowedFrom == UINT32_MAX || (repair.kind == Repair::Kind::StrayText && repair.span.end < swallowedFrom))
            problems.push_back(repair.kind == Repair::Kind::StrayText ? strayText(tree.text, repair)
                                                                      : braceFault(tree.text, repair));
    }
    const FileRules& rules = fileRulesOf(tree.dialect);
    if (tree.rejected || (tree.derailsLaterFiles && rules.faultyScript == FaultyScript::DerailsAll))
        std::ranges::move(gluedBraces(tree.tokens), std::back_inserter(problems));
    const bool checksRawText =
        rules.faultyScript != FaultyScript::DerailsAll && rules.faultyScript != FaultyScript::LosesRestOfFile;
    for (const ScriptComment& comment : tree.comments) {
        if (std::optional<Diagnostic> problem = checksRawText ? gluedComment(tree, comment) : std::nullopt;
            problem && problems.size() < 3 * mostFileFaults)
            problems.push_back(std::move(*problem));
    }
    if (!rules.stripsComments && open.rawReadingMayDiffer)
        addCommentsInWords(tree, problems);
    if (const std::size_t nul = tree.text.find('\0'); nul != std::string::npos && tree.rejected) {
        const auto at = static_cast<std::uint32_t>(nul);
        problems = {{.id = "not-text",
                     .span = {at, at + 1},
                     .message = {LACQUER_TR_NOOP(
                         "The game stops reading at this NUL byte. Is the file binary, or saved as UTF-16?")}}};
    }
    if (rawFault && problems.empty()) {
        problems.push_back(
            {.id = "unbalanced-braces",
             .span = *rawFault,
             .message = {LACQUER_TR_NOOP("The game finds no matching braces after '%1'."), rawFault->in(tree.text)}});
    }
    std::ranges::stable_sort(problems, {}, &Diagnostic::span);
    problems.resize(std::min(problems.size(), mostFileFaults));
    stateConsequence(tree);
}

}  // namespace lacquer
