#pragma once

#include "core/script/compiler/Compilation.h"

// The engine's two ways of saving passes. Both can change the picture.

namespace lacquer {

/// Reduces the material to the one stage that is drawn under vertex lighting.
void collapseForVertexLight(Compilation& c);

/// Joins the first two stages where the engine draws them in one pass and that shows.
void mergeFirstStages(Compilation& c);

}  // namespace lacquer
