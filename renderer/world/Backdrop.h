#pragma once

#include "renderer/Resources.h"

#include <map>

namespace lacquer {

/// Materials and images that a scene brings with it. Their names hide the game's.
struct Backdrop {
    std::vector<Material> materials;
    std::map<std::string, TexturePointer, std::less<>> textures;
};

}  // namespace lacquer
