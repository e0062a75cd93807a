#pragma once

#include "core/game/Game.h"

#include <map>
#include <string>

namespace lacquer {

/// Bytes by path.
using MemoryFiles = std::map<std::string, std::string>;

/// A game of nothing but these. The texts are scripts and explicit files.
GamePointer memoryGame(Dialect dialect, MemoryFiles files, const MemoryFiles& texts);

/// Where such a game has the text of that path.
GameFile memoryFile(std::string path);

}  // namespace lacquer
