#include "widgets/browser/MaterialSearch.h"

#include "core/game/Sweep.h"
#include "core/game/UsageIndex.h"

#include <QProcess>

namespace lacquer {
namespace {

enum class WordMatch { None, Elsewhere, Direct };

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

const GameFile* levelNamed(const Game& game, const std::string& word) {
    return word.empty() ? nullptr : game.files()->find("maps/" + word + ".bsp");
}

/// A material, with what the words ask of it.
struct Candidate {
    const FoundMaterial& found;
    /// These two are search keys.
    std::string name;
    std::string text;
};

class QueryWord {
public:
    QueryWord(const Game& game, const UsageIndex* usage, const std::string& word)
        : m_game{game}, m_usage{usage}, m_word{word}, m_field{word.substr(0, word.find(':') + 1)} {
        constexpr std::array fields{"name:", "keyword:", "image:", "level:", "file:", "is:"};
        m_field = std::ranges::count(fields, m_field) != 0 ? m_field : "";
        m_value = word.substr(m_field.size());
        m_level = levelNamed(game, m_value);
        m_isWholeImage = game.files()->findImage(m_value) != nullptr;
    }

    /// What the path of each image that answers it holds.
    std::string_view partOfImages() const {
        return m_field == "name:" || m_field == "image:" || (m_field.empty() && m_level == nullptr)
                   ? withoutExtension(m_value)
                   : "";
    }
    bool needsScript() const {
        return m_field == "keyword:" || m_field == "file:" || m_word == "is:broken" || m_word == "is:overridden";
    }

    WordMatch match(const Candidate& candidate) const {
        const auto directly = [](bool matches) { return matches ? WordMatch::Direct : WordMatch::None; };
        const std::optional<DefinitionRef>& definition = candidate.found.definition;
        if (m_field == "name:")
            return directly(holds(candidate.name, m_value));
        if (m_field == "keyword:")
            return directly(holds(candidate.text, m_value));
        if (m_field == "image:")
            return directly(usesImage(candidate));
        if (m_field == "level:")
            return directly(isInLevel(candidate.name));
        if (m_field == "file:")
            return directly(definition && holds(asciiLower(definition->source->file().path), m_value));
        if (m_field == "is:")
            return directly(hasQuality(candidate.found));
        if (holds(candidate.name, m_word) || candidate.name == withoutExtension(m_word))
            return WordMatch::Direct;
        return holds(candidate.text, m_word) || isInLevel(candidate.name) ? WordMatch::Elsewhere : WordMatch::None;
    }

private:
    bool isInLevel(std::string_view name) const {
        return m_usage != nullptr && (m_level != nullptr || m_value.empty()) &&
               std::ranges::any_of(m_usage->usesOf(name), [&](const MaterialUse& use) {
                   return use.kind == MaterialUse::Kind::Level && (m_level == nullptr || use.path == m_level->path);
               });
    }

    bool usesImage(const Candidate& candidate) const {
        const std::string_view wanted = withoutExtension(m_value);
        // An image's whole name means that image, and not the longer names that start with it.
        const auto answers = [&](std::string_view name) {
            return m_isWholeImage ? name == wanted : holds(name, wanted);
        };
        if (!candidate.found.definition)
            return answers(candidate.name);
        // A sky's box names its images by their start.
        if (!holds(candidate.text, wanted.substr(0, wanted.rfind('_'))))
            return false;
        // The game stops loading images at its first problem, and loads none for the tools.
        for (const QByteArray& word :
             QByteArray::fromStdString(candidate.text).replace('"', ' ').simplified().split(' ')) {
            if (const std::string path = word.toStdString(); isImagePath(path) && answers(withoutExtension(path)))
                return true;
        }
        return std::ranges::any_of(m_game.compile(*candidate.found.definition).imageLoads, [&](const ImageLoad& load) {
            return answers(searchKey(withoutExtension(load.spelling)));
        });
    }

    bool hasQuality(const FoundMaterial& found) const {
        const std::optional<DefinitionRef>& definition = found.definition;
        if (m_value == "image" || m_value == "broken" || m_value == "overridden")
            return m_value == "image" ? !definition
                                      : definition && (m_value == "broken" ? isBroken(m_game, *definition)
                                                                           : m_game.isDefinedTwice(found.name));
        const GameFile* file = definition ? &definition->source->file() : m_game.files()->findImage(found.name);
        if (file == nullptr || m_value != "own")
            return file != nullptr && m_value == (file->packed ? "packed" : "loose");
        return definition ? m_game.isOwn(*definition)
                          : std::ranges::none_of(m_game.setup().baseGames, [&](const std::string& base) {
                                return file->location().starts_with(pathBelow(base));
                            });
    }

    const Game& m_game;
    const UsageIndex* m_usage;
    std::string m_word;
    std::string m_field;
    std::string m_value;
    const GameFile* m_level = nullptr;
    bool m_isWholeImage = false;
};

void addPlainImages(const Game& game, std::string_view part, std::vector<FoundMaterial>& all) {
    std::vector<std::pair<std::string, std::string_view>> images;
    game.files()->search(part, [&](std::string_view path) {
        if (const std::string_view name = withoutExtension(path);
            game.files()->readsImage(path) && !game.leaderOf(name))
            images.emplace_back(searchKey(name), name);
        return true;
    });
    std::ranges::sort(images);
    for (std::size_t i = 0; i < images.size(); ++i) {
        if (i == 0 || images[i].first != images[i - 1].first)
            all.push_back({images[i].second});
    }
}

std::vector<QueryWord> wordsOf(const Game& game, const QString& query, const UsageIndex* usage) {
    std::vector<QueryWord> words;
    for (const QString& word : QProcess::splitCommand(query))
        words.emplace_back(game, usage, searchKey(word.toStdString()));
    return words;
}

std::vector<FoundMaterial> matching(std::vector<FoundMaterial> all, const std::vector<QueryWord>& words,
                                    const Progress& progress) {
    constexpr std::size_t perTurn = 512;
    std::vector<WordMatch> matches(all.size(), WordMatch::Direct);
    const auto matchSome = [&](std::size_t turn) {
        for (std::size_t i = turn * perTurn; i < std::min((turn + 1) * perTurn, all.size()); ++i) {
            const std::optional<DefinitionRef>& definition = all[i].definition;
            const Candidate candidate{
                all[i], searchKey(all[i].name),
                searchKey(definition ? definition->outline().span.in(definition->source->text()) : "")};
            for (auto word = words.begin(); word != words.end() && matches[i] != WordMatch::None; ++word)
                matches[i] = std::min(matches[i], word->match(candidate));
        }
    };
    sweep((all.size() + perTurn - 1) / perTurn, matchSome, progress);
    std::vector<FoundMaterial> found;
    for (const WordMatch wanted : {WordMatch::Direct, WordMatch::Elsewhere}) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (matches[i] == wanted)
                found.push_back(std::move(all[i]));
        }
    }
    return found;
}

}  // namespace

bool isBroken(const Game& game, const DefinitionRef& definition) {
    const Verdict verdict =
        game.standingOf(definition) == Standing::Used ? game.compile(definition).verdict : Verdict::Rejected;
    return verdict != Verdict::Accepted && verdict != Verdict::NothingToDraw;
}

std::vector<FoundMaterial> searchMaterials(const Game& game, const QString& query, const UsageIndex* usage,
                                           const Progress& progress) {
    const std::vector<QueryWord> words = wordsOf(game, query, usage);
    std::string_view partOfImages;
    for (const QueryWord& word : words)
        partOfImages = word.partOfImages().size() > partOfImages.size() ? word.partOfImages() : partOfImages;

    std::vector<FoundMaterial> all;
    std::vector<RankedDefinition> leaders = game.materials();
    all.reserve(leaders.size());
    for (RankedDefinition& leader : leaders)
        all.push_back({leader.definition.name(), std::move(leader.definition)});
    if (words.empty() ? all.empty() : std::ranges::none_of(words, &QueryWord::needsScript))
        addPlainImages(game, partOfImages, all);
    if (words.empty())
        return all;

    for (std::uint32_t i = 0; i < all.size(); ++i)
        all[i].order = i;
    return matching(std::move(all), words, progress);
}

bool narrowsSearch(const Game& game, const QString& query, const QString& earlier) {
    // A field, a quotation, an extension and a level's name each bring in what their start did not.
    const auto isPlain = [&](const QString& word) {
        return !word.contains(u':') && !word.contains(u'.') && levelNamed(game, word.toStdString()) == nullptr;
    };
    return query.startsWith(earlier) && !earlier.trimmed().isEmpty() && !query.contains(u'"') &&
           std::ranges::all_of(QProcess::splitCommand(query) + QProcess::splitCommand(earlier), isPlain);
}

std::vector<FoundMaterial> searchAmong(std::vector<FoundMaterial> earlier, const Game& game, const QString& query,
                                       const UsageIndex* usage, const Progress& progress) {
    std::ranges::inplace_merge(earlier, std::ranges::is_sorted_until(earlier, {}, &FoundMaterial::order), {},
                               &FoundMaterial::order);
    return matching(std::move(earlier), wordsOf(game, query, usage), progress);
}

}  // namespace lacquer
