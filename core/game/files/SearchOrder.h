#pragma once

#include "core/game/files/FileSource.h"
#include "core/script/Dialect.h"

#include <set>

namespace lacquer {

/// A package, or the loose files of a folder.
struct RankedSource {
    std::string container;
    bool packed = false;
    std::shared_ptr<const FileSource> files;
    /// Search keys of files that a stronger package has declared deleted.
    std::set<std::string> deleted;
};

/// The sources that the engine reads, strongest first. Later roots override earlier ones, as a mod does its base.
std::vector<RankedSource> inSearchOrder(std::vector<GameRoot> roots, Dialect dialect, std::vector<Failure>& problems);

}  // namespace lacquer
