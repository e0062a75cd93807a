#pragma once

#include "core/game/Game.h"

namespace lacquer {

/// A material or one of its stages.
struct Symbol {
    /// A material's name, or a stage's image.
    std::string name;
    Span span;
    /// The part of `span` to put the caret on.
    Span focus;
    std::vector<Symbol> stages;
};

std::vector<Symbol> symbolsOf(const SourceFile& source);

struct Fold {
    Span span;
    bool isComment = false;
};

/// Materials, stages and runs of comments that cover several lines.
std::vector<Fold> foldsOf(const SourceFile& source);

/// The definition that the game uses for the material that is named at the offset, or else for the one that the
/// offset lies in. If the game uses none, the strongest.
std::optional<DefinitionRef> winningDefinitionAt(const Game& game, const SourceFile& source, std::uint32_t offset);

}  // namespace lacquer
