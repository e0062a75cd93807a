#pragma once

#include "core/game/Game.h"

// Mistakes that lie in a file's place in its game: its path, its rivals, the files that it names.

namespace lacquer {

/// The problems of the file as a whole, with those of its braces.
std::vector<Diagnostic> checkWholeFile(const Game& game, const SourceFile& source);

/// Whether the game can get to the definition by its name, and whether another one wins.
std::vector<Diagnostic> checkStanding(const Game& game, const DefinitionRef& definition, const Material& material);

/// Adds what the game's files say about the definition's images: near misses for those that are missing, and
/// letter case that only some systems forgive.
void checkImageFiles(const Game& game, const DefinitionRef& definition, const CompiledMaterial& compiled,
                     std::vector<Diagnostic>& problems);

/// Packed scripts that the engine lists but cannot open, which keeps it from starting.
std::vector<const GameFile*> unopenableScripts(const Game& game);

Diagnostic badScriptPath(std::string_view path);

}  // namespace lacquer
