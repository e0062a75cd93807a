#pragma once

#include "core/material/Text.h"
#include "core/script/EightBytes.h"

#include <unordered_map>

namespace lacquer {

struct CaseBlindHash {
    std::size_t operator()(std::string_view word) const {
        std::uint64_t hash = word.size();
        for (std::size_t at = 0; at < word.size(); at += 8) {
            // The last step overlaps the one before it. The two cases of a letter differ in one bit.
            const std::size_t begin = std::min(at, std::max<std::size_t>(word.size(), 8) - 8);
            hash = (hash ^ (eightBytesAt(word, begin) | inEachByte(0x20))) * 0x9E3779B97F4A7C15U;
            hash ^= hash >> 32U;
        }
        return static_cast<std::size_t>(hash);
    }
};

struct CaseBlindEqual {
    bool operator()(std::string_view a, std::string_view b) const { return a == b || equalsIgnoringCase(a, b); }
};

/// Keyed as the engine compares names. The keys' text must outlive the map.
template <typename Value>
using CaseBlindMap = std::unordered_map<std::string_view, Value, CaseBlindHash, CaseBlindEqual>;

}  // namespace lacquer
