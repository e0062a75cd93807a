#pragma once

#include "core/jobs/checks/Check.h"

namespace lacquer {

struct NamedOverrides {
    /// In scripts; explicit ones have been written as such.
    std::vector<DefinitionRef> definitions;
    /// Errors in the text, and missing images as warnings.
    std::vector<Problem> problems;

    bool hasErrors() const { return std::ranges::any_of(problems, &Diagnostic::isError, &Problem::diagnostic); }
};

/// The first definition of each name in the inputs of `origin`. Faults that `target` has already are not reported.
NamedOverrides namedOverrides(const Game& origin, const Game& target);

}  // namespace lacquer
