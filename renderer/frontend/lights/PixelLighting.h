#pragma once

#include "renderer/frontend/PassWriter.h"

namespace lacquer {

/// What a lit stage's pass needs besides its layers. It adds to the pass the arrays that it reads.
PassLighting lightingOf(const Frame& frame, const BatchState& batch, std::size_t stage, BatchGeometry& geometry,
                        Pass& pass);

}  // namespace lacquer
