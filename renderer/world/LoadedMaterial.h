#pragma once

#include "core/game/registry/MaterialRegistry.h"
#include "renderer/PassList.h"
#include "renderer/world/ImageLibrary.h"

namespace lacquer {

/// A stage's image with its textures. With neither frames nor a video, it is the surface's lightmap.
struct BoundImage {
    std::vector<TexturePointer> frames;
    float fps = 0;
    bool loop = true;
    std::shared_ptr<VideoPlayer> video;
    /// The level's lightmap of that number, in place of the surface's; or -1.
    int page = -1;
};

/// How a material's passes bear on what lies behind them, which decides what may be skipped or merged.
enum class Coverage {
    /// Replaces colour and depth wherever its undeformed triangles are nearest.
    Solid,
    /// Replaces the colour wherever it writes depth, if it writes any.
    Simple,
    /// What was drawn before it may stay visible behind the depth that it writes.
    SeeThrough,
};

/// A material with everything that drawing it needs.
struct LoadedMaterial {
    /// Belongs to the registry, unless it is `ownMaterial`.
    const Material* material = nullptr;
    std::shared_ptr<const Material> ownMaterial;
    /// For each stage: its own image, then the merged ones, then the maps among its features.
    std::vector<std::vector<BoundImage>> images;
    /// Empty, or six in the order of `Sky::box`.
    std::vector<TexturePointer> skyBox;
    std::vector<TexturePointer> innerSkyBox;
    const Sky* sky = nullptr;
    PolygonOffset offset{0, 0};
    float clampSeconds = 0;
    bool mergesEntities = false;
    /// Whether it is drawn where its triangles are: it is no sky and has no deform.
    bool staysInPlace = false;
    Coverage coverage = Coverage::Simple;
    bool animated = false;
    /// Whether any stage is lit pixel by pixel, or fades by depth.
    bool lit = false;
    bool fadesByDepth = false;
    /// Whether a stage's image could not be used, so that the default image stands in.
    bool lacksImage = false;
    std::vector<Message> problems;
    /// For a lit material, what stands in for it in each kind of `SurfaceLight`.
    std::vector<LoadedMaterial> plainlyLit;

    /// For each stage that is scattered, the material of its sprites.
    std::vector<LoadedMaterial> sprites;
    /// Set in those.
    const Scatter* scatter = nullptr;

    /// For where pixels cannot be lit.
    const LoadedMaterial& inPlainLight(SurfaceLight light) const {
        return lit ? plainlyLit[static_cast<std::size_t>(light)] : *this;
    }
};

void listTextures(const RegisteredMaterial& entry, const PlayerSettings& settings, const DrawRules& rules,
                  std::vector<TextureRequest>& list);
LoadedMaterial loadMaterial(const RegisteredMaterial& entry, const PlayerSettings& settings, const DrawRules& rules,
                            ImageLibrary& library);

/// Whether the material looks different at different times.
bool changesWithTime(const Material& material);

}  // namespace lacquer
