#pragma once

#include "core/assets/models/Player.h"
#include "renderer/Scene.h"

namespace lacquer {

/// Which of a model's animations plays, or which frame of it stands still.
struct ModelPose {
    int animation = 0;
    /// Counted from the animation's first; -1 to follow the playhead.
    int frame = -1;
    bool operator==(const ModelPose&) const = default;
};

/// The animations of a preview's model, or of the player that its parts make.
class PosedModel {
public:
    PosedModel() = default;
    /// Reads the model's files, so call it on a worker. What cannot be read has no animation.
    PosedModel(const FileSystem& files, const std::vector<SceneEntity>& parts);

    /// One without a name is the whole model's run of frames, or a player standing idle.
    const std::vector<ModelAnimation>& animations() const { return m_animations; }
    /// Whether the pose changes with time.
    bool moves(ModelPose pose) const;
    /// `parts` begins with the entities that it was made from.
    void apply(ModelPose pose, double seconds, std::vector<SceneEntity>& parts) const;

private:
    std::vector<ModelAnimation> m_animations;
    std::optional<Player> m_player;
};

}  // namespace lacquer
