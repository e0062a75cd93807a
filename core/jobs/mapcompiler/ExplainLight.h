#pragma once

#include "core/game/mapcompiler/MapMaterials.h"

namespace lacquer {

/// The light that a material gives off, or the shadow that it shapes, and why.
struct ExplainedLight {
    bool emits = false;
    /// `q3map_lightRGB`, over its largest channel.
    std::optional<glm::vec3> writtenColor;
    /// The game's file, or empty for white.
    std::string image;
    Message colorReason;
    Message imageReason;
};

/// Not set for a material that neither emits nor filters light. It reads no image.
std::optional<ExplainedLight> explainLight(const Game& game, const DefinitionRef& definition);

/// The colour of the light that takes it from this file. It decodes the image, and is white without one.
glm::vec3 colorOfLightImage(const FileSystem& files, std::string_view path);

/// "1 0.82 0.5", as `q3map_lightRGB` takes it.
std::string formatLightColor(glm::vec3 color);

}  // namespace lacquer
