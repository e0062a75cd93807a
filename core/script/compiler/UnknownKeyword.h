#pragma once

#include "core/script/compiler/Compilation.h"

namespace lacquer {

/// Rejects the material for a word that is no keyword here, saying what it most likely is instead: a keyword of the
/// other level or of another engine, a typo, or a comment. `stage` is null at material level.
void reportUnknownKeyword(Compilation& c, const ScriptDefinition& definition, const Block* stage,
                          const Directive& directive);

}  // namespace lacquer
