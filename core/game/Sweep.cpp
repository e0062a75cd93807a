#include "core/game/Sweep.h"

#include "core/game/Parallel.h"

#include <numeric>
#include <unordered_set>

namespace lacquer {
namespace {

/// What is left of a path however a script spells it: with any extension, after any folder that an engine puts in
/// front, or as the base of a sky's box.
std::string_view imageMarkOf(std::string_view word, std::string& key) {
    word = withoutExtension(word.substr(word.find_last_of(' ') + 1));
    while (word.size() > 3 && word[word.size() - 3] == '_')
        word.remove_suffix(3);
    key.clear();
    appendSearchKey(key, word);
    std::string_view rest = key;
    for (const std::string_view start : {"/", "dds/", "override/", "textures/"})
        rest.remove_prefix(rest.starts_with(start) ? start.size() : 0);
    return rest;
}

/// The images that some materials name, to be looked for in the text of a whole game.
class ImageMarks {
public:
    void add(std::string_view image) {
        std::string key;
        const std::string_view mark = imageMarkOf(image, key);
        m_hashes.insert(CaseBlindHash{}(mark));
        m_starts.emplace(mark.substr(0, std::min(mark.find('/'), mark.size()) + 1));
    }
    bool has(std::string_view word, std::string& key) const {
        return m_hashes.contains(CaseBlindHash{}(imageMarkOf(word, key)));
    }
    /// One mapper's images lie in a few folders, which most scripts never name.
    bool mayBeIn(std::string_view text) const {
        constexpr std::size_t mostSearches = 12;
        if (m_starts.empty() || m_starts.size() > mostSearches)
            return !m_starts.empty();
        const std::string key = searchKey(text);
        return std::ranges::any_of(m_starts, [&](const std::string& start) {
            return std::search(key.begin(), key.end(),
                               std::boyer_moore_horspool_searcher{start.begin(), start.end()}) != key.end();
        });
    }

private:
    std::unordered_set<std::size_t> m_hashes;
    std::unordered_set<std::string> m_starts;
};

/// Adds the numbers of the source's definitions that hold a word with one of the marks.
void findMentions(const SourceFile& source, const ImageMarks& marks, std::vector<int>& found) {
    const std::string_view text = source.text();
    const auto endsWord = [](char c) { return static_cast<unsigned char>(c) <= ' ' || c == '"' || c == '\''; };
    std::string key;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = at;
        while (at < text.size() && !endsWord(text[at]))
            ++at;
        const std::string_view word = text.substr(start, at - start);
        const std::string_view beforeComment = word.substr(0, std::min(word.find("//"), word.find("/*")));
        if (!word.empty() && (marks.has(word, key) || (beforeComment != word && marks.has(beforeComment, key))))
            found.push_back(source.definitionNear(static_cast<std::uint32_t>(start)));
    }
}

}  // namespace

void sweep(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress) {
    const auto inPassing = [&](std::size_t i) {
        const PassingTrees trees;
        work(i);
    };
    forEachInParallel(count, inPassing, progress);
}

void compileEach(const Game& game, std::span<const DefinitionRef> definitions,
                 const std::function<void(const DefinitionRef&, const CompiledMaterial&)>& take,
                 const Progress& progress) {
    constexpr std::size_t perTurn = 256;
    constexpr std::size_t perRound = 16 * perTurn;
    for (std::size_t done = 0; done < definitions.size(); done += perRound) {
        progress.report(done, definitions.size());
        std::vector<CompiledMaterial> compiled(std::min(perRound, definitions.size() - done));
        sweep((compiled.size() + perTurn - 1) / perTurn, [&](std::size_t turn) {
            for (std::size_t i = turn * perTurn; i < std::min((turn + 1) * perTurn, compiled.size()); ++i)
                compiled[i] = game.compile(definitions[done + i]);
        });
        for (std::size_t i = 0; i < compiled.size(); ++i)
            take(definitions[done + i], compiled[i]);
    }
}

std::vector<DefinitionRef> definitionsAround(const Game& game, const std::function<bool(const SourceFile&)>& isWanted,
                                             const std::function<std::vector<std::string>()>& images,
                                             const Progress& progress) {
    const std::vector<SourcePointer>& sources = game.sources();
    ImageMarks marks;
    if (!std::ranges::all_of(sources, [&](const SourcePointer& source) { return isWanted(*source); })) {
        for (const std::string& image : images())
            marks.add(image);
    }
    std::vector<std::vector<int>> numbers(sources.size());
    const auto choose = [&](std::size_t i) {
        if (isWanted(*sources[i])) {
            numbers[i].resize(sources[i]->definitions().size());
            std::iota(numbers[i].begin(), numbers[i].end(), 0);
        } else if (marks.mayBeIn(sources[i]->text())) {
            findMentions(*sources[i], marks, numbers[i]);
            numbers[i].erase(std::ranges::unique(numbers[i]).begin(), numbers[i].end());
        }
    };
    forEachInParallel(sources.size(), choose, progress);

    std::vector<std::pair<std::string, DefinitionRef>> named;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        for (const int number : numbers[i]) {
            if (const DefinitionRef definition{sources[i], number};
                number >= 0 && game.standingOf(definition) == Standing::Used)
                named.emplace_back(asciiLower(definition.name()), definition);
        }
    }
    std::ranges::stable_sort(named, {}, [](const auto& one) -> const std::string& { return one.first; });
    // Of an explicit material's definitions for several usages, the first stands for it.
    named.erase(std::ranges::unique(named, {}, [](const auto& one) -> const std::string& { return one.first; }).begin(),
                named.end());
    std::vector<DefinitionRef> definitions;
    definitions.reserve(named.size());
    for (auto& [name, definition] : named)
        definitions.push_back(std::move(definition));
    return definitions;
}

std::vector<std::string> imagesNamedIn(const Game& game, const std::function<bool(const SourceFile&)>& isWanted) {
    std::vector<std::string> images;
    compileEach(game, definitionsAround(game, isWanted, [] { return std::vector<std::string>{}; }),
                [&](const DefinitionRef&, const CompiledMaterial& compiled) {
                    std::ranges::transform(compiled.imageLoads, std::back_inserter(images), &ImageLoad::spelling);
                });
    return images;
}

}  // namespace lacquer
