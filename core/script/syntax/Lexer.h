#pragma once

#include "core/script/syntax/SyntaxTree.h"

// The engine reads a script twice: raw, to decide whether to keep the file, and without comments, to compile it.

namespace lacquer {

struct FileRules;

/// Where a comment or a quote that is never closed begins.
struct OpenEnds {
    std::optional<std::uint32_t> comment;
    std::optional<std::uint32_t> quote;
    /// Whether the raw reading may find other words than the tokens, as where a comment or a quote touches a word.
    bool rawReadingMayDiffer = false;
};

/// Fills the tree's tokens and comments from its text, which ends for the engine at the first NUL.
OpenEnds tokenize(SyntaxTree& tree);

/// Whether the engine takes these two words together for what stands before a definition's brace: `table` and its
/// name, or a name that is written twice.
bool isOneHeading(std::string_view first, std::string_view second, const FileRules& rules);

struct RawCheck {
    /// The name of the definition at which it fails.
    std::optional<Span> fault;
    /// What lies before this was dropped as a header.
    std::uint32_t begin = 0;
};

/// The engine's check of a whole file, on its raw text.
RawCheck checkRawText(std::string_view text, Dialect dialect);

/// The offsets of the words that the engine takes for names when it indexes this text, broken or not.
std::vector<std::uint32_t> indexedNameOffsets(std::string_view text, Dialect dialect);

}  // namespace lacquer
