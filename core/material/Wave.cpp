#include "core/material/Wave.h"

#include <cmath>
#include <numbers>

namespace lacquer {
namespace {

constexpr int sizeOfTable(WaveSteps steps) {
    return steps == WaveSteps::Fine ? 4096 : 1024;
}

float waveTableEntry(WaveShape shape, WaveSteps steps, int step) {
    const int size = sizeOfTable(steps);
    const float ramp = static_cast<float>(step) / static_cast<float>(size);
    switch (shape) {
    case WaveShape::Square:
        return ramp < 0.5F ? 1.0F : -1.0F;
    case WaveShape::Triangle:
        if (ramp < 0.25F)
            return 4 * ramp;
        return ramp < 0.75F ? 2 - 4 * ramp : 4 * ramp - 4;
    case WaveShape::Sawtooth:
        return ramp;
    case WaveShape::InverseSawtooth:
        return 1 - ramp;
    case WaveShape::Sine:
    case WaveShape::Noise:
    case WaveShape::Random:
    case WaveShape::Flicker:
        break;
    }
    const double turns = 2 * std::numbers::pi * step;
    return static_cast<float>(std::sin(steps == WaveSteps::Even ? turns / size + 0.0001 : turns / (size - 1)));
}

template <WaveSteps steps>
std::span<const float> tableWithSteps(WaveShape shape) {
    static const auto tables = [] {
        std::array<std::array<float, sizeOfTable(steps)>, static_cast<std::size_t>(WaveShape::Noise)> all{};
        for (std::size_t kind = 0; kind < all.size(); ++kind) {
            for (int step = 0; step < sizeOfTable(steps); ++step)
                all[kind][static_cast<std::size_t>(step)] = waveTableEntry(static_cast<WaveShape>(kind), steps, step);
        }
        return all;
    }();
    return tables[shape < WaveShape::Noise ? static_cast<std::size_t>(shape) : 0];
}

struct NoiseLattice {
    NoiseLattice() {
        // The C standard's sample generator, which the engine is given too when pictures are compared.
        std::uint32_t state = 1;
        const auto next = [&state] {
            state = state * 1103515245U + 12345U;
            return static_cast<float>(state >> 1U) / 2147483648.0F;
        };
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = 2 * next() - 1;
            shuffle[i] = static_cast<std::uint8_t>(255 * next());
        }
    }

    /// Interpolates along one axis between cells that `cell` has already been shuffled into by the later axes.
    template <std::size_t Axis>
    float along(const std::array<double, 4>& point, std::uint8_t cell) const {
        const double whole = std::floor(point[Axis]);
        const auto share = static_cast<float>(point[Axis] - whole);
        const auto first = static_cast<std::uint8_t>(static_cast<std::uint8_t>(truncated(whole)) + cell);
        const auto at = [&](std::uint8_t index) {
            if constexpr (Axis == 0)
                return values[shuffle[index]];
            else
                return along<Axis - 1>(point, shuffle[index]);
        };
        return at(first) * (1 - share) + at(static_cast<std::uint8_t>(first + 1)) * share;
    }

    std::array<float, 256> values{};
    std::array<std::uint8_t, 256> shuffle{};
};

/// From 0 to 1; it repeats after 256 steps.
float randomAtStep(double step) {
    return (noiseAt({0, 0, 0}, std::floor(step)) + 1) / 2;
}

}  // namespace

std::span<const float> waveTable(WaveShape shape, WaveSteps steps) {
    if (steps == WaveSteps::Quake3)
        return tableWithSteps<WaveSteps::Quake3>(shape);
    return steps == WaveSteps::Fine ? tableWithSteps<WaveSteps::Fine>(shape) : tableWithSteps<WaveSteps::Even>(shape);
}

float waveAt(const Wave& wave, double seconds, WaveSteps steps) {
    if (wave.shape == WaveShape::Noise)
        return wave.base + wave.amplitude * noiseAt({0, 0, 0}, (seconds + wave.phase) * wave.frequency);
    if (wave.shape == WaveShape::Random)
        return wave.base + (randomAtStep((seconds + wave.phase) * wave.frequency) < 0.5F ? 0 : wave.amplitude);
    if (wave.shape == WaveShape::Flicker)
        return wave.base + (2 * randomAtStep(1000 * seconds + wave.phase) <= wave.frequency ? wave.amplitude : 0);
    return wave.base +
           wave.amplitude * waveTableAfter(waveTable(wave.shape, steps), wave.phase + seconds * wave.frequency);
}

float noiseAt(const glm::vec3& point, double time) {
    static const NoiseLattice lattice;
    return lattice.along<3>({point.x, point.y, point.z, time}, 0);
}

}  // namespace lacquer
