#pragma once

#include "core/jobs/checks/AssetReport.h"

namespace lacquer {

/// Features of a ZIP file that the engine lacks, and a folder too many. The other checks pass over the files that it
/// finds unreadable.
void checkPackageForms(AssetReport& report);

/// Paths that are too long, have letters that the engine refuses, or differ in case from the names that lead to them.
void checkPaths(AssetReport& report);

/// Whether the path starts with one of the folders that games have, such as `textures`.
bool isInGameFolder(std::string_view path);

Message misnamedPackage(const ReleaseRules& rules, std::string_view name, std::string_view level);

/// Why the engine cannot have that path in a package; empty if it can.
Message faultOfPackedPath(std::string_view path, const ZipRules& rules);

}  // namespace lacquer
