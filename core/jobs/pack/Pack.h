#pragma once

#include "core/assets/images/Bitmap.h"
#include "core/game/Game.h"
#include "core/game/files/Package.h"
#include "core/jobs/ChangeSet.h"
#include "core/jobs/checks/Check.h"
#include "core/jobs/needs/LevelOutline.h"

namespace lacquer {

struct PackOptions {
    /// The level's name in the release. Empty for its own.
    std::string name;
    /// The file name of the package. Empty for the one that suits the game.
    std::string packageName;
    /// Patterns of paths, as in `lacquer.toml`.
    std::vector<std::string> add;
    std::vector<std::string> exclude;
    /// These two count only for a level that lacks its own.
    Bitmap levelshot;
    bool makesMenuEntry = false;
};

struct PlannedFile : PackedFile {
    std::uint64_t size = 0;
    Message reason;
    /// What it is made from, if that is one file of the game.
    std::optional<GameFile> origin;
};

struct LeftOutFile {
    std::string path;
    Message reason;
};

/// What a level's package will hold. It keeps no large file in memory.
struct PackPlan {
    /// Both are sorted by path.
    std::vector<PlannedFile> files;
    std::vector<LeftOutFile> leftOut;
    /// How many definitions its script has.
    int materials = 0;
    /// How many names were found to mean the same to players as in the work folder.
    std::size_t provenNames = 0;
    /// Missing files, clashes with the base game, and materials that cannot be packed, errors first. One that concerns
    /// no definition has no source.
    std::vector<Problem> notes;
    /// The paths of the level's picture and entry for the menus, each only if the game has none.
    std::string missingLevelshot;
    std::string missingMenuEntry;

    /// The pk3s and folders that players are taken to have.
    std::vector<std::string> baseGame;
    /// The pk3s that the level is made from, which must not be overwritten.
    std::vector<std::string> sourceArchives;
    Dialect dialect{};
    /// The level's name in the release.
    std::string level;
    /// Whether `level` is the folder of a texture set.
    bool isSet = false;
    /// The file name that it was proven under.
    std::string packageName;
    /// The strongest of the base game's pk3s whose files this one must hide, by its file name. Empty for none.
    std::string mustOutrank;

    std::uint64_t size() const;
    /// Whether players would get something other than the author has.
    bool hasErrors() const { return std::ranges::any_of(notes, &Diagnostic::isError, &Problem::diagnostic); }
    /// False if some material could not be made into a script.
    bool canBeWritten() const;
};

/// Gathers a level and whatever it needs that the base game lacks, and tries the result. `BaseGame` says what counts as
/// the base game. Fails if the level cannot be read, or if the files together are past the limit.
Result<PackPlan> planPack(const GamePointer& game, std::string_view level, const PackOptions& options = {},
                          const Progress& progress = {});

/// Whether the name is one for `planSetPack`, as `textures/castle` is.
bool namesSetFolder(std::string_view name);

/// The folders directly below `textures` that hold loose images or definitions, sorted.
std::vector<std::string> setFoldersOf(const Game& game);

/// The same for a texture set: the loose images and definitions below the folder, and whatever they need in the game
/// and in the map tools. Of the options, `packageName` and `exclude` count.
Result<PackPlan> planSetPack(const GamePointer& game, std::string_view folder, const PackOptions& options = {},
                             const Progress& progress = {});

/// Why the game cannot have a level of that name; empty if it can.
Message faultOfLevelName(std::string_view name, Dialect dialect);

/// Why the game would not find the level in a package of that file name; empty if it would.
Message faultOfPackageName(const PackPlan& plan, std::string_view name);

/// The package at that path. The same plan always gives the same bytes. Fails for a name under which its overrides
/// would lose.
Result<ChangeSet> packChanges(const PackPlan& plan, const std::string& path);

}  // namespace lacquer
