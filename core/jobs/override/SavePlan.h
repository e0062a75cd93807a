#pragma once

#include "core/jobs/ChangeSet.h"
#include "core/jobs/override/Override.h"

// What a save writes, so that the game draws what was saved and every other material as before. Each function takes
// the game as it is on the disk, with a place for the destination.

namespace lacquer {

/// A script as it is in an editor.
struct EditedScript {
    SourcePointer source;
    /// What its file held when it was read. Nothing for a new one.
    std::optional<std::string> saved;
};

struct SavePlan {
    ChangeSet changes;
    /// The scripts among the changes, or inside their pk3.
    std::vector<ScriptText> scripts;
    /// Where the edited script's text goes as a whole. Not set if only its definitions are carried elsewhere.
    std::optional<GameFile> home;
    /// Whether the script has edits beside the definitions that are carried elsewhere.
    bool dropsEdits = false;
};

/// The definitions whose words the user has changed or added; the first of each name.
std::vector<DefinitionRef> changedDefinitions(const EditedScript& edited);

/// Writes the script as that loose file, and whatever else it takes for its changed definitions to win.
/// The guard is that file's.
Result<SavePlan> planSaveAs(const GamePointer& game, const EditedScript& edited, const GameFile& file, LossGuard guard);

/// For a script that cannot be written where it is: its changes take effect from the destination.
Result<SavePlan> planSaveInto(const GamePointer& game, const EditedScript& edited, const Destination& destination);

/// Appends the changed definitions to a script of the user's own, which it puts on the level editor's list.
/// `names` has a new name for each of `changedDefinitions`.
Result<SavePlan> planCopies(const GamePointer& game, const EditedScript& edited, const std::vector<std::string>& names,
                            const std::string& folder);

/// Makes the game use these definitions, which are in scripts. `origin` is the game in which they find their images;
/// those that the destination's game lacks go along.
Result<SavePlan> planWinners(const GamePointer& game, const std::vector<DefinitionRef>& winners, const Game& origin,
                             const Destination& destination);

}  // namespace lacquer
