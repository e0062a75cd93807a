#pragma once

#include "core/game/files/FileSource.h"

#include <functional>
#include <optional>
#include <variant>

namespace lacquer {

/// Says what is lost if a file that holds these bytes is replaced or removed. Empty if nothing is.
using LossGuard = std::function<Message(std::string_view existing)>;

struct PackedFile {
    std::string path;
    std::string bytes;
    /// If set, this gives the bytes as they are written, so that they are never all in memory.
    std::function<Result<>(const ByteSink&)> stream;
};

/// A pk3 with the files in this order.
struct Archive {
    std::vector<PackedFile> files;
    const char* comment = nullptr;
};

struct Removal {};

/// The file at that path comes here, as the changes before this one leave it. A folder that it leaves empty goes.
struct Move {
    std::string from;
};

struct FileChange {
    std::string path;
    std::variant<Removal, std::string, Archive, Move> content;
    /// Null for a result that the user has named, such as a picture, which replaces whatever is there.
    LossGuard guard;
};

/// What one operation does to the disk. Making one writes nothing.
struct ChangeSet {
    std::vector<FileChange> files;
    /// What the changes are made from, and so can never replace.
    std::vector<std::string> sources;
    /// False where only the folder was named, so that a link in it must not lead the writing elsewhere.
    bool followsLinks = true;
};

/// For a file that was read as `expected`, or that did not exist.
LossGuard unchangedSince(std::optional<std::string> expected);

}  // namespace lacquer
