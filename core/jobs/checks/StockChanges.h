#pragma once

#include "core/jobs/checks/AssetReport.h"

namespace lacquer {

/// Scripts and images that replace the base game's, with the stock materials and levels that change.
void checkStockChanges(AssetReport& report, const Progress& progress);

/// Whether a pk3 is named as a game's own are, such as `pak0.pk3`.
bool isStockArchive(std::string_view container);

}  // namespace lacquer
