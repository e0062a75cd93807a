#pragma once

#include "core/material/Material.h"

#include <algorithm>

// What drawing a material takes, on any target.

namespace lacquer {

template <typename... Kinds, typename List>
bool hasAnyKind(const List& list) {
    return std::ranges::any_of(list, [](const auto& entry) { return (std::holds_alternative<Kinds>(entry) || ...); });
}

/// The blend as it acts on a framebuffer without alpha.
Blend withoutDestinationAlpha(Blend blend);
bool readsDestinationAlpha(const Material& material);
/// -1 if there is none.
int firstLightmapStage(const Material& material);
/// Whether the stage's alpha changes the picture.
bool usesAlpha(const Stage& stage);
bool readsNormals(const Material& material);
/// Whether a deform makes new triangles, or needs those of the whole batch.
bool rebuildsGeometry(const Material& material);
/// Whether the engine draws the first two textures in one pass.
bool mergesFirstTextures(const Material& material);
/// The state of a material's fog pass.
Stage fogStageOf(const Material& material);

}  // namespace lacquer
