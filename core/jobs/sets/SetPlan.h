#pragma once

#include "core/game/Game.h"
#include "core/jobs/ChangeSet.h"
#include "core/jobs/sets/Proposals.h"

// From proposals to files.

namespace lacquer {

struct PlacedImage {
    /// In the game.
    std::string path;
    ByteReader bytes;
    /// Differs whenever the bytes would.
    std::string stamp;
    /// False if the game has it there already.
    bool isNew = false;
    /// The game's file that it is a copy of, if any.
    std::string original;
    /// Why it is not the file as it was, as a sentence that names the file. Empty for a plain copy.
    Message conversion;
};

/// A proposal with its place in the game.
struct PlacedMaterial {
    std::string name;
    /// Null if it needs no script, or has one.
    const Recipe* recipe = nullptr;
    Ingredients ingredients;
    std::vector<PlacedImage> images;
};

/// Images from outside are named after the material. The game's own stay, and get a copy beside them if the engine
/// cannot use them. What cannot do without a script gets the plainest.
PlacedMaterial place(const Proposal& proposal, std::string name, const Game& game);

/// Why a new material cannot have the name, or empty.
Message problemWithNewName(const Game& game, std::string_view name);
/// Why the images cannot be written into that game folder, or empty.
Message problemWithImages(const PlacedMaterial& material, const Game& game, std::string_view container);
/// For each material, why it cannot be written, or empty.
std::vector<Message> problemsOfSet(const std::vector<PlacedMaterial>& materials, const Game& game,
                                   std::string_view container);

/// A game of nothing but this material and its images, to draw it before anything is written.
GamePointer previewGameOf(const PlacedMaterial& material, Dialect dialect);

/// The new images, the scripts and their entries in `shaderlist.txt`. `game` is as on the disk, with the container.
Result<ChangeSet> planSet(const std::vector<PlacedMaterial>& materials, const Game& game, const std::string& container,
                          const Progress& progress = {});

}  // namespace lacquer
