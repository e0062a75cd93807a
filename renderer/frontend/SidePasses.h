#pragma once

#include "renderer/PassList.h"

// Passes that draw a view once more into the side buffer. `first` is where the view's passes start.

namespace lacquer {

/// Clears the side buffer and gives it the depth that the view's passes have written so far.
void appendSceneDepth(PassList& list, std::size_t first);

/// Gives the side buffer the view's glowing stages, if it has any.
void appendGlow(PassList& list, std::size_t first);

}  // namespace lacquer
