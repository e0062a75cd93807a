#pragma once

#include <glm/glm.hpp>

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

namespace lacquer {

/// 441 Hz in samples of 16 bits at 22050 Hz.
inline std::string toneWav(double seconds, int channels = 1) {
    const auto bytesOf = [](auto number) { return std::string{reinterpret_cast<const char*>(&number), sizeof number}; };
    std::string samples;
    for (int i = 0; i < static_cast<int>(seconds * 22050) * channels; ++i)
        samples += bytesOf(
            static_cast<std::int16_t>(12000 * std::sin(std::floor(1.0 * i / channels) * 0.04 * std::acos(-1.0))));
    const auto size = static_cast<int>(samples.size());
    return "RIFF" + bytesOf(36 + size) + "WAVEfmt " + bytesOf(16) + bytesOf(1 | channels << 16) + bytesOf(22050) +
           bytesOf(44100 * channels) + bytesOf(2 * channels | 16 << 16) + "data" + bytesOf(size) + samples;
}

/// The root mean square of the left and of the right samples.
inline glm::dvec2 loudnessOf(const std::vector<std::int16_t>& samples) {
    glm::dvec2 sum{0};
    for (std::size_t i = 0; i < samples.size(); ++i)
        sum[static_cast<int>(i % 2)] += samples[i] * samples[i];
    return glm::sqrt(2.0 * sum / static_cast<double>(samples.size()));
}

}  // namespace lacquer
