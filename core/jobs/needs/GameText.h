#pragma once

#include "core/material/Text.h"
#include "core/script/DialectRelease.h"

// Reads names out of the files of a game's code: arenas, map scripts, effects and the like.

namespace lacquer {

struct TextWord {
    std::string_view text;
    /// Without its quotes.
    Span span;
    bool startsLine = false;
};

/// The words of a text. For a binary file, such as a compiled script, whatever in it could be a path.
std::vector<TextWord> wordsOfGameText(std::string_view bytes);

struct NameInText {
    std::string name;
    Span span;
};

std::vector<NameInText> namesUnderKey(const std::vector<TextWord>& words, const TextKey& key);

struct SkinLine {
    std::string surface;
    std::string material;
    /// Of the material.
    Span span;

    /// Naming nothing, with `nodraw` or any word that is no path, is the usual way to hide a surface.
    bool hides() const;
};

/// In the order of the file. It knows DarkPlaces' `replace` lines too.
std::vector<SkinLine> linesOfSkin(std::string_view text);

/// The names before its outermost braces, and the values of `name` inside them.
std::vector<std::string> entryNamesIn(const std::vector<TextWord>& words);

/// Where an arena or campaign file names a level.
struct Listing {
    /// The blocks that do, with their braces.
    std::vector<Span> blocks;
    /// The level's name in them.
    std::vector<Span> names;
    bool hasOtherBlocks = false;
};

/// A value may be several levels with `;` between them.
Listing listingOf(std::string_view text, std::string_view key, std::string_view level);

}  // namespace lacquer
