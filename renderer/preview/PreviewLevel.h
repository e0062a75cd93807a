#pragma once

#include "renderer/preview/Preview.h"
#include "renderer/world/Backdrop.h"

namespace lacquer {

/// Names that no game can have.
inline constexpr const char* studioMaterial = "*preview/studio";
inline constexpr const char* flatCheckerMaterial = "*preview/checker";
inline constexpr const char* ballModel = "preview::ball";

/// Half the width of a shape. The room grows and shrinks with a model of another size.
inline constexpr float usualSubjectSize = 64;
/// In subject sizes.
inline constexpr float roomHalfWidth = 14;
inline constexpr float floorDepth = 1.15F;

/// Width and height, of which the larger is 1.
inline glm::vec2 sidesForAspect(float aspect) {
    return {std::min(aspect, 1.0F), std::min(1 / aspect, 1.0F)};
}

/// The room's materials and images, and a ball that wears the material.
std::shared_ptr<const Backdrop> makePreviewBackdrop(const std::string& material);

/// A lightmapped room with the shape at its origin.
Level makePreviewLevel(const PreviewSpec& spec, float subjectSize, float aspect, const LevelOptions& options);

}  // namespace lacquer
