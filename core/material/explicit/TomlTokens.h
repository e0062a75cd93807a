#pragma once

#include "core/material/Text.h"

#include <optional>

namespace lacquer {

/// A piece of TOML text. Whatever lies between two tokens is spaces or tabs.
struct TomlToken {
    enum class Kind {
        /// A bare key with its dots, a number, `true` or `false`.
        Word,
        /// With its quotes. One that is not closed ends with its line.
        String,
        Comment,
        /// One of `=,[]{}`.
        Mark,
        LineBreak,
    };

    Kind kind = Kind::Word;
    Span span;
};

/// Splits any text into tokens, however broken it is. `from` is moved past the token.
std::optional<TomlToken> nextTomlToken(std::string_view text, std::uint32_t& from);

}  // namespace lacquer
