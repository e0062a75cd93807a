#pragma once

#include "core/game/files/FileSystem.h"

// Why an engine finds no image where there is a file, and which names share one.

namespace lacquer {

/// The name under which the engine looks for the image of a material without a script.
std::string_view imageNameOfMaterial(const FileSystem& files, std::string_view material);

/// Whether the engine looks for a stage's image of this name at all.
bool isSoughtByStage(const FileSystem& files, std::string_view name);

/// Why a stage gets no image of this name although the game has a file for it. Empty if it has none.
Message whyImageIsUnusable(const FileSystem& files, std::string_view name);

/// The keys in the engine's cache of images under which a name is looked up, in order. It is stored under the first.
std::vector<std::string> imageCacheKeys(const FileSystem& files, std::string_view name);

/// The file that gives a JPEG its alpha, or null.
const GameFile* alphaJpegOf(const FileSystem& files, std::string_view path);

}  // namespace lacquer
