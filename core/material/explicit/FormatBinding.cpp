#include "core/material/explicit/FormatBinding.h"

namespace lacquer::binding {
namespace {

void prependRoute(FormatKey& key, std::span<void* (*const)(void*)> steps) {
    key.binding.route.insert(key.binding.route.begin(), steps.begin(), steps.end());
    for (FormatChoice& choice : key.choices) {
        for (FormatKey& brought : choice.keys)
            prependRoute(brought, steps);
    }
}

// What a type fixes by itself, such as a byte's range or a vector's length, stays.
void narrowTraits(FormatKey& key, ValueTraits traits) {
    traits.minimum = std::max(traits.minimum, key.traits.minimum);
    traits.maximum = std::min(traits.maximum, key.traits.maximum);
    traits.fewest = std::max(traits.fewest, key.traits.fewest);
    traits.most = std::min(traits.most, key.traits.most);
    if (key.type == ValueType::Integer)
        traits.step = 1;
    key.traits = traits;
    if (key.type == ValueType::List && !key.isListOfTables())
        narrowTraits(key.keys.front(), {traits.minimum, traits.maximum, traits.step, traits.meaning});
}

}  // namespace

FormatKey table(std::initializer_list<FormatKey> keys, Layout layout) {
    FormatKey result{.layout = layout};
    for (const FormatKey& key : keys) {
        if (!key.name.empty()) {
            result.keys.push_back(key);
            continue;
        }
        for (const FormatKey& inner : key.keys)
            prependRoute(result.keys.emplace_back(inner), key.binding.route);
    }
    return result;
}

FormatKey named(FormatKey key, std::string_view name, const char* help, const ValueTraits* traits,
                void* (*step)(void*)) {
    key.name = name;
    key.help = help;
    key.binding.route = {step};
    if (traits)
        narrowTraits(key, *traits);
    for (FormatKey* list = &key; list->type == ValueType::List; list = &list->keys.front())
        list->keys.front().help = help;
    return key;
}

FormatChoice kindOf(std::string_view name, const char* help, const FormatKey& table, std::size_t index,
                    void* (*step)(void*)) {
    FormatChoice choice{.name = name, .help = help, .value = static_cast<int>(index), .keys = table.keys};
    for (FormatKey& key : choice.keys)
        prependRoute(key, {&step, 1});
    return choice;
}

FormatKey listOf(FormatKey entry, std::size_t fixedLength, FormatBinding binding) {
    FormatKey list{.type = ValueType::List, .binding = std::move(binding)};
    list.keys.push_back(std::move(entry));
    if (fixedLength != 0)
        list.traits.fewest = list.traits.most = fixedLength;
    return list;
}

}  // namespace lacquer::binding
