#include "core/assets/levels/LightGrid.h"

#include <algorithm>
#include <cmath>

namespace lacquer {

GridLight LightGrid::sample(const glm::vec3& point) const {
    glm::ivec3 base{0};
    glm::vec3 fraction{0};
    for (int axis = 0; axis < 3; ++axis) {
        const float position = (point[axis] - origin[axis]) * (1 / cellSize[axis]);
        if (!std::isfinite(position))
            return {};
        const float whole = std::floor(position);
        fraction[axis] = position - whole;
        base[axis] = static_cast<int>(std::clamp<double>(whole, 0, counts[axis] - 1));
    }

    GridLight light;
    float total = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::ivec3 step{corner & 1, corner >> 1 & 1, corner >> 2};
        const glm::ivec3 at = base + step;
        if (glm::any(glm::greaterThanEqual(at, counts)))
            continue;
        const int index = at.x + counts.x * (at.y + counts.y * at.z);
        const Cell& cell = cells[static_cast<std::size_t>(index)];
        // A black cell lies inside a wall.
        if (cell.ambient == glm::u8vec3{0})
            continue;
        float weight = 1;
        for (int axis = 0; axis < 3; ++axis)
            weight *= step[axis] != 0 ? fraction[axis] : 1 - fraction[axis];
        total += weight;
        light.ambient += weight * glm::vec3{cell.ambient};
        light.directed += weight * glm::vec3{cell.directed};
        light.direction += weight * unpackDirection(cell.polar, cell.azimuth);
    }
    if (total > 0 && total < 0.99f) {
        light.ambient *= 1 / total;
        light.directed *= 1 / total;
    }
    light.ambient *= 0.6f;
    light.direction = unitOrZero(light.direction);
    return light;
}

}  // namespace lacquer
