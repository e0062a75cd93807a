#pragma once

#include "core/script/compiler/Compilation.h"

// The implicit rules of engines that light each pixel.

namespace lacquer {

float roughnessOfGloss(float gloss);

/// Hands each normal and specular stage to its colour stage, which then takes the place of the lightmap stage too.
void gatherLighting(Compilation& c);

}  // namespace lacquer
