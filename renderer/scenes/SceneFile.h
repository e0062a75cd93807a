#pragma once

#include "core/material/Diagnostic.h"
#include "renderer/scenes/SceneDocument.h"

namespace lacquer {

inline constexpr std::string_view sceneFileSuffix = ".scene.toml";
inline constexpr std::string_view sceneFileFormat = "lacquer-scene";
inline constexpr int sceneFileVersion = 1;

struct SceneProblem {
    Position position;
    Diagnostic diagnostic;
};

struct SceneReading {
    /// Not set if there is a problem.
    std::optional<SceneDocument> document;
    /// In the order of the file.
    std::vector<SceneProblem> problems;
};

/// Takes UTF-8, with or without its mark, and Latin-1.
SceneReading readScene(std::string_view bytes);

/// Reads back as the same document. Comments go above the object that they were in.
std::string writeScene(SceneDocument document);

/// The scenes that come with a game, in its folder `scenes`.
std::vector<const GameFile*> scenesOf(const FileSystem& files);

}  // namespace lacquer
