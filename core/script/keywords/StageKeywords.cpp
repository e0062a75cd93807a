#include "core/script/keywords/Tables.h"

namespace lacquer {
namespace {

using namespace table;

constexpr Choice waveShapeNames[] = {
    choice("sin", WaveShape::Sine, LACQUER_TR_NOOP("Swings smoothly between -1 and 1.")),
    choice("triangle", WaveShape::Triangle, LACQUER_TR_NOOP("Runs straight between -1 and 1.")),
    choice("square", WaveShape::Square, LACQUER_TR_NOOP("Jumps between 1 and -1.")),
    choice("sawtooth", WaveShape::Sawtooth, LACQUER_TR_NOOP("Rises from 0 to 1, then drops.")),
    choice("inverseSawtooth", WaveShape::InverseSawtooth, LACQUER_TR_NOOP("Falls from 1 to 0, then jumps.")),
    choice("noise", WaveShape::Noise,
           LACQUER_TR_NOOP("Wanders at random. In Quake 3 it works only in rgbGen, and ends the game anywhere else.")),
    choice("random", WaveShape::Random, LACQUER_TR_NOOP("Jumps between 0 and 1 at random."), {}, spearmint),
    choice("random", WaveShape::Flicker, LACQUER_TR_NOOP("Jumps between 0 and 1 at random."), {}, jk),
};

constexpr Argument videoArguments[] = {argument(LACQUER_TR_NOOP("video"), ArgumentKind::Video, "intro.roq")};

constexpr Choice destinationFactors[] = {
    choice("GL_ONE", BlendFactor::One, LACQUER_TR_NOOP("Keeps the colour as it is.")),
    choice("GL_ZERO", BlendFactor::Zero, LACQUER_TR_NOOP("Drops the colour.")),
    choice("GL_SRC_ALPHA", BlendFactor::SourceAlpha, LACQUER_TR_NOOP("Multiplies by this stage's alpha.")),
    choice("GL_ONE_MINUS_SRC_ALPHA", BlendFactor::OneMinusSourceAlpha,
           LACQUER_TR_NOOP("Multiplies by one minus this stage's alpha.")),
    choice("GL_DST_ALPHA", BlendFactor::DestinationAlpha,
           LACQUER_TR_NOOP("Multiplies by the screen's alpha, which is usually 1.")),
    choice("GL_ONE_MINUS_DST_ALPHA", BlendFactor::OneMinusDestinationAlpha,
           LACQUER_TR_NOOP("Multiplies by one minus the screen's alpha, which usually gives 0.")),
    choice("GL_SRC_COLOR", BlendFactor::SourceColor, LACQUER_TR_NOOP("Multiplies by this stage's colour.")),
    choice("GL_ONE_MINUS_SRC_COLOR", BlendFactor::OneMinusSourceColor,
           LACQUER_TR_NOOP("Multiplies by the inverse of this stage's colour.")),
};
constexpr Argument destinationArguments[] = {oneOf(LACQUER_TR_NOOP("background factor"), destinationFactors)};

/// A factor that may stand on either side, as the first.
constexpr Choice asSource(Choice factor) {
    factor.arguments = destinationArguments;
    return factor;
}

constexpr Choice blendChoices[] = {
    choice("add", BlendShorthand::Add, LACQUER_TR_NOOP("Brightens what is behind, for glows and fire: GL_ONE GL_ONE.")),
    choice("filter", BlendShorthand::Filter,
           LACQUER_TR_NOOP("Darkens what is behind, for lightmaps and stains: GL_DST_COLOR GL_ZERO.")),
    choice("blend", BlendShorthand::Blend,
           LACQUER_TR_NOOP("Mixes by alpha, for glass and smoke: GL_SRC_ALPHA GL_ONE_MINUS_SRC_ALPHA.")),
    choice("addAlpha", BlendShorthand::AddAlpha, LACQUER_TR_NOOP("Brightens by alpha: GL_SRC_ALPHA GL_ONE."), {},
           darkPlaces),
    asSource(destinationFactors[0]),
    asSource(destinationFactors[1]),
    asSource(destinationFactors[2]),
    asSource(destinationFactors[3]),
    asSource(destinationFactors[4]),
    asSource(destinationFactors[5]),
    choice("GL_DST_COLOR", BlendFactor::DestinationColor, LACQUER_TR_NOOP("Multiplies by the colour behind."),
           destinationArguments),
    choice("GL_ONE_MINUS_DST_COLOR", BlendFactor::OneMinusDestinationColor,
           LACQUER_TR_NOOP("Multiplies by the inverse of the colour behind."), destinationArguments),
    choice("GL_SRC_ALPHA_SATURATE", BlendFactor::SourceAlphaSaturate,
           LACQUER_TR_NOOP("Multiplies by the smaller of this stage's alpha and one minus the screen's."),
           destinationArguments),
};
constexpr Argument blendArguments[] = {oneOf(LACQUER_TR_NOOP("blend"), blendChoices)};

constexpr auto alphaFuncNames = withAliasesFilled<Choice>({
    choice("GE128", AlphaFunc::Ge128, LACQUER_TR_NOOP("Keeps pixels whose alpha is at least one half.")),
    choice("GT0", AlphaFunc::Gt0, LACQUER_TR_NOOP("Keeps pixels whose alpha is above zero.")),
    choice("LT128", AlphaFunc::Lt128, LACQUER_TR_NOOP("Keeps pixels whose alpha is below one half.")),
    choice("GE192", AlphaFunc::Ge192, LACQUER_TR_NOOP("Keeps pixels whose alpha is at least three quarters."), {},
           spearmint | jk),
    undrawn("LTENT", AlphaFunc::NotDrawn, LACQUER_TR_NOOP("Compares with the entity's alpha."), daemon),
    spelledAlso("GTENT"),
});
constexpr Argument alphaFuncArguments[] = {oneOf(LACQUER_TR_NOOP("test"), alphaFuncNames)};

constexpr auto depthFuncNames = withAliasesFilled<Choice>({
    choice("equal", Compare::Equal,
           LACQUER_TR_NOOP("Draws only where an earlier stage wrote depth, which keeps the holes of a cut-out.")),
    choice("lequal", Compare::LessEqual, LACQUER_TR_NOOP("Draws at the same depth or nearer, which is the default.")),
    spelledAlso("disable", spearmint),
    choice("disable", Compare::Always, LACQUER_TR_NOOP("Switches the depth test off."), {}, jk),
});
constexpr Argument depthFuncArguments[] = {oneOf(LACQUER_TR_NOOP("test"), depthFuncNames)};

constexpr Argument oneColor[] = {color};
constexpr Argument colorWaveArguments[] = {color, wave};
constexpr auto rgbGenNames = withAliasesFilled<Choice>({
    choice("identity", RgbGen::Identity, LACQUER_TR_NOOP("Full white: the image as it is.")),
    choice("identityLighting", RgbGen::IdentityLighting, LACQUER_TR_NOOP("White, dimmed to offset overbright.")),
    choice("const", RgbGen::Const, LACQUER_TR_NOOP("One fixed colour."), oneColor),
    spelledAlso("constant", spearmint),
    choice("wave", RgbGen::Wave, LACQUER_TR_NOOP("A brightness that follows a wave."), oneWave),
    choice("vertex", RgbGen::Vertex,
           LACQUER_TR_NOOP("The vertex colours, dimmed to offset overbright. Brings in the vertex alpha too.")),
    spelledAlso("fromClient", spearmint),
    choice("exactVertex", RgbGen::ExactVertex, LACQUER_TR_NOOP("The vertex colours as they are.")),
    choice("oneMinusVertex", RgbGen::OneMinusVertex, LACQUER_TR_NOOP("The inverse of the vertex colours.")),
    choice("lightingDiffuse", RgbGen::LightingDiffuse,
           LACQUER_TR_NOOP("The light where a model stands. Black on a level's own surfaces.")),
    choice("entity", RgbGen::Entity, LACQUER_TR_NOOP("The colour that the game gives the entity.")),
    spelledAlso("fromEntity", spearmint),
    choice("oneMinusEntity", RgbGen::OneMinusEntity, LACQUER_TR_NOOP("The inverse of the entity's colour.")),
    choice("colorWave", RgbGen::ColorWave, LACQUER_TR_NOOP("A colour whose brightness follows a wave."),
           colorWaveArguments, spearmint),
    choice("lightingDiffuseEntity", RgbGen::LightingDiffuseEntity,
           LACQUER_TR_NOOP("The light where a model stands, times the entity's colour."), {}, spearmint | jk),
    choice("vertexLit", RgbGen::Vertex,
           LACQUER_TR_NOOP("The vertex colours, taken as light for normal and specular maps."), {}, gl2),
    choice("exactVertexLit", RgbGen::ExactVertex,
           LACQUER_TR_NOOP("The vertex colours, taken as light for normal and specular maps."), {}, gl2),
    undrawn("material", RgbGen::NotDrawn,
            LACQUER_TR_NOOP("Lighting from ambient, diffuse, specular and emissive colours, hardness and alpha."), oa,
            anyText),
});
constexpr Argument rgbGenArguments[] = {oneOf(LACQUER_TR_NOOP("source"), rgbGenNames)};

constexpr Argument constantAlphaArguments[] = {number(LACQUER_TR_NOOP("alpha"), "0.6")};
constexpr Argument portalRangeArguments[] = {number(LACQUER_TR_NOOP("range"), "256", 4)};
constexpr Argument normalFadeArguments[] = {optional(number(LACQUER_TR_NOOP("alpha"), "1")),
                                            optional(number(LACQUER_TR_NOOP("low"), "-1")),
                                            optional(number(LACQUER_TR_NOOP("high"), "1"))};
constexpr auto alphaGenNames = withAliasesFilled<Choice>({
    choice("identity", AlphaGen::Identity, LACQUER_TR_NOOP("Opaque: the image's own alpha decides.")),
    choice("const", AlphaGen::Const, LACQUER_TR_NOOP("One fixed alpha, from 0 to 1."), constantAlphaArguments),
    spelledAlso("constant", spearmint),
    choice("wave", AlphaGen::Wave, LACQUER_TR_NOOP("An alpha that follows a wave."), oneWave),
    choice("vertex", AlphaGen::Vertex, LACQUER_TR_NOOP("The vertex alpha.")),
    spelledAlso("fromClient", spearmint),
    choice("oneMinusVertex", AlphaGen::OneMinusVertex, LACQUER_TR_NOOP("One minus the vertex alpha.")),
    choice("entity", AlphaGen::Entity, LACQUER_TR_NOOP("The alpha that the game gives the entity.")),
    spelledAlso("fromEntity", spearmint),
    choice("oneMinusEntity", AlphaGen::OneMinusEntity, LACQUER_TR_NOOP("One minus the entity's alpha.")),
    choice("lightingSpecular", AlphaGen::LightingSpecular,
           LACQUER_TR_NOOP("A highlight from a fixed light, which moves with the viewer.")),
    choice("portal", AlphaGen::Portal,
           LACQUER_TR_NOOP("Clear close up and opaque at that range, which is also how far a portal shows its view."),
           portalRangeArguments),
    choice("skyAlpha", AlphaGen::SkyAlpha, LACQUER_TR_NOOP("A value that the game sets for each scene."), {},
           spearmint),
    choice("oneMinusSkyAlpha", AlphaGen::OneMinusSkyAlpha,
           LACQUER_TR_NOOP("One minus the value that the game sets for each scene."), {}, spearmint),
    choice("normalZFade", AlphaGen::NormalZFade,
           LACQUER_TR_NOOP("Fades by how far the surface faces up, as flames on a burning model do."),
           normalFadeArguments, spearmint | et | rtcw),
    choice("dot", AlphaGen::Untouched, LACQUER_TR_NOOP("Accepted, but nothing draws it."), {}, jk),
    spelledAlso("oneMinusDot"),
});
constexpr Argument alphaGenArguments[] = {oneOf(LACQUER_TR_NOOP("source"), alphaGenNames)};

constexpr const char* environmentHelp = LACQUER_TR_NOOP("A reflection that follows the viewer, for chrome and glass.");
constexpr Argument projectionArguments[] = {argument(LACQUER_TR_NOOP("s axis"), ArgumentKind::Vector, "( 0.01 0 0 )"),
                                            argument(LACQUER_TR_NOOP("t axis"), ArgumentKind::Vector, "( 0 0.01 0 )")};
constexpr Argument weaponArguments[] = {optional(argument(LACQUER_TR_NOOP("type"), ArgumentKind::Word, "firstPerson"))};
constexpr auto tcGenNames = withAliasesFilled<Choice>({
    choice("texture", TcGen::Texture, LACQUER_TR_NOOP("The surface's own coordinates.")),
    spelledAlso("base"),
    choice("lightmap", TcGen::Lightmap, LACQUER_TR_NOOP("The coordinates of the surface's lightmap.")),
    choice("environment", TcGen::Environment, environmentHelp, {}, all.without(quake3e | et)),
    spelledAlso("cel", oa),
    spelledAlso("celShading", oa),
    choice("environment", TcGen::Environment, environmentHelp, weaponArguments, quake3e),
    choice("environment", TcGen::WorldReflection, environmentHelp, {}, et),
    choice("vector", TcGen::Vector, LACQUER_TR_NOOP("Projects the image along two axes of the world."),
           projectionArguments),
    choice("cel", TcGen::Cel, LACQUER_TR_NOOP("Uses the image as a ramp from shade to light."), {}, spearmint),
    choice("environmentWater", TcGen::RavenReflection,
           LACQUER_TR_NOOP("A reflection for horizontal surfaces, such as water."), {}, oa),
    choice("fireRisEnv", TcGen::FireRise,
           LACQUER_TR_NOOP("A reflection as seen from the direction in which fire rises."), {}, et | rtcw),
    undrawn("eyeLeft", TcGen::NotDrawn, LACQUER_TR_NOOP("Turns an eye towards what the entity looks at."), oa),
    spelledAlso("eyeRight"),
    undrawn("reflect", TcGen::NotDrawn, LACQUER_TR_NOOP("Coordinates for a cube map."), daemon),
    spelledAlso("skybox"),
});
constexpr Argument tcGenArguments[] = {oneOf(LACQUER_TR_NOOP("source"), tcGenNames, "environment")};

constexpr Argument scrollArguments[] = {number(LACQUER_TR_NOOP("s per second"), "0.1"),
                                        number(LACQUER_TR_NOOP("t per second"))};
constexpr Argument scaleArguments[] = {number("s", "2"), number("t", "2")};
constexpr Argument offsetArguments[] = {number("s", "0.5"), number("t")};
constexpr Argument rotateArguments[] = {number(LACQUER_TR_NOOP("degrees per second"), "30", 1)};
constexpr Argument turbArguments[] = {number(LACQUER_TR_NOOP("base (unused)")),
                                      number(LACQUER_TR_NOOP("amplitude"), "0.1"), number(LACQUER_TR_NOOP("phase")),
                                      number(LACQUER_TR_NOOP("frequency"), "0.2")};
constexpr Argument stretchArguments[] = {argument(wave.name, ArgumentKind::Wave, "sin 1 0.1 0 0.5")};
constexpr Argument transformArguments[] = {
    number(LACQUER_TR_NOOP("s from s"), "1"), number(LACQUER_TR_NOOP("t from s")), number(LACQUER_TR_NOOP("s from t")),
    number(LACQUER_TR_NOOP("t from t"), "1"), number(LACQUER_TR_NOOP("s offset")), number(LACQUER_TR_NOOP("t offset"))};
constexpr Argument atlasArguments[] = {
    number(LACQUER_TR_NOOP("mode"), "0", 1), number(LACQUER_TR_NOOP("first cell"), "0", 1),
    number(LACQUER_TR_NOOP("frames per second"), "10", 0.1F), number(LACQUER_TR_NOOP("columns"), "4", 1),
    number(LACQUER_TR_NOOP("rows"), "4", 1)};
constexpr Choice tcModTypes[] = {
    choice("scroll", TcModType::Scroll, LACQUER_TR_NOOP("Slides the image, in image widths and heights per second."),
           scrollArguments),
    choice("scale", TcModType::Scale, LACQUER_TR_NOOP("Repeats the image that many times."), scaleArguments),
    choice("rotate", TcModType::Rotate, LACQUER_TR_NOOP("Turns the image about its centre, clockwise."),
           rotateArguments),
    choice("turb", TcModType::Turb, LACQUER_TR_NOOP("Makes the image swirl like a liquid."), turbArguments),
    choice("stretch", TcModType::Stretch, LACQUER_TR_NOOP("Grows and shrinks the image about its centre."),
           stretchArguments),
    choice("transform", TcModType::Transform, LACQUER_TR_NOOP("Applies a fixed matrix and offset."),
           transformArguments),
    choice("entityTranslate", TcModType::EntityTranslate,
           LACQUER_TR_NOOP("Slides the image at a speed that the entity supplies.")),
    choice("offset", TcModType::Offset, LACQUER_TR_NOOP("Shifts the image by a fixed amount."), offsetArguments,
           spearmint),
    choice("swap", TcModType::Swap, LACQUER_TR_NOOP("Exchanges s and t."), {}, spearmint),
    choice("swap", TcModType::SwapAndFlip, LACQUER_TR_NOOP("Turns the image by a quarter."), {}, et | rtcw),
    choice("atlas", TcModType::Atlas,
           LACQUER_TR_NOOP("Plays the cells of a sheet, row by row. In mode 1 the entity's alpha picks the cell."),
           atlasArguments, oa),
    undrawn("page", TcModType::NotDrawn,
            LACQUER_TR_NOOP("Steps through the cells of a sheet: columns, rows and delay."), darkPlaces, anyText),
};
constexpr Argument tcModArguments[] = {oneOf(LACQUER_TR_NOOP("type"), tcModTypes)};

constexpr auto stageRows = withAliasesFilled<Keyword>({
    keyword(KeywordLevel::Stage, "map", mapImage, compileMap,
            LACQUER_TR_NOOP("The stage's image, which repeats. $lightmap is the surface's baked light.")),
    keyword(KeywordLevel::Stage, "clampMap", oneImage, compileClampMap,
            LACQUER_TR_NOOP("The stage's image, which does not repeat: its edge is stretched instead.")),
    wholeLine(keyword(KeywordLevel::Stage, "animMap", animation, with<compileAnimation, Wrap::Repeat, true>,
                      LACQUER_TR_NOOP("Plays images in a loop. Quake 3 takes up to eight."))),
    keyword(KeywordLevel::Stage, "videoMap", videoArguments, compileVideoMap,
            LACQUER_TR_NOOP("Plays a RoQ video in a loop, without sound.")),
    keyword(
        KeywordLevel::Stage, "blendFunc", blendArguments, compileBlendFunc,
        LACQUER_TR_NOOP(
            "Mixes the stage with what is behind it: the stage times one factor, plus the background times another.")),
    namedAlso("blend", daemon),
    keyword(KeywordLevel::Stage, "alphaFunc", alphaFuncArguments, compileAlphaFunc,
            LACQUER_TR_NOOP("Cuts out the pixels whose alpha fails a test, for grates and leaves.")),
    keyword(KeywordLevel::Stage, "depthFunc", depthFuncArguments, compileDepthFunc,
            LACQUER_TR_NOOP("Chooses how a pixel's depth is compared with what is already drawn.")),
    keyword(KeywordLevel::Stage, "depthWrite", {}, compileDepthWrite,
            LACQUER_TR_NOOP("Writes depth even though the stage blends.")),
    namedAlso("depthMask", spearmint),
    keyword(KeywordLevel::Stage, "detail", {}, setStageFlag<&DraftStage::detail>,
            LACQUER_TR_NOOP("Lets players switch this stage off with the detail textures.")),
    keyword(KeywordLevel::Stage, "rgbGen", rgbGenArguments, compileRgbGen,
            LACQUER_TR_NOOP("The colour that the image is multiplied by.")),
    keyword(KeywordLevel::Stage, "alphaGen", alphaGenArguments, compileAlphaGen,
            LACQUER_TR_NOOP("The value that the image's alpha is multiplied by.")),
    keyword(KeywordLevel::Stage, "tcGen", tcGenArguments, compileTcGen,
            LACQUER_TR_NOOP("Where the texture coordinates come from.")),
    namedAlso("texGen"),
    accumulating(wholeLine(keyword(KeywordLevel::Stage, "tcMod", tcModArguments, compileTcMod,
                                   LACQUER_TR_NOOP("Moves or reshapes the image. Up to four apply, in order.")))),
});

}  // namespace

std::span<const Keyword> stageKeywords() {
    return stageRows;
}

std::span<const Choice> waveShapes() {
    return waveShapeNames;
}

}  // namespace lacquer
