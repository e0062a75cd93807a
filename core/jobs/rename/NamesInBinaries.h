#pragma once

#include "core/jobs/rename/NameRole.h"
#include "core/material/Result.h"

// Each gives a file with its names changed. It fails if the file is damaged, or if a name no longer fits.

namespace lacquer {

/// Its materials, fogs and entities. No other part moves.
Result<std::string> renamedInLevel(std::string bytes, std::string_view path, const Renamer& rename);

/// An MD3, MDC, IQM or Ghoul 2 model.
Result<std::string> renamedInModel(std::string bytes, std::string_view path, const Renamer& rename);

Failure nameTooLong(std::string_view name);

}  // namespace lacquer
