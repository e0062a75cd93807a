#include "core/assets/levels/StyleColors.h"

#include "core/material/Wave.h"

namespace lacquer {
namespace {

using StylePattern = std::array<std::string_view, 3>;

constexpr StylePattern greyPattern(std::string_view steps) {
    return {steps, steps, steps};
}

/// From style 1 on. A step runs from `a` for black to `z` for white.
constexpr std::array usualPatterns{
    greyPattern("mmnmmommommnonmmonqnmmo"),
    greyPattern("abcdefghijklmnopqrstuvwxyzyxwvutsrqponmlkjihgfedcb"),
    greyPattern("mmmmmaaaaammmmmaaaaaabcdefgabcdefg"),
    greyPattern("ma"),
    greyPattern("jklmnopqrstuvwxyzyxwvutsrqponmlkj"),
    greyPattern("nmonqnmomnmomomno"),
    greyPattern("mmmaaaabcdefgmmmmaaaammmaamm"),
    greyPattern("mmmaaammmaaammmabcdefaaaammmmabcdefmmmaaaa"),
    greyPattern("aaaaaaaazzzzzzzz"),
    greyPattern("mmamammmmammamamaaamammma"),
    greyPattern("abcdefghijklmnopqrrqponmlkjihgfedcba"),
    greyPattern("mkigegik"),
    StylePattern{"abcdefghijklmqrstuvwxyz", "zyxwvutsrqmlkjihgfedcba", "aammbbzzccllcckkffyyggp"},
};

}  // namespace

StyleColors styleColorsAt(const Entity& world, double seconds) {
    constexpr std::size_t lastStyleWithKeys = 31;
    constexpr int stepsPerSecond = 20;
    const auto step = static_cast<std::uint64_t>(truncated(seconds * stepsPerSecond));
    StyleColors result;
    for (std::size_t style = 1; style <= lastStyleWithKeys; ++style) {
        glm::u8vec3& color = result.colors[static_cast<int>(style)];
        for (std::uint8_t channel = 0; channel < 3; ++channel) {
            std::string_view pattern = world.text("ls_" + std::to_string(style) + "rgb"[channel]);
            if (pattern.empty())
                pattern = style <= usualPatterns.size() ? usualPatterns[style - 1][channel] : "z";
            color[channel] =
                static_cast<std::uint8_t>(std::clamp(pattern[step % pattern.size()] - 'a', 0, 25) * 255 / 25);
        }
    }
    return result;
}

}  // namespace lacquer
