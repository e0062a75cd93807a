#pragma once

#include "core/script/compiler/Compilation.h"

// The two ways through a definition. Both hand each keyword to the same effect.

namespace lacquer {

/// Word by word as Quake 3 reads, past the definition's end if a brace was swallowed, and only up to the first fault.
void readAsTheGame(Compilation& c, const SyntaxTree& tree, const ScriptDefinition& definition);

/// Directive by directive as the author laid it out, reporting every fault and carrying on.
void readAsWritten(Compilation& c, const SyntaxTree& tree, const ScriptDefinition& definition);

}  // namespace lacquer
