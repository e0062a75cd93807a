#pragma once

#include "core/material/Text.h"
#include "core/script/DialectDrawing.h"
#include "core/script/DialectFiles.h"
#include "core/script/DialectTraits.h"

#include <functional>
#include <string>
#include <vector>

namespace lacquer {

/// One way in which engines differ, as the reference words it.
struct EngineTrait {
    std::string_view title;
    /// The folders of tests/recorded/DIALECT whose pictures show it. "live" is for DarkPlaces's screenshots.
    std::vector<std::string_view> cases;
    std::function<std::string(Dialect)> valueFor;
};

struct EngineTraitGroup {
    std::string_view title;
    std::vector<EngineTrait> traits;
};

/// Words a member of a row. `words` has one for each value of an enumeration, or for false and true.
template <typename Row, typename Value>
auto worded(const Row& (*rowOf)(Dialect), Value Row::* member, const std::vector<std::string>& words = {}) {
    return [=](Dialect dialect) -> std::string {
        const Value& value = rowOf(dialect).*member;
        if constexpr (std::is_same_v<Value, bool>) {
            return words.empty() ? (value ? "Yes" : "No") : words.at(value ? 1 : 0);
        } else if constexpr (std::is_enum_v<Value>) {
            return words.at(static_cast<std::size_t>(value));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            return formatNumber(static_cast<float>(value));
        } else if constexpr (std::is_same_v<Value, std::string_view>) {
            return value.empty() ? "None" : "`" + std::string{value} + "`";
        } else if constexpr (std::is_same_v<Value, ShortWordList>) {
            std::string list;
            for (const std::string_view word : value)
                list.append(list.empty() ? "`" : " ").append(word);
            return list + "`";
        } else {
            return value ? formatNumber(static_cast<float>(*value)) : words.at(0);
        }
    };
}

std::vector<EngineTraitGroup> engineTraitGroups();

}  // namespace lacquer
