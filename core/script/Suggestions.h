#pragma once

#include "core/material/Diagnostic.h"
#include "core/script/Keyword.h"

namespace lacquer {

struct Suggestion {
    std::string_view word;
    /// One slip away, or two in a long word, and no other candidate is as near.
    bool certain = false;
};

/// The candidate that the word is most likely a misspelling of, ignoring case.
std::optional<Suggestion> nearestWord(std::string_view word, std::span<const std::string_view> candidates);
std::optional<Suggestion> nearestKeyword(std::string_view word, KeywordLevel level, Dialect dialect);
std::optional<Suggestion> nearestChoice(std::string_view word, std::span<const Choice> choices, Dialect dialect);

Fix replacementFix(Span span, std::string_view text, bool certain = false);

/// "Spearmint, Enemy Territory".
std::string dialectTitles(DialectSet dialects);

}  // namespace lacquer
