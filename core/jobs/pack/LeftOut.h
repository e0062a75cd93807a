#pragma once

#include "core/jobs/needs/LevelNeeds.h"
#include "core/jobs/pack/BaseGame.h"
#include "core/jobs/pack/Pack.h"

namespace lacquer {

/// The loose files that lie beside those of the release, and so might be looked for in it, though nothing needs them.
std::vector<LeftOutFile> unneededNeighbours(const Game& game, const BaseGame& base, const std::vector<Need>& needs,
                                            const LevelOutline& outline);

}  // namespace lacquer
