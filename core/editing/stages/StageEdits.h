#pragma once

#include "core/game/Game.h"

// Edits of a definition's list of stages, in either format. A stage's comments go wherever it goes. Stages are counted
// as written, from 0, and a position is the number of stages that come before. In an explicit definition, the
// values that a script of the dialect would derive change along.

namespace lacquer {

/// False while a brace is missing, since nobody can then say where a stage ends.
bool canEditStages(const DefinitionRef& definition);

/// The stage with its comments, as text that starts at the margin and has LF endings.
std::string copyStage(const DefinitionRef& definition, int stage);

/// Inserts every stage of the text in the file's own style. Stages of the other format are converted; that fails for
/// one that the format cannot say.
Result<TextEdit> insertStages(const Game& game, const DefinitionRef& definition, int position, std::string_view text);

/// The copy follows the original.
TextEdit duplicateStage(const DefinitionRef& definition, int stage, Dialect dialect = plainDialect);

TextEdit removeStage(const DefinitionRef& definition, int stage, Dialect dialect = plainDialect);

/// `to` is the stage's number after the move.
TextEdit moveStage(const DefinitionRef& definition, int from, int to, Dialect dialect = plainDialect);

}  // namespace lacquer
