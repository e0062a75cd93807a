#pragma once

#include "core/script/compiler/Compilation.h"

// What each keyword does. A function reads its arguments exactly as the engine does, because what it leaves unread
// is taken for the next keyword.

namespace lacquer {

/// Makes an effect that takes settings fit a row of the table.
template <auto effect, auto... settings>
void with(Compilation& c) {
    effect(c, settings...);
}

template <Origin Draft::* flag>
void setFlag(Compilation& c) {
    c.claim(c.draft.*flag);
}

template <Origin DraftStage::* flag>
void setStageFlag(Compilation& c) {
    c.claim(c.stage().*flag);
}

// Material level
void compileCull(Compilation& c);
void compileSort(Compilation& c);
void compilePortal(Compilation& c);
void compileNoPicMip(Compilation& c);
void compileNoMipMaps(Compilation& c);
void compileClampTime(Compilation& c);
void compileSkyParms(Compilation& c);
void compileFogParms(Compilation& c);
void compileSurfaceParm(Compilation& c);
void compileLight(Compilation& c);
void compileSun(Compilation& c);
void compileToolLine(Compilation& c);

enum class DeformType { Wave, Move, Normal, Bulge, AutoSprite, AutoSprite2, ProjectionShadow, Text, NotDrawn };
/// A negative wave frequency beyond this makes a rise go downward.
inline constexpr float downwardRiseMark = 999;

inline Wave negated(Wave wave) {
    wave.base = 0 - wave.base;
    wave.amplitude = 0 - wave.amplitude;
    return wave;
}
void compileDeform(Compilation& c);

// Images
void compileMap(Compilation& c);
void compileScreenMap(Compilation& c);
void compileClampMap(Compilation& c);
void compileAnimation(Compilation& c, Wrap wrap, bool loop);
void compileVideoMap(Compilation& c);

/// Looks an image up with the flags in force. One that is missing fails the material, and keeps its name as written.
std::optional<DraftFrame> loadFrame(Compilation& c, Word name, Wrap wrap);

/// Looks up one face of a sky box and gives its path, which is empty if the face does not exist.
std::string loadSkyFace(Compilation& c, const std::string& name, Wrap wrap, Span span);

// Stage state. The shorthands of `blendFunc` have values below those of the factors.
enum class BlendShorthand { Add = -1, Filter = -2, Blend = -3, AddAlpha = -4 };
enum class AlphaFunc { Gt0, Lt128, Ge128, Ge192, NotDrawn };
inline constexpr std::array<AlphaTest, 5> alphaFuncTests{
    {{Compare::Greater, 0}, {Compare::Less, 0.5F}, {Compare::GreaterEqual, 0.5F}, {Compare::GreaterEqual, 0.75F}, {}}};
void compileBlendFunc(Compilation& c);
void compileAlphaFunc(Compilation& c);
void compileDepthFunc(Compilation& c);
void compileDepthWrite(Compilation& c);
void compileRgbGen(Compilation& c);
void compileAlphaGen(Compilation& c);

enum class TcModType {
    Scroll,
    Scale,
    Rotate,
    Turb,
    Stretch,
    Transform,
    EntityTranslate,
    Offset,
    Swap,
    SwapAndFlip,
    Atlas,
    NotDrawn,
};
void compileTcGen(Compilation& c);
void compileTcMod(Compilation& c);

// Other engines
enum class RgbMod { Normalize, Opaque, None };
void compileIf(Compilation& c);
void compileElse(Compilation& c);
void compileEndIf(Compilation& c);
enum class Branch { If, ElseIf, Else };
/// A condition that governs only the next stage or line.
void compileBranch(Compilation& c, Branch branch);
void compileNextBundle(Compilation& c);
void compileAlphaTest(Compilation& c);
void compileDepthTest(Compilation& c);
void compileLightmapImage(Compilation& c);
void compileRgbMod(Compilation& c);
void compileChannel(Compilation& c);

void compileImplicit(Compilation& c, ImplicitStages variant);
void compileNoVertexLightCollapse(Compilation& c);
void compileSpriteGen(Compilation& c);
void compileSpriteScale(Compilation& c);
/// For a keyword that leaves the picture alone, or that Lacquer does not draw.
void compileSkipped(Compilation& c);
/// As that, for a keyword that names a map which is no stage's colour.
void compileOtherMap(Compilation& c);
/// As that, for a keyword that makes its whole stage something else.
void compileDroppedStage(Compilation& c);

enum class SpriteSetting {
    FadeEnd,
    FadeGrowth,
    Variance,
    Turned,
    Wind,
    Sway,
    Lean,
    Milliseconds,
    Growth,
    Alpha,
    Weather
};
/// Times the distance at which sprites start to fade.
inline constexpr float usualSpriteFadeEnd = 1.33F;
void compileSurfaceSprites(Compilation& c);
void compileSpriteSetting(Compilation& c, SpriteSetting setting);

// Lighting for each pixel, and other effects
void compileStageType(Compilation& c);
void compileDiffuseMap(Compilation& c);
void compileNormalMap(Compilation& c);
void compileNormalHeightMap(Compilation& c);
void compileHeightMap(Compilation& c);
void compileSpecularMap(Compilation& c);
void compileGlowMap(Compilation& c);
void compileNormalScale(Compilation& c);
void compileParallaxDepth(Compilation& c);
void compileSpecularReflectance(Compilation& c);
void compileGloss(Compilation& c);
void compileSpecularExponent(Compilation& c);
void compileRoughness(Compilation& c);
void compileSpecularScale(Compilation& c);
void compileStageDepthFade(Compilation& c);
void compileMaterialDepthFade(Compilation& c);

// Fog, sun and light of the whole level
template <typename Kind>
void compileDepthFog(Compilation& c);
/// What the explicit format calls a scale of 1 is half of the engines' disc.
inline constexpr float sunDiscScale = 2;
void compileSunShader(Compilation& c);
void compileGridScale(Compilation& c, float LightGridScale::* part);
void compileDistanceCull(Compilation& c);
void compileStageFog(Compilation& c);

/// Keeps the directive, as read so far, among the material's tool lines.
void keepAsToolLine(Compilation& c, std::span<const Token> arguments);

}  // namespace lacquer
