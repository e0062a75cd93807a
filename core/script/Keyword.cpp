#include "core/script/CaseBlindMap.h"
#include "core/script/keywords/Tables.h"

#include <algorithm>

namespace lacquer {
namespace {

struct KeywordIndex {
    KeywordIndex() {
        for (const auto part : {materialKeywords(), stageKeywords(), toolKeywords(), dialectKeywords()}) {
            for (auto row = part.begin(); row != part.end();) {
                const std::span withAliases{row, std::ranges::find(row + 1, part.end(), false, &Keyword::alias)};
                add(withAliases, row->level);
                if (row->atBothLevels)
                    add(withAliases, KeywordLevel::Stage);
                row += std::ssize(withAliases);
            }
        }
        for (const Keyword& keyword : keywords)
            (keyword.isPrefix ? prefixes : byName[keyword.name]).push_back(&keyword);
    }

    void add(std::span<const Keyword> rows, KeywordLevel level) {
        for (const Keyword& row : rows) {
            for (std::size_t at = 0; at < row.name.size(); at += keywords.back().name.size() + 1) {
                keywords.emplace_back(row).name = row.name.substr(at, row.name.find(' ', at) - at);
                keywords.back().level = level;
            }
        }
    }

    std::vector<Keyword> keywords;
    CaseBlindMap<std::vector<const Keyword*>> byName;
    std::vector<const Keyword*> prefixes;
};

const KeywordIndex& keywordIndex() {
    static const KeywordIndex index;
    return index;
}

/// The first entry for the word that the predicate accepts.
template <typename Predicate>
const Keyword* findEntry(std::string_view word, const Predicate& accepts) {
    const KeywordIndex& index = keywordIndex();
    auto named = index.byName.find(word);
    // DarkPlaces takes its keywords with or without the underscore.
    if (named == index.byName.end() && startsWithIgnoringCase(word, "dp"))
        named = index.byName.find(std::string{"dp_"}.append(word.substr(2)));
    if (named != index.byName.end()) {
        if (const auto found = std::ranges::find_if(named->second, accepts); found != named->second.end())
            return *found;
    }
    for (const Keyword* prefix : index.prefixes) {
        if (startsWithIgnoringCase(word, prefix->name) && accepts(prefix))
            return prefix;
    }
    return nullptr;
}

void appendExamples(std::string& line, std::span<const Argument> arguments, const Choice* first) {
    for (const Argument& argument : arguments) {
        if (argument.optional || argument.example.empty())
            continue;
        const std::string_view example = first != nullptr ? first->name : argument.example;
        const auto named = std::ranges::find(argument.choices, example, &Choice::name);
        line.append(" ").append(example);
        if (named != argument.choices.end())
            appendExamples(line, named->arguments, nullptr);
        first = nullptr;
    }
}

}  // namespace

std::span<const Keyword> allKeywords() {
    return keywordIndex().keywords;
}

const Keyword* findKeyword(std::string_view word, KeywordLevel level, Dialect dialect) {
    return findEntry(word, [&](const Keyword* entry) { return entry->level == level && entry->dialects.has(dialect); });
}

std::vector<const Keyword*> keywordsAt(KeywordLevel level, Dialect dialect) {
    std::vector<const Keyword*> known;
    for (const Keyword& keyword : allKeywords()) {
        if (!keyword.alias && !keyword.isPrefix && findKeyword(keyword.name, level, dialect) == &keyword)
            known.push_back(&keyword);
    }
    return known;
}

const Keyword* findKeywordAnywhere(std::string_view word) {
    return findEntry(word, [](const Keyword*) { return true; });
}

DialectSet dialectsKnowing(std::string_view word, KeywordLevel level) {
    DialectSet dialects;
    findEntry(word, [&](const Keyword* entry) {
        dialects = entry->level == level ? dialects | entry->dialects : dialects;
        return false;
    });
    return dialects;
}

const Choice* findChoice(std::span<const Choice> choices, std::string_view word, Dialect dialect) {
    const auto found = std::ranges::find_if(choices, [&](const Choice& choice) {
        return equalsIgnoringCase(choice.name, word) && choice.dialects.has(dialect);
    });
    return found != choices.end() ? &*found : nullptr;
}

std::string exampleLine(const Keyword& keyword, const Choice* choice) {
    std::string line{keyword.name};
    appendExamples(line, keyword.arguments, choice);
    return line;
}

}  // namespace lacquer
