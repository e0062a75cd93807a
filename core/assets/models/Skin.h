#pragma once

#include "core/material/Result.h"

namespace lacquer {

/// A `.skin` file: the material of each of a model's surfaces.
struct Skin {
    struct Entry {
        std::string surface;
        std::string material;

        /// Ghoul 2 only.
        bool hidesSurface() const { return material == "*off"; }
    };

    /// In the file's order, which is the order in which the engine loads the materials.
    std::vector<Entry> entries;

    /// The first entry for a surface. Without one the game draws the default material, not the model's own.
    const Entry* find(std::string_view surface) const;
};

Skin parseSkin(std::string_view text);

}  // namespace lacquer
