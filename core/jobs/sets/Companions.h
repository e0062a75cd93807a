#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

// What the names of images say about each other. A stem is a path without its extension, in any letter case.

namespace lacquer {

class FileSystem;
struct GameFile;

/// `Other` belongs to the image, and no recipe uses it.
enum class CompanionRole { Glow, Alpha, NormalAndHeight, Normal, Specular, Height, Other };

/// The first is the one that level editors should show.
inline constexpr std::array<std::string_view, 6> skyFaceEndings{"_ft", "_rt", "_lf", "_bk", "_up", "_dn"};

/// `wall` for `wall_d` and `wall_diffuse`: what the names of its companions start with.
std::string_view withoutColorEnding(std::string_view stem);

struct CompanionName {
    std::string_view owner;
    CompanionRole role{};
};

/// Set if the stem ends as a companion's does. It is one only where its owner exists.
std::optional<CompanionName> asCompanion(std::string_view stem);
/// What the image `stem` is to the image `owner`.
std::optional<CompanionRole> roleBeside(std::string_view owner, std::string_view stem);
/// Null if the game has none.
const GameFile* findCompanion(const FileSystem& files, std::string_view owner, CompanionRole role);
/// `dusk` for `dusk_up`, and empty for what is no face.
std::string_view skyBoxOf(std::string_view stem);

/// In small letters, with `_` for whatever a script or a level editor would trip over.
std::string soundStem(std::string_view stem);

}  // namespace lacquer
