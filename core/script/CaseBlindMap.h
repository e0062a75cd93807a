#pragma once

#include "core/material/Text.h"

#include <unordered_map>

namespace lacquer {

struct CaseBlindHash {
    std::size_t operator()(std::string_view word) const {
        std::size_t hash = 0;
        for (const char c : word)
            hash = hash * 31 + static_cast<unsigned char>(asciiLower(c));
        return hash;
    }
};

struct CaseBlindEqual {
    bool operator()(std::string_view a, std::string_view b) const { return equalsIgnoringCase(a, b); }
};

/// Keyed as the engine compares names. The keys' text must outlive the map.
template <typename Value>
using CaseBlindMap = std::unordered_map<std::string_view, Value, CaseBlindHash, CaseBlindEqual>;

}  // namespace lacquer
