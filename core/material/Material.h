#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

// A material as a plain value in which everything is explicit. docs/reference/explicit-format.md describes each field
// under its key. Nothing here knows a script's keywords or defaults.

namespace lacquer {

enum class WaveShape {
    Sine,
    Square,
    Triangle,
    Sawtooth,
    InverseSawtooth,
    Noise,
    /// 0 or 1 from a repeating random table, at floor((time + phase) * frequency).
    Random,
    /// 1 if a random value from 0 to 2, picked by the millisecond plus the phase, is at most the frequency; else 0.
    Flicker,
};

struct Wave {
    WaveShape shape = WaveShape::Sine;
    float base = 0;
    float amplitude = 0;
    float phase = 0;
    float frequency = 0;
    bool operator==(const Wave&) const = default;
};

// Images

enum class Wrap { Repeat, Clamp };

struct Sampling {
    Wrap wrap = Wrap::Repeat;
    bool mipmaps = true;
    bool picmip = true;
    bool operator==(const Sampling&) const = default;
};

struct FileImage {
    std::string path;
    Sampling sampling;
    bool operator==(const FileImage&) const = default;
};

struct AnimatedImage {
    std::vector<std::string> paths;
    float fps = 0;
    bool loop = true;
    Sampling sampling;
    bool operator==(const AnimatedImage&) const = default;
};

struct VideoImage {
    std::string path;
    bool operator==(const VideoImage&) const = default;
};

/// White where the surface has no lightmap.
struct LightmapImage {
    bool operator==(const LightmapImage&) const = default;
};

/// A page of the level's lightmaps, whichever the surface has itself.
struct LightmapPage {
    int number = 0;
    bool operator==(const LightmapPage&) const = default;
};

struct WhiteImage {
    bool operator==(const WhiteImage&) const = default;
};

enum class Builtin { Default, DynamicLight, Fog, IdentityLight };

struct BuiltinImage {
    Builtin name = Builtin::Default;
    bool operator==(const BuiltinImage&) const = default;
};

using Image = std::variant<WhiteImage, FileImage, AnimatedImage, VideoImage, LightmapImage, BuiltinImage, LightmapPage>;

// Raster state

enum class BlendFactor {
    Zero,
    One,
    SourceColor,
    OneMinusSourceColor,
    SourceAlpha,
    OneMinusSourceAlpha,
    DestinationColor,
    OneMinusDestinationColor,
    DestinationAlpha,
    OneMinusDestinationAlpha,
    SourceAlphaSaturate,
};

struct Blend {
    BlendFactor source = BlendFactor::One;
    BlendFactor destination = BlendFactor::Zero;
    bool operator==(const Blend&) const = default;
};

inline constexpr Blend noBlend{BlendFactor::One, BlendFactor::Zero};
inline constexpr Blend addBlend{BlendFactor::One, BlendFactor::One};
inline constexpr Blend filterBlend{BlendFactor::DestinationColor, BlendFactor::Zero};
inline constexpr Blend alphaBlend{BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha};

/// Both spellings of "multiply what is there by this".
constexpr bool multiplies(Blend blend) {
    return blend == filterBlend || blend == Blend{BlendFactor::Zero, BlendFactor::SourceColor};
}

enum class Compare { Always, Never, Less, LessEqual, Equal, NotEqual, GreaterEqual, Greater };

struct AlphaTest {
    Compare compare = Compare::Always;
    float reference = 0;
    bool operator==(const AlphaTest&) const = default;
};

struct Depth {
    Compare compare = Compare::LessEqual;
    bool write = true;
    bool operator==(const Depth&) const = default;
};

// Colour and alpha: the base times each modifier, clamped once at the end

struct ConstantColor {
    std::array<std::uint8_t, 3> value{255, 255, 255};
    bool operator==(const ConstantColor&) const = default;
};

struct ConstantAlpha {
    std::uint8_t value = 255;
    bool operator==(const ConstantAlpha&) const = default;
};

struct WaveFactor {
    Wave wave;
    bool operator==(const WaveFactor&) const = default;
};

struct EntityFactor {
    bool operator==(const EntityFactor&) const = default;
};

struct OneMinusEntityFactor {
    bool operator==(const OneMinusEntityFactor&) const = default;
};

/// 1 / 2^overbright.
struct Underbright {
    bool operator==(const Underbright&) const = default;
};

struct DistanceAlpha {
    float range = 256;
    bool operator==(const DistanceAlpha&) const = default;
};

struct SpecularAlpha {
    glm::vec3 light{-960, 1980, 96};
    bool operator==(const SpecularAlpha&) const = default;
};

/// The colour times clamp(wave / 2^overbright, 0, 1). Noise and random waves are not divided.
struct TintedWave {
    std::array<std::uint8_t, 3> value{255, 255, 255};
    Wave wave;
    bool operator==(const TintedWave&) const = default;
};

/// A value that the game's code gives each scene; 1 in a preview.
struct SkyAlpha {
    bool operator==(const SkyAlpha&) const = default;
};

struct OneMinusSkyAlpha {
    bool operator==(const OneMinusSkyAlpha&) const = default;
};

/// With d = normal . up: alpha * (1 - |2 (d - low) / (high - low) - 1|) between the bounds, otherwise 0; times the
/// entity's alpha on a model. If a bound is -1000: min(1, entity alpha * (3 - d) / 2).
struct NormalFade {
    float alpha = 1;
    float low = -1;
    float high = 1;
    bool operator==(const NormalFade&) const = default;
};

using ColorModifier =
    std::variant<ConstantColor, WaveFactor, EntityFactor, OneMinusEntityFactor, Underbright, TintedWave>;
using AlphaModifier = std::variant<ConstantAlpha, WaveFactor, EntityFactor, OneMinusEntityFactor, DistanceAlpha,
                                   SpecularAlpha, SkyAlpha, OneMinusSkyAlpha, NormalFade>;

enum class ColorBase { White, Vertex, OneMinusVertex, Lighting };
enum class AlphaBase { One, Vertex, OneMinusVertex, Lighting };

struct Color {
    ColorBase base = ColorBase::White;
    std::vector<ColorModifier> modifiers;
    bool operator==(const Color&) const = default;
};

struct Alpha {
    AlphaBase base = AlphaBase::One;
    std::vector<AlphaModifier> modifiers;
    bool operator==(const Alpha&) const = default;
};

// Texture coordinates

struct Scroll {
    glm::vec2 speed{0, 0};
    bool operator==(const Scroll&) const = default;
};

struct Scale {
    glm::vec2 factor{1, 1};
    bool operator==(const Scale&) const = default;
};

struct Rotate {
    float degreesPerSecond = 0;
    bool operator==(const Rotate&) const = default;
};

struct Transform {
    /// Two rows, applied to (s, t, 1).
    std::array<glm::vec3, 2> matrix{glm::vec3{1, 0, 0}, glm::vec3{0, 1, 0}};
    bool operator==(const Transform&) const = default;
};

struct Stretch {
    Wave wave;
    bool operator==(const Stretch&) const = default;
};

struct Turbulence {
    float amplitude = 0;
    float phase = 0;
    float frequency = 0;
    bool operator==(const Turbulence&) const = default;
};

struct EntityScroll {
    bool operator==(const EntityScroll&) const = default;
};

/// Shows cell k = trunc(time * fps + firstCell) mod (columns * rows) of a sheet, counted row by row.
struct Atlas {
    int columns = 1;
    int rows = 1;
    float firstCell = 0;
    float fps = 0;
    bool operator==(const Atlas&) const = default;
};

/// Shows cell k = max(0, trunc(columns * rows * (1 - (entity alpha byte + 0.25) * 2^overbright / 256))).
struct EntityAtlas {
    int columns = 1;
    int rows = 1;
    bool operator==(const EntityAtlas&) const = default;
};

using TexCoordModifier =
    std::variant<Scroll, Scale, Rotate, Transform, Stretch, Turbulence, EntityScroll, Atlas, EntityAtlas>;

enum class TexCoordBase {
    Texture,
    Lightmap,
    Position,
    Normal,
    Reflect,
    /// Reflect in world axes; after the matrix, (frac(|origin| / 256), frac(origin.z / 256)) of the entity is taken
    /// off.
    WorldReflect,
    /// Reflect as seen from straight below: the direction to the eye is (0, 0, -1) in world axes.
    RiseReflect,
    /// (0.5 + 0.5 * normal . direction to the entity's light, 0.5), which makes the image a shading ramp.
    Cel,
};

constexpr bool hasMatrix(TexCoordBase base) {
    return base != TexCoordBase::Texture && base != TexCoordBase::Lightmap && base != TexCoordBase::Cel;
}

/// Two rows, applied to (x, y, z, 1).
using Projection = std::array<glm::vec4, 2>;

struct TexCoord {
    TexCoordBase base = TexCoordBase::Texture;
    /// All zero unless the base has a matrix.
    Projection matrix{glm::vec4{0}, glm::vec4{0}};
    std::vector<TexCoordModifier> modifiers;
    bool operator==(const TexCoord&) const = default;
};

// Stages

enum class Combine { Multiply, Add };

/// A further texture of the same pass.
struct MergedTexture {
    Combine combine = Combine::Multiply;
    Image image;
    TexCoord texCoord;
    bool detail = false;
    bool operator==(const MergedTexture&) const = default;
};

enum class FogFade { None, Color, Alpha, ColorAndAlpha };

/// After colour and alpha are made: alpha becomes the colour's luminance (0.2126, 0.7152, 0.0722), and the colour is
/// scaled by 255 / (its largest byte + 1).
struct NormalizeColor {
    bool operator==(const NormalizeColor&) const = default;
};

/// Lights each pixel of the stage: Oren-Nayar diffuse and Cook-Torrance specular, from the surface's own light and from
/// dynamic lights. docs/reference/lighting.md has the formulas.
struct Lit {
    float roughness = 0.4F;
    float ambient = 1;
    float diffuse = 1;
    float specular = 1;
    /// The share of light that is mirrored when it falls straight on.
    glm::vec3 reflectance{0.04F};
    bool operator==(const Lit&) const = default;
};

/// Turns the normals of a lit stage. Red leans toward +s and green toward +t.
struct NormalMap {
    FileImage file;
    glm::vec2 scale{1, 1};
    bool operator==(const NormalMap&) const = default;
};

/// In a lit stage, its colour multiplies the reflectance, and the roughness is raised to the power of its alpha.
struct SpecularMap {
    FileImage file;
    bool operator==(const SpecularMap&) const = default;
};

enum class Channel { Red, Alpha };

/// Shifts a lit stage's image and maps as if the dark parts lay deeper.
struct HeightMap {
    FileImage file;
    Channel channel = Channel::Red;
    /// Of black, in image widths.
    float depth = 0.05F;
    bool operator==(const HeightMap&) const = default;
};

/// What a pixel becomes where it has faded out. The first three keep the other channels.
enum class FadeGoal { Black, White, Transparent, TransparentBlack };

/// With x = (depth of the opaque scene - own depth + bias) / distance, the stage goes from its goal at x = 0 to itself
/// at x = 1, along 2x^2 and then 1 - 2(1 - x)^2.
struct DepthFade {
    float distance = 24;
    float bias = 0;
    FadeGoal goal = FadeGoal::Transparent;
    bool operator==(const DepthFade&) const = default;
};

/// The stage is also blurred and added to the picture.
struct Glow {
    bool operator==(const Glow&) const = default;
};

/// Fog is drawn over the surface right after this stage, so that later stages shine through it.
struct FogAfter {
    bool operator==(const FogAfter&) const = default;
};

/// Where an engine mixes the level's fog into each stage, it leaves this one out.
struct Unfogged {
    bool operator==(const Unfogged&) const = default;
};

/// The stage's image holds stored light, and is brightened as lightmaps are.
struct StoredLight {
    bool operator==(const StoredLight&) const = default;
};

/// Where an engine's dynamic lights shine on one image of a material, it is this stage's.
struct TakesLights {
    bool operator==(const TakesLights&) const = default;
};

/// Where the engine keeps a small, blurred copy of the last frame, that is drawn in place of the stage's image.
struct ShowsScreen {
    bool operator==(const ShowsScreen&) const = default;
};

enum class ScatterShape { Vertical, Flattened, Oriented, Effect };

/// The stage is not drawn on the surface, but as many sprites that stand on it.
struct Scatter {
    ScatterShape shape = ScatterShape::Vertical;
    glm::vec2 size{24, 32};
    /// The largest share by which a sprite is wider and taller.
    glm::vec2 variance{0};
    float spacing = 32;
    float fadeStart = 600;
    float fadeEnd = 800;
    /// The share by which a sprite has widened when it is gone.
    float fadeGrowth = 0;
    /// Upright ones hang from ceilings, and the others lie flat.
    bool turned = false;
    float sway = 0;
    float lean = 0;
    // An effect's life.
    float seconds = 1;
    glm::vec2 growth{0};
    glm::vec2 alpha{1, 0};
    bool needsRain = false;
    bool operator==(const Scatter&) const = default;
};

using StageFeature = std::variant<NormalizeColor, Lit, NormalMap, SpecularMap, HeightMap, DepthFade, Glow, FogAfter,
                                  Unfogged, StoredLight, TakesLights, ShowsScreen, Scatter>;

struct Stage {
    Image image;
    Blend blend;
    AlphaTest alphaTest;
    Depth depth;
    Color color;
    Alpha alpha;
    TexCoord texCoord;
    std::vector<MergedTexture> merged;
    /// Each kind at most once.
    std::vector<StageFeature> features;
    FogFade fogFade = FogFade::None;
    bool detail = false;
    bool operator==(const Stage&) const = default;
};

// Deforms

struct WaveDeform {
    float wavelength = 1;
    Wave wave;
    bool operator==(const WaveDeform&) const = default;
};

struct NormalDeform {
    float amplitude = 0;
    float frequency = 0;
    bool operator==(const NormalDeform&) const = default;
};

struct BulgeDeform {
    float width = 0;
    float height = 0;
    float speed = 0;
    bool operator==(const BulgeDeform&) const = default;
};

struct MoveDeform {
    glm::vec3 direction{0, 0, 0};
    Wave wave;
    bool operator==(const MoveDeform&) const = default;
};

struct SpriteDeform {
    bool operator==(const SpriteDeform&) const = default;
};

struct AxisSpriteDeform {
    bool operator==(const AxisSpriteDeform&) const = default;
};

struct ProjectionShadowDeform {
    bool operator==(const ProjectionShadowDeform&) const = default;
};

struct TextDeform {
    int index = 0;
    bool operator==(const TextDeform&) const = default;
};

/// A wave deform that moves along up (or down), by k = (that direction . normal) * wave, and only where k > 0.
struct RiseDeform {
    float wavelength = 1;
    Wave wave;
    bool downward = false;
    bool operator==(const RiseDeform&) const = default;
};

/// With z = depth in the view * horizontal field of view / 90 degrees, the vertex alpha becomes
/// (end - z) / (end - start). A triangle that is below `least` at all its corners is left out.
struct DistanceFadeDeform {
    float start = 512;
    float end = 1024;
    float least = 0;
    bool operator==(const DistanceFadeDeform&) const = default;
};

/// The same for each plant of a level's foliage as a whole, and for nothing else. Some plants fade nearer by.
struct FoliageFadeDeform {
    DistanceFadeDeform fade;
    bool operator==(const FoliageFadeDeform&) const = default;
};

using Deform = std::variant<WaveDeform, NormalDeform, BulgeDeform, MoveDeform, SpriteDeform, AxisSpriteDeform,
                            ProjectionShadowDeform, TextDeform, RiseDeform, DistanceFadeDeform, FoliageFadeDeform>;

// Features

struct PolygonOffset {
    float factor = -1;
    float units = -2;
    bool operator==(const PolygonOffset&) const = default;
};

struct Sky {
    /// Empty, or six paths in the order +X, -X, +Y, -Y, +Z, -Z. No box is drawn while the first is missing.
    std::vector<std::string> box;
    float cloudHeight = 512;
    bool operator==(const Sky&) const = default;
};

/// A second box, blended over the clouds of a sky.
struct InnerSkyBox {
    std::vector<std::string> box;
    bool operator==(const InnerSkyBox&) const = default;
};

/// How much fog shows at the share u of its opaque depth: the root of u, u, or 1 - 255^-u. The last two multiply u by
/// how deep the point and the eye lie in the fog: in world units, or as a share of the opaque depth.
enum class FogFalloff { SquareRoot, Linear, Exponential, Ramp, Layered };

struct FogVolume {
    glm::vec3 color{0, 0, 0};
    float opaqueDepth = 1;
    FogFalloff falloff = FogFalloff::SquareRoot;
    bool operator==(const FogVolume&) const = default;
};

struct Sun {
    glm::vec3 direction{0, 0, 1};
    glm::vec3 color{0, 0, 0};
    bool operator==(const Sun&) const = default;
};

struct Portal {
    float range = 0;
    bool operator==(const Portal&) const = default;
};

struct ClampTime {
    float seconds = 0;
    bool operator==(const ClampTime&) const = default;
};

struct MergeEntities {
    bool operator==(const MergeEntities&) const = default;
};

/// A sprite faces the screen, turns about the world's or the entity's up, or takes the entity's axes.
enum class SpriteFacing { Screen, Upright, EntityUp, Entity };

/// How sprite entities that wear the material are turned, and what multiplies their radius.
struct SpriteStyle {
    SpriteFacing facing = SpriteFacing::Screen;
    float scale = 1;
    bool operator==(const SpriteStyle&) const = default;
};

/// Opaque at that depth in the view, beyond which nothing is drawn.
struct LinearFog {
    float opaqueDepth = 2048;
    bool operator==(const LinearFog&) const = default;
};

/// 1 - e^(-density * depth in the view).
struct ExponentialFog {
    float density = 0.001F;
    bool operator==(const ExponentialFog&) const = default;
};

/// As thick as the fog over the whole level.
struct UnchangedFog {
    bool operator==(const UnchangedFog&) const = default;
};

/// The root of density * depth in the view / 2.5.
struct RootFog {
    float density = 0.001F;
    bool operator==(const RootFog&) const = default;
};

using FogThickness = std::variant<LinearFog, ExponentialFog, UnchangedFog, RootFog>;

/// Fog that fills the view, and no volume.
struct DepthFog {
    glm::vec3 color{0.5F};
    FogThickness thickness;
    bool operator==(const DepthFog&) const = default;
};

/// Over the whole level.
struct GlobalFog {
    DepthFog fog;
    bool operator==(const GlobalFog&) const = default;
};

/// Over the level's skies.
struct SkyFog {
    DepthFog fog;
    bool operator==(const SkyFog&) const = default;
};

/// Over the whole level, while the eye is in any liquid.
struct WaterFog {
    DepthFog fog;
    bool operator==(const WaterFog&) const = default;
};

/// Over the whole level, while the eye is in this material's fog or liquid.
struct InsideFog {
    DepthFog fog;
    bool operator==(const InsideFog&) const = default;
};

/// A square of another material on the sky, toward the sun. At scale 1 it is a fifth as wide as it is far.
struct SunDisc {
    std::string material;
    float scale = 1;
    bool operator==(const SunDisc&) const = default;
};

/// Multiplies the level's light grid.
struct LightGridScale {
    float ambient = 1;
    float directed = 1;
    bool operator==(const LightGridScale&) const = default;
};

using Feature = std::variant<PolygonOffset, Sky, FogVolume, Sun, Portal, ClampTime, MergeEntities, SpriteStyle,
                             GlobalFog, SkyFog, WaterFog, InsideFog, SunDisc, LightGridScale, InnerSkyBox>;

// The material

enum class Usage { Any, Lightmapped, VertexLit, Model, Picture, PictureNoMip, White };

/// The side that is not drawn.
enum class Cull { Back, Front, None };

/// The depth test of the fog pass.
enum class FogPass { None, Equal, LessEqual };

struct Material {
    std::string name;
    Usage usage = Usage::Any;
    float sort = 3;
    Cull cull = Cull::Back;
    bool dynamicLights = true;
    FogPass fogPass = FogPass::Equal;
    std::vector<Deform> deforms;
    /// Each kind at most once.
    std::vector<Feature> features;
    /// Lines for other tools. They never affect drawing.
    std::vector<std::string> tools;
    std::vector<Stage> stages;
    bool operator==(const Material&) const = default;
};

/// The first entry of the given kind in a list of features, deforms or modifiers, or null.
template <typename Kind, typename List>
auto* findKind(List& list) {
    for (auto& entry : list) {
        if (auto* found = std::get_if<Kind>(&entry))
            return found;
    }
    return decltype(std::get_if<Kind>(list.data())){nullptr};
}

template <typename Kind>
bool anyStageHas(const Material& material) {
    return std::ranges::any_of(material.stages,
                               [](const Stage& stage) { return findKind<Kind>(stage.features) != nullptr; });
}

/// The file of a normal, specular or height map; null for any other feature.
template <typename SomeFeature>
auto* mapFileOf(SomeFeature& feature) {
    if (auto* normal = std::get_if<NormalMap>(&feature))
        return &normal->file;
    if (auto* specular = std::get_if<SpecularMap>(&feature))
        return &specular->file;
    auto* height = std::get_if<HeightMap>(&feature);
    return height != nullptr ? &height->file : nullptr;
}

/// Visits each stage's image, then those that are merged with it.
template <typename SomeMaterial, typename Visit>
void forEachStageImage(SomeMaterial& material, const Visit& visit) {
    for (auto& stage : material.stages) {
        visit(stage.image);
        for (auto& merged : stage.merged)
            visit(merged.image);
    }
}

}  // namespace lacquer
