#pragma once

#include "core/jobs/checks/AssetReport.h"

namespace lacquer {

/// What the engine does with each image, which twin wins, and whether stages get the alpha that they need.
void checkImages(AssetReport& report, const Progress& progress);

}  // namespace lacquer
