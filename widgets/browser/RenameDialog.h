#pragma once

#include "core/game/Game.h"

namespace lacquer {

class Shell;
struct Selection;

/// Whether the selection is on the disk as the user's own, so that other files may name it.
bool canRenameEverywhere(const Game& savedGame, const Selection& selection);

/// Asks for a new name for the selection, one of its images or its folder; shows what that changes; and writes it.
void renameEverywhere(Shell& shell);

}  // namespace lacquer
