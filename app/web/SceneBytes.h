#pragma once

#include "renderer/Scene.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Carries what a shot says of its scene from the command line to the viewer, which is always of the same version.

namespace lacquer {

/// Names each field once for both directions. `carry` takes values that hold no pointer.
template <typename Carry>
void carryScene(Scene& scene, const Carry& carry) {
    const auto all = [&](auto&... fields) { (carry(fields), ...); };
    const auto sizeOf = [&](auto& list) {
        auto count = static_cast<std::uint32_t>(list.size());
        carry(count);
        list.resize(count);
    };
    all(scene.camera.origin, scene.camera.angles, scene.camera.fovDegrees, scene.seconds, scene.brushModels,
        scene.portalViews, scene.videos, scene.glow, scene.copiesScreen);
    sizeOf(scene.entities);
    for (SceneEntity& entity : scene.entities) {
        for (std::string* name : {&entity.model, &entity.skin, &entity.material}) {
            sizeOf(*name);
            for (char& letter : *name)
                carry(letter);
        }
        all(entity.origin, entity.axes, entity.frame, entity.oldFrame, entity.color, entity.spriteRadius);
    }
    sizeOf(scene.lights);
    for (SceneLight& light : scene.lights)
        all(light.origin, light.radius, light.color);
    StyleColors colors = scene.lightStyles.value_or(StyleColors{});
    std::vector<std::pair<int, glm::u8vec3>> styles{colors.colors.begin(), colors.colors.end()};
    sizeOf(styles);
    for (auto& [style, color] : styles)
        all(style, color);
    scene.lightStyles = StyleColors{{styles.begin(), styles.end()}};
}

inline std::string bytesOfScene(Scene scene) {
    std::string bytes;
    carryScene(scene, [&](auto& field) { bytes.append(reinterpret_cast<const char*>(&field), sizeof field); });
    return bytes;
}

inline Scene sceneOfBytes(std::string_view bytes) {
    Scene scene;
    carryScene(scene,
               [&](auto& field) { bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&field), sizeof field)); });
    return scene;
}

}  // namespace lacquer
