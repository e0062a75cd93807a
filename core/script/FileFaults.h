#pragma once

#include "core/script/Lexer.h"

// Turns what the parser had to forgive into diagnostics that point at the cause.

namespace lacquer {

/// Something that the parser stepped over or imagined to keep a file's structure.
struct Repair {
    enum class Kind {
        StrayText,
        SurplusBrace,
        MissingMaterialOpen,
        MissingStageOpen,
        MissingStageClose,
        MissingMaterialClose
    };

    Kind kind = Kind::StrayText;
    /// The stray line, the surplus brace, or the token at which the incomplete block begins.
    Span span;
    /// Where a missing brace belongs.
    std::uint32_t offset = 0;
    /// The definition's name, if it lies in one.
    const Token* name = nullptr;
};

/// Fills the tree's diagnostics. `rawFault` is where the engine gave up on the file, if it did.
void reportFileFaults(SyntaxTree& tree, std::span<const Repair> repairs, const OpenEnds& open,
                      std::optional<Span> rawFault);

/// One error for each word among the tokens that has a brace stuck to it.
std::vector<Diagnostic> gluedBraces(std::span<const Token> tokens);

}  // namespace lacquer
