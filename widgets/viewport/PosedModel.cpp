#include "widgets/viewport/PosedModel.h"

#include "core/game/files/AssetLoading.h"
#include "core/material/Text.h"

#include <algorithm>

namespace lacquer {
namespace {

ModelAnimation heldAt(ModelAnimation animation, int frame) {
    if (frame >= 0) {
        animation.firstFrame += std::min(frame, animation.frameCount - 1);
        animation.frameCount = 1;
    }
    return animation;
}

void setFrames(SceneEntity& entity, FrameBlend blend) {
    entity.frame = blend.frame;
    entity.oldFrame = blend.oldFrame;
    entity.oldShare = blend.back;
}

}  // namespace

PosedModel::PosedModel(const FileSystem& files, const std::vector<SceneEntity>& parts) {
    if (parts.empty() || parts.front().model.empty())
        return;
    const std::string_view path = parts.front().model;
    if (parts.size() == 3) {
        auto player = loadPlayer(files, path.substr(0, path.rfind('/')));
        if (!player)
            return;
        m_player = std::move(*player);
        m_animations.push_back({.frameCount = std::max(m_player->legsIdle.frameCount, m_player->torsoIdle.frameCount)});
        for (const PlayerAnimation& animation : m_player->animations) {
            const bool ofTorso = startsWithIgnoringCase(animation.name, "torso");
            m_animations.push_back(ofTorso ? animation.torso : animation.legs);
            m_animations.back().name = animation.name;
        }
    } else if (const auto model = loadModel(files, path)) {
        m_animations = model->animations;
        if (m_animations.size() != 1 || m_animations.front().frameCount != model->frameCount())
            m_animations.push_back({.frameCount = model->frameCount()});
    }
}

bool PosedModel::moves(ModelPose pose) const {
    if (pose.frame >= 0 || pose.animation >= std::ssize(m_animations))
        return false;
    return m_player || m_animations[static_cast<std::size_t>(pose.animation)].frameCount > 1;
}

void PosedModel::apply(ModelPose pose, double seconds, std::vector<SceneEntity>& parts) const {
    const auto index = static_cast<std::size_t>(pose.animation);
    if (index >= m_animations.size() || parts.size() < (m_player ? 3 : 1))
        return;
    if (!m_player) {
        setFrames(parts.front(), framesAt(heldAt(m_animations[index], pose.frame), seconds));
        return;
    }
    PlayerAnimation animation{.legs = m_player->legsIdle, .torso = m_player->torsoIdle};
    if (index > 0)
        animation = m_player->animations[index - 1];
    animation.legs = heldAt(animation.legs, pose.frame);
    animation.torso = heldAt(animation.torso, pose.frame);
    const Placement root{parts.front().origin, parts.front().axes};
    auto part = parts.begin();
    for (const PlayerPartPose& posed : posePlayer(*m_player, animation, seconds)) {
        const Placement placement = root.attach(posed.placement);
        part->origin = placement.origin;
        part->axes = placement.axes;
        setFrames(*part++, posed.frames);
    }
}

}  // namespace lacquer
