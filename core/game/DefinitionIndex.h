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
    std::span<const RankedDefinition> definitionsOf(std::string_view name) const;
    /// The first of each name's definitions, sorted by name.
    std::vector<RankedDefinition> leaders() const;

private:
    void add(const DefinitionRef& definition, Standing standing);

    std::unordered_set<const SourceFile*> m_shadowed;
    CaseBlindMap<std::vector<RankedDefinition>> m_byName;
    std::unordered_map<const SourceFile*, std::vector<Standing>> m_bySource;
};

/// The definition that the game uses for exactly this name, even if the name has a dot in it.
std::optional<DefinitionRef> usedDefinition(const Game& game, const DefinitionOutline& named);

/// Whether a problem of the whole file keeps a game from using any of its definitions.
bool isSkipped(const SourceFile& source);

}  // namespace lacquer
