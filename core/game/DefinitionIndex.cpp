#include "core/game/DefinitionIndex.h"

#include "core/script/DialectFiles.h"
#include "core/script/syntax/Lexer.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <utility>

namespace lacquer {
namespace {

/// For each script that an earlier one may have derailed, the offsets of the names which the engine still finds there.
using ReachableNames = std::map<const SourceFile*, std::vector<std::uint32_t>>;

/// Reads the scripts as one text, and says whether the engine is in step again at their end.
bool readTogether(std::span<const SourceFile* const> scripts, Dialect dialect, ReachableNames& reachable) {
    std::string joined;
    std::vector<std::uint32_t> starts;
    for (const SourceFile* script : scripts) {
        starts.push_back(static_cast<std::uint32_t>(joined.size()));
        joined.append(script->text().substr(0, script->text().find('\0'))).append("\n");
        reachable[script].clear();
    }
    for (const std::uint32_t offset : indexedNameOffsets(joined, dialect)) {
        const auto file = static_cast<std::size_t>(std::ranges::upper_bound(starts, offset) - starts.begin() - 1);
        reachable[scripts[file]].push_back(offset - starts[file]);
    }
    const SourceFile& last = *scripts.back();
    return !last.derailsLaterFiles() && !last.definitions().empty() &&
           std::ranges::equal(reachable[&last], last.definitions(), {}, {},
                              [](const DefinitionOutline& outline) { return outline.nameSpan.begin; });
}

/// The engine joins its scripts into one text, so an open comment in one can hide definitions in the next.
ReachableNames reachableNames(std::span<const SourceFile* const> scripts, Dialect dialect) {
    ReachableNames reachable;
    while (!scripts.empty()) {
        std::size_t count = 1;
        for (bool isLost = scripts.front()->derailsLaterFiles(); isLost;) {
            count = std::min(4 * count, scripts.size());
            isLost = !readTogether(scripts.first(count), dialect, reachable) && count < scripts.size();
        }
        scripts = scripts.subspan(count);
    }
    return reachable;
}

/// A file that lies in no game's folder of scripts hides nothing, and nothing hides it.
bool hides(const GameFile& file, const GameFile& other, bool comesFirst) {
    return file.rank >= 0 && other.rank >= 0 && equalsIgnoringCase(file.path, other.path) &&
           std::tuple{file.rank, file.packed, !comesFirst} < std::tuple{other.rank, other.packed, comesFirst};
}

std::uint32_t hashOfName(std::string_view name) {
    return static_cast<std::uint32_t>(CaseBlindHash{}(name));
}

bool affectOthersAlike(const SourceFile& a, const SourceFile& b) {
    return a.file() == b.file() && a.isSkipped() == b.isSkipped() && !a.derailsLaterFiles() && !b.derailsLaterFiles();
}

bool defineAlike(const SourceFile& a, const SourceFile& b) {
    return std::ranges::equal(a.definitions(), b.definitions(), [&](const auto& mine, const auto& theirs) {
        return mine.name == theirs.name && mine.usage == theirs.usage &&
               a.isRead(mine.nameSpan) == b.isRead(theirs.nameSpan);
    });
}

constexpr std::size_t engineSlots = 4096;

/// The place of a name in Enemy Territory's table.
std::size_t engineSlotOf(std::string_view name) {
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < name.size() && name[i] != '.'; ++i)
        sum += static_cast<unsigned char>(asciiLower(name[i])) * (119 + i);
    return (sum ^ (sum >> 10U) ^ (sum >> 20U)) % engineSlots;
}

Standing standingOfLoser(const SourceFile& loser, const SourceFile& winner) {
    if (&loser == &winner)
        return Standing::LaterInFile;
    return !winner.isScript() && loser.isScript() ? Standing::ExplicitWins : Standing::OtherFileWins;
}

Standing standingWithoutRivals(Standing standing) {
    const bool lost =
        standing == Standing::LaterInFile || standing == Standing::OtherFileWins || standing == Standing::ExplicitWins;
    return lost ? Standing::Used : standing;
}

}  // namespace

/// A keystroke that changes a name copies these, so they are flat arrays, with no allocation for each name.
struct DefinitionIndex::Tables {
    /// One name's entries, those in use first.
    struct Chain {
        std::uint32_t first = none;
        std::uint32_t last = none;
        std::uint32_t hash = 0;
    };
    struct File {
        std::uint32_t firstEntry = 0;
        bool isShadowed = false;
        /// What the engine finds in it depends on other files.
        bool mayBeDerailed = false;
    };

    /// By the place of the source.
    std::vector<File> files;
    /// The hash of each source's file name with its place, sorted.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> fileNames;
    /// In the order of the sources and their definitions.
    std::vector<Entry> entries;
    /// A hash table, at most half full, whose size is a power of two.
    std::vector<Chain> chains;
    mutable std::once_flag sorting;
    mutable std::vector<std::uint32_t> leaders;

    /// Of a name that has none yet.
    void add(const Chain& chain) {
        std::size_t slot = chain.hash & (chains.size() - 1);
        while (chains[slot].first != none)
            slot = (slot + 1) & (chains.size() - 1);
        chains[slot] = chain;
    }
    auto named(std::string_view fileName) const {
        return std::ranges::equal_range(fileNames, hashOfName(fileName), {}, [](const auto& one) { return one.first; });
    }
};

DefinitionIndex::DefinitionIndex(std::vector<SourcePointer> sources, Dialect dialect)
    : m_dialect{dialect}, m_sources{std::move(sources)} {
    const auto tables = std::make_shared<Tables>();
    m_tables = tables;
    std::size_t count = 0;
    for (std::uint32_t place = 0; place < m_sources.size(); ++place) {
        m_places.emplace_back(m_sources[place].get(), place);
        tables->fileNames.emplace_back(hashOfName(fileNameOf(m_sources[place]->file().path)), place);
        tables->files.push_back({static_cast<std::uint32_t>(count)});
        count += m_sources[place]->definitions().size();
    }
    std::ranges::sort(m_places);
    std::ranges::sort(tables->fileNames);

    std::vector<const SourceFile*> joined;
    for (std::uint32_t place = 0; place < m_sources.size(); ++place) {
        const SourceFile& source = *m_sources[place];
        tables->files[place].isShadowed =
            std::ranges::any_of(tables->named(fileNameOf(source.file().path)), [&](const auto& other) {
                return other.second != place &&
                       hides(m_sources[other.second]->file(), source.file(), other.second < place);
            });
        if (source.isScript() && !tables->files[place].isShadowed && !source.isSkipped())
            joined.push_back(&source);
    }
    const ReachableNames reachable = reachableNames(joined, dialect);

    tables->entries.reserve(count);
    tables->chains.resize(std::bit_ceil(2 * count + 1));
    for (std::uint32_t place = 0; place < m_sources.size(); ++place) {
        const auto found = reachable.find(m_sources[place].get());
        tables->files[place].mayBeDerailed = found != reachable.end();
        addEntries(*tables, place, found != reachable.end() ? &found->second : nullptr);
    }
    for (const std::uint32_t number : inWinningOrder())
        link(*tables, number);
}

void DefinitionIndex::addEntries(Tables& tables, std::uint32_t place,
                                 const std::vector<std::uint32_t>* reachable) const {
    const bool findsOpeningDefinitions = fileRulesOf(m_dialect).duplicates == Duplicates::OpeningDefinitionFirst;
    const SourceFile& source = *m_sources[place];
    Standing ofFile = source.isSkipped() ? Standing::FileSkipped : Standing::Used;
    ofFile = tables.files[place].isShadowed ? Standing::FileShadowed : ofFile;
    for (std::uint32_t index = 0; index < source.definitions().size(); ++index) {
        const DefinitionOutline& outline = source.definitions()[index];
        const bool swallowed = reachable != nullptr && !(findsOpeningDefinitions && index == 0) &&
                               !std::ranges::binary_search(*reachable, outline.nameSpan.begin);
        const bool lost = source.isScript() &&
                          (swallowed || outline.name.size() > longestMaterialName || !source.isRead(outline.nameSpan));
        tables.entries.push_back({place, index, ofFile == Standing::Used && lost ? Standing::Unreachable : ofFile});
    }
}

DefinitionIndex DefinitionIndex::with(const SourceFile& old, SourcePointer revised) const {
    const auto place = static_cast<std::uint32_t>(placeOf(old));
    const bool staysApart = !m_tables->files[place].mayBeDerailed && affectOthersAlike(old, *revised);
    const bool keepsTables = staysApart && defineAlike(old, *revised);
    DefinitionIndex index = *this;
    const std::pair key{revised.get(), place};
    index.m_sources[place] = std::move(revised);
    // Where names compete for the engine's slots, one of them can change which definition of another wins.
    if (!keepsTables && (!staysApart || fileRulesOf(m_dialect).duplicates == Duplicates::LastIfSlotTaken))
        return {std::move(index.m_sources), m_dialect};
    index.m_places.erase(std::ranges::lower_bound(index.m_places, std::pair{&old, place}));
    index.m_places.insert(std::ranges::lower_bound(index.m_places, key), key);
    if (!keepsTables)
        index.relinkFrom(*this, place);
    return index;
}

void DefinitionIndex::relinkFrom(const DefinitionIndex& last, std::uint32_t place) {
    const Tables& old = *last.m_tables;
    const auto tables = std::make_shared<Tables>();
    m_tables = tables;
    std::vector<Entry>& entries = tables->entries;
    const std::uint32_t first = old.files[place].firstEntry;
    const auto oldEnd = static_cast<std::uint32_t>(first + last.m_sources[place]->definitions().size());
    const auto newEnd = static_cast<std::uint32_t>(first + m_sources[place]->definitions().size());
    const auto moved = [&](std::uint32_t n) { return n == none || n < oldEnd ? n : n - oldEnd + newEnd; };

    tables->fileNames = old.fileNames;
    tables->files = old.files;
    for (Tables::File& later : std::span{tables->files}.subspan(place + 1))
        later.firstEntry = moved(later.firstEntry);
    entries.reserve(old.entries.size() - oldEnd + newEnd);
    entries.assign(old.entries.begin(), old.entries.begin() + first);
    addEntries(*tables, place, nullptr);
    entries.insert(entries.end(), old.entries.begin() + oldEnd, old.entries.end());
    for (Entry& entry : entries)
        entry.next = moved(entry.next);

    // The chains of the names in either revision are taken apart, and the others are kept.
    std::vector<bool> isTakenApart(old.chains.size());
    for (const DefinitionIndex* index : {&last, static_cast<const DefinitionIndex*>(this)}) {
        for (const DefinitionOutline& outline : index->m_sources[place]->definitions())
            isTakenApart[last.chainOf(outline.name, outline.hash)] = true;
    }
    std::vector<bool> isLoose(entries.size());
    std::fill(isLoose.begin() + first, isLoose.begin() + newEnd, true);
    tables->chains.resize(std::bit_ceil(2 * entries.size() + 1));
    for (std::size_t slot = 0; slot < old.chains.size(); ++slot) {
        const Tables::Chain& chain = old.chains[slot];
        if (chain.first != none && !isTakenApart[slot]) {
            tables->add({moved(chain.first), moved(chain.last), chain.hash});
            continue;
        }
        for (std::uint32_t number = chain.first; number != none; number = old.entries[number].next) {
            if (const Entry& entry = old.entries[number]; entry.source != place) {
                entries[moved(number)] = {entry.source, entry.definition, standingWithoutRivals(entry.standing)};
                isLoose[moved(number)] = true;
            }
        }
    }
    for (const std::uint32_t number : inWinningOrder()) {
        if (isLoose[number])
            link(*tables, number);
    }
}

std::vector<std::uint32_t> DefinitionIndex::inWinningOrder() const {
    const std::vector<Entry>& entries = m_tables->entries;
    std::vector<std::uint32_t> order(entries.size());
    std::iota(order.begin(), order.end(), 0U);
    const auto scripts = std::ranges::find_if(order, [&](std::uint32_t number) {
        const SourceFile& source = *m_sources[entries[number].source];
        return source.isScript() && source.file().rank >= 0;
    });
    const auto putFirstInReverse = [&](const std::vector<bool>& chosen) {
        std::reverse(scripts, std::stable_partition(scripts, order.end(), [&](std::uint32_t n) { return chosen[n]; }));
    };
    std::vector<bool> chosen(order.size());
    switch (fileRulesOf(m_dialect).duplicates) {
    case Duplicates::FirstInScript:
        break;
    case Duplicates::LastInScript:
        for (std::size_t place = 0; place < m_sources.size(); ++place) {
            if (m_sources[place]->isScript())
                std::ranges::reverse(std::span{order}.subspan(m_tables->files[place].firstEntry,
                                                              m_sources[place]->definitions().size()));
        }
        break;
    case Duplicates::OpeningDefinitionFirst:
        for (const std::uint32_t number : order)
            chosen[number] = entries[number].definition == 0;
        putFirstInReverse(chosen);
        break;
    case Duplicates::LastIfSlotTaken: {
        std::vector<const std::string*> owners(engineSlots);
        for (const std::uint32_t number : std::span{scripts, order.end()}) {
            const std::string& name = outlineOf(entries[number]).name;
            const std::string*& owner = owners[engineSlotOf(name)];
            owner = owner == nullptr && entries[number].standing == Standing::Used ? &name : owner;
            chosen[number] = owner != nullptr && !equalsIgnoringCase(*owner, name);
        }
        putFirstInReverse(chosen);
        break;
    }
    }
    return order;
}

void DefinitionIndex::link(Tables& tables, std::uint32_t number) const {
    std::vector<Entry>& entries = tables.entries;
    Entry& entry = entries[number];
    const DefinitionOutline& outline = outlineOf(entry);
    Tables::Chain& chain = tables.chains[chainOf(outline.name, outline.hash)];
    chain.hash = outline.hash;
    std::uint32_t* place = &chain.first;
    for (; entry.standing == Standing::Used && *place != none && entries[*place].standing == Standing::Used;
         place = &entries[*place].next) {
        // An explicit definition for one usage leaves the other usages to whatever comes after it.
        const Entry& rival = entries[*place];
        const Usage usage = outlineOf(rival).usage;
        if (usage == outline.usage || (usage == Usage::Any && rival.source != entry.source))
            entry.standing = standingOfLoser(*m_sources[entry.source], *m_sources[rival.source]);
    }
    if (entry.standing != Standing::Used && chain.last != none)
        place = &entries[chain.last].next;
    entry.next = std::exchange(*place, number);
    chain.last = entry.next == none ? number : chain.last;
}

std::size_t DefinitionIndex::chainOf(std::string_view name, std::uint32_t hash) const {
    for (std::size_t place = hash;; ++place) {
        place &= m_tables->chains.size() - 1;
        const Tables::Chain& chain = m_tables->chains[place];
        if (chain.first == none ||
            (chain.hash == hash && CaseBlindEqual{}(outlineOf(m_tables->entries[chain.first]).name, name)))
            return place;
    }
}

const DefinitionIndex::Entry* DefinitionIndex::firstOf(std::string_view name) const {
    const std::uint32_t first = m_tables->chains[chainOf(name, hashOfName(name))].first;
    return first != none ? &m_tables->entries[first] : nullptr;
}

const DefinitionIndex::Entry* DefinitionIndex::nextAfter(const Entry& entry) const {
    return entry.next != none ? &m_tables->entries[entry.next] : nullptr;
}

RankedDefinition DefinitionIndex::ranked(const Entry& entry) const {
    return {{m_sources[entry.source], static_cast<int>(entry.definition)}, entry.standing};
}

std::vector<SourcePointer> DefinitionIndex::sourcesNamed(std::string_view fileName) const {
    std::vector<SourcePointer> named;
    for (const auto& [hash, place] : m_tables->named(fileName)) {
        if (equalsIgnoringCase(fileNameOf(m_sources[place]->file().path), fileName))
            named.push_back(m_sources[place]);
    }
    return named;
}

int DefinitionIndex::placeOf(const SourceFile& source) const {
    const auto found = std::ranges::lower_bound(m_places, std::pair{&source, std::uint32_t{0}});
    return found != m_places.end() && found->first == &source ? static_cast<int>(found->second) : -1;
}

bool DefinitionIndex::isShadowed(const SourceFile& source) const {
    const int place = placeOf(source);
    return place >= 0 && m_tables->files[static_cast<std::size_t>(place)].isShadowed;
}

Standing DefinitionIndex::standingOf(const DefinitionRef& definition) const {
    const int place = placeOf(*definition.source);
    if (place < 0)
        return Standing::Unreachable;
    const std::size_t first = m_tables->files[static_cast<std::size_t>(place)].firstEntry;
    return m_tables->entries[first + static_cast<std::size_t>(definition.index)].standing;
}

std::vector<RankedDefinition> DefinitionIndex::definitionsOf(std::string_view name) const {
    std::vector<RankedDefinition> all;
    for (const Entry* entry = firstOf(name); entry != nullptr; entry = nextAfter(*entry))
        all.push_back(ranked(*entry));
    return all;
}

std::optional<DefinitionRef> DefinitionIndex::leaderOf(std::string_view name) const {
    const Entry* first = firstOf(name);
    return first != nullptr ? std::optional{ranked(*first).definition} : std::nullopt;
}

std::size_t DefinitionIndex::countOf(std::string_view name) const {
    std::size_t count = 0;
    for (const Entry* entry = firstOf(name); entry != nullptr; entry = nextAfter(*entry))
        ++count;
    return count;
}

std::optional<DefinitionRef> DefinitionIndex::find(std::string_view name, Usage usage) const {
    const Entry* best = nullptr;
    for (const Entry* entry = firstOf(name); entry != nullptr && entry->standing == Standing::Used;
         entry = nextAfter(*entry)) {
        const Usage own = outlineOf(*entry).usage;
        if (own == usage)
            return ranked(*entry).definition;
        if (own == Usage::Any || (usage == Usage::Any && best == nullptr))
            best = entry;
    }
    return best != nullptr ? std::optional{ranked(*best).definition} : std::nullopt;
}

bool DefinitionIndex::isDefinedTwice(std::string_view name) const {
    const Entry* first = firstOf(name);
    return first != nullptr && first->next != none;
}

std::vector<RankedDefinition> DefinitionIndex::leaders() const {
    std::call_once(m_tables->sorting, [this] {
        std::vector<std::pair<std::string, std::uint32_t>> named;
        for (const Tables::Chain& chain : m_tables->chains) {
            if (chain.first != none)
                named.emplace_back(asciiLower(outlineOf(m_tables->entries[chain.first]).name), chain.first);
        }
        std::ranges::sort(named);
        for (const auto& [name, first] : named)
            m_tables->leaders.push_back(first);
    });
    std::vector<RankedDefinition> leaders;
    leaders.reserve(m_tables->leaders.size());
    for (const std::uint32_t first : m_tables->leaders)
        leaders.push_back(ranked(m_tables->entries[first]));
    return leaders;
}

}  // namespace lacquer
