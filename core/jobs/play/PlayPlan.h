#pragma once

#include "core/assets/Geometry.h"
#include "core/jobs/checks/Check.h"

#include <map>

namespace lacquer {

/// What to show in the game.
struct PlayRequest {
    /// Empty for a room that wears the material.
    std::string level;
    std::string material;
    /// Not set for a place from which the material is seen, or else the spawn point.
    std::optional<Viewpoint> view;
    /// The level and its lightmaps in other light, by game path. They stand in for the game's own.
    std::map<std::string, std::string> relitFiles;
};

/// One source in the game's search order.
struct PlayLayer {
    /// A pk3 or a folder of loose files. Empty for a folder of our own.
    std::string container;
    /// What our own folder holds, by game path.
    std::map<std::string, std::string> files;
    /// It belongs to the base game, and not to the mod on top.
    bool liesUnderneath = false;
};

/// All that the game is given.
struct PlayPlan {
    GamePointer game;
    /// What the program is, which need not be what the game is read as.
    Dialect engine = plainDialect;
    /// Weakest first.
    std::vector<PlayLayer> layers;
    /// Always a plain name.
    std::string level;
    /// Differs if the level's file or the view does.
    std::size_t sceneHash = 0;
    /// Where the game will not show what Lacquer does.
    std::vector<Problem> problems;
};

/// `underneath` are the pk3s and folders, strongest first, of an installed game that `game` needs in order to run.
/// `engine` is the program's, if not the game's own.
Result<PlayPlan> planPlay(const GamePointer& game, const PlayRequest& request,
                          const std::vector<std::string>& underneath = {}, std::optional<Dialect> engine = {});

}  // namespace lacquer
