#pragma once

#include "core/assets/models/Model.h"

namespace lacquer {

/// A square of that half-size in the plane x = 0, facing +X, once for each frame's offset.
ModelSurface squareSurface(std::string name, std::string material, float radius = 16,
                           const std::vector<glm::vec3>& frameOffsets = {glm::vec3{0}});

struct Md3Tag {
    std::string name;
    /// One for each frame.
    std::vector<Placement> placements;
};

/// The first surface decides how many frames there are.
std::string buildMd3(const std::vector<ModelSurface>& surfaces, const std::vector<Md3Tag>& tags = {});

struct IqmJoint {
    std::string name;
    int parent = -1;
    JointPose bind;
    /// One for each frame; at most two differ in any channel.
    std::vector<JointPose> frames;
};

/// With joints, every surface needs `joints` and `weights`. Colours are written if the first surface has them.
std::string buildIqm(const std::vector<ModelSurface>& surfaces, const std::vector<IqmJoint>& joints = {});

}  // namespace lacquer
