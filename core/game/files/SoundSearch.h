#pragma once

#include "core/game/files/FileSystem.h"

namespace lacquer {

/// The file that the engine plays for a sound's name as written, or null.
const GameFile* findSound(const FileSystem& files, const std::string& name);

}  // namespace lacquer
