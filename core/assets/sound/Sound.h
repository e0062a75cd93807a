#pragma once

#include "core/material/Result.h"

#include <cstdint>
#include <vector>

namespace lacquer {

namespace limits {
/// Of all channels: nineteen minutes of stereo at 44.1 kHz.
inline constexpr std::size_t soundSamples = 100'000'000;
}  // namespace limits

struct Sound {
    int samplesPerSecond = 22050;
    /// 1 or 2, which take turns in `samples`.
    int channels = 1;
    std::vector<std::int16_t> samples;

    double seconds() const { return static_cast<double>(samples.size()) / channels / samplesPerSecond; }
};

/// Reads a WAV of plain samples, an Ogg Vorbis file, or the track of a RoQ video, whatever its name says.
Result<Sound> decodeSound(std::string bytes, std::string_view name);

}  // namespace lacquer
