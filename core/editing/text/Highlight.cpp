#include "core/editing/text/Highlight.h"

#include "core/editing/FormatEditing.h"
#include "core/editing/TomlPlace.h"
#include "core/editing/text/ScriptWords.h"
#include "core/material/explicit/FormatNode.h"

#include <cmath>
#include <functional>
#include <set>

namespace lacquer {
namespace {

bool overlaps(Span span, Span range) {
    return span.begin < range.end && range.begin < span.end;
}

void collectChoiceNames(const FormatKey& key, std::set<std::string_view>& names) {
    for (const FormatKey& inner : key.keys)
        collectChoiceNames(inner, names);
    for (const FormatChoice& choice : key.choices) {
        names.insert(choice.name);
        for (const FormatKey& inner : choice.keys)
            collectChoiceNames(inner, names);
    }
}

bool isChoiceName(std::string_view word) {
    static const std::set<std::string_view> names = [] {
        std::set<std::string_view> all{explicitFormatName};
        collectChoiceNames(materialFormat(), all);
        return all;
    }();
    return names.contains(word);
}

TextRole tomlValueRole(const SourceFile& source, const TomlToken& token) {
    const std::string_view text = token.span.in(source.text());
    if (token.kind == TomlToken::Kind::Word) {
        if (text == "true" || text == "false")
            return TextRole::Value;
        return isNumber(text) ? TextRole::Number : TextRole::Unknown;
    }
    const int definition = source.definitionNear(token.span.begin);
    if (definition >= 0 && source.definitions()[static_cast<std::size_t>(definition)].nameSpan.contains(token.span))
        return TextRole::MaterialName;
    return isChoiceName(withoutQuotes(text)) ? TextRole::Value : TextRole::Path;
}

float unitComponent(double value) {
    return value > 0 ? static_cast<float>(std::min(value, 1.0)) : 0;
}

std::optional<Swatch> swatchOf(std::span<const Token> tokens) {
    Swatch swatch{.span = {tokens.front().span.begin, tokens.back().span.end}};
    std::size_t count = 0;
    for (const Token& token : tokens) {
        if (token.text == "(" || token.text == ")")
            continue;
        if (count == swatch.components.size() || !isNumber(token.text))
            return std::nullopt;
        swatch.components[count] = token.span;
        swatch.color[count++] = unitComponent(readNumber(token.text));
    }
    return count == swatch.components.size() ? std::optional{swatch} : std::nullopt;
}

void addTomlSwatches(const ExplicitDefinition& definition, Span range, std::vector<Swatch>& swatches) {
    std::optional<FormatNode> root;
    for (const auto& [path, source] : definition.sources) {
        if (!overlaps(source.value, range) || source.key.empty() || !definition.sources.contains(path + ".2"))
            continue;
        if (!root)
            root = formatNodeOf(definition.content.material);
        const FormatNode* list = root->find(path);
        if (!list || list->key->traits.meaning != Meaning::Color)
            continue;
        Swatch swatch{.span = source.value, .inBytes = list->key->entry().type == ValueType::Integer};
        for (std::size_t i = 0; i < swatch.color.size(); ++i) {
            swatch.components[i] = definition.sources.at(list->children[i].path).value;
            swatch.color[i] = unitComponent(list->children[i].number / (swatch.inBytes ? 255 : 1));
        }
        swatches.push_back(swatch);
    }
}

}  // namespace

std::vector<Highlight> ScriptEditing::highlights(const SourceFile& source, Span range) const {
    const SyntaxTree& tree = *source.script();
    std::vector<Highlight> highlights;
    const std::vector<ScriptWord> words = scriptWordsIn(tree, range);
    auto word = words.begin();
    for (const Token& token : itemsTouching(tree.tokens, range, std::mem_fn(&Token::span))) {
        const bool known = word != words.end() && word->token == &token;
        highlights.push_back({token.span, known ? word++->role : TextRole::Unknown});
    }
    for (const ScriptComment& comment : itemsTouching(tree.comments, range, std::mem_fn(&ScriptComment::span)))
        highlights.push_back({comment.span, TextRole::Comment});
    std::ranges::sort(highlights, {}, &Highlight::span);
    return highlights;
}

std::vector<Highlight> ExplicitEditing::highlights(const SourceFile& source, Span range) const {
    const std::string_view text = source.text();
    std::vector<Highlight> highlights;
    std::uint32_t at = source.lines().lineSpan(source.lines().lineOf(range.begin)).begin;
    std::string_view previous;
    for (auto token = nextTomlToken(text, at); token && token->span.begin < range.end;) {
        const auto next = nextTomlToken(text, at);
        const std::string_view spelling = token->span.in(text);
        if (token->kind == TomlToken::Kind::Comment) {
            highlights.push_back({token->span, TextRole::Comment});
        } else if (token->kind == TomlToken::Kind::Word || token->kind == TomlToken::Kind::String) {
            const bool isHeader = previous == "[" && spelling.starts_with("material");
            const bool isKey = next && next->span.in(text) == "=";
            const TextRole role = isKey ? TextRole::Keyword : tomlValueRole(source, *token);
            highlights.push_back({token->span, isHeader ? TextRole::Brace : role});
        } else if (token->kind == TomlToken::Kind::Mark && spelling != "=" && spelling != ",") {
            highlights.push_back({token->span, TextRole::Brace});
        }
        previous = spelling;
        token = next;
    }
    return highlights;
}

std::vector<Highlight> highlightsIn(const SourceFile& source, Span range) {
    std::vector<Highlight> highlights = editingOf(source).highlights(source, range);
    std::erase_if(highlights, [&](const Highlight& highlight) { return !overlaps(highlight.span, range); });
    return highlights;
}

std::vector<Swatch> ScriptEditing::swatches(const SourceFile& source, Span range) const {
    std::vector<Swatch> found;
    for (const ScriptWord& word : scriptWordsIn(*source.script(), range)) {
        if (!word.bound.argument || word.bound.argument->kind != ArgumentKind::Color || word.part() != 0)
            continue;
        if (const auto swatch = swatchOf(word.bound.tokens))
            found.push_back(*swatch);
    }
    return found;
}

std::vector<Swatch> ExplicitEditing::swatches(const SourceFile& source, Span range) const {
    std::vector<Swatch> found;
    for (const ExplicitDefinition& definition :
         itemsTouching(source.explicitFile()->definitions, range, std::mem_fn(&ExplicitDefinition::span)))
        addTomlSwatches(definition, range, found);
    std::ranges::sort(found, {}, &Swatch::span);
    return found;
}

std::vector<Swatch> swatchesIn(const SourceFile& source, Span range) {
    std::vector<Swatch> swatches = editingOf(source).swatches(source, range);
    std::erase_if(swatches, [&](const Swatch& swatch) {
        return swatch.span.begin < range.begin || swatch.span.begin >= range.end;
    });
    return swatches;
}

TextEdit recolor(const Swatch& swatch, const std::array<float, 3>& color) {
    TextEdit edit;
    for (std::size_t i = 0; i < color.size(); ++i) {
        const float byte = std::round(unitComponent(color[i]) * 255);
        if (byte == std::round(swatch.color[i] * 255))
            continue;
        // The engine cuts 255 times the number down to a byte, so the number is rounded up.
        edit.push_back(
            {swatch.components[i], formatNumber(swatch.inBytes ? byte : std::ceil(byte * 1000 / 255) / 1000)});
    }
    return edit;
}

}  // namespace lacquer
