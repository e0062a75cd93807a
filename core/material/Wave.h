#pragma once

#include "core/material/Material.h"

#include <span>

// The engine's waves and noise: tables that are read without interpolation.

namespace lacquer {

/// 1024 steps with a sine of 1023; 4096 with one of 4095; or 1024 with one of 1024.
enum class WaveSteps { Quake3, Fine, Even };

/// Rounds toward zero. What is not a number, or too large, gives the lowest value, as the engine's processor does.
constexpr std::int64_t truncated(double value) {
    return value > -9e18 && value < 9e18 ? static_cast<std::int64_t>(value) : INT64_MIN;
}

/// One period of a shape, between -1 and 1. The irregular shapes give the sine's table.
std::span<const float> waveTable(WaveShape shape, WaveSteps steps = {});

/// The entry of a table at any step, negative ones too.
inline float waveTableAt(std::span<const float> table, std::int64_t step) {
    return table[static_cast<std::size_t>(step) & (table.size() - 1)];
}

/// The same for a number of periods.
inline float waveTableAfter(std::span<const float> table, double periods) {
    return waveTableAt(table, truncated(static_cast<double>(table.size()) * periods));
}

/// The wave's value at a time, not clamped.
float waveAt(const Wave& wave, double seconds, WaveSteps steps = {});

/// Value noise between -1 and 1. The game seeds its noise from the clock; ours is always the same.
float noiseAt(const glm::vec3& point, double time);

}  // namespace lacquer
