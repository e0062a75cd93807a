#pragma once

#include "core/material/Result.h"

#include <QString>

#include <memory>

namespace lacquer {

/// One pk3 or folder on a game's search path. Every function may be called from several threads at once.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// The paths of its files, with forward slashes: a pk3's in the order of its directory, a folder's by name.
    virtual const std::vector<std::string>& paths() const = 0;
    /// Reads the file at that index of `paths()`, unless it has more than `limit` bytes.
    virtual Result<std::string> read(std::size_t index, std::size_t limit) const = 0;
};

Result<std::unique_ptr<FileSource>> openArchive(const QString& path);

/// Lists the loose files below a folder, leaving out hidden folders and pk3dirs. What cannot be listed is added to
/// `problems`.
std::unique_ptr<FileSource> openFolder(const QString& path, std::vector<Failure>& problems);

}  // namespace lacquer
