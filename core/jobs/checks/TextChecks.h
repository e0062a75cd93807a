#pragma once

#include "core/game/SourceFile.h"

namespace lacquer {

/// Adds a script's pasted look-alikes. Each takes the place and the severity of what it causes on its line.
void explainLookAlikes(const SourceFile& source, std::vector<Diagnostic>& problems);

}  // namespace lacquer
