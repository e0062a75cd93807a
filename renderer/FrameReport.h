#pragma once

#include "renderer/Scene.h"

// What the renderer can tell about a frame: its batches, and the history of one pixel.

namespace lacquer {

/// What is drawn: a surface of the level, an entity of the scene, or both for a brush model.
struct SurfaceRef {
    /// Its number in the level or the model; -1 for a sprite, a picture or the sky.
    int surface = -1;
    /// -1 for the level itself and for pictures. The level's brush models follow the scene's own entities.
    int entity = -1;
    bool operator==(const SurfaceRef&) const = default;
};

/// Why a batch comes after the one before it: the first part of the engine's ordering in which they differ.
enum class OrderCause { First, Sort, LoadOrder, Entity, Fog, DynamicLight, Overflow, Picture };

/// Surfaces that the engine draws together, each pass over all of them.
struct BatchInfo {
    /// The name that was asked for, also where the default material stands in.
    std::string material;
    float sort = 0;
    /// The place of this instance of the material in load order, which breaks ties in `sort`.
    int instance = 0;
    OrderCause cause = OrderCause::First;
    int entity = -1;
    /// -1 for none.
    int lightmap = -1;
    /// From 1; 0 for none.
    int fog = 0;
    int lights = 0;
    int surfaces = 0;
    int triangles = 0;
    int passes = 0;
    bool inPortalView = false;
};

enum class PassRole { Stage, SkyBox, DynamicLight, Fog };
enum class PixelOutcome { Drawn, FailedDepthTest, FailedAlphaTest };

/// One triangle of one pass covering a pixel.
struct PixelEvent {
    /// Its place in the frame's batch list.
    int batch = 0;
    std::string material;
    SurfaceRef source;
    PassRole role = PassRole::Stage;
    /// An index into `Material::stages`; -1 for the other roles.
    int stage = -1;
    PixelOutcome outcome = PixelOutcome::Drawn;
    /// As on screen, that is after the doubling for overbright.
    Color8 before{0};
    Color8 after{0};
    bool inPortalView = false;
    /// Along the view's axis. It is 0 for a picture, and infinite for the sky.
    float distance = 0;
    /// If not, it replaces the colour before it.
    bool blends = false;
};

/// The surface that a click on the pixel means: the nearest whose own stages still show there, and of several in one
/// place the last drawn. Null if there is none.
const PixelEvent* topmost(const std::vector<PixelEvent>& history);

/// How much work a frame gave the back end.
struct FrameStatistics {
    int batches = 0;
    int drawCalls = 0;
    int triangles = 0;
};

}  // namespace lacquer
