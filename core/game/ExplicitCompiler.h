#pragma once

#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/compiler/Compiler.h"

namespace lacquer {

/// Presents an explicit definition as a compiled one: its verdict, its image loads and its problems. It has no
/// reasons, because every value is written; `ExplicitDefinition::sources` says where.
CompiledMaterial compileExplicit(const ExplicitFile& file, const ExplicitDefinition& definition,
                                 const CompileOptions& options);

}  // namespace lacquer
