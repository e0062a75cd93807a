#pragma once

#include "core/material/Diagnostic.h"

#include <toml++/toml.h>

// The reader's use of toml++. A file is parsed one `[[material]]` at a time, which keeps a syntax error to its own
// material and the parser's memory small.

namespace lacquer {

struct TomlOutline {
    /// What comes before the first `[[material]]`, then each of those up to the next.
    std::vector<Span> pieces;
    std::vector<Span> comments;
    /// Set if the file is past a limit, and must not be parsed.
    std::optional<Diagnostic> refusal;
};

TomlOutline outlineToml(std::string_view text);

/// A part of a file, parsed. Lines that are not TOML are skipped.
class TomlPiece {
public:
    TomlPiece(std::string_view text, Span span);

    const toml::table& root() const { return m_root; }
    /// The first line that had to be skipped.
    const std::optional<Diagnostic>& syntaxError() const { return m_syntaxError; }
    /// In the offsets of the whole file.
    Span spanOf(const toml::source_region& region) const;

private:
    /// An offset in the piece, and what is wrong there.
    using Fault = std::pair<std::uint32_t, std::string>;

    void indexCharacters(std::string_view piece);
    std::optional<Fault> parse(std::string_view piece);
    std::uint32_t offsetOf(toml::source_position position) const;

    Span m_span;
    toml::table m_root;
    std::optional<Diagnostic> m_syntaxError;
    /// toml++ counts columns in characters: the offset of each character, and the first character of each line.
    std::vector<std::uint32_t> m_characters;
    std::vector<std::uint32_t> m_lines;
};

}  // namespace lacquer
