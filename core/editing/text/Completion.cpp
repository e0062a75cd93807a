#include "core/editing/FormatEditing.h"
#include "core/editing/text/Offers.h"

#include <algorithm>
namespace lacquer {

namespace {

/// Gathers the paths that match, without making an item of each.
class PathMatches {
public:
    PathMatches(std::string_view typed, CompletionKind kind)
        : m_typed{searchKey(typed)}, m_folderSize{m_typed.rfind('/') + 1}, m_kind{kind} {}

    std::string_view folder() const { return std::string_view{m_typed}.substr(0, m_folderSize); }
    std::string_view name() const { return std::string_view{m_typed}.substr(m_folderSize); }
    std::size_t count() const { return m_found.size(); }

    void add(std::string_view label, std::string_view path, bool atAnyDepth) {
        if (label.size() <= m_folderSize || !startsWithIgnoringCase(label, folder()))
            return;
        const std::size_t slash = atAnyDepth ? std::string_view::npos : label.find('/', m_folderSize);
        label = slash != std::string_view::npos ? label.substr(0, slash + 1) : label;
        std::string key = asciiLower(label.substr(m_folderSize));
        if (const std::size_t at = key.find(name()); at != std::string::npos)
            m_found.push_back({at != 0, std::move(key), path, label});
    }

    void moveTo(std::vector<CompletionItem>& starting, std::vector<CompletionItem>& containing) {
        std::ranges::sort(m_found);
        m_found.erase(std::ranges::unique(m_found, {}, &Match::key).begin(), m_found.end());
        for (const Match& match : std::span{m_found}.first(std::min(count(), mostCompletions))) {
            const bool isFolder = match.label.ends_with('/');
            (match.isInside ? containing : starting)
                .push_back({.label = std::string{match.label.substr(m_folderSize)},
                            .text = std::string{match.label},
                            .kind = isFolder ? CompletionKind::Folder : m_kind,
                            .imagePath = std::string{!isFolder && m_kind == CompletionKind::Image ? match.path : ""},
                            .continues = isFolder});
        }
    }

private:
    struct Match {
        bool isInside = false;
        std::string key;
        std::string_view path;
        std::string_view label;

        auto operator<=>(const Match&) const = default;
    };

    std::string m_typed;
    std::size_t m_folderSize;
    CompletionKind m_kind;
    std::vector<Match> m_found;
};

}  // namespace

void Offers::add(CompletionItem item) {
    const std::size_t at = asciiLower(item.label).find(m_typed);
    if (item.text.empty())
        item.text = item.label;
    if (at != std::string::npos)
        (at == 0 ? m_starting : m_containing).push_back(std::move(item));
}

void Offers::addFiles(const FileSystem& files, CompletionKind kind, const Labeller& labelOf) {
    PathMatches matches{m_typed, kind};
    const std::string_view typed = matches.folder();
    const PathTable::Folders& folders = files.folders();
    for (auto folder = folders.lower_bound(typed); folder != folders.end() && folder->first.starts_with(typed);) {
        const std::string_view key = folder->first;
        const std::string_view child = key.substr(0, key.find('/', typed.size()) + 1);
        bool isSettled = key != typed && child.find(matches.name(), typed.size()) == std::string_view::npos;
        for (auto path = folder->second.begin(); path != folder->second.end() && !isSettled; ++path) {
            const std::string_view label = isAppleSidecar(*path) ? "" : labelOf(*path);
            matches.add(label, *path, false);
            // One file is enough for a folder to be offered.
            isSettled = !label.empty() && key != typed;
        }
        // Since '0' follows '/', that passes over all below the child.
        if (++folder != folders.end() && isSettled && folder->first.starts_with(child))
            folder = folders.lower_bound(std::string{child.substr(0, child.size() - 1)} + '0');
    }
    if (matches.count() == 0 && m_starting.empty() && m_containing.empty() && !matches.name().empty()) {
        files.search(matches.name(), [&](std::string_view path) {
            matches.add(labelOf(path), path, true);
            return matches.count() < 2 * mostCompletions;
        });
    }
    matches.moveTo(m_starting, m_containing);
}

void Offers::addImages(const FileSystem& files, std::optional<std::string_view> endingToDrop) {
    addFiles(files, CompletionKind::Image, [&](std::string_view path) -> std::string_view {
        const std::string_view stem = withoutExtension(path);
        if (!endsWithIgnoringCase(stem, endingToDrop.value_or("")) || !files.readsImage(path))
            return {};
        return endingToDrop ? stem.substr(0, stem.size() - endingToDrop->size()) : path;
    });
}

void Offers::addVideos(const FileSystem& files) {
    addFiles(files, CompletionKind::Video,
             [](std::string_view path) { return endsWithIgnoringCase(path, ".roq") ? path : ""; });
}

void Offers::addMaterials(const Game& game) {
    PathMatches matches{m_typed, CompletionKind::Material};
    const std::vector<RankedDefinition> materials = game.materials();
    for (const bool atAnyDepth : {false, true}) {
        if (atAnyDepth && (matches.count() > 0 || !m_starting.empty() || !m_containing.empty()))
            break;
        for (const RankedDefinition& material : materials)
            matches.add(material.definition.name(), {}, atAnyDepth);
    }
    matches.moveTo(m_starting, m_containing);
}

std::vector<CompletionItem> Offers::take() {
    std::ranges::move(std::exchange(m_containing, {}), std::back_inserter(m_starting));
    return std::exchange(m_starting, {});
}

Completions completionsAt(const Game& game, const SourceFile& source, std::uint32_t offset) {
    return editingOf(source).completions(game, source, offset);
}

}  // namespace lacquer
