#include "core/material/explicit/FormatKey.h"

#include <algorithm>

namespace lacquer {

const FormatKey* FormatKey::selector() const {
    if (type != ValueType::Table || keys.empty())
        return nullptr;
    const FormatKey& first = keys.front();
    const auto bringsKeys = [](const FormatChoice& choice) { return !choice.keys.empty(); };
    return first.name == "kind" || std::ranges::any_of(first.choices, bringsKeys) ? &first : nullptr;
}

const FormatChoice* FormatKey::findChoice(std::string_view word) const {
    const auto found = std::ranges::find(choices, word, &FormatChoice::name);
    return found == choices.end() ? nullptr : &*found;
}

std::vector<const FormatKey*> FormatKey::keysWith(const FormatChoice* selected) const {
    std::vector<const FormatKey*> result;
    const auto add = [&](const FormatKey& key) {
        if (std::ranges::find(result, key.name, &FormatKey::name) == result.end())
            result.push_back(&key);
    };
    for (const FormatKey& key : keys) {
        add(key);
        for (const FormatChoice& choice : key.choices) {
            if (!selected || selected == &choice)
                std::ranges::for_each(choice.keys, add);
        }
    }
    return result;
}

bool FormatKey::allowsLength(std::size_t length) const {
    return (length >= traits.fewest && length <= traits.most) || (length == 0 && traits.orEmpty);
}

const FormatKey& stageFormat() {
    return std::ranges::find(materialFormat().keys, "stage", &FormatKey::name)->entry();
}

}  // namespace lacquer
