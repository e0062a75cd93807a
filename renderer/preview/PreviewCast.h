#pragma once

#include "core/assets/models/Player.h"
#include "renderer/preview/Preview.h"

namespace lacquer {

/// A model as it stands and moves by itself. A part of a player brings the other two parts.
struct PreviewCast {
    /// One for each part, with its model and skin.
    std::vector<SceneEntity> parts;
    /// Of the first pose, in the model's own space. Never empty.
    Box bounds;
    std::optional<Player> player;
    /// What a `ModelPose` picks from. One without a name is a model's whole run of frames, or a player standing idle.
    std::vector<ModelAnimation> animations;
    /// Whether the first of them plays when no pose is picked.
    bool movesByItself = false;

    bool moves(std::optional<ModelPose> picked = {}) const;
    /// Places and poses the entities, which are copies of `parts`. `scale` is that of their models.
    void pose(const Placement& stand, double seconds, std::span<SceneEntity> entities, float scale = 1,
              std::optional<ModelPose> picked = {}) const;
};

Result<PreviewCast> loadCast(const Game& game, AssetCache& cache, const std::string& model, const std::string& skin);

}  // namespace lacquer
