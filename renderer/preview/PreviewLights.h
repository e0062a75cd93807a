#pragma once

#include "renderer/Scene.h"

#include <string_view>

namespace lacquer {

enum class LightStyle {
    /// Brightens the surfaces and models around it.
    Surfaces,
    /// A glowing sphere that lights nothing: "flash blend".
    Glow,
    Both,
};

/// The words for them in scene files and on the command line, in their order.
inline constexpr std::array<std::string_view, 3> lightStyleIds{"surfaces", "glow", "both"};

std::optional<LightStyle> lightStyleWithId(std::string_view id);

/// The scene's camera must be set, and for a glow its world must have the preview's backdrop.
void addLight(const SceneLight& light, LightStyle style, Scene& scene);

/// Adds an orange and a blue light, or two of one colour, that circle a point as the scene's time goes by.
struct CirclingLights {
    LightStyle style = LightStyle::Surfaces;
    std::optional<glm::vec3> color;

    void addAround(const glm::vec3& center, float distance, float radius, Scene& scene) const;
    /// A few steps ahead of the camera.
    void addAhead(Scene& scene) const;
    bool operator==(const CirclingLights&) const = default;
};

}  // namespace lacquer
