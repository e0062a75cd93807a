#include "renderer/preview/Plume.h"

#include "renderer/Scatter.h"

#include <algorithm>

namespace lacquer {

ParticleFade particleFadeFor(const Material& material) {
    const auto fadesByAlpha = [](const Stage& stage) {
        const bool takesAlpha =
            stage.alpha.base == AlphaBase::Vertex || findKind<EntityFactor>(stage.alpha.modifiers) != nullptr;
        return takesAlpha && stage.blend.source == BlendFactor::SourceAlpha;
    };
    const auto fadesByColor = [](const Stage& stage) {
        const bool takesColor =
            stage.color.base == ColorBase::Vertex || findKind<EntityFactor>(stage.color.modifiers) != nullptr;
        return takesColor && stage.blend.destination != BlendFactor::Zero;
    };
    if (std::ranges::all_of(material.stages, fadesByAlpha))
        return ParticleFade::Alpha;
    const auto fades = [&](const Stage& stage) { return fadesByAlpha(stage) || fadesByColor(stage); };
    return std::ranges::all_of(material.stages, fades) ? ParticleFade::Color : ParticleFade::Size;
}

void addPlume(const Plume& plume, Scene& scene) {
    for (int particle = 0; particle < plume.particles; ++particle) {
        const double lives = scene.seconds / plume.lifeSeconds + static_cast<double>(particle) / plume.particles;
        const auto age = static_cast<float>(lives - std::floor(lives));
        const auto life = static_cast<std::int64_t>(std::fmod(std::floor(lives), 1e9));
        const auto chance = [&](int what) { return 2 * scatter({plume.seed, particle, life, what}) - 1; };

        const glm::vec2 drift = plume.radius * (0.35F + 0.45F * age) * glm::vec2{chance(0), chance(1)};
        const float strength = glm::smoothstep(0.0F, 0.06F, age) * (1 - glm::smoothstep(0.25F, 1.0F, age));
        glm::vec4 color{plume.color};
        color.a *= plume.fade != ParticleFade::Size ? strength : 1;
        color *= glm::vec4{glm::vec3{plume.fade == ParticleFade::Color ? strength : 1}, 1};
        scene.entities.push_back(
            {.material = plume.material,
             .origin = plume.base.toParent({drift, plume.height * std::pow(age, 1.3F)}),
             .axes = plume.base.axes,
             .color = Color8{glm::round(color)},
             .timeOffsetSeconds = static_cast<float>(scene.seconds - age * plume.lifeSeconds),
             .spriteRadius = plume.radius * (0.6F + 0.4F * age) * (plume.fade == ParticleFade::Size ? strength : 1),
             .spriteDegrees = 180 * chance(2) + 70 * age * chance(3)});
    }
}

}  // namespace lacquer
