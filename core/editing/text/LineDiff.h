#pragma once

#include "core/game/SourceFile.h"

namespace lacquer {

struct DiffLine {
    enum class Side { Both, First, Second };

    Side side = Side::Both;
    /// Without its ending; in the first definition's file for `First`, and otherwise in the second's.
    Span span;
};

/// The lines of two definitions, matched up. Letter case, spacing and blank lines make no difference. Past its first
/// thousand lines, the match may not be the best.
std::vector<DiffLine> diffDefinitions(const DefinitionRef& first, const DefinitionRef& second);

}  // namespace lacquer
