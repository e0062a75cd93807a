#pragma once

#include "core/jobs/ChangeSet.h"
#include "core/material/Result.h"

#include <QString>

#include <glm/vec2.hpp>

namespace lacquer {

/// RGBA bytes, top row first, as an RGB picture.
Result<ChangeSet> pngFile(const QString& path, glm::ivec2 size, const std::vector<std::uint8_t>& rgba);

}  // namespace lacquer
