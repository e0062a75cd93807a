#pragma once

#include "core/game/Progress.h"
#include "core/jobs/sets/Companions.h"
#include "core/jobs/sets/Recipes.h"
#include "core/jobs/sets/SetImage.h"

#include <vector>

// Which materials a folder of images is meant to become.

namespace lacquer {

inline constexpr std::size_t mostSetImages = 5000;

struct Companion {
    SetImagePointer image;
    CompanionRole role{};
};

/// An image with its companions.
struct Picture {
    SetImagePointer image;
    std::vector<Companion> companions;
    /// What follows the material's name in that of a frame or a face.
    std::string ending;
    /// Its last letter counts, as in `wall_b`, `wall_c` and `wall_d`, and says nothing of its use.
    bool isLettered = false;

    /// Null if it has none.
    SetImagePointer companion(CompanionRole role) const;
    AlphaUse alpha() const;
};

struct Proposal {
    /// Below the set's folder.
    std::string name;
    /// Null for no script.
    const Recipe* recipe = nullptr;
    /// One, or the frames of an animation, or the faces of a sky box in the order of `skyFaceEndings`.
    std::vector<Picture> pictures;
    bool isSkyBox = false;
};

struct ProposedSet {
    /// By name.
    std::vector<Proposal> proposals;
    /// The images that cannot be read, or whose name another has.
    std::vector<Failure> problems;
};

Result<ProposedSet> proposeSet(const std::vector<FoundImage>& images, Dialect dialect, const Progress& progress = {});
/// For one image. Of those beside it only its companions are read, and the other faces if it is one of a sky box.
Result<Proposal> proposeFor(const FoundImage& image, const std::vector<FoundImage>& beside, Dialect dialect);

/// One animation of all their pictures, in this order.
Proposal joinedAsFrames(const std::vector<Proposal>& proposals, Dialect dialect);
/// One for each picture.
std::vector<Proposal> separated(const Proposal& proposal, Dialect dialect);

}  // namespace lacquer
