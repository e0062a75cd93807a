#pragma once

#include "core/game/Progress.h"
#include "core/jobs/ChangeSet.h"
#include "core/material/Result.h"

#include <filesystem>

// The one piece of code that changes files on the disk.

namespace lacquer {

/// What a change would do to the disk as it is now.
struct ChangePreview {
    enum class Effect { Creates, Replaces, Removes, None };

    std::string path;
    Effect effect = Effect::None;
    /// What the user would lose. Such a change is refused unless it is forced.
    Message loss;
    /// Set for a move.
    std::string from;

    /// Names the file and the loss.
    Message refusal() const;
};

/// One for each file. Fails for what cannot be forced either: a source, a link, something that is no ordinary file.
Result<std::vector<ChangePreview>> previewChanges(const ChangeSet& changes);

enum class Losses { Refuse, Accept };

/// Changes that are written beside their files, and need only be renamed. Dropping them leaves the disk as it was, so
/// a task may stage them, and whoever takes its result commits.
class StagedChanges {
public:
    static Result<StagedChanges> stage(const ChangeSet& changes, Losses losses = Losses::Refuse,
                                       const Progress& progress = {});

    StagedChanges(StagedChanges&&) noexcept = default;
    ~StagedChanges();

    /// Puts every file in its place, or none.
    Result<> commit();

private:
    struct Staged {
        std::filesystem::path target;
        /// Empty for a removal.
        std::filesystem::path fresh;
        /// The old file under a second name. Empty if there is none.
        std::filesystem::path backup;
        /// Set in place of `fresh` for a move.
        std::filesystem::path from;
    };

    StagedChanges() = default;
    Result<> add(const FileChange& change, bool needsBackup, const Progress& progress);
    void undo(std::size_t count);
    std::error_code makeFolders(const std::filesystem::path& folder);

    std::vector<Staged> m_files;
    /// Removed at the end if they are empty, the last first: those that were made, or after a commit those left.
    std::vector<std::filesystem::path> m_spareFolders;
};

/// Stages and commits.
Result<> writeChanges(const ChangeSet& changes, Losses losses = Losses::Refuse);

}  // namespace lacquer
