#include "core/jobs/play/Launch.h"

#include "core/material/Text.h"
#include "core/script/DialectLaunch.h"

#include <algorithm>
#include <array>

namespace lacquer {
namespace {

std::vector<std::string> quake3Arguments(const Launch& launch, const std::string& level) {
    const LaunchRules& rules = launchRulesOf(launch.dialect);
    std::vector<std::string> arguments;
    const auto set = [&](std::string_view variable, std::string_view value) {
        if (!variable.empty() && !value.empty())
            arguments.insert(arguments.end(), {"+set", std::string{variable}, std::string{value}});
    };
    set("fs_basepath", launch.installation);
    set(rules.baseFolderVariable, launch.baseGame);
    set("fs_homepath", launch.home);
    set("fs_game", launch.mod);
    set(rules.rendererVariable, rules.renderer);
    set("r_fullscreen", launch.inWindow ? "0" : "");
    // A pure server ignores loose files.
    set("sv_pure", "0");
    set("net_enabled", "0");
    set("net_noudp", rules.isOfflineWithoutUdp ? "1" : "");
    set("net_ip", rules.isOfflineWithoutUdp ? "127.0.0.1" : "");
    for (const std::string_view* setting = rules.settings.begin(); setting != rules.settings.end(); setting += 2)
        set(setting[0], setting[1]);
    arguments.insert(arguments.end(), {"+exec", std::string{startScriptName}, "+devmap", level});
    return arguments;
}

std::vector<std::string> darkPlacesArguments(const Launch& launch, const std::string& level) {
    std::vector<std::string> arguments{"-xonotic", "-userdir", launch.home, "-game", launch.mod};
    if (!launch.installation.empty())
        arguments.insert(arguments.end(), {"-basedir", launch.installation});
    arguments.insert(arguments.end(), {"+set", "net_address", "127.0.0.1", "+set", "net_address_ipv6", "::1", "+set",
                                       "sv_public", "0", "+map", level});
    return arguments;
}

std::vector<std::string> daemonArguments(const Launch& launch, const std::string& level) {
    return {"-homepath", launch.home,   "-set", "fs_extrapaks", std::string{addedPackageName},
            "-set",      "net_enabled", "0",    "+devmap",      level};
}

std::string commandsToPlaceEye(const Viewpoint& view) {
    std::string commands = "noclip\nsetviewpos";
    for (const float number : {view.origin.x, view.origin.y, view.origin.z, view.angles.x, view.angles.y, 0.0F, 1.0F})
        commands += ' ' + formatNumber(std::round(number * 10) / 10);
    return commands + '\n';
}

/// Frames have a fixed length meanwhile, so that the result does not depend on the machine's speed.
std::string commandsToReach(const Viewpoint& view) {
    constexpr float frameMilliseconds = 50;
    // It is a teleport: the eye ends up above the point, and a push carries the player on along the yaw.
    constexpr float eyeHeight = 27;
    constexpr float push = 22;
    const glm::vec3 point = view.origin - axesFromAngles({0, view.angles.y, 0})[0] * push - glm::vec3{0, 0, eyeHeight};
    std::string commands = "fixedtime " + formatNumber(frameMilliseconds) + "\nwait 4\nnoclip\nsetviewpos";
    for (const float number : {point.x, point.y, point.z, view.angles.y})
        commands += ' ' + formatNumber(std::round(number * 10) / 10);
    // It takes no pitch, so the key that looks down is held for one frame.
    return commands + "\nwait 20\ncl_pitchspeed " + formatNumber(std::round(view.angles.x * 1000 / frameMilliseconds)) +
           "\n+lookdown\nwait 2\n-lookdown\nreset cl_pitchspeed\nfixedtime 0\n";
}

}  // namespace

bool isPlainName(std::string_view name) {
    const auto isWordCharacter = [](char c) {
        return (asciiLower(c) >= 'a' && asciiLower(c) <= 'z') || (c >= '0' && c <= '9') || c == '_';
    };
    return !name.empty() && isWordCharacter(name.front()) && name.find("..") == std::string_view::npos &&
           std::ranges::all_of(name, [&](char c) { return isWordCharacter(c) || c == '-' || c == '.'; });
}

bool isSafeArgument(std::string_view text) {
    return text.find_first_of("+;\"") == std::string_view::npos && text.find("//") == std::string_view::npos &&
           text.find("/*") == std::string_view::npos &&
           std::ranges::none_of(text, [](char c) { return static_cast<unsigned char>(c) < ' '; });
}

std::vector<std::string> launchArguments(const Launch& launch, const std::string& level) {
    const LaunchStyle style = launchRulesOf(launch.dialect).style;
    if (style == LaunchStyle::Daemon)
        return daemonArguments(launch, level);
    return style == LaunchStyle::DarkPlaces ? darkPlacesArguments(launch, level) : quake3Arguments(launch, level);
}

bool isWrittenByGame(std::string_view folder) {
    constexpr std::array<std::string_view, 5> written{"demos", "profiles", "save", "screenshots", "videos"};
    return std::ranges::count(written, folder) != 0;
}

std::string startScript() {
    return "set activeAction \"exec " + std::string{arrivalScriptName} + "\"\n";
}

std::string arrivalScript(const std::optional<Viewpoint>& view, Dialect engine) {
    const auto commandsFor = launchRulesOf(engine).placesTheEye ? commandsToPlaceEye : commandsToReach;
    return (view ? commandsFor(*view) : "") + "echo " + std::string{arrivedWord} + '\n';
}

std::string askIfListeningCommand() {
    return "echo " + std::string{listeningWord} + '\n';
}

std::string loadLevelCommand(const std::string& level) {
    return "exec " + std::string{startScriptName} + "; devmap " + level + '\n';
}

}  // namespace lacquer
