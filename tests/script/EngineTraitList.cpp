#include "tests/script/EngineTraitList.h"
#include "core/script/DialectFiles.h"

namespace lacquer {
namespace {

const ImageRules& imagesOf(Dialect dialect) {
    return fileRulesOf(dialect).images;
}

const DrawRules& frameOf(Dialect dialect) {
    return drawingOf(dialect).frame;
}

std::vector<EngineTrait> fileTraits() {
    const std::vector<std::string_view> order{"order", "definitions", "live"};
    return {
        {"Scripts lie in", {"stages", "live"}, worded(traitsOf, &DialectTraits::scriptFolder)},
        {"Further scripts", {"shaderx"}, worded(fileRulesOf, &FileRules::extendedScriptSuffix)},
        {"Packages", {}, worded(fileRulesOf, &FileRules::packageSuffixes)},
        {"The strongest package", order,
         worded(
             fileRulesOf, &FileRules::packageOrder,
             {"The last name, in capitals", "The last name, in small letters", "The newest version, then its `DEPS`"})},
        {"Loose files", order,
         worded(fileRulesOf, &FileRules::looseFiles,
                {"Beat their folder's packages", "Lose to their folder's packages", "Beat all packages",
                 "Lose to all packages", "Are not read"})},
        {"Of two scripts that define a name, the winner is", order,
         worded(fileRulesOf, &FileRules::winningScript,
                {"The last listed, so the weaker source", "The first listed, so the stronger source",
                 "The first by file name", "The last by file name", "Not defined"})},
        {"Among duplicates", order,
         worded(fileRulesOf, &FileRules::duplicates,
                {"The first in a script wins", "The last in a script wins", "One that opens its script wins",
                 "The last wins if another name took its hash slot first"})},
        {"Stray text or an open brace loses",
         {"faults"},
         worded(fileRulesOf, &FileRules::faultyScript,
                {"The file", "The file, unless it comes before the first definition",
                 "The file, but only for stray text", "The rest of the file", "What follows, in other scripts too"})},
        {"`#` starts a comment", {"faults"}, worded(fileRulesOf, &FileRules::hashStartsComment)},
        {"A loose script whose name is not ASCII",
         {},
         worded(fileRulesOf, &FileRules::deletesNonAsciiScripts, {"Is read", "Is deleted from the disk"})},
    };
}

std::vector<EngineTrait> imageTraits() {
    const std::vector<std::string> refusals{"Is read", "Counts as absent", "Gives no image", "Ends the level",
                                            "Crashes the game"};
    return {
        {"Formats, in order", {"images"}, worded(imagesOf, &ImageRules::extensions)},
        {"The extension that is written",
         {"images"},
         worded(imagesOf, &ImageRules::writtenExtension, {"Is tried first", "Is ignored", "Is required"})},
        {"A top-down TGA",
         {"images"},
         worded(imagesOf, &ImageRules::honoursTopDownTga, {"Is upside down", "Is upright"})},
        {"A TGA with a palette", {}, worded(imagesOf, &ImageRules::paletteTga, refusals)},
        {"A progressive JPEG", {}, worded(imagesOf, &ImageRules::progressiveJpeg, refusals)},
        {"A grey PNG, or one with a palette", {}, worded(imagesOf, &ImageRules::paletteOrGreyPng, refusals)},
        {"A side that is no power of two",
         {"images"},
         worded(imagesOf, &ImageRules::oddSizes, {"Is rounded down", "Is rounded up", "Is kept", "Is refused"})},
    };
}

std::vector<EngineTrait> scriptTraits() {
    return {
        {"Reads one directive a line", {"faults"}, worded(traitsOf, &DialectTraits::readsLineByLine)},
        {"A faulty line loses",
         {"faults"},
         [](Dialect dialect) -> std::string {
             const DialectTraits& traits = traitsOf(dialect);
             return traits.skipsFaultyLines       ? "Itself"
                    : traits.skipsUnknownKeywords ? "Itself, if its keyword is unknown"
                                                  : "The material";
         }},
        {"Stages of a material", {}, worded(traitsOf, &DialectTraits::mostStages)},
        {"Frames of an animation", {}, worded(traitsOf, &DialectTraits::mostFrames)},
        {"Stages drawn",
         {"stages", "live"},
         worded(traitsOf, &DialectTraits::drawsOneLayer, {"All", "One, or two for terrain"})},
        {"Sort of a blend", {}, worded(traitsOf, &DialectTraits::blendSort)},
        {"A `$lightmap` stage on a surface without one",
         {"level", "levels", "lightmaps"},
         worded(drawingOf, &DialectDrawing::missingLightmap,
                {"Is white", "Takes the vertex light", "Leaves the vertex light to the next stage"})},
        {"A blend that writes depth",
         {},
         worded(drawingOf, &DialectDrawing::repairsDepthWrites, {"Does so", "Is sorted apart, and mostly does not"})},
        {"Waves",
         {"stages"},
         worded(frameOf, &DrawRules::waves, {"Quake 3's table", "A finer table", "An even table"})},
        {"The screen keeps alpha", {}, worded(frameOf, &DrawRules::hasDestinationAlpha)},
        {"Maps for light by the pixel",
         {},
         worded(traitsOf, &DialectTraits::pixelLighting,
                {"None, or found by name", "Stages of their own", "Lines of a stage"})},
    };
}

std::vector<EngineTrait> levelTraits() {
    const std::vector<std::string_view> levels{"level", "levels", "lightmaps"};
    const std::vector<std::string_view> fog{"fog", "fog-volumes", "sky-fog"};
    const std::vector<std::string_view> models{"models", "entities", "ghoul2"};
    return {
        {"Stored light is multiplied by",
         {"level", "levels", "lightmaps", "live"},
         [](Dialect dialect) { return std::to_string(1 << frameOf(dialect).storedLightShift); }},
        {"Overbright bits", {}, worded(frameOf, &DrawRules::overbrightBits, {"1 in full screen, 0 in a window"})},
        {"Lightmaps beside the level", levels,
         worded(frameOf, &DrawRules::externalLightmaps,
                {"Only if a script names them", "For pages that it does not store",
                 "The same, up to the number of TGAs in its folder", "If it stores none"})},
        {"Lightmaps share one image", {"lightmaps"}, worded(frameOf, &DrawRules::packsLightmaps)},
        {"Triangle soups have lightmaps", {"levels", "lightmaps"}, worded(frameOf, &DrawRules::soupsHaveLightmaps)},
        {"`distanceCull` of the world ends the view", {"level"}, worded(frameOf, &DrawRules::limitsFarPlane)},
        {"The last sort that is fogged", fog, worded(drawingOf, &DialectDrawing::lastFoggedSort)},
        {"Fog over the whole level",
         {"fog-level"},
         worded(frameOf, &DrawRules::levelFog,
                {"A pass, if any", "A pass that spares the sky", "Mixed into each stage"})},
        {"The inner sky box is drawn", {"sky"}, worded(drawingOf, &DialectDrawing::drawsInnerSkyBox)},
        {"A missing side of the sky",
         {"sky-fog"},
         worded(drawingOf, &DialectDrawing::repeatsMissingSkyFace,
                {"Is the default image", "Repeats the side before"})},
        {"Dynamic lights",
         {"lights", "models", "entities"},
         worded(frameOf, &DrawRules::dynamicLights,
                {"A spot cast straight down", "A spot on each triangle's plane", "By the vertex", "By the pixel"})},
        {"Formats tried for a missing model", models, worded(frameOf, &DrawRules::modelExtensions)},
        {"Share of the grid's ambient light on a model", models, worded(frameOf, &DrawRules::gridAmbientScale)},
        {"A model's surface has fewer vertices than", {}, worded(frameOf, &DrawRules::batchVertices)},
    };
}

}  // namespace

std::vector<EngineTraitGroup> engineTraitGroups() {
    return {{"Files and definitions", fileTraits()},
            {"Images", imageTraits()},
            {"Scripts", scriptTraits()},
            {"Levels and models", levelTraits()}};
}

}  // namespace lacquer
