#pragma once

#include "renderer/frontend/PassWriter.h"

namespace lacquer {

/// The fog that fills one frame's views, besides the level's volumes.
struct FrameFog {
    /// Drawn as fog passes: over all but the sky, over the whole sky, and over its clouds.
    std::optional<FogVolume> everywhere;
    std::optional<FogVolume> onSky;
    std::optional<FogVolume> onClouds;
    /// Mixed into each stage.
    PassFog inStages;
    PassFog inClouds;
    /// The number, from 1, of the level's fog without a brush, and what it mixes into stages in place of a fog pass.
    int brushless = 0;
    PassFog inBrushless;
    /// The eye is in something with a fog of its own, which then holds within the volumes too.
    bool replacesVolumes = false;

    /// The colour of what nothing covers.
    std::optional<glm::vec3> background;
    /// Nothing is drawn beyond it.
    std::optional<float> farthest;
    bool hidesSky = false;
    std::optional<float> skyHalfSize;
};

FrameFog frameFogOf(const Frame& frame);

/// The fog as one entity in one view meets it. `surface` faces out of a volume.
FogTerms fogTermsOf(const FogVolume& fog, const std::optional<Plane>& surface, const VertexContext& context);

/// Gives a batch the fog of the volume with that number, counted from 1, or of none.
void applyFog(const Frame& frame, const FrameFog& fog, int volume, BatchState& batch);

/// The colour that leaves the picture as it is under the stage's blend, for a fog that later stages must not add again.
std::optional<glm::vec3> neutralFogColor(const Material& material, std::size_t stage, bool hasStyles);

}  // namespace lacquer
