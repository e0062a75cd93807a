#pragma once

#include "renderer/preview/Studio.h"
#include "renderer/scenes/SceneDocument.h"

namespace lacquer {

/// One surface of a shape, in subjects.
struct ShapePart {
    SurfaceShape shape;
    GridStyle style;
};

/// Placed in the scene. Empty for an object that is no shape.
std::vector<ShapePart> partsOf(const SceneObject& object);

/// All that a scene's level is made from.
struct SceneLayout {
    struct Shape {
        SceneObject object;
        /// Becomes the next brush model, for an entity to draw.
        bool isEntity = false;
        bool operator==(const Shape&) const = default;
    };

    bool room = true;
    std::string sky;
    float brightness = 1;
    std::vector<Shape> shapes;
    bool operator==(const SceneLayout&) const = default;
};

Level makeSceneLevel(const SceneLayout& layout, const LevelOptions& options);

}  // namespace lacquer
