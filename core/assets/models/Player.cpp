#include "core/assets/models/Player.h"

#include "core/assets/WordReader.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::array<const char*, 25> playerAnimationNames{
    "BOTH_DEATH1",  "BOTH_DEAD1",    "BOTH_DEATH2", "BOTH_DEAD2",  "BOTH_DEATH3", "BOTH_DEAD3",   "TORSO_GESTURE",
    "TORSO_ATTACK", "TORSO_ATTACK2", "TORSO_DROP",  "TORSO_RAISE", "TORSO_STAND", "TORSO_STAND2", "LEGS_WALKCR",
    "LEGS_WALK",    "LEGS_RUN",      "LEGS_BACK",   "LEGS_SWIM",   "LEGS_JUMP",   "LEGS_LAND",    "LEGS_JUMPB",
    "LEGS_LANDB",   "LEGS_IDLE",     "LEGS_IDLECR", "LEGS_TURN"};

}  // namespace

void readPlayerAnimations(std::string_view text, Player& player) {
    constexpr std::size_t firstTorsoRow = 6;
    constexpr std::size_t torsoIdleRow = 11;
    constexpr std::size_t firstLegsRow = 13;
    constexpr std::size_t legsIdleRow = 22;

    std::vector<int> numbers;
    WordReader words{text};
    while (const auto word = words.next()) {
        if (const auto number = leadingFloat(*word)) {
            numbers.push_back(static_cast<int>(std::clamp(*number, -1e6f, 1e6f)));
        } else if (*word == "headoffset") {
            for (int i = 0; i < 3; ++i)
                words.next();
        }
    }
    if (numbers.size() < 4 * (legsIdleRow + 1))
        return;
    const auto animation = [&](std::size_t row) {
        // The rows count the torso's frames too, which the legs' model does not have.
        const int skipped = row < firstLegsRow ? 0 : numbers[4 * firstLegsRow] - numbers[4 * firstTorsoRow];
        return ModelAnimation{playerAnimationNames[row], numbers[4 * row] - skipped, std::abs(numbers[4 * row + 1]),
                              static_cast<float>(numbers[4 * row + 3])};
    };
    player.torsoIdle = animation(torsoIdleRow);
    player.legsIdle = animation(legsIdleRow);
    for (std::size_t row = 0; row < std::min(playerAnimationNames.size(), numbers.size() / 4); ++row) {
        const bool torsoOnly = row >= firstTorsoRow && row < firstLegsRow;
        player.animations.push_back({.name = playerAnimationNames[row],
                                     .legs = torsoOnly ? player.legsIdle : animation(row),
                                     .torso = row >= firstLegsRow ? player.torsoIdle : animation(row)});
    }
}

std::array<PlayerPartPose, 3> posePlayer(const Player& player, double seconds) {
    return posePlayer(player, {.legs = player.legsIdle, .torso = player.torsoIdle}, seconds);
}

std::array<PlayerPartPose, 3> posePlayer(const Player& player, const PlayerAnimation& animation, double seconds) {
    const Model& legsModel = player.parts[0].model;
    const Model& torsoModel = player.parts[1].model;
    const PlayerPartPose legs{{}, validFrames(legsModel, framesAt(animation.legs, seconds))};
    const PlayerPartPose torso{findTag(legsModel, "tag_torso", legs.frames).value_or(Placement{}),
                               validFrames(torsoModel, framesAt(animation.torso, seconds))};
    const PlayerPartPose head{
        torso.placement.attach(findTag(torsoModel, "tag_head", torso.frames).value_or(Placement{}))};
    return {legs, torso, head};
}

}  // namespace lacquer
