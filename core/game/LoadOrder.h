#pragma once

#include "core/game/SourceFile.h"

// The one place that knows in which order a game's scripts and explicit files win.

namespace lacquer {

class Game;

/// Explicit files live in `materials/`, but a plain folder of them is a game too.
bool isInExplicitPlace(std::string_view path);

/// Gives a file that the game does not have yet the path and rank that it will have there. Outside the game, its rank
/// is -1.
GameFile placeInGame(const FileSystem& files, GameFile file, Dialect dialect);

/// Puts first the file whose definitions win: explicit files, strongest first; then scripts that are outside the game;
/// then the game's scripts, as its engine joins them. It goes by the sources alone, so they need not be on the disk.
void putInLoadOrder(std::vector<SourcePointer>& sources, const FileSystem& files, Dialect dialect);

/// Whether nothing says which of two scripts wins: most engines take loose ones in the order in which the system lists
/// their folder.
bool haveNoCertainOrder(const GameFile& a, const GameFile& b, Dialect dialect);

/// The rule by which one definition of a name beats another that the engine reads too.
Message whyItWins(const Game& game, const DefinitionRef& winner, const DefinitionRef& loser);

}  // namespace lacquer
