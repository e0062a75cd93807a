#pragma once

#include "core/assets/levels/Level.h"
#include "core/game/Game.h"

// Does to a preview's shape what the map compiler does to a surface as it builds a level.

namespace lacquer {

/// Changes a level that `StudioBuilder` has finished, and that has no brush model.
using LevelShaper = std::function<void(Level&)>;

/// Fur, and the surfaces of a back or clone material.
enum class ShapeCopies { Added, LeftOut };

/// For the surfaces that wear the material, whose `shapingLinesOf` are given. Empty if there is nothing to do.
LevelShaper shaperFor(const Game& game, const std::string& material, const std::string& lines,
                      ShapeCopies copies = ShapeCopies::Added);

}  // namespace lacquer
