#pragma once

#include "core/material/Text.h"

namespace lacquer {

/// A word as the map compiler splits a text, which is not how the game does.
struct MapWord {
    /// Without quotes.
    std::string_view text;
    Span span;
    bool startsLine = false;
};

/// The words point into the text.
std::vector<MapWord> splitMapWords(std::string_view text);

/// The compiler's reading of a number: the decimal that starts the word, or 0. Always finite.
float mapNumberOf(std::string_view word);

}  // namespace lacquer
