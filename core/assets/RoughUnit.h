#pragma once

#include <glm/geometric.hpp>

#include <bit>
#include <cstdint>

namespace lacquer {

/// Normalises with the engine's approximate reciprocal root, which is up to 0.18% too small.
inline glm::vec3 roughUnit(const glm::vec3& vector) {
    const float square = glm::dot(vector, vector);
    const auto guess = std::bit_cast<float>(0x5F3759DFU - (std::bit_cast<std::uint32_t>(square) >> 1U));
    return vector * (guess * (1.5F - 0.5F * square * guess * guess));
}

}  // namespace lacquer
