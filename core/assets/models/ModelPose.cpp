#include "core/assets/RoughUnit.h"
#include "core/assets/models/Model.h"

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

/// Each joint's transform into the model's space.
std::vector<glm::mat4> jointTransforms(const Model& model, FrameBlend blend) {
    const std::size_t count = model.joints.size();
    std::vector<glm::mat4> transforms;
    transforms.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        JointPose pose = model.poses[static_cast<std::size_t>(blend.frame) * count + i];
        if (blend.frame != blend.oldFrame && blend.back != 0) {
            const JointPose& old = model.poses[static_cast<std::size_t>(blend.oldFrame) * count + i];
            pose = {glm::mix(pose.translation, old.translation, blend.back),
                    glm::slerp(pose.rotation, old.rotation, blend.back), glm::mix(pose.scale, old.scale, blend.back)};
        }
        const int parent = model.joints[i].parent;
        transforms.push_back(parent < 0 ? matrixOf(pose)
                                        : transforms[static_cast<std::size_t>(parent)] * matrixOf(pose));
    }
    return transforms;
}

void blendMd3Frames(const ModelSurface& surface, FrameBlend blend, std::span<glm::vec3> positions,
                    std::span<glm::vec3> normals) {
    const std::size_t count = surface.vertexCount();
    const std::size_t now = static_cast<std::size_t>(blend.frame) * count;
    const std::size_t old = static_cast<std::size_t>(blend.oldFrame) * count;
    if (now == old || blend.back == 0) {
        std::copy_n(surface.positions.data() + now, count, positions.begin());
        std::copy_n(surface.normals.data() + now, count, normals.begin());
        return;
    }
    for (std::size_t i = 0; i < count; ++i) {
        positions[i] = glm::mix(surface.positions[now + i], surface.positions[old + i], blend.back);
        normals[i] = roughUnit(glm::mix(surface.normals[now + i], surface.normals[old + i], blend.back));
    }
}

void skinVertices(const ModelSurface& surface, bool blendsNormals, std::span<const glm::mat4> skinning,
                  std::span<glm::vec3> positions, std::span<glm::vec3> normals) {
    for (std::size_t i = 0; i < surface.vertexCount(); ++i) {
        const glm::vec4& weights = surface.weights[i];
        glm::mat4 matrix = weights[0] > 0 ? skinning[surface.joints[i][0]] * weights[0] : glm::mat4{1};
        for (int k = 1; k < 4 && weights[k] > 0; ++k)
            matrix += skinning[surface.joints[i][k]] * weights[k];
        const glm::mat3 m{matrix};
        positions[i] = m * surface.positions[i] + glm::vec3{matrix[3]};
        const glm::mat3 turn = blendsNormals
                                   ? glm::mat3{glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1])}
                                   : glm::mat3{skinning[surface.joints[i][0]]};
        normals[i] = turn * surface.normals[i];
    }
}

}  // namespace

glm::mat4 matrixOf(const JointPose& pose) {
    glm::mat4 matrix = glm::mat4_cast(pose.rotation);
    for (int column = 0; column < 3; ++column)
        matrix[column] *= glm::vec4{pose.scale, 1};
    matrix[3] = glm::vec4{pose.translation, 1};
    return matrix;
}

FrameBlend validFrames(const Model& model, FrameBlend blend) {
    if (std::min(blend.frame, blend.oldFrame) < 0 || std::max(blend.frame, blend.oldFrame) >= model.frameCount())
        return {};
    return blend;
}

FrameBlend framesAt(const ModelAnimation& animation, double seconds) {
    const int count = std::max(animation.frameCount, 1);
    const double position = glm::mod(seconds * animation.framesPerSecond, static_cast<double>(count));
    if (!(position >= 0 && position < count))
        return {animation.firstFrame, animation.firstFrame};
    const int passed = static_cast<int>(position);
    return {animation.firstFrame + (passed + 1) % count, animation.firstFrame + passed,
            static_cast<float>(1 - (position - passed))};
}

std::vector<glm::mat4> skinningMatrices(const Model& model, FrameBlend blend) {
    if (model.poses.empty())
        return {};
    std::vector<glm::mat4> matrices = jointTransforms(model, validFrames(model, blend));
    for (std::size_t i = 0; i < matrices.size(); ++i)
        matrices[i] *= model.joints[i].inverseBind;
    return matrices;
}

void poseSurface(const Model& model, const ModelSurface& surface, FrameBlend blend, std::span<const glm::mat4> skinning,
                 std::span<glm::vec3> positions, std::span<glm::vec3> normals) {
    if (model.format == ModelFormat::Md3)
        blendMd3Frames(surface, validFrames(model, blend), positions, normals);
    else if (skinning.empty())
        blendMd3Frames(surface, {}, positions, normals);
    else
        skinVertices(surface, model.format == ModelFormat::Iqm, skinning, positions, normals);
}

std::optional<Placement> findTag(const Model& model, std::string_view name, FrameBlend blend) {
    blend.frame = std::clamp(blend.frame, 0, model.frameCount() - 1);
    blend.oldFrame = std::clamp(blend.oldFrame, 0, model.frameCount() - 1);

    if (const auto joint = std::ranges::find(model.joints, name, &Joint::name); joint != model.joints.end()) {
        const auto index = static_cast<std::size_t>(joint - model.joints.begin());
        const glm::mat4 transform = model.poses.empty() ? joint->bind : jointTransforms(model, blend)[index];
        return Placement{glm::vec3{transform[3]}, glm::mat3{transform}};
    }

    const auto tag = std::ranges::find(model.tagNames, name);
    if (tag == model.tagNames.end())
        return std::nullopt;
    const auto at = [&](int frame) {
        return *(model.tags.begin() + frame * std::ssize(model.tagNames) + (tag - model.tagNames.begin()));
    };
    const Placement now = at(blend.frame);
    const Placement old = at(blend.oldFrame);
    Placement placement{glm::mix(now.origin, old.origin, blend.back)};
    for (int axis = 0; axis < 3; ++axis)
        placement.axes[axis] = unitOrZero(glm::mix(now.axes[axis], old.axes[axis], blend.back));
    return placement;
}

}  // namespace lacquer
