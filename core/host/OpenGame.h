#pragma once

#include "core/host/GameInputs.h"

namespace lacquer {

/// Each root is a game folder or a single pk3, weakest first. A source that cannot be read is one of the `problems()`.
/// `patch` is a pk3 or pk3dir that ranks as if it lay in the last root. It and the roots need not exist yet.
FileSystem openFiles(const QStringList& roots, Dialect dialect = plainDialect, const QString& patch = {});

/// Fails if a path that was named cannot be read, or as `Game::load` does. What has not changed since `last` was
/// opened is taken from that.
Result<GamePointer> openGame(const GameOptions& options, const Progress& progress = {}, const Game* last = nullptr);

Result<GamePointer> resolveAndOpen(const GameRequest& request);

/// The same folders as another engine reads them from the disk.
Result<GamePointer> reopenedAs(const Game& game, Dialect dialect, const Progress& progress = {});

/// The game read afresh, with a place in its search order for the destination. A folder that is no part of the game
/// becomes its strongest.
Result<GamePointer> reopenedWith(const Game& game, const Destination& destination, const Progress& progress = {});

}  // namespace lacquer
