#pragma once

#include "core/script/compiler/Compiler.h"

namespace lacquer {

/// The edit that writes one implied value into the script, or all of them if the key is empty. Each line is tried
/// under every setting first, and left out if it would change the result or has no keyword.
TextEdit writeOutImplied(const SyntaxTree& tree, const ScriptDefinition& definition, const CompileOptions& options,
                         std::string_view key);

/// The block in which a stage of the compiled material is written. Null for a stage that a keyword makes up, and for
/// one that the game takes from the next definition because a line swallowed this one's closing brace.
const Block* blockBehind(const ScriptDefinition& definition, const CompiledMaterial& compiled, std::size_t stage);

/// Adds a line to a stage, or to the material above its first stage, in the style of its neighbours.
Replacement addLineTo(const SyntaxTree& tree, const ScriptDefinition& definition, const Block& block,
                      std::string_view line);

/// Compiles the definition as it would be after an edit that lies inside it. The spans of the result mean nothing.
std::optional<CompiledMaterial> compileEdited(const SyntaxTree& tree, const ScriptDefinition& definition, TextEdit edit,
                                              const CompileOptions& options);

}  // namespace lacquer
