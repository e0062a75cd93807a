#pragma once

#include "core/script/DialectDrawing.h"
#include "core/script/DialectFiles.h"
#include "core/script/DialectLaunch.h"

namespace lacquer {

/// How far a wave may be `noise`. Each step includes those before it; beyond them the game ends with an error.
enum class NoiseReach { Color, Alpha, TexCoords, Deforms };

/// How scripts name the maps of a stage that is lit pixel by pixel: in stages of their own, or in lines of that stage.
enum class PixelLighting { None, MapStages, MapLines };

/// Everything in which engines differ, apart from the keywords that each knows and the files that its game needs. The
/// defaults are ioquake3's.
struct DialectTraits {
    std::string_view id;
    std::string_view title;
    /// Of the engines that know a game's words equally well, the one with the highest is suggested.
    int likelihood = 0;
    /// Its scripts are also played on engines older than ioquake3.
    bool hasOlderEngines = false;

    // Files
    std::string_view scriptFolder = "scripts";
    /// A file with this extension is read in place of the script of the same name.
    std::string_view twinExtension;

    // Reading
    /// It takes one directive a line and skips what is left of it, where Quake 3 reads on word by word.
    bool readsLineByLine = false;
    /// A fault loses its line, and never the material or the level.
    bool skipsFaultyLines = false;
    bool skipsUnknownKeywords = false;
    bool takesVectorsWithoutParentheses = false;
    bool limitsImageNames = true;
    std::size_t mostStages = 8;
    std::size_t mostFrames = 8;
    std::size_t mostDeforms = 3;
    std::size_t mostTcMods = 4;

    // What keywords mean
    NoiseReach noiseReach = NoiseReach::Color;
    /// A `cull` line that names the default does not undo an earlier one.
    bool ignoresDefaultCull = false;
    bool clampsSort = false;
    /// `fogParms` may end in `linear`.
    bool hasLinearFog = false;
    /// `sunShader` may end in a scale.
    bool scalesSunDisc = false;
    /// A wave deform with a negative frequency is for flames that lick upwards.
    bool negativeFrequencyRises = false;
    /// A bulge without width and speed pushes every vertex out by its height.
    bool stillBulgeInflates = false;

    // Implicit rules
    /// The sorts of a material without stages, and of one that blends.
    float fogSort = 7;
    float blendSort = 9;
    /// Any opaque stage makes a material solid, and not only the first; a lightmap stage never makes it translucent.
    bool anyStageMakesOpaque = false;
    /// The world and pictures have no entity lighting, and take their vertex colours instead.
    bool lightsOnlyModels = false;
    /// Under vertex lighting, a material without a lightmap stage keeps its stages.
    bool collapsesOnlyLightmapped = false;
    bool needsLightmapStage = true;
    /// It picks one main layer, so what a stack of stages would hide says nothing there.
    bool drawsOneLayer = false;
    PixelLighting pixelLighting = PixelLighting::None;
    /// Its players can turn a bloom on.
    bool hasBloom = false;

    // Starting it
    /// The version of IBSP that it loads, or 0 if it loads none.
    int bspVersion = 46;

    /// What the map compiler assumes when it lights a level for this game.
    std::string_view lightFlags;

    FileRules files;
    DialectDrawing drawing;
    LaunchRules launch;
};

const DialectTraits& traitsOf(Dialect dialect);

}  // namespace lacquer
