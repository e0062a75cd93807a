#pragma once

#include "core/script/compiler/Compilation.h"

// The implicit rules that apply once text has been read.

namespace lacquer {

/// At a stage's closing brace: fills in what the stage did not say.
void finishStage(Compilation& c, DraftStage& stage);

/// At the material's closing brace: drops stages, decides sort and fog, and merges.
void finishMaterial(Compilation& c);

/// The stages that the engine makes for an image, by usage.
std::vector<DraftStage> implicitStages(const DraftFrame& image, Usage usage, ImplicitStages variant, Origin origin);

}  // namespace lacquer
