#pragma once

#include "core/material/Result.h"

namespace lacquer {

/// Whether the first of two packages in one folder hides the other's files. Both are file names.
bool isStrongerPackage(std::string_view name, std::string_view other);

/// Says that a pk3 cannot hide the files of a stronger one, and names one that can.
Failure weakPackageName(std::string_view name, std::string_view strongest);

/// The name itself if it is stronger than the other, and else one like it that is.
std::string packageNameAbove(std::string_view name, std::string_view other);

}  // namespace lacquer
