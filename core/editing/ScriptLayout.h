#pragma once

#include "core/game/SourceFile.h"

// Where new lines and stages go in a script, and how the file indents them.

namespace lacquer {

/// A stage's block, or the material's own for -1.
const Block& blockOf(const DefinitionRef& definition, int stage);

/// Of the material's own lines and of its stages' braces.
std::string materialIndentation(const DefinitionRef& definition);

/// Of the lines in that stage or, for -1, in a new one.
std::string stageIndentation(const DefinitionRef& definition, int stage);

/// Adds a line to a stage, or to the material for -1. It follows `after`, or comes first if that is null.
TextEdit insertDirective(const DefinitionRef& definition, int stage, const Directive* after, std::string_view line);

}  // namespace lacquer
