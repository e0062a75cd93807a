#pragma once

#include "core/editing/text/Highlight.h"

#include <algorithm>

namespace lacquer {

/// A script's token, and what it is there for.
struct ScriptWord {
    const Token* token = nullptr;
    TextRole role = TextRole::Unknown;
    int definition = 0;
    /// Null for a name or a brace.
    const Directive* directive = nullptr;
    /// Its `argument` is null unless the token is part of one.
    BoundArgument bound;

    /// The token's place among its argument's.
    std::size_t part() const { return static_cast<std::size_t>(token - bound.tokens.data()); }
};

/// The definitions' tokens that touch the range, in order.
std::vector<ScriptWord> scriptWordsIn(const SyntaxTree& tree, Span range);

/// Where two tokens touch the offset, the one that is not a brace.
std::optional<ScriptWord> scriptWordAt(const SyntaxTree& tree, std::uint32_t offset);

/// Such as "<s per second> <t per second>"; an optional argument is in square brackets.
std::string signatureOf(std::span<const Argument> arguments);

/// Those of the items, which are in order and do not overlap, whose span touches the range.
template <typename Item, typename SpanOf>
std::span<const Item> itemsTouching(const std::vector<Item>& items, Span range, const SpanOf& spanOf) {
    const auto first =
        std::ranges::partition_point(items, [&](const Item& item) { return spanOf(item).end < range.begin; });
    return {first, std::partition_point(first, items.end(),
                                        [&](const Item& item) { return spanOf(item).begin <= range.end; })};
}

}  // namespace lacquer
