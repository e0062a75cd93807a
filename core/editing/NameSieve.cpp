#include "core/editing/NameSieve.h"

#include <sstream>

namespace lacquer {
namespace {

/// What is left of a search key once the text has supplied its letters in order.
std::string_view lettersAfter(std::string_view text, std::string_view word) {
    for (auto letter = text.begin(); letter != text.end() && !word.empty(); ++letter) {
        if ((*letter == '\\' ? '/' : asciiLower(*letter)) == word.front())
            word.remove_prefix(1);
    }
    return word;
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
    if (!std::ranges::all_of(m_words, [&](const std::string& word) { return lettersAfter(name, word).empty(); }))
        return;
    m_key.clear();
    appendSearchKey(m_key, name);
    std::get<1>(rank) =
        std::ranges::any_of(m_words, [this](const std::string& word) { return m_key.find(word) == std::string::npos; });
    if ((!std::get<1>(rank) || m_match == Match::Letters) && !(m_hasDropped && rank >= m_bar))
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
    std::vector<std::string_view> wanted(m_words.size());
    for (const auto& [folder, paths] : files.folders()) {
        std::ranges::transform(m_words, wanted.begin(),
                               [&key = folder](const std::string& word) { return lettersAfter(key, word); });
        for (const std::string_view path : paths) {
            const std::string_view fileName = path.substr(folder.size());
            if (!std::ranges::all_of(wanted, [&](auto letters) { return lettersAfter(fileName, letters).empty(); }))
                continue;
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
