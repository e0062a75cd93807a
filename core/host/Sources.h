#pragma once

#include "core/game/files/FileSource.h"

#include <QString>

#include <algorithm>

namespace lacquer {

/// The size of the next piece of a stream, of which so much has been read.
constexpr std::size_t nextPieceBytes(std::uint64_t done) {
    return static_cast<std::size_t>(std::clamp<std::uint64_t>(done, 2048, 1 << 20));
}

Result<std::unique_ptr<FileSource>> openArchive(const QString& path);

/// Lists the loose files below a folder, leaving out hidden folders and pk3dirs. What cannot be listed is added to
/// `problems`. A folder that does not exist yet is empty.
std::unique_ptr<FileSource> openFolder(const QString& path, std::vector<Failure>& problems);

}  // namespace lacquer
