#pragma once

#include "core/jobs/checks/Check.h"
#include "core/jobs/play/ConsoleLine.h"

namespace lacquer {

inline constexpr std::string_view consoleProblemId = "game-console";

/// The name under which the game is given a script that lies outside its folders. Ours never clash with the game's.
std::string standInPath(const Game& game, const SourceFile& source);

/// The place in the user's files that a warning or an error is about, if it is about one.
std::optional<Problem> placeConsoleLine(const Game& game, const ConsoleLine& line);

/// The same problem in a later state of the game. It is gone once its material has been edited.
std::optional<Problem> carriedOver(const Game& later, Problem problem);

}  // namespace lacquer
