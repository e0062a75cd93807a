#include "core/jobs/web/WebPage.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/CommandLine.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/assets/StandInViewer.h"

#include <QDir>

namespace lacquer {
namespace {

GameFolder modOnBase() {
    const auto image = [](std::uint8_t red) { return solidTga({red, 0, 0, 255}); };
    return GameFolder{{
        {"base/pak0.pk3", buildZip({{"textures/b/stock.tga", image(1)},
                                    {"textures/b/unused.tga", image(2)},
                                    {"gfx/flare.tga", image(3)},
                                    {"scripts/b.shader", "flareShader { { map gfx/flare.tga } }\n"
                                                         "textures/b/back { { map textures/b/stock.tga } }\n"
                                                         "textures/a/wall { { map textures/b/unused.tga } }\n"}})},
        {"mod/textures/a/own.tga", image(4)},
        {"mod/textures/a/plain.tga", image(5)},
        {"mod/textures/a/editor.tga", image(6)},
        {"mod/scripts/c.shader", "textures/a/wall {\nqer_editorimage \"textures/a/editor.tga\"\n"
                                 "q3map_backShader \"textures/b/back\"\n{ map textures/a/own.tga } }\n"
                                 "textures/a/clip { surfaceparm nodraw }\n"
                                 "textures/a/broken { { map $whiteimage\nmisspelt\n}\n{ map textures/a/own.tga } }\n"},
        {"mod/maps/m.bsp", buildBsp({.surfaces = {bspQuad("textures/b/back", {0, 0, 0}, {0, 8, 0}, {0, 0, 8}),
                                                  bspQuad("textures/a/plain", {8, 0, 0}, {0, 8, 0}, {0, 0, 8}),
                                                  bspQuad("textures/gone", {16, 0, 0}, {0, 8, 0}, {0, 0, 8})}})},
    }};
}

GamePointer openMod(const GameFolder& folder) {
    return *openGame({.inputs = {folder.path("mod")}, .baseGames = {folder.path("base")}});
}

template <typename List, typename Name>
std::string joined(const List& list, const Name& name) {
    std::string text;
    for (const auto& entry : list)
        text.append(text.empty() ? "" : " ").append(std::invoke(name, entry));
    return text;
}

}  // namespace

class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    void aGalleryHoldsOnlyWhatItShows() {
        const GameFolder folder = modOnBase();
        const Result<WebPlan> plan = planWebPage(openMod(folder), {});
        VERIFY_SUCCEEDS(plan);
        QCOMPARE(plan->request.title, "mod");
        QCOMPARE(joined(plan->materials, &Exhibit::name), "textures/a/plain textures/a/wall");
        QCOMPARE(joined(plan->files, &GameFile::path), "textures/a/own.tga textures/a/plain.tga textures/b/stock.tga");
        QCOMPARE(joined(plan->fromBaseGame, &GameFile::path), "textures/b/stock.tga");
        QCOMPARE(plan->warnings.size(), 1U);
        QVERIFY(plan->warnings.front().english().starts_with(
            "The game cannot draw textures/a/broken (scripts/c.shader, line 6)."));
    }

    void namesChooseMaterialsImagesAndFolders() {
        const GameFolder folder = modOnBase();
        folder.write("mod/textures/c/tile.v2.tga", solidTga({9, 9, 9, 255}));
        const GamePointer game = openMod(folder);
        const auto shown = [&](const char* name) {
            const Result<WebPlan> plan = planWebPage(game, {.names = {name}});
            return plan ? joined(plan->materials, &Exhibit::name) : failureOf(plan);
        };
        QCOMPARE(shown("Textures/A/Wall.tga"), "textures/a/wall");
        QCOMPARE(shown("textures/a/editor"), "textures/a/editor");
        QCOMPARE(shown("textures/c/tile.v2"), "textures/c/tile.v2");
        QCOMPARE(shown("textures/c/tile.v2.tga"), "textures/c/tile.v2");
        QCOMPARE(shown("textures\\B\\"), "textures/b/back textures/b/unused");
        QCOMPARE(shown("textures/a/clip"), "textures/a/clip has nothing to draw.");
        QCOMPARE(shown("textures/a/wal"), "There is neither a material nor an image named textures/a/wal.");
    }

    void aLevelBringsWhatItDraws() {
        const GameFolder folder = modOnBase();
        const Result<WebPlan> plan = planWebPage(openMod(folder), {.level = "m"});
        VERIFY_SUCCEEDS(plan);
        QVERIFY(plan->materials.empty());
        QCOMPARE(joined(plan->files, &GameFile::path), "maps/m.bsp textures/a/plain.tga textures/b/stock.tga");
        QCOMPARE(joined(plan->level.value_or(Exhibit{}).excerpt.definitions, &DefinitionRef::name), "textures/b/back");
        QCOMPARE(joined(plan->warnings, &Message::english), "The game draws its dark grid in place of textures/gone.");
    }

    void aLevelBringsTheLightmapsThatItsEngineReads() {
        const GameFolder folder = modOnBase();
        folder.write("mod/maps/m/lm_0000.tga", solidTga({9, 9, 9, 255}));
        for (const auto& [dialect, wanted] : {std::pair{"et", true}, {"q3", false}}) {
            const auto game =
                openGame({.inputs = {folder.path("mod")}, .dialect = dialectWithId(dialect).value_or(plainDialect)});
            const Result<WebPlan> plan = planWebPage(*game, {.level = "m"});
            VERIFY_SUCCEEDS(plan);
            QCOMPARE(joined(plan->files, &GameFile::path).find("lm_0000") != std::string::npos, wanted);
        }
    }

    void aDefinitionMeansTheSameAlone() {
        const GameFolder folder = modOnBase();
        folder.write("mod/scripts/a.shader",
                     "// private\r\n\"textures/a/quoted\"\r\n{\r\n{ map textures/a/own.tga }\r\n}");
        QCOMPARE(runCliIn(folder, "convert base -o mod/materials").status, 0);
        const GamePointer game = openMod(folder);
        QCOMPARE(game->materials().size(), 6U);
        for (const auto& [definition, standing] : game->materials()) {
            const Result<ViewerSubject> subject = viewerSubjectOf(*game, definition);
            VERIFY_SUCCEEDS(subject);
            const auto& [path, bytes] = subject->texts.front();
            QVERIFY(bytes.find("private") == std::string::npos);
            const auto alone = std::make_shared<const SourceFile>(GameFile{path}, bytes, subject->dialect);
            QCOMPARE(alone->definitions().size(), 1U);
            QVERIFY2(game->compile({alone, 0}).material == game->compile(definition).material, bytes.c_str());
            if (subject->material == "textures/a/broken")
                QCOMPARE(joined(subject->files, &ViewerFile::path), "textures/a/own.tga");
        }
    }

    void anOpenBraceSwallowsNoOtherText() {
        const auto source =
            std::make_shared<const SourceFile>(GameFile{"a.shader"}, "a\n{\n{\nmap x\n}\n", plainDialect);
        const std::string text = viewerTextOf({source, 0}).bytes;
        QVERIFY2(text.ends_with("\nunclosed\n}\n"), text.c_str());
        QVERIFY(!SourceFile(GameFile{"0.shader"}, text, plainDialect).hasBrokenBraces());
    }

    void theCommandReplacesOnlyItsOwnPage() {
        const StandInViewer viewer;
        const GameFolder folder = modOnBase();
        const auto dataFiles = [&] { return QDir{folder.path("out/data")}.entryList(QDir::Files).size(); };
        const CliRun dry = runCliIn(folder, "web mod --game base --map m -o out --dry-run");
        QCOMPARE(dry.status, 0);
        QVERIFY(dry.output.starts_with("from the base game: textures/b/stock.tga"));
        QVERIFY(!QDir{folder.path("out")}.exists());

        QCOMPARE(runCliIn(folder, "web mod --game base --map m -o out --title <b>&").status, 0);
        QVERIFY(folder.read("out/index.html").starts_with("<title>&lt;b>&amp;</title>"));
        QCOMPARE(dataFiles(), 4);
        folder.write("out/data/mine.js", "mine");
        folder.write("out/data/0123456789abcdef.js", "mine");
        QCOMPARE(runCliIn(folder, "web mod --game base textures/a/plain -o out").status, 0);
        QCOMPARE(dataFiles(), 4);
        QCOMPARE(folder.read("out/data/mine.js"), "mine");

        const std::string edited = "<!-- mine -->" + folder.read("out/index.html");
        folder.write("out/index.html", edited);
        QCOMPARE(runCliIn(folder, "web mod --game base -o out").status, 2);
        QCOMPARE(folder.read("out/index.html"), edited);
        QCOMPARE(runCliIn(folder, "web mod --game base -o out --force").status, 0);
        QCOMPARE(folder.read("out/data/0123456789abcdef.js"), "mine");

        folder.write("mod/lacquer.toml", "encoding = \"Windows-1251\"\n");
        folder.write("mod/scripts/ru.shader", "ru { // \xE4\xE0\n{ map $whiteimage } }");
        QCOMPARE(runCliIn(folder, "web mod --game base ru -o out").status, 0);
        const std::string pieces = "[\"ru { // \\u0434\\u0430\\n\",\"{ map $whiteimage }\",\" }\"]";
        QVERIFY(folder.read("out/contents.js").find(pieces) != std::string::npos);

        QCOMPARE(runCliIn(folder, "web mod --game base textures/a/broken -o other").status, 1);
        QCOMPARE(runCliIn(folder, "web mod --game base --map gone -o other").status, 2);
        QCOMPARE(runCliIn(folder, "web -o other").status, 2);
        qputenv("LACQUER_WEB_VIEWER", folder.path("base").toLocal8Bit());
        QVERIFY(runCliIn(folder, "web mod -o other").errors.find("./dev web") != std::string::npos);
        QVERIFY(!QDir{folder.path("other")}.exists());
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::WebPageTest)
#include "WebPageTest.moc"
