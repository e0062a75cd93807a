#pragma once

#include "renderer/world/Backdrop.h"

namespace lacquer {

/// Names that no game can have.
inline constexpr const char* studioMaterial = "*preview/studio";
inline constexpr const char* flatCheckerMaterial = "*preview/checker";
/// These three take the colour of their sprite or picture: a light's glow, a puff of smoke, and a plain rectangle.
inline constexpr const char* glowMaterial = "*preview/glow";
inline constexpr const char* puffMaterial = "*preview/puff";
inline constexpr const char* panelMaterial = "*preview/panel";
inline constexpr const char* ballModel = "preview::ball";

/// What nothing covers.
inline constexpr glm::vec3 previewBackground{0.12F, 0.13F, 0.155F};

/// The materials above with their images. Given a material, also a ball that wears it.
Backdrop makePreviewBackdrop(const std::string& ballMaterial = {});

}  // namespace lacquer
