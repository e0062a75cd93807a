#include "core/game/DefinitionIndex.h"

#include "core/script/DialectFiles.h"
#include "core/script/syntax/Lexer.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>
#include <utility>

namespace lacquer {
namespace {

using NamePlaces = std::set<std::pair<const SourceFile*, std::uint32_t>>;

/// The engine joins its scripts into one text, so an open comment in one can hide definitions in the next.
NamePlaces reachableNames(const std::vector<const SourceFile*>& scripts, Dialect dialect) {
    std::string joined;
    std::vector<std::uint32_t> starts;
    for (const SourceFile* script : scripts) {
        starts.push_back(static_cast<std::uint32_t>(joined.size()));
        joined.append(script->text().substr(0, script->text().find('\0'))).append("\n");
    }
    NamePlaces places;
    for (const std::uint32_t offset : indexedNameOffsets(joined, dialect)) {
        const auto file = static_cast<std::size_t>(std::ranges::upper_bound(starts, offset) - starts.begin() - 1);
        places.emplace(scripts[file], offset - starts[file]);
    }
    return places;
}

/// A file that lies in no game's folder of scripts hides nothing, and nothing hides it.
std::unordered_set<const SourceFile*> findShadowed(const std::vector<SourcePointer>& sources) {
    CaseBlindMap<const SourceFile*> strongest;
    std::unordered_set<const SourceFile*> shadowed;
    const auto weakness = [](const SourceFile* source) {
        return std::pair{source->file().rank, source->file().packed};
    };
    for (const SourcePointer& source : sources) {
        if (source->file().rank < 0)
            continue;
        const auto [known, isNew] = strongest.emplace(source->file().path, source.get());
        if (!isNew)
            shadowed.insert(weakness(source.get()) < weakness(known->second)
                                ? std::exchange(known->second, source.get())
                                : source.get());
    }
    return shadowed;
}

std::uint32_t hashOfName(std::string_view name) {
    return static_cast<std::uint32_t>(CaseBlindHash{}(name));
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

}  // namespace

DefinitionIndex::DefinitionIndex(const std::vector<SourcePointer>& sources, Dialect dialect)
    : m_sources{sources}, m_shadowed{findShadowed(sources)} {
    std::vector<const SourceFile*> joined;
    std::size_t count = 0;
    for (const SourcePointer& source : sources) {
        count += source->definitions().size();
        if (source->isScript() && !isShadowed(*source) && !source->isSkipped())
            joined.push_back(source.get());
    }
    const bool derailed = std::ranges::any_of(joined, &SourceFile::derailsLaterFiles);
    const NamePlaces reachable = derailed ? reachableNames(joined, dialect) : NamePlaces{};

    const bool findsOpeningDefinitions = fileRulesOf(dialect).duplicates == Duplicates::OpeningDefinitionFirst;
    m_entries.reserve(count);
    m_chains.resize(std::bit_ceil(2 * count + 1));
    for (std::uint32_t number = 0; number < sources.size(); ++number) {
        const SourceFile& source = *sources[number];
        Standing ofFile = source.isSkipped() ? Standing::FileSkipped : Standing::Used;
        ofFile = isShadowed(source) ? Standing::FileShadowed : ofFile;
        m_firstEntries[&source] = m_entries.size();
        for (const DefinitionOutline& outline : source.definitions()) {
            const bool isSoughtApart = findsOpeningDefinitions && &outline == source.definitions().data();
            const bool swallowed = derailed && !isSoughtApart && !reachable.contains({&source, outline.nameSpan.begin});
            const bool lost = source.isScript() && (swallowed || outline.name.size() > longestMaterialName ||
                                                    !source.script()->readPart.contains(outline.nameSpan));
            m_entries.push_back({&outline, number, ofFile == Standing::Used && lost ? Standing::Unreachable : ofFile});
        }
    }
    for (const std::uint32_t number : inWinningOrder(dialect))
        link(number);
}

std::vector<std::uint32_t> DefinitionIndex::inWinningOrder(Dialect dialect) const {
    std::vector<std::uint32_t> order(m_entries.size());
    std::iota(order.begin(), order.end(), 0U);
    const auto sourceOf = [this](std::uint32_t number) -> const SourceFile& {
        return *m_sources[m_entries[number].source];
    };
    const auto scripts = std::ranges::find_if(
        order, [&](std::uint32_t number) { return sourceOf(number).isScript() && sourceOf(number).file().rank >= 0; });
    const auto putFirstInReverse = [&](const std::vector<bool>& chosen) {
        std::reverse(scripts, std::stable_partition(scripts, order.end(), [&](std::uint32_t n) { return chosen[n]; }));
    };
    std::vector<bool> chosen(order.size());
    switch (fileRulesOf(dialect).duplicates) {
    case Duplicates::FirstInScript:
        break;
    case Duplicates::LastInScript:
        for (const auto& [source, first] : m_firstEntries) {
            if (source->isScript())
                std::ranges::reverse(std::span{order}.subspan(first, source->definitions().size()));
        }
        break;
    case Duplicates::OpeningDefinitionFirst:
        for (const std::uint32_t number : order)
            chosen[number] = m_entries[number].outline == sourceOf(number).definitions().data();
        putFirstInReverse(chosen);
        break;
    case Duplicates::LastIfSlotTaken: {
        std::vector<const std::string*> owners(engineSlots);
        for (const std::uint32_t number : std::span{scripts, order.end()}) {
            const Entry& entry = m_entries[number];
            const std::string*& owner = owners[engineSlotOf(entry.outline->name)];
            owner = owner == nullptr && entry.standing == Standing::Used ? &entry.outline->name : owner;
            chosen[number] = owner != nullptr && !equalsIgnoringCase(*owner, entry.outline->name);
        }
        putFirstInReverse(chosen);
        break;
    }
    }
    return order;
}

void DefinitionIndex::link(std::uint32_t number) {
    const DefinitionOutline& outline = *m_entries[number].outline;
    const std::uint32_t source = m_entries[number].source;
    Standing& standing = m_entries[number].standing;
    const std::uint32_t hash = hashOfName(outline.name);
    Chain& chain = m_chains[placeOf(outline.name, hash)];
    chain.hash = hash;
    std::uint32_t* place = &chain.first;
    for (; standing == Standing::Used && *place != none && m_entries[*place].standing == Standing::Used;
         place = &m_entries[*place].next) {
        // An explicit definition for one usage leaves the other usages to whatever comes after it.
        const Entry& rival = m_entries[*place];
        if (rival.outline->usage == outline.usage || (rival.outline->usage == Usage::Any && rival.source != source))
            standing = standingOfLoser(*m_sources[source], *m_sources[rival.source]);
    }
    if (standing != Standing::Used && chain.last != none)
        place = &m_entries[chain.last].next;
    const std::uint32_t next = std::exchange(*place, number);
    chain.last = next == none ? number : chain.last;
    m_entries[number].next = next;
}

std::size_t DefinitionIndex::placeOf(std::string_view name, std::uint32_t hash) const {
    for (std::size_t place = hash;; ++place) {
        place &= m_chains.size() - 1;
        const Chain& chain = m_chains[place];
        if (chain.first == none || (chain.hash == hash && CaseBlindEqual{}(m_entries[chain.first].outline->name, name)))
            return place;
    }
}

std::uint32_t DefinitionIndex::firstOf(std::string_view name) const {
    return m_chains[placeOf(name, hashOfName(name))].first;
}

RankedDefinition DefinitionIndex::ranked(const Entry& entry) const {
    const SourcePointer& source = m_sources[entry.source];
    return {{source, static_cast<int>(entry.outline - source->definitions().data())}, entry.standing};
}

Standing DefinitionIndex::standingOf(const DefinitionRef& definition) const {
    const auto found = m_firstEntries.find(definition.source.get());
    return found != m_firstEntries.end()
               ? m_entries[found->second + static_cast<std::size_t>(definition.index)].standing
               : Standing::Unreachable;
}

std::vector<RankedDefinition> DefinitionIndex::definitionsOf(std::string_view name) const {
    std::vector<RankedDefinition> all;
    for (std::uint32_t at = firstOf(name); at != none; at = m_entries[at].next)
        all.push_back(ranked(m_entries[at]));
    return all;
}

std::optional<DefinitionRef> DefinitionIndex::find(std::string_view name, Usage usage) const {
    const Entry* best = nullptr;
    for (std::uint32_t at = firstOf(name); at != none && m_entries[at].standing == Standing::Used;
         at = m_entries[at].next) {
        const Usage own = m_entries[at].outline->usage;
        if (own == usage)
            return ranked(m_entries[at]).definition;
        if (own == Usage::Any || (usage == Usage::Any && best == nullptr))
            best = &m_entries[at];
    }
    return best != nullptr ? std::optional{ranked(*best).definition} : std::nullopt;
}

bool DefinitionIndex::isDefinedTwice(std::string_view name) const {
    const std::uint32_t first = firstOf(name);
    return first != none && m_entries[first].next != none;
}

std::vector<RankedDefinition> DefinitionIndex::leaders() const {
    std::vector<RankedDefinition> leaders;
    leaders.reserve(m_entries.size());
    for (const Chain& chain : m_chains) {
        if (chain.first != none)
            leaders.push_back(ranked(m_entries[chain.first]));
    }
    const auto lower = [](char c) { return asciiLower(c); };
    std::ranges::sort(leaders, [&](const RankedDefinition& a, const RankedDefinition& b) {
        return std::ranges::lexicographical_compare(a.definition.name(), b.definition.name(), {}, lower, lower);
    });
    return leaders;
}

}  // namespace lacquer
