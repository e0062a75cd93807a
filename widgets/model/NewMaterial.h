#pragma once

#include "core/game/Game.h"

namespace lacquer {

class Document;
class Workspace;

/// The script in which a new material of that name belongs: a loose one named after the material's folder, which need
/// not exist yet. It never takes the name of a packed script, which it would hide.
GameFile fittingScriptFor(const Game& game, std::string_view material);

/// The same for an explicit material.
GameFile fittingExplicitFileFor(const Game& game, std::string_view material);

/// Appends one definition, given as a whole file with LF line endings, as one undo step, and reveals it. Opens no
/// dialog: a file that is new gets its place on the disk when it is saved.
Document& addDefinition(Workspace& workspace, const GameFile& file, std::string_view text);

/// The same, into `fittingScriptFor(name)`.
Document& addDefinition(Workspace& workspace, std::string_view name, std::string_view scriptText);

}  // namespace lacquer
