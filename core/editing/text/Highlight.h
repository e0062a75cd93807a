#pragma once

#include "core/game/SourceFile.h"

#include <array>

// Like all of core/editing: plain functions of a file in either format, with offsets in bytes.

namespace lacquer {

enum class TextRole {
    Comment,
    MaterialName,
    /// A script's keyword, or a key of the explicit format.
    Keyword,
    /// A keyword for the map compiler or the level editor.
    ToolKeyword,
    /// A named value, such as `GL_ONE`, `sin`, `$lightmap` or `true`.
    Value,
    Number,
    /// An image, a video, another material, or any other text.
    Path,
    /// A brace, bracket or parenthesis, or a table's header.
    Brace,
    /// A word that means nothing where it stands.
    Unknown,
};

struct Highlight {
    Span span;
    TextRole role = TextRole::Unknown;
    bool operator==(const Highlight&) const = default;
};

/// What overlaps the range, in order and not clipped to it. Cheap enough to call for each line.
std::vector<Highlight> highlightsIn(const SourceFile& source, Span range);

struct Swatch {
    /// The three numbers with their parentheses or brackets.
    Span span;
    std::array<Span, 3> components;
    /// From 0 to 1.
    std::array<float, 3> color{};
    /// Whether the text counts from 0 to 255.
    bool inBytes = false;
};

/// The colours that start in the range.
std::vector<Swatch> swatchesIn(const SourceFile& source, Span range);

/// Changes only the components that differ.
TextEdit recolor(const Swatch& swatch, const std::array<float, 3>& color);

}  // namespace lacquer
