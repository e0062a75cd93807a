#include "core/editing/FormatEditing.h"
#include "core/editing/text/Offers.h"

#include <algorithm>
#include <set>

namespace lacquer {

void Offers::add(CompletionItem item) {
    addMatching(std::move(item), m_typed);
}

void Offers::addMatching(CompletionItem item, std::string_view typed) {
    const std::size_t at = asciiLower(item.label).find(typed);
    if (item.text.empty())
        item.text = item.label;
    if (at != std::string::npos)
        (at == 0 ? m_starting : m_containing).push_back(std::move(item));
}

void Offers::addPaths(const std::vector<CompletionItem>& paths) {
    std::string typed = m_typed;
    std::ranges::replace(typed, '\\', '/');
    const std::string folder = typed.substr(0, typed.rfind('/') + 1);
    const std::string name = typed.substr(folder.size());
    const auto offerEntries = [&](bool atAnyDepth) {
        std::set<std::string> seen;
        for (CompletionItem item : paths) {
            if (!startsWithIgnoringCase(item.label, folder))
                continue;
            if (const std::size_t slash = item.label.find('/', folder.size());
                slash != std::string::npos && !atAnyDepth)
                item = {.label = item.label.substr(0, slash + 1), .kind = CompletionKind::Folder, .continues = true};
            item.text = item.label;
            item.label.erase(0, folder.size());
            if (seen.insert(asciiLower(item.label)).second)
                addMatching(std::move(item), name);
        }
    };
    offerEntries(false);
    if (m_starting.empty() && m_containing.empty())
        offerEntries(true);
}

std::vector<CompletionItem> Offers::take() {
    std::ranges::move(std::exchange(m_containing, {}), std::back_inserter(m_starting));
    return std::exchange(m_starting, {});
}

std::vector<CompletionItem> imagePaths(const Game& game, std::optional<std::string_view> endingToDrop) {
    std::vector<CompletionItem> paths;
    for (const GameFile* file : game.files()->list()) {
        const std::string_view stem = withoutExtension(file->path);
        if (!game.files()->readsImage(file->path) || !endsWithIgnoringCase(stem, endingToDrop.value_or("")))
            continue;
        const std::string_view label = endingToDrop ? stem.substr(0, stem.size() - endingToDrop->size()) : file->path;
        paths.push_back({.label = std::string{label}, .kind = CompletionKind::Image, .imagePath = file->path});
    }
    return paths;
}

std::vector<CompletionItem> videoPaths(const Game& game) {
    std::vector<CompletionItem> paths;
    for (const GameFile* file : game.files()->list({}, ".roq"))
        paths.push_back({.label = file->path, .kind = CompletionKind::Video});
    return paths;
}

Completions completionsAt(const Game& game, const SourceFile& source, std::uint32_t offset) {
    return editingOf(source).completions(game, source, offset);
}

}  // namespace lacquer
