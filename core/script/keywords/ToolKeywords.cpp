#include "core/script/keywords/Tables.h"

namespace lacquer {
namespace {

using namespace table;

constexpr Keyword forCompiler(std::string_view name, std::span<const Argument> arguments, const char* help,
                              void (*compile)(Compilation&) = compileToolLine) {
    Keyword entry = keyword(KeywordLevel::Material, name, arguments, compile, help);
    entry.audience = Audience::MapCompiler;
    entry.takesWholeLine = compile != compileLight;
    return entry;
}

constexpr Keyword forEditor(std::string_view name, std::span<const Argument> arguments, const char* help) {
    Keyword entry = forCompiler(name, arguments, help);
    entry.audience = Audience::LevelEditor;
    return entry;
}

constexpr Argument depthFadeArguments[] = {number(LACQUER_TR_NOOP("distance"), "24", 1),
                                           number(LACQUER_TR_NOOP("bias"), "0", 1)};
constexpr Argument opacityArguments[] = {number(LACQUER_TR_NOOP("opacity"), "0.5")};
constexpr Argument powerArguments[] = {number(LACQUER_TR_NOOP("power"), "400", 10)};
constexpr Argument unitsArguments[] = {number(LACQUER_TR_NOOP("units"), "64", 1)};
constexpr Argument degreesArguments[] = {number(LACQUER_TR_NOOP("degrees"), "60", 1)};
constexpr Argument rgbArguments[] = {sunlight[0], sunlight[1], sunlight[2]};
constexpr Argument splashArguments[] = {number(LACQUER_TR_NOOP("percent"), "5", 1),
                                        number(LACQUER_TR_NOOP("distance"), "24", 1)};
constexpr Argument skylightArguments[] = {number(LACQUER_TR_NOOP("power"), "100", 5),
                                          number(LACQUER_TR_NOOP("iterations"), "3", 1),
                                          optional(number(LACQUER_TR_NOOP("lowest elevation"), "0", 1)),
                                          optional(number(LACQUER_TR_NOOP("highest elevation"), "90", 1)),
                                          optional(number(LACQUER_TR_NOOP("colours from the box"), "1", 1))};
// A line with only one of the last two stops the compiler, so neither is optional. Their examples change no light.
constexpr Argument softSunArguments[] = {sunlight[0],
                                         sunlight[1],
                                         sunlight[2],
                                         sunlight[3],
                                         sunlight[4],
                                         sunlight[5],
                                         number(LACQUER_TR_NOOP("softness"), "0", 0.1F),
                                         number(LACQUER_TR_NOOP("samples"), "1", 1)};
constexpr Argument floodArguments[] = {sunlight[0],
                                       sunlight[1],
                                       sunlight[2],
                                       number(LACQUER_TR_NOOP("distance"), "1024", 8),
                                       number(LACQUER_TR_NOOP("intensity"), "128", 1),
                                       number(LACQUER_TR_NOOP("directionality"), "1")};
constexpr Argument furArguments[] = {number(LACQUER_TR_NOOP("layers"), "8", 1),
                                     number(LACQUER_TR_NOOP("spacing"), "1.25", 0.05F),
                                     number(LACQUER_TR_NOOP("fade"), "0.1")};
constexpr Argument scatteredModel =
    argument(LACQUER_TR_NOOP("model"), ArgumentKind::Word, "models/mapobjects/grass.md3");
constexpr Argument scatterSpacing = number(LACQUER_TR_NOOP("spacing"), "64", 1);
constexpr Argument scatterOdds = number(LACQUER_TR_NOOP("odds"), "0.1");
constexpr Argument surfaceModelArguments[] = {scatteredModel,
                                              scatterSpacing,
                                              scatterOdds,
                                              number(LACQUER_TR_NOOP("least scale"), "1"),
                                              number(LACQUER_TR_NOOP("greatest scale"), "1"),
                                              number(LACQUER_TR_NOOP("least angle"), "0", 1),
                                              number(LACQUER_TR_NOOP("greatest angle"), "360", 1),
                                              number(LACQUER_TR_NOOP("follows the slope"), "1", 1)};
constexpr Argument foliageArguments[] = {scatteredModel, number(LACQUER_TR_NOOP("scale"), "1"), scatterSpacing,
                                         scatterOdds, number(LACQUER_TR_NOOP("inverts alpha"), "0", 1)};
constexpr Argument radiiArguments[] = {number(LACQUER_TR_NOOP("own radius"), "0", 1),
                                       number(LACQUER_TR_NOOP("cast radius"), "8", 1)};
constexpr Argument sizeArguments[] = {number(LACQUER_TR_NOOP("width"), "256", 1),
                                      number(LACQUER_TR_NOOP("height"), "256", 1)};
constexpr const char* lightmapAxisHelp = LACQUER_TR_NOOP("The axis along which the lightmap is projected.");
constexpr Choice lightmapAxes[] = {choice("x", 0, lightmapAxisHelp), choice("y", 1, lightmapAxisHelp),
                                   choice("z", 2, lightmapAxisHelp)};
constexpr Argument axisArguments[] = {oneOf(LACQUER_TR_NOOP("axis"), lightmapAxes, "z")};
constexpr Argument wordArguments[] = {argument(LACQUER_TR_NOOP("name"), ArgumentKind::Word, "concrete")};
constexpr Argument directionArguments[] = {argument(LACQUER_TR_NOOP("direction"), ArgumentKind::Vector, "( 0 0 -1 )")};
constexpr const char* editorTestHelp =
    LACQUER_TR_NOOP("The editor draws the pixels whose alpha compares so with the number.");
constexpr Choice editorTests[] = {choice("gequal", 0, editorTestHelp), choice("greater", 1, editorTestHelp),
                                  choice("equal", 2, editorTestHelp), choice("less", 3, editorTestHelp),
                                  choice("lequal", 4, editorTestHelp)};
constexpr Argument editorTestArguments[] = {oneOf(LACQUER_TR_NOOP("test"), editorTests),
                                            number(LACQUER_TR_NOOP("alpha"), "0.5")};

constexpr Argument bakedAxis(const char* name, std::string_view example, float step) {
    return {.name = name, .kind = ArgumentKind::Vector, .example = example, .step = step};
}

constexpr Argument repeatsPerUnit[] = {bakedAxis(LACQUER_TR_NOOP("s per unit"), "( 0.004 0 0 )", 0.0001F),
                                       bakedAxis(LACQUER_TR_NOOP("t per unit"), "( 0 0.004 0 )", 0.0001F)};
constexpr Argument unitsPerRepeat[] = {bakedAxis(LACQUER_TR_NOOP("units along s"), "( 256 0 0 )", 1),
                                       bakedAxis(LACQUER_TR_NOOP("units along t"), "( 0 256 0 )", 1)};
constexpr Choice bakedProjections[] = {
    choice("ivector", 0, LACQUER_TR_NOOP("Projects the image, which repeats after so many units along each axis."),
           unitsPerRepeat),
    choice("vector", 1, LACQUER_TR_NOOP("Projects the image: each coordinate is the position times a vector."),
           repeatsPerUnit)};
constexpr Argument bakedTcGenArguments[] = {oneOf(LACQUER_TR_NOOP("type"), bakedProjections)};

constexpr Argument bakedFactors[] = {number("s", "2"), number("t", "2")};
constexpr Argument bakedShifts[] = {number("s", "0.5"), number("t", "0")};
constexpr auto bakedTcMods = withAliasesFilled<Choice>({
    choice("scale", 0, LACQUER_TR_NOOP("Repeats the image so many times as often. After a rotation it shears."),
           bakedFactors),
    choice("rotate", 1, LACQUER_TR_NOOP("Turns the image about its corner."), degreesArguments),
    choice("translate", 2, LACQUER_TR_NOOP("Shifts the image, after every scale and rotation."), bakedShifts),
    spelledAlso("shift"),
    spelledAlso("offset"),
});
constexpr Argument bakedTcModArguments[] = {oneOf(LACQUER_TR_NOOP("type"), bakedTcMods)};

constexpr Argument slopeDirection[] = {bakedAxis(LACQUER_TR_NOOP("direction"), "( 0 0 1 )", 0.01F)};
constexpr Argument slopeRange[] = {
    argument(LACQUER_TR_NOOP("direction, low and high"), ArgumentKind::Text, "( 0 0 1 0.5 0.9 )")};

constexpr auto vertexModsWith(std::span<const Argument> value) {
    return withAliasesFilled<Choice>({
        choice("dotProduct2", 0,
               LACQUER_TR_NOOP("Multiplies by the square of normal times direction, which falls off faster on slopes."),
               slopeDirection),
        choice("dotProduct", 1,
               LACQUER_TR_NOOP("Multiplies by normal times direction: most where the surface faces that way."),
               slopeDirection),
        choice("dotProduct2Scale", 2,
               LACQUER_TR_NOOP("As dotProduct2, stretched so that low gives 0 and high gives 1."), slopeRange),
        choice("dotProductScale", 3, LACQUER_TR_NOOP("As dotProduct, stretched so that low gives 0 and high gives 1."),
               slopeRange),
        choice("set", 4, LACQUER_TR_NOOP("Gives every vertex this value."), value),
        spelledAlso("const"),
        choice("scale", 5, LACQUER_TR_NOOP("Multiplies every vertex by this value."), value),
        choice("volume", 6, LACQUER_TR_NOOP("The material's other mods act on all vertices inside its brush.")),
    });
}

constexpr Argument bakedColor[] = {color};
constexpr auto alphaMods = vertexModsWith(oneValue);
constexpr auto colorMods = vertexModsWith(bakedColor);
constexpr Argument alphaModArguments[] = {oneOf(LACQUER_TR_NOOP("type"), alphaMods)};
constexpr Argument colorModArguments[] = {oneOf(LACQUER_TR_NOOP("type"), colorMods)};

constexpr auto toolRows = withAliasesFilled<Keyword>({
    forEditor(
        "qer_editorImage", oneImage,
        LACQUER_TR_NOOP("The picture that the level editor shows. It also fixes the size of the texture on a face.")),
    forEditor("qer_trans", opacityArguments, LACQUER_TR_NOOP("Makes the surface translucent in the level editor.")),
    forEditor("qer_alphaFunc", editorTestArguments,
              LACQUER_TR_NOOP("Makes the surface a cut-out in the level editor.")),
    forEditor("qer_noCarve", {}, LACQUER_TR_NOOP("Subtracting brushes does not cut this one.")),
    asPrefix(forEditor("qer", anyText, LACQUER_TR_NOOP("A line for the level editor. The game skips it."))),
    forCompiler("tessSize", unitsArguments,
                LACQUER_TR_NOOP("Cuts faces into pieces of that size, so that a deform has vertices to move.")),
    namedAlso("q3map_tessSize"),
    forCompiler("light", oneValue, LACQUER_TR_NOOP("Adds the default flare. The number is needed, but unused."),
                compileLight),
    accumulating(forCompiler(
        "q3map_sun", std::span{sunlight}.first(6),
        LACQUER_TR_NOOP("Parallel light from a sky. The game also takes its direction to light models."), compileSun)),
    accumulating(forCompiler("q3map_sunExt", softSunArguments,
                             LACQUER_TR_NOOP("As q3map_sun, with two more numbers for soft shadows."), compileSun)),
    forCompiler("q3map_surfaceLight", powerArguments, LACQUER_TR_NOOP("The surface gives off light of that power.")),
    forCompiler("q3map_lightImage", oneImage,
                LACQUER_TR_NOOP("The image whose colours the emitted and bounced light takes.")),
    forCompiler("q3map_lightRGB", rgbArguments, LACQUER_TR_NOOP("The colour of the emitted light.")),
    forCompiler("q3map_lightSubdivide", unitsArguments,
                LACQUER_TR_NOOP("The largest piece into which a light-giving surface is cut.")),
    forCompiler("q3map_lightStyle", oneValue, LACQUER_TR_NOOP("The flicker style of the emitted light.")),
    forCompiler("q3map_backSplash", splashArguments,
                LACQUER_TR_NOOP("Light thrown back onto the surface that gives it.")),
    forCompiler("q3map_bounceScale", oneValue, LACQUER_TR_NOOP("Scales the light that the surface reflects.")),
    namedAlso("q3map_bounce"),
    accumulating(forCompiler("q3map_skyLight", skylightArguments, LACQUER_TR_NOOP("Even light from the whole sky."))),
    forCompiler("q3map_floodLight", floodArguments,
                LACQUER_TR_NOOP("Adds light where the surface lies in the open, if the level has flood light.")),
    forCompiler("q3map_noDirty", {}, LACQUER_TR_NOOP("Exempts the surface from dirt mapping.")),
    forCompiler("q3map_noFast", {}, LACQUER_TR_NOOP("Exempts the surface from fast lighting.")),
    forCompiler("q3map_flare", oneMaterial, LACQUER_TR_NOOP("Adds a flare with that material.")),
    namedAlso("q3map_flareShader"),
    forCompiler("q3map_normalImage", oneImage, LACQUER_TR_NOOP("Bumps to bake into the lightmap.")),
    forCompiler("q3map_shadeAngle", degreesArguments,
                LACQUER_TR_NOOP("Smooths the lighting across edges up to that angle.")),
    forCompiler("q3map_lightmapSampleSize", unitsArguments,
                LACQUER_TR_NOOP("The size of one lightmap texel in the world.")),
    forCompiler("q3map_lightmapSampleOffset", unitsArguments,
                LACQUER_TR_NOOP("How far from the surface its light is sampled.")),
    forCompiler("q3map_lightmapFilterRadius", radiiArguments,
                LACQUER_TR_NOOP("Blurs the surface's own lightmap, and the light that it casts.")),
    forCompiler("q3map_lightmapAxis", axisArguments, lightmapAxisHelp),
    forCompiler("q3map_lightmapSize", sizeArguments,
                LACQUER_TR_NOOP("Gives the surface an external lightmap of that size.")),
    forCompiler("q3map_lightmapBrightness", oneValue, LACQUER_TR_NOOP("Scales the lightmap.")),
    namedAlso("q3map_lightmapGamma"),
    forCompiler("q3map_lightmapMergable", {}, LACQUER_TR_NOOP("Lets surfaces that are not flat share a lightmap.")),
    forCompiler("q3map_splotchFix", {}, LACQUER_TR_NOOP("Fills dark lightmap texels from their neighbours.")),
    forCompiler("q3map_styleMarker", {},
                LACQUER_TR_NOOP("Marks where the stages for light styles go. The second form is for cut-outs.")),
    namedAlso("q3map_styleMarker2"),
    forCompiler("q3map_vertexScale", oneValue, LACQUER_TR_NOOP("Scales the vertex lighting.")),
    forCompiler("q3map_noVertexLight", {}, LACQUER_TR_NOOP("Lighting leaves the vertex colours alone.")),
    forCompiler("q3map_onlyVertexLighting", {}, LACQUER_TR_NOOP("The surface is lit at its vertices only.")),
    forCompiler("q3map_forceSunlight", {}, LACQUER_TR_NOOP("A vertex-lit surface gets the sun even in shadow.")),
    forCompiler("q3map_vertexShadows", {}, LACQUER_TR_NOOP("Obsolete; today's map compilers ignore it.")),
    namedAlso("q3map_noVertexShadows"),
    namedAlso("q3map_patchShadows"),
    forCompiler(
        "q3map_baseShader", oneMaterial,
        LACQUER_TR_NOOP(
            "Replaces all compiler settings above this line by that material's, which must be defined earlier.")),
    forCompiler("q3map_backShader", oneMaterial, LACQUER_TR_NOOP("The material of the reverse side.")),
    forCompiler("q3map_cloneShader", oneMaterial, LACQUER_TR_NOOP("Adds a copy of the surface with that material.")),
    forCompiler("q3map_remapShader", oneMaterial,
                LACQUER_TR_NOOP("Writes that material's name into the level instead.")),
    forCompiler("q3map_deprecateShader", oneMaterial, LACQUER_TR_NOOP("Replaces this material when a map is loaded.")),
    forCompiler("q3map_offset", unitsArguments, LACQUER_TR_NOOP("Moves the surface along its normals.")),
    forCompiler("q3map_invert", {}, LACQUER_TR_NOOP("Flips the surface.")),
    forCompiler("q3map_fur", furArguments, LACQUER_TR_NOOP("Stacks fading copies of the surface, for fur or grass.")),
    accumulating(forCompiler("q3map_surfaceModel", surfaceModelArguments,
                             LACQUER_TR_NOOP("Scatters a model over the surface."))),
    accumulating(forCompiler("q3map_foliage", foliageArguments,
                             LACQUER_TR_NOOP("Scatters Enemy Territory's foliage over the surface."))),
    forCompiler("q3map_clipModel", {}, LACQUER_TR_NOOP("Makes a model's triangles solid.")),
    forCompiler("q3map_forceMeta", {},
                LACQUER_TR_NOOP("Treats a model's triangles as faces, so that they can have lightmaps.")),
    forCompiler("q3map_nonPlanar", {}, LACQUER_TR_NOOP("Merges triangles that are not in one plane.")),
    forCompiler("q3map_noClip", {}, LACQUER_TR_NOOP("The level's tree does not cut the surface.")),
    forCompiler("q3map_noTJunc", {}, LACQUER_TR_NOOP("Skips the repair of T-junctions.")),
    forCompiler("q3map_noFog", {}, LACQUER_TR_NOOP("Keeps the surface out of fog volumes.")),
    forCompiler("q3map_fogDir", directionArguments, LACQUER_TR_NOOP("Chooses the open side of a fog.")),
    forCompiler("q3map_terrain", {}, LACQUER_TR_NOOP("Terrain whose textures are blended from an index image.")),
    forCompiler("q3map_indexed", {}, LACQUER_TR_NOOP("Takes materials and alpha from the index image of its entity.")),
    forCompiler("q3map_globalTexture", {}, LACQUER_TR_NOOP("Texture coordinates are not recentred for each face.")),
    forCompiler("q3map_textureSize", sizeArguments,
                LACQUER_TR_NOOP("The size by which the texture is scaled on brushes, in place of the image's.")),
    forCompiler("q3map_tcGen", bakedTcGenArguments,
                LACQUER_TR_NOOP("Bakes a projection into the texture coordinates.")),
    accumulating(forCompiler("q3map_tcMod", bakedTcModArguments,
                             LACQUER_TR_NOOP("Bakes a change into the texture coordinates."))),
    accumulating(forCompiler(
        "q3map_alphaMod", alphaModArguments,
        LACQUER_TR_NOOP("Sets or scales the vertex alpha, which starts at 1. The lines act in their order."))),
    namedAlso("q3map_alphaGen"),
    accumulating(forCompiler(
        "q3map_colorMod", colorModArguments,
        LACQUER_TR_NOOP("Sets or scales the vertex colour. Light overwrites it, unless q3map_noVertexLight is set."))),
    namedAlso("q3map_colorGen"),
    namedAlso("q3map_rgbMod"),
    namedAlso("q3map_rgbGen"),
    forCompiler("q3map_material", wordArguments, LACQUER_TR_NOOP("The kind of surface, for footsteps and impacts.")),
    forCompiler(
        "q3map_cnq3_depthFade", depthFadeArguments,
        LACQUER_TR_NOOP("In CNQ3, fades smoke or flame where it meets other surfaces. Other engines skip the line."),
        compileMaterialDepthFade),
    asPrefix(forCompiler("q3map", anyText, LACQUER_TR_NOOP("A line for the map compiler. The game skips it."))),
});

}  // namespace

std::span<const Keyword> toolKeywords() {
    return toolRows;
}

}  // namespace lacquer
