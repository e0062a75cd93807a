#pragma once

#include "core/game/mapcompiler/MapMaterials.h"

namespace lacquer {

/// Finds what stops the map compiler in a game's scripts, what it loses there, and where it takes another definition
/// than the game. Several threads may use one at once.
class CompilerChecker {
public:
    explicit CompilerChecker(const Game& game) : m_game{game} {}

    /// Nothing for a script that nobody compiles with, and nothing on a line at which `known` has a problem.
    std::vector<Diagnostic> check(const SourcePointer& source, const std::vector<Diagnostic>& known) const;

private:
    const Game& m_game;
    mutable std::once_flag m_once;
    mutable std::optional<MapMaterials> m_materials;
};

}  // namespace lacquer
