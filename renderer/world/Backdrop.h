#pragma once

#include "renderer/Resources.h"

#include <map>

namespace lacquer {

struct LoadedModel;

/// Materials, images and models that a scene brings with it. Their names hide the game's.
struct Backdrop {
    std::vector<Material> materials;
    std::map<std::string, TexturePointer, std::less<>> textures;
    std::map<std::string, std::shared_ptr<const LoadedModel>, std::less<>> models;
};

}  // namespace lacquer
