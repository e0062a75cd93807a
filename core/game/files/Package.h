#pragma once

#include "core/material/Result.h"
#include "core/script/Dialect.h"

namespace lacquer {

/// Whether a folder of this name is an unpacked package to some engine.
bool isPackageFolderName(std::string_view path);

/// Whether the engine opens a file or folder of this name as a package.
bool readsPackage(std::string_view name, Dialect dialect);

/// Whether the engine deletes a loose file of this path, from a game folder on, when it comes upon it.
bool wouldBeDeleted(std::string_view path, Dialect dialect);

/// Says so, and how to prevent it.
Message deletionWarning(std::string_view file, Dialect dialect);

/// Whether the first of two packages in one folder hides the other's files. Both are file names.
bool isStrongerPackage(std::string_view name, std::string_view other, Dialect dialect = plainDialect);

/// Says that a pk3 cannot hide the files of a stronger one, and names one that can.
Failure weakPackageName(std::string_view name, std::string_view strongest, Dialect dialect = plainDialect);

/// The name itself if it is stronger than the other, and else one like it that is.
std::string packageNameAbove(std::string_view name, std::string_view other, Dialect dialect = plainDialect);

}  // namespace lacquer
