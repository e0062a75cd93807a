#pragma once

#include "core/game/Game.h"

// Loose stages, as they come from the clipboard or a recipe. They are held in a definition of their own, in a file
// that is in no game.

namespace lacquer {

/// Reads bare stages of either format, or the first whole material of the text. Fails if there is no sound stage.
Result<DefinitionRef> parseStages(std::string_view text, Dialect dialect);

/// A script's stages as values, each with its comments.
Result<CommentedMaterial> stagesAsExplicit(const Game& game, const DefinitionRef& script);

/// A script that says the same as the stages of an explicit definition.
Result<DefinitionRef> stagesAsScript(const DefinitionRef& definition, Dialect dialect);

/// A script that draws an image as the game does without one, as nearly as a script can. Its text is the definition.
Result<DefinitionRef> scriptOfUnscripted(const Game& game, std::string_view name, Usage usage);

}  // namespace lacquer
