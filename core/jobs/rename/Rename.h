#pragma once

#include "core/game/Game.h"
#include "core/jobs/ChangeSet.h"

#include <map>

namespace lacquer {

struct RenamedFile {
    GameFile file;
    /// Its path in the game afterwards.
    std::string path;
    /// The names in it that change, as they are written before and after.
    std::map<std::string, std::string> names;
    /// A change that is no name, or why the file cannot be read.
    Message remark;
    /// For a file that is text.
    TextEdit edit;
};

struct RenamePlan {
    ChangeSet changes;
    /// By path.
    std::vector<RenamedFile> files;
    /// Those in pk3s and base games that would have to change too, and damaged ones that may.
    std::vector<RenamedFile> leftBehind;
};

/// Says that the file cannot follow, and what it still names.
Message whyLeftBehind(const RenamedFile& left, std::string_view shownPath);

/// Where to look for what is left behind. Going through thousands of packed levels takes many seconds.
enum class RenameReach { AllFiles, LooseFiles };

/// Renames a material with its image of the same name, an image, or a folder, in every loose file of the game's inputs.
/// `from` is an image alone if it has an extension, and a folder if it ends in a slash or is nothing else.
Result<RenamePlan> planRename(const Game& game, std::string_view from, std::string_view to,
                              const Progress& progress = {}, RenameReach reach = RenameReach::AllFiles);

}  // namespace lacquer
