#include "core/material/Spelling.h"

#include "core/material/Text.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace lacquer {

int editDistance(std::string_view a, std::string_view b) {
    const auto same = [&](std::size_t i, std::size_t j) { return asciiLower(a[i - 1]) == asciiLower(b[j - 1]); };
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<int> above = row;
    std::vector<int> twoAbove = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

std::optional<std::string_view> closestWord(std::string_view word, std::span<const std::string_view> candidates) {
    const auto length = static_cast<int>(word.size());
    int allowed = std::clamp((length + 1) / 3, 1, 3);
    std::optional<std::string_view> closest;
    for (const std::string_view candidate : candidates) {
        if (std::abs(length - static_cast<int>(candidate.size())) > allowed)
            continue;
        if (const int distance = editDistance(word, candidate); distance <= allowed) {
            closest = candidate;
            allowed = distance - 1;
        }
    }
    return closest;
}

}  // namespace lacquer
