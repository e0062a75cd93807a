#pragma once

#include "core/jobs/checks/AssetReport.h"

namespace lacquer {

void checkModelsAndSkins(AssetReport& report, const Progress& progress);

/// For a material of a model that has neither a script nor an image.
Message missingMaterialOfModel(const AssetReport& report, const GameFile& model, std::string_view material);

}  // namespace lacquer
