#pragma once

#include "core/assets/models/Model.h"
#include "core/assets/models/Skin.h"

#include <array>

namespace lacquer {

struct PlayerPart {
    Model model;
    /// The skin's path; both are empty if the part has none.
    std::string skinName;
    std::optional<Skin> skin;
};

/// One row of `animation.cfg`. The half of the body that it leaves out stands idle.
struct PlayerAnimation {
    /// The game's name for the row, such as `LEGS_RUN`.
    std::string name;
    ModelAnimation legs;
    ModelAnimation torso;
};

/// A player's legs, torso and head, in that order.
struct Player {
    std::array<PlayerPart, 3> parts;
    /// Standing idle, from `animation.cfg`; frame 0 without that file.
    ModelAnimation legsIdle;
    ModelAnimation torsoIdle;
    std::vector<PlayerAnimation> animations;
};

struct PlayerPartPose {
    /// Relative to the player's origin, where all three parts take their light.
    Placement placement;
    FrameBlend frames;
};

/// After a few settings, `animation.cfg` has a row for each animation: first frame, count, looping frames, rate.
void readPlayerAnimations(std::string_view text, Player& player);

/// The parts joined at their tags, standing idle.
std::array<PlayerPartPose, 3> posePlayer(const Player& player, double seconds);
std::array<PlayerPartPose, 3> posePlayer(const Player& player, const PlayerAnimation& animation, double seconds);

}  // namespace lacquer
