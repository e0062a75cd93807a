#pragma once

#include "core/light/Relighter.h"

// Changes to the light in a level's file. The bytes must have been read as a level.

namespace lacquer {

/// The map compiler stores an even patch of light as one luxel, and patches that look alike once. This gives each such
/// surface luxels of its own on further pages, with the light that it had.
std::string withOwnLuxels(std::string bytes);

/// `level` is what the bytes were read as, and `light` is for it. Pages beside the level are left out.
std::string withLight(std::string bytes, const Level& level, const RelitLight& light);

}  // namespace lacquer
