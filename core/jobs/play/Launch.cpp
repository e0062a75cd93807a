#include "core/jobs/play/Launch.h"

#include "core/material/Text.h"

#include <algorithm>

namespace lacquer {
namespace {

std::vector<std::string> quake3Arguments(const Launch& launch, const std::string& level) {
    std::vector<std::string> arguments;
    const auto set = [&](const char* variable, std::string_view value) {
        if (!value.empty())
            arguments.insert(arguments.end(), {"+set", variable, std::string{value}});
    };
    set("fs_basepath", launch.installation);
    set("com_basegame", launch.baseGame);
    set("fs_homepath", launch.home);
    set("fs_game", launch.mod);
    set("cl_renderer", traitsOf(launch.dialect).renderer);
    set("r_fullscreen", launch.inWindow ? "0" : "");
    // A pure server ignores loose files. The rest keeps the player alone in the level for as long as they like.
    for (const char* variable : {"sv_pure", "net_enabled", "bot_enable", "g_gametype", "timelimit"})
        set(variable, "0");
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
    return traitsOf(launch.dialect).launchStyle == LaunchStyle::DarkPlaces ? darkPlacesArguments(launch, level)
                                                                           : quake3Arguments(launch, level);
}

std::string startScript() {
    return "set activeAction \"exec " + std::string{arrivalScriptName} + "\"\n";
}

std::string arrivalScript(const std::optional<Viewpoint>& view) {
    return (view ? commandsToReach(*view) : "") + "echo " + std::string{arrivedWord} + '\n';
}

std::string askIfListeningCommand() {
    return "echo " + std::string{listeningWord} + '\n';
}

std::string loadLevelCommand(const std::string& level) {
    return "exec " + std::string{startScriptName} + "; devmap " + level + '\n';
}

}  // namespace lacquer
