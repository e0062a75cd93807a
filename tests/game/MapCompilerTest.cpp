#include "core/game/mapcompiler/LightColor.h"
#include "core/host/OpenGame.h"
#include "core/jobs/checks/AssetChecks.h"
#include "core/jobs/mapcompiler/EditNeed.h"
#include "core/jobs/mapcompiler/ExplainLight.h"
#include "core/jobs/mapcompiler/StaleFlags.h"
#include "renderer/preview/Preview.h"
#include "renderer/preview/RoomLight.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"

#include <QTest>

#include <algorithm>
#include <set>

using namespace lacquer;

namespace {

/// `|` is a line break.
std::string withBreaks(std::string_view text) {
    std::string script{text};
    std::ranges::replace(script, '|', '\n');
    return script;
}

std::string material(std::string_view lines, std::string_view name = "textures/m") {
    return withBreaks(std::string{name}.append("|{|").append(lines).append("|}|"));
}

struct MapGame {
    explicit MapGame(const std::vector<NamedBytes>& files, Dialect dialect = plainDialect) : folder{files} {
        folder.write("red.tga", solidTga({100, 20, 0, 9}));
        folder.write("blue.tga", solidTga({0, 0, 200, 255}));
        folder.write("big.tga", solidTga({0, 0, 200, 255}, 8, 8));
        game = *openGame({.inputs = {folder.path()}, .dialect = dialect});
    }
    explicit MapGame(const std::string& script) : MapGame{std::vector<NamedBytes>{{"scripts/a.shader", script}}} {}

    LightSettings light(std::string_view name = "textures/m") const { return MapMaterials{game}.lightOf(name); }

    /// The id and the marked text of each problem that concerns the compiler.
    std::string problems() const {
        std::string all;
        for (const Problem& problem : checkGame(*game)) {
            if (problem.diagnostic.id.starts_with("compiler-") || problem.diagnostic.id == "unknown-tool-keyword")
                all.append(problem.diagnostic.id)
                    .append(" ")
                    .append(problem.diagnostic.span.in(problem.source->text()))
                    .append(";");
        }
        return all;
    }

    /// The ids of all warnings and errors, and of hints about flags.
    std::string allProblems() const {
        std::string all;
        for (const Problem& problem : checkGame(*game)) {
            if (problem.diagnostic.severity != Severity::Hint || problem.diagnostic.id.starts_with("unknown-"))
                all.append(problem.diagnostic.id).append(";");
        }
        return all;
    }

    std::shared_ptr<const Level> preview(PreviewShape shape) const {
        const Material compiled = game->resolve("textures/m", Usage::Lightmapped).compiled.material;
        PreviewSpec spec = previewSpecFor(compiled, shape);
        addMapLight(spec, *game);
        return loadPreview({.game = game}, spec)->world->level();
    }

    GameFolder folder;
    GamePointer game;
};

std::vector<LevelSurface> surfacesOf(const Level& level, std::string_view name = "textures/m") {
    std::vector<LevelSurface> surfaces = level.surfaces;
    std::erase_if(surfaces, [&](const LevelSurface& one) {
        return level.materials[static_cast<std::size_t>(one.material)].name != name;
    });
    return surfaces;
}

/// Positive if the first triangle's front is where its normal points.
float frontOf(const Level& level, const LevelSurface& surface) {
    const auto corner = [&](std::size_t i) {
        return surface.vertices.in(level.vertices)[surface.indices.in(level.indices)[i]];
    };
    return glm::dot(glm::cross(corner(2).position - corner(0).position, corner(1).position - corner(0).position),
                    corner(0).normal);
}

}  // namespace

class MapCompilerTest : public QObject {
    Q_OBJECT

private slots:
    void readsWords_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<float>("strength");
        const auto row = [](const char* title, const std::string& script, float strength) {
            QTest::newRow(title) << QByteArray::fromStdString(script) << strength;
        };
        const std::string five = material("q3map_surfaceLight 5");
        const std::string seven = material("q3map_surfaceLight 7", "textures/m:q3map");
        const std::string base = material("q3map_surfaceLight 9", "textures/base");
        row("any case", material("Q3MAP_SURFACELIGHT 5", "TEXTURES/M"), 5);
        row("byte order mark and CRLF", "\xEF\xBB\xBFtextures/m\r\n{\r\nq3map_surfaceLight 5\r\n}\r\n", 5);
        row("last value", material("q3map_surfaceLight 5|q3map_surfaceLight 6"), 6);
        row("first definition", five + material("q3map_surfaceLight 6"), 5);
        row("twin first", seven + five, 7);
        row("twin last", five + seven, 5);
        row("comments",
            material("q3map_surfaceLight 5;0|# q3map_surfaceLight 1|; q3map_surfaceLight 2|/*|q3map_surfaceLight 3|*/"),
            5);
        row("comma", material("q3map_surfaceLight 1,500"), 1);
        row("hexadecimal", material("q3map_surfaceLight 0x10"), 0);
        row("second on its line", material("cull none q3map_surfaceLight 5"), 0);
        row("in a stage", material("{|q3map_surfaceLight 5|}"), 0);
        row("swallowed", withBreaks("textures/a|{|cull none }|") + five, 0);
        row("half typed", material("q3map_surfaceLight 5|q3map_surfaceLight|cull none"), 5);
        row("name with an extension", material("q3map_surfaceLight 5", "textures/m.tga"), 0);
        row("base", base + material("q3map_surfaceLight 5|q3map_baseShader textures/base"), 9);
        row("base too late", material("q3map_surfaceLight 5|q3map_baseShader textures/base") + base, 0);
        row("blanked by an early request", material("q3map_baseShader textures/m", "textures/a") + five, 0);
        row("its own base", material("q3map_baseShader textures/m|q3map_surfaceLight 5"), 5);
        row("deprecated", material("q3map_surfaceLight 5|q3map_deprecateShader textures/base") + base, 9);
    }
    void readsWords() {
        QFETCH(QByteArray, script);
        QTEST(MapGame{script.toStdString()}.light().surfaceLight, "strength");
    }

    void followsTheList() {
        const auto strengthWith = [](const char* list) {
            return MapGame{{{"scripts/a.shader", material("q3map_surfaceLight 1")},
                            {"scripts/b.shader", material("q3map_surfaceLight 2")},
                            {"scripts/shaderlist.txt", list}}}
                .light()
                .surfaceLight;
        };
        QCOMPARE(strengthWith("B.shader\r\na"), 2);
        QCOMPARE(strengthWith("missing a b"), 1);
        QCOMPARE(strengthWith("// b"), 1);
        QCOMPARE(strengthWith("other"), 0);
    }

    void readsUnlistedPackedScriptsLast() {
        const std::string pk3 = buildZip(
            {{"scripts/a.shader", material("q3map_surfaceLight 1") + material("q3map_surfaceLight 3", "textures/n")}});
        const MapGame game{
            {{"a.pk3", pk3}, {"scripts/b.shader", material("q3map_surfaceLight 2")}, {"scripts/shaderlist.txt", "b"}}};
        QCOMPARE(game.light().surfaceLight, 2);
        QCOMPARE(game.light("textures/n").surfaceLight, 3);
        QCOMPARE(MapMaterials(game.game, UnlistedPacked::Skipped).lightOf("textures/n").surfaceLight, 0);
    }

    void includes() {
        const MapGame game{{{"scripts/a.shader", material("$include scripts/lamp.txt")},
                            {"scripts/lamp.txt", "q3map_surfaceLight 4\n$include scripts/lamp.txt"}}};
        QCOMPARE(game.light().surfaceLight, 4);
    }

    void readsExplicitFiles() {
        const MapGame game{material("q3map_surfaceLight 5|cull none|{|map red.tga|}")};
        const DefinitionRef script = *game.game->find("textures/m");
        const std::string text = writeExplicit({.materials = {script.commented(game.game->compile(script))}});
        const MapGame converted{
            {{"materials/a.material.toml", text}, {"scripts/a.shader", material("q3map_surfaceLight 1")}}};
        QCOMPARE(converted.light().surfaceLight, 5);
        QVERIFY(converted.light() == game.light());
    }

    void findsTheLightImage_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QByteArray>("image");
        const auto row = [](const char* title, const char* lines, const char* image) {
            QTest::newRow(title) << QByteArray{lines} << QByteArray{image};
        };
        row("named", "{ map blue }|q3map_lightImage red.jpg", "red.tga");
        row("first stage", "{ map $lightmap }|{ animMap 5 red blue }|{ map blue }", "red.tga");
        row("editor image above", "qer_editorImage blue|{ map red }", "blue.tga");
        row("editor image below", "{ map red }|qer_editorImage blue", "red.tga");
        row("missing", "q3map_lightImage none|{ map red }", "textures/m.png");
        row("sky", "skyParms box - -|{ map red }", "box_up.tga");
        row("not drawn", "surfaceParm nodraw", "");
    }
    void findsTheLightImage() {
        QFETCH(QByteArray, lines);
        const MapGame game{{{"scripts/a.shader", material(lines.toStdString())},
                            {"textures/m.jpg", ""},
                            {"textures/m.png", ""},
                            {"box_up.tga", ""}}};
        QTEST(QByteArray::fromStdString(game.light().image), "image");
        QCOMPARE(game.light("RED.jpg").image, "red.tga");
    }

    void readsSunsAndFlags() {
        const LightSettings sky =
            MapGame{material("q3map_sun 1 .5 0 90 30 60 2 8|q3map_lightStyle 3|q3map_sunExt 1 1 1 9 0 45 2 "
                             "8|q3map_skyLight 40 1|q3map_lightRGB ( 1 0 0 )|q3map_vertexScale 2|q3map_vertexScale 3")}
                .light();
        QVERIFY((sky.suns == std::vector<MapSun>{{{1, 0.5F, 0}, 90, 30, 60}, {{1, 1, 1}, 9, 0, 45, 2, 8, 3}}));
        QVERIFY((sky.skyLights == std::vector<MapSkyLight>{{40, 2}}));
        QVERIFY(sky.sky && !sky.translucent && sky.color == glm::vec3(0, 1, 0));
        QCOMPARE(sky.vertexScale, 6);
        const auto flagged = [](const char* lines, Dialect dialect) {
            const MapGame game{{{std::string{traitsOf(dialect).scriptFolder} + "/a.shader", material(lines)}}, dialect};
            const MapMaterial read = MapMaterials{game.game}.materialOf("textures/m");
            return std::tuple{read.bits.contents, read.bits.surface, read.light.translucent};
        };
        QCOMPARE(flagged("surfaceParm fog|q3map_nolightmap", Dialect::Q3), std::tuple(0x40U, 0xC00U, false));
        QCOMPARE(flagged("surfaceParm slag", Dialect::Q3), std::tuple(1U, 0U, false));
        QCOMPARE(flagged("surfaceParm slag", Dialect::EnemyTerritory), std::tuple(0x10U, 0U, true));
        QCOMPARE(flagged("surfaceParm fog|q3map_material Sand|q3map_material Dirt", Dialect::JediKnight),
                 std::tuple(8U, 7U, true));
    }

    void explainsTheColor() {
        const MapGame game{material("q3map_surfaceLight 5|{|map red.tga|}") +
                           material("{|map red.tga|}", "textures/wall")};
        const auto light = explainLight(*game.game, *game.game->find("textures/m"));
        QVERIFY(light && light->emits && !light->writtenColor);
        QCOMPARE(formatLightColor(colorOfLightImage(*game.game->files(), light->image)), "1 0.2 0");
        QVERIFY(!explainLight(*game.game, *game.game->find("textures/wall")));
        QVERIFY(normalizedColor(meanColorOf(solidBitmap({0, 0, 0, 255}))) == glm::vec3{1});
    }

    void agreesWithTheKeywordTable() {
        for (const MapDirective& directive : mapDirectives()) {
            const Keyword* keyword = findKeywordAnywhere(directive.name);
            QVERIFY2(keyword != nullptr && !keyword->isPrefix, directive.name.data());
            std::vector<const Choice*> choices{nullptr};
            for (const MapMethod& method : directive.methods) {
                choices.push_back(findChoice(keyword->arguments.front().choices, method.name, plainDialect));
                QVERIFY2(choices.back() != nullptr, method.name.data());
            }
            for (const Choice* choice : keyword->audience == Audience::Game ? std::vector<const Choice*>{} : choices) {
                const std::string line = exampleLine(*keyword, choice);
                const auto script = readMapScript(material(line));
                QVERIFY2(script->faults.empty() && script->definitions.front().lines.size() == 1, line.c_str());
                QCOMPARE(script->definitions.front().lines.front().span().size(), line.size());
            }
        }
    }

    void reports_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QByteArray>("problems");
        const auto row = [](const char* title, const std::string& script, const char* problems) {
            QTest::newRow(title) << QByteArray::fromStdString(script) << QByteArray{problems};
        };
        const auto drawn = [](const std::string& lines, const char* name = "textures/m") {
            return material(lines + "|{|map red.tga|}", name);
        };
        row("sound", drawn("q3map_surfaceLight 5 // lamp|q3map_nolightmap|q3map_lightImage blue|q3map_backShader blue"),
            "");
        row("short", drawn("q3map_surfaceLight // 5"), "compiler-stops q3map_surfaceLight;");
        row("short, which the game forgives", drawn("cull"), "compiler-stops cull;");
        row("short move", drawn("deformVertexes move 0 0 1 sin"), "compiler-stops deformVertexes move 0 0 1 sin;");
        row("short, which the game rejects", material("{|map|}"), "");
        row("repeated", drawn("q3map_surfaceLight 5|q3map_surfaceLight 6"), "compiler-misreads q3map_surfaceLight 5;");
        row("repeated alike", drawn("q3map_surfaceLight 5|q3map_surfacelight 5"), "");
        row("unknown axis", drawn("q3map_lightmapAxis w"), "compiler-misreads w;");
        row("odd lightmap", drawn("q3map_lightmapSize 256 100"), "compiler-misreads q3map_lightmapSize 256 100;");
        row("sound lightmap", drawn("q3map_lightmapSize 256 512|q3map_lightmapAxis Z|q3map_material Any"), "");
        row("no normal image", drawn("q3map_normalImage none"), "compiler-name-not-found none;");
        row("sky light on a wall", drawn("q3map_skyLight 50 3"), "compiler-misreads q3map_skyLight;");
        row("painted sky", drawn("surfaceParm noimpact|q3map_sun 1 1 1 9 0 45"), "");
        row("overwritten colour", drawn("q3map_colorMod set ( 1 0 0 )"), "compiler-misreads q3map_colorMod;");
        row("kept colour", drawn("q3map_colorMod set ( 1 0 0 )|q3map_noVertexLight"), "");
        row("flags that look like keywords", drawn("q3map_botclip|q3map_sky"), "");
        row("comment on a keyword", drawn("q3map_nonPlanar//x"), "compiler-misreads q3map_nonPlanar//x;");
        row("seven numbers", drawn("q3map_sunExt 1 1 1 9 0 45 2"), "compiler-stops q3map_sunExt 1 1 1 9 0 45 2;");
        row("attached parenthesis", drawn("q3map_alphaMod dotProduct (0 0 1)"), "compiler-stops (0;");
        row("soft plain sun", drawn("skyParms - 512 -|q3map_sun 1 1 1 9 0 45 2 8"), "compiler-misreads 2;");
        row("comma", drawn("q3map_surfaceLight 1,500"), "compiler-misreads 1,500;");
        row("colour in parentheses", drawn("q3map_lightRGB ( 1 0 0 )"), "compiler-misreads (;");
        row("two on a line", drawn("cull none surfaceParm trans"), "compiler-misreads surfaceParm;");
        row("brace on a line", withBreaks("textures/m|{|surfaceParm nodraw }|") + drawn("", "textures/n"),
            "compiler-misreads };");
        row("last brace on a line", withBreaks("textures/m|{|surfaceParm nodraw }|"), "");
        row("attached comment", drawn("surfaceParm slick//x"), "compiler-misreads slick//x;");
        row("unknown method", drawn("q3map_tcMod scroll 1 0"), "compiler-misreads scroll;");
        row("unknown word", drawn("q3map_sparkle 1"), "unknown-tool-keyword q3map_sparkle;");
        row("misspelt word", drawn("q3map_surfaceLigt 1"), "unknown-tool-keyword q3map_surfaceLigt;");
        row("no light image", drawn("q3map_lightImage none"), "compiler-name-not-found none;");
        row("no back", drawn("q3map_backShader none"), "compiler-name-not-found none;");
        row("base below", drawn("q3map_baseShader textures/b") + drawn("", "textures/b"),
            "compiler-name-not-found textures/b;");
        row("lines above the base", drawn("", "textures/b") + drawn("cull none|q3map_baseShader textures/b"),
            "compiler-misreads q3map_baseShader textures/b;");
        row("twin too late", drawn("") + material("", "textures/m:q3map"),
            "compiler-definition-differs textures/m:q3map;");
        row("twin in time", material("q3map_surfaceLight 5", "textures/m:q3map") + drawn(""), "");
        row("not a mapper's script", drawn("q3map_surfaceLight", "gfx/m"), "");
    }
    void reports() {
        QFETCH(QByteArray, script);
        QTEST(QByteArray::fromStdString(MapGame{script.toStdString()}.problems()), "problems");
    }

    void checksEditorLinesAndImpliedFlags() {
        const auto problemsWith = [](const std::string& lines) {
            return MapGame{material(lines + "|{|map red.tga|}")}.allProblems();
        };
        QCOMPARE(problemsWith("qer_trans"), "missing-argument;");
        QCOMPARE(problemsWith("qer_alphaFunc GE128 0.5"), "unknown-value;");
        QCOMPARE(problemsWith("qer_trans 0.5|qer_alphaFunc GEQUAL 0.5|qer_noCarve"), "");
        QCOMPARE(problemsWith("skyParms - 512 -"), "sky-flag-mismatch;");
        QCOMPARE(problemsWith("skyParms - 512 -|q3map_sun 1 1 1 9 0 45"), "");
    }

    void knowsAModsFlags() {
        const NamedBytes script{"scripts/a.shader", material("surfaceParm Slicks|q3map_moss|{|map red.tga|}")};
        QCOMPARE(MapGame{std::vector{script}}.allProblems(), "unknown-surfaceparm;unknown-tool-keyword;");
        const NamedBytes flags{"scripts/custinfoparms.txt",
                               "// contents\r\n{\r\n}\r\n{\r\nslicks 0x80000\r\nMoss 0x100000\r\n}"};
        QCOMPARE((MapGame{{script, flags}}.allProblems()), "");
    }

    void followsSurfaceTypes() {
        const auto staleWith = [](const char* lines) {
            const MapGame game{{{"shaders/a.shader", material(lines)}}, Dialect::JediKnight};
            LevelOutline level;
            level.storedFlags.push_back({"textures/m", {0x8001, 8}});
            return staleFlagsOf(MapMaterials{game.game}, "maps/a.bsp", level).size();
        };
        QCOMPARE(staleWith("q3map_material Sand"), 0U);
        QCOMPARE(staleWith("q3map_material Dirt"), 1U);
        const MapGame game{{{"shaders/a.shader", material("q3map_material Cheese|{|map red.tga|}")}},
                           Dialect::JediKnight};
        QCOMPARE(game.problems(), "compiler-misreads Cheese;");
    }

    void reportsAnotherDefinition() {
        const auto problemsWith = [](const char* list, const char* second) {
            const std::string pk3 = buildZip({{"scripts/a.shader", material("q3map_surfaceLight 1|{|map red.tga|}")}});
            return MapGame{{{"a.pk3", pk3}, {"scripts/b.shader", material(second)}, {"scripts/shaderlist.txt", list}}}
                .problems();
        };
        QCOMPARE(problemsWith("b a", "q3map_surfaceLight 2|{|map red.tga|}"),
                 "compiler-definition-differs textures/m;");
        QCOMPARE(problemsWith("a b", "q3map_surfaceLight 2|{|map red.tga|}"), "");
        QCOMPARE(problemsWith("b a", "q3map_surfaceLight 1|{|map red.tga|rgbGen vertex|}"), "");
    }

    void leavesAPlayersGameAlone() {
        const NamedBytes pk3{"a.pk3", buildZip({{"scripts/a.shader", material("q3map_surfaceLight|{|map red.tga|}")}})};
        QCOMPARE(MapGame{std::vector{pk3}}.problems(), "");
        QCOMPARE((MapGame{{pk3, {"scripts/shaderlist.txt", "other"}}}.problems()), "");
        QCOMPARE((MapGame{{pk3, {"scripts/shaderlist.txt", "a"}}}.problems()), "compiler-stops q3map_surfaceLight;");
    }

    void saysWhatAnEditNeeds_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QByteArray>("need");
        const auto row = [](const char* title, const char* before, const char* after, const char* need) {
            QTest::newRow(title) << QByteArray{before} << QByteArray{after} << "This edit needs " + QByteArray{need};
        };
        row("drawing", "{ map red }", "{ map red|tcMod rotate 5 }|qer_trans 0.5|q3map_vertexShadows", "no compile");
        row("spelling", "q3map_shadeAngle 60|q3map_noClip", "q3map_noclip|q3map_shadeangle 60.0", "no compile");
        row("strength", "q3map_surfaceLight 1", "q3map_surfaceLight 2", "-light");
        row("dirt", "", "q3map_noDirty", "-light");
        row("both sides", "", "cull none", "-light");
        row("a lamp's image", "q3map_surfaceLight 1|{ map red }", "q3map_surfaceLight 1|{ map blue }", "-light");
        row("a wall's image", "{ map red }", "{ map blue }", "-light, if you use -bounce");
        row("the image's size", "qer_editorImage blue", "qer_editorImage big", "a full compile");
        row("flag", "", "surfaceParm slick", "a full compile");
        row("flag without a bit", "", "surfaceParm antiportal", "a full compile");
        row("first sun", "", "q3map_sun 1 1 1 9 0 45", "a full compile");
        row("turned sun", "q3map_sun 1 1 1 9 0 40", "q3map_sun 1 1 1 9 0 45", "-light");
        row("vertex alpha", "q3map_alphaMod set 1", "q3map_alphaMod set 0.5", "a full compile");
    }
    void saysWhatAnEditNeeds() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const MapGame saved{material(before.toStdString())};
        const GameFile& file = saved.game->sources().front()->file();
        const auto need = needOfEdit(*saved.game, *saved.game->withText(file, material(after.toStdString())));
        QVERIFY(need);
        QTEST(QByteArray::fromStdString(describeNeed(*need).english()), "need");
        QVERIFY(!needOfEdit(*saved.game, *saved.game->withText(file, material(before.toStdString()))));
    }

    void saysThatAnEditIsNotRead() {
        const MapGame saved{{{"scripts/a.shader", material("")}, {"scripts/shaderlist.txt", "other"}}};
        const GamePointer edited =
            saved.game->withText(saved.game->sources().front()->file(), material("surfaceParm slick"));
        QCOMPARE(describeNeed(*needOfEdit(*saved.game, *edited)).english(), "The map compiler skips this script");
    }

    void findsStaleFlags() {
        const auto staleWith = [](const std::string& script) {
            BspSurface floor = bspQuad("textures/m", {0, 0, 0}, {8, 0, 0}, {0, 8, 0});
            floor.surfaceFlags = 2;
            floor.contentFlags = 0x8000001;
            const std::string level = buildBsp(
                {.surfaces = {floor}, .entities = R"({ "classname" "worldspawn" "_q3map2_version" "2.5.17n" })"});
            const MapGame game{{{"scripts/a.shader", script}, {"maps/a.bsp", level}}};
            AssetFacts facts{game.game->files()};
            std::string said;
            for (const Problem& problem : checkAssets(*game.game, {}, facts)) {
                if (problem.diagnostic.id == "stale-level-flags" && problem.diagnostic.severity == Severity::Warning)
                    said += problem.diagnostic.message.english();
            }
            return said.substr(0, said.find(" The game"));
        };
        QCOMPARE(staleWith(material("surfaceParm slick")), "");
        QCOMPARE(staleWith(material("surfaceParm slick|surfaceParm nonsolid")),
                 "maps/a.bsp was compiled before 'textures/m' had these flags: nonsolid.");
        QCOMPARE(staleWith(material("")), "maps/a.bsp was compiled when 'textures/m' still had these flags: slick.");
        QCOMPARE(staleWith(material("surfaceParm ofAMod")), "");
        QCOMPARE(staleWith(material("") + material("surfaceParm slick|q3map_remapShader textures/m", "textures/ice")),
                 "");
    }

    void bakesCoordinates() {
        const auto level = MapGame{material("q3map_tcMod translate 1 2|q3map_tcGen ivector ( 0 32 0 ) ( 0 0 16 "
                                            ")|q3map_tcMod rotate 90|q3map_tcMod scale 5 5|{ map red }")}
                               .preview(PreviewShape::Plane);
        for (const LevelVertex& vertex : surfacesOf(*level).at(0).vertices.in(level->vertices))
            QVERIFY(glm::distance(vertex.texCoord, {1 - vertex.position.z / 16, 2 + vertex.position.y / 32}) < 1e-4F);
    }

    void bakesAlphaOnSlopes() {
        const std::string base = material("q3map_alphaMod dotProduct2Scale ( 0 0 1 0.5 1 )", "textures/base");
        const auto level =
            MapGame{base + material("q3map_baseShader textures/base|q3map_alphaMod scale 0.5|{ map red }")}.preview(
                PreviewShape::Terrain);
        std::set<int> seen;
        for (const LevelVertex& vertex : surfacesOf(*level).at(0).vertices.in(level->vertices)) {
            const float wanted = 127.5F * std::max(2 * vertex.normal.z * vertex.normal.z - 1, 0.0F);
            QVERIFY(std::abs(static_cast<float>(vertex.color.a) + 0.5F - wanted) <= 1.01F);
            seen.insert(vertex.color.a);
        }
        QVERIFY(seen.contains(0) && seen.contains(127));
    }

    void bakesColorsThatLightLeavesAlone() {
        const auto colorWith = [](const std::string& line) {
            const auto level =
                MapGame{material(line + "|q3map_colorMod set ( 1 0 0 )|{ map red }")}.preview(PreviewShape::Plane);
            return glm::u8vec3{surfacesOf(*level).at(0).vertices.in(level->vertices).front().color};
        };
        QVERIFY(colorWith("q3map_noVertexLight") == glm::u8vec3(255, 0, 0));
        QVERIFY(colorWith("").g > 0);
    }

    void lightsByTheBakedShape() {
        const auto lightWith = [](const std::string& lines) {
            const MapGame game{material("q3map_surfaceLight 900|" + lines + "|{ map red }")};
            std::vector<std::vector<std::uint8_t>> pages;
            const auto level = game.preview(PreviewShape::Plane);
            for (const Bitmap& page : level->lightmaps)
                pages.emplace_back(page.rgba.begin(), page.rgba.end());
            return pages;
        };
        QVERIFY(lightWith("") == lightWith("q3map_alphaMod set 1"));
        QVERIFY(lightWith("") != lightWith("q3map_invert"));
    }

    void growsEvenFur() {
        const auto level = MapGame{material("q3map_fur 1 4 0|{ map red }")}.preview(PreviewShape::Cube);
        for (const LevelSurface& surface : surfacesOf(*level)) {
            for (const LevelVertex& vertex : surface.vertices.in(level->vertices))
                QCOMPARE(int{vertex.color.a}, 255);
        }
    }

    void addsAndMovesSurfaces() {
        const auto level = MapGame{material("q3map_offset -4|q3map_invert|{ map blue }", "textures/hull") +
                                   material("q3map_cloneShader textures/hull|q3map_backShader blue|q3map_alphaMod set "
                                            "1|q3map_fur 2 3 0.25|{ map red }")}
                               .preview(PreviewShape::Plane);
        const auto described = [&](const LevelSurface& surface) {
            const LevelVertex& vertex = surface.vertices.in(level->vertices).front();
            return std::tuple{qRound(vertex.position.x), qRound(vertex.normal.x), int{vertex.color.a},
                              frontOf(*level, surface) > 0};
        };
        const std::vector<LevelSurface> own = surfacesOf(*level);
        QCOMPARE(own.size(), 3U);
        QCOMPARE(described(own[0]), std::tuple(0, -1, 255, true));
        QCOMPARE(described(own[2]), std::tuple(-6, -1, 127, true));
        QCOMPARE(described(surfacesOf(*level, "blue").at(0)), std::tuple(0, 1, 255, true));
        QCOMPARE(described(surfacesOf(*level, "textures/hull").at(0)), std::tuple(-4, 1, 255, true));
        QCOMPARE(level->leaves.front().surfaces.count, level->surfaces.size());
    }
};

QTEST_GUILESS_MAIN(MapCompilerTest)
#include "MapCompilerTest.moc"
