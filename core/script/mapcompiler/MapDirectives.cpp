#include "core/script/mapcompiler/MapDirectives.h"

#include "core/script/CaseBlindMap.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr MapMethod bakedTcGenMethods[] = {{"vector", "(nnn)(nnn)"}, {"ivector", "(nnn)(nnn)"}};
constexpr MapMethod bakedTcModMethods[] = {
    {"translate", "nn"}, {"shift", "nn"}, {"offset", "nn"}, {"scale", "nn"}, {"rotate", "n"}};
constexpr MapMethod alphaModMethods[] = {{"set", "n"},
                                         {"const", "n"},
                                         {"scale", "n"},
                                         {"dotProduct", "(nnn)"},
                                         {"dotProduct2", "(nnn)"},
                                         {"dotProductScale", "(nnnnn)"},
                                         {"dotProduct2Scale", "(nnnnn)"},
                                         {"volume", ""}};
constexpr MapMethod colorModMethods[] = {{"set", "(nnn)"},
                                         {"const", "(nnn)"},
                                         {"scale", "(nnn)"},
                                         {"dotProduct", "(nnn)"},
                                         {"dotProduct2", "(nnn)"},
                                         {"dotProductScale", "(nnnnn)"},
                                         {"dotProduct2Scale", "(nnnnn)"},
                                         {"volume", ""}};
constexpr MapMethod deformMethods[] = {{"move", "wwwwww"}};

constexpr MapDirective directiveRows[] = {
    {"q3map_surfaceLight", "n", CompileNeed::Light, MapEffect::SurfaceLight},
    {"q3map_lightRGB", "nnn", CompileNeed::Light, MapEffect::LightColor},
    {"q3map_lightImage", "w", CompileNeed::Light, MapEffect::LightImage},
    {"q3map_lightSubdivide", "n", CompileNeed::Light, MapEffect::LightSubdivide},
    {"q3map_backSplash", "nn", CompileNeed::Light, MapEffect::BackSplash},
    {"q3map_sun", "nnnnnn", CompileNeed::Light, MapEffect::Sun},
    {"sun", "nnnnnn", CompileNeed::Light, MapEffect::Sun},
    {"q3map_sunExt", "nnnnnn?nn", CompileNeed::Light, MapEffect::Sun},
    {"q3map_skyLight", "nn?n?n?n", CompileNeed::Light, MapEffect::SkyLight},
    {"q3map_bounceScale", "n", CompileNeed::Light, MapEffect::BounceScale},
    {"q3map_bounce", "n", CompileNeed::Light, MapEffect::BounceScale},
    {"q3map_lightStyle", "n", CompileNeed::Light, MapEffect::LightStyle},
    {"q3map_lightmapSampleOffset", "n", CompileNeed::Light, MapEffect::SampleOffset},
    {"q3map_lightmapFilterRadius", "nn", CompileNeed::Light},
    {"q3map_lightmapBrightness", "n", CompileNeed::Light, MapEffect::LightmapBrightness},
    {"q3map_lightmapGamma", "n", CompileNeed::Light, MapEffect::LightmapBrightness},
    {"q3map_lightmapSize", "nn", CompileNeed::Light},
    {"q3map_lightmapMergable", "", CompileNeed::Light},
    {"q3map_normalImage", "w", CompileNeed::Light},
    {"q3map_floodLight", "nnnnnn", CompileNeed::Light},
    {"q3map_noDirty", "", CompileNeed::Light},
    {"q3map_noFast", "", CompileNeed::Light, MapEffect::NoFast},
    {"q3map_splotchFix", "", CompileNeed::Light},
    {"q3map_vertexScale", "n", CompileNeed::Light, MapEffect::VertexScale},
    {"q3map_noVertexLight", "", CompileNeed::Light, MapEffect::NoVertexLight},
    {"q3map_forceSunlight", "", CompileNeed::Light},
    {"q3map_styleMarker", "", CompileNeed::Light},
    {"q3map_styleMarker2", "", CompileNeed::Light},
    {"cull", "w", CompileNeed::Light, MapEffect::Cull},
    {"skyParms", "www", CompileNeed::Light, MapEffect::SkyParms},
    {"qer_editorImage", "w", CompileNeed::Light, MapEffect::EditorImage},
    {"implicitMap", "w", CompileNeed::Light, MapEffect::ImplicitImage},
    {"implicitMask", "w", CompileNeed::Light, MapEffect::ImplicitImage},
    {"implicitBlend", "w", CompileNeed::Light, MapEffect::ImplicitImage},
    {"q3map_patchShadows", "", CompileNeed::Nothing},
    {"q3map_vertexShadows", "", CompileNeed::Nothing},
    {"q3map_noVertexShadows", "", CompileNeed::Nothing},
    {"q3map_baseShader", "w", CompileNeed::Full, MapEffect::Base},
    {"q3map_lightmapSampleSize", "n", CompileNeed::Full},
    {"q3map_lightmapAxis", "w", CompileNeed::Full},
    {"q3map_shadeAngle", "n", CompileNeed::Full},
    {"q3map_onlyVertexLighting", "", CompileNeed::Full, MapEffect::OnlyVertexLighting},
    {"q3map_material", "w", CompileNeed::Full, MapEffect::SurfaceType},
    {"q3map_backShader", "w", CompileNeed::Full, MapEffect::Back},
    {"q3map_cloneShader", "w", CompileNeed::Full, MapEffect::Clone},
    {"q3map_remapShader", "w", CompileNeed::Full, MapEffect::Remap},
    {"q3map_deprecateShader", "w", CompileNeed::Full, MapEffect::Deprecate},
    {"q3map_offset", "n", CompileNeed::Full, MapEffect::Offset},
    {"q3map_invert", "", CompileNeed::Full, MapEffect::Invert},
    {"q3map_fur", "nnn", CompileNeed::Full, MapEffect::Fur},
    {"q3map_tessSize", "n", CompileNeed::Full},
    {"tessSize", "n", CompileNeed::Full},
    {"q3map_textureSize", "nn", CompileNeed::Full, MapEffect::TextureSize},
    {"q3map_globalTexture", "", CompileNeed::Full},
    {"q3map_tcGen", "w", CompileNeed::Full, MapEffect::TcGen, bakedTcGenMethods},
    {"q3map_tcMod", "w", CompileNeed::Full, MapEffect::TcMod, bakedTcModMethods},
    {"q3map_alphaMod", "w", CompileNeed::Full, MapEffect::AlphaMod, alphaModMethods},
    {"q3map_alphaGen", "w", CompileNeed::Full, MapEffect::AlphaMod, alphaModMethods},
    {"q3map_colorMod", "w", CompileNeed::Full, MapEffect::ColorMod, colorModMethods},
    {"q3map_colorGen", "w", CompileNeed::Full, MapEffect::ColorMod, colorModMethods},
    {"q3map_rgbMod", "w", CompileNeed::Full, MapEffect::ColorMod, colorModMethods},
    {"q3map_rgbGen", "w", CompileNeed::Full, MapEffect::ColorMod, colorModMethods},
    {"q3map_flareShader", "w", CompileNeed::Full},
    {"q3map_flare", "w", CompileNeed::Full},
    {"light", "w", CompileNeed::Full},
    {"q3map_surfaceModel", "wnnnnnnn", CompileNeed::Full},
    {"q3map_foliage", "wnnnn", CompileNeed::Full},
    {"q3map_clipModel", "", CompileNeed::Full},
    {"q3map_forceMeta", "", CompileNeed::Full},
    {"q3map_nonPlanar", "", CompileNeed::Full},
    {"q3map_noClip", "", CompileNeed::Full},
    {"q3map_noTJunc", "", CompileNeed::Full},
    {"q3map_noFog", "", CompileNeed::Full},
    {"q3map_fogDir", "(nnn)", CompileNeed::Full},
    {"q3map_indexed", "", CompileNeed::Full},
    {"q3map_terrain", "", CompileNeed::Full},
    {"surfaceParm", "w", CompileNeed::Full, MapEffect::SurfaceParm},
    {"deformVertexes", "w", CompileNeed::Full, MapEffect::Deform, deformMethods},
    {"polygonOffset", "", CompileNeed::Full},
    {"fogParms", "", CompileNeed::Full},
    {"damageShader", "ww", CompileNeed::Full},
};

constexpr MapDirective prefixedParmRow{"q3map_", "", CompileNeed::Full, MapEffect::PrefixedParm};

constexpr MapDirective stageDirectiveRows[] = {
    {"map", "w", CompileNeed::Light, MapEffect::StageImage},
    {"clampMap", "w", CompileNeed::Light, MapEffect::StageImage},
    {"animMap", "ww", CompileNeed::Light, MapEffect::StageImage},
    {"clampAnimMap", "ww", CompileNeed::Light, MapEffect::StageImage},
    {"mapComp", "w", CompileNeed::Light, MapEffect::StageImage},
    {"mapNoComp", "w", CompileNeed::Light, MapEffect::StageImage},
};

}  // namespace

std::span<const MapDirective> mapDirectives() {
    return directiveRows;
}

const MapDirective* findMapDirective(std::string_view word) {
    static const CaseBlindMap<const MapDirective*> byName = [] {
        CaseBlindMap<const MapDirective*> rows;
        for (const MapDirective& row : directiveRows)
            rows.emplace(row.name, &row);
        return rows;
    }();
    if (const auto found = byName.find(word); found != byName.end())
        return found->second;
    return startsWithIgnoringCase(word, prefixedParmRow.name) ? &prefixedParmRow : nullptr;
}

const MapDirective* findMapStageDirective(std::string_view word) {
    const std::span rows{stageDirectiveRows};
    const auto found =
        std::ranges::find_if(rows, [word](const MapDirective& row) { return equalsIgnoringCase(row.name, word); });
    return found != rows.end() ? &*found : nullptr;
}

}  // namespace lacquer
