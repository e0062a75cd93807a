#pragma once

#include "core/material/TextEdit.h"

// Edits that add, move or remove lines in the file's own indentation and line endings.

namespace lacquer {

/// The line around the offset, without its ending.
Span lineAround(std::string_view text, std::uint32_t offset);

std::string_view indentationAt(std::string_view text, std::uint32_t offset);
std::string_view withoutIndentation(std::string_view line);

/// The ending of the line around the offset, or of the nearest line that has one.
std::string_view lineEndingAt(std::string_view text, std::uint32_t offset);

/// Whether only blanks precede the offset on its line.
bool isFirstOnLine(std::string_view text, std::uint32_t offset);

/// Whether only blanks and a line comment follow the offset on its line.
bool isLastOnLine(std::string_view text, std::uint32_t offset);

/// Puts a line of its own after the token that ends at `offset`, and after any comment on that token's line.
Replacement insertLineAfter(std::string_view text, std::uint32_t offset, std::string_view indentation,
                            std::string_view line);

/// Puts a line of its own before the token that begins at `offset`.
Replacement insertLineBefore(std::string_view text, std::uint32_t offset, std::string_view indentation,
                             std::string_view line);

/// Removes the span, and its line too if nothing else is on it.
Replacement removeWithLine(std::string_view text, Span span);

}  // namespace lacquer
