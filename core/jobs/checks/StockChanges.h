#pragma once

#include "core/game/UsageIndex.h"
#include "core/jobs/checks/AssetReport.h"

namespace lacquer {

/// Scripts and images that replace the base game's, with the stock materials and levels that change.
void checkStockChanges(AssetReport& report, const Progress& progress);

/// The uses that a check of the inputs needs. The stock levels and models are read only if they are inputs, or if an
/// input has a name that the stock archives have too.
UsageIndex usesForChecks(const Game& game, const Progress& progress = {});

/// Whether a pk3 is named as a game's own are, such as `pak0.pk3`.
bool isStockArchive(std::string_view container);

}  // namespace lacquer
