#include "core/script/keywords/Tables.h"

namespace lacquer {
namespace {

using namespace table;

constexpr auto cullSides = withAliasesFilled<Choice>({
    choice("none", Cull::None, LACQUER_TR_NOOP("Draws both sides.")),
    spelledAlso("twoSided"),
    spelledAlso("disable"),
    choice("back", Cull::Front, LACQUER_TR_NOOP("Draws only the reverse side.")),
    spelledAlso("backSide"),
    spelledAlso("backSided"),
    choice("front", Cull::Back, LACQUER_TR_NOOP("Draws only the front, which is the default."), {}, spearmint | et),
    spelledAlso("frontSide", spearmint),
    spelledAlso("frontSided", spearmint),
});
constexpr Argument cullArguments[] = {oneOf(LACQUER_TR_NOOP("sides"), cullSides)};

constexpr const char* underwaterHelp = LACQUER_TR_NOOP("Before ordinary transparent surfaces.");
constexpr const char* additiveHelp = LACQUER_TR_NOOP("After ordinary transparent surfaces.");
constexpr const char* nearestHelp = LACQUER_TR_NOOP("After everything else.");
constexpr const char* layerHelp = LACQUER_TR_NOOP("One of five layers between banners and fog.");
constexpr Choice sortNames[] = {
    choice("portal", 1, LACQUER_TR_NOOP("Mirrors and portals, before everything else.")),
    choice("sky", 2, LACQUER_TR_NOOP("With the sky.")),
    choice("opaque", 3, LACQUER_TR_NOOP("With solid surfaces.")),
    choice("decal", 4, LACQUER_TR_NOOP("With marks on solid surfaces.")),
    choice("seeThrough", 5, LACQUER_TR_NOOP("With grates and fences.")),
    choice("banner", 6, LACQUER_TR_NOOP("After grates, before fog.")),
    choice("underwater", 8, underwaterHelp, {}, all.without(jk)),
    choice("additive", 10, additiveHelp, {}, all.without(jk)),
    choice("nearest", 16, nearestHelp, {}, all.without(jk)),
    choice("inside", 7, layerHelp, {}, jk),
    choice("mid_inside", 8, layerHelp, {}, jk),
    choice("middle", 9, layerHelp, {}, jk),
    choice("mid_outside", 10, layerHelp, {}, jk),
    choice("outside", 11, layerHelp, {}, jk),
    choice("underwater", 13, underwaterHelp, {}, jk),
    choice("additive", 15, additiveHelp, {}, jk),
    choice("nearest", 21, nearestHelp, {}, jk),
};
constexpr Argument sortArguments[] = {
    {.name = LACQUER_TR_NOOP("order"), .example = "opaque", .choices = sortNames, .step = 1}};

constexpr Argument waveDeformArguments[] = {number(LACQUER_TR_NOOP("wavelength"), "100", 1),
                                            argument(wave.name, ArgumentKind::Wave, "sin 0 3 0 0.5")};
constexpr Argument moveDeformArguments[] = {number("x", "0", 0.1F), number("y", "0", 0.1F), number("z", "4", 0.1F),
                                            argument(wave.name, ArgumentKind::Wave, "sin 0 1 0 0.5")};
constexpr Argument normalDeformArguments[] = {number(LACQUER_TR_NOOP("amplitude"), "0.3"),
                                              number(LACQUER_TR_NOOP("frequency"), "0.5")};
constexpr Argument bulgeDeformArguments[] = {number(LACQUER_TR_NOOP("width"), "3", 0.1F),
                                             number(LACQUER_TR_NOOP("height"), "2", 0.1F),
                                             number(LACQUER_TR_NOOP("speed"), "1", 0.1F)};
constexpr auto deformTypes = withAliasesFilled<Choice>({
    choice("wave", DeformType::Wave,
           LACQUER_TR_NOOP("Moves each vertex along its normal, in a ripple of that wavelength."), waveDeformArguments),
    choice("move", DeformType::Move, LACQUER_TR_NOOP("Moves the whole surface back and forth along a direction."),
           moveDeformArguments),
    choice("normal", DeformType::Normal,
           LACQUER_TR_NOOP("Wobbles the normals, and with them reflections and lighting."), normalDeformArguments),
    choice("bulge", DeformType::Bulge, LACQUER_TR_NOOP("Sends a swelling along the s coordinate, as through a hose."),
           bulgeDeformArguments),
    choice("autoSprite", DeformType::AutoSprite,
           LACQUER_TR_NOOP("Turns each quad into a square that faces the viewer.")),
    choice("autoSprite2", DeformType::AutoSprite2,
           LACQUER_TR_NOOP("Turns each quad about its long axis to face the viewer.")),
    choice("projectionShadow", DeformType::ProjectionShadow,
           LACQUER_TR_NOOP("Flattens a model onto the ground, as its shadow.")),
    choice("text0", DeformType::Text,
           LACQUER_TR_NOOP("Replaces the surface by one of the game's eight lines of text, text0 to text7.")),
    spelledAlso("text1"),
    spelledAlso("text2"),
    spelledAlso("text3"),
    spelledAlso("text4"),
    spelledAlso("text5"),
    spelledAlso("text6"),
    spelledAlso("text7"),
    undrawn("rotGrow", DeformType::NotDrawn, LACQUER_TR_NOOP("Turns and grows a sprite."), daemon, anyText),
});
constexpr Argument deformArguments[] = {oneOf(LACQUER_TR_NOOP("type"), deformTypes)};

constexpr Argument skyArguments[] = {argument(LACQUER_TR_NOOP("outer box"), ArgumentKind::SkyBox, "-"),
                                     number(LACQUER_TR_NOOP("cloud height"), "512", 4),
                                     argument(LACQUER_TR_NOOP("inner box"), ArgumentKind::SkyBox, "-")};
constexpr Argument fogArguments[] = {argument(color.name, ArgumentKind::Color, "( 0.5 0.5 0.6 )"),
                                     number(LACQUER_TR_NOOP("opaque distance"), "512", 4)};
constexpr Argument clampTimeArguments[] = {number(LACQUER_TR_NOOP("seconds"), "1", 0.05F)};

constexpr const char* gameFlag = LACQUER_TR_NOOP("A flag for this game's own code.");
constexpr Choice surfaceFlags[] = {
    choice("water", 0, LACQUER_TR_NOOP("A liquid to swim in.")),
    choice("slime", 0, LACQUER_TR_NOOP("A liquid that hurts.")),
    choice("lava", 0, LACQUER_TR_NOOP("A liquid that burns.")),
    choice("fog", 0, LACQUER_TR_NOOP("The brush is a fog volume. Goes with fogParms.")),
    choice("nonsolid", 0, LACQUER_TR_NOOP("Nothing collides with it.")),
    choice("playerclip", 0, LACQUER_TR_NOOP("Blocks players only.")),
    choice("monsterclip", 0, LACQUER_TR_NOOP("Blocks monsters only.")),
    choice("botclip", 0, LACQUER_TR_NOOP("Blocks bots only.")),
    choice("donotenter", 0, LACQUER_TR_NOOP("Bots keep out.")),
    choice("clusterportal", 0, LACQUER_TR_NOOP("Divides the areas that bots plan with.")),
    choice("areaportal", 0, LACQUER_TR_NOOP("Inside a door, hides what lies behind while it is shut.")),
    choice("antiportal", 0, LACQUER_TR_NOOP("Blocks visibility.")),
    choice("hint", 0, LACQUER_TR_NOOP("Forces a split of the level's tree.")),
    choice("skip", 0, LACQUER_TR_NOOP("The face is dropped.")),
    choice("detail", 0, LACQUER_TR_NOOP("Does not split the level's tree.")),
    choice("structural", 0, LACQUER_TR_NOOP("Splits the level's tree.")),
    choice("origin", 0, LACQUER_TR_NOOP("Marks the pivot of a moving brush.")),
    choice("trigger", 0, LACQUER_TR_NOOP("The brush is a trigger.")),
    choice("nodrop", 0, LACQUER_TR_NOOP("Items and bodies vanish here.")),
    choice("nodraw", 0, LACQUER_TR_NOOP("Has no visible surface.")),
    choice("sky", 0, LACQUER_TR_NOOP("Lets sun and sky light in. Goes with skyParms.")),
    choice("trans", 0, LACQUER_TR_NOOP("Does not block visibility.")),
    choice("alphashadow", 0, LACQUER_TR_NOOP("The image's alpha shapes its shadow.")),
    choice("lightfilter", 0, LACQUER_TR_NOOP("The image tints the light that passes through.")),
    choice("nolightmap", 0, LACQUER_TR_NOOP("Gets no lightmap.")),
    choice("pointlight", 0, LACQUER_TR_NOOP("Is lit at its vertices.")),
    choice("nodlight", 0, LACQUER_TR_NOOP("Takes no dynamic lights.")),
    choice("lightgrid", 0, LACQUER_TR_NOOP("Bounds the light grid.")),
    choice("noimpact", 0, LACQUER_TR_NOOP("Missiles vanish on it.")),
    choice("nomarks", 0, LACQUER_TR_NOOP("Takes no impact marks.")),
    choice("slick", 0, LACQUER_TR_NOOP("Has no friction.")),
    choice("nodamage", 0, LACQUER_TR_NOOP("Falling on it does not hurt.")),
    choice("metalsteps", 0, LACQUER_TR_NOOP("Footsteps sound of metal.")),
    choice("nosteps", 0, LACQUER_TR_NOOP("Footsteps are silent.")),
    choice("flesh", 0, LACQUER_TR_NOOP("Impacts sound of flesh.")),
    choice("dust", 0, LACQUER_TR_NOOP("Landing raises dust.")),
    choice("ladder", 0, LACQUER_TR_NOOP("Can be climbed, in games that have ladders.")),
    choice("clipmissile", 0, gameFlag, {}, et | rtcw),
    choice("slag", 0, gameFlag, {}, et | rtcw),
    choice("donotenterlarge", 0, gameFlag, {}, et | rtcw),
    choice("glass", 0, gameFlag, {}, et | rtcw),
    choice("metal", 0, gameFlag, {}, et | rtcw),
    choice("woodsteps", 0, gameFlag, {}, et | rtcw),
    choice("grasssteps", 0, gameFlag, {}, et | rtcw),
    choice("gravelsteps", 0, gameFlag, {}, et | rtcw),
    choice("carpetsteps", 0, gameFlag, {}, et | rtcw),
    choice("snowsteps", 0, gameFlag, {}, et | rtcw),
    choice("roofsteps", 0, gameFlag, {}, et | rtcw),
    choice("rubble", 0, gameFlag, {}, et | rtcw),
    choice("monsterslick", 0, gameFlag, {}, et | rtcw),
    choice("monsterslicknorth", 0, gameFlag, {}, et | rtcw),
    choice("monsterslickeast", 0, gameFlag, {}, et | rtcw),
    choice("monsterslicksouth", 0, gameFlag, {}, et | rtcw),
    choice("monsterslickwest", 0, gameFlag, {}, et | rtcw),
    choice("ai_nosight", 0, gameFlag, {}, et | rtcw),
    choice("clipshot", 0, gameFlag, {}, et | rtcw),
    choice("ceramic", 0, gameFlag, {}, et | rtcw),
    choice("splash", 0, gameFlag, {}, et),
    choice("landmine", 0, gameFlag, {}, et),
    choice("nonopaque", 0, gameFlag, {}, jk),
    choice("shotclip", 0, gameFlag, {}, jk),
    choice("terrain", 0, gameFlag, {}, jk),
    choice("abseil", 0, gameFlag, {}, jk),
    choice("outside", 0, gameFlag, {}, jk),
    choice("inside", 0, gameFlag, {}, jk),
    choice("nomiscents", 0, gameFlag, {}, jk),
    choice("forcefield", 0, gameFlag, {}, jk),
    choice("forcesight", 0, gameFlag, {}, jk),
};
constexpr Argument surfaceParmArguments[] = {oneOf(LACQUER_TR_NOOP("flag"), surfaceFlags, "nomarks")};

constexpr Keyword surfaceParmKeyword() {
    Keyword entry = keyword(KeywordLevel::Material, "surfaceParm", surfaceParmArguments, compileSurfaceParm,
                            LACQUER_TR_NOOP("Sets a flag that the map compiler stores in the level. Only fog, sky and "
                                            "nodlight also change the drawing."));
    entry.audience = Audience::MapCompiler;
    return accumulating(entry);
}

constexpr auto materialRows = withAliasesFilled<Keyword>({
    keyword(KeywordLevel::Material, "cull", cullArguments, compileCull,
            LACQUER_TR_NOOP("Chooses which sides of a surface are drawn. Without it, only the front is.")),
    keyword(KeywordLevel::Material, "sort", sortArguments, compileSort,
            LACQUER_TR_NOOP("Sets the place in the draw order, by name or number. Lower is drawn first.")),
    keyword(KeywordLevel::Material, "portal", {}, compilePortal,
            LACQUER_TR_NOOP("Makes a mirror or a camera portal. The level needs a misc_portal_surface beside it.")),
    keyword(KeywordLevel::Material, "polygonOffset", {}, setFlag<&Draft::polygonOffset>,
            LACQUER_TR_NOOP(
                "Pulls the surface slightly towards the viewer, so that a decal does not flicker on its wall.")),
    keyword(KeywordLevel::Material, "noPicMip", {}, compileNoPicMip,
            LACQUER_TR_NOOP("Keeps the images named after it at full size, whatever the player's texture quality.")),
    keyword(KeywordLevel::Material, "noMipMaps", {}, compileNoMipMaps,
            LACQUER_TR_NOOP("Keeps the images named after it at full size and without mipmaps.")),
    namedAlso("noMipMap", spearmint | et | rtcw),
    keyword(KeywordLevel::Material, "entityMergable", {}, setFlag<&Draft::entityMergable>,
            LACQUER_TR_NOOP("Lets surfaces of different entities be drawn together, as for smoke puffs.")),
    keyword(KeywordLevel::Material, "clampTime", clampTimeArguments, compileClampTime,
            LACQUER_TR_NOOP("Stops the material's clock after that many seconds.")),
    accumulating(keyword(KeywordLevel::Material, "deformVertexes", deformArguments, compileDeform,
                         LACQUER_TR_NOOP("Moves the vertices of the surface. Up to three apply, in order."))),
    namedAlso("deform", jk),
    keyword(KeywordLevel::Material, "skyParms", skyArguments, compileSkyParms,
            LACQUER_TR_NOOP("Makes a sky from a box of six images, with the stages as clouds. Write - for no box.")),
    wholeLine(keyword(KeywordLevel::Material, "fogParms", fogArguments, compileFogParms,
                      LACQUER_TR_NOOP("Gives a fog volume its colour and the distance at which it is opaque."))),
    surfaceParmKeyword(),
});

}  // namespace

std::span<const Keyword> materialKeywords() {
    return materialRows;
}

}  // namespace lacquer
