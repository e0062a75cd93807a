#pragma once

#include "core/script/compiler/Compilation.h"

namespace lacquer {

/// Gives each fading stage its goal, from its blend. The material's sort must be decided.
void decideDepthFade(Compilation& c);

}  // namespace lacquer
