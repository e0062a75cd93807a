#pragma once

#include "core/material/Material.h"

#include <optional>

namespace lacquer {

/// The stage's constant alpha, if it is so low that no pixel can pass the alpha test, however opaque the image.
inline std::optional<int> alphaThatNeverPasses(const Stage& stage) {
    const auto* constant = findKind<ConstantAlpha>(stage.alpha.modifiers);
    if (constant == nullptr)
        return std::nullopt;
    const float highest = static_cast<float>(constant->value) / 255;
    const auto [compare, reference] = stage.alphaTest;
    const bool never = (compare == Compare::Greater && highest <= reference) ||
                       ((compare == Compare::GreaterEqual || compare == Compare::Equal) && highest < reference);
    return never ? std::optional<int>{constant->value} : std::nullopt;
}

}  // namespace lacquer
