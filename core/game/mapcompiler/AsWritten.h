#pragma once

#include "core/game/mapcompiler/MapMaterials.h"

// A preview shows what the definition on view says, even if the compiler would skip its script or take another.

namespace lacquer {

/// For the definition that the game draws under that name, if it has one that the compiler could read.
std::optional<MapMaterial> mapMaterialAsDrawn(const Game& game, std::string_view name);

/// Those of the material's lines for tools by which the map compiler changes vertices or adds surfaces.
std::string shapingLinesOf(const Material& material);

/// For a definition of that name with just these lines.
MapMaterial mapMaterialOfLines(const Game& game, const std::string& name, const std::string& lines);

}  // namespace lacquer
