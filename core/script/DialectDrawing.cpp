#include "core/script/DialectDrawing.h"

namespace lacquer {
namespace {

constexpr DialectDrawing drawingRow(Dialect dialect) {
    switch (dialect) {
    case Dialect::Spearmint:
        return {.frame = {.batchVertices = 1200,
                          .externalLightmaps = ExternalLightmaps::BeyondStoredUpToTgaCount,
                          .facesKeepVertexNormals = true,
                          .soupsHaveLightmaps = true,
                          .unlitFacesAreVertexLit = true,
                          .levelFog = LevelFogStyle::PassLikeVolume,
                          .brushlessFog = BrushlessFog::Everywhere,
                          .modelExtensions = ".iqm .mdr .md3 .mdc",
                          .hasFineLightSpot = true},
                .lastFoggedSort = 5,
                .depthTestsPictures = true,
                .stageFogSwitch = StageFogSwitch::FogsMaterial};
    case Dialect::EnemyTerritory:
        return {.frame = {.overbrightBits = 0,
                          .waves = WaveSteps::Fine,
                          .nearDistance = 3,
                          .batchVertices = 10'000,
                          .hasDestinationAlpha = true,
                          .hasOrangeGrid = true,
                          .externalLightmaps = ExternalLightmaps::BeyondStored,
                          .facesKeepVertexNormals = true,
                          .soupsHaveLightmaps = true,
                          .levelFog = LevelFogStyle::InEachStage,
                          .modelExtensions = ".md3 .mdc",
                          .ignoresModelExtension = true,
                          .gridAmbientScale = 0.5F,
                          .leastAmbient = 0,
                          .hasTintedDefaultLight = true,
                          .turnsUpWrongly = true,
                          .dynamicLights = DynamicLights::PerVertex},
                .lastFoggedSort = 5,
                .lastLitSort = 5,
                .sortsBareSkyAsFog = true,
                .missingLightmap = MissingLightmap::VertexLight,
                .volumeFalloff = FogFalloff::Layered,
                .stageFogSwitch = StageFogSwitch::FogsStage,
                .fadesAllAlphaBlends = true,
                .drawsInnerSkyBox = true};
    case Dialect::JediKnight:
        return {.frame = {.storedLightShift = 0,
                          .overbrightBits = 0,
                          .screensGlow = true,
                          .externalLightmaps = ExternalLightmaps::BeyondStored,
                          .limitsFarPlane = true,
                          .brushlessFog = BrushlessFog::InEachStage,
                          .modelExtensions = "",
                          .specularFollowsLight = true,
                          .dynamicLights = DynamicLights::Projected,
                          .lightSpotImage = "gfx/2d/dlight"},
                .lastFoggedSort = 5,
                .addSort = 15,
                .unblendedStagesAreIdentity = true,
                .missingLightmap = MissingLightmap::VertexLightInNextStage,
                .hidesForceSight = true,
                .repeatsMissingSkyFace = true};
    case Dialect::DarkPlaces:
        return {.frame = {.storedLightShift = 1,
                          .overbrightBits = 1,
                          .batchVertices = 65'535,
                          .externalLightmaps = ExternalLightmaps::IfNoneStored,
                          .facesKeepVertexNormals = true,
                          .soupsHaveLightmaps = true}};
    case Dialect::Daemon:
        return {.frame = {.overbrightBits = 0,
                          .batchVertices = 65'535,
                          .externalLightmaps = ExternalLightmaps::IfNoneStored,
                          .facesKeepVertexNormals = true,
                          .soupsHaveLightmaps = true}};
    case Dialect::Quake3e:
        return {.frame = {.waves = WaveSteps::Even,
                          .packsLightmaps = true,
                          .dynamicLights = DynamicLights::PerPixel,
                          .lightRadiusScale = 0.5F},
                .lastLitSort = 6.99F,
                .repairsDepthWrites = true,
                .mergesAllStages = true,
                .fillsShortLines = true,
                .hasNumberedLightmaps = true,
                .mostExtendedFrames = 24};
    case Dialect::Cnq3:
        return {.frame = {.overbrightBits = 1}, .brightensLightmapFiles = true};
    case Dialect::Wolfenstein:
        return {.frame = {.overbrightBits = 0,
                          .levelFog = LevelFogStyle::InEachStage,
                          .modelExtensions = ".md3 .mdc",
                          .ignoresModelExtension = true},
                .stageFogSwitch = StageFogSwitch::FogsStage};
    default:
        return {};
    }
}

}  // namespace

const DialectDrawing& drawingOf(Dialect dialect) {
    static constexpr auto table = [] {
        std::array<DialectDrawing, allDialects.size()> rows;
        for (const Dialect each : allDialects)
            rows[static_cast<std::size_t>(each)] = drawingRow(each);
        return rows;
    }();
    return table[static_cast<std::size_t>(dialect)];
}

}  // namespace lacquer
