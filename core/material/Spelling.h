#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace lacquer {

/// How many letters must be added, dropped, changed or swapped with a neighbour. Ignores ASCII case.
int editDistance(std::string_view a, std::string_view b);

/// The candidate that the word is most likely a typo of, if any is near enough. The first wins a tie.
std::optional<std::string_view> closestWord(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace lacquer
