#include "tests/script/Compiling.h"

#include <QTest>

#include <set>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

/// The scripts are the insides of a material, with `|` for a line break.
struct RuleCase {
    const char* id;
    const char* fires;
    const char* values;
    const char* doesNotFire;
    std::string_view setting;
};

constexpr RuleCase ruleCases[] = {
    {"blend-shorthand", "{ map a|blendFunc add|}", "stage.0.blend.destination=one",
     "{ map a|blendFunc GL_ONE GL_ONE|}"},
    {"blend-unknown-factor", "{ map a|blendFunc GL_SRC_COLOR GL_SRC_ALPHA|}", "stage.0.blend.source=one",
     "{ map a|blendFunc GL_DST_COLOR GL_SRC_ALPHA|}"},
    {"blend-missing-dst", "{ map a|blendFunc add|blendFunc GL_ZERO|}",
     "stage.0.blend.source=zero; stage.0.blend.destination=one", "{ map a|blendFunc add|}"},
    {"blend-clears-depth-write", "{ map a|blendFunc add|}", "stage.0.depth.write=false",
     "{ map a|depthWrite|blendFunc add|}"},
    {"alphafunc-unknown-off", "{ map a|alphaFunc GT0|alphaFunc GT1|}", "stage.0.alpha_test.compare=always",
     "{ map a|alphaFunc GT0|}"},
    {"alphagen-from-rgbgen-vertex", "{ map a|alphaGen identity|rgbGen vertex|rgbGen identity|}",
     "stage.0.alpha.base=vertex", "{ map a|rgbGen exactVertex|}"},
    {"rgb-const-8bit", "{ map a|rgbGen const ( 0.5 1 0 )|}", "stage.0.color.modifiers.0.value=[127, 255, 0]",
     "{ map a|rgbGen identity|}"},
    {"alpha-const-8bit", "{ map a|alphaGen const 0.5|}", "stage.0.alpha.modifiers.0.value=127",
     "{ map a|alphaGen vertex|}"},
    {"const-wraps", "{ map a|rgbGen const ( 1.5 2 -0.25 )|}", "stage.0.color.modifiers.0.value=[126, 254, 193]",
     "{ map a|rgbGen const ( 1 0 0 )|}"},
    {"alpha-const-missing", "{ map a|alphaGen const|}", "stage.0.alpha.modifiers.0.value=0",
     "{ map a|alphaGen const 0|}"},
    {"portal-range-missing", "{ map a|alphaGen portal|}", "stage.0.alpha.modifiers.0.range=256.0",
     "{ map a|alphaGen portal 256|}"},
    {"portal-range-shared", "{ map a|alphaGen portal 10|} { map a|alphaGen portal 20|}",
     "stage.0.alpha.modifiers.0.range=20.0", "{ map a|alphaGen portal 10|}"},
    {"number-prefix", "{ map a|tcMod scroll 1,5 .5f|}", "stage.0.texcoord.modifiers.0.speed=[1.0, 0.5]",
     "{ map a|tcMod scroll +.5 0x10|}"},
    {"vector-partial", "{ map a|rgbGen const ( 1 1 )|}", "stage.0.color.modifiers.0.value=[255, 255, 0]",
     "{ map a|rgbGen const ( 1 1 0 )|}"},
    {"wave-unknown-func", "{ map a|rgbGen wave 1 2 3 4|}",
     "stage.0.color.modifiers.0.shape=sine; stage.0.color.modifiers.0.base=2.0", "{ map a|rgbGen wave sin 1 2 3 4|}"},
    {"wave-partial", "{ map a|rgbGen wave sin 1 2 3 4|rgbGen wave square 5|}",
     "stage.0.color.modifiers.0.base=5.0; stage.0.color.modifiers.0.phase=3.0", "{ map a|rgbGen wave sin 1 2 3 4|}"},
    {"deform-wave-spread", "deformVertexes wave 50 sin 0 1 0 1 { map a }", "deforms.0.wavelength=50.0",
     "deformVertexes wave 0 sin 0 1 0 1 { map a }"},
    {"deform-wave-div-zero", "deformVertexes wave 0 sin 0 1 0 1 { map a }", "deforms.0.wavelength=0.01",
     "deformVertexes wave 1 sin 0 1 0 1 { map a }"},
    {"deform-text-index", "deformVertexes text9 { map a }", "deforms.0.index=0", "deformVertexes text7 { map a }"},
    {"deform-inert-slot", "deformVertexes bulge 1 2|{ map a }", "deforms=[]", "deformVertexes bulge 1 2 3|{ map a }"},
    {"deform-limit", "deformVertexes odd|deformVertexes text1|deformVertexes text2|deformVertexes text3 { map a }",
     "deforms.1.index=2; deforms.2.kind=absent",
     "deformVertexes text1|deformVertexes text2|deformVertexes text3 { map a }"},
    {"tcmod-broken-slot", "{ map a|tcMod scale 2|tcMod rotate 5|}", "stage.0.texcoord.modifiers=[]",
     "{ map a|tcMod scale 2 2|tcMod rotate 5|}"},
    {"tcmod-surplus-ignored", "{ map a|tcMod rotate 5 detail|}", "stage.0.detail=false",
     "{ map a|tcMod rotate 5|detail|}"},
    {"animmap-frame-limit", "{ animMap 1 a b c d e f g h none|}", "stage.0.image.paths=[a, b, c, d, e, f, g, h]",
     "{ animMap 1 a b c d e f g h|}"},
    {"animmap-appends", "{ animMap 1 a|animMap 2 b|}", "stage.0.image.paths=[a, b]; stage.0.image.fps=2.0",
     "{ animMap 1 a b|}"},
    {"map-replaces-first-frame", "{ animMap 1 a b|map c }", "stage.0.image.paths=[c, b]", "{ map a }"},
    {"lightmap-flag-sticks", "{ map $lightmap map a }", "stage.0.image.path=a; stage.0.texcoord.base=lightmap",
     "{ map a map b }"},
    {"video-wins", "{ videoMap v.roq map a }", "stage.0.image.path=video/v.roq", "{ videoMap none.roq map a }"},
    {"lightmap-missing-white", "{ map $lightmap }", "stage.0.image.kind=white; stage.0.texcoord.base=lightmap",
     "{ map a }", "model"},
    {"image-wrap", "{ clampMap a }", "stage.0.image.wrap=clamp", "{ map $whiteImage }"},
    {"image-mip-default", "{ map a }", "stage.0.image.mipmaps=true; stage.0.image.picmip=true", "noMipMaps { map a }"},
    {"nomipmaps-implies-nopicmip", "noMipMaps { map a }", "stage.0.image.picmip=false", "noPicMip { map a }"},
    {"mip-flags-order", "{ map a } noPicMip", "stage.0.image.picmip=true", "noPicMip { map a }"},
    {"image-extension-fallback", "{ map photo.tga }", "stage.0.image.path=photo.jpg", "{ map photo.jpg }"},
    {"image-first-load-wins", "{ clampMap a } { map a }", "stage.1.image.wrap=clamp", "{ clampMap a } { map A }"},
    {"sky-height-default", "skyParms - 0 -", "features.0.cloud_height=512.0", "skyParms - 512 -"},
    {"sky-box-images", "skyParms e 1 -", "features.0.box=[e_rt.tga, e_lf.tga, e_bk.tga, e_ft.tga, e_up.tga, e_dn.tga]",
     "skyParms - 1 -"},
    {"sky-face-missing", "skyParms none 1 -", "sort=2", "skyParms e 1 -"},
    {"sky-incomplete", "skyParms - 1|{ map a }", "sort=3; features=[]", "skyParms - 1 -|{ map a }"},
    {"sun-global", "q3map_sun 3 0 4 10 0 0|{ map a }",
     "features.0.color=[6.0, 0.0, 8.0]; features.0.direction=[1.0, 0.0, 0.0]", "q3map_sunny 3 0 4 10 0 0|{ map a }"},
    {"sort-from-portal", "portal { map a }", "sort=1", "portal sort 5 { map a }"},
    {"sort-zero-unset", "portal sort blend { map a }", "sort=3", "sort 5 { map a }"},
    {"last-line-wins", "cull none cull back { map a }", "cull=front", "cull none cull odd { map a }"},
    {"line-swallowed", "q3map_sun 1 1 1 1 1|cull none|{ map a }", "cull=back",
     "q3map_sun 1 1 1 1 1 1|cull none|{ map a }"},
    {"blend-default", "{ map a }", "stage.0.blend.source=one; stage.0.blend.destination=zero",
     "{ map a|blendFunc add|}"},
    {"depth-write-default", "{ map a }", "stage.0.depth.write=true", "{ map a|depthWrite|}"},
    {"depth-func-default", "{ map a|depthFunc less|}", "stage.0.depth.compare=less-equal", "{ map a|depthFunc equal|}"},
    {"alphafunc-default", "{ map a }", "stage.0.alpha_test.compare=always", "{ map a|alphaFunc LT128|}"},
    {"rgbgen-default-identity-lighting", "{ map $lightmap }", "stage.0.color.modifiers.0.kind=underbright",
     "{ map a|blendFunc filter|}"},
    {"rgbgen-default-identity", "{ map a|blendFunc filter|}", "stage.0.color.modifiers=[]",
     "{ map a|blendFunc blend|}"},
    {"blend-one-zero", "{ map a|blendFunc GL_ONE GL_ZERO|}", "stage.0.depth.write=true; sort=3",
     "{ map a|blendFunc GL_ZERO GL_ONE|}"},
    {"alphagen-default", "{ map a|rgbGen entity|}", "stage.0.alpha.base=one", "{ map a|alphaGen entity|}"},
    {"alphagen-skip", "{ map a|rgbGen lightingDiffuse|}", "stage.0.alpha.base=lighting",
     "{ map a|rgbGen lightingDiffuse|alphaGen entity|}"},
    {"alpha-identity-keeps-vertex", "{ map a|rgbGen vertex|alphaGen identity|}", "stage.0.alpha.base=vertex",
     "{ map a|rgbGen exactVertex|alphaGen identity|}", "window"},
    {"cull-default", "cull front { map a }", "cull=back", "cull disable { map a }"},
    {"portal-range-zero", "portal { map a }", "features.0.range=0.0", "portal { map a|alphaGen portal 9|}"},
    {"fog-distance-min", "fogParms ( 1 0 0 ) 0.5|surfaceParm fog", "features.0.opaque_depth=1.0",
     "fogParms ( 1 0 0 ) 2|surfaceParm fog"},
    {"no-stages-fails", "surfaceParm nodraw", "stage=[]", "surfaceParm fog"},
    {"failed-default", "{ map none }", "stage.0.image.path=none", "{ map a }"},
    {"stage-without-image", "{ map a } { } { map a }", "stage.1.detail=absent", "{ map a } { map a }"},
    {"detail-dropped", "{ map a|detail|} { map a|blendFunc add|}", "sort=9; stage.1.detail=absent",
     "{ map a } { map a|blendFunc add|}", "no detail"},
    {"tcgen-default-lightmap", "{ map $lightmap }", "stage.0.texcoord.base=lightmap", "{ map $lightmap tcGen base }"},
    {"tcgen-default-texture", "{ map a }", "stage.0.texcoord.base=texture", "{ map a|tcGen environment|}"},
    {"fog-adjust-rgb", "{ map a|blendFunc GL_ZERO GL_ONE_MINUS_SRC_COLOR|}", "stage.0.fog_fade=color",
     "{ map a } { map a|blendFunc add|}"},
    {"fog-adjust-alpha", "{ map a|blendFunc filter|} { map a|blendFunc blend|}", "stage.1.fog_fade=alpha",
     "{ map a } { map a|blendFunc blend|}"},
    {"fog-adjust-rgba", "{ map a|blendFunc GL_ONE GL_ONE_MINUS_SRC_ALPHA|}", "stage.0.fog_fade=color-and-alpha",
     "{ map a|blendFunc blend|}"},
    {"fog-adjust-none", "{ map a|blendFunc GL_SRC_ALPHA GL_ONE|}", "stage.0.fog_fade=none", "{ map a|blendFunc add|}"},
    {"sort-sky", "sort 9 skyParms - - -", "sort=2", "surfaceParm sky { map a }"},
    {"sort-fog-only", "sort 9 surfaceParm fog", "sort=7", "surfaceParm fog { map a }"},
    {"sort-decal", "polygonOffset { map a|blendFunc add|}", "sort=4", "polygonOffset sort 6 { map a }"},
    {"sort-see-through", "{ blendFunc add } { map a|blendFunc blend|depthWrite|}", "sort=5", "{ map a|depthWrite|}"},
    {"sort-blend", "{ map a|blendFunc add|}", "sort=9", "{ map a } { map a|blendFunc add|}"},
    {"sort-opaque", "{ map a|alphaFunc GT0|} { map a|blendFunc add|}", "sort=3", "sort opaque { map a }"},
    {"collapse-vertex-light", "{ map $lightmap } { map a|blendFunc filter|}",
     "stage.0.image.path=a; stage.0.color.base=vertex; stage.1.detail=absent", "{ map a }", "vertex light"},
    {"collapse-multitexture", "{ map a|rgbGen vertex|} { map b blendFunc filter rgbGen vertex }",
     "stage.0.merged.0.image.path=b; stage.1.detail=absent", "{ map $lightmap } { map a|blendFunc filter|}"},
    {"lightmap-unused", "{ map a }", "stage.0.texcoord.base=texture", "{ map $lightmap }", "lightmapped"},
    {"fog-pass-opaque", "sort 2.5 { map a|blendFunc add|}", "fog_pass=equal", "sort 3.5 { map a }"},
    {"fog-pass-volume", "surfaceParm fog", "fog_pass=less-equal", "surfaceParm fog { map a }"},
    {"fog-pass-none", "{ map a|blendFunc add|}", "fog_pass=none", "{ map a }"},
    {"portal-by-sort", "sort -2 { map a }", "features.0.kind=portal", "sort 1.5 { map a }"},
};

struct UnscriptedCase {
    const char* id;
    Usage usage;
    const char* values;
};

constexpr UnscriptedCase unscriptedCases[] = {
    {"implicit-lightmapped", Usage::Lightmapped,
     "stage.0.image.kind=lightmap; stage.0.color.modifiers=[]; stage.1.blend.source=destination-color; "
     "stage.1.depth.write=false"},
    {"implicit-vertex", Usage::VertexLit,
     "stage.0.color.base=vertex; stage.0.color.modifiers=[]; stage.0.alpha.base=vertex"},
    {"implicit-model", Usage::Model, "stage.0.color.base=lighting; stage.0.alpha.base=one; sort=3"},
    {"implicit-2d", Usage::Picture,
     "stage.0.depth.compare=always; stage.0.blend.source=source-alpha; stage.0.image.wrap=repeat; sort=9"},
    {"implicit-2d-nomip", Usage::PictureNoMip,
     "stage.0.image.wrap=clamp; stage.0.image.mipmaps=false; stage.0.image.picmip=false"},
    {"implicit-white", Usage::White,
     "stage.0.image.kind=white; stage.0.color.modifiers.0.kind=underbright; stage.1.image.path=a.tga"},
};

CompiledMaterial compileCase(const char* inside, std::string_view setting = {}) {
    const CompileOptions options{.usage = usageNamed(setting).value_or(Usage::Any),
                                 .settings = {.overbrightBits = setting == "window" ? 0 : 1,
                                              .vertexLighting = setting == "vertex light",
                                              .detailStages = setting != "no detail"}};
    return compileText(u"m {|"_s + QString::fromLatin1(inside) + u"|}"_s, options);
}

/// Each is on a vertex-lit surface, in an extended script, and the rule does not fire for ioquake3.
struct EngineCase {
    const char* id;
    Dialect dialect;
    const char* fires;
    const char* values;
};

constexpr EngineCase engineCases[] = {
    {"branch-not-taken", Dialect::Quake3e, "if ( 0 )|{ map a }|else|{ map b }", "stage.0.image.path=b"},
    {"lightmap-missing-vertex", Dialect::EnemyTerritory, "{ map $lightmap }",
     "stage.0.image.kind=white; stage.0.color.base=vertex"},
    {"lightmap-missing-vertex", Dialect::EnemyTerritory, "{ map $lightmap }|{ map a }|{ map $lightmap }",
     "stage.2.color.base=vertex"},
    {"lightmap-missing-vertex", Dialect::JediKnight, "{ map $lightmap }|{ map a|blendFunc filter|}",
     "stage.0.image.path=a; stage.0.color.base=vertex; stage.0.blend.source=one"},
    {"depth-write-repaired", Dialect::Quake3e, "{ map a|blendFunc blend|depthWrite|alphaGen const 0.5|}",
     "sort=3.01; stage.0.depth.write=false"},
    {"white-stage-removed", Dialect::Quake3e, "{ map $whiteimage|rgbGen identity|}|{ map a|blendFunc filter|}",
     "stage.0.image.path=a; stage.0.blend.source=one"},
    {"one-layer-drawn", Dialect::DarkPlaces, "{|map a|}|{|map b|rgbGen vertex|}", "stage.0.image.path=b"},
    {"force-sight-hidden", Dialect::JediKnight, "surfaceParm forcesight|{ map a }", "stage.0.image.path=absent"},
};

CompiledMaterial compileFor(Dialect dialect, const char* inside) {
    const std::string text =
        QString{u"m|{|"_s + QString::fromLatin1(inside) + u"|}"_s}.replace(u'|', u'\n').toStdString();
    const auto tree = parseScript(text, dialect, dialect == Dialect::Quake3e);
    return compile(*tree, tree->definitions.at(0), {.findImage = findTestFile, .usage = Usage::VertexLit});
}

bool fired(const CompiledMaterial& compiled, std::string_view id) {
    const auto hasId = [&](const auto& record) { return ruleInfo(record.rule).id == id; };
    return std::ranges::any_of(compiled.reasons, hasId) || std::ranges::any_of(compiled.notes, hasId);
}

}  // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void firesAndDoesNot_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; row < std::ssize(ruleCases); ++row)
            QTest::newRow(ruleCases[row].id) << row;
    }

    void firesAndDoesNot() {
        QFETCH(int, row);
        const RuleCase& test = ruleCases[row];
        const CompiledMaterial compiled = compileCase(test.fires, test.setting);
        QVERIFY(fired(compiled, test.id));
        QCOMPARE(firstWrongValue(compiled.material, QString::fromLatin1(test.values)), QString{});
        QVERIFY(!fired(compileCase(test.doesNotFire, test.setting), test.id));
    }

    void otherEnginesHaveTheirOwn() {
        for (const EngineCase& test : engineCases) {
            const CompiledMaterial compiled = compileFor(test.dialect, test.fires);
            QVERIFY2(fired(compiled, test.id), test.id);
            QCOMPARE(firstWrongValue(compiled.material, QString::fromLatin1(test.values)), QString{});
            QVERIFY2(!fired(compileFor(Dialect::Q3, test.fires), test.id), test.id);
        }
    }

    void settingsDecide() {
        for (const RuleCase& test : ruleCases)
            QVERIFY2(test.setting.empty() || !fired(compileCase(test.fires), test.id), test.id);
    }

    void unscriptedImagesFollowTheirUsage() {
        for (const UnscriptedCase& test : unscriptedCases) {
            const CompiledMaterial compiled = compileUnscripted("a.tga", {.usage = test.usage});
            QVERIFY2(fired(compiled, test.id), test.id);
            QCOMPARE(firstWrongValue(compiled.material, QString::fromLatin1(test.values)), QString{});
            QVERIFY(
                !fired(compileUnscripted("a.tga", {.usage = test.usage == Usage::Model ? Usage::White : Usage::Model}),
                       test.id));
        }
    }

    void aRequestLosesItsExtension() {
        QCOMPARE(compileUnscripted("a.b/c.tga", {}).material.name, "a.b/c");
        QVERIFY(fired(compileUnscripted("a.b/c.tga", {}), "name-extension-stripped"));
        QVERIFY(!fired(compileUnscripted("a.b/c", {}), "name-extension-stripped"));
    }

    void onlyOpaqueMaterialsTakeDynamicLights() {
        QVERIFY(compileCase("{ map a }").material.dynamicLights);
        for (const char* inside : {"sort 4 { map a }", "surfaceParm nodlight { map a }", "surfaceParm sky { map a }"}) {
            const CompiledMaterial compiled = compileCase(inside);
            QVERIFY(!compiled.material.dynamicLights);
            QVERIFY(compiled.reasonFor("dynamic_lights")->rule == Rule::DlightOpaqueOnly);
        }
    }

    void aReasonPointsAtItsCause() {
        const std::string_view script = "m { { map a blendFunc add } }";
        const CompiledMaterial compiled = compileText(QString::fromLatin1(script));
        QCOMPARE(compiled.reasonFor("stage.0.depth.write")->span.in(script), "blendFunc add");
        QCOMPARE(compiled.reasonFor("sort")->span.in(script), "blendFunc add");
        QCOMPARE(compiled.reasonFor("stage.0.image.path")->span.in(script), "map a");
        QVERIFY(compiled.reasonFor("stage.0.image.path")->rule == Rule::Written);
    }

    void everyRuleHasACase() {
        // These take a game or a level, and are tested with the index and the registry.
        std::set<std::string_view> covered{"sky-height-global", "usage-lightmap-absent", "duplicate-precedence",
                                           "failed-partial-on-skin", "flare-overrides"};
        covered.insert({"name-extension-stripped", "dlight-opaque-only"});
        for (const RuleCase& test : ruleCases)
            covered.insert(test.id);
        for (const UnscriptedCase& test : unscriptedCases)
            covered.insert(test.id);
        for (const EngineCase& test : engineCases)
            covered.insert(test.id);
        for (const RuleInfo& rule : allRules())
            QVERIFY2(covered.contains(rule.id), rule.id.data());
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "RulesTest.moc"
