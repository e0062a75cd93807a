#pragma once

#include "core/game/SourceFile.h"
#include "core/material/explicit/FormatKey.h"
#include "core/material/explicit/TomlTokens.h"

// Finds what belongs at an offset of a `.material.toml` file from its tokens alone, because the text is seldom valid
// while it is being typed.

namespace lacquer {

struct TomlPlace {
    enum class Kind { Nothing, Header, Key, Value };

    Kind kind = Kind::Nothing;
    /// The key's segment or the value at the offset; empty where a new one would start.
    Span word;
    /// Of the table for a key, and of the value for a value: "stage.0.depth", "stage.0.depth.write".
    std::string path;
    /// What the path leads to. Null outside a material, and where the format has no such key.
    const FormatKey* key = nullptr;
    /// The written choice of that table's selector.
    const FormatChoice* selected = nullptr;
    /// The paths that have a value elsewhere in the material, and each one's text without quotes.
    std::map<std::string, std::string, std::less<>> written;
    /// The definition around the offset, or -1.
    int definition = -1;
};

TomlPlace tomlPlaceAt(const SourceFile& source, std::uint32_t offset);

/// The tokens from the header of the material around the offset up to that of the next.
std::vector<TomlToken> tomlTokensAround(const SourceFile& source, std::uint32_t offset);

/// A string token's text without its quotes. Escapes stay as written.
std::string_view withoutQuotes(std::string_view token);

}  // namespace lacquer
