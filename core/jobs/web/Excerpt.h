#pragma once

#include "core/game/Game.h"

#include <string>
#include <vector>

// The least of a game from which the web viewer draws something as the whole game would.

namespace lacquer {

/// It points into the game, which must outlive it.
struct Excerpt {
    /// A material's own come first.
    std::vector<DefinitionRef> definitions;
    /// Images, videos, levels, models and skins, each once.
    std::vector<const GameFile*> files;
    /// The materials of a level that the game draws as its dark grid.
    std::vector<std::string> failedMaterials;
};

/// For the preview of these definitions of one name, whether or not the game uses or accepts them.
Excerpt excerptOfDefinitions(const Game& game, const std::vector<DefinitionRef>& definitions);

/// For the preview of an image that has no script.
Excerpt excerptOfImage(const Game& game, std::string_view name);

/// What stands in a level besides its own doors and platforms.
struct StageProps {
    struct Entity {
        std::string model;
        std::string skin;
        std::string material;
    };
    std::vector<Entity> entities;
    bool hasLights = false;
};

/// An empty name stands for no level. Fails if the level is missing or damaged.
Result<Excerpt> excerptOfLevel(const GamePointer& game, std::string_view level, const StageProps& props = {});

struct ViewerFile {
    std::string path;
    std::string bytes;
};

/// A file that holds this definition alone. The number tells it from the others of an excerpt.
ViewerFile viewerTextOf(const DefinitionRef& definition, std::size_t number = 0);

/// What `show` in the viewer's JavaScript takes for a material; docs/internals/web.md describes it.
struct ViewerSubject {
    Dialect dialect{};
    std::string material;
    /// The first is `viewerTextOf` the definition.
    std::vector<ViewerFile> texts;
    std::vector<ViewerFile> files;
};

/// Reads the files of the definition's excerpt.
Result<ViewerSubject> viewerSubjectOf(const Game& game, const DefinitionRef& definition);

}  // namespace lacquer
