#pragma once

#include "core/material/Text.h"

#include <nlohmann/json.hpp>

namespace lacquer {

using OrderedJson = nlohmann::ordered_json;

/// Null if the text is empty. Bytes that are not UTF-8 are read as Latin-1.
inline OrderedJson textOrNull(std::string_view text) {
    return text.empty() ? OrderedJson() : OrderedJson(toUtf8(text));
}

template <typename Number>
OrderedJson positiveOrNull(Number number) {
    return number > 0 ? OrderedJson(number) : OrderedJson();
}

}  // namespace lacquer
