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
    /// These three offer what lies directly in the folder that has been typed, or else any path whose name matches.
    /// An image is labelled with its path less the ending: an empty one, "_rt", or nothing for all of it.
    void addImages(const FileSystem& files, std::optional<std::string_view> endingToDrop = {});
    void addVideos(const FileSystem& files);
    void addMaterials(const Game& game);

    std::vector<CompletionItem> take();

private:
    /// Gives what stands for a path among the items, or nothing for one that is not offered.
    using Labeller = std::function<std::string_view(std::string_view path)>;

    void addFiles(const FileSystem& files, CompletionKind kind, const Labeller& labelOf);

    std::string m_typed;
    std::vector<CompletionItem> m_starting;
    std::vector<CompletionItem> m_containing;
};

}  // namespace lacquer
