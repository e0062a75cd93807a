#pragma once

#include "core/game/Game.h"

namespace lacquer {

class Document;
class Workspace;
struct Recipe;

/// The name itself, or with the first number that no definition has.
QString freeMaterialName(const Game& game, const QString& wanted);

/// Appends the definitions of a whole file as one undo step, and reveals the last. Opens no
/// dialog: a file that is new gets its place on the disk when it is saved.
Document& addDefinition(Workspace& workspace, const GameFile& file, std::string_view text);

/// The same, into `fittingFileFor(name)`.
Document& addDefinition(Workspace& workspace, std::string_view name, std::string_view scriptText);

/// One that the engine's scripts cannot say is offered only where explicit files are in use.
bool offersRecipe(const Game& game, const Recipe& recipe);

}  // namespace lacquer
