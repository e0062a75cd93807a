#pragma once

#include "core/game/Game.h"

// From the paths that a user names to the folders and files of a game.

namespace lacquer {

struct GameLayout {
    /// Absolute, weakest first.
    QStringList roots;
    /// The roots that were named as inputs, as against base games and the homes of single files.
    QStringList inputRoots;
    /// The single scripts and explicit files that were named.
    QStringList inputFiles;
};

/// Fails if a path does not exist or cannot be read.
Result<GameLayout> layOut(const GameOptions& options);

/// Sorts the inputs of one command into games: each folder is one, all pk3s together are one, and single files go
/// with the others of their game. Every game keeps the base games.
std::vector<GameOptions> splitIntoGames(const GameOptions& options);

/// The folder or pk3 that an input belongs to: `X` for `X/scripts/a.shader`, and its own folder for a
/// file that lies anywhere else.
QString gameRootOf(const QString& input);

/// The folder in which the dialect's engine looks for scripts.
std::string_view scriptFolder(Dialect dialect);

}  // namespace lacquer
