#pragma once

#include "renderer/frontend/Frame.h"
#include "renderer/frontend/VertexFunction.h"

namespace lacquer {

/// The fog that fills one frame's views, besides the level's volumes.
struct FrameFog {
    std::optional<FogVolume> everywhere;
    std::optional<FogVolume> onSky;
    /// The eye is in something with a fog of its own, which then holds within the volumes too.
    bool replacesVolumes = false;

    /// Whether nothing is drawn beyond the opaque depth.
    bool clips() const { return everywhere && everywhere->falloff == FogFalloff::Linear; }
    bool hidesSky() const { return clips() && !onSky; }
};

FrameFog frameFogOf(const Frame& frame);

/// The fog as one entity in one view meets it. `surface` faces out of a volume.
FogTerms fogTermsOf(const FogVolume& fog, const std::optional<Plane>& surface, const VertexContext& context);

/// The fog on an item that lies in the volume with that number, counted from 1, or in none.
std::optional<FogTerms> fogOnItem(const Frame& frame, const FrameFog& fog, int volume, const VertexContext& context);

}  // namespace lacquer
