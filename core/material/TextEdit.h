#pragma once

#include "core/material/Text.h"

namespace lacquer {

struct Replacement {
    Span span;
    std::string text;
    bool operator==(const Replacement&) const = default;
};

/// One change to a file: replacements that do not overlap, all in the offsets of the text before the change.
/// Insertions at one offset keep their order.
using TextEdit = std::vector<Replacement>;

std::string applyEdit(std::string_view text, TextEdit edit);

/// The ending that most of the text's lines have: "\n" or "\r\n".
std::string_view usualLineEnding(std::string_view text);

}  // namespace lacquer
