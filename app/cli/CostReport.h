#pragma once

#include "app/cli/JsonOutput.h"
#include "renderer/Cost.h"

// What `inspect --target` prints.

namespace lacquer {

OrderedJson costJson(const MaterialCost& cost, Target target);
void printMaterialCost(const MaterialCost& cost, Target target);

/// Fails if the level cannot be loaded.
Result<> printLevelCost(WorldSource source, Target target, bool asJson);

}  // namespace lacquer
