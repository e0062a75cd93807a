#pragma once

#include "core/light/Receivers.h"

namespace lacquer {

/// The luxels of a page that these surfaces use, where the map compiler samples them, in runs that lie close together.
std::vector<std::vector<Receiver>> luxelsOfPage(const LitPlace& place, const MaterialLights& materials,
                                                std::span<const LevelSurface* const> surfaces);

}  // namespace lacquer
