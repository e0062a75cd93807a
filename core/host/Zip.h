#pragma once

#include "core/game/Progress.h"
#include "core/jobs/ChangeSet.h"
#include "core/material/Result.h"

namespace lacquer {

/// The bytes of a pk3. The same archive always gives the same bytes.
Result<std::string> zipped(const Archive& archive, const Progress& progress);

}  // namespace lacquer
