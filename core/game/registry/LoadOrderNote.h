#pragma once

#include "core/script/compiler/Rule.h"

#include <string>

namespace lacquer {

/// What load order did to a material.
struct LoadOrderNote {
    Rule rule = Rule::Written;
    /// The image that it concerns, if any.
    std::string image;
    /// The other material that decided it, if any.
    std::string cause;
    bool operator==(const LoadOrderNote&) const = default;
};

}  // namespace lacquer
