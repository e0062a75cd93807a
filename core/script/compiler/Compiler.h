#pragma once

#include "core/script/compiler/CompiledMaterial.h"
#include "core/script/syntax/SyntaxTree.h"

#include <functional>

namespace lacquer {

/// The settings of a player that change how a material compiles or draws.
struct PlayerSettings {
    /// 0 in a window, 1 in full screen.
    int overbrightBits = 1;
    int picmip = 0;
    bool vertexLighting = false;
    bool detailStages = true;
    bool operator==(const PlayerSettings&) const = default;
};

/// Gives the path of the file that the game would load for a name as written, or nothing.
using FileFinder = std::function<std::optional<std::string>(std::string_view name)>;

struct CompileOptions {
    /// Where a finder is not given, every file exists under the name as written.
    FileFinder findImage;
    FileFinder findVideo;
    /// Whether the image at a path has a pixel that is not opaque. Where it is not given, none has.
    std::function<bool(std::string_view path)> isTranslucent;
    Usage usage = Usage::Any;
    PlayerSettings settings;
    /// What the engine has loaded before any level, and so keeps the sampling of.
    std::span<const ImageLoad> startUpImages;
    /// Merge the first two stages whenever the engine does, not only where that changes the picture.
    bool alwaysMerge = false;
};

/// Compiles one of the tree's definitions exactly as the engine does, and records why each value is what it is.
CompiledMaterial compile(const SyntaxTree& tree, const ScriptDefinition& definition,
                         const CompileOptions& options = {});

/// The material that the engine makes of an image that has no script. `Usage::Any` counts as lightmapped.
CompiledMaterial compileUnscripted(std::string_view name, const CompileOptions& options,
                                   Dialect dialect = plainDialect);

/// The dark grid that the engine draws in place of a material that failed.
Material defaultMaterial();

}  // namespace lacquer
