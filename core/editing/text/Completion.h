#pragma once

#include "core/game/Game.h"

namespace lacquer {

enum class CompletionKind { Keyword, Value, Folder, Image, Video, Material };

struct CompletionItem {
    std::string label;
    /// Replaces `Completions::span`.
    std::string text;
    CompletionKind kind = CompletionKind::Keyword;
    /// What a keyword or value takes after it, such as "<speed s> <speed t>".
    std::string detail;
    Message help;
    /// For an image, the game path of its file.
    std::string imagePath;
    /// Whether there is more to choose at once: the next argument, or what is in the folder.
    bool continues = false;
};

/// A list of paths ends here, and the next letter brings others.
inline constexpr std::size_t mostCompletions = 500;

struct Completions {
    /// The word at the caret; empty where a new one would start.
    Span span;
    /// Those that match the word up to the caret, best first.
    std::vector<CompletionItem> items;
};

/// What may be written at the offset in the game's dialect. Paths are offered a folder at a time.
Completions completionsAt(const Game& game, const SourceFile& source, std::uint32_t offset);

}  // namespace lacquer
