#include "core/script/syntax/SyntaxTree.h"

#include <algorithm>

namespace lacquer {
namespace {

/// A vector runs to its closing parenthesis, however that is spaced. Without parentheses it is three numbers.
std::size_t vectorLength(std::span<const Token> tokens) {
    if (tokens.empty() || !tokens.front().text.starts_with('('))
        return 3;
    for (std::size_t i = 0; i < std::min<std::size_t>(tokens.size(), 6); ++i) {
        if (tokens[i].text.ends_with(')'))
            return i + 1;
    }
    return 5;
}

std::size_t wantedLength(const Argument& argument, std::span<const Token> tokens) {
    switch (argument.kind) {
    case ArgumentKind::Vector:
    case ArgumentKind::Color:
        return vectorLength(tokens);
    case ArgumentKind::Wave:
        return 5;
    case ArgumentKind::Images:
    case ArgumentKind::Text:
        return tokens.size();
    default:
        return 1;
    }
}

/// Takes the arguments' tokens off the front of `tokens`.
template <typename Visitor>
void visitArguments(std::span<const Argument> arguments, std::span<const Token>& tokens, Dialect dialect,
                    const Visitor& visit) {
    for (const Argument& argument : arguments) {
        BoundArgument bound{&argument, tokens.first(std::min(tokens.size(), wantedLength(argument, tokens)))};
        tokens = tokens.subspan(bound.tokens.size());
        if (!bound.tokens.empty()) {
            const auto choices = argument.kind == ArgumentKind::Wave ? waveShapes() : argument.choices;
            bound.choice = findChoice(choices, bound.tokens.front().text, dialect);
        }
        visit(bound);
        if (bound.choice != nullptr)
            visitArguments(bound.choice->arguments, tokens, dialect, visit);
    }
}

}  // namespace

std::vector<BoundArgument> bindArguments(const Keyword& keyword, std::span<const Token> tokens, Dialect dialect) {
    std::vector<BoundArgument> bound;
    visitArguments(keyword.arguments, tokens, dialect, [&](const BoundArgument& one) { bound.push_back(one); });
    return bound;
}

std::size_t countArguments(const Keyword& keyword, std::span<const Token> tokens, Dialect dialect) {
    std::span<const Token> rest = tokens;
    visitArguments(keyword.arguments, rest, dialect, [](const BoundArgument&) {});
    return tokens.size() - rest.size();
}

}  // namespace lacquer
