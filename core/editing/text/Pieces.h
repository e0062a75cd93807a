#pragma once

#include "core/game/SourceFile.h"

// Stages, lines and list entries as pieces of text that carry their comments along.

namespace lacquer {

/// The span with the comment that ends its last line.
Span withTrailingComment(const SourceFile& source, Span span);

/// The span with that comment and with the comments directly above it. A blank line ends those.
Span withComments(const SourceFile& source, Span span);

/// Takes one of the pieces to another place among them. What lies between the pieces stays where it is.
TextEdit movePiece(const SourceFile& source, const std::vector<Span>& pieces, std::size_t from, std::size_t to);

/// Whether an empty line lies in the text, which is what stands between two pieces.
bool hasBlankLine(std::string_view gap);

/// The text's lines, whatever ends them. A final ending adds no line.
std::vector<std::string_view> splitLines(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

}  // namespace lacquer
