#pragma once

#include "core/assets/levels/BspWriter.h"
#include "core/material/Material.h"

namespace lacquer {

/// A lit room in which the player starts facing the material: as a wall and a floor, a sky, a pool, a mirror, a sprite
/// or a ball, whichever it is made for.
OneLeafLevel testRoomFor(const std::string& name, const Material& material);

/// The image that the rest of the room wears, which the game must be given too.
inline constexpr std::string_view testRoomImagePath = "textures/lacquer/room.tga";
std::string testRoomImage();

}  // namespace lacquer
