#pragma once

#include "core/assets/Geometry.h"
#include "core/script/Dialect.h"

#include <optional>
#include <string>
#include <vector>

// What an engine is told, on its command line and at its console. The engine reads both as commands, so nothing but
// plain names and safe paths may get here.

namespace lacquer {

/// Whether it has only letters, digits, `_`, `-` and single dots, and starts with none of the last two.
bool isPlainName(std::string_view name);
/// Whether the engine reads it as one value on its command line.
bool isSafeArgument(std::string_view text);

struct Launch {
    Dialect dialect = plainDialect;
    /// It takes the place of the player's user folder.
    std::string home;
    /// The name of the game folder inside it.
    std::string mod;
    /// The name of the game folder underneath.
    std::string baseFolder;
    /// These two are empty for an engine that knows where its game is.
    std::string installation;
    std::string baseGame;
    /// For a player who has no settings yet, and would get the full screen.
    bool inWindow = false;
    bool operator==(const Launch&) const = default;
};

/// Where packages are loaded by name, this one depends on all that are no part of the game.
inline constexpr std::string_view addedPackageName = "lacquer";

/// Whether a folder of this name in a game folder holds what the game itself saves.
bool isWrittenByGame(std::string_view folder);

std::vector<std::string> launchArguments(const Launch& launch, const std::string& level);

/// The game runs the first before it loads a level, and the second once the player is in it.
inline constexpr std::string_view startScriptName = "lacquer-start.cfg";
inline constexpr std::string_view arrivalScriptName = "lacquer-arrive.cfg";
std::string startScript();
/// Without a view the player stays at the spawn point.
std::string arrivalScript(const std::optional<Viewpoint>& view, Dialect engine);

/// The console prints the first at the end of the arrival, and the second if it takes commands from us.
inline constexpr std::string_view arrivedWord = "lacquer-arrived";
inline constexpr std::string_view listeningWord = "lacquer-listening";
std::string askIfListeningCommand();

/// Reads loose scripts and images again, and leaves the player in place.
inline constexpr std::string_view rereadCommand = "vid_restart\n";
inline constexpr std::string_view quitCommand = "quit\n";
/// Also finds new pk3s, and places the player anew.
std::string loadLevelCommand(const std::string& level);

}  // namespace lacquer
