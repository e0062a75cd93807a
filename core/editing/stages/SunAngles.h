#pragma once

#include "core/game/SourceFile.h"

namespace lacquer {

/// Where the azimuth and the elevation of a script's first sun are written.
std::optional<std::array<Span, 2>> sunAnglesOf(const DefinitionRef& definition);

}  // namespace lacquer
