#pragma once

#include "core/game/Game.h"

namespace lacquer {

struct PackedFile {
    std::string path;
    std::string bytes;
};

struct PackNote {
    /// Null if the note concerns no definition; the span is then empty.
    SourcePointer source;
    Diagnostic diagnostic;
};

/// What a level's pk3 will hold.
struct PackPlan {
    /// Sorted by path.
    std::vector<PackedFile> files;
    /// How many definitions its script has.
    int materials = 0;
    /// Missing files, clashes with the base game, and materials that cannot be packed.
    std::vector<PackNote> notes;
    /// The pk3s and folders that players are taken to have.
    QStringList baseGame;
    /// The pk3s that the level is made from, which must not be overwritten.
    QStringList sourceArchives;

    /// Whether some material could not be made into a script. Such a plan cannot be written.
    bool hasErrors() const;
};

/// Gathers a level and whatever it needs that the base game lacks. `BaseGame` says what counts as the base game.
/// Fails if the level cannot be read, if the files together are past the limit, or when cancelled.
Result<PackPlan> planPack(const GamePointer& game, std::string_view level, const Progress& progress = {});

/// Writes the pk3 atomically. The same plan always gives the same bytes.
Result<> writePack(const PackPlan& plan, const QString& path);

}  // namespace lacquer
