#pragma once

#include "core/script/syntax/Lexer.h"

// Turns what the parser had to forgive into diagnostics that point at the cause.

namespace lacquer {

/// A file of garbage must not give a problem for each line.
inline constexpr std::size_t mostFileFaults = 100;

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

/// The start of a word that looks like a comment's mark and is none: `#`, `;`, two backslashes or one slash. Or empty.
std::string_view foreignCommentMark(std::string_view word);
Message foreignCommentMessage(std::string_view mark);
/// `endsLine` says that a real comment would hide nothing but the words that follow the mark.
Fix foreignCommentFix(std::string_view mark, std::uint32_t offset, bool endsLine);

/// One error for each word among the tokens that has a brace stuck to it.
std::vector<Diagnostic> gluedBraces(std::span<const Token> tokens);

}  // namespace lacquer
