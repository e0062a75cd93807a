#pragma once

#include "core/material/MaterialFile.h"
#include "core/script/compiler/CompiledMaterial.h"
#include "core/script/syntax/SyntaxTree.h"

// Which material or stage each of a script's comments belongs to. They keep the script's encoding.

namespace lacquer {

/// The comments between a definition and the one before it; for one past the last, those at the end of the file.
Comments commentsBefore(const SyntaxTree& tree, std::size_t definition);

/// The compiled material with the comments above and inside its definition. A stage has those inside it, those on the
/// lines directly above it and any after its closing brace.
CommentedMaterial withComments(const SyntaxTree& tree, std::size_t definition, const CompiledMaterial& compiled);

}  // namespace lacquer
