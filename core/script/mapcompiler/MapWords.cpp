#include "core/script/mapcompiler/MapWords.h"

#include "core/script/syntax/SyntaxTree.h"

#include <algorithm>
#include <utility>

namespace lacquer {
namespace {

bool separatesMapWords(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte <= ' ' || byte > 127;
}

}  // namespace

std::vector<MapWord> splitMapWords(std::string_view text) {
    const auto endAt = [text](std::string_view mark, std::size_t from) {
        return std::min(text.find(mark, from), text.size());
    };
    std::vector<MapWord> words;
    bool startsLine = true;
    for (std::size_t at = 0; at < text.size();) {
        const char first = text[at];
        const char second = at + 1 < text.size() ? text[at + 1] : '\0';
        const std::size_t begin = at;
        if (separatesMapWords(first)) {
            startsLine = startsLine || first == '\n';
            ++at;
        } else if (first == ';' || first == '#' || (first == '/' && second == '/')) {
            at = endAt("\n", at);
        } else if (first == '/' && second == '*') {
            at = std::min(endAt("*/", at + 2) + 2, text.size());
            startsLine = startsLine || text.substr(begin, at - begin).find('\n') != std::string_view::npos;
        } else {
            std::string_view word;
            if (first == '"') {
                at = endAt("\"", at + 1);
                word = text.substr(begin + 1, at - begin - 1);
                at = std::min(at + 1, text.size());
            } else {
                while (at < text.size() && !separatesMapWords(text[at]) && text[at] != ';')
                    ++at;
                word = text.substr(begin, at - begin);
            }
            words.push_back({word,
                             {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at)},
                             std::exchange(startsLine, false)});
        }
    }
    return words;
}

float mapNumberOf(std::string_view word) {
    constexpr double largest = 1e9;
    const std::string_view decimal = word.substr(0, word.find_first_not_of("0123456789+-.eE"));
    return static_cast<float>(std::clamp(readNumber(decimal), -largest, largest));
}

}  // namespace lacquer
