#pragma once

#include "core/game/Game.h"
#include "core/game/files/Package.h"
#include "core/jobs/ChangeSet.h"
#include "core/jobs/checks/Check.h"

namespace lacquer {

/// What a level's pk3 will hold.
struct PackPlan {
    /// Sorted by path.
    std::vector<PackedFile> files;
    /// How many definitions its script has.
    int materials = 0;
    /// Missing files, clashes with the base game, and materials that cannot be packed. One that concerns no definition
    /// has no source.
    std::vector<Problem> notes;
    /// The pk3s and folders that players are taken to have.
    std::vector<std::string> baseGame;
    /// The pk3s that the level is made from, which must not be overwritten.
    std::vector<std::string> sourceArchives;

    /// The strongest of the base game's pk3s whose scripts this one must hide, by its file name. Empty for none.
    std::string mustOutrank;

    /// Whether some material could not be made into a script. Such a plan cannot be written.
    bool hasErrors() const { return std::ranges::any_of(notes, &Diagnostic::isError, &Problem::diagnostic); }
};

/// Gathers a level and whatever it needs that the base game lacks. `BaseGame` says what counts as the base game.
/// Fails if the level cannot be read, or if the files together are past the limit.
Result<PackPlan> planPack(const GamePointer& game, std::string_view level, const Progress& progress = {});

/// The pk3 at that path. The same plan always gives the same bytes. Fails for a name under which its overrides would
/// lose.
Result<ChangeSet> packChanges(PackPlan plan, const std::string& path);

}  // namespace lacquer
