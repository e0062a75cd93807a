#pragma once

#include "core/assets/images/Bitmap.h"

#include <glm/glm.hpp>

namespace lacquer {

/// From 0 to 1. Alpha plays no part.
glm::vec3 meanColorOf(const Bitmap& image);

/// Over its largest channel; black becomes white.
glm::vec3 normalizedColor(glm::vec3 color);

}  // namespace lacquer
