#pragma once

#include "core/game/convert/Convert.h"

namespace lacquer {

/// The name of the result for a source's path: one that every system takes, and that stays inside its folder.
QString outputName(std::string_view path, Format format);

}  // namespace lacquer
