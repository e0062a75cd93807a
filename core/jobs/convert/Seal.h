#pragma once

#include "core/game/SourceFile.h"
#include "core/material/MaterialFile.h"

// A seal is a last line with a checksum of the rest, by which Lacquer knows its own unchanged output.

namespace lacquer {

/// What stands around a comment.
struct SealMarks {
    SealMarks(Format format) : open{commentMarkOf(format)} {}
    SealMarks(std::string_view opening, std::string_view closing = {}) : open{opening}, close{closing} {}

    std::string_view open;
    std::string_view close;
};

std::string sealed(std::string_view text, SealMarks marks);

/// Other line endings, such as version control gives a file, break no seal.
bool hasUnbrokenSeal(std::string_view text, SealMarks marks);

/// A seal, like the mark of a copy, is no comment of the author's, and does not go along into the other format.
void dropSeals(Comments& comments);

}  // namespace lacquer
