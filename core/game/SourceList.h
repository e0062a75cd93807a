#pragma once

#include "core/game/Progress.h"
#include "core/game/SourceFile.h"

// Which scripts and explicit files a game has, in the order in which their definitions win: explicit files, strongest
// first; then scripts that are outside the game; then the game's scripts, in the reverse of the engine's list.
// A file outside the game has a rank of -1.

namespace lacquer {

/// Reads and parses them all. One that cannot be read or is not text is added to `problems`. Fails only if cancelled,
/// or if all together are past the limit.
Result<std::vector<SourcePointer>> loadSources(const FileSystem& files, const QStringList& namedFiles, Dialect dialect,
                                               const Progress& progress, std::vector<Failure>& problems);

/// Gives a file that the game does not have yet the path and rank that it will have there.
GameFile placeInGame(const FileSystem& files, GameFile file, Dialect dialect);

void insertInOrder(std::vector<SourcePointer>& sources, SourcePointer source);

}  // namespace lacquer
