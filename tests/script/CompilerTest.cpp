#include "core/script/syntax/Lexer.h"
#include "core/script/syntax/Lines.h"
#include "core/script/writer/ScriptComments.h"
#include "core/script/writer/ScriptWriter.h"
#include "core/script/writer/WriteOut.h"
#include "tests/script/Compiling.h"
#include "tests/script/ScriptGenerator.h"

#include <QTest>

#include <cmath>
#include <random>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

struct VerdictCase {
    const char* title;
    const char* script;
    Verdict verdict;
    const char* values;
};

constexpr VerdictCase verdictCases[] = {
    {"bom", "\xEF\xBB\xBF m { { map a } }", Verdict::Accepted, "name=m"},
    {"comment inside a word", "m { { ma/* */p a//b|} }", Verdict::Accepted, "stage.0.image.path=a"},
    {"lone CR ends a line", "m { { map a tcMod scroll 1 2\r} }", Verdict::Accepted,
     "stage.0.texcoord.modifiers.0.speed=[1.0, 2.0]"},
    {"quoted keyword", "m { { \"map\" \"a b\" \"}\" }", Verdict::Accepted, "stage.0.image.path=a b"},
    {"any letter case", "m { { MAP a BlendFunc gl_one Gl_One } }", Verdict::Accepted, "sort=9"},
    {"braces glued in pairs", "m { {x map a }y }", Verdict::Accepted, "stage.0.image.path=a"},
    {"brace in an image's name", "m { { map hl/{fence } }", Verdict::Accepted, "stage.0.image.path=hl/{fence"},
    {"commas in a vector", "m { { map a rgbGen const (1,1,1) } }", Verdict::Accepted,
     "stage.0.color.modifiers.0.value=[0, 0, 0]"},
    {"vector without spaces", "m { { map a rgbGen const (1 1 1) } }", Verdict::Rejected, "stage.0.image.path=a"},
    {"argument on the next line", "m { { map|a } }", Verdict::Rejected, "name=m"},
    {"empty quotes as a keyword", "m { \"\" { map a } }", Verdict::Rejected, "stage.0.image.path=a"},
    {"swallowed brace", "m { { map a tcMod rotate 1 }|}", Verdict::Rejected,
     "stage.0.texcoord.modifiers.0.kind=rotate"},
    {"nine stages", "m { { map a } { map a } { map a } { map a } { map a } { map a } { map a } { map a } { map a } }",
     Verdict::Rejected, "name=m"},
    {"five tcMods", "m { { map a|tcMod rotate 1|tcMod rotate 1|tcMod rotate 1|tcMod rotate 1|tcMod rotate 1|} }",
     Verdict::StopsLoading, "name=m"},
    {"half a blend", "m { { map a blendFunc GL_ONE|} }", Verdict::StopsDrawing, "sort=5"},
    {"noise in a hidden stage", "m { { } { map a alphaGen wave noise 0 1 0 1 } }", Verdict::Accepted, "stage=[]"},
    {"missing image", "m { { map none } { map b blendFunc add } }", Verdict::MissingImage, "stage.1.image.path=b"},
    {"long image name", "m { { map aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa } }", Verdict::Rejected,
     "name=m"},
    {"tool material", "m { surfaceParm   nodraw|qer_trans \"0.5\" // x|}", Verdict::NothingToDraw,
     "tools=[surfaceParm nodraw, qer_trans \\0.5\\]"},
    {"comment on a brace", "m {//x|{ map a } }", Verdict::FileSkipped, "stage.0.image.path=a"},
    {"only a closing brace", "t/m|}", Verdict::FileSkipped, "name=t/m"},
    {"a typo where the brace should be", "t/m|cul none|{ map a }|}", Verdict::FileSkipped,
     "name=t/m; stage.0.image.path=a"},
    {"name in two words", "caf\xE9 x { { map a } }", Verdict::FileSkipped, "stage.0.image.path=a"},
    {"typo, read on", "m { { map a blendFnc add|rgbGen vertex } }", Verdict::Rejected, "stage.0.color.base=vertex"},
};

struct DialectCase {
    const char* dialect;
    const char* inside;
    const char* values;
};

constexpr DialectCase dialectCases[] = {
    {"spearmint", "{ map a|rgbGen colorWave 1 0.5 0 sin 0 1 0 1|}",
     "stage.0.color.modifiers.0.value=[255, 127, 0]; stage.0.color.modifiers.0.amplitude=1.0"},
    {"spearmint", "{ map a|rgbGen lightingDiffuseEntity|}",
     "stage.0.color.base=lighting; stage.0.color.modifiers.0.kind=entity"},
    {"spearmint", "{ map a|rgbGen wave random 0 1 0 5|}",
     "stage.0.color.modifiers.0.shape=random; stage.0.color.modifiers.1.kind=absent"},
    {"spearmint", "{ map a|rgbGen fromClient surplus|}", "stage.0.color.base=vertex; stage.0.alpha.base=vertex"},
    {"spearmint", "{ map a|tcGen cel|tcMod swap|tcMod offset 1 2|}",
     "stage.0.texcoord.base=cel; stage.0.texcoord.modifiers.0.matrix=[[0.0, 1.0, 0.0], [1.0, 0.0, 0.0]]; "
     "stage.0.texcoord.modifiers.1.matrix=[[1.0, 0.0, 1.0], [0.0, 1.0, 2.0]]"},
    {"spearmint", "{ map a|nextBundle|map $lightmap|}",
     "stage.0.merged.0.combine=multiply; stage.0.merged.0.texcoord.base=lightmap"},
    {"spearmint", "{ map a|nextBundle|map b|blendFunc add|}", "stage.0.merged.0.combine=add"},
    {"spearmint", "{ map a|alphaTest notEqual 0.299|}",
     "stage.0.alpha_test.compare=not-equal; stage.0.alpha_test.reference=0.29"},
    {"spearmint", "{ map a|noDepthTest|clampTexCoords|noMipMaps|}",
     "stage.0.depth.compare=always; stage.0.image.wrap=clamp; stage.0.image.mipmaps=false"},
    {"spearmint", "{ oneShotClampAnimMap 5 a b|}", "stage.0.image.loop=false; stage.0.image.wrap=clamp"},
    {"spearmint", "if novertexlight|{ map a }|else|{ map b }|endif|#if shaderlod 0.7|cull none|#endif",
     "stage.0.image.path=a; stage.1.detail=absent; cull=back"},
    {"spearmint", "{ if !mtex|map b|else|map a|endif|}", "stage.0.image.path=a"},
    {"spearmint", "implicitMask b",
     "cull=none; stage.0.alpha_test.reference=0.5; stage.1.image.kind=lightmap; stage.1.depth.compare=equal"},
    {"spearmint", "sort 99|spriteGen oriented|spriteScale 2|{ map a }", "sort=16; features.0.scale=2.0"},
    {"spearmint", "{ map $lightmap|blendFunc filter } { map a|blendFunc blend|depthWrite|}", "sort=5; fog_pass=none"},
    {"spearmint", "polygonOffset|{ map a|alphaGen oneMinusSkyAlpha|}",
     "fog_pass=equal; stage.0.alpha.modifiers.0.kind=one-minus-sky"},
    {"et", "implicitMap -|", "stage.0.image.kind=lightmap; stage.1.image.path=m"},
    {"et", "noFog deformVertexes wave 9 sin 0 1 0 -1001 { map a|tcGen environment|tcMod swap|}",
     "fog_pass=none; deforms.0.frequency=2.0; stage.0.texcoord.base=world-reflect; "
     "stage.0.texcoord.modifiers.0.matrix=[[0.0, 1.0, 0.0], [-1.0, 0.0, 1.0]]"},
    {"et", "{ map16 b|map32 a|alphaGen normalZFade 0.5 -1 0|}",
     "stage.0.image.path=a; stage.0.alpha.modifiers.0.high=0.0"},
    {"jk", "deform bulge 0 3 0 { map a|tcGen environment|blendFunc add|alphaGen wave noise 0 1 0 1|}",
     "sort=15; deforms.0.base=3.0; stage.0.texcoord.matrix=[[0.0, 0.5, 0.0, 0.5], [0.0, 0.0, -0.5, 0.5]]"},
    {"jk", "sort additive { map a|alphaFunc GE192|} { map a|surfaceSprites vertical 1 1 1 32|}",
     "sort=15; stage.0.alpha_test.reference=0.75; stage.1.features.0.spacing=1.0"},
    {"oa", "{ map a|tcGen cel|tcMod atlas 0 1 10 4 2|rgbMod normToAlpha|}",
     "stage.0.texcoord.base=reflect; stage.0.texcoord.modifiers.0.columns=4; stage.0.features.0.kind=normalize-color"},
    {"spearmint",
     "fogVars ( 1 0 0 ) 900|skyFogVars ( 0 1 0 ) 2|waterFogVars ( 0 0 1 ) 0|viewFogVars ( 1 1 1 ) 0.5|{ map a }",
     "features.0.kind=level-fog; features.0.thickness.opaque_depth=900.0; features.1.thickness.density=2.0; "
     "features.2.thickness.kind=unchanged; features.3.kind=inside-fog; features.3.thickness.density=0.5; tools=[]"},
    {"spearmint", "surfaceParm fog|fogParms ( 1 0 0 ) 90 linear|sunShader disc 2|lightGridMulDir 3|lightGridMulAmb 0",
     "features.0.falloff=ramp; features.1.material=disc; features.1.scale=4.0; features.2.ambient=1.0; "
     "features.2.directed=3.0"},
    {"et", "noFog distanceCull 10 20 0.5 { map a|fog on|} { map b|blendFunc filter|}",
     "fog_pass=none; deforms.0.kind=foliage-fade; deforms.0.least=0.5; stage.0.features=[]; "
     "stage.1.features.0.kind=unfogged"},
    {"et", "noFog distanceCull 20 10 0.5 { map a|blendFunc add|fog on|}", "deforms=[]; stage.0.fog_fade=none"},
    {"et", "deformVertexes wave 60 sin 14 18 0 -999.5 { map a }",
     "deforms.0.downward=true; deforms.0.base=-14.0; deforms.0.frequency=0.5"},
    {"jk", "{ map a } { map b|blendFunc add|glow|}", "stage.1.features.0.kind=glow"},
    {"q3", "q3map_cnq3_depthFade 24 2|{ map a|blendFunc GL_SRC_ALPHA GL_ONE|} { map b|blendFunc add|}",
     "stage.1.features.0.kind=depth-fade; stage.0.features.0.distance=24.0; stage.0.features.0.bias=2.0; "
     "stage.0.features.0.toward=black"},
    {"q3", "q3map_cnq3_depthFade 24|{ map a|blendFunc add|}", "stage.0.features=[]"},
    {"q3", "q3map_cnq3_depthFade 24 0|{ map a|blendFunc add|} { map b|blendFunc blend|}", "stage.0.features=[]"},
    {"q3", "q3map_cnq3_depthFade 24 0|{ map a|blendFunc blend|depthWrite|}", "stage.0.features=[]"},
    {"gl2", "{ stage normalMap map n } { stage diffuseMap map a }",
     "stage.0.image.path=a; stage.0.features.0.reflectance=[0.04, 0.04, 0.04]; stage.0.features.1.path=n"},
    {"gl2",
     "{ map a } { stage normalParallaxMap|map n|normalScale 1 -1 0.02|} { stage specularMap|map s|specularReflectance "
     "0.5|specularExponent 30|} { map $lightmap|blendFunc filter|}",
     "stage.0.color.modifiers=[]; stage.0.features.0.roughness=0.5; stage.0.features.0.reflectance=[0.5, 0.5, 0.5]; "
     "stage.0.features.1.scale=[1.0, -1.0]; "
     "stage.0.features.2.kind=specular-map; stage.0.features.3.path=n; stage.0.features.3.channel=alpha; "
     "stage.0.features.3.depth=0.02; stage.1.detail=absent"},
    {"gl2", "{ map $lightmap } { map a|blendFunc filter|specularScale 0.5 1|} { map g|blendFunc add|}",
     "stage.0.image.path=a; stage.0.blend.source=one; stage.0.depth.write=true; stage.0.features.0.roughness=0.125; "
     "stage.1.features=[]"},
    {"gl2", "{ map $lightmap } { map a|blendFunc filter|}", "stage.0.image.kind=lightmap; stage.1.features=[]"},
    {"darkplaces", "odd 1|dpreflect 1|{ map a|blendFunc addAlpha|}",
     "stage.0.blend.source=source-alpha; stage.0.blend.destination=one"},
    {"daemon", "{ diffuseMap a|normalMap n|specularMap s|glowMap g|tcMod scale 2 2|}",
     "stage.0.image.path=a; stage.0.features.0.kind=lit; stage.0.features.1.path=n; stage.0.features.2.path=s; "
     "stage.1.image.path=g; stage.1.blend.destination=one; stage.1.texcoord.modifiers.0.kind=scale"},
    {"gl2",
     "{ map a|gloss 0.5|rgbGen exactVertex|} { map b|blendFunc add|} { map $lightmap|blendFunc filter|rgbGen wave sin "
     "1 0.2 0 3|}",
     "stage.0.color.base=vertex; stage.1.features.0.kind=lit; stage.1.color.modifiers.0.frequency=3.0; "
     "stage.2.detail=absent"},
    {"daemon", "sparkle 1|{ map a|shine|blendFunc add|}", "sort=9"},
    {"daemon", "{ map a }|{ map a }|{ map a }|{ map a }|{ map a }|{ map a }|{ map a }|{ map a }|{ map b }",
     "stage.8.image.path=b"},
    {"et", "{ map a|alphaGen const 0.2|}|implicitBlend b|", "stage.0.image.path=b; stage.0.alpha.modifiers.0.value=51"},
    {"jk", "{ map a|blendFunc blend|rgbGen entity|alphaGen dot|}", "stage.0.alpha.modifiers.0.kind=entity"},
    {"daemon", "glowMap g|{ map a|blendFunc add|}",
     "sort=9; stage.0.image.path=a; stage.0.features=[]; stage.1.image.path=g"},
    {"daemon", "{ map a|blendFunc GL_ZERO GL_ONE_MINUS_SRC_COLOR|depthFade 8|}", "stage.0.features.0.toward=black"},
    {"darkplaces", "{ map a } { map $lightmap }", "stage.0.merged.0.image.kind=lightmap; stage.1.detail=absent"},
    {"daemon", "{ map a|red 0.5|blue 0|green time * 2|alpha 0.2 }",
     "stage.0.color.modifiers.0.value=[127, 255, 0]; stage.0.alpha.modifiers.0.value=51"},
    {"daemon", "diffuseMap a|normalHeightMap n|{ map b|blend add|depthFade 8|}",
     "stage.0.features.0.specular=0.0; stage.0.features.2.channel=alpha; stage.1.features.0.toward=black"},
};

/// Calls the function for each generated script whose one material the game accepts.
template <typename Test>
void forAcceptedScripts(const Test& test) {
    constexpr std::uint32_t count = 1000;
    std::uint32_t accepted = 0;
    for (std::uint32_t seed = 1; seed <= count && !QTest::currentTestFailed(); ++seed) {
        const auto tree = parseScript(generateScript("m", seed));
        const CompiledMaterial compiled = tree->definitions.size() == 1 ? compile(*tree, tree->definitions[0])
                                                                        : CompiledMaterial{Verdict::FileSkipped};
        if (compiled.verdict == Verdict::Accepted) {
            ++accepted;
            test(*tree, compiled);
        }
    }
    QVERIFY(QTest::currentTestFailed() || accepted > count / 4);
}

}  // namespace

class CompilerTest : public QObject {
    Q_OBJECT

private slots:
    void readsNumbersAsTheEngine() {
        const std::pair<const char*, double> cases[] = {
            {".5f", 0.5}, {"+.5", 0.5}, {"5e-1", 0.5}, {"1,5", 1},        {"0.5.2", 0.5}, {"(1", 0},
            {"--1", 0},   {"+-1", 0},   {"0x10", 16},  {"-0X1.8p+2", -6}, {"0x.8p", 0.5}, {"0x4P-1x", 2},
            {"0x.", 0},   {"0x", 0},    {"010", 10},   {"1e", 1},         {"-2)", -2},    {"1e-999", 0}};
        for (const auto& [text, value] : cases)
            QVERIFY2(readNumber(text) == value, text);
        QVERIFY(std::isinf(readNumber("Infinite")) && std::isinf(readNumber("1e999")) &&
                std::isnan(readNumber("nano")));
    }

    void aNameWithoutABodyStaysListed() {
        const auto tree = parseScript("b\nglow\n{\n}");
        QCOMPARE(tree->definitions.size(), 2U);
        QVERIFY(tree->rejected && tree->definitions[0].body.open == nullptr);
        QVERIFY(tree->definitions[0].span().in(tree->text) == "b");
    }

    void givesTheEnginesVerdict_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; row < std::ssize(verdictCases); ++row)
            QTest::newRow(verdictCases[row].title) << row;
    }

    void givesTheEnginesVerdict() {
        QFETCH(int, row);
        const VerdictCase& test = verdictCases[row];
        const CompiledMaterial compiled = compileText(QString::fromLatin1(test.script));
        QCOMPARE(static_cast<int>(compiled.verdict), static_cast<int>(test.verdict));
        QCOMPARE(firstWrongValue(compiled.material, QString::fromLatin1(test.values)), QString{});
    }

    void stopsAtMoreImagesThanTheGameHolds() {
        QString script = u"m { {"_s;
        for (int i = 0; i < 3000; ++i)
            script += u" map i%1"_s.arg(i);
        const CompiledMaterial compiled = compileText(script + u" } }"_s);
        QVERIFY(compiled.verdict == Verdict::StopsLoading);
        QCOMPARE(compiled.diagnostics.back().id, "too-many-images");
    }

    void keepsWhatTheGameHadReadBeforeAFault() {
        const CompiledMaterial compiled = compileText(u"m { { map a } { map b blendFunc add odd } { map c } }"_s);
        QCOMPARE(compiled.material.stages.size(), 3U);
        QCOMPARE(firstWrongValue(*compiled.partial,
                                 u"stage.1.blend.destination=zero; stage.1.depth.write=false; stage.2.detail=absent"_s),
                 QString{});
        QCOMPARE(compiled.imageLoads.size(), 2U);
    }

    void compilesDialects_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; row < std::ssize(dialectCases); ++row)
            QTest::addRow("%s %d", dialectCases[row].dialect, row) << row;
    }

    void compilesDialects() {
        QFETCH(int, row);
        const DialectCase& test = dialectCases[row];
        const Dialect dialect = *dialectWithId(test.dialect);
        const CompiledMaterial compiled =
            compileText(u"m {|"_s + QString::fromLatin1(test.inside) + u"|}"_s, {}, dialect);
        QVERIFY(compiled.verdict == Verdict::Accepted);
        QCOMPARE(firstWrongValue(compiled.material, QString::fromLatin1(test.values)), QString{});
        const WrittenScript back = writeScript({compiled.material}, dialect);
        QVERIFY2(!back.impossibleKey, (back.impossibleKey.value_or("") + "\n" + back.text).c_str());
    }

    void spearmintWantsBothParenthesesOrNeither() {
        const auto verdictOn = [](const QString& line) {
            return compileText(u"m {|surfaceParm fog|"_s + line + u"|}"_s, {}, Dialect::Spearmint).verdict;
        };
        QVERIFY(verdictOn(u"fogParms 1 0 0 300"_s) == Verdict::Accepted);
        QVERIFY(verdictOn(u"fogParms 1 0 0 ) 300"_s) == Verdict::Rejected);
        QVERIFY(verdictOn(u"fogParms ( 1 0 0 300"_s) == Verdict::Rejected);
    }

    void spearmintLightsAFullyLitFaceAtItsVertices() {
        QCOMPARE(valueAt(compileUnscripted("a", {.usage = Usage::White}, Dialect::Spearmint).material,
                         u"stage.0.color.base"_s),
                 u"vertex"_s);
    }

    void theOpenGl2RendererFindsMapsBesideALitImage() {
        const CompileOptions options{.findImage = [](std::string_view name) {
            return name == "a" || name == "a_n" || name == "a_s" ? std::optional{std::string{name} + ".png"}
                                                                 : std::nullopt;
        }};
        const QString lit = u"m { { map a } { map $lightmap|blendFunc filter|} }"_s;
        QCOMPARE(firstWrongValue(compileText(lit, options, Dialect::OpenGl2).material,
                                 u"stage.0.features.1.path=a_n.png; stage.0.features.2.path=a_s.png"_s),
                 QString{});
        QCOMPARE(valueAt(compileText(u"m { { map a|roughness 0.9|} }"_s, options, Dialect::OpenGl2).material,
                         u"stage.0.features.0.roughness"_s),
                 u"0.9"_s);
        QVERIFY(!anyStageHas<Lit>(compileText(lit, options).material));
        QVERIFY(!anyStageHas<Lit>(compileText(u"m { { map a } }"_s, options, Dialect::OpenGl2).material));
    }

    void spearmintLightsOnlyModelsDiffusely() {
        const QString script = u"m { { map a|rgbGen lightingDiffuse|} }"_s;
        QCOMPARE(
            valueAt(compileText(script, {.usage = Usage::Model}, Dialect::Spearmint).material, u"stage.0.color.base"_s),
            u"lighting"_s);
        QCOMPARE(valueAt(compileText(script, {.usage = Usage::Lightmapped}, Dialect::Spearmint).material,
                         u"stage.0.color.base"_s),
                 u"vertex"_s);
    }

    void everyKeywordsExampleCompiles() {
        for (const Keyword& keyword : allKeywords()) {
            const Dialect dialect =
                *std::ranges::find_if(allDialects, [&](Dialect d) { return keyword.dialects.has(d); });
            const QString line = QString::fromStdString(exampleLine(keyword));
            const QString script =
                keyword.level == KeywordLevel::Stage ? u"m { { map a|%1|} }"_s : u"m {|%1|{ map a|blendFunc add|} }"_s;
            const std::string text = script.arg(line).replace(u'|', u'\n').toStdString();
            const auto tree = parseScript(text, dialect, keyword.extendedOnly);
            const CompileOptions options{.findImage = findTestFile, .findVideo = findTestFile};
            for (const Diagnostic& problem : compile(*tree, tree->definitions.at(0), options).diagnostics)
                QVERIFY2(problem.id == "not-previewed" || problem.id == "two-images-in-stage" ||
                             problem.id == "unbalanced-conditional",
                         qPrintable(line));
        }
    }

    void aFileIsSkippedExactlyWhenTheRawCheckFails() {
        constexpr std::array<std::string_view, 16> pieces{
            " a { } ", "\nb {\n{ }\n}\n", " ", "\n", "\r", "x", "{", "}", " // ", " /* ", "//", "/*", "*/", "/", "\"",
            " \""};
        std::mt19937 random{7};
        for (int round = 0; round < 20'000; ++round) {
            std::string text;
            for (auto count = random() % 8; count > 0; --count)
                text += pieces[random() % pieces.size()];
            QVERIFY2(parseScript(text)->rejected == checkRawText(text, plainDialect).fault.has_value(), text.c_str());
        }
    }

    void theTreeLosesNothing() {
        for (std::uint32_t seed = 1; seed <= 500; ++seed) {
            const std::string script = generateScript("m", seed) + generateScript("n", seed + 1000);
            const auto tree = parseScript(script);
            QCOMPARE(tree->text, script);
            std::string rest = script;
            for (const Token& token : tree->tokens)
                rest.replace(token.span.begin, token.span.size(), token.span.size(), ' ');
            for (const ScriptComment& comment : tree->comments)
                rest.replace(comment.span.begin, comment.span.size(), comment.span.size(), ' ');
            QVERIFY2(std::ranges::all_of(rest, [](char c) { return static_cast<signed char>(c) <= ' '; }),
                     script.c_str());
            const auto losesTheFile = [](const Diagnostic& problem) {
                return problem.message.english().find("skips this file") != std::string::npos;
            };
            QVERIFY2(tree->rejected == std::ranges::any_of(tree->diagnostics, losesTheFile), script.c_str());
        }
    }

    void everyValueHasAReason() {
        forAcceptedScripts([](const SyntaxTree& tree, const CompiledMaterial& compiled) {
            for (const auto& [key, value] : keyValuesOf(compiled.material)) {
                const bool simplyAbsent =
                    value == "[]" || key == "usage" || (key.ends_with("detail") && value == "false");
                QVERIFY2(simplyAbsent || compiled.reasonFor(key) != nullptr, (key + "\n" + tree.text).c_str());
            }
        });
    }

    void writingOutChangesNothing() {
        forAcceptedScripts([](const SyntaxTree& tree, const CompiledMaterial& compiled) {
            const auto after = parseScript(applyEdit(tree.text, writeOutImplied(tree, tree.definitions[0], {}, {})));
            QVERIFY2(compile(*after, after->definitions.at(0)).material == compiled.material, after->text.c_str());
        });
    }

    void writesOutInTheFilesOwnStyle() {
        const auto tree = parseScript("m\r\n{\r\n  {\r\n    map a // wall\r\n  }\r\n}");
        QCOMPARE(applyEdit(tree->text, writeOutImplied(*tree, tree->definitions[0], {}, "stage.0.color.base")),
                 "m\r\n{\r\n  {\r\n    map a // wall\r\n    rgbGen identityLighting\r\n  }\r\n}");
        QCOMPARE(applyEdit(tree->text, writeOutImplied(*tree, tree->definitions[0], {}, "sort")),
                 "m\r\n{\r\n  sort opaque\r\n  {\r\n    map a // wall\r\n  }\r\n}");
        QVERIFY(writeOutImplied(*tree, tree->definitions[0], {}, "fog_pass").empty());
    }

    void dimmedTextHasNoEffect() {
        forAcceptedScripts([](const SyntaxTree& tree, const CompiledMaterial& compiled) {
            for (const Note& note : compiled.notes) {
                // These still take up a slot or a place, which a line after them would move into.
                const bool holdsAPlace = note.rule == Rule::DeformInertSlot || note.rule == Rule::LineSwallowed ||
                                         note.rule == Rule::StageWithoutImage;
                if (!note.ineffective || holdsAPlace)
                    continue;
                const auto after = compileEdited(tree, tree.definitions[0], {{note.span, ""}}, {});
                QVERIFY2(after && after->material == compiled.material,
                         (std::string{note.span.in(tree.text)} + "\n" + tree.text).c_str());
            }
        });
    }

    void scriptsComeBackFromTheirMaterials() {
        forAcceptedScripts([](const SyntaxTree& tree, const CompiledMaterial& compiled) {
            // What a hidden stage decided cannot be said without it.
            const auto hides = [](const Note& note) { return note.rule == Rule::StageWithoutImage; };
            if (std::ranges::any_of(compiled.notes, hides))
                return;
            const WrittenScript script = writeScript({compiled.material});
            QVERIFY2(!script.impossibleKey,
                     (script.impossibleKey.value_or("") + "\n" + tree.text + script.text).c_str());
        });
    }

    void everyByteComesBackAsAConstant() {
        Material material = compileText(u"m { { map a } }"_s).material;
        for (int value = 0; value < 256; ++value) {
            const auto byte = static_cast<std::uint8_t>(value);
            material.stages[0].color.modifiers = {ConstantColor{{byte, byte, byte}}};
            material.stages[0].alpha.modifiers = {ConstantAlpha{byte}};
            QVERIFY(!writeScript({material}).impossibleKey);
        }
    }

    void namesWhatAScriptCannotSay() {
        const auto keyAfter = [](void (*change)(Material&)) {
            Material material = compileText(u"m { { map a } }"_s).material;
            change(material);
            return writeScript({material}).impossibleKey.value_or("none");
        };
        QCOMPARE(keyAfter([](Material& m) { m.stages[0].color.modifiers.emplace_back(EntityFactor{}); }),
                 "stage.0.color.modifiers.1.kind");
        QCOMPARE(keyAfter([](Material& m) { m.stages[0].depth.write = false; }), "stage.0.depth.write");
        QCOMPARE(keyAfter([](Material& m) { m.stages[0].alphaTest = {Compare::Greater, 0.3F}; }),
                 "stage.0.alpha_test.compare");
        QCOMPARE(keyAfter([](Material& m) { m.stages[0].blend.source = BlendFactor::SourceColor; }),
                 "stage.0.blend.source");
        QCOMPARE(keyAfter([](Material& m) { m.stages[0].alpha.modifiers = {WaveFactor{{WaveShape::Noise}}}; }),
                 "stage.0.alpha.modifiers.0");
        QCOMPARE(keyAfter([](Material& m) { m.stages.resize(9, m.stages[0]); }), "stage.8");
        QCOMPARE(keyAfter([](Material& m) { m.tools = {"surfaceparm nodlight"}; }), "dynamic_lights");
        QCOMPARE(keyAfter([](Material& m) { m.tools = {"no_tool_knows this"}; }), "tools");
        QCOMPARE(keyAfter([](Material& m) { m.features = {PolygonOffset{-3, -2}}; }), "features.0.factor");
        QCOMPARE(keyAfter([](Material& m) { m.stages[0].features = {Lit{}}; }), "stage.0.features.0.kind");
        QCOMPARE(keyAfter([](Material& m) { m.stages[0].features = {DepthFade{}}; }), "stage.0.features.0.kind");
        QCOMPARE(keyAfter([](Material& m) { m.features = {GlobalFog{}}; }), "features.0.kind");
    }

    void aTerseScriptSaysOnlyWhatItMust() {
        QCOMPARE(
            writeScript({compileUnscripted("a", {}).material}).text,
            "a\n{\n\t{\n\t\tmap $lightmap\n\t\trgbGen identity\n\t}\n\t{\n\t\tmap a\n\t\tblendFunc filter\n\t}\n}\n");
    }

    void aScriptAsPeopleWriteItComesBackUnchanged() {
        const std::string script = "m\n{\n\tsurfaceparm trans\n\tcull none\n\tnopicmip\n"
                                   "\t{\n\t\tmap $lightmap\n\t\trgbGen identity\n\t}\n"
                                   "\t{\n\t\tmap a.tga\n\t\tblendFunc blend\n\t\ttcMod scroll 0.1 0\n\t}\n"
                                   "\t{\n\t\tmap $whiteimage\n\t\tblendFunc add\n\t\tdepthWrite\n\t}\n}\n";
        QCOMPARE(writeScript({compileText(QString::fromStdString(script)).material}).text, script);
    }

    void commentsStayWithTheirMaterialOrStage() {
        const auto tree =
            parseScript("/* head\n caf\xE9 */\nm { // own\n// above\n{ map a // inside\n} // after\n} // end\n// tail");
        const CommentedMaterial commented = withComments(*tree, 0, compile(*tree, tree->definitions[0]));
        QCOMPARE(commented.comments, (Comments{" head", " caf\xE9", " own", " end"}));
        QCOMPARE(commented.stageComments.at(0), (Comments{" above", " inside", " after"}));
        QCOMPARE(commentsBefore(*tree, 1), Comments{" tail"});
    }

    void removesALineOrJustItsPart() {
        QCOMPARE(applyEdit("a\r\n  b \r\nc", {removeWithLine("a\r\n  b \r\nc", {5, 6})}), "a\r\nc");
        QCOMPARE(applyEdit("a b c", {removeWithLine("a b c", {2, 3})}), "a c");
    }
};

QTEST_GUILESS_MAIN(CompilerTest)
#include "CompilerTest.moc"
