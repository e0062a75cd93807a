#include "core/editing/text/LineDiff.h"

#include "core/editing/text/Pieces.h"

#include <algorithm>

namespace lacquer {
namespace {

struct ComparedLine {
    Span span;
    std::string words;
};

std::vector<ComparedLine> comparedLines(const DefinitionRef& definition) {
    const std::string_view text = definition.source->text();
    std::vector<ComparedLine> lines;
    for (const std::string_view line : splitLines(definition.outline().span.in(text))) {
        std::string words;
        for (const char c : line) {
            const bool blank = c == ' ' || c == '\t';
            if (!blank || (!words.empty() && words.back() != ' '))
                words += blank ? ' ' : asciiLower(c);
        }
        words.erase(words.find_last_not_of(' ') + 1);
        const auto begin = static_cast<std::uint32_t>(line.data() - text.data());
        if (!words.empty())
            lines.push_back({{begin, begin + static_cast<std::uint32_t>(line.size())}, std::move(words)});
    }
    return lines;
}

}  // namespace

std::vector<DiffLine> diffDefinitions(const DefinitionRef& first, const DefinitionRef& second) {
    constexpr std::size_t mostMatched = 1000;
    const std::vector<ComparedLine> a = comparedLines(first);
    const std::vector<ComparedLine> b = comparedLines(second);
    // How many lines the two have in common from each pair of places on.
    const std::size_t rows = std::min(a.size(), mostMatched);
    const std::size_t columns = std::min(b.size(), mostMatched);
    std::vector<int> table((rows + 1) * (columns + 1));
    const auto common = [&](std::size_t i, std::size_t j) -> int& {
        return table[std::min(i, rows) * (columns + 1) + std::min(j, columns)];
    };
    for (std::size_t i = rows; i-- > 0;) {
        for (std::size_t j = columns; j-- > 0;)
            common(i, j) =
                a[i].words == b[j].words ? common(i + 1, j + 1) + 1 : std::max(common(i + 1, j), common(i, j + 1));
    }

    std::vector<DiffLine> diff;
    for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
        if (i < a.size() && j < b.size() && a[i].words == b[j].words) {
            diff.push_back({DiffLine::Side::Both, b[j++].span});
            ++i;
        } else if (j == b.size() || (i < a.size() && common(i + 1, j) >= common(i, j + 1))) {
            diff.push_back({DiffLine::Side::First, a[i++].span});
        } else {
            diff.push_back({DiffLine::Side::Second, b[j++].span});
        }
    }
    return diff;
}

}  // namespace lacquer
