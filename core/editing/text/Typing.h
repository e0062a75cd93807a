#pragma once

#include "core/game/SourceFile.h"

namespace lacquer {

struct BraceMatch {
    Span brace;
    /// Not set if it has none.
    std::optional<Span> partner;
};

/// For the brace, bracket or parenthesis just after the offset, or else just before it.
std::optional<BraceMatch> matchBrace(const SourceFile& source, std::uint32_t offset);

/// One level of indentation in the file's own style: a tab or some spaces.
std::string indentUnit(const SourceFile& source);

/// The white space to start the new line with when Enter is pressed at the offset.
std::string indentForNewLine(const SourceFile& source, std::uint32_t offset);

/// Call it after a character was typed just before the offset: lines a closing brace that starts its line up with
/// its partner's line. Otherwise the edit is empty.
TextEdit reindentAfterTyping(const SourceFile& source, std::uint32_t offset);

/// Call it after a character was typed just before the offset. It keeps a script's braces paired, since one too many
/// loses the whole file: a `{` that ends its line gets its `}`, and a `}` takes the place of the one that follows it.
TextEdit pairBraceAfterTyping(const SourceFile& source, std::uint32_t offset);

/// Comments out the lines that the selection touches, or restores them if all of them are comments.
TextEdit toggleComment(const SourceFile& source, Span selection);

}  // namespace lacquer
