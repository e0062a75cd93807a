#pragma once

#include <cstdint>
#include <initializer_list>

namespace lacquer {

/// A number from 0 to 1 that looks random, and is the same for the same keys on every machine.
constexpr float scatter(std::initializer_list<std::int64_t> keys) {
    std::uint64_t bits = 0;
    for (const std::int64_t key : keys) {
        // One step of SplitMix64.
        bits += static_cast<std::uint64_t>(key) + 0x9E3779B97F4A7C15U;
        bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
        bits ^= bits >> 31U;
    }
    return static_cast<float>(bits >> 40U) / (1U << 24U);
}

}  // namespace lacquer
