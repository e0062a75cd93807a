#pragma once

#include "Material.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Loads and saves `.material.toml` files. Link Lacquer::material.

namespace lacquer {

struct LoadProblem {
    /// An error loses a material or the whole file. Anything else is a warning.
    bool isError = true;
    /// Both count from 1.
    int line = 1;
    int column = 1;
    /// Stable, such as "unknown-keyword".
    std::string id;
    /// In English and UTF-8.
    std::string message;
};

struct LoadedMaterials {
    /// The sound materials, in the order of the file.
    std::vector<Material> materials;
    std::vector<LoadProblem> problems;
};

/// Takes the bytes of a file. Bad input never throws: it gives problems, and the other materials are still loaded.
LoadedMaterials loadExplicit(std::string_view text);

/// The text that `loadExplicit` reads as these materials, provided that their values lie in the format's ranges.
std::string saveExplicit(std::span<const Material> materials);

}  // namespace lacquer
