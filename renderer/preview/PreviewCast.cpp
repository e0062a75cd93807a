#include "renderer/preview/PreviewCast.h"

#include "core/game/files/AssetLoading.h"
#include "renderer/world/AssetCache.h"

namespace lacquer {
namespace {

/// The player whose legs, torso or head the model is, in the skin of the same name.
std::optional<Player> playerAround(const Game& game, const std::string& model, const std::string& skinPath) {
    const std::size_t slash = model.rfind('/');
    const std::string part = asciiLower(withoutExtension(model).substr(slash + 1));
    if (slash == std::string::npos || (part != "lower" && part != "upper" && part != "head"))
        return std::nullopt;
    std::string_view skin = withoutExtension(skinPath).substr(skinPath.rfind('/') + 1);
    skin = startsWithIgnoringCase(skin, part + '_') ? skin.substr(part.size() + 1) : "default";
    Result<Player> player = loadPlayer(*game.files(), std::string_view{model}.substr(0, slash), skin);
    return player ? std::optional{std::move(*player)} : std::nullopt;
}

void addPosedModel(Box& bounds, const Model& model, FrameBlend frames, const Placement& placement) {
    frames = validFrames(model, frames);
    const std::vector<glm::mat4> skinning = skinningMatrices(model, frames);
    for (const ModelSurface& surface : model.surfaces) {
        std::vector<glm::vec3> positions(surface.vertexCount());
        std::vector<glm::vec3> normals(surface.vertexCount());
        poseSurface(model, surface, frames, skinning, positions, normals);
        for (const glm::vec3& position : positions)
            bounds.add(placement.toParent(position));
    }
}

ModelAnimation heldAt(ModelAnimation animation, int frame) {
    if (frame >= 0) {
        animation.firstFrame += std::min(frame, animation.frameCount - 1);
        animation.frameCount = 1;
    }
    return animation;
}

std::vector<ModelAnimation> animationsOf(const Player& player) {
    std::vector<ModelAnimation> all{{.frameCount = std::max(player.legsIdle.frameCount, player.torsoIdle.frameCount)}};
    for (const PlayerAnimation& animation : player.animations) {
        all.push_back(startsWithIgnoringCase(animation.name, "torso") ? animation.torso : animation.legs);
        all.back().name = animation.name;
    }
    return all;
}

}  // namespace

bool PreviewCast::moves(std::optional<ModelPose> picked) const {
    if (!picked || picked->animation >= std::ssize(animations))
        return movesByItself;
    return picked->frame < 0 && (player || animations[static_cast<std::size_t>(picked->animation)].frameCount > 1);
}

void PreviewCast::pose(const Placement& stand, double seconds, std::span<SceneEntity> entities, float scale,
                       std::optional<ModelPose> picked) const {
    const bool isPicked = picked && picked->animation < std::ssize(animations);
    const auto [number, frame] = isPicked ? *picked : ModelPose{};
    std::array<PlayerPartPose, 3> poses{};
    if (player) {
        const PlayerAnimation both = number == 0 ? PlayerAnimation{.legs = player->legsIdle, .torso = player->torsoIdle}
                                                 : player->animations[static_cast<std::size_t>(number) - 1];
        poses = posePlayer(*player, {.legs = heldAt(both.legs, frame), .torso = heldAt(both.torso, frame)}, seconds);
    } else if (isPicked || movesByItself) {
        poses.front().frames = framesAt(heldAt(animations[static_cast<std::size_t>(number)], frame), seconds);
    }
    for (std::size_t index = 0; index < std::min(entities.size(), poses.size()); ++index) {
        const Placement placement = stand.attach({scale * poses[index].placement.origin, poses[index].placement.axes});
        SceneEntity& entity = entities[index];
        entity.origin = placement.origin;
        entity.axes = placement.axes;
        entity.lightingOrigin = stand.toParent(scale * bounds.center());
        entity.frame = poses[index].frames.frame;
        entity.oldFrame = poses[index].frames.oldFrame;
        entity.oldShare = poses[index].frames.back;
    }
}

Result<PreviewCast> loadCast(const Game& game, AssetCache& cache, const std::string& model, const std::string& skin) {
    PreviewCast cast{.player = playerAround(game, model, skin)};
    if (cast.player) {
        cast.animations = animationsOf(*cast.player);
        cast.movesByItself = true;
        const std::array poses = posePlayer(*cast.player, 0);
        for (std::size_t index = 0; index < poses.size(); ++index) {
            const PlayerPart& part = cast.player->parts[index];
            addPosedModel(cast.bounds, part.model, poses[index].frames, poses[index].placement);
            cast.parts.push_back({.model = part.model.name, .skin = part.skinName});
        }
    } else {
        const auto loaded = cache.model(game, model);
        if (!loaded)
            return loaded.failure();
        const Model& whole = (*loaded)->model;
        cast.animations = whole.animations;
        cast.movesByItself = !whole.animations.empty();
        if (cast.animations.size() != 1 || cast.animations.front().frameCount != whole.frameCount())
            cast.animations.push_back({.frameCount = whole.frameCount()});
        addPosedModel(cast.bounds, whole, cast.movesByItself ? framesAt(cast.animations.front(), 0) : FrameBlend{}, {});
        // Such a model is never seen without a skin, and its own materials are often left over from its making.
        const std::string usualSkin = std::string{withoutExtension(model)} + "_default.skin";
        const bool needsSkin =
            skin.empty() && whole.format == ModelFormat::Ghoul2 && game.files()->find(usualSkin) != nullptr;
        cast.parts.push_back({.model = model, .skin = needsSkin ? usualSkin : skin});
    }
    if (cast.bounds.empty())
        cast.bounds.add({0, 0, 0});
    return cast;
}

}  // namespace lacquer
