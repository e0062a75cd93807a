#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lacquer {

/// A Quake 3 script with one material, made up from the keyword table. About half of them are then damaged the way
/// people damage scripts. The same seed gives the same text on every system. Its images are `gen/a.tga`, `gen/b.tga`,
/// `gen/c.jpg` and `gen/sky_*.tga`, its video is `video/clip.roq`, and `gen/none` is meant to be missing.
std::string generateScript(std::string_view name, std::uint32_t seed);

}  // namespace lacquer
