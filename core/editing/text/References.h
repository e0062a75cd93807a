#pragma once

#include "core/game/Game.h"

namespace lacquer {

/// A name that renaming would follow.
struct WrittenName {
    /// Without quotes.
    Span span;
    /// As `planRename` takes it: an image's has its extension, and a material's has none.
    std::string name;
    bool isImage = false;
};

std::optional<WrittenName> nameAt(const Game& game, const SourceFile& source, std::uint32_t offset);

/// The places in one file that name a material, or the image of the same name.
struct References {
    GameFile file;
    /// Null for a file that is no script or explicit file. Its `text` is set instead.
    SourcePointer source;
    std::string text;
    std::vector<Span> spans;
};

/// In every script and explicit file, and in the loose files that are text, such as skins and a level's source. Loose
/// files come first, and there are at most `mostFiles`.
std::vector<References> referencesTo(const Game& game, std::string_view name, bool withDefinitions,
                                     std::size_t mostFiles);

/// The definitions whose names best answer some typed words: at most so many loose ones, and as many packed ones.
std::vector<DefinitionRef> definitionsMatching(const Game& game, std::string_view typed, std::size_t most);

}  // namespace lacquer
