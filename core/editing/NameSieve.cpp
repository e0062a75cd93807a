#include "core/editing/NameSieve.h"

#include <sstream>

namespace lacquer {
namespace {

bool holdsInOrder(std::string_view text, std::string_view letters) {
    std::size_t at = 0;
    return std::ranges::all_of(letters, [&](char letter) { return (at = text.find(letter, at) + 1) != 0; });
}

}  // namespace

NameSieve::NameSieve(std::string_view typed, Match match, std::size_t most, std::string_view favoured)
    : m_match{match}, m_most{most}, m_favoured{favoured} {
    std::istringstream words{searchKey(typed)};
    for (std::string word; words >> word;)
        m_words.push_back(word);
}

void NameSieve::add(std::string_view name) {
    Rank rank{!startsWithIgnoringCase(name, m_favoured), false, name.size()};
    if (m_hasDropped && rank >= m_bar)
        return;
    m_key.clear();
    appendSearchKey(m_key, name);
    for (const std::string& word : m_words) {
        if (!holdsInOrder(m_key, word))
            return;
        std::get<1>(rank) = std::get<1>(rank) || m_key.find(word) == std::string::npos;
    }
    if (!std::get<1>(rank) || m_match == Match::Letters)
        m_found.emplace_back(rank, name);
    if (m_found.size() >= 2 * m_most)
        keepBest();
}

void NameSieve::keepBest() {
    std::ranges::sort(m_found);
    m_found.erase(std::ranges::unique(m_found).begin(), m_found.end());
    if (m_found.size() <= m_most)
        return;
    m_hasDropped = true;
    m_bar = m_found[m_most].first;
    m_found.resize(m_most);
}

void NameSieve::addFiles(const FileSystem& files, const std::function<std::string_view(std::string_view)>& nameOf) {
    for (const auto& [folder, paths] : files.folders()) {
        for (const std::string_view path : paths) {
            if (const std::string_view name = nameOf(path); !name.empty() && !isAppleSidecar(path))
                add(name);
        }
    }
}

void NameSieve::addMaterials(const Game& game) {
    for (const SourcePointer& source : game.sources()) {
        for (const DefinitionOutline& outline : source->definitions())
            add(outline.name);
    }
    addFiles(*game.files(),
             [&](std::string_view path) { return game.files()->readsImage(path) ? withoutExtension(path) : ""; });
}

std::vector<std::string_view> NameSieve::take() {
    keepBest();
    std::vector<std::pair<std::string, std::string_view>> keyed;
    keyed.reserve(m_found.size());
    for (const auto& [rank, name] : m_found)
        keyed.emplace_back(asciiLower(name), name);
    std::ranges::stable_sort(keyed, {}, [](const auto& one) -> const std::string& { return one.first; });
    std::vector<std::string_view> names;
    for (const auto& [key, name] : keyed) {
        if (names.empty() || !equalsIgnoringCase(names.back(), name))
            names.push_back(name);
    }
    return names;
}

}  // namespace lacquer
