#pragma once

#include "core/game/Game.h"

// What a material needs in order to be seen.

namespace lacquer {

/// Whether it takes the light of models or the entity's colour, both of which are black on a level's surface.
bool needsEntity(const Material& material);

/// Whether it is lit per pixel, and so best judged under moving lights.
bool wantsLights(const Material& material);

/// Fails unless the name is empty or that of a sky which the game accepts.
Result<> checkSky(const Game& game, const std::string& name);

/// The names that `checkSky` accepts, in order.
std::vector<std::string> listSkies(const Game& game);

}  // namespace lacquer
