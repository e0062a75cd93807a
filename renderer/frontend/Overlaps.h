#pragma once

#include "renderer/PassList.h"

namespace lacquer {

/// Cuts a pass's indices into runs, in none of which two triangles cover the same part of a plane.
std::vector<IndexRange> runsWithoutOverlap(const PassList& list, const Pass& pass);

}  // namespace lacquer
