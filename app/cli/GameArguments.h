#pragma once

#include "app/cli/Command.h"
#include "core/game/Game.h"
#include "core/host/GameInputs.h"

namespace lacquer {

/// The arguments with which every command names its game.
class GameArguments {
public:
    /// INPUT, once.
    Option inputOption();
    /// INPUT, once or more.
    Option inputsOption();
    /// `--game DIR`, repeatable.
    Option baseGameOption();
    Option dialectOption();
    /// `--dialect A,B`: the first is imitated, and the others are compared with it.
    Option dialectsOption();
    Option assumeImagesOption();
    Option encodingOption();

    /// Prints an error unless each word of `dialectsOption` names an engine.
    bool checkDialectsAndReport() const;

    GameRequest request() const;

private:
    QString m_input;
    QStringList m_inputs;
    QStringList m_baseGames;
    QString m_dialect;
    QString m_encoding;
    bool m_assumeImages = false;
};

/// Opens the game and prints each of its `problems()` as an error. If it cannot be opened, prints why and gives null,
/// for which the exit status is `WrongCall`.
GamePointer openGameAndReport(const GameRequest& request);

/// Says so if the inputs hold nothing to work on. Then, or after errors, it names the dialect that they seem to be of.
void remarkOnInputs(const Game& game, const GameRequest& request, bool hadErrors, bool checksOtherFiles = false);

/// Prints why a level could not be used. That is a wrong call if the game has no such level.
ExitStatus reportLevelFailure(const Game& game, std::string_view level, const Failure& failure);

/// Says which engine was recognised and why, unless it is Quake 3.
void remarkOnRecognition(const Game& game);

}  // namespace lacquer
