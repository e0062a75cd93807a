#pragma once

#include "core/material/Result.h"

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

    /// Differs whenever the file does.
    virtual std::string stampOf(std::size_t index) const = 0;
};

/// A game folder with the packages in it, in any order; or a single pk3, which has no loose files.
struct GameRoot {
    struct Package {
        std::string path;
        bool packed = true;
        std::unique_ptr<FileSource> files;
    };

    std::string path;
    std::unique_ptr<FileSource> looseFiles;
    std::vector<Package> packages;
};

}  // namespace lacquer
