#include "core/jobs/checks/Check.h"
#include "core/game/UsageIndex.h"
#include "core/host/OpenGame.h"
#include "core/jobs/explain/Explain.h"
#include "tests/support/Generated.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"

#include <QTest>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

/// A script with one mistake, marked by `[[ ]]`; `|` is a line break. `fixed` is the text after the first fix.
struct Mistake {
    const char* title;
    const char* script;
    std::string_view id;
    Severity severity;
    std::string_view fixed;
};

constexpr Mistake mistakes[] = {
    {"five tcMods", "m { { map a|tcMod rotate 1|tcMod rotate 1|tcMod rotate 1|tcMod rotate 1|[[tcMod rotate 5]]|} }",
     "too-many-tcmods", Severity::Error, ""},
    {"half a blend", "m { { map a|[[blendFunc additive]]|} }", "half-blendfunc", Severity::Error,
     "m { { map a|blendFunc add|} }"},
    {"noise in alpha", "m { { map a|blendFunc blend|rgbGen wave noise 0 1 0 1|[[alphaGen wave noise 0 1 0 1]]|} }",
     "noise-outside-rgbgen", Severity::Error,
     "m { { map a|blendFunc blend|rgbGen wave noise 0 1 0 1|alphaGen wave sin 0 1 0 1|} }"},
    {"bare wave", "m { [[deformVertexes wave 100]]|{ map a } }", "wave-without-func", Severity::Error, ""},
    {"lost closing brace", "t/a { { map a } }|[[t/b]]|{|{ map a }||t/c|{ { map a } }", "unbalanced-braces",
     Severity::Error, "t/a { { map a } }|t/b|{|{ map a }|}||t/c|{ { map a } }"},
    {"lost brace of a stage", "m|{|[[{]]|map a|{|map b|blendFunc add|}|}", "unbalanced-braces", Severity::Error,
     "m|{|{|map a|}|{|map b|blendFunc add|}|}"},
    {"lost opening brace", "[[m]]|cull none|{ map a }|}", "unbalanced-braces", Severity::Error,
     "m|{|cull none|{ map a }|}"},
    {"lost opening brace before a keyword", "[[t/m]] cull none|{ map a }|}|t/n { { map a } }", "unbalanced-braces",
     Severity::Error, "t/m|{| cull none|{ map a }|}|t/n { { map a } }"},
    {"lost opening brace and no stage", "[[t/m]] surfaceParm nodraw|}", "unbalanced-braces", Severity::Error, ""},
    {"name made a comment", "t/m { { map a } }|//t/n|[[{]]|{|map a|}|}|t/o { { map a } }", "stray-top-level-text",
     Severity::Error, ""},
    {"stage after its material", "t/m { { map a } }|[[{ map b]] }", "stray-top-level-text", Severity::Error, ""},
    {"backslashes for a comment", "[[\\\\ old]]|m { { map a } }", "stray-top-level-text", Severity::Error,
     "// old|m { { map a } }"},
    {"half a comment's mark", "m {|[[/cull]] none|{ map a } }", "unknown-keyword", Severity::Error,
     "m {|//cull none|{ map a } }"},
    {"comment that a carriage return does not end", "[[// a]]\rm { { map a } }\r", "comment-joins-lines",
     Severity::Warning, "// a|m { { map a } }\r"},
    {"keyword in two words", "m { { map a|[[blend]] func add|} }", "unknown-keyword", Severity::Error,
     "m { { map a|blendFunc add|} }"},
    {"flag without its keyword", "m {|[[nonsolid]]|{ map a } }", "unknown-keyword", Severity::Error,
     "m {|surfaceParm nonsolid|{ map a } }"},
    {"modifier without its keyword", "m { { map a|[[scroll]] 1 0|} }", "unknown-keyword", Severity::Error,
     "m { { map a|tcMod scroll 1 0|} }"},
    {"image without its keyword", "m { { map b } {|[[t/a.tga]]|blendFunc add } }", "unknown-keyword", Severity::Error,
     "m { { map b } {|map t/a.tga|blendFunc add } }"},
    {"two flags on a line", "m {|surfaceParm trans [[nonsolid]]|{ map a } }", "surplus-argument", Severity::Error,
     "m {|surfaceParm trans|surfaceParm nonsolid|{ map a } }"},
    {"misspelt line for the map compiler", "m { [[q3map_surfacelihgt]] 100|q3map_ownIdea 1|{ map a } }",
     "unknown-tool-keyword", Severity::Warning, "m { q3map_surfaceLight 100|q3map_ownIdea 1|{ map a } }"},
    {"old word for no sky box", "m { surfaceParm sky skyParms [[full]] 512 - }", "sky-face-not-found", Severity::Hint,
     "m { surfaceParm sky skyParms - 512 - }"},
    {"surplus brace", "m|{|{ map a }|[[}]]|}|n { { map a } }", "unbalanced-braces", Severity::Error,
     "m|{|{ map a }|}|n { { map a } }"},
    {"brace on the name", "[[m{]]|{ map a }|}", "glued-brace", Severity::Error, "m {|{ map a }|}"},
    {"both braces glued", "m { [[{map]] a|} }", "glued-brace", Severity::Error, ""},
    {"comment on a brace", "m|[[{//]]x|{ map a }|}", "glued-comment", Severity::Error, "m|{ //x|{ map a }|}"},
    {"hash comment", "[[# -- x --]]|m { { map a } }", "stray-top-level-text", Severity::Error,
     "// -- x --|m { { map a } }"},
    {"space in a name", "my [[wall]]|{ { map a } }", "stray-top-level-text", Severity::Error, ""},
    {"open comment", "m { { map a } }|[[/*]] x|n { { map a } }", "unterminated-comment", Severity::Error,
     "m { { map a } }|/* x */|n { { map a } }"},
    {"open quote", "m { { map [[\"]]a|} }", "unterminated-comment", Severity::Error, ""},
    {"typo", "m { { map a|[[blendFuns]] add|} }", "unknown-keyword", Severity::Error, "m { { map a|blendFunc add|} }"},
    {"lost space", "m { { [[mapt/a]]|} }", "unknown-keyword", Severity::Error, "m { { map t/a|} }"},
    {"another engine's keyword", "m { { map a|[[glow]]|} }", "unknown-keyword", Severity::Error,
     "m { { map a|// glow|} }"},
    {"cull in a stage", "m|{|{|map a|[[cull]] none|}|}", "keyword-wrong-level", Severity::Error,
     "m|{|cull none|{|map a|}|}"},
    {"surplus number", "m { polygonOffset [[1]]|{ map a } }", "surplus-argument", Severity::Error,
     "m { polygonOffset|{ map a } }"},
    {"argument on the next line", "m { { [[map]]|t/a|} }", "missing-argument", Severity::Error, "m { { map t/a|} }"},
    {"tight vector", "m { { map a|[[rgbGen const (1]] 1 1)|} }", "vector-spacing", Severity::Error,
     "m { { map a|rgbGen const ( 1 1 1 )|} }"},
    {"brace after tcMod", "m { { map a|[[tcMod scroll 0 1 }]]|{ map b|blendFunc add }|}", "brace-swallowed",
     Severity::Error, "m { { map a|tcMod scroll 0 1|}|{ map b|blendFunc add }|}"},
    {"missing image", "m { { map [[t/walll.tga]] } }", "image-not-found", Severity::Error, "m { { map t/wall.tga } }"},
    {"clamped lightmap", "m { { clampMap [[$lightmap]] } }", "special-image-misplaced", Severity::Error,
     "m { { map $lightmap } }"},
    {"nine stages",
     "m { { map a } { map a } { map a } { map a } { map a } { map a } { map a } { map a } [[{]] map a } }",
     "too-many-stages", Severity::Error, ""},
    {"four deforms",
     "m { deformVertexes text0|deformVertexes text0|deformVertexes text0|[[deformVertexes autoSprite]]|{ map a } }",
     "too-many-deforms", Severity::Warning, ""},
    {"no stage", "[[m]] { surfaceParm slick }", "no-stages", Severity::Hint, ""},
    {"extension in a name", "[[m.tga]] { { map a } }", "name-unreachable", Severity::Warning, "m { { map a } }"},
    {"second definition", "m { { map a } }|[[M]] { { map b } }", "duplicate-definition", Severity::Warning, ""},
    {"short sun", "m { [[q3map_sun 1 1 1 1 1]]|{|map a|} }", "short-sun", Severity::Error, ""},
    {"joined lines", "m { { map a|tcMod rotate 1 [[/*]]|*/ detail|} }", "comment-joins-lines", Severity::Warning,
     "m { { map a|tcMod rotate 1 /*|*/| detail|} }"},
    {"decimal comma", "m { { map a|tcMod rotate [[1,5]]|} }", "bad-number", Severity::Warning,
     "m { { map a|tcMod rotate 1.5|} }"},
    {"constant in bytes", "m { { map a|[[rgbGen const ( 255 128 0 )]] } }", "const-out-of-range", Severity::Warning,
     "m { { map a|rgbGen const ( 1 0.502 0 ) } }"},
    {"alpha in bytes", "m { { map a blendFunc blend|[[alphaGen const 64]] } }", "const-out-of-range", Severity::Warning,
     "m { { map a blendFunc blend|alphaGen const 0.251 } }"},
    {"wave without its shape", "m { { map a|rgbGen wave [[0]] 1 0 2|} }", "unknown-value", Severity::Warning,
     "m { { map a|rgbGen wave sin 0 1 0 2|} }"},
    {"fog without parentheses", "m { surfaceParm fog|[[fogParms 1]] 0 0 256|}", "vector-spacing", Severity::Error,
     "m { surfaceParm fog|fogParms ( 1 0 0 ) 256|}"},
    {"unknown generator", "m { { map a rgbGen [[identiy]] } }", "unknown-value", Severity::Warning,
     "m { { map a rgbGen identity } }"},
    {"misspelt factor", "m { { map a blendFunc [[GL_DEST_COLOR]] GL_ZERO } }", "blend-factor-wrong-side",
     Severity::Warning, "m { { map a blendFunc GL_DST_COLOR GL_ZERO } }"},
    {"factor on the wrong side", "m { { map a blendFunc [[GL_SRC_COLOR]] GL_ONE } }", "blend-factor-wrong-side",
     Severity::Warning, ""},
    {"unknown sort", "m { sort [[blend]] { map a } }", "unknown-sort-name", Severity::Warning, ""},
    {"sort on a sky", "m { [[sort 9]] surfaceParm sky skyParms - - - }", "sort-ignored", Severity::Hint, ""},
    {"short tcMod", "m { { map a|[[tcMod scale 2]]|} }", "broken-tcmod", Severity::Warning, ""},
    {"turb with a shape", "m { { map a|tcMod turb [[sin]] 0 1 0 1|} }", "turb-with-func", Severity::Warning,
     "m { { map a|tcMod turb 0 1 0 1|} }"},
    {"stretch to nothing", "textures/m { { map a|[[tcMod stretch sin 1 1 0 1]]|} }", "stretch-through-zero",
     Severity::Warning, ""},
    {"no rate", "m { { animMap [[a]] b|} }", "animmap-without-rate", Severity::Warning, "m { { animMap 10 a b|} }"},
    {"nine frames", "m { { animMap 1 a a a a a a a a [[b]]|} }", "animmap-too-long", Severity::Warning, ""},
    {"stage without an image", "m { [[{]] blendFunc add } }", "empty-stage", Severity::Warning, ""},
    {"two images", "m { { map $lightmap|[[map a]]|} }", "two-images-in-stage", Severity::Warning, ""},
    {"one image twice", "m { { map a|[[animMap 1 a]] b|} }", "two-images-in-stage", Severity::Hint, ""},
    {"opaque second stage", "m { { map a } [[{]] map b } }", "opaque-later-stage", Severity::Warning, ""},
    {"stand-in for vertex lighting", "m { { map a } [[{]] map b } { map a blendFunc blend } }", "opaque-later-stage",
     Severity::Hint, ""},
    {"late noPicMip", "m|{|{ map a }|[[noPicMip]]|}", "mip-keyword-too-late", Severity::Warning,
     "m|{|noPicMip|{ map a }|}"},
    {"clamped after repeating", "m { { map a } { clampMap [[a]] blendFunc add } }", "image-flag-conflict",
     Severity::Warning, ""},
    {"dim lightmap", "m { { [[map $lightmap]] } }", "lightmap-without-identity", Severity::Hint, ""},
    {"no lightmap to use", "m { surfaceParm nolightmap { [[map $lightmap]] rgbGen identity } }", "lightmap-unavailable",
     Severity::Warning, ""},
    {"unlit wall", "[[textures/m]] { qer_trans 1|{ map a } }", "no-lightmap-stage", Severity::Hint, ""},
    {"tinted holes", "m { { map a alphaFunc GE128 } { map $lightmap [[blendFunc filter]] } }", "cutout-fills-holes",
     Severity::Warning, ""},
    {"clear parts that hide glass", "m { {|map a|blendFunc blend|[[depthWrite]]|} }", "blend-writes-depth",
     Severity::Warning, "m { {|map a|blendFunc blend|depthWrite|alphaFunc GT0|} }"},
    {"black parts that hide glass", "m { {|map a|blendFunc add|[[depthWrite]]|} }", "blend-writes-depth",
     Severity::Warning, "m { {|map a|blendFunc add|} }"},
    {"equal depth without any", "m { { map a blendFunc add } { map b blendFunc add [[depthFunc equal]] } }",
     "depth-equal-without-write", Severity::Warning, ""},
    {"alpha that nothing reads", "m { { map a [[alphaGen const 0.5]] } }", "alphagen-unused", Severity::Warning, ""},
    {"alpha that never passes", "m { { map a alphaFunc GE128 [[alphaGen const 0.5]] } }", "alpha-never-passes",
     Severity::Warning, ""},
    {"unfogged glow", "textures/m { { map a [[blendFunc GL_SRC_ALPHA GL_ONE]] } }", "unfogged-material", Severity::Hint,
     ""},
    {"lost constant", "m { { map a rgbGen const ( 1 0 0 ) } { map b blendFunc filter [[rgbGen const ( 0 1 0 )]] } }",
     "collapse-loses-constant", Severity::Warning, ""},
    {"detail base", "m { { map a [[detail]] } }", "detail-first-stage", Severity::Warning, ""},
    {"short skyParms", "m { surfaceParm sky|[[skyParms - 512]]|{ map a } }", "incomplete-skyparms", Severity::Warning,
     "m { surfaceParm sky|skyParms - 512 -|{ map a } }"},
    {"sky without its flag", "m { [[skyParms - 512 -]] }", "sky-flag-mismatch", Severity::Warning, ""},
    {"misnamed sky face", "m { surfaceParm sky skyParms [[e/dusk]] 512 - }", "sky-face-not-found", Severity::Warning,
     ""},
    {"fog without a colour", "m { [[surfaceParm fog]] }", "fog-incomplete", Severity::Warning, ""},
    {"portal without a range", "m { [[portal]] { map a } }", "portal-without-range", Severity::Hint, ""},
    {"misspelt flag", "m { surfaceParm [[nonsoild]] { map a } }", "unknown-surfaceparm", Severity::Warning,
     "m { surfaceParm nonsolid { map a } }"},
    {"cull front", "m { [[cull front]] { map a } }", "cull-front", Severity::Hint, ""},
    {"entity alpha", "m { { map a blendFunc blend rgbGen identity [[alphaGen entity]] } }", "alphagen-entity-legacy",
     Severity::Hint, ""},
    {"other capitals", "m { { map [[T/Wall.tga]] } }", "image-case-mismatch", Severity::Warning,
     "m { { map t/wall.tga } }"},
    {"byte order mark", "[[\xEF\xBB\xBF]]m { { map a } }", "byte-order-mark", Severity::Warning, "m { { map a } }"},
};

std::string withLineBreaks(std::string_view text) {
    std::string lines{text};
    std::ranges::replace(lines, '|', '\n');
    return lines;
}

class CheckedGame {
public:
    explicit CheckedGame(const std::vector<NamedBytes>& files, Dialect dialect = Dialect::Q3) : m_folder{files} {
        for (const char* image :
             {"a", "b", "t/a", "t/wall", "e/dusk_rt", "e/dusk_bk", "e/dusk_lt", "e/dusk_ft", "e/dusk_up", "e/dusk_dn"})
            m_folder.write(std::string{image} + ".tga", solidTga({255, 255, 255, 255}));
        game = *openGame({.inputs = {m_folder.path()}, .dialect = dialect});
        const UsageIndex uses = UsageIndex::build(*game->files());
        problems = checkGame(*game, {.uses = &uses});
    }

    /// "id id", in the order reported.
    std::string ids() const {
        std::string text;
        for (const Problem& problem : problems)
            text.append(text.empty() ? "" : " ").append(problem.diagnostic.id);
        return text;
    }

    bool says(std::size_t index, std::string_view words) const {
        return problems.at(index).diagnostic.message.english().find(words) != std::string::npos;
    }

    GamePointer game;
    std::vector<Problem> problems;

private:
    GameFolder m_folder;
};

std::string levelWith(const char* material, std::string entities = "") {
    return buildBsp({.surfaces = {bspQuad(material, {100, 0, 0}, {0, -50, 0}, {0, 0, 50})},
                     .entities = R"({ "classname" "worldspawn" } )" + std::move(entities)});
}

CheckedGame checkedScript(const char* script) {
    return CheckedGame{{NamedBytes{"scripts/x.shader", script}}};
}

}  // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void oneMistakeGivesOneMessage_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; row < std::ssize(mistakes); ++row)
            QTest::newRow(mistakes[row].title) << row;
    }

    void oneMistakeGivesOneMessage() {
        QFETCH(int, row);
        const Mistake& mistake = mistakes[row];
        std::string script = withLineBreaks(mistake.script);
        const auto begin = static_cast<std::uint32_t>(script.find("[["));
        const auto end = static_cast<std::uint32_t>(script.erase(begin, 2).find("]]"));
        const CheckedGame checked{{{"scripts/x.shader", script.erase(end, 2)}}};
        QCOMPARE(QString::fromStdString(checked.ids()), QString::fromLatin1(mistake.id));
        const Diagnostic& problem = checked.problems[0].diagnostic;
        QCOMPARE(QString::fromLatin1(problem.span.in(script)), QString::fromLatin1(Span{begin, end}.in(script)));
        QCOMPARE(problem.span.begin, begin);
        QCOMPARE(static_cast<int>(problem.severity), static_cast<int>(mistake.severity));
        QVERIFY(std::ranges::find(allChecks(), mistake.id, &CheckInfo::id) != allChecks().end());
        if (!mistake.fixed.empty())
            QCOMPARE(QString::fromStdString(applyEdit(script, problem.fixes.at(0).edit)),
                     QString::fromStdString(withLineBreaks(mistake.fixed)));
    }

    void whatOtherEnginesAskForIsNoMistake() {
        const std::string sprites = "m { { map a } { map b|surfaceSprites vertical 24 64 9 900|} }";
        QCOMPARE(CheckedGame({{"shaders/x.shader", withLineBreaks(sprites)}}, Dialect::JediKnight).ids(), "");
        const std::string clear = "textures/m { noFog|{ map $lightmap } { map a|blendFunc filter|} }";
        QCOMPARE(CheckedGame({{"scripts/x.shader", withLineBreaks(clear)}}, Dialect::EnemyTerritory).ids(), "");
    }

    void soundScriptsAreQuiet() {
        const CheckedGame checked{
            {{"scripts/x.shader", withLineBreaks("textures/caulk { surfaceParm nodraw|}|textures/lamp { "
                                                 "qer_editorImage a|{ map $lightmap rgbGen identity } "
                                                 "{ map a BLENDFUNC gl_Dst_Color GL_zero } { map b blendFunc add } "
                                                 "}|textures/stain { polygonOffset|{ map a blendFunc filter } }|"
                                                 "textures/mirror { portal|{ map a blendFunc blend depthWrite } }")}}};
        QCOMPARE(checked.ids(), "");
    }

    void aLostFileListsWhatIsLostWithIt() {
        const CheckedGame checked{{{"scripts/x.shader", withLineBreaks("# a|m { { map a } }|# b|n { { map a } }")},
                                   {"scripts/y.shader", "n { { map b } }"}}};
        QCOMPARE(checked.ids(), "stray-top-level-text stray-top-level-text");
        QVERIFY(checked.says(0, "The game skips this file: 2 materials."));
        QCOMPARE(checked.problems[0].diagnostic.lostMaterials, std::vector<std::string>{"m"});
    }

    void anOpenCommentLosesOtherFilesMaterials() {
        const CheckedGame checked{
            {{"scripts/a.shader", "m { { map a } }"}, {"scripts/b.shader", "n { { map a } } /*"}}};
        QCOMPARE(checked.ids(), "unterminated-comment");
        QCOMPARE(checked.problems[0].diagnostic.lostMaterials, std::vector<std::string>{"m"});
    }

    void looseDuplicatesPointAtEachOther() {
        const CheckedGame checked{
            {{"scripts/a.shader", "m { { map a } }"}, {"scripts/zz.shader", "\nM { { map b } }"}}};
        QCOMPARE(checked.ids(), "duplicate-definition duplicate-definition");
        QVERIFY(checked.says(0, "line 2 of scripts/zz.shader") && checked.says(0, "load order"));
        QVERIFY(checked.says(1, "line 1 of scripts/a.shader") && checked.says(1, "load order"));
    }

    void aFaultInALosingCopyIsNoError() {
        const CheckedGame checked{{{"scripts/a.shader", "m { { map a } }\nm { odd\n{ map a } }"}}};
        QVERIFY(std::ranges::none_of(checked.problems,
                                     [](const Problem& p) { return p.diagnostic.severity == Severity::Error; }));
        QVERIFY(checked.ids().find("unknown-keyword") != std::string::npos);
    }

    void aScriptBelongsOnTheList() {
        const CheckedGame checked{{{"scripts/a.shader", "textures/m { { map a } }"},
                                   {"scripts/b.shader", "textures/n { { map a } }"},
                                   {"scripts/shaderlist.txt", "b\r\n// a\r\n"}}};
        QCOMPARE(checked.ids(), "not-in-shaderlist");
        const Fix& fix = checked.problems[0].diagnostic.fixes.at(0);
        QCOMPARE(fix.otherFile, "scripts/shaderlist.txt");
        QCOMPARE(applyEdit("b\r\n// a\r\n", fix.edit), "b\r\na\r\n");
    }

    void pathsCanLoseAFileOrTheGame() {
        const CheckedGame checked{
            {{"p.pk3", buildZip({{"scripts/a.shader", "m { { map a } }"}, {"scripts_old/b.shader", ""}})},
             {"scripts/a.shader", ""}}};
        QCOMPARE(checked.ids(), "bad-script-path script-file-shadowed");
    }

    void aLostFileListsAMaterialWhoseBraceIsMissing() {
        for (const char* script : {"t/m portal\n}", "t/m sort 3 cull none\n{ map a }\n}", "t/m cull none"})
            QCOMPARE(checkedScript(script).problems.at(0).diagnostic.lostMaterials, std::vector<std::string>{"t/m"});
    }

    void aMaterialMayRunOnIntoTheNext() {
        const CheckedGame checked = checkedScript("m\n{\nq3map_sun\n}\nn\n{\n{\nmap a\n}\n}");
        const DefinitionRef first{checked.game->sources().at(0), 0};
        QCOMPARE(checked.game->compile(first).material.stages.size(), 1U);
        QVERIFY(first.outline().stages.empty());
        QVERIFY(checked.ids().find("short-sun") != std::string::npos);
        for (const Replacement& change : writeOut(*checked.game, first))
            QVERIFY(first.outline().span.contains(change.span));
    }

    void aLineIsNotJoinedAcrossABrace() {
        for (const Problem& problem : checkedScript("m {\ncull} backSide\n}").problems) {
            for (const Fix& fix : problem.diagnostic.fixes)
                QVERIFY(fix.title.english() != "Join the two lines");
        }
    }

    void onlyALevelTellsAMirrorFromACamera() {
        const auto checkedWith = [](const char* entity) {
            return CheckedGame{{{"scripts/x.shader", "m { portal { map a blendFunc blend tcMod rotate 1\n} }"},
                                {"maps/a.bsp", levelWith("m", entity)}}};
        };
        QCOMPARE(checkedWith(R"({ "classname" "misc_portal_surface" "origin" "60 0 0" })").ids(), "");
        QCOMPARE(checkedWith(R"({ "classname" "misc_portal_surface" "origin" "0 0 0" "target" "t" })").ids(), "");
        const CheckedGame camera =
            checkedWith(R"({ "classname" "misc_portal_surface" "origin" "60 0 0" "target" "t" })");
        QCOMPARE(camera.ids(), "portal-without-range");
        QVERIFY(camera.problems[0].diagnostic.severity == Severity::Warning);
    }

    void theSampleGameIsQuiet() {
        const GamePointer game = *openGame({.inputs = {QStringLiteral(LACQUER_SAMPLE_SOURCE)}});
        const UsageIndex uses = UsageIndex::build(*game->files());
        QVERIFY(uses.isUsedByLevel("textures/sample/mirror"));
        for (const Problem& problem : checkGame(*game, {.uses = &uses}))
            QFAIL(problem.diagnostic.message.english().c_str());
    }

    void aModIsToldWhenItHidesAScriptOfItsBase() {
        const GameFolder base{{{"scripts/sky.shader", "old { surfaceParm nodraw }\nkept { surfaceParm nodraw }"},
                               {"scripts/odd.shader", "odd { odd }"}}};
        const GameFolder mod{{{"scripts/sky.shader", "kept { surfaceParm nodraw }"}}};
        const GamePointer game = *openGame({.inputs = {mod.path()}, .baseGames = {base.path()}});
        const std::vector<Problem> own = checkGame(*game);
        QCOMPARE(own.size(), 1U);
        QVERIFY(game->isInput(*own[0].source) && own[0].diagnostic.severity == Severity::Warning);
        QVERIFY(own[0].diagnostic.message.english().ends_with("1, such as 'old'."));

        const std::vector<Problem> all = checkGame(*game, {.baseGames = true});
        QCOMPARE(all.size(), 3U);
        QVERIFY(game->isInput(*all[0].source) && all[1].diagnostic.id == "unknown-keyword");
    }

    void aPatchMayDropWhatNoLevelUses() {
        const auto severityWhereTheLevelUses = [](const char* material) {
            const CheckedGame checked{{{"pak0.pk3", buildZip({{"scripts/a.shader", "m { { map a } }"}})},
                                       {"pak1.pk3", buildZip({{"scripts/a.shader", ""}})},
                                       {"maps/a.bsp", levelWith(material)}}};
            return checked.problems.at(0).diagnostic.severity;
        };
        QVERIFY(severityWhereTheLevelUses("m") == Severity::Warning);
        QVERIFY(severityWhereTheLevelUses("a") == Severity::Hint);
    }

    void finishedMaterialsConflictOnlyInOneLevel() {
        const auto severityWhereTheLevelAlsoUses = [](const char* material) {
            const BspSurface wall = bspQuad("textures/m", {}, {1, 0, 0}, {0, 1, 0});
            const CheckedGame checked{
                {{"p.pk3", buildZip({{"scripts/a.shader", "textures/m { surfaceParm nolightmap { map a } } "
                                                          "textures/n { surfaceParm nolightmap { clampMap a } }"}})},
                 {"maps/a.bsp", buildBsp({.surfaces = {wall, bspQuad(material, {}, {1, 0, 0}, {0, 1, 0})}})}}};
            return checked.says(0, "is clamped here and repeats in 'textures/m'")
                       ? checked.problems[0].diagnostic.severity
                       : Severity::Error;
        };
        QVERIFY(severityWhereTheLevelAlsoUses("textures/n") == Severity::Warning);
        QVERIFY(severityWhereTheLevelAlsoUses("b") == Severity::Hint);
    }

    void messagesNameTheWayOut() {
        QVERIFY(checkedScript("//t/m\n{\n{ map a }\n}").says(0, "hides only its own line"));
        QVERIFY(checkedScript("m { surfaceParm sky skyParms e/dusk 512 - }").says(0, "e/dusk_lt.tga"));
        QVERIFY(checkedScript("m { implicitMap a\n}").says(0, "Spearmint, Enemy Territory"));
        QVERIFY(checkedScript("m { { map a blendFunc GL_DEST_COLOR GL_ZERO } }").says(0, "opaque"));
    }

    void whatIsNotDrawnIsMarked() {
        QCOMPARE(CheckedGame({{"scripts/x.shader", "m { { map a\nrgbGen material\n} }"}}, Dialect::OpenArena).ids(),
                 "not-previewed");
    }

    void aCopyThatTheGamePassesOverGetsNoCertainFix() {
        const char* script = "m { { map a } }\nm { { maps a } }";
        const CheckedGame checked = checkedScript(script);
        QVERIFY(checked.ids().find("unknown-keyword") != std::string::npos);
        QCOMPARE(withCertainFixes(*checked.game, checked.game->sources().at(0)), script);
    }

    void onlyCertainFixesForErrorsAreMade() {
        const CheckedGame checked{
            {{"scripts/x.shader",
              "\xEF\xBB\xBF# caf\xE9\r\nm{\r\n{\r\nmap a\nblendFuns add\r\nrgbGen identiy\r\nglow\r\n}\r\n}"}}};
        QCOMPARE(withCertainFixes(*checked.game, checked.game->sources().at(0)),
                 "\xEF\xBB\xBF// caf\xE9\r\nm {\r\n{\r\nmap a\nblendFunc add\r\nrgbGen identiy\r\nglow\r\n}\r\n}");
    }

    void noFixMakesAFileLoseOthers() {
        const CheckedGame checked = checkedScript("m {cull none\n} \"\"");
        QCOMPARE(withCertainFixes(*checked.game, checked.game->sources().at(0)), "m {cull none\n} \"\"");
    }

    void checksCanBeTurnedOff() {
        const CheckedGame checked{{{"scripts/x.shader", "m { cull front { map a } }"}}};
        QCOMPARE(checked.problems.size(), 1U);
        QVERIFY(checkGame(*checked.game, {.disabled = {"cull-front"}}).empty());
    }

    void suggestsTheDialectThatKnowsTheWords() {
        const auto suggestion = [](const char* script) {
            return dialectId(suggestDialect(*checkedScript(script).game));
        };
        QCOMPARE(suggestion("m { cull front { map a odd } }"), "q3");
        QCOMPARE(suggestion("m { implicitMap a\n}"), "et");
        QCOMPARE(suggestion("m { implicitMap a\n{ map a\nnextBundle\n} }"), "spearmint");
        QCOMPARE(suggestion("m { dp_water 1\n}"), "darkplaces");
        const CheckedGame twins{{{"scripts/a.shader", "m { { map a } }"}, {"scripts/a.mtr", "m { { map a } }"}}};
        QCOMPARE(dialectId(suggestDialect(*twins.game)), "gl2");
    }

    void namesAnImageOfALaterFormat() {
        const CheckedGame checked{{{"scripts/a.shader", "m { { map t/moss } }"}, {"t/moss.webp", ""}}};
        QCOMPARE(checked.ids(), "image-not-found");
        QVERIFY(checked.problems[0].diagnostic.message.english().starts_with(
            "Quake 3 does not read the format of t/moss.webp"));
    }
};

QTEST_GUILESS_MAIN(CheckTest)
#include "CheckTest.moc"
