#include "core/script/keywords/Tables.h"

namespace lacquer {
namespace {

using namespace table;

constexpr Keyword notDrawn(KeywordLevel level, std::string_view name, std::span<const Argument> arguments,
                           const char* help, DialectSet dialects, void (*compile)(Compilation&) = compileSkipped) {
    Keyword entry = keyword(level, name, arguments, compile, help, dialects);
    entry.previewed = false;
    return entry;
}

constexpr const char* ignoredHelp = LACQUER_TR_NOOP("Accepted for other games' sake, and ignored.");
constexpr const char* programHelp = LACQUER_TR_NOOP("A GLSL program for the stage.");
constexpr const char* extraHelp = LACQUER_TR_NOOP("A further image for the stage's GLSL program.");
constexpr const char* glossHelp = LACQUER_TR_NOOP("How sharp the highlight is.");
constexpr const char* realTimeHelp = LACQUER_TR_NOOP("How the surface takes part in real-time lighting.");
constexpr const char* killHelp = LACQUER_TR_NOOP("Drops or keeps this definition, depending on a console variable.");
constexpr const char* lightingMapHelp = LACQUER_TR_NOOP("An image for the engine's lighting model.");
constexpr const char* effectMapHelp = LACQUER_TR_NOOP("An image for one of the engine's special stages.");
constexpr const char* samplingHelp = LACQUER_TR_NOOP("How the images are loaded and sampled.");
constexpr const char* stateHelp = LACQUER_TR_NOOP("Colour or drawing state in the style of Doom 3.");
constexpr const char* coordinateHelp = LACQUER_TR_NOOP("Moves the image, by expressions in the style of Doom 3.");
constexpr const char* lightingHelp = LACQUER_TR_NOOP("A setting of the engine's lighting model.");

constexpr Argument conditionArguments[] = {argument(LACQUER_TR_NOOP("condition"), ArgumentKind::Text, "detail")};
constexpr const char* branchHelp = LACQUER_TR_NOOP("Keeps the next stage or line only if the condition holds.");
constexpr Argument expressionArguments[] = {
    argument(conditionArguments[0].name, ArgumentKind::Text, "( $r_picmip == 0 )")};
constexpr Argument implicitArguments[] = {optional(argument(image.name, ArgumentKind::Image, "-"))};
constexpr Argument switchArguments[] = {argument(LACQUER_TR_NOOP("on or off"), ArgumentKind::Word, "on")};
constexpr Argument levelFogArguments[] = {color, number(LACQUER_TR_NOOP("distance or density"), "2048", 4)};
constexpr Argument sunShaderArguments[] = {oneMaterial[0], optional(number(LACQUER_TR_NOOP("scale"), "1"))};
constexpr Argument distanceCullArguments[] = {number(LACQUER_TR_NOOP("near"), "512", 4),
                                              number(LACQUER_TR_NOOP("far"), "1024", 4),
                                              number(LACQUER_TR_NOOP("alpha"), "0.5")};

constexpr Argument normalScaleArguments[] = {number(LACQUER_TR_NOOP("across"), "1"),
                                             optional(number(LACQUER_TR_NOOP("down"), "1")),
                                             optional(number(LACQUER_TR_NOOP("depth"), "0.05", 0.001F))};
constexpr Argument parallaxArguments[] = {number(LACQUER_TR_NOOP("depth"), "0.05", 0.001F)};
constexpr Argument reflectanceArguments[] = {number(LACQUER_TR_NOOP("value"), "0.04")};
constexpr Argument fractionArguments[] = {number(LACQUER_TR_NOOP("value"), "0.4")};
constexpr Argument exponentArguments[] = {number(LACQUER_TR_NOOP("value"), "128", 1)};
constexpr Argument specularScaleArguments[] = {
    number(LACQUER_TR_NOOP("red"), "1"), number(LACQUER_TR_NOOP("green"), "1"),
    optional(number(LACQUER_TR_NOOP("blue"), "1")), optional(number(LACQUER_TR_NOOP("gloss"), "0.5"))};
constexpr Argument fadeArguments[] = {number(LACQUER_TR_NOOP("distance"), "24", 1)};

constexpr Argument channelArguments[] = {argument(LACQUER_TR_NOOP("value"), ArgumentKind::Text, "1")};
constexpr const char* channelHelp =
    LACQUER_TR_NOOP("Multiplies that part of the colour. A number is previewed, an expression is not.");

constexpr const char* comparisonHelp = LACQUER_TR_NOOP("Keeps the pixels whose alpha compares so with the number.");
constexpr Choice comparisons[] = {
    choice("greaterEqual", Compare::GreaterEqual, comparisonHelp),
    choice("greater", Compare::Greater, comparisonHelp),
    choice("less", Compare::Less, comparisonHelp),
    choice("lessEqual", Compare::LessEqual, comparisonHelp),
    choice("equal", Compare::Equal, comparisonHelp),
    choice("notEqual", Compare::NotEqual, comparisonHelp),
};
constexpr Argument alphaTestArguments[] = {oneOf(LACQUER_TR_NOOP("test"), comparisons),
                                           number(LACQUER_TR_NOOP("alpha"), "0.5")};

constexpr Choice depthTestNames[] = {choice("disable", 0, LACQUER_TR_NOOP("Switches the depth test off."))};
constexpr Argument depthTestArguments[] = {oneOf(LACQUER_TR_NOOP("test"), depthTestNames)};

constexpr Choice spriteFacings[] = {
    choice("parallel", SpriteFacing::Screen, LACQUER_TR_NOOP("Faces the screen.")),
    choice("parallel_upright", SpriteFacing::Upright, LACQUER_TR_NOOP("Turns about the world's up.")),
    choice("parallel_oriented", SpriteFacing::EntityUp, LACQUER_TR_NOOP("Turns about the entity's up.")),
    choice("oriented", SpriteFacing::Entity, LACQUER_TR_NOOP("Takes the entity's axes.")),
};
constexpr Argument spriteGenArguments[] = {oneOf(LACQUER_TR_NOOP("type"), spriteFacings)};

constexpr Choice scatterShapes[] = {
    choice("vertical", ScatterShape::Vertical, LACQUER_TR_NOOP("Upright and turned to the viewer, for grass.")),
    choice("flattened", ScatterShape::Flattened, LACQUER_TR_NOOP("Upright, each in a direction of its own.")),
    choice("oriented", ScatterShape::Oriented, LACQUER_TR_NOOP("Faces the screen.")),
    choice("effect", ScatterShape::Effect, LACQUER_TR_NOOP("Grows and fades, then starts anew elsewhere.")),
};
constexpr Argument scatterArguments[] = {
    oneOf(LACQUER_TR_NOOP("type"), scatterShapes), number(LACQUER_TR_NOOP("width"), "24", 1),
    number(LACQUER_TR_NOOP("height"), "32", 1), number(LACQUER_TR_NOOP("spacing"), "32", 1),
    number(LACQUER_TR_NOOP("distance"), "600", 4)};
constexpr Argument spriteSizeArguments[] = {number(LACQUER_TR_NOOP("width"), "1"),
                                            number(LACQUER_TR_NOOP("height"), "1")};
constexpr Argument fadeEndArguments[] = {number(LACQUER_TR_NOOP("distance"), "1200", 4)};
constexpr Argument lifeArguments[] = {number(LACQUER_TR_NOOP("milliseconds"), "1000", 10)};
constexpr Argument alphaRangeArguments[] = {number(LACQUER_TR_NOOP("from"), "1"), number(LACQUER_TR_NOOP("to"), "0")};

template <SpriteSetting setting>
constexpr Keyword spriteSetting(std::string_view name, std::span<const Argument> arguments, const char* help) {
    return keyword(KeywordLevel::Stage, name, arguments, with<compileSpriteSetting, setting>, help, jk);
}

constexpr auto rgbModNames = withAliasesFilled<Choice>({
    choice("normToAlpha", RgbMod::Normalize,
           LACQUER_TR_NOOP("Moves the brightness into the alpha and brings the colour to full strength.")),
    spelledAlso("normToAlphaFast"),
    choice("opaque", RgbMod::Opaque, LACQUER_TR_NOOP("Makes the alpha 1.")),
    choice("lighting", RgbMod::None, LACQUER_TR_NOOP("Accepted, but nothing draws it.")),
    undrawn("glow", RgbMod::None, LACQUER_TR_NOOP("Recolours the vertices: a colour and a mode."), oa, anyText),
    spelledAlso("uvCol"),
});
constexpr Argument rgbModArguments[] = {oneOf(LACQUER_TR_NOOP("type"), rgbModNames)};

constexpr auto stageTypes = withAliasesFilled<Choice>({
    choice("diffuseMap", StageType::Diffuse, LACQUER_TR_NOOP("An ordinary colour stage.")),
    choice("normalMap", StageType::Normal, LACQUER_TR_NOOP("The normal map of a colour stage.")),
    spelledAlso("bumpMap"),
    choice("normalParallaxMap", StageType::NormalHeight, LACQUER_TR_NOOP("A normal map with the height in its alpha.")),
    spelledAlso("bumpParallaxMap"),
    spelledAlso("normalHeightMap", daemon),
    choice("specularMap", StageType::Specular,
           LACQUER_TR_NOOP("The colour of the highlight, with the gloss in its alpha.")),
    choice("glowMap", StageType::Glow, LACQUER_TR_NOOP("An image that shines by itself, whatever the light."), {},
           daemon),
    undrawn("heatHazeMap", 0, effectMapHelp, daemon),
    spelledAlso("liquidMap"),
    spelledAlso("reflectionMap"),
    spelledAlso("skyboxMap"),
    spelledAlso("screenMap"),
    spelledAlso("portalMap"),
    spelledAlso("physicalMap"),
});
constexpr Argument stageTypeArguments[] = {oneOf(LACQUER_TR_NOOP("type"), stageTypes)};

constexpr auto attenuationTypes = withAliasesFilled<Choice>({
    undrawn("attenuationMapXY", 0, LACQUER_TR_NOOP("How a light of the second renderer fades."), all),
    spelledAlso("attenuationMapZ"),
});
constexpr Argument attenuationArguments[] = {oneOf(LACQUER_TR_NOOP("type"), attenuationTypes)};

constexpr auto dialectRows = withAliasesFilled<Keyword>({
    atBothLevels(keyword(
        KeywordLevel::Material, "if", conditionArguments, compileIf,
        LACQUER_TR_NOOP(
            "Keeps what follows, up to else or endif, only if the condition holds when the material is compiled."),
        spearmint)),
    namedAlso("#if"),
    atBothLevels(keyword(KeywordLevel::Material, "else", {}, compileElse,
                         LACQUER_TR_NOOP("Keeps what follows only if the condition of its if does not hold."),
                         spearmint)),
    namedAlso("#else"),
    atBothLevels(keyword(KeywordLevel::Material, "endif", {}, compileEndIf, LACQUER_TR_NOOP("Ends an if."), spearmint)),
    namedAlso("#endif"),
    inExtendedScripts(keyword(KeywordLevel::Material, "if", expressionArguments, with<compileBranch, Branch::If>,
                              branchHelp, quake3e)),
    inExtendedScripts(asPrefix(
        keyword(KeywordLevel::Material, "if(", anyText, with<compileBranch, Branch::If>, branchHelp, quake3e))),
    inExtendedScripts(keyword(KeywordLevel::Material, "elif", expressionArguments, with<compileBranch, Branch::ElseIf>,
                              branchHelp, quake3e)),
    inExtendedScripts(asPrefix(
        keyword(KeywordLevel::Material, "elif(", anyText, with<compileBranch, Branch::ElseIf>, branchHelp, quake3e))),
    inExtendedScripts(keyword(KeywordLevel::Material, "else", {}, with<compileBranch, Branch::Else>,
                              LACQUER_TR_NOOP("Keeps the next stage or line only if the one before was left out."),
                              quake3e)),
    inExtendedScripts(keyword(
        KeywordLevel::Stage, "screenMap", mapImage, compileScreenMap,
        LACQUER_TR_NOOP("A blurred copy of the picture, or this image where the engine draws without a frame buffer."),
        quake3e)),
    inExtendedScripts(keyword(KeywordLevel::Stage, "depthFragment", {}, setStageFlag<&DraftStage::depthFragment>,
                              LACQUER_TR_NOOP("Also writes depth where the image is nearly opaque."), quake3e)),
    inExtendedScripts(keyword(KeywordLevel::Stage, "dlight", {}, setStageFlag<&DraftStage::takesLights>,
                              LACQUER_TR_NOOP("Marks the stage that dynamic lights shine on."), quake3e)),
    inExtendedScripts(keyword(KeywordLevel::Material, "noVLCollapse", {}, compileNoVertexLightCollapse,
                              LACQUER_TR_NOOP("Keeps all stages under vertex lighting."), quake3e)),
    keyword(KeywordLevel::Stage, "nextBundle", {}, compileNextBundle,
            LACQUER_TR_NOOP("The image, tcGen and tcMod lines after it describe a second texture of this stage."),
            spearmint),
    keyword(KeywordLevel::Stage, "alphaTest", alphaTestArguments, compileAlphaTest,
            LACQUER_TR_NOOP("Cuts out the pixels whose alpha fails a comparison."), spearmint),
    keyword(KeywordLevel::Stage, "noDepthTest", {}, compileDepthTest,
            LACQUER_TR_NOOP("Draws the stage over everything, whatever its depth."), spearmint),
    keyword(KeywordLevel::Stage, "depthTest", depthTestArguments, compileDepthTest,
            LACQUER_TR_NOOP("Draws the stage over everything, whatever its depth."), spearmint),
    keyword(KeywordLevel::Stage, "clampTexCoords", {}, setStageFlag<&DraftStage::clamp>,
            LACQUER_TR_NOOP("Stops the stage's images from repeating."), spearmint),
    keyword(KeywordLevel::Stage, "clamp", {}, setStageFlag<&DraftStage::clamp>,
            LACQUER_TR_NOOP("Stops the stage's images from repeating."), daemon),
    namedAlso("edgeClamp"),
    wholeLine(keyword(KeywordLevel::Stage, "clampAnimMap", animation, with<compileAnimation, Wrap::Clamp, true>,
                      LACQUER_TR_NOOP("As animMap, with images that do not repeat."), spearmint | jk)),
    wholeLine(keyword(KeywordLevel::Stage, "animClampMap", animation, with<compileAnimation, Wrap::Clamp, true>,
                      LACQUER_TR_NOOP("As animMap, with images that do not repeat."), darkPlaces)),
    wholeLine(keyword(KeywordLevel::Stage, "clampAnimMap", animation, with<compileAnimation, Wrap::Repeat, true>,
                      LACQUER_TR_NOOP("As animMap: this engine does not clamp the frames."), oa)),
    wholeLine(keyword(KeywordLevel::Stage, "oneShotAnimMap", animation, with<compileAnimation, Wrap::Repeat, false>,
                      LACQUER_TR_NOOP("Plays images once and holds the last."), spearmint | jk)),
    wholeLine(keyword(KeywordLevel::Stage, "oneShotClampAnimMap", animation, with<compileAnimation, Wrap::Clamp, false>,
                      LACQUER_TR_NOOP("Plays clamped images once, and holds the last."), spearmint)),
    keyword(
        KeywordLevel::Stage, "map32", mapImage, compileMap,
        LACQUER_TR_NOOP("As map, on a 32-bit display or with texture compression off, which is what Lacquer shows."),
        spearmint | et | rtcw),
    namedAlso("mapNoComp"),
    keyword(KeywordLevel::Stage, "map16", mapImage, compileSkipped,
            LACQUER_TR_NOOP("As map, but only on a 16-bit display or with texture compression on."),
            spearmint | et | rtcw),
    namedAlso("mapComp"),
    wholeLine(keyword(KeywordLevel::Stage, "animMapNoComp", animation, with<compileAnimation, Wrap::Repeat, true>,
                      LACQUER_TR_NOOP("As animMap, with texture compression off, which is what Lacquer shows."),
                      spearmint | et | rtcw)),
    keyword(KeywordLevel::Stage, "animMapComp", animation, compileSkipped,
            LACQUER_TR_NOOP("As animMap, but only with texture compression on."), spearmint | et | rtcw),
    keyword(KeywordLevel::Stage, "lightmap", mapImage, compileLightmapImage,
            LACQUER_TR_NOOP("Uses an image file as the surface's lightmap."), spearmint | et),
    keyword(KeywordLevel::Stage, "fog", switchArguments, compileStageFog,
            LACQUER_TR_NOOP("With on, this stage is fogged although the material says noFog."), spearmint | et | rtcw),
    keyword(KeywordLevel::Stage, "noMipMaps", {}, compileNoMipMaps,
            LACQUER_TR_NOOP("Keeps this stage's images at full size and without mipmaps."), spearmint | oa),
    keyword(KeywordLevel::Stage, "noMipMap", {}, compileNoMipMaps,
            LACQUER_TR_NOOP("Keeps this stage's images at full size and without mipmaps."), spearmint),
    keyword(KeywordLevel::Stage, "noPicMip", {}, compileNoPicMip,
            LACQUER_TR_NOOP("Keeps this stage's images at full size."), spearmint),
    atBothLevels(keyword(KeywordLevel::Material, "picMip2", {}, compileSkipped,
                         LACQUER_TR_NOOP("Uses the texture quality that is set for characters."),
                         spearmint | et | rtcw)),
    keyword(KeywordLevel::Stage, "glow", {}, compileSkipped,
            LACQUER_TR_NOOP("Accepted for other games' sake, and ignored."), spearmint),
    keyword(KeywordLevel::Stage, "glow", {}, setStageFlag<&DraftStage::glow>,
            LACQUER_TR_NOOP("The stage also feeds the blurred glow over the picture."), jk),
    keyword(KeywordLevel::Stage, "surfaceSprites", scatterArguments, compileSurfaceSprites,
            LACQUER_TR_NOOP("Scatters the stage's image over the surface, as grass or rain."), jk),
    spriteSetting<SpriteSetting::FadeEnd>("ssFadeMax", fadeEndArguments,
                                          LACQUER_TR_NOOP("The distance at which the alpha is 0.")),
    spriteSetting<SpriteSetting::FadeGrowth>("ssFadeScale", oneValue,
                                             LACQUER_TR_NOOP("How much sprites widen as they fade with distance.")),
    spriteSetting<SpriteSetting::Variance>("ssVariance", spriteSizeArguments,
                                           LACQUER_TR_NOOP("The largest share by which a sprite is wider and taller.")),
    spriteSetting<SpriteSetting::Turned>(
        "ssHangDown ssAnyAngle ssFaceUp", {},
        LACQUER_TR_NOOP("Upright sprites hang from ceilings, and the others lie flat.")),
    spriteSetting<SpriteSetting::Wind>(
        "ssWind", oneValue,
        LACQUER_TR_NOOP("How far the tops sway in wind, and without it unless ssWindIdle says so.")),
    spriteSetting<SpriteSetting::Sway>("ssWindIdle", oneValue, LACQUER_TR_NOOP("How far the tops sway.")),
    spriteSetting<SpriteSetting::Lean>("ssVertSkew", oneValue, LACQUER_TR_NOOP("How far the tops lean at random.")),
    spriteSetting<SpriteSetting::Milliseconds>("ssFXDuration", lifeArguments,
                                               LACQUER_TR_NOOP("How long an effect lives.")),
    spriteSetting<SpriteSetting::Growth>("ssFXGrow", spriteSizeArguments,
                                         LACQUER_TR_NOOP("How much an effect grows in width and height.")),
    spriteSetting<SpriteSetting::Alpha>("ssFXAlphaRange", alphaRangeArguments,
                                        LACQUER_TR_NOOP("An effect's alpha at its start and at its end.")),
    spriteSetting<SpriteSetting::Weather>("ssFXWeather", {}, LACQUER_TR_NOOP("The sprites show only while it rains.")),
    asPrefix(keyword(KeywordLevel::Stage, "ss", anyText, compileSkipped,
                     LACQUER_TR_NOOP("Accepted, but nothing draws it."), jk)),
    keyword(KeywordLevel::Stage,
            "surfaceSprites ssFadeMax ssFadeScale ssVariance ssWind ssWindIdle ssHangDown ssFaceUp ssFXWeather "
            "ssFXAlphaRange ssFXDuration ssFXGrow ssFaceFlat ssGore ssGoreCentral ssSpurt ssSpurtFlat ssNoOffset",
            anyText, compileDroppedStage,
            LACQUER_TR_NOOP("Accepted for other games' sake. The whole stage is left out."), spearmint),
    keyword(KeywordLevel::Material, "implicitMap", implicitArguments, with<compileImplicit, ImplicitStages::Opaque>,
            LACQUER_TR_NOOP("Makes the usual stages for an image, lit as its use requires. Without an image, the "
                            "material's name is taken."),
            spearmint | et | daemon),
    asPrefix(keyword(KeywordLevel::Material, "implicit", implicitArguments,
                     with<compileImplicit, ImplicitStages::Opaque>,
                     LACQUER_TR_NOOP("Any other word that starts so means implicitMap."), spearmint | et)),
    keyword(KeywordLevel::Material, "implicitMask", implicitArguments, with<compileImplicit, ImplicitStages::Mask>,
            LACQUER_TR_NOOP("As implicitMap, for a two-sided cut-out."), spearmint | et | daemon),
    keyword(KeywordLevel::Material, "implicitBlend", implicitArguments, with<compileImplicit, ImplicitStages::Blend>,
            LACQUER_TR_NOOP("As implicitMap, for a two-sided translucent surface."), spearmint | et | daemon),
    keyword(KeywordLevel::Material, "noFog", {}, setFlag<&Draft::noFog>, LACQUER_TR_NOOP("Keeps fog off the material."),
            spearmint | et | rtcw | daemon),
    keyword(KeywordLevel::Material, "noGLFog", {}, compileSkipped, LACQUER_TR_NOOP("Accepted, but nothing draws it."),
            jk),
    keyword(KeywordLevel::Material, "noVLCollapse", {}, compileNoVertexLightCollapse,
            LACQUER_TR_NOOP("Keeps all stages under vertex lighting."), spearmint),
    keyword(KeywordLevel::Material, "spriteGen", spriteGenArguments, compileSpriteGen,
            LACQUER_TR_NOOP("Chooses how a sprite with this material is turned."), spearmint),
    keyword(KeywordLevel::Material, "spriteScale", oneValue, compileSpriteScale,
            LACQUER_TR_NOOP("Multiplies the radius of a sprite with this material."), spearmint),
    wholeLine(keyword(KeywordLevel::Material, "sun", sunlight, compileSun,
                      LACQUER_TR_NOOP("Parallel light from a sky. The game also takes its direction to light models."),
                      spearmint | jk)),
    keyword(KeywordLevel::Material, "fogVars", levelFogArguments, compileDepthFog<GlobalFog>,
            LACQUER_TR_NOOP("Fog over the whole level: linear up to a distance above 1, otherwise of that density."),
            spearmint | et | rtcw),
    keyword(KeywordLevel::Material, "skyFogVars", levelFogArguments, compileDepthFog<SkyFog>,
            LACQUER_TR_NOOP("Fog on the sky."), spearmint | et | rtcw),
    keyword(KeywordLevel::Material, "waterFogVars", levelFogArguments, compileDepthFog<WaterFog>,
            LACQUER_TR_NOOP("Fog under water."), spearmint | et | rtcw),
    keyword(KeywordLevel::Material, "viewFogVars", levelFogArguments, compileDepthFog<InsideFog>,
            LACQUER_TR_NOOP("The fog that is seen from inside this material's volume."), spearmint),
    keyword(KeywordLevel::Material, "sunShader", sunShaderArguments, compileSunShader,
            LACQUER_TR_NOOP("The material of the sun's disc."), spearmint | et | rtcw),
    keyword(KeywordLevel::Material, "lightGridMulAmb", oneValue, with<compileGridScale, &LightGridScale::ambient>,
            LACQUER_TR_NOOP("Scales the ambient light on all models of the level."), spearmint | et | rtcw),
    keyword(KeywordLevel::Material, "lightGridMulDir", oneValue, with<compileGridScale, &LightGridScale::directed>,
            LACQUER_TR_NOOP("Scales the directed light on all models of the level."), spearmint | et | rtcw),
    keyword(KeywordLevel::Material, "distanceCull", distanceCullArguments, compileDistanceCull,
            LACQUER_TR_NOOP("Fades foliage out between two distances."), spearmint | et),
    keyword(KeywordLevel::Material, "distanceCull", distanceCullArguments, compileSkipped, ignoredHelp, darkPlaces),
    keyword(KeywordLevel::Material, "allowCompress", {}, compileSkipped,
            LACQUER_TR_NOOP("Allows the images to be compressed."), spearmint | et | rtcw),
    keyword(KeywordLevel::Material, "noCompress", {}, compileSkipped, LACQUER_TR_NOOP("Keeps the images uncompressed."),
            spearmint | et | rtcw),
    keyword(KeywordLevel::Material, "noTC", {}, compileSkipped, LACQUER_TR_NOOP("Keeps the images uncompressed."),
            spearmint | jk),
    keyword(KeywordLevel::Material, "aliasShader", oneMaterial, compileSkipped,
            LACQUER_TR_NOOP("Another material to use where the player has switched aliases on."), spearmint),
    keyword(KeywordLevel::Material,
            "fogOnly surfaceColor surfaceDensity subdivisions force32bit portalSky damageShader", anyText,
            compileSkipped, ignoredHelp, spearmint),
    keyword(KeywordLevel::Material, "surfaceLight lightColor hitLocation hitMaterial", anyText, compileSkipped,
            ignoredHelp, spearmint | jk),
    keyword(KeywordLevel::Material, "material", anyText, compileSkipped,
            LACQUER_TR_NOOP("The kind of surface, for footsteps and impacts."), jk),
    notDrawn(KeywordLevel::Material, "lightFalloffImage", oneImage,
             LACQUER_TR_NOOP("How a light of the second renderer fades."), et),
    notDrawn(KeywordLevel::Stage, "edgeClamp zeroClamp forceHighQuality", {}, samplingHelp, et),
    notDrawn(KeywordLevel::Stage, "colored", {}, stateHelp, et),
    keyword(KeywordLevel::Stage, "stage", attenuationArguments, compileStageType,
            LACQUER_TR_NOOP("Says what the stage's image is for."), et),
    keyword(KeywordLevel::Stage, "rgbMod", rgbModArguments, compileRgbMod,
            LACQUER_TR_NOOP("Changes the vertex colours after rgbGen."), oa),
    notDrawn(KeywordLevel::Stage, "mipOffset", oneValue, LACQUER_TR_NOOP("Biases the choice of mipmap."), oa),
    notDrawn(KeywordLevel::Stage, "program vertexProgram fragmentProgram", anyText, programHelp, oa),
    notDrawn(KeywordLevel::Stage,
             "normalMap specMap shadeBallMap map2 map3 map4 map5 map6 map7 clampMap2 clampMap3 clampMap4 clampMap5 "
             "clampMap6 clampMap7 animMap2 animMap3 animMap4 animMap5 animMap6 animMap7 clampAnimMap2 clampAnimMap3 "
             "clampAnimMap4 clampAnimMap5 clampAnimMap6 clampAnimMap7 videoMap2 videoMap3 videoMap4 videoMap5 "
             "videoMap6 videoMap7",
             anyText, extraHelp, oa),
    keyword(KeywordLevel::Stage, "stage", stageTypeArguments, compileStageType,
            LACQUER_TR_NOOP("Says what the stage's image is for."), gl2 | daemon),
    keyword(KeywordLevel::Stage, "normalScale", normalScaleArguments, compileNormalScale,
            LACQUER_TR_NOOP("The strength of the normal map; a negative number flips an axis."), gl2 | daemon),
    keyword(KeywordLevel::Stage, "parallaxDepth", parallaxArguments, compileParallaxDepth,
            LACQUER_TR_NOOP("The depth of the height map."), gl2),
    keyword(KeywordLevel::Stage, "specularReflectance", reflectanceArguments, compileSpecularReflectance,
            LACQUER_TR_NOOP("The strength of the highlight."), gl2),
    keyword(KeywordLevel::Stage, "gloss", fractionArguments, compileGloss, glossHelp, gl2),
    keyword(KeywordLevel::Stage, "specularExponent", exponentArguments, compileSpecularExponent, glossHelp, gl2),
    keyword(KeywordLevel::Stage, "roughness", fractionArguments, compileRoughness, glossHelp, gl2),
    keyword(KeywordLevel::Stage, "specularScale", specularScaleArguments, compileSpecularScale,
            LACQUER_TR_NOOP("The strength or colour of the highlight, and its gloss."), gl2),
    wholeLine(keyword(KeywordLevel::Material, "q3gl2_sun", sunlight, compileSun,
                      LACQUER_TR_NOOP("As q3map_sun, with shadows that Lacquer does not draw."), gl2)),
    notDrawn(KeywordLevel::Material, "q3gl2_tonemap", anyText,
             LACQUER_TR_NOOP("The level's tone mapping and exposure limits."), gl2),
    notDrawn(KeywordLevel::Material, "dp_reflect", anyText,
             LACQUER_TR_NOOP("A tinted reflection in the surface's plane."), darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_refract", anyText, LACQUER_TR_NOOP("A tinted refraction."), darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_water", anyText,
             LACQUER_TR_NOOP("Reflection and refraction, mixed by the angle of view."), darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_waterscroll", anyText, LACQUER_TR_NOOP("Scrolls the water's normal map."),
             darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_camera", {}, LACQUER_TR_NOOP("Shows a camera's view."), darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_reflectcube", anyText, LACQUER_TR_NOOP("A reflection from a cube map."),
             darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_glossintensitymod", oneValue,
             LACQUER_TR_NOOP("The strength of the highlight."), darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_glossexponentmod", oneValue, glossHelp, darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_offsetmapping", anyText,
             LACQUER_TR_NOOP("Parallax from the height map: mode, scale and bias."), darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_rtlightambient dp_shadow dp_noshadow dp_nortlight", anyText, realTimeHelp,
             darkPlaces),
    keyword(KeywordLevel::Material, "dp_meshcollisions", {}, compileSkipped,
            LACQUER_TR_NOOP("Things collide with the surface's triangles."), darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_polygonoffset", anyText,
             LACQUER_TR_NOOP("As polygonOffset, with a factor and units."), darkPlaces),
    notDrawn(KeywordLevel::Material, "dp_transparentsort", anyText,
             LACQUER_TR_NOOP("The group in which a transparent surface is sorted: sky, distance or hud."), darkPlaces),
    notDrawn(KeywordLevel::Material,
             "dp_shaderkillifcvar dp_shaderkillifcvarzero dp_noshaderkillifcvar dp_noshaderkillifcvarzero", anyText,
             killHelp, darkPlaces),
    notDrawn(KeywordLevel::Material, "sky", anyText, LACQUER_TR_NOOP("A sky box."), darkPlaces),
    atBothLevels(keyword(KeywordLevel::Material, "diffuseMap", oneImage, compileDiffuseMap,
                         LACQUER_TR_NOOP("The surface's colour, which is lit pixel by pixel."), daemon)),
    atBothLevels(keyword(KeywordLevel::Material, "normalMap", oneImage, compileNormalMap,
                         LACQUER_TR_NOOP("The normal map of a colour stage."), daemon)),
    namedAlso("bumpMap"),
    atBothLevels(keyword(KeywordLevel::Material, "normalHeightMap", oneImage, compileNormalHeightMap,
                         LACQUER_TR_NOOP("A normal map with the height in its alpha."), daemon)),
    atBothLevels(keyword(KeywordLevel::Material, "heightMap", oneImage, compileHeightMap,
                         LACQUER_TR_NOOP("The height of the surface, from black to white."), daemon)),
    atBothLevels(keyword(KeywordLevel::Material, "specularMap", oneImage, compileSpecularMap,
                         LACQUER_TR_NOOP("The colour of the highlight, with the gloss in its alpha."), daemon)),
    atBothLevels(notDrawn(KeywordLevel::Material, "physicalMap", anyText, lightingMapHelp, daemon, compileOtherMap)),
    atBothLevels(keyword(KeywordLevel::Material, "glowMap", oneImage, compileGlowMap,
                         LACQUER_TR_NOOP("An image that shines by itself, whatever the light."), daemon)),
    atBothLevels(notDrawn(KeywordLevel::Material, "reflectionMap reflectionMapBlended", anyText, lightingMapHelp,
                          daemon, compileOtherMap)),
    notDrawn(KeywordLevel::Stage, "skyboxMap screenMap portalMap heatHazeMap liquidMap cubeMap cameraCubeMap", anyText,
             effectMapHelp, daemon, compileOtherMap),
    atBothLevels(notDrawn(KeywordLevel::Material,
                          "zeroClamp alphaZeroClamp noClamp linear nearest fitScreen imageMinDimension "
                          "imageMaxDimension rawColorMap linearColorMap rawSpecularMap linearSpecularMap",
                          anyText, samplingHelp, daemon)),

    keyword(KeywordLevel::Stage, "rgb red green blue alpha", channelArguments, compileChannel, channelHelp, daemon),
    notDrawn(KeywordLevel::Stage,
             "color colored vertexColor inverseVertexColor rawRgbGen linearRgbGen alphaTest maskRed maskGreen maskBlue "
             "maskAlpha maskColor maskDepth if ifStatic",
             anyText, stateHelp, daemon),
    notDrawn(KeywordLevel::Stage, "translate scroll scale centerScale shear rotate", anyText, coordinateHelp, daemon),
    notDrawn(KeywordLevel::Stage,
             "normalFormat specularExponentMin specularExponentMax refractionIndex fresnelPower fresnelScale "
             "fresnelBias deformMagnitude",
             anyText, lightingHelp, daemon),
    notDrawn(KeywordLevel::Material, "translucent forceOpaque mirror fogGradient dpOffsetMapping table", anyText,
             stateHelp, daemon),
    keyword(KeywordLevel::Stage, "depthFade", fadeArguments, compileStageDepthFade,
            LACQUER_TR_NOOP("Fades the stage where it meets other surfaces, over that distance."), daemon),
    notDrawn(KeywordLevel::Material, "when", anyText,
             LACQUER_TR_NOOP("Uses another material while the game reports that state."), daemon),
});

}  // namespace

std::span<const Keyword> dialectKeywords() {
    return dialectRows;
}

}  // namespace lacquer
