#pragma once

#include "core/script/compiler/CompiledMaterial.h"

#include <cmath>

// A material while it is read: the engine's own state, unset values and all, each with its origin.

namespace lacquer {

/// What set a value. Unset while the span is empty.
struct Origin {
    Span span;
    Rule rule = Rule::Written;

    explicit operator bool() const { return !span.empty(); }
};

template <typename Value>
struct Traced {
    Value value{};
    Origin origin;
};

enum class RgbGen {
    Identity,
    IdentityLighting,
    Entity,
    OneMinusEntity,
    Vertex,
    ExactVertex,
    OneMinusVertex,
    LightingDiffuse,
    Wave,
    Const,
    ColorWave,
    LightingDiffuseEntity,
    NotDrawn,
};

enum class AlphaGen {
    Identity,
    Entity,
    OneMinusEntity,
    Vertex,
    OneMinusVertex,
    LightingSpecular,
    Wave,
    Const,
    Portal,
    SkyAlpha,
    OneMinusSkyAlpha,
    NormalZFade,
    /// The alpha is whatever the colour brings with it.
    Untouched,
    NotDrawn,
};

enum class TcGen { Texture, Lightmap, Environment, Vector, Cel, RavenReflection, WorldReflection, FireRise, NotDrawn };

/// The matrix that makes a `reflect` base Quake 3's environment map, and Raven's.
inline const Projection environmentProjection{glm::vec4{0, 0.5F, 0, 0.5F}, glm::vec4{0, 0, -0.5F, 0.5F}};
inline const Projection ravenProjection{glm::vec4{0.5F, 0, 0, 0}, glm::vec4{0, 0.5F, 0, 0}};

enum class ImplicitStages { Opaque, Mask, Blend };

struct DraftWave {
    Wave wave;
    bool hasShape = false;
    Span shapeSpan;
};

struct DraftFrame {
    /// A file, or one of the engine's own images.
    Image image;
    Origin origin;
    Origin path;
    Origin wrap;
    Origin mipmaps;
    Origin picmip;
    /// Its entry among the image loads, or -1.
    int load = -1;
    /// How the script names one of the engine's own images.
    std::string_view ownName;
};

/// A slot of `tcMod` or `deformVertexes`. One that could not be read is empty, but still counts.
template <typename Kind>
struct Slot {
    std::optional<Kind> value;
    Origin origin;
    DraftWave wave;
    bool hasWave = false;
};

struct DraftTexture {
    std::vector<DraftFrame> frames;
    /// How many of the frames `animMap` has filled.
    std::size_t animated = 0;
    Traced<float> fps;
    bool loop = true;
    Traced<std::string> video;
    /// Set by `$lightmap`, and never taken back.
    Origin lightmap;
    Traced<TcGen> tcGen;
    std::array<glm::vec3, 2> vectors{glm::vec3{0}, glm::vec3{0}};
    std::vector<Slot<TexCoordModifier>> tcMods;

    bool hasImage() const { return !frames.empty() || video.origin; }
};

/// What a stage's image is for, by `stage`.
enum class StageType { Plain, Diffuse, Normal, NormalHeight, Specular, Glow, NotDrawn };

/// What other engines' keywords say about lighting a stage pixel by pixel.
struct DraftLighting {
    /// The first line that asks for it.
    Origin origin;
    std::optional<DraftFrame> normal;
    std::optional<DraftFrame> specular;
    std::optional<DraftFrame> height;
    std::optional<DraftFrame> glow;
    Channel heightChannel = Channel::Red;
    Traced<glm::vec2> normalScale{glm::vec2{1}};
    Traced<float> parallaxDepth{HeightMap{}.depth};
    Traced<glm::vec3> reflectance;
    Traced<float> roughness;
    float specularFactor = 1;
    /// If so, the vertex colours are a tint and not the light.
    bool replacesLightmapStage = false;
};

inline float roughnessOfGloss(float gloss) {
    return std::exp2(-3 * gloss);
}

struct DraftStage {
    /// The opening brace, which stands for the stage as the cause of a default.
    Span open;
    Span span;
    /// Its number among the definition's stages.
    int written = 0;
    DraftTexture texture;
    /// From `nextBundle`, or from the stage that was merged into this one.
    std::optional<DraftTexture> second;
    Traced<Combine> combine;
    int mergedWritten = -1;
    Traced<bool> mergedDetail;

    Traced<BlendFactor> source{BlendFactor::One};
    Traced<BlendFactor> destination{BlendFactor::Zero};
    /// The `blendFunc` line in force, and whether it leaves the stage blended.
    Origin blendLine;
    bool blended = false;
    Traced<AlphaTest> alphaTest;
    Traced<Compare> depthCompare{Compare::LessEqual};
    Traced<bool> depthWrite{true};
    Origin depthWriteLine;
    Traced<RgbGen> rgbGen;
    DraftWave colorWave;
    ConstantColor constantColor{{0, 0, 0}};
    Traced<AlphaGen> alphaGen;
    DraftWave alphaWave;
    ConstantAlpha constantAlpha{0};
    NormalFade normalFade;
    Origin normalizeColor;
    Origin detail;
    Traced<FogFade> fogFade;

    // Flags that other engines allow inside a stage.
    Origin clamp;
    Origin noMipMaps;
    Origin noPicMip;
    Origin glow;
    Origin fogOn;
    Origin unfogged;
    Origin storedLight;
    Origin takesLights;
    Origin showsScreen;
    Origin depthFragment;
    Traced<Scatter> scatter;
    Traced<DepthFade> depthFade;
    Traced<StageType> type;
    DraftLighting lighting;
    /// The stage is for something that Lacquer does not draw, such as a map of light directions.
    bool dropped = false;
    /// It names a map that is no colour, and is dropped unless it also has an ordinary image.
    bool hasOtherMap = false;

    Blend blend() const { return blended ? Blend{source.value, destination.value} : noBlend; }
    /// For a stage that the compiler makes itself.
    void blendWith(Blend factors, bool writesDepth) {
        source.value = factors.source;
        destination.value = factors.destination;
        blended = true;
        blendLine = source.origin;
        depthWrite.value = writesDepth;
    }
    /// The texture that image, `tcGen` and `tcMod` lines describe.
    DraftTexture& current() { return second ? *second : texture; }
};

struct Draft {
    std::string name;
    Span nameSpan;
    std::vector<DraftStage> stages;
    std::vector<Slot<Deform>> deforms;
    Traced<float> sort;
    Traced<Cull> cull;
    Origin polygonOffset;
    Origin noPicMip;
    Origin noMipMaps;
    Origin entityMergable;
    Traced<float> clampTime;
    Traced<float> portalRange;
    /// Its origin is set only by a complete `skyParms`.
    Traced<Sky> sky;
    Origin skyBox;
    Origin cloudHeight;
    Traced<glm::vec3> fogColor{glm::vec3{0}};
    float fogDistance = 0;
    FogFalloff fogFalloff = FogFalloff::SquareRoot;
    Traced<Sun> sun;
    Origin fogParm;
    Origin skyParm;
    Origin forceSightParm;
    /// The sort that a stage asks for by its blend, which counts if none is written.
    Traced<float> stageSort;
    Origin noDynamicLights;
    std::vector<std::string> tools;
    Span firstTool;

    // From other engines' keywords.
    /// Those that need no more work, each kind once.
    std::vector<Traced<Feature>> otherFeatures;
    Traced<DistanceFadeDeform> distanceFade;
    Traced<DepthFade> depthFade;
    /// Dæmon's maps at material level.
    std::optional<DraftFrame> diffuseImage;
    DraftLighting lighting;
    Traced<SpriteStyle> spriteStyle;
    Origin noFog;
    Origin keepsStages;
    Traced<ImplicitStages> implicitStages;
    std::optional<DraftFrame> implicitImage;

    // Decided when the material is finished.
    Traced<FogPass> fogPass;
    Traced<bool> dynamicLights;
    bool hasLightmapStage = false;
    bool dependsOnUsage = false;
};

}  // namespace lacquer
