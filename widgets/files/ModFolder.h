#pragma once

#include "core/game/Game.h"
#include "core/host/GameInputs.h"

// The folder that holds a user's own files for a game.

namespace lacquer {

class Shell;
class Workspace;

/// The folder that takes this game's new files without asking: its strongest, if the user works in it. Else empty.
QString workingFolderOf(const Game& savedGame);

/// The one that was chosen last, else the working folder, else one that the game reads.
QString suggestedModFolder(const Shell& shell);

/// Where a dialog for scenes starts: beside the open one, else in the working folder or its `scenes`.
QString sceneFolderOf(const Workspace& workspace);

/// Says what it takes for the real game to read loose files, or a pk3, in that folder.
QString howTheGameReads(const Game& game, const QString& folder, bool packed);

/// Asks for the folder. Empty if cancelled.
QString askForModFolder(Shell& shell, const QString& explanation);

/// Remembers the folder, and gives the game with it as its strongest, unless that is part of it already.
GameOptions adoptModFolder(Shell& shell, const QString& folder);

}  // namespace lacquer
