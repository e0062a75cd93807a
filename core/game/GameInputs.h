#pragma once

#include "core/game/Game.h"

// From the paths that a user names to the folders and files of a game.

namespace lacquer {

struct GameLayout {
    /// Absolute, weakest first.
    QStringList roots;
    /// The last that was named, which may be a pk3dir inside one of the roots.
    QString top;
    /// The roots that were named as inputs, as against base games and the homes of single files.
    QStringList inputRoots;
    /// The single scripts and explicit files that were named.
    QStringList inputFiles;
};

/// Decides what to open, for the window, the command line and the language server alike. Unless base games are given,
/// it adds those that the engine would read under the first input: see `gamesUnder`.
GameOptions resolveInputs(GameOptions options);

/// False for a script, an explicit file, or a folder of nothing but those, as an export is: they need a game's images.
bool standsAlone(const QString& input);

/// Fails if a path does not exist or cannot be read.
Result<GameLayout> layOut(const GameOptions& options);

/// Sorts the inputs of one command into games: each folder is one, all pk3s together are one, and single files go
/// with the others of their game. Each is resolved by itself.
std::vector<GameOptions> splitIntoGames(const GameOptions& options);

/// The folder or pk3 that an input belongs to: `X` for `X/scripts/a.shader`, and its own folder for a
/// file that lies anywhere else.
QString gameRootOf(const QString& input);

/// The folder in which the dialect's engine looks for scripts.
std::string_view scriptFolder(Dialect dialect);

}  // namespace lacquer
