#include "renderer/preview/Terrain.h"

#include "renderer/Scatter.h"

#include <glm/gtc/noise.hpp>

#include <algorithm>
#include <memory>

namespace lacquer {
namespace {

constexpr int terrainOctaves = 4;

class HeightField {
public:
    explicit HeightField(int seed) {
        // The noise has no seed of its own, so the seed picks a place in it.
        const glm::vec2 start = 256.0F * glm::vec2{scatter({seed, 0}), scatter({seed, 1})};
        forEachGridPoint(terrainCells, [&](glm::vec2 at) {
            float noise = 0;
            for (int octave = 0; octave < terrainOctaves; ++octave) {
                const float frequency = std::ldexp(1.0F, octave);
                noise += glm::perlin((start + 2.6F * at) * frequency) * std::pow(0.45F, static_cast<float>(octave));
            }
            const glm::vec2 inland = glm::smoothstep(0.0F, 0.25F, glm::min(at, 1.0F - at));
            m_heights.push_back(inland.x * inland.y * std::exp(1.5F * noise));
        });
        const float highest = std::ranges::max(m_heights);
        for (float& height : m_heights)
            height /= highest;
    }

    float at(glm::vec2 place) const {
        const glm::vec2 scaled = glm::clamp(place, 0.0F, 1.0F) * glm::vec2{terrainCells};
        const glm::ivec2 cell = glm::min(glm::ivec2{scaled}, terrainCells - 1);
        const glm::vec2 within = scaled - glm::vec2{cell};
        const auto alongRow = [&](int row) {
            const auto left = m_heights.begin() + std::ptrdiff_t{row} * (terrainCells.x + 1) + cell.x;
            return glm::mix(left[0], left[1], within.x);
        };
        return glm::mix(alongRow(cell.y), alongRow(cell.y + 1), within.y);
    }

    SurfacePoint pointAt(glm::vec2 place) const {
        const glm::vec2 step = 1.0F / glm::vec2{terrainCells};
        const float right = at(place + glm::vec2{step.x, 0}) - at(place - glm::vec2{step.x, 0});
        const float down = at(place + glm::vec2{0, step.y}) - at(place - glm::vec2{0, step.y});
        return {{1 - 2 * place.y, 1 - 2 * place.x, at(place)},
                glm::normalize(glm::vec3{down / (4 * step.y), right / (4 * step.x), 1})};
    }

private:
    std::vector<float> m_heights;
};

}  // namespace

Terrain makeTerrain(int seed) {
    const auto field = std::make_shared<const HeightField>(seed);
    return {[field](glm::vec2 at) { return field->pointAt(at); }, [field](glm::vec2 at) { return field->at(at); }};
}

glm::vec3 lightOnTerrain(const SurfacePoint& point) {
    const float sun = std::max(0.0F, glm::dot(point.normal, glm::vec3{-0.35F, 0.72F, 0.6F}));
    return glm::vec3{0.42F, 0.45F, 0.52F} + sun * glm::vec3{1.0F, 0.94F, 0.8F};
}

}  // namespace lacquer
