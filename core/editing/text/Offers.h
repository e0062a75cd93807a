#pragma once

#include "core/editing/text/Completion.h"

// What completion shares between the two formats.

namespace lacquer {

/// Gathers the items that match what has been typed: those that start with it, then those that contain it.
class Offers {
public:
    explicit Offers(std::string_view typed) : m_typed{asciiLower(typed)} {}

    /// An item without `text` inserts its label.
    void add(CompletionItem item);
    /// What lies directly in the folder that has been typed, or else any of the paths whose name matches.
    void addPaths(const std::vector<CompletionItem>& paths);

    std::vector<CompletionItem> take();

private:
    void addMatching(CompletionItem item, std::string_view typed);

    std::string m_typed;
    std::vector<CompletionItem> m_starting;
    std::vector<CompletionItem> m_containing;
};

/// The game's images, each labelled with its path less the ending: an empty one, "_rt", or nothing for all of it.
std::vector<CompletionItem> imagePaths(const Game& game, std::optional<std::string_view> endingToDrop = {});
std::vector<CompletionItem> videoPaths(const Game& game);

}  // namespace lacquer
