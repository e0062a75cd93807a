#pragma once

#include "core/material/Diagnostic.h"

#include <optional>

// What pasting from a web page or a word processor leaves in text that looks right.

namespace lacquer {

/// One for each word that has characters which only look like ASCII, as a warning with its fix. A word of another
/// alphabet is none. The text outside `within` is not looked at.
std::vector<Diagnostic> findLookAlikes(std::string_view text, Span within);

/// The text as UTF-8, if the bytes are UTF-16.
std::optional<std::string> fromUtf16(std::string_view bytes);

Message savedAsUtf16(std::string_view path);

}  // namespace lacquer
