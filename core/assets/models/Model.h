#pragma once

#include "core/assets/Geometry.h"
#include "core/material/DrawRules.h"
#include "core/material/Result.h"

#include <glm/gtc/quaternion.hpp>

#include <optional>
#include <span>

namespace lacquer {

struct ModelSurface {
    /// As a skin must spell it.
    std::string name;
    /// An entity's skin number picks one. May be empty.
    std::vector<std::string> materials;
    /// Clockwise triangles.
    std::vector<std::uint32_t> indices;
    std::vector<glm::vec2> texCoords;
    /// MD3: all vertices of frame 0, then of frame 1, and so on. IQM: the bind pose.
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    /// Only an IQM has these, and may not. Weights after the first that is not positive are stored as 0, and the
    /// joint of a weight of 0 as joint 0. A vertex whose first weight is 0 is not moved.
    std::vector<glm::u8vec4> colors;
    std::vector<glm::u8vec4> joints;
    std::vector<glm::vec4> weights;

    std::size_t vertexCount() const { return texCoords.size(); }
};

struct ModelFrame {
    Box bounds;
    /// The sphere that finds the model's fog.
    glm::vec3 center{0};
    float radius = 0;
};

struct JointPose {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
};

struct Joint {
    std::string name;
    /// An earlier joint, or -1.
    int parent = -1;
    glm::mat4 bind{1};
    glm::mat4 inverseBind{1};
};

/// The engine scales after it rotates, unlike the format's own convention.
glm::mat4 matrixOf(const JointPose& pose);

/// A named run of frames. The engine ignores these; they let a preview play the model.
struct ModelAnimation {
    std::string name;
    int firstFrame = 0;
    int frameCount = 1;
    float framesPerSecond = 15;
};

/// MDC is an MD3 once it is unpacked. A Ghoul 2 model moves as an IQM does, but each normal follows one joint.
enum class ModelFormat { Md3, Iqm, Ghoul2 };

/// Every index in it has been checked.
struct Model {
    std::string name;
    ModelFormat format = ModelFormat::Md3;
    std::vector<ModelSurface> surfaces;
    /// Never empty.
    std::vector<ModelFrame> frames;
    /// False for an IQM that stores none; its frames then hold its bind pose's box, and the engine does not cull it.
    bool hasStoredBounds = true;

    /// MD3: all tags of frame 0, then of frame 1, and so on.
    std::vector<std::string> tagNames;
    std::vector<Placement> tags;
    /// MD3: the levels of detail `x_1.md3` and `x_2.md3`.
    std::vector<Model> coarser;

    /// IQM: all joints' poses for frame 0, then for frame 1, and so on; empty if it does not move.
    std::vector<Joint> joints;
    std::vector<JointPose> poses;
    std::vector<ModelAnimation> animations;
    /// Ghoul 2: the path of its `.gla` file; empty if it needs none.
    std::string skeleton;

    int frameCount() const { return static_cast<int>(frames.size()); }
};

/// A damaged model is refused with its name and the cause.
Result<Model> parseMd3(std::string_view bytes, std::string_view name, const DrawRules& rules = {});
Result<Model> parseMdc(std::string_view bytes, std::string_view name, const DrawRules& rules = {});
Result<Model> parseIqm(std::string_view bytes, std::string_view name, const DrawRules& rules = {});

/// A `.glm` file in its base pose, with the surfaces that are not turned off.
Result<Model> parseGlm(std::string_view bytes, std::string_view name);
/// Gives a Ghoul 2 model the frames of its `.gla` file.
Result<Model> withSkeleton(Model model, std::string_view bytes, std::string_view name);
/// The animations that an `animation.cfg` beside a skeleton names, the one for standing first.
std::vector<ModelAnimation> parseGhoul2Animations(std::string_view text, int frameCount);

inline constexpr std::array<std::string_view, 4> modelFileExtensions{".md3", ".iqm", ".mdc", ".glm"};
/// Goes by the name's extension, and reads no other file.
Result<Model> parseModel(std::string_view bytes, std::string_view name, const DrawRules& rules = {});

/// A moment of an animation.
struct FrameBlend {
    int frame = 0;
    int oldFrame = 0;
    /// The old frame's share.
    float back = 0;
};

/// As the engine draws it: if either frame is out of range, both become 0.
FrameBlend validFrames(const Model& model, FrameBlend blend);
/// Where a looping animation is at that time.
FrameBlend framesAt(const ModelAnimation& animation, double seconds);

/// For each joint, the matrix from the bind pose to this moment. Empty for a model without poses.
std::vector<glm::mat4> skinningMatrices(const Model& model, FrameBlend blend);

/// Writes `surface.vertexCount()` positions and normals. `skinning` is from `skinningMatrices`.
void poseSurface(const Model& model, const ModelSurface& surface, FrameBlend blend, std::span<const glm::mat4> skinning,
                 std::span<glm::vec3> positions, std::span<glm::vec3> normals);

/// Where a tag or joint of exactly that name stands in the model.
std::optional<Placement> findTag(const Model& model, std::string_view name, FrameBlend blend);

}  // namespace lacquer
