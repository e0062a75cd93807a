#include "core/assets/levels/LightGrid.h"

#include <algorithm>
#include <cmath>

namespace lacquer {

GridLight LightGrid::sample(const glm::vec3& point, const DrawRules& rules, const StyleColors& styles) const {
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
        if (styledCells.empty() ? cell.ambient == glm::u8vec3{0} : styledCells[cell.styled].empty())
            continue;
        float weight = 1;
        for (int axis = 0; axis < 3; ++axis)
            weight *= step[axis] != 0 ? fraction[axis] : 1 - fraction[axis];
        total += weight;
        const StyledLight steady{cell.ambient, cell.directed};
        for (const StyledLight& part :
             styledCells.empty() ? std::span{&steady, 1} : std::span{styledCells[cell.styled]}) {
            const glm::vec3 share = weight * (glm::vec3{styles.of(part.style)} / 255.0F);
            light.ambient += share * glm::vec3{part.ambient};
            light.directed += share * glm::vec3{part.directed};
        }
        light.direction += weight * unpackDirection(cell.polar, cell.azimuth, rules.waves);
    }
    if (total > 0 && total < 0.99f) {
        light.ambient *= 1 / total;
        light.directed *= 1 / total;
    }
    light.ambient *= rules.gridAmbientScale;
    light.direction = unitOrZero(light.direction);
    return light;
}

}  // namespace lacquer
