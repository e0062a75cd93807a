#pragma once

#include "core/game/Game.h"

namespace lacquer {

/// As `Game::compile`, except that a missing video is only a warning. The game would drop its stage and all after it,
/// and a conversion must not lose those for want of a file.
CompiledMaterial compileKeepingVideos(const Game& game, const DefinitionRef& definition, Usage usage = Usage::Any,
                                      const PlayerSettings& settings = {});

}  // namespace lacquer
