#include "core/assets/Geometry.h"

#include <array>
#include <bit>
#include <cmath>
#include <numbers>

namespace lacquer {

glm::mat3 axesFromAngles(const glm::dvec3& degrees) {
    const glm::dvec3 sine = glm::sin(glm::radians(degrees));
    const glm::dvec3 cosine = glm::cos(glm::radians(degrees));
    const glm::dvec3 forward{cosine.x * cosine.y, cosine.x * sine.y, -sine.x};
    const glm::dvec3 levelLeft{-sine.y, cosine.y, 0};
    const glm::dvec3 levelUp{sine.x * cosine.y, sine.x * sine.y, cosine.x};
    return glm::mat3{
        glm::dmat3{forward, cosine.z * levelLeft + sine.z * levelUp, cosine.z * levelUp - sine.z * levelLeft}};
}

glm::vec3 anglesFromDirection(const glm::vec3& direction) {
    const float pitch = std::atan2(-direction.z, std::hypot(direction.x, direction.y));
    return glm::degrees(glm::vec3{pitch, std::atan2(direction.y, direction.x), 0});
}

glm::vec3 unitOrZero(const glm::vec3& vector) {
    const float length = glm::length(vector);
    return length > 0 ? vector * (1 / length) : glm::vec3{0};
}

glm::vec3 perpendicularTo(const glm::vec3& unit) {
    int least = 0;
    for (int i = 1; i < 3; ++i) {
        if (std::abs(unit[i]) < std::abs(unit[least]))
            least = i;
    }
    glm::vec3 axis{0};
    axis[least] = 1;
    return unitOrZero(axis - unit[least] * unit);
}

glm::vec3 unpackDirection(std::uint8_t polar, std::uint8_t azimuth, WaveSteps steps) {
    const std::span<const float> table = waveTable(WaveShape::Sine, steps);
    const auto sine = [&table](int angle) { return waveTableAt(table, angle * std::ssize(table) / 256); };
    return {sine(azimuth + 64) * sine(polar), sine(azimuth) * sine(polar), sine(polar + 64)};
}

}  // namespace lacquer
