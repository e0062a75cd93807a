#pragma once

#include "core/game/Game.h"
#include "core/script/CaseBlindMap.h"

#include <unordered_set>

namespace lacquer {

/// No request to the engine is longer.
inline constexpr std::size_t longestMaterialName = 63;

/// Which definition of each name the engine uses, and why it passes over the others.
class DefinitionIndex {
public:
    DefinitionIndex() = default;
    /// The sources are in the order in which their definitions win.
    explicit DefinitionIndex(const std::vector<SourcePointer>& sources);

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

    void add(const DefinitionOutline& outline, std::uint32_t source, Standing standing);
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
    std::vector<Chain> m_chains{1};
};

/// The definition that the game uses for exactly this name, even if the name has a dot in it.
std::optional<DefinitionRef> usedDefinition(const Game& game, const DefinitionOutline& named);

}  // namespace lacquer
