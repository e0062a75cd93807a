#pragma once

#include "renderer/scenes/SceneDocument.h"

namespace lacquer {

struct ModelChoice {
    /// Empty for a ball.
    std::string model;
    std::string skin;
    /// Whether the material goes on every surface. If not set, it does where the model and its skin do not name it.
    std::optional<bool> wearsMaterial;
    bool operator==(const ModelChoice&) const = default;
};

struct ModelSubject {
    std::string material;
    ModelChoice choice;
    std::string sky;
    bool operator==(const ModelSubject&) const = default;
};

struct LevelSubject {
    /// Such as "delta" or "maps/delta.bsp".
    std::string name;
    bool operator==(const LevelSubject&) const = default;
};

struct SceneSubject {
    SceneDocument document;
    /// Tells scenes apart. An edited scene is still the same subject, and `SceneWorld::follow` takes the edits.
    int number = 0;
    bool operator==(const SceneSubject& other) const { return number == other.number; }
};

/// What is on view: a material on a shape or on a model, a level, or a scene.
using Subject = std::variant<PreviewSpec, ModelSubject, LevelSubject, SceneSubject>;

/// A shape, or a model if the preview names one.
inline Subject subjectOf(const PreviewSpec& spec, std::optional<bool> wearsMaterial = {}) {
    return spec.model.empty() ? Subject{spec}
                              : ModelSubject{spec.material, {spec.model, spec.skin, wearsMaterial}, spec.sky};
}

}  // namespace lacquer
