#pragma once

#include "core/material/Material.h"
#include "core/script/Dialect.h"

#include <optional>

// Compiles a script that was written for a material, with the material's own images, and holds one against the other.

namespace lacquer {

/// Nothing unless the script is exactly one definition.
std::optional<Material> materialSaidBy(const std::string& script, const Material& wanted, Dialect dialect);

/// The first key whose value the script does not give. Usage and tool lines are not compared.
std::optional<std::string> firstKeyNotSaid(const std::string& script, const Material& wanted, Dialect dialect);

/// Whether the script gives exactly that material when it is used as the material's `usage` says.
bool saysForItsUsage(const std::string& script, const Material& wanted, Dialect dialect);

}  // namespace lacquer
