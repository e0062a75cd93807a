#include "core/game/DefinitionIndex.h"

#include "core/script/Lexer.h"

#include <algorithm>
#include <set>
#include <utility>

namespace lacquer {
namespace {

using NamePlaces = std::set<std::pair<const SourceFile*, std::uint32_t>>;

/// The engine joins its scripts into one text, so an open comment in one can hide definitions in the next.
NamePlaces reachableNames(const std::vector<const SourceFile*>& scripts) {
    std::string joined;
    std::vector<std::uint32_t> starts;
    for (const SourceFile* script : scripts) {
        starts.push_back(static_cast<std::uint32_t>(joined.size()));
        joined.append(script->text().substr(0, script->text().find('\0'))).append("\n");
    }
    NamePlaces places;
    for (const std::uint32_t offset : indexedNameOffsets(joined)) {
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

}  // namespace

std::optional<DefinitionRef> usedDefinition(const Game& game, const DefinitionOutline& named) {
    return game.find(named.name + ".", named.usage);
}

bool isSkipped(const SourceFile& source) {
    if (source.script() != nullptr)
        return source.script()->rejected;
    return std::ranges::any_of(source.explicitFile()->diagnostics, [](const Diagnostic& problem) {
        return problem.severity == Severity::Error && problem.material.empty();
    });
}

DefinitionIndex::DefinitionIndex(const std::vector<SourcePointer>& sources) : m_shadowed{findShadowed(sources)} {
    std::vector<const SourceFile*> joined;
    std::size_t count = 0;
    for (const SourcePointer& source : sources) {
        count += source->definitions().size();
        if (source->script() != nullptr && !isShadowed(*source) && !isSkipped(*source))
            joined.push_back(source.get());
    }
    const bool derailed =
        std::ranges::any_of(joined, [](const SourceFile* s) { return s->script()->derailsLaterFiles; });
    const NamePlaces reachable = derailed ? reachableNames(joined) : NamePlaces{};

    m_byName.reserve(count);
    for (const SourcePointer& source : sources) {
        Standing ofFile = isSkipped(*source) ? Standing::FileSkipped : Standing::Used;
        ofFile = isShadowed(*source) ? Standing::FileShadowed : ofFile;
        for (int i = 0; i < std::ssize(source->definitions()); ++i) {
            const DefinitionRef definition{source, i};
            const bool swallowed = derailed && !reachable.contains({source.get(), definition.outline().nameSpan.begin});
            const bool lost =
                source->script() != nullptr && (swallowed || definition.name().size() > longestMaterialName);
            add(definition, ofFile == Standing::Used && lost ? Standing::Unreachable : ofFile);
        }
    }
}

void DefinitionIndex::add(const DefinitionRef& definition, Standing standing) {
    std::vector<RankedDefinition>& ranked = m_byName[definition.name()];
    const auto unused =
        std::ranges::find_if(ranked, [](const RankedDefinition& r) { return r.standing != Standing::Used; });
    // An explicit definition for one usage leaves the other usages to whatever comes after it.
    const auto winner = std::find_if(ranked.begin(), unused, [&](const RankedDefinition& r) {
        const Usage usage = r.definition.outline().usage;
        return usage == definition.outline().usage || (usage == Usage::Any && r.definition.source != definition.source);
    });
    if (standing == Standing::Used && winner != unused) {
        const SourcePointer& file = winner->definition.source;
        standing = file->script() == nullptr && definition.source->script() != nullptr ? Standing::ExplicitWins
                                                                                       : Standing::OtherFileWins;
        standing = file == definition.source ? Standing::LaterInFile : standing;
    }
    ranked.insert(standing == Standing::Used ? unused : ranked.end(), {definition, standing});
    m_bySource[definition.source.get()].push_back(standing);
}

Standing DefinitionIndex::standingOf(const DefinitionRef& definition) const {
    const auto found = m_bySource.find(definition.source.get());
    return found != m_bySource.end() ? found->second[static_cast<std::size_t>(definition.index)]
                                     : Standing::Unreachable;
}

std::span<const RankedDefinition> DefinitionIndex::definitionsOf(std::string_view name) const {
    const auto found = m_byName.find(name);
    return found != m_byName.end() ? std::span{found->second} : std::span<const RankedDefinition>{};
}

std::vector<RankedDefinition> DefinitionIndex::leaders() const {
    std::vector<RankedDefinition> leaders;
    leaders.reserve(m_byName.size());
    for (const auto& [name, ranked] : m_byName)
        leaders.push_back(ranked.front());
    const auto lower = [](char c) { return asciiLower(c); };
    std::ranges::sort(leaders, [&](const RankedDefinition& a, const RankedDefinition& b) {
        return std::ranges::lexicographical_compare(a.definition.name(), b.definition.name(), {}, lower, lower);
    });
    return leaders;
}

}  // namespace lacquer
