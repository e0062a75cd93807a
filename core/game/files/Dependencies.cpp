#include "core/game/files/Dependencies.h"

#include "core/game/files/Paths.h"
#include "core/material/Text.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace lacquer {
namespace {

constexpr std::string_view gamePackageName = "unvanquished";
constexpr std::string_view levelPackagePrefix = "map-";

constexpr bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool isAsciiLetter(char c) {
    return asciiLower(c) >= 'a' && asciiLower(c) <= 'z';
}

/// The place of a version's next character. The end and a digit count alike.
int versionWeight(std::string_view rest) {
    if (rest.empty() || isAsciiDigit(rest.front()))
        return 0;
    const int code = static_cast<unsigned char>(rest.front());
    return rest.front() == '~' ? -1 : code + (isAsciiLetter(rest.front()) ? 0 : 256);
}

/// Takes a run of digits off the front. Its length and text compare as the number does, however large.
std::pair<std::size_t, std::string_view> takeVersionNumber(std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of('0'), rest.size()));
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(digits.size());
    return {digits.size(), digits};
}

/// The words of each line, empty lines included.
std::vector<std::vector<std::string_view>> wordsByLine(std::string_view text) {
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    const LineIndex index{text};
    std::vector<std::vector<std::string_view>> lines;
    for (int number = 1; number <= index.lineCount(); ++number) {
        const std::string_view line = index.lineSpan(number).in(text);
        std::vector<std::string_view>& words = lines.emplace_back();
        for (std::size_t at = line.find_first_not_of(" \t"); at != std::string_view::npos;) {
            words.push_back(line.substr(at, line.find_first_of(" \t", at) - at));
            at = line.find_first_not_of(" \t", at + words.back().size());
        }
    }
    return lines;
}

class PackageLoader {
public:
    PackageLoader(std::vector<GameRoot> roots, std::vector<Failure>& problems) : m_problems{problems} {
        for (GameRoot& root : roots | std::views::reverse)
            addRoot(root, &root == &roots.back() && roots.size() > 1);
        for (Candidate& candidate : m_candidates)
            m_byName[candidate.id.name].push_back(&candidate);
    }

    std::vector<RankedSource> load() {
        std::vector<Candidate*> levels;
        std::vector<Candidate*> others;
        for (Candidate& candidate : m_candidates) {
            if (candidate.isOpened && (candidate.id.name.empty() || find({candidate.id.name}) == &candidate))
                (candidate.id.name.starts_with(levelPackagePrefix) ? levels : others).push_back(&candidate);
        }
        // What the game or the level brings along has its place there, and anything else is added in front.
        std::vector<Candidate*> first{find({std::string{gamePackageName}})};
        first.insert(first.end(), levels.begin(), levels.end());
        loadInOrder(first);
        std::erase_if(others, [](const Candidate* one) { return one->isLoaded; });
        others.insert(others.end(), first.begin(), first.end());
        for (const bool wantsLevels : {true, false}) {
            for (const auto& [name, versions] : m_byName) {
                if (levels.empty() && name.starts_with(levelPackagePrefix) == wantsLevels)
                    others.push_back(find({name}));
            }
        }
        std::vector<RankedSource> order;
        const std::vector<Candidate*> loaded = loadInOrder(others);
        for (Candidate* candidate : loaded) {
            reportMissing(*candidate);
            applyDeletions(*candidate);
        }
        order.reserve(loaded.size());
        for (Candidate* candidate : loaded)
            order.push_back(std::move(candidate->source));
        return order;
    }

private:
    struct Candidate {
        /// Empty for a folder or archive of any other name, which is used because the user opened it.
        VersionedName id;
        RankedSource source;
        bool isOpened = false;
        bool isLoaded = false;
        std::optional<std::vector<VersionedName>> needs;
    };

    void addRoot(GameRoot& root, bool liesOnOthers) {
        const auto idOf = [&](const std::string& path) {
            const bool isBelow = path.starts_with(pathBelow(root.path));
            return versionedNameOf(isBelow ? path.substr(pathBelow(root.path).size()) : fileNameOf(path));
        };
        const auto add = [&](RankedSource source, bool isOpened) {
            const std::optional<VersionedName> id = idOf(source.container);
            if ((id || source.container == root.path) && m_containers.insert(source.container).second)
                m_candidates.push_back({id.value_or(VersionedName{}), std::move(source), isOpened});
        };
        if (root.packages.empty() && root.looseFiles)
            add({root.path, false, std::move(root.looseFiles)}, true);
        const bool holdsGame = std::ranges::any_of(root.packages, [&](const GameRoot::Package& package) {
            return idOf(package.path).value_or(VersionedName{}).name == gamePackageName;
        });
        m_knowsGame = m_knowsGame || holdsGame;
        std::ranges::sort(root.packages, std::greater{}, &GameRoot::Package::path);
        for (GameRoot::Package& package : root.packages)
            add({package.path, package.packed, std::move(package.files)},
                package.path == root.path || (liesOnOthers && !holdsGame));
    }

    Candidate* find(const VersionedName& wanted) const {
        const auto versions = m_byName.find(wanted.name);
        if (versions == m_byName.end())
            return nullptr;
        Candidate* best = nullptr;
        for (Candidate* one : versions->second) {
            const bool isBetter = best == nullptr || (one->isOpened != best->isOpened
                                                          ? one->isOpened
                                                          : compareVersions(one->id.version, best->id.version) > 0);
            if (isBetter && (wanted.version.empty() || wanted.version == one->id.version))
                best = one;
        }
        return best;
    }

    std::string listIn(const Candidate& package, std::string_view name) {
        const std::vector<std::string>& paths = package.source.files->paths();
        const auto found = std::ranges::find(paths, name);
        if (found == paths.end())
            return {};
        const Result<std::string> text =
            package.source.files->read(static_cast<std::size_t>(found - paths.begin()), longestPackageList);
        if (!text)
            m_problems.push_back(text.failure());
        return text ? *text : std::string{};
    }

    const std::vector<VersionedName>& needsOf(Candidate& package) {
        if (!package.needs) {
            const auto needs = parseDependencies(listIn(package, "DEPS"), pathBelow(package.source.container, "DEPS"));
            if (!needs)
                m_problems.push_back(needs.failure());
            package.needs = needs ? *needs : std::vector<VersionedName>{};
        }
        return *package.needs;
    }

    /// Depth first, without recursion: a chain of dependencies may be as long as a folder has files.
    std::vector<Candidate*> loadInOrder(std::vector<Candidate*> waiting) {
        for (Candidate& candidate : m_candidates)
            candidate.isLoaded = false;
        std::ranges::reverse(waiting);
        std::vector<Candidate*> loaded;
        while (!waiting.empty()) {
            Candidate* next = waiting.back();
            waiting.pop_back();
            if (next == nullptr || std::exchange(next->isLoaded, true))
                continue;
            loaded.push_back(next);
            for (const VersionedName& need : needsOf(*next) | std::views::reverse)
                waiting.push_back(find(need));
        }
        return loaded;
    }

    /// A package that is opened without its game lacks them all, and that is no fault of its own.
    void reportMissing(Candidate& package) {
        const std::vector<VersionedName>& needs = needsOf(package);
        const auto missing = std::ranges::find(needs, nullptr, [this](const VersionedName& one) { return find(one); });
        if (m_knowsGame && missing != needs.end())
            m_problems.push_back(
                {{LACQUER_TR_NOOP("%1 needs the package %2, which the game does not have."), package.source.container,
                  missing->name + (missing->version.empty() ? "" : " ") + missing->version}});
    }

    void applyDeletions(const Candidate& package) {
        const std::string text = listIn(package, "DELETED");
        for (const std::vector<std::string_view>& words : wordsByLine(text)) {
            const auto versions = words.size() == 2 ? m_byName.find(std::string{words[0]}) : m_byName.end();
            for (Candidate* other : versions != m_byName.end() ? versions->second : std::vector<Candidate*>{}) {
                if (other != &package && !m_deleting.contains(other))
                    other->source.deleted.insert(searchKey(words[1]));
            }
        }
        m_deleting.insert(&package);
    }

    std::vector<Failure>& m_problems;
    std::vector<Candidate> m_candidates;
    std::set<std::string> m_containers;
    std::map<std::string, std::vector<Candidate*>> m_byName;
    /// Those that were loaded before the one at hand, and so lose nothing to it.
    std::set<const Candidate*> m_deleting;
    bool m_knowsGame = false;
};

}  // namespace

std::optional<VersionedName> versionedNameOf(std::string_view fileName) {
    const std::string_view stem = withoutExtension(fileName);
    const std::size_t first = stem.find('_', stem.size() - fileNameOf(stem).size());
    if (first == 0 || first == std::string_view::npos || first + 1 == stem.size() ||
        !(endsWithIgnoringCase(fileName, ".dpk") || endsWithIgnoringCase(fileName, ".dpkdir")))
        return std::nullopt;
    const std::string_view rest = stem.substr(first + 1);
    const std::string_view version = rest.substr(0, rest.find('_'));
    const std::string_view checksum = rest.substr(std::min(version.size() + 1, rest.size()));
    if (version != rest &&
        (checksum.size() != 8 || checksum.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos))
        return std::nullopt;
    return VersionedName{std::string{stem.substr(0, first)}, std::string{version}};
}

std::strong_ordering compareVersions(std::string_view a, std::string_view b) {
    while (!a.empty() || !b.empty()) {
        if (const std::strong_ordering order = versionWeight(a) <=> versionWeight(b); order != 0)
            return order;
        if (versionWeight(a) != 0) {
            a.remove_prefix(1);
            b.remove_prefix(1);
        } else if (const std::strong_ordering order = takeVersionNumber(a) <=> takeVersionNumber(b); order != 0) {
            return order;
        }
    }
    return std::strong_ordering::equal;
}

Result<std::vector<VersionedName>> parseDependencies(std::string_view text, std::string_view path) {
    std::vector<VersionedName> needs;
    int line = 0;
    for (const std::vector<std::string_view>& words : wordsByLine(text)) {
        ++line;
        if (words.size() > 2)
            return Failure{Message{LACQUER_TR_NOOP("Cannot read line %1 of %2."), line, path}.then(
                {LACQUER_TR_NOOP("A line holds the name of a package, and may hold its version.")})};
        if (!words.empty())
            needs.push_back({std::string{words[0]}, words.size() == 2 ? std::string{words[1]} : ""});
    }
    return needs;
}

bool isPlainPackagePath(std::string_view path) {
    const auto isAllowed = [](char c) {
        return isAsciiDigit(c) || isAsciiLetter(c) || std::string_view{"/-_.+~"}.find(c) != std::string_view::npos;
    };
    return std::ranges::all_of(path, isAllowed) && !path.starts_with('.') && path.find("/.") == std::string_view::npos;
}

std::vector<RankedSource> inDependencyOrder(std::vector<GameRoot> roots, std::vector<Failure>& problems) {
    return PackageLoader{std::move(roots), problems}.load();
}

}  // namespace lacquer
