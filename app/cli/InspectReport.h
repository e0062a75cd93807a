#pragma once

#include "app/cli/JsonOutput.h"
#include "core/game/Game.h"

// What `inspect` prints about one material.

namespace lacquer {

/// Whether the game can get to the definition, and draws what it says.
bool isAccepted(const Game& game, const ResolvedMaterial& material);

OrderedJson inspectionJson(const Game& game, const ResolvedMaterial& material);
void printInspection(const Game& game, const ResolvedMaterial& material);
void printSortRow(const ResolvedMaterial& material, bool tied);

}  // namespace lacquer
