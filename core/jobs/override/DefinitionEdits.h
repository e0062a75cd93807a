#pragma once

#include "core/game/SourceFile.h"

// Edits of whole definitions, in either format. A new name must need no quoting.

namespace lacquer {

TextEdit renameDefinition(const DefinitionRef& definition, std::string_view name);

/// Writes the image into each `implicit…` line that takes it from the definition's name.
TextEdit nameImplicitImages(const ScriptDefinition& definition, const std::string& image);
/// Whether a line gives level editors an image, which they otherwise find by the name.
bool hasEditorImage(const ScriptDefinition& definition);

/// Puts a copy under that name after the definition.
TextEdit duplicateDefinition(const DefinitionRef& definition, std::string_view name);

/// Turns a script's definition into comment lines, under one that says why.
Replacement switchOffDefinition(const DefinitionRef& definition);

std::string withLineEndingsOf(std::string_view file, std::string_view text);

/// Puts the text at the end of the file, after a blank line.
Replacement appendDefinition(std::string_view file, std::string_view text);
/// The same for the definitions of a whole file of that format.
Replacement appendDefinitions(std::string_view file, Format format, std::string_view wholeFile);

/// Takes the comment lines directly above it too, unless they open the file, and the blank line below.
TextEdit deleteDefinition(const DefinitionRef& definition);

}  // namespace lacquer
