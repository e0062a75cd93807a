#pragma once

#include "core/game/Progress.h"
#include "core/game/SourceFile.h"

// Which scripts and explicit files a game has.

namespace lacquer {

class Game;

/// Those that the engine ignores, because it has listed too many before them.
std::vector<const GameFile*> scriptsPastLimit(const FileSystem& files);

/// Reads and parses them all, in load order. One that cannot be read or is not text is added to `problems`. Fails only
/// if all together are past the limit. Those that are as in `last`, which may be null, are taken from that.
Result<std::vector<SourcePointer>> loadSources(const FileSystem& files, const std::vector<std::string>& namedFiles,
                                               Dialect dialect, const Game* last, const Progress& progress,
                                               std::vector<Failure>& problems);

}  // namespace lacquer
