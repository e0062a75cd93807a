#pragma once

#include "core/game/Game.h"

// Mistakes in the names that tie a definition to its game: its own, and those of its images.

namespace lacquer {

/// Whether the game can get to the definition by its name, and whether another one wins.
std::vector<Diagnostic> checkStanding(const Game& game, const DefinitionRef& definition, const Material& material);

/// Adds what the game's files say about the definition's images: near misses for those that are missing, and
/// letter case that only some systems forgive.
void checkImageFiles(const Game& game, const DefinitionRef& definition, const CompiledMaterial& compiled,
                     std::vector<Diagnostic>& problems);

}  // namespace lacquer
