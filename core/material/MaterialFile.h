#pragma once

#include "core/material/Material.h"

namespace lacquer {

/// Comment lines in UTF-8, without their `//` or `#` and without line breaks. A leading space is kept.
using Comments = std::vector<std::string>;

/// A material with the comments that travel with it between the two formats.
struct CommentedMaterial {
    Material material;
    Comments comments;
    /// One entry a stage; it may be shorter than the list of stages.
    std::vector<Comments> stageComments;
    bool operator==(const CommentedMaterial&) const = default;
};

/// What one file holds, in either format.
struct MaterialFile {
    std::vector<CommentedMaterial> materials;
    /// Comments after the last material.
    Comments closingComments;
    bool operator==(const MaterialFile&) const = default;
};

}  // namespace lacquer
