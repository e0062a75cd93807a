#pragma once

#include "core/material/Message.h"

#include <filesystem>
#include <functional>
#include <optional>

namespace lacquer {

/// Says what is lost if a file that holds these bytes is replaced or removed. Empty if nothing is.
using LossGuard = std::function<Message(std::string_view existing)>;

struct FileChange {
    std::filesystem::path path;
    /// Nothing removes the file.
    std::optional<std::string> bytes;
    /// Null for a result that the user has named, such as a picture, which replaces whatever is there.
    LossGuard guard;
};

/// What one operation does to the disk. Making one writes nothing.
struct ChangeSet {
    std::vector<FileChange> files;
    /// What the changes are made from, and so can never replace.
    std::vector<std::filesystem::path> sources;
    /// False where only the folder was named, so that a link in it must not lead the writing elsewhere.
    bool followsLinks = true;
};

/// For a file that was read as `expected`, or that did not exist.
LossGuard unchangedSince(std::optional<std::string> expected);

}  // namespace lacquer
