#include "renderer/preview/PreviewLights.h"

#include "core/assets/Geometry.h"
#include "renderer/frontend/View.h"
#include "renderer/preview/PreviewBackdrop.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr float glowToLightRadius = 0.25F;

/// A disc at the sphere's near side, so that it shines over what stands inside the sphere. From inside, it fills the
/// view.
SceneEntity glowOf(const SceneLight& light, const glm::vec3& eye) {
    const float radius = glowToLightRadius * light.radius;
    const float distance = std::max(glm::distance(eye, light.origin), 1.0F);
    const float nearness = std::min(1.0F, std::max(distance - radius, 3 * View{}.nearDistance) / distance);
    return {.material = glowMaterial,
            .origin = glm::mix(eye, light.origin, nearness),
            .color = Color8{glm::round(255.0F * glm::clamp(light.color, 0.0F, 1.0F)), 255},
            .spriteRadius = radius * nearness};
}

}  // namespace

std::optional<LightStyle> lightStyleWithId(std::string_view id) {
    const auto index = std::ranges::find(lightStyleIds, id) - lightStyleIds.begin();
    return index < std::ssize(lightStyleIds) ? std::optional{static_cast<LightStyle>(index)} : std::nullopt;
}

void addLight(const SceneLight& light, LightStyle style, Scene& scene) {
    if (style != LightStyle::Glow)
        scene.lights.push_back(light);
    if (style != LightStyle::Surfaces)
        scene.entities.push_back(glowOf(light, scene.camera.origin));
}

void CirclingLights::addAround(const glm::vec3& center, float distance, float radius, Scene& scene) const {
    const glm::vec3 arm = distance * glm::vec3(std::cos(scene.seconds), std::sin(scene.seconds), 0);
    addLight({center + arm, radius, color.value_or(glm::vec3{1, 0.55F, 0.15F})}, style, scene);
    addLight({center - arm, radius, color.value_or(glm::vec3{0.2F, 0.45F, 1})}, style, scene);
}

void CirclingLights::addAhead(Scene& scene) const {
    addAround(scene.camera.origin + 160.0F * axesFromAngles(scene.camera.angles)[0], 64, SceneLight{}.radius, scene);
}

}  // namespace lacquer
