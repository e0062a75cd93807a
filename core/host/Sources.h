#pragma once

#include "core/game/files/FileSource.h"

#include <QString>

namespace lacquer {

Result<std::unique_ptr<FileSource>> openArchive(const QString& path);

/// Lists the loose files below a folder, leaving out hidden folders and pk3dirs. What cannot be listed is added to
/// `problems`. A folder that does not exist yet is empty.
std::unique_ptr<FileSource> openFolder(const QString& path, std::vector<Failure>& problems);

}  // namespace lacquer
