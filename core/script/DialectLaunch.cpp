#include "core/script/DialectLaunch.h"

#include "core/material/Text.h"

#include <algorithm>

namespace lacquer {
namespace {

/// A row for each engine, in the order of `Dialect`. It names only what differs from ioquake3.
constexpr LaunchRules launchRuleTable[] = {
    // ioquake3
    {.renderer = "opengl1"},
    // Spearmint
    {.programs = {"spearmint", "spearmint_x86_64", "spearmint_x86"},
     .precedence = -1,
     .baseFolderVariable = {},
     .settings = {"bot_enable", "0", "g_gametype", "0", "timelimit", "0", "fs_pakWarningDialog", "0"},
     .rendererVariable = "com_renderer",
     .renderer = "opengl1"},
    // Enemy Territory
    {.programs = {"etl", "ete"},
     .layout = HomeLayout::BaseAndMod,
     .baseFolder = "etmain",
     .baseFolderVariable = {},
     .defaultMod = "legacy",
     .settings = {},
     .placesTheEye = true,
     .keepsImagesOverLevels = true},
    // Jedi Academy
    {.programs = {"openjk", "eternaljk", "taystjk", "openjk_sp"},
     .layout = HomeLayout::BaseAndMod,
     .baseFolder = "base",
     .baseFolderVariable = {},
     .keepsImagesOverLevels = true},
    // OpenArena
    {.programs = {"openarena"}, .precedence = 1, .baseFolder = "baseoa"},
    // ioquake3's OpenGL 2 renderer
    {.precedence = -3, .renderer = "opengl2"},
    // DarkPlaces
    {.programs = {"xonotic", "xonotic-linux64-sdl", "xonotic-linux-sdl", "darkplaces-sdl", "darkplaces"},
     .style = LaunchStyle::DarkPlaces,
     .baseFolder = "data"},
    // Dæmon
    {.programs = {"daemon"},
     .style = LaunchStyle::Daemon,
     .layout = HomeLayout::NamedPackages,
     .baseFolder = "pkg",
     .defaultMod = "pkg"},
    // Quake3e
    {.programs = {"quake3e", "quake3e-vulkan"}, .precedence = 3, .baseFolderVariable = "fs_basegame"},
    // CNQ3
    {.programs = {"cnq3-x64", "cnq3-x86"},
     .precedence = 2,
     .layout = HomeLayout::BaseAndMod,
     .baseFolderVariable = {},
     .isOfflineWithoutUdp = true},
    // Quake 3 1.32
    {.programs = {"quake3"},
     .precedence = -2,
     .layout = HomeLayout::BaseAndMod,
     .baseFolderVariable = {},
     .isOfflineWithoutUdp = true},
    // Return to Castle Wolfenstein
    {.programs = {"iowolfmp"}, .layout = HomeLayout::BaseAndMod, .baseFolder = "main", .settings = {"timelimit", "0"}},
};
static_assert(std::size(launchRuleTable) == allDialects.size());

}  // namespace

const LaunchRules& launchRulesOf(Dialect dialect) {
    return launchRuleTable[static_cast<std::size_t>(dialect)];
}

bool isProgramOf(std::string_view fileName, Dialect dialect) {
    return std::ranges::any_of(launchRulesOf(dialect).programs, [&](std::string_view name) {
        return equalsIgnoringCase(name, fileName.substr(0, fileName.find('.')));
    });
}

Dialect dialectOfProgram(std::string_view fileName, Dialect likely) {
    const auto* found = std::ranges::find_if(allDialects, [&](Dialect one) { return isProgramOf(fileName, one); });
    return isProgramOf(fileName, likely) || found == allDialects.end() ? likely : *found;
}

}  // namespace lacquer
