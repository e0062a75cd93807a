#include "core/script/Suggestions.h"

#include "core/material/Spelling.h"

#include <algorithm>

namespace lacquer {

std::optional<Suggestion> nearestWord(std::string_view word, std::span<const std::string_view> candidates) {
    const std::optional<std::string_view> closest = closestWord(word, candidates);
    if (!closest)
        return std::nullopt;
    const int slips = editDistance(word, *closest);
    const bool rivalled = std::ranges::any_of(candidates, [&](std::string_view other) {
        return !equalsIgnoringCase(other, *closest) && editDistance(word, other) <= slips;
    });
    return Suggestion{*closest, !rivalled && slips <= (word.size() >= 9 ? 2 : 1)};
}

std::optional<Suggestion> nearestKeyword(std::string_view word, KeywordLevel level, Dialect dialect) {
    std::vector<std::string_view> names;
    for (const Keyword& keyword : allKeywords()) {
        if (keyword.level == level && keyword.dialects.has(dialect) && !keyword.isPrefix)
            names.push_back(keyword.name);
    }
    return nearestWord(word, names);
}

std::optional<Suggestion> nearestChoice(std::string_view word, std::span<const Choice> choices, Dialect dialect) {
    std::vector<std::string_view> names;
    for (const Choice& choice : choices) {
        if (choice.dialects.has(dialect))
            names.push_back(choice.name);
    }
    if (const std::optional<Suggestion> like = nearestWord(word, names))
        return like;
    // "additive" for "add", "constant" for "const".
    const auto stem =
        std::ranges::find_if(names, [&](std::string_view name) { return startsWithIgnoringCase(word, name); });
    return stem != names.end() ? std::optional{Suggestion{*stem}} : std::nullopt;
}

Fix replacementFix(Span span, std::string_view text, bool certain) {
    return {{LACQUER_TR_NOOP("Change it to '%1'"), text}, {{span, std::string{text}}}, certain};
}

std::string dialectTitles(DialectSet dialects) {
    std::string titles;
    for (const Dialect dialect : allDialects) {
        if (dialects.has(dialect))
            titles.append(titles.empty() ? "" : ", ").append(dialectTitle(dialect));
    }
    return titles;
}

}  // namespace lacquer
