#pragma once

#include "core/material/Diagnostic.h"
#include "include/lacquer/Explicit.h"

namespace lacquer {

/// The errors and warnings of a text as the public headers give them, in the order of the text.
std::vector<LoadProblem> publicProblems(std::vector<Diagnostic> diagnostics, std::string_view text);

}  // namespace lacquer
