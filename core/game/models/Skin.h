#pragma once

#include "core/material/Result.h"

namespace lacquer {

class FileSystem;

/// A `.skin` file: the material of each of a model's surfaces.
struct Skin {
    struct Entry {
        std::string surface;
        std::string material;
    };

    /// In the file's order, which is the order in which the engine loads the materials.
    std::vector<Entry> entries;

    /// The first entry for a surface. Without one the game draws the default material, not the model's own.
    const Entry* find(std::string_view surface) const;
};

Skin parseSkin(std::string_view text);

/// Fails for a missing file or one without entries, which the game takes as no skin. A name that does not end in
/// `.skin` gives one entry, with that name as its material, that matches no named surface.
Result<Skin> loadSkin(const FileSystem& files, std::string_view name);

}  // namespace lacquer
