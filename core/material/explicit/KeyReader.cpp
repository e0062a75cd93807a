#include "core/material/explicit/KeyReader.h"

#include "core/material/Spelling.h"
#include "core/material/explicit/FormatNode.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

bool hasType(const toml::node& node, ValueType type) {
    switch (type) {
    case ValueType::Boolean:
        return node.is_boolean();
    case ValueType::Integer:
        return node.is_integer();
    case ValueType::Number:
        return node.is_number();
    case ValueType::Text:
    case ValueType::Choice:
        return node.is_string();
    case ValueType::List:
        return node.is_array();
    case ValueType::Table:
        break;
    }
    return node.is_table();
}

const char* typeRequirement(ValueType type) {
    switch (type) {
    case ValueType::Boolean:
        return LACQUER_TR_NOOP("'%1' must be true or false.");
    case ValueType::Integer:
        return LACQUER_TR_NOOP("'%1' must be a whole number.");
    case ValueType::Number:
        return LACQUER_TR_NOOP("'%1' must be a number.");
    case ValueType::Text:
    case ValueType::Choice:
        return LACQUER_TR_NOOP("'%1' must be text in quotes.");
    case ValueType::List:
        return LACQUER_TR_NOOP("'%1' must be a list.");
    case ValueType::Table:
        break;
    }
    return LACQUER_TR_NOOP("'%1' must be a table.");
}

Message rangeRequirement(const std::string& path, const ValueTraits& traits) {
    const auto minimum = static_cast<float>(traits.minimum);
    const auto maximum = static_cast<float>(traits.maximum);
    if (std::isfinite(maximum))
        return {LACQUER_TR_NOOP("'%1' must be from %2 to %3."), path, minimum, maximum};
    if (std::isfinite(minimum))
        return {LACQUER_TR_NOOP("'%1' must be finite and at least %2."), path, minimum};
    return {LACQUER_TR_NOOP("'%1' must be a finite number that fits 32 bits."), path};
}

Message lengthRequirement(const std::string& path, const ValueTraits& traits, std::size_t length) {
    if (traits.orEmpty)
        return {LACQUER_TR_NOOP("The length of '%1' must be 0 or %2, not %3."), path, traits.fewest, length};
    if (traits.fewest == traits.most)
        return {LACQUER_TR_NOOP("The length of '%1' must be %2, not %3."), path, traits.fewest, length};
    return {LACQUER_TR_NOOP("The length of '%1' must be from %2 to %3, not %4."), path, traits.fewest, traits.most,
            length};
}

/// Reads the text itself where it can, because rounding to a double first gives a few floats wrongly.
double floatOf(double number, std::string_view spelling) {
    float direct = 0;
    const char* end = spelling.data() + spelling.size();
    if (const auto result = fast_float::from_chars(spelling.data(), end, direct);
        result.ec == std::errc{} && result.ptr == end && std::isfinite(direct))
        return direct;
    return std::abs(number) <= std::numeric_limits<float>::max() ? static_cast<float>(number) : HUGE_VAL;
}

void suggest(Diagnostic& diagnostic, std::string_view word, const std::string& spelling) {
    diagnostic.message.then({LACQUER_TR_NOOP("Did you mean '%1'?"), word});
    diagnostic.fixes.push_back(
        {.title = {LACQUER_TR_NOOP("Change to '%1'"), word}, .edit = {{diagnostic.span, spelling}}});
}

}  // namespace

ExplicitDefinition KeyReader::readMaterial(const toml::node& node) {
    ExplicitDefinition definition;
    definition.span = read(node, {materialFormat(), &definition.content.material});
    definition.sources = std::exchange(m_sources, {});
    return definition;
}

Span KeyReader::read(const toml::node& node, const Place& place) {
    Span span = m_piece.spanOf(node.source());
    const FormatKey& key = place.key;
    if (!hasType(node, key.type))
        report("wrong-type", span, {typeRequirement(key.type), place.path.empty() ? "material" : place.path});
    else if (key.type == ValueType::Table)
        readTable(*node.as_table(), place, span);
    else if (key.type == ValueType::List)
        readList(*node.as_array(), place, span);
    else if (key.type == ValueType::Choice)
        readChoice(node, place, span);
    else if (key.type == ValueType::Text)
        *static_cast<std::string*>(place.value) = node.as_string()->get();
    else if (key.type == ValueType::Boolean)
        key.binding.setNumber(place.value, node.as_boolean()->get() ? 1 : 0);
    else
        readNumber(node, place, span);
    if (!place.path.empty())
        m_sources.try_emplace(place.path,
                              KeySource{key.name.empty() ? Span{span.begin, span.begin} : place.keySpan, span});
    return span;
}

void KeyReader::readNumber(const toml::node& node, const Place& place, Span span) {
    const double number = node.is_integer() ? static_cast<double>(node.as_integer()->get())
                                            : floatOf(node.as_floating_point()->get(), span.in(m_text));
    const ValueTraits& traits = place.key.traits;
    if (std::isfinite(number) && number >= traits.minimum && number <= traits.maximum)
        place.key.binding.setNumber(place.value, number);
    else
        report("out-of-range", span, rangeRequirement(place.path, traits));
}

void KeyReader::readChoice(const toml::node& node, const Place& place, Span span) {
    const std::string& word = node.as_string()->get();
    if (const FormatChoice* choice = place.key.findChoice(word)) {
        place.key.binding.setNumber(place.value, choice->value);
        return;
    }
    std::vector<std::string_view> names;
    std::string listing;
    for (const FormatChoice& choice : place.key.choices) {
        names.push_back(choice.name);
        listing.append(listing.empty() ? "" : ", ").append(choice.name);
    }
    Diagnostic& problem = report("unknown-value", span, {LACQUER_TR_NOOP("'%1' cannot be '%2'."), place.path, word});
    if (const auto meant = closestWord(word, names))
        suggest(problem, *meant, tomlString(*meant));
    else
        problem.message.then({LACQUER_TR_NOOP("It takes one of: %1."), listing});
}

void KeyReader::readList(const toml::array& list, const Place& place, Span& span) {
    const FormatKey& key = place.key;
    if (!key.allowsLength(list.size()))
        report("wrong-length", span, lengthRequirement(place.path, key.traits, list.size()));
    std::vector<std::string> kinds;
    for (std::size_t i = 0; i < std::min(list.size(), key.traits.most) && m_problems.size() < mostProblems; ++i) {
        const Span entry =
            read(list[i], {key.entry(), key.binding.entry(place.value, i), childPath(place.path, std::to_string(i))});
        span.end = std::max(span.end, entry.end);
        if (!key.traits.distinctKinds || !list[i].is_table())
            continue;
        const std::string kind = (*list[i].as_table())["kind"].value_or(std::string{});
        if (!kind.empty() && std::ranges::find(kinds, kind) != kinds.end())
            report("duplicate-kind", entry,
                   {LACQUER_TR_NOOP("'%1' may have the kind '%2' only once."), place.path, kind});
        kinds.push_back(kind);
    }
}

void KeyReader::readTable(const toml::table& table, const Place& place, Span& span) {
    const FormatKey* selector = place.key.selector();
    const FormatChoice* selected =
        selector ? selector->findChoice(table[selector->name].value_or(std::string_view{})) : nullptr;
    const bool hasHeader = !table.is_inline() && span.in(m_text).starts_with('[');
    Place here = place;
    if (table.is_inline() || hasHeader)
        here.surroundings = {.insideBraces = table.is_inline()};
    else
        here.surroundings.prefix = childPath(place.surroundings.prefix, place.key.name);

    const Span opening = table.is_inline() && !place.key.name.empty() ? place.keySpan : span;
    std::uint32_t lastValueEnd = table.is_inline() ? span.begin + 1 : span.end;
    std::vector<std::string_view> names;
    std::vector<std::string_view> missing;
    const std::vector<const FormatKey*> keys = place.key.keysWith(selected);
    for (const FormatKey* key : keys) {
        names.push_back(key->name);
        // Without its kind, nobody can say which of a table's other keys belong.
        if (!selected && std::ranges::find(place.key.keys, key->name, &FormatKey::name) == place.key.keys.end())
            continue;
        const auto found = table.find(key->name);
        if (found == table.end()) {
            missing.push_back(key->name);
            continue;
        }
        const Span keySpan = m_piece.spanOf(found->first.source());
        const Span value = read(found->second, {*key, key->binding.locate(place.value),
                                                childPath(place.path, key->name), keySpan, here.surroundings});
        span.end = std::max(span.end, value.end);
        if (const bool underOwnHeader = value.begin < keySpan.begin; !underOwnHeader)
            lastValueEnd = std::max(lastValueEnd, value.end);
    }
    reportUnknownKeys(table, names, place.path, missing);
    for (const FormatKey* key : keys) {
        if (std::ranges::find(missing, key->name) != missing.end())
            reportMissingKey(*key, here, opening, lastValueEnd);
    }
}

void KeyReader::reportUnknownKeys(const toml::table& table, const std::vector<std::string_view>& names,
                                  const std::string& path, std::vector<std::string_view>& missing) {
    for (const auto& [key, value] : table) {
        if (m_problems.size() >= mostProblems || std::ranges::find(names, key.str()) != names.end())
            continue;
        Diagnostic& problem = report("unknown-key", m_piece.spanOf(key.source()),
                                     {LACQUER_TR_NOOP("Unknown key '%1'."), childPath(path, key.str())});
        if (const auto meant = closestWord(key.str(), missing)) {
            suggest(problem, *meant, std::string{*meant});
            std::erase(missing, *meant);
        }
    }
}

void KeyReader::reportMissingKey(const FormatKey& key, const Place& table, Span span, std::uint32_t lastValueEnd) {
    Diagnostic& problem =
        report("missing-key", span, {LACQUER_TR_NOOP("The key '%1' is missing."), childPath(table.path, key.name)});
    if (&key == table.key.selector())
        return;
    const FormatNode neutral = formatNodeOf(key, key.binding.locate(table.value), {});
    std::string addition = childPath(table.surroundings.prefix, key.name) + " = " + tomlText(neutral);
    std::uint32_t at = lastValueEnd;
    if (table.surroundings.insideBraces) {
        addition.insert(0, m_text[at - 1] == '{' ? " " : ", ");
    } else {
        at = static_cast<std::uint32_t>(std::min(m_text.find_first_of("\r\n", at), m_text.size()));
        addition.insert(0, m_text.substr(at).starts_with('\r') ? "\r\n" : "\n");
    }
    problem.fixes.push_back({.title = {LACQUER_TR_NOOP("Add '%1'"), key.name}, .edit = {{{at, at}, addition}}});
}

Diagnostic& KeyReader::report(std::string_view id, Span span, Message message) {
    return m_problems.emplace_back(Diagnostic{.id = id, .span = span, .message = std::move(message)});
}

}  // namespace lacquer
