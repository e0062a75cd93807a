#pragma once

#include "core/script/DialectFiles.h"

// How each engine is known by its program, and how it is started.

namespace lacquer {

/// The command line that an engine takes.
enum class LaunchStyle { Quake3, DarkPlaces, Daemon };

/// How a test game is given the user's folders and packages.
enum class HomeLayout {
    /// As numbered packages in one game folder.
    NumberedPackages,
    /// As two game folders with links to single files, where a folder cannot be a package or may be written to.
    BaseAndMod,
    /// As packages under their own names.
    NamedPackages,
};

/// The defaults are ioquake3's.
struct LaunchRules {
    /// Without endings such as `.x86_64`, best first.
    ShortWordList programs{"ioquake3", "openarena"};
    /// Of several engines in one installation, the highest is taken to be the one that is played.
    int precedence = 0;
    LaunchStyle style = LaunchStyle::Quake3;
    HomeLayout layout = HomeLayout::NumberedPackages;
    std::string_view baseFolder = "baseq3";
    /// The variable that names another base folder, if it has one.
    std::string_view baseFolderVariable = "com_basegame";
    /// The mod that is started where the user works in none.
    std::string_view defaultMod = "lacquer";
    /// Variables and their values in turn. They keep the player alone in the level for as long as they like.
    ShortWordList settings{"bot_enable", "0", "g_gametype", "0", "timelimit", "0"};
    std::string_view rendererVariable = "cl_renderer";
    /// Empty to leave it alone.
    std::string_view renderer{};
    /// It has no `net_enabled`.
    bool isOfflineWithoutUdp = false;
    /// `setviewpos` takes the eye's place and all three angles.
    bool placesTheEye = false;
    /// Loading a level again does not read its images again.
    bool keepsImagesOverLevels = false;
};

const LaunchRules& launchRulesOf(Dialect dialect);

/// Whether a program of that name, in any letter case and with any ending, is this engine.
bool isProgramOf(std::string_view fileName, Dialect dialect);

/// The engine that a program is: `likely` if it may be that, or if the name says nothing.
Dialect dialectOfProgram(std::string_view fileName, Dialect likely);

}  // namespace lacquer
