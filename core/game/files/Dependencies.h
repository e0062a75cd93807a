#pragma once

#include "core/game/files/SearchOrder.h"

#include <compare>
#include <optional>

// Dæmon's packages, which have versions and name the others that they need.

namespace lacquer {

/// `DEPS` and `DELETED` are refused past this size.
inline constexpr std::size_t longestPackageList = std::size_t{1} << 20U;

struct VersionedName {
    std::string name;
    /// In a dependency, empty for the newest.
    std::string version;
    bool operator==(const VersionedName&) const = default;
};

/// Of `NAME_VERSION.dpk`, `NAME_VERSION_CHECKSUM.dpk` or `NAME_VERSION.dpkdir`. Nothing for any other name.
std::optional<VersionedName> versionedNameOf(std::string_view fileName);

/// `src` is newer than `1.10`, that than `1.2`, and that than `1.2~rc1`.
std::strong_ordering compareVersions(std::string_view a, std::string_view b);

/// The lines of a `DEPS` file. A failure names the file and the line.
Result<std::vector<VersionedName>> parseDependencies(std::string_view text, std::string_view path);

/// Whether the engine takes an entry of this path from a `.dpk`.
bool isPlainPackagePath(std::string_view path);

/// The game's package and then the level's, each followed by what it depends on. What the user has opened counts as
/// the level, or else as a package that is added to the game. Where no level was opened, all other packages follow.
std::vector<RankedSource> inDependencyOrder(std::vector<GameRoot> roots, std::vector<Failure>& problems);

}  // namespace lacquer
