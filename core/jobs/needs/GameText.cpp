#include "core/jobs/needs/GameText.h"

#include "core/assets/WordReader.h"
#include "core/assets/models/Skin.h"
#include "core/jobs/needs/Pattern.h"

#include <algorithm>

namespace lacquer {
namespace {

Span spanWithin(std::string_view whole, std::string_view part) {
    const auto begin = static_cast<std::uint32_t>(part.data() - whole.data());
    return {begin, begin + static_cast<std::uint32_t>(part.size())};
}

std::vector<TextWord> pathsInBinary(std::string_view bytes) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./\\";
    std::vector<TextWord> words;
    for (std::size_t begin = bytes.find_first_of(letters); begin != std::string_view::npos;) {
        const std::size_t end = std::min(bytes.find_first_not_of(letters, begin), bytes.size());
        const std::string_view word = bytes.substr(begin, end - begin);
        if (word.size() > 1)
            words.push_back({word, spanWithin(bytes, word), true});
        begin = bytes.find_first_of(letters, end);
    }
    return words;
}

/// Numbers, and what else stands among a particle's names.
bool isNoName(std::string_view word) {
    return word.find_first_not_of("0123456789.+-~%") == std::string_view::npos || word == "sync";
}

std::vector<TextWord> argumentsAfter(const std::vector<TextWord>& words, std::size_t index) {
    std::vector<TextWord> arguments;
    const bool isList = index + 1 < words.size() && words[index + 1].text == "[";
    for (std::size_t i = index + (isList ? 2 : 1); i < words.size(); ++i) {
        const std::string_view word = words[i].text;
        if (word == "]" || word == "{" || word == "}" || (!isList && words[i].startsLine))
            break;
        // No list is this long, and a file of one line must not take quadratic time.
        if (constexpr std::size_t mostArguments = 256; arguments.size() == mostArguments)
            break;
        arguments.push_back(words[i]);
    }
    return arguments;
}

}  // namespace

std::vector<TextWord> wordsOfGameText(std::string_view bytes) {
    if (bytes.substr(0, bytes.find_last_not_of('\0') + 1).find('\0') != std::string_view::npos)
        return pathsInBinary(bytes);
    std::vector<TextWord> words;
    WordReader reader{bytes};
    std::uint32_t end = 0;
    while (const auto word = reader.next()) {
        const Span span = spanWithin(bytes, *word);
        words.push_back({*word, span, Span{end, span.begin}.in(bytes).find_first_of("\r\n") != std::string_view::npos});
        end = span.end;
    }
    return words;
}

std::vector<NameInText> namesUnderKey(const std::vector<TextWord>& words, const TextKey& key) {
    std::vector<NameInText> names;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!matchesPattern(key.word, words[i].text))
            continue;
        const std::vector<TextWord> arguments =
            key.argument == TextKey::itself ? std::vector{words[i]} : argumentsAfter(words, i);
        const bool inFolder = key.argument == TextKey::inFolder;
        for (int place = inFolder ? 1 : 0; place < std::ssize(arguments); ++place) {
            const TextWord& word = arguments[static_cast<std::size_t>(place)];
            if ((key.argument >= 0 && place != key.argument) || isNoName(word.text))
                continue;
            // A list may stand in one pair of quotes.
            const bool isList = key.argument == TextKey::every && word.text.find('/') == std::string_view::npos;
            for (const TextWord& part : isList ? wordsOfGameText(word.text) : std::vector{word})
                names.push_back(
                    {inFolder ? pathBelow(arguments.front().text, part.text) : std::string{part.text}, word.span});
        }
    }
    return names;
}

bool SkinLine::hides() const {
    const std::string name = asciiLower(fileNameOf(material));
    return name.starts_with("nodraw") || name.starts_with("null") || name.starts_with("invis") ||
           material.find_first_of("/\\") == std::string::npos;
}

std::vector<SkinLine> linesOfSkin(std::string_view text) {
    std::string pairs{text};
    for (const TextWord& word : wordsOfGameText(text)) {
        if (word.text == "replace" && (word.startsLine || word.span.begin == 0))
            pairs.replace(word.span.begin, word.text.size(), word.text.size(), ' ');
    }
    std::vector<SkinLine> lines;
    std::size_t at = 0;
    for (Skin::Entry& entry : parseSkin(pairs).entries) {
        at = std::min(text.find(entry.material, at), text.size());
        const Span span = spanWithin(text, text.substr(at, entry.material.size()));
        lines.push_back({std::move(entry.surface), std::move(entry.material), span});
        at = span.end;
    }
    return lines;
}

std::vector<std::string> entryNamesIn(const std::vector<TextWord>& words) {
    std::vector<std::string> names;
    int depth = 0;
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        const std::string_view word = words[i].text;
        depth += (word == "{" ? 1 : 0) - (word == "}" ? 1 : 0);
        if (depth <= 1 && (words[i + 1].text == "{" || i + 2 == words.size()) && word != "}")
            names.push_back(asciiLower(word));
        // The sets of ambient sound have no braces.
        else if ((depth <= 1 && equalsIgnoringCase(word, "name")) || (depth == 0 && endsWithIgnoringCase(word, "Set")))
            names.push_back(asciiLower(words[i + 1].text));
    }
    return names;
}

Listing listingOf(std::string_view text, std::string_view key, std::string_view level) {
    Listing listing;
    const std::vector<TextWord> words = wordsOfGameText(text);
    std::uint32_t begin = 0;
    std::size_t namesBefore = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i].text == "{") {
            begin = words[i].span.begin;
            namesBefore = listing.names.size();
        } else if (words[i].text == "}" && listing.names.size() > namesBefore) {
            listing.blocks.push_back({begin, words[i].span.end});
            namesBefore = listing.names.size();
        } else if (words[i].text == "}") {
            listing.hasOtherBlocks = true;
        } else if (i + 1 < words.size() && equalsIgnoringCase(words[i].text, key)) {
            for (std::string_view rest = words[++i].text; !rest.empty();) {
                const std::string_view one = rest.substr(0, rest.find(';'));
                if (matchesPattern("%", one, level))
                    listing.names.push_back(spanWithin(text, one));
                rest.remove_prefix(std::min(one.size() + 1, rest.size()));
            }
        }
    }
    return listing;
}

}  // namespace lacquer
