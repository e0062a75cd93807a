#pragma once

#include "core/game/Game.h"

#include <array>
#include <cstdint>

// The variants of one material.

namespace lacquer {

inline constexpr std::size_t mostFamilyMembers = 1000;
inline constexpr std::string_view usualFamilyPattern = "{name}_{colour}_{light}_{nonsolid}";

struct FamilyColor {
    std::string name;
    std::array<std::uint8_t, 3> value{};
};

struct FamilyLight {
    std::string name;
    float strength = 0;
};

/// There is a member for each combination. An empty list keeps what the material has.
struct FamilyRequest {
    std::vector<FamilyLight> lights;
    std::vector<FamilyColor> colors;
    /// Paths in the game, to take the place of `mainImageOf`. Companions go along.
    std::vector<std::string> images;
    bool alsoNonSolid = false;
    /// `{name}` is the material's, or another image's. A part that is empty takes the `_` or `-` before it along.
    std::string pattern{usualFamilyPattern};
};

struct FamilyMember {
    std::string name;
    /// A whole file of the material's format.
    std::string text;
    /// Why it is not made, or empty.
    Message problem;
};

/// Words such as `500` and `2k`, parted by spaces or commas.
Result<std::vector<FamilyLight>> parseFamilyLights(std::string_view text);
/// Words such as `red`, `#ffa040` and `amber=#ffa040`.
Result<std::vector<FamilyColor>> parseFamilyColors(std::string_view text);

/// The path of the image that the material is known by. Empty if it has none.
std::string mainImageOf(const Game& game, const DefinitionRef& definition);
/// The images of its folder, without companions.
std::vector<std::string> imagesBeside(const Game& game, std::string_view image);

/// Without the combination that changes nothing. Fails if the pattern gives two members one name.
Result<std::vector<FamilyMember>> familyOf(const Game& game, const DefinitionRef& definition,
                                           const FamilyRequest& request);
/// Those without a problem, as one file.
std::string textOfFamily(const std::vector<FamilyMember>& members, Format format);

}  // namespace lacquer
