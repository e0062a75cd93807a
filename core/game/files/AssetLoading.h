#pragma once

#include "core/assets/images/Video.h"
#include "core/assets/levels/Level.h"
#include "core/assets/models/Player.h"
#include "core/game/files/FileSystem.h"

// Finds images, levels, models, skins and videos in a game, as the engine does.

namespace lacquer {

struct LoadedImage {
    Bitmap image;
    const GameFile* file = nullptr;
    /// Why files that the engine tries earlier could not be used.
    std::vector<Failure> passedOver;
    /// The size that the engine gives it.
    int usedWidth = 0;
    int usedHeight = 0;
};

/// A file that cannot be decoded passes on to the next if the engine does so; if none is left, the failure is the first
/// file's.
Result<LoadedImage> loadImage(const FileSystem& files, std::string_view name, const PixelGate& gate = {});

/// The path that a user means by `oa_dm1`, `oa_dm1.bsp` or `maps/oa_dm1.bsp`.
std::string levelPath(const FileSystem& files, std::string_view name);
/// `mp/ffa1` for `maps/mp/ffa1.bsp`.
std::string levelNameOf(std::string_view path);

/// A skeleton may be far larger than its model, and a model's names do not depend on it.
enum class ModelParts { All, WithoutSkeleton };

/// Exactly that file.
Result<Model> readModelFile(const FileSystem& files, const GameFile& file, ModelParts parts = ModelParts::All);
/// Tries the engine's other extensions too, and brings the model's levels of detail or its skeleton.
Result<Model> loadModel(const FileSystem& files, std::string_view name, ModelParts parts = ModelParts::All);

/// Fails for a missing file or one without entries, which the game takes as no skin. A name that does not end in
/// `.skin` gives one entry, with that name as its material, that matches no named surface.
Result<Skin> loadSkin(const FileSystem& files, std::string_view name);

/// Loads `lower`, `upper` and `head` from a folder such as `models/players/sarge`.
Result<Player> loadPlayer(const FileSystem& files, std::string_view folder, std::string_view skin = "default");

Result<Video> loadVideo(const FileSystem& files, std::string_view name);

}  // namespace lacquer
