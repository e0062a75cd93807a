#pragma once

#include "core/material/Text.h"

#include <optional>
#include <span>

// Nothing here guesses: a file is UTF-8 if all of it is, and otherwise in the encoding that the user has named.

namespace lacquer {

/// The others are known by their numbers as Windows code pages.
enum class Encoding : std::uint16_t { Latin1 = 28591, Utf8 = 65001 };

struct CodePage {
    Encoding encoding = Encoding::Latin1;
    /// For `lacquer.toml` it may have any letter case.
    const char* name = "";
    const char* languages = "";
};

/// The encodings that can be named.
std::span<const CodePage> codePages();
std::optional<Encoding> encodingNamed(std::string_view name);
std::string encodingName(Encoding encoding);
/// All of them, with commas between.
std::string encodingNames();

/// Latin-1 stands in while none is named, since it keeps every byte.
Encoding encodingOf(std::string_view file, std::optional<Encoding> named);

/// There must be one. A byte that means nothing in a code page gives a private-use character, which encodes back to it.
Character firstCharacter(std::string_view bytes, Encoding encoding);
std::string toUtf8(std::string_view bytes, Encoding encoding);
/// Not set if the encoding lacks one of the characters.
std::optional<std::string> fromUtf8(std::string_view text, Encoding encoding);

}  // namespace lacquer
