#pragma once

#include "core/game/Game.h"
#include "core/game/ProjectFile.h"

#include <QStringList>

// From the paths that a user names to the folders and files of a game.

namespace lacquer {

/// What a user names.
struct GameRequest {
    /// Game folders, pk3s, scripts and `.material.toml` files. A script in `X/scripts/` belongs to the game in `X`.
    QStringList inputs;
    /// Games underneath, weakest first.
    QStringList baseGames;
    std::optional<Dialect> dialect;
    bool assumeImages = false;
    /// Other engines to compare with, besides those that `lacquer.toml` names.
    std::vector<Dialect> alsoCheck;
    /// That of the files which are not UTF-8.
    std::optional<Encoding> encoding;
};

/// The same with nothing left open.
struct GameOptions {
    QStringList inputs;
    QStringList baseGames;
    Dialect dialect{};
    bool assumeImages = false;
    ProjectFile project;
    /// Set if nobody chose the dialect, and the game was known by a sign: the sentence that names it.
    Message recognition;
    std::vector<Dialect> alsoCheck;
    std::optional<Encoding> encoding;
};

struct GameLayout {
    /// Absolute, weakest first.
    QStringList roots;
    GameSetup setup;
};

/// Decides what to open, for the window, the command line and the language server alike. What was not named comes from
/// the `lacquer.toml` in the mod's folder, else from the user's earlier choice, else from what lies on the disk.
Result<GameOptions> resolveInputs(const GameRequest& named, const GameRequest& earlier = {});

/// The options with what has changed in `lacquer.toml` since they were resolved.
Result<GameOptions> withProjectReread(GameOptions options);

/// Whether the path is loose work that can join the open game, and no game of its own.
bool belongsToGame(const QString& path, const Game& game);

/// Fails if a path does not exist or cannot be read.
Result<GameLayout> layOut(const GameOptions& options);

/// Sorts the inputs of one command into games: each folder is one, all pk3s together are one, and single files go
/// with the others of their game.
std::vector<GameRequest> splitIntoGames(const GameRequest& request);

/// The folder or pk3 that an input belongs to: `X` for `X/scripts/a.shader`, and its own folder for a
/// file that lies anywhere else.
QString gameRootOf(const QString& input);

}  // namespace lacquer
