#pragma once

#include "core/game/Progress.h"
#include "core/jobs/ChangeSet.h"
#include "core/material/Result.h"

#include <cstdio>

namespace lacquer {

/// Writes a pk3 to an empty file. The same archive always gives the same bytes. If the writing itself fails, the
/// failure has no message, and `errno` has the cause.
Result<> writeZip(const Archive& archive, std::FILE* file, const Progress& progress);

}  // namespace lacquer
