#pragma once

#include "renderer/PassList.h"
#include "renderer/planner/Capabilities.h"
#include "renderer/planner/MaterialNeeds.h"

// Gives each attribute of each stage to the GPU or to the CPU, and each texture to a pass.

namespace lacquer {

/// Why the CPU makes an attribute.
enum class CpuReason : std::uint8_t {
    /// It does not: the GPU does.
    None,
    Deform,
    FrameBlending,
    Skeleton,
    ColorBase,
    ColorModifier,
    ColorFeature,
    MixedBases,
    AlphaPerVertex,
    FogFade,
    CoordinateBase,
    Turbulence,
    FogCoordinates,
};

/// What a material is drawn on.
struct PlanSubject {
    Motion motion = Motion::None;
    int joints = 0;
    bool fogged = false;
    /// Whether other passes come between the stages and the fog pass.
    bool hasLightPasses = false;
    /// Keeps each stage in a pass of its own, as the engine has it.
    bool separateStages = false;
    /// The same, but the first two stages share a pass where the engine joins them without a trace in the material.
    bool enginePasses = false;
    /// Whether the fog is drawn as a pass, and not only fades the stages.
    bool takesFogPass = true;
    /// Whether later stages read the alpha that earlier ones leave in the framebuffer.
    bool keepsAlpha = false;
    bool stepsDiffuseLight = false;
    /// The stage whose lightmap is followed by those of the surface's light styles, or -1.
    int styledStage = -1;
};

/// One texture, in the order of drawing.
struct PlannedLayer {
    /// Into `Material::stages`; -1 for the fog pass.
    int stage = 0;
    /// Into `Stage::merged`; -1 for the stage's own image.
    int merged = -1;
    bool startsPass = true;
    /// It stands for the passes of the light styles that follow the stage.
    bool styles = false;
    LayerRole role = LayerRole::Stage;
    CpuReason color = CpuReason::None;
    CpuReason coordinates = CpuReason::None;
};

struct Plan {
    CpuReason position = CpuReason::None;
    CpuReason normal = CpuReason::None;
    std::vector<PlannedLayer> layers;

    bool needsCpu() const;
    int passCount() const;
};

CpuReason planCoordinates(const TexCoord& texCoord, const Capabilities& capabilities);

/// Reuses the memory of `plan`.
void makePlan(const Material& material, const PlanSubject& subject, const Capabilities& capabilities, Plan& plan);

}  // namespace lacquer
