#pragma once

#include "core/material/Material.h"

// The engine's waves and noise: tables of 1024 steps that are read without interpolation.

namespace lacquer {

inline constexpr int waveTableSize = 1024;

/// Rounds toward zero. What is not a number, or too large, gives the lowest value, as the engine's processor does.
constexpr std::int64_t truncated(double value) {
    return value > -9e18 && value < 9e18 ? static_cast<std::int64_t>(value) : INT64_MIN;
}

/// One period of a shape, between -1 and 1. The sine's is 1023 steps. The irregular shapes give the sine's table.
const std::array<float, waveTableSize>& waveTable(WaveShape shape);

/// The entry of a table at any step, negative ones too.
inline float waveTableAt(const std::array<float, waveTableSize>& table, std::int64_t step) {
    return table[static_cast<std::size_t>(step & (waveTableSize - 1))];
}

/// The wave's value at a time, not clamped.
float waveAt(const Wave& wave, double seconds);

/// Value noise between -1 and 1. The game seeds its noise from the clock; ours is always the same.
float noiseAt(const glm::vec3& point, double time);

}  // namespace lacquer
