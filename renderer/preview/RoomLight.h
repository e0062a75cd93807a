#pragma once

#include "core/light/MaterialLight.h"
#include "renderer/preview/Preview.h"

namespace lacquer {

/// Lets the preview's material and sky light it as the map compiler would, if they give, cast or filter any light.
void addMapLight(PreviewSpec& spec, const Game& game);

/// For a preview with such light: its level, dimmed, with that light added.
Level makeLitPreviewLevel(const GamePointer& game, const PreviewSpec& spec, float subjectSize, float aspect,
                          const LevelOptions& options);

}  // namespace lacquer
