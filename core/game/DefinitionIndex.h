#pragma once

#include "core/game/SourceFile.h"
#include "core/script/CaseBlindMap.h"

#include <unordered_set>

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
    DefinitionIndex(const std::vector<SourcePointer>& sources, Dialect dialect);

    bool isShadowed(const SourceFile& source) const { return m_shadowed.contains(&source); }
    /// A definition of another revision of the game is unreachable.
    Standing standingOf(const DefinitionRef& definition) const;
    /// The one in use comes first.
    std::vector<RankedDefinition> definitionsOf(std::string_view name) const;
    /// The definition that the game uses for exactly this name.
    std::optional<DefinitionRef> find(std::string_view name, Usage usage) const;
    bool isDefinedTwice(std::string_view name) const;
    /// The first of each name's definitions, sorted by name.
    std::vector<RankedDefinition> leaders() const;

private:
    // Every keystroke builds an index, so it is two flat arrays, with no allocation for each name.
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Entry {
        const DefinitionOutline* outline = nullptr;
        std::uint32_t source = 0;
        Standing standing = Standing::Used;
        /// The next entry of the same name.
        std::uint32_t next = none;
    };

    /// The chain of one name's entries, those in use first.
    struct Chain {
        std::uint32_t first = none;
        std::uint32_t last = none;
        std::uint32_t hash = 0;
    };

    /// The numbers of all entries, those that win first.
    std::vector<std::uint32_t> inWinningOrder(Dialect dialect) const;
    /// Puts the entry behind those that have been linked, where it loses to them.
    void link(std::uint32_t number);
    /// The place of the name's chain, or the free place where it belongs.
    std::size_t placeOf(std::string_view name, std::uint32_t hash) const;
    std::uint32_t firstOf(std::string_view name) const;
    RankedDefinition ranked(const Entry& entry) const;

    std::vector<SourcePointer> m_sources;
    std::unordered_set<const SourceFile*> m_shadowed;
    /// In the order of the sources and their definitions.
    std::vector<Entry> m_entries;
    std::unordered_map<const SourceFile*, std::size_t> m_firstEntries;
    /// A hash table, at most half full, whose size is a power of two.
    std::vector<Chain> m_chains;
};

}  // namespace lacquer
