#pragma once

#include "core/jobs/convert/Convert.h"

namespace lacquer {

/// The name of the result for a source's path: one that every system takes, and that stays inside its folder.
std::string outputName(std::string_view path, Format format);

}  // namespace lacquer
