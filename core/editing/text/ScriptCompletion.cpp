#include "core/editing/FormatEditing.h"
#include "core/editing/TomlPlace.h"
#include "core/editing/text/Offers.h"
#include "core/editing/text/ScriptWords.h"
#include "core/script/syntax/Lines.h"

#include <functional>

namespace lacquer {
namespace {

bool isInComment(const SyntaxTree& tree, std::uint32_t offset) {
    const auto holds = [&](const ScriptComment& comment) {
        const bool closed = comment.isBlock && comment.span.in(tree.text).ends_with("*/");
        return comment.span.begin < offset && (offset < comment.span.end || !closed);
    };
    return std::ranges::any_of(itemsTouching(tree.comments, {offset, offset}, std::mem_fn(&ScriptComment::span)),
                               holds);
}

bool isInside(const Block& block, std::uint32_t offset) {
    return (block.open ? block.span.begin < offset : block.span.begin <= offset) &&
           (!block.close || offset < block.span.end);
}

/// The innermost block around the offset. One that is never closed runs up to the next.
std::pair<const Block*, KeywordLevel> blockAround(const SyntaxTree& tree, std::uint32_t offset) {
    const auto next = std::ranges::partition_point(
        tree.definitions, [&](const ScriptDefinition& definition) { return definition.span().begin <= offset; });
    if (next == tree.definitions.begin() || !isInside(next[-1].body, offset))
        return {nullptr, KeywordLevel::Material};
    const std::vector<Block>& stages = next[-1].stages;
    const auto stage =
        std::find_if(stages.rbegin(), stages.rend(), [&](const Block& block) { return block.span.begin <= offset; });
    if (stage != stages.rend() && isInside(*stage, offset))
        return {&*stage, KeywordLevel::Stage};
    return {&next[-1].body, KeywordLevel::Material};
}

/// The directive that a word at the offset would continue.
const Directive* directiveBefore(const SyntaxTree& tree, const Block& block, std::uint32_t offset) {
    const std::uint32_t lineBegin = lineAround(tree.text, offset).begin;
    const auto found = std::find_if(block.directives.rbegin(), block.directives.rend(),
                                    [&](const Directive& directive) { return directive.span().begin < offset; });
    return found != block.directives.rend() && found->span().begin >= lineBegin ? &*found : nullptr;
}

/// The argument that a word at the offset would start, or null where the directive is complete.
const BoundArgument* openArgument(const std::vector<BoundArgument>& arguments) {
    for (const BoundArgument& bound : arguments) {
        const ArgumentKind kind = bound.argument->kind;
        const bool isShort = (kind == ArgumentKind::Wave && bound.tokens.size() < 5) ||
                             ((kind == ArgumentKind::Vector || kind == ArgumentKind::Color) && !bound.tokens.empty() &&
                              bound.tokens.back().text != ")");
        if (bound.tokens.empty() || isShort || kind == ArgumentKind::Images || kind == ArgumentKind::Text)
            return &bound;
    }
    return nullptr;
}

CompletionItem itemTaking(std::string_view name, CompletionKind kind, const char* help,
                          std::span<const Argument> arguments) {
    return {.label = std::string{name},
            .text = std::string{name} + (arguments.empty() ? "" : " "),
            .kind = kind,
            .detail = signatureOf(arguments),
            .help = help,
            .continues = !arguments.empty()};
}

void offerKeywords(Offers& offers, KeywordLevel level, Dialect dialect) {
    for (const Keyword* keyword : keywordsAt(level, dialect))
        offers.add(itemTaking(keyword->name, CompletionKind::Keyword, keyword->help, keyword->arguments));
}

void offerChoices(Offers& offers, std::span<const Choice> choices, Dialect dialect, bool ofWave) {
    for (const Choice& choice : choices) {
        if (choice.alias || findChoice(choices, choice.name, dialect) != &choice)
            continue;
        CompletionItem item = itemTaking(choice.name, CompletionKind::Value, choice.help, choice.arguments);
        if (ofWave) {
            item.text += ' ';
            item.detail = "<base> <amplitude> <phase> <frequency>";
        }
        offers.add(std::move(item));
    }
}

void offerArgument(Offers& offers, const Game& game, const BoundArgument& bound, Dialect dialect) {
    const Argument& argument = *bound.argument;
    const bool isWave = argument.kind == ArgumentKind::Wave;
    if (bound.tokens.empty())
        offerChoices(offers, isWave ? waveShapes() : argument.choices, dialect, isWave);
    if (argument.kind == ArgumentKind::Image || argument.kind == ArgumentKind::Images)
        offers.addImages(*game.files());
    else if (argument.kind == ArgumentKind::SkyBox)
        offers.addImages(*game.files(), "_rt");
    else if (argument.kind == ArgumentKind::Video)
        offers.addVideos(*game.files());
    else if (argument.kind == ArgumentKind::MaterialName)
        offers.addMaterials(game);
    else if ((argument.kind == ArgumentKind::Vector || argument.kind == ArgumentKind::Color) && bound.tokens.empty())
        offers.add({.label = std::string{argument.example}, .kind = CompletionKind::Value, .help = argument.name});
}

Span wordAround(const SyntaxTree& tree, std::uint32_t offset) {
    for (const Token& token : itemsTouching(tree.tokens, {offset, offset}, std::mem_fn(&Token::span))) {
        if (!token.isBrace())
            return token.span;
    }
    return {offset, offset};
}

/// Quotes a path that has a space, and keeps from doubling the space that already follows the word.
void fitIntoLine(CompletionItem& item, bool spaceFollows) {
    const bool isPath = item.kind != CompletionKind::Keyword && item.kind != CompletionKind::Value;
    if (isPath && item.text.find(' ') != std::string::npos) {
        item.text = '"' + item.text + '"';
    } else if (spaceFollows && item.text.ends_with(' ')) {
        item.text.pop_back();
        item.continues = false;
    }
}

}  // namespace

Completions ScriptEditing::completions(const Game& game, const SourceFile& source, std::uint32_t offset) const {
    const SyntaxTree& tree = *source.script();
    if (isInComment(tree, offset))
        return {.span = {offset, offset}};
    const Span word = wordAround(tree, offset);
    Offers offers{withoutQuotes(Span{word.begin, offset}.in(tree.text))};
    const auto [block, level] = blockAround(tree, word.begin);
    const Directive* directive = block ? directiveBefore(tree, *block, word.begin) : nullptr;
    if (!block) {
        // A material is usually named after its image.
        offers.addImages(*game.files(), "");
    } else if (!directive) {
        offerKeywords(offers, level, tree.dialect);
    } else if (directive->keyword) {
        const std::span<const Token> all = directive->arguments();
        const auto end =
            std::ranges::partition_point(all, [&](const Token& token) { return token.span.begin < word.begin; });
        const std::vector<BoundArgument> arguments =
            bindArguments(*directive->keyword, {all.begin(), end}, tree.dialect);
        if (const BoundArgument* open = openArgument(arguments))
            offerArgument(offers, game, *open, tree.dialect);
        else if (offset > word.begin && !directive->keyword->takesWholeLine)
            offerKeywords(offers, level, tree.dialect);
    }
    Completions completions{word, offers.take()};
    const std::size_t next = tree.text.find_first_not_of(" \t", word.end);
    const bool spaceFollows = !word.empty() && !isLastOnLine(tree.text, word.end) && tree.text[next] != '}';
    for (CompletionItem& item : completions.items)
        fitIntoLine(item, spaceFollows);
    return completions;
}

}  // namespace lacquer
