#pragma once

#include "core/game/mapcompiler/MapMaterials.h"

#include <mutex>
#include <set>

namespace lacquer {

/// Finds what stops the map compiler in a game's scripts, what it loses there, and where it takes another definition
/// than the game. Several threads may use one at once.
class CompilerChecker {
public:
    explicit CompilerChecker(const Game& game) : m_game{game} {}

    /// Nothing for a script that nobody compiles with, and nothing that a problem in `known` explains.
    std::vector<Diagnostic> check(const SourcePointer& source, const std::vector<Diagnostic>& known) const;
    /// Whether the problem calls a flag unknown that the mod declares in its `custinfoparms.txt`.
    bool isAboutCustomFlag(const SourceFile& source, const Diagnostic& problem) const;

private:
    const Game& m_game;
    mutable std::once_flag m_once;
    mutable std::optional<MapMaterials> m_materials;
    mutable std::once_flag m_customFlagsOnce;
    mutable std::set<std::string> m_customFlags;
};

}  // namespace lacquer
