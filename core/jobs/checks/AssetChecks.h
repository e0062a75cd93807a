#pragma once

#include "core/jobs/checks/AssetFacts.h"
#include "core/jobs/checks/Check.h"

namespace lacquer {

/// The problems of all that is no script: images, levels, models, skins, the game's own text files, and packages. They
/// are sorted as `checkGame` sorts its own. `facts` must be those of the game's files.
std::vector<Problem> checkAssets(const Game& game, const CheckOptions& options, AssetFacts& facts,
                                 const Progress& progress = {});

}  // namespace lacquer
