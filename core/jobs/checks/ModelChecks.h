#pragma once

#include "core/jobs/checks/AssetReport.h"

namespace lacquer {

void checkModelsAndSkins(AssetReport& report, const Progress& progress);

/// Finds skins, arenas, scenes and the like that are saved as UTF-16, and has the other checks pass over them.
void checkTextEncodings(AssetReport& report);

}  // namespace lacquer
