#include "core/editing/text/HelpTopic.h"

#include "core/editing/FormatEditing.h"
#include "core/editing/TomlPlace.h"
#include "core/editing/text/ScriptWords.h"
#include "core/material/explicit/FormatNode.h"

namespace lacquer {
namespace {

/// The word at the offset or, in the blanks of a line, its nearest neighbour on that line.
std::optional<ScriptWord> wordNear(const SyntaxTree& tree, std::uint32_t offset) {
    if (std::optional<ScriptWord> word = scriptWordAt(tree, offset); word && word->directive != nullptr)
        return word;
    const LineIndex lines{tree.text};
    std::optional<ScriptWord> nearest;
    for (const ScriptWord& word : scriptWordsIn(tree, lines.lineSpan(lines.lineOf(offset)))) {
        if (word.directive != nullptr && (!nearest || word.token->span.begin <= offset))
            nearest = word;
    }
    return nearest;
}

std::string sectionOfKey(const std::string& path) {
    const auto has = [dotted = '.' + path + '.'](std::string_view part) {
        return dotted.find(part) != std::string::npos;
    };
    if (has(".shape."))
        return "waves";
    if (!has(".stage."))
        return has(".deforms.") ? "deforms" : has(".features.") ? "features" : "material";
    if (has(".features."))
        return "stage";
    if (has(".image."))
        return "images";
    if (has(".texcoord."))
        return "texture-coordinates";
    return has(".color.") || has(".alpha.") ? "colour-and-alpha" : "stage";
}

}  // namespace

std::vector<HelpTopic> ScriptEditing::helpTopics(const SourceFile& source, std::uint32_t offset) const {
    const std::optional<ScriptWord> word = wordNear(*source.script(), offset);
    if (!word)
        return {};
    const Directive& directive = *word->directive;
    const Keyword* keyword = directive.keyword;
    keyword = keyword != nullptr ? keyword : findKeywordAnywhere(directive.word().text);
    const std::string page = "docs/reference/keywords.md";
    if (keyword == nullptr)
        return {{page}};
    while (keyword->alias)
        --keyword;

    std::vector<HelpTopic> topics;
    const std::string section = asciiLower(keyword->name);
    if (word->bound.argument != nullptr && word->bound.argument->kind == ArgumentKind::Wave && word->part() == 0)
        topics.push_back({page, "wave-shapes", std::string{word->token->text}});
    else if (word->bound.choice != nullptr)
        topics.push_back({page, section, std::string{word->bound.choice->name}});
    if (word->bound.argument != nullptr)
        topics.push_back({page, section, std::string{directive.arguments().front().text}});
    topics.push_back({page, section});
    topics.push_back({page, {}, std::string{keyword->name}});
    return topics;
}

std::vector<HelpTopic> ExplicitEditing::helpTopics(const SourceFile& source, std::uint32_t offset) const {
    const std::string page = "docs/reference/explicit-format.md";
    const TomlPlace place = tomlPlaceAt(source, offset);
    const std::string word{withoutQuotes(place.word.in(source.text()))};
    if (place.kind == TomlPlace::Kind::Header)
        return {{page, word.ends_with("stage") ? "stage" : "material"}};
    if (place.key == nullptr || place.kind == TomlPlace::Kind::Nothing)
        return {{page, "a-file"}};

    const bool onKey = place.kind == TomlPlace::Kind::Key;
    std::string path = onKey && !word.empty() ? childPath(place.path, word) : place.path;
    const std::string section = sectionOfKey(path);
    std::vector<HelpTopic> topics;
    const auto add = [&](const std::string& term) {
        if (!term.empty())
            topics.push_back({page, section, term});
    };
    if (!onKey && (path.ends_with(".kind") || path.ends_with(".base") || path.ends_with(".shape")))
        add(word);
    // From the key outwards: a table is described under its kind, and anything else under its own name.
    while (!path.empty()) {
        const std::size_t dot = path.rfind('.');
        const std::string name = path.substr(dot + 1);
        path.resize(dot == std::string::npos ? 0 : dot);
        if (const auto kind = place.written.find(childPath(path, "kind")); kind != place.written.end())
            add(kind->second);
        if (name.find_first_not_of("0123456789") != std::string::npos)
            add(name);
    }
    topics.push_back({page, section});
    return topics;
}

std::vector<HelpTopic> helpTopicsAt(const SourceFile& source, std::uint32_t offset) {
    return editingOf(source).helpTopics(source, offset);
}

}  // namespace lacquer
