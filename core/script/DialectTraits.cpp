#include "core/script/DialectTraits.h"

#include "core/material/Text.h"

namespace lacquer {
namespace {

/// A row for each engine, in the order of `Dialect`. It names only what differs from ioquake3.
constexpr DialectTraits dialectTable[] = {
    {.id = "q3", .title = "Quake 3", .hasOlderEngines = true},
    {.id = "spearmint",
     .title = "Spearmint",
     .likelihood = -1,  // It takes most of the others' words.
     .readsLineByLine = true,
     .takesVectorsWithoutParentheses = true,
     .mostFrames = 64,
     .clampsSort = true,
     .hasLinearFog = true,
     .scalesSunDisc = true,
     .negativeFrequencyRises = true,
     .anyStageMakesOpaque = true,
     .lightsOnlyModels = true,
     .collapsesOnlyLightmapped = true},
    {.id = "et",
     .title = "Enemy Territory",
     .mostFrames = 16,
     .noiseReach = NoiseReach::Alpha,
     .ignoresDefaultCull = true,
     .negativeFrequencyRises = true,
     .bspVersion = 47},
    {.id = "jk",
     .title = "Jedi Academy",
     .scriptFolder = "shaders",
     .mostFrames = 32,
     .noiseReach = NoiseReach::TexCoords,
     .stillBulgeInflates = true,
     .fogSort = 12,
     .blendSort = 14,
     .bspVersion = 0},
    {.id = "oa", .title = "OpenArena", .mostFrames = 16},
    {.id = "gl2",
     .title = "ioquake3 OpenGL 2",
     .likelihood = 1,
     .twinExtension = ".mtr",
     .pixelLighting = PixelLighting::MapStages},
    {.id = "darkplaces",
     .title = "DarkPlaces",
     .readsLineByLine = true,
     .skipsFaultyLines = true,
     .limitsImageNames = false,
     .mostFrames = 64,
     .mostDeforms = 4,
     .mostTcMods = 8,
     .noiseReach = NoiseReach::Deforms,
     .laterLightmapMultiplies = true,
     .drawsOneLayer = true},
    {.id = "daemon",
     .title = "Dæmon",
     .readsLineByLine = true,
     .limitsImageNames = false,
     .mostFrames = 32,
     .noiseReach = NoiseReach::Deforms,
     .needsLightmapStage = false,
     .pixelLighting = PixelLighting::MapLines,
     .bspVersion = 0},
    {.id = "quake3e", .title = "Quake3e", .likelihood = -2},
    {.id = "cnq3", .title = "CNQ3"},
    {.id = "q3-1.32", .title = "Quake 3 1.32"},
    {.id = "rtcw",
     .title = "Return to Castle Wolfenstein",
     .mostFrames = 16,
     .negativeFrequencyRises = true,
     .bspVersion = 47},
};
static_assert(std::size(dialectTable) == allDialects.size());

}  // namespace

const DialectTraits& traitsOf(Dialect dialect) {
    return dialectTable[static_cast<std::size_t>(dialect)];
}

std::string_view dialectId(Dialect dialect) {
    return traitsOf(dialect).id;
}

std::optional<Dialect> dialectWithId(std::string_view id) {
    for (const Dialect dialect : allDialects) {
        if (equalsIgnoringCase(id, dialectId(dialect)))
            return dialect;
    }
    return std::nullopt;
}

std::string_view dialectTitle(Dialect dialect) {
    return traitsOf(dialect).title;
}

}  // namespace lacquer
