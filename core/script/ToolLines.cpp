#include "core/script/ToolLines.h"

#include "core/script/syntax/Lexer.h"

#include <algorithm>

namespace lacquer {
namespace {

/// Empty unless the line has that keyword.
std::vector<std::string> wordsWithKeyword(std::string_view line, std::string_view keyword) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    if (!startsWithIgnoringCase(line, keyword))
        return {};
    std::vector<std::string> words = wordsOfToolLine(line);
    return equalsIgnoringCase(words.front(), keyword) ? words : std::vector<std::string>{};
}

}  // namespace

std::vector<std::string> wordsOfToolLine(std::string_view line) {
    SyntaxTree tree;
    tree.text = line;
    tokenize(tree);
    std::vector<std::string> words(std::max<std::size_t>(tree.tokens.size(), 1));
    std::ranges::transform(tree.tokens, words.begin(), &Token::text);
    return words;
}

bool hasToolLine(const Material& material, std::initializer_list<std::string_view> start) {
    return std::ranges::any_of(material.tools, [&](const std::string& line) {
        const std::vector<std::string> words = wordsWithKeyword(line, *start.begin());
        return std::ranges::mismatch(start, words, equalsIgnoringCase).in1 == start.end();
    });
}

std::string toolArgumentOf(const Material& material, std::string_view keyword) {
    for (const std::string& line : material.tools) {
        if (const std::vector<std::string> words = wordsWithKeyword(line, keyword); words.size() > 1)
            return words[1];
    }
    return {};
}

bool isLiquid(const Material& material) {
    return std::ranges::any_of(std::array{"water", "slime", "lava"},
                               [&](const char* liquid) { return hasToolLine(material, {"surfaceparm", liquid}); });
}

}  // namespace lacquer
