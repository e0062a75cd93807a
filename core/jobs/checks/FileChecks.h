#pragma once

#include "core/game/Game.h"

// Mistakes that lie in a file's place in its game: its path, its other copies, the list of scripts.

namespace lacquer {

class UsageIndex;

/// The problems of the file as a whole, with those of its braces. `uses` may be null.
std::vector<Diagnostic> checkWholeFile(const Game& game, const SourceFile& source, const UsageIndex* uses);

/// Packed scripts that the engine lists but cannot open, which keeps it from starting.
std::vector<const GameFile*> unopenableScripts(const Game& game);

Diagnostic badScriptPath(std::string_view path);

/// An error if that engine would delete the file.
std::optional<Diagnostic> deletedByEngine(const SourceFile& source, Dialect engine);

}  // namespace lacquer
