#pragma once

#include "core/host/InstalledGames.h"
#include "core/jobs/play/PlayPlan.h"

namespace lacquer {

/// A program that plays a game.
struct Engine {
    QString program;
    /// The installed game that it will run, if that is known.
    std::optional<GameInstallation> installation;
};

/// The engine for a game: the `chosen` program, or else one from the game's installation or the `PATH`. A game that
/// cannot run by itself, such as the sample, gets an installed one underneath. Fails if there is no such program.
Result<Engine> findEngine(const Game& game, const QString& chosen = {});

/// Whether it is a file that can be run.
bool isProgram(const QString& path);

/// The plan, with whatever the game lacks of the engine's installation underneath.
Result<PlayPlan> planPlayIn(const Engine& engine, const GamePointer& game, const PlayRequest& request);

}  // namespace lacquer
