#include "core/light/GridChange.h"

#include <glm/gtc/constants.hpp>

namespace lacquer {
namespace {

struct SplitLight {
    glm::vec3 directed{0};
    glm::vec3 ambient{0};
};

SplitLight splitAlong(const glm::vec3& direction, std::span<const GridShare> shares) {
    SplitLight light;
    for (const GridShare& share : shares) {
        const float along = std::max(0.0F, glm::dot(share.direction, direction));
        light.directed += along * share.color;
        light.ambient += (1 - along) / 4 * share.color;
    }
    return light;
}

std::uint8_t angleByte(float radians) {
    return static_cast<std::uint8_t>(static_cast<int>(radians * 255 / glm::two_pi<float>()) & 255);
}

}  // namespace

LightGrid::Cell changedCell(LightGrid::Cell cell, std::span<const GridShare> before, std::span<const GridShare> now,
                            const LightFlags& flags) {
    const glm::vec3 was = unpackDirection(cell.polar, cell.azimuth);
    const SplitLight removed = splitAlong(was, before);
    const glm::vec3 stored = flags.lightOf(cell.directed, 1, removed.directed);
    // The compiler moves a point in solid at random. If it never had this light, it went to the wall's other side.
    if (glm::length(removed.directed + 4.0F * removed.ambient) >
        2 * glm::length(stored + 4.0F * (flags.lightOf(cell.ambient, 1, {}) - flags.ambient)) + 32)
        return cell;
    const glm::vec3 directed = glm::max(stored - removed.directed, 0.0F);
    std::vector<GridShare> shares{now.begin(), now.end()};
    shares.push_back({directed, was});
    glm::vec3 pull{0};
    for (const GridShare& share : shares)
        pull += glm::length(share.color) * share.direction;
    const glm::vec3 direction = glm::length(pull) > 1 ? glm::normalize(pull) : was;
    const SplitLight light = splitAlong(direction, shares);

    const glm::vec3 ambient = glm::max(flags.lightOf(cell.ambient, 1, removed.ambient) - removed.ambient, 0.0F);
    // The game takes a cell without ambient light to lie in a wall.
    cell.ambient = flags.stored(ambient + light.ambient, 1);
    cell.ambient = cell.ambient == glm::u8vec3{0} ? glm::u8vec3{1} : cell.ambient;
    cell.directed = flags.stored(light.directed, 1);
    if (glm::dot(direction, was) < 0.999F) {
        cell.polar = angleByte(std::acos(std::clamp(direction.z, -1.0F, 1.0F)));
        cell.azimuth = angleByte(std::atan2(direction.y, direction.x));
    }
    return cell;
}

}  // namespace lacquer
