#pragma once

#include "core/game/SourceFile.h"
#include "core/script/CaseBlindMap.h"

namespace lacquer {

/// No request to the engine is longer.
inline constexpr std::size_t longestMaterialName = 63;

/// Whether the game uses a definition, and if not, why.
enum class Standing {
    Used,
    /// Another definition in the same file is used.
    LaterInFile,
    /// A definition in another script is used.
    OtherFileWins,
    /// A `.material.toml` definition is used.
    ExplicitWins,
    /// A stronger source has a file of the same name, so this file is never read.
    FileShadowed,
    /// The game skips this file for a fault in its text.
    FileSkipped,
    /// The game cannot get to it: a fault in a script swallows it, or no request can spell its name.
    Unreachable,
};

struct RankedDefinition {
    DefinitionRef definition;
    Standing standing = Standing::Used;
};

/// Which definition of each name the engine uses, and why it passes over the others.
class DefinitionIndex {
public:
    /// The sources are in the order in which their definitions win.
    DefinitionIndex(std::vector<SourcePointer> sources, Dialect dialect);
    /// With another revision of one of the sources. As a rule, only the names in that are looked at again.
    DefinitionIndex with(const SourceFile& old, SourcePointer revised) const;

    const std::vector<SourcePointer>& sources() const { return m_sources; }
    /// Those whose path ends in this file name, whatever its case.
    std::vector<SourcePointer> sourcesNamed(std::string_view fileName) const;
    /// The place in `sources()`, or -1.
    int placeOf(const SourceFile& source) const;
    bool isShadowed(const SourceFile& source) const;
    /// A definition of another revision of the game is unreachable.
    Standing standingOf(const DefinitionRef& definition) const;
    /// The one in use comes first.
    std::vector<RankedDefinition> definitionsOf(std::string_view name) const;
    std::optional<DefinitionRef> leaderOf(std::string_view name) const;
    std::size_t countOf(std::string_view name) const;
    /// The definition that the game uses for exactly this name.
    std::optional<DefinitionRef> find(std::string_view name, Usage usage) const;
    bool isDefinedTwice(std::string_view name) const;
    /// The first of each name's definitions, sorted by name.
    std::vector<RankedDefinition> leaders() const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Entry {
        std::uint32_t source = 0;
        std::uint32_t definition = 0;
        Standing standing = Standing::Used;
        /// The next entry of the same name.
        std::uint32_t next = none;
    };
    struct Tables;

    const DefinitionOutline& outlineOf(const Entry& entry) const {
        return m_sources[entry.source]->definitions()[entry.definition];
    }
    /// `reachable` has the offsets of the names that the engine finds, or is null if no other file decides that.
    void addEntries(Tables& tables, std::uint32_t place, const std::vector<std::uint32_t>* reachable) const;
    /// Makes the tables from those of an index that differs only in the source at that place.
    void relinkFrom(const DefinitionIndex& last, std::uint32_t place);
    /// The numbers of all entries, those that win first.
    std::vector<std::uint32_t> inWinningOrder() const;
    /// Puts the entry behind those that have been linked, where it loses to them.
    void link(Tables& tables, std::uint32_t number) const;
    /// The place of the name's chain, or the free place where it belongs.
    std::size_t chainOf(std::string_view name, std::uint32_t hash) const;
    const Entry* firstOf(std::string_view name) const;
    const Entry* nextAfter(const Entry& entry) const;
    RankedDefinition ranked(const Entry& entry) const;

    Dialect m_dialect;
    std::vector<SourcePointer> m_sources;
    /// Sorted by address.
    std::vector<std::pair<const SourceFile*, std::uint32_t>> m_places;
    std::shared_ptr<const Tables> m_tables;
};

}  // namespace lacquer
