#pragma once

#include "core/assets/images/Bitmap.h"
#include "core/game/files/FileSystem.h"

#include <glm/glm.hpp>

namespace lacquer {

/// The compiler reads more kinds of TGA than the games do, and resamples nothing.
Result<Bitmap> loadLightImage(const FileSystem& files, std::string_view path);

/// From 0 to 1. Alpha plays no part.
glm::vec3 meanColorOf(const Bitmap& image);

/// Over its largest channel; black becomes white.
glm::vec3 normalizedColor(glm::vec3 color);

}  // namespace lacquer
