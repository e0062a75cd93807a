#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace lacquer {

/// What a file means by a name. One name may be a material's and an image's, and only one of the two may change.
enum class NameRole {
    /// A material that is defined here.
    Definition,
    /// A definition, or else an image.
    Material,
    /// The same, where only a name below `textures/` can be written.
    Face,
    Image,
    /// A definition's name, as that of the image which tools and `implicitMap` find by it. With no such image, it
    /// changes as the definition does.
    OwnImage,
    /// The start of six images' names.
    SkyBox,
    /// A model, skin, video or sound.
    File,
    /// The file does not say.
    Any,
};

/// What a name is to be, which for most is what it was.
using Renamer = std::function<std::string(std::string_view name, NameRole role)>;

}  // namespace lacquer
