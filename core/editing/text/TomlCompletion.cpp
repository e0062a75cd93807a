#include "core/editing/FormatEditing.h"
#include "core/editing/TomlPlace.h"
#include "core/editing/text/Offers.h"
#include "core/material/explicit/FormatNode.h"

#include <algorithm>

namespace lacquer {
namespace {

bool isWritten(const TomlPlace& place, const FormatKey& key, const std::string& path) {
    const auto hasPart = [&](const FormatKey& part) { return place.written.contains(childPath(path, part.name)); };
    return place.written.contains(path) || (key.layout == Layout::Dotted && std::ranges::all_of(key.keys, hasPart));
}

void offerTomlKeys(Offers& offers, const TomlPlace& place, bool hasEquals) {
    const FormatKey& table = *place.key;
    const FormatKey* selector = table.selector();
    for (const FormatKey* key : table.keysWith(place.selected)) {
        const std::string name{key->name};
        const bool awaitsKind = selector && selector->name == "kind" && !place.selected && key != selector;
        if (awaitsKind || (!hasEquals && isWritten(place, *key, childPath(place.path, name))))
            continue;
        const std::string ending = key->layout == Layout::Dotted ? "." : " = ";
        offers.add(
            {.label = name, .text = hasEquals ? name : name + ending, .help = key->help, .continues = !hasEquals});
    }
}

void offerTomlValue(Offers& offers, std::string_view label, std::string text, const char* help) {
    offers.add({.label = std::string{label}, .text = std::move(text), .kind = CompletionKind::Value, .help = help});
}

void offerTomlValues(Offers& offers, const Game& game, const FormatKey& key) {
    if (key.type == ValueType::Boolean) {
        offerTomlValue(offers, "true", {}, "");
        offerTomlValue(offers, "false", {}, "");
    } else if (key.type == ValueType::Choice) {
        for (const FormatChoice& choice : key.choices)
            offerTomlValue(offers, choice.name, {}, choice.help);
    } else if (key.type == ValueType::Text && key.traits.meaning != Meaning::Plain) {
        if (key.traits.meaning == Meaning::VideoPath)
            offers.addVideos(*game.files());
        else
            offers.addImages(*game.files());
    } else if (key.traits.meaning == Meaning::Sort) {
        for (int sort = 1; sort <= highestNamedSort; ++sort) {
            if (const std::string_view name = sortName(static_cast<float>(sort)); !name.empty())
                offerTomlValue(offers, std::to_string(sort) + ' ' + std::string{name}, std::to_string(sort), "");
        }
    } else if (const FormatKey* selector = key.selector()) {
        for (const FormatChoice& choice : selector->choices)
            offerTomlValue(offers, choice.name, tomlText(neutralNode(key, &choice)), choice.help);
    } else if (key.type == ValueType::Table || key.type == ValueType::List) {
        offerTomlValue(offers, tomlText(neutralNode(key)), {}, key.help);
    }
}

/// Inside quotes that are already closed only the text between them is replaced, so that the caret stays inside.
void quoteTexts(Completions& completions, std::string_view token) {
    const bool closed = withoutQuotes(token).size() + 2 == token.size() && token.front() == '"';
    if (closed)
        completions.span = {completions.span.begin + 1, completions.span.end - 1};
    for (CompletionItem& item : completions.items) {
        const std::string quoted = tomlString(item.text);
        const std::size_t end = quoted.size() - (closed || item.continues ? 1 : 0);
        item.text = closed ? quoted.substr(1, end - 1) : quoted.substr(0, end);
    }
}

}  // namespace

Completions ExplicitEditing::completions(const Game& game, const SourceFile& source, std::uint32_t offset) const {
    const std::string_view text = source.text();
    const TomlPlace place = tomlPlaceAt(source, offset);
    if (place.kind == TomlPlace::Kind::Nothing)
        return {.span = {offset, offset}};
    Offers offers{withoutQuotes(Span{place.word.begin, offset}.in(text))};
    std::uint32_t after = place.word.end;
    const auto next = nextTomlToken(text, after);
    const bool hasEquals = next && (next->span.in(text) == "=" || next->span.in(text).starts_with('.'));
    if (place.kind == TomlPlace::Kind::Header) {
        offers.add({.label = "material"});
        offers.add({.label = "material.stage"});
    } else if (place.key && place.kind == TomlPlace::Kind::Value) {
        offerTomlValues(offers, game, *place.key);
    } else if (place.key && place.key->type == ValueType::Table) {
        offerTomlKeys(offers, place, hasEquals);
    }
    Completions completions{place.word, offers.take()};
    const bool wantsText = place.key && (place.key->type == ValueType::Choice || place.key->type == ValueType::Text);
    if (place.kind == TomlPlace::Kind::Value && wantsText)
        quoteTexts(completions, place.word.in(text));
    return completions;
}

}  // namespace lacquer
