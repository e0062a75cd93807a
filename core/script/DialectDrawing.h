#pragma once

#include "core/material/DrawRules.h"
#include "core/script/Dialect.h"

namespace lacquer {

/// What becomes of a `$lightmap` stage on a surface that has none.
enum class MissingLightmap { White, VertexLight, VertexLightInNextStage };

/// What a stage's `fog on` does in a material that says `noFog`.
enum class StageFogSwitch { None, FogsStage, FogsMaterial };

/// How an engine turns a script into what it draws, and how it draws that. The defaults are ioquake3's.
struct DialectDrawing {
    DrawRules frame;

    // Sorts
    /// The highest that get a fog pass, and dynamic lights.
    float lastFoggedSort = 3;
    float lastLitSort = 3;
    /// For a material that adds, if that differs from other blends.
    std::optional<float> addSort;
    bool sortsBareSkyAsFog = false;
    /// A blend that writes depth gets a sort of its own, and mostly loses that write.
    bool repairsDepthWrites = false;

    // Stages
    bool unblendedStagesAreIdentity = false;
    MissingLightmap missingLightmap = MissingLightmap::White;
    /// Any two neighbours merge, and a white stage under or over a filter is removed.
    bool mergesAllStages = false;
    /// `blendFunc` needs no second factor, `alphaGen portal` has no default range, and what is no number is 0.
    bool fillsShortLines = false;
    /// `*lightmapN` is that page at the surface's lightmap coordinates.
    bool hasNumberedLightmaps = false;
    /// An image named `maps/…/lm_…` is brightened like a lightmap.
    bool brightensLightmapFiles = false;
    /// For an animation in an extended script.
    std::size_t mostExtendedFrames = 0;
    bool depthTestsPictures = false;
    bool hidesForceSight = false;

    // Fog and sky
    FogFalloff volumeFalloff = FogFalloff::SquareRoot;
    StageFogSwitch stageFogSwitch = StageFogSwitch::None;
    /// Every blend by the source's alpha fades in fog.
    bool fadesAllAlphaBlends = false;
    bool drawsInnerSkyBox = false;
    bool repeatsMissingSkyFace = false;
};

const DialectDrawing& drawingOf(Dialect dialect);

}  // namespace lacquer
