#pragma once

#include "core/material/Result.h"

#include <cstdint>
#include <memory>

namespace lacquer {

/// Takes the pieces of a file in turn. False asks for no more.
using ByteSink = std::function<bool(std::string_view piece)>;

/// The features of a ZIP file that some engines lack. The lists are of paths.
struct PackageForm {
    bool zip64Directory = false;
    std::vector<std::string> zip64Sizes;
    /// Neither stored nor deflated.
    std::vector<std::string> otherCompression;
    std::vector<std::string> encrypted;
    std::vector<std::string> links;
};

/// One pk3 or folder on a game's search path. Every function may be called from several threads at once.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// The paths of its files, with forward slashes: a pk3's in the order of its directory, a folder's by name.
    virtual const std::vector<std::string>& paths() const = 0;
    /// Reads the file at that index of `paths()`, unless it has more than `limit` bytes.
    virtual Result<std::string> read(std::size_t index, std::size_t limit) const = 0;
    /// Reads a file of any size. The first pieces are small, so that a header costs little.
    virtual Result<> stream(std::size_t index, const ByteSink& sink) const = 0;
    virtual std::uint64_t sizeOf(std::size_t index) const = 0;
    /// Whether it is known to be as it was when it was opened, so that a game which is read again can keep it.
    virtual bool isUnchanged() const { return false; }
    /// Whether some of its files lie elsewhere, behind a link to a folder.
    virtual bool followsLinks() const { return false; }
    virtual PackageForm form() const { return {}; }

    /// Differs whenever the file does.
    virtual std::string stampOf(std::size_t index) const = 0;
};

/// A game folder with the packages in it, in any order; or a single pk3, which has no loose files.
struct GameRoot {
    struct Package {
        std::string path;
        bool packed = true;
        std::shared_ptr<const FileSource> files;
    };

    std::string path;
    std::shared_ptr<const FileSource> looseFiles;
    std::vector<Package> packages;
};

}  // namespace lacquer
