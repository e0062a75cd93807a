#pragma once

#include "Explicit.h"

#include <functional>
#include <optional>

// Compiles `.shader` scripts as the engine does. Link Lacquer::script.

namespace lacquer {

struct ScriptOptions {
    /// Gives the path of the file that the game would load for a name as written, or nothing. Without one, every file
    /// exists under the name as written.
    using Finder = std::function<std::optional<std::string>(std::string_view name)>;

    /// The engine to imitate, as `lacquer-cli --dialect` names it.
    std::string dialect = "q3";
    Finder findImage;
    Finder findVideo;
    /// What the materials will be drawn on.
    Usage usage = Usage::Any;
    /// A player's settings.
    int overbrightBits = 1;
    bool vertexLighting = false;
    bool detailStages = true;
};

/// Takes the bytes of a file, and gives the first definition of each name unless the game rejects it. A missing image
/// is a warning, and keeps its name as written. Bad input never throws.
LoadedMaterials loadScript(std::string_view text, const ScriptOptions& options = {});

/// The material that the game makes of an image that has no script; none if the image is missing.
LoadedMaterials loadUnscripted(std::string_view name, const ScriptOptions& options = {});

}  // namespace lacquer
