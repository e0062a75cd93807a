#include "core/assets/levels/LevelEntities.h"
#include "core/game/files/AssetLoading.h"
#include "core/host/InstalledGames.h"
#include "core/host/OpenGame.h"
#include "renderer/preview/Preview.h"
#include "renderer/world/WorldData.h"
#include "tests/renderer/EveryBackend.h"
#include "tests/support/assets/RoqBuilder.h"

#include <QDir>
#include <QProcess>

#include <set>

using namespace Qt::StringLiterals;

using namespace lacquer;

namespace {

/// Materials of one plain colour each, whatever they are drawn on.
constexpr const char* plainColors = "r { { map red } } g { { map green } } b { { map blue } } ";

int runCli(const QStringList& arguments, QByteArray& errors, const QStringList& environment = {}) {
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() + environment);
    process.start(QStringLiteral(LACQUER_CLI), arguments);
    process.waitForFinished(-1);
    errors = process.readAllStandardError();
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

}  // namespace

/// Every test runs on every back end.
class DrawingTest : public QObject, EveryBackend {
    Q_OBJECT

private slots:
    void initTestCase_data() { addBackendRows(); }
    void init() { switchBackend(); }

    void blendsStages() {
        const auto over = [this](const std::string& stage, const PlayerSettings& settings = inWindow) {
            const TestGame game{"m { { map grey } { " + stage + " } }", {.surfaces = {wallAt("m", 100)}}};
            return colorAt(*game.level(settings));
        };
        COMPARE_COLOR(over("map red;blendFunc add"), 255, 100, 100);
        COMPARE_COLOR(over("map red;blendFunc filter"), 78, 0, 0);
        COMPARE_COLOR(over("map red;blendFunc blend;alphaGen const 0.25"), 125, 75, 75);
        COMPARE_COLOR(over("map red;blendFunc GL_DST_COLOR GL_SRC_COLOR"), 156, 0, 0);
        COMPARE_COLOR(over("map blue;blendFunc GL_DST_ALPHA GL_ONE_MINUS_DST_ALPHA"), 0, 0, 200);
        COMPARE_COLOR(over("map clear;alphaFunc GT0"), 100, 100, 100);
        // Only what is not dimmed for overbright comes out brighter with it.
        COMPARE_COLOR(over("map grey;blendFunc add;rgbGen const ( 0.2 0.2 0.2 )", {}), 140, 140, 140);
    }

    void followsThePlayersSettings() {
        BspDescription level{.surfaces = {wallAt("m", 100)}, .lightmaps = {{32, 32, 32}}};
        for (LevelVertex& vertex : level.surfaces[0].vertices)
            vertex.color = {16, 16, 16, 255};
        const TestGame game{
            "m { { map $lightmap;rgbGen identity } { map red;blendFunc filter } { map blue;blendFunc add;detail } }",
            level};
        const auto world = game.level();
        COMPARE_COLOR(colorAt(*world), 100, 0, 200);
        world->setSettings({.overbrightBits = 1, .detailStages = false});
        COMPARE_COLOR(colorAt(*world), 100, 0, 0);
        world->setSettings({.vertexLighting = true});
        COMPARE_COLOR(colorAt(*world), 50, 0, 0);
    }

    void showsEditsAndOverrides() {
        const TestGame game{"m { { map red } }", {.surfaces = {wallAt("m", 100)}}};
        const auto world = game.level();
        COMPARE_COLOR(colorAt(*world), 200, 0, 0);
        world->setGame(TestGame::edited(world->game(), "m { { animMap 1 green blue;} }"));
        COMPARE_COLOR(colorAt(*world), 0, 200, 0);
        COMPARE_COLOR(colorAt(*world, {.seconds = 1}), 0, 0, 200);
        QVERIFY(world->isAnimated());
        world->setGame(TestGame::edited(world->game(), "m { { map red } oops }"));
        COMPARE_COLOR(colorAt(*world), 32, 32, 32);
        QVERIFY(!world->isAnimated());
        world->setOverride(Material{.name = "M", .stages = {{.image = FileImage{"green.tga"}}}});
        COMPARE_COLOR(colorAt(*world), 0, 200, 0);
        game.folder().write("green.tga", solidTga({9, 99, 9, 255}, 8, 8));
        world->setGame(game.open());
        COMPARE_COLOR(colorAt(*world), 9, 99, 9);
    }

    void remapsMaterials() {
        const TestGame game{
            plainColors,
            {.surfaces = {wallAt("r", 100)}, .entities = R"({ "classname" "worldspawn" "remapshader" "r;b" })"}};
        COMPARE_COLOR(colorAt(*game.level()), 0, 0, 200);
    }

    void drawsBrushModels() {
        const TestGame game{
            plainColors,
            {.surfaces = {wallAt("r", 300)},
             .brushModels = {{wallAt("g", 0, 20)}},
             .entities =
                 R"({ "classname" "worldspawn" } { "classname" "func_bobbing" "model" "*1" "origin" "100 0 0" "height" "60" })"}};
        const auto world = game.level();
        COMPARE_COLOR(colorAt(*world), 0, 200, 0);
        QVERIFY(world->isAnimated());
        COMPARE_COLOR(colorAt(*world, {.seconds = 1}), 200, 0, 0);
        COMPARE_COLOR(colorAt(*world, {.seconds = 1}, {32, 13}), 0, 200, 0);
        COMPARE_COLOR(colorAt(*world, {.brushModels = false}), 200, 0, 0);
    }

    void drawsMirrors() {
        // Behind the camera, green is on its left and blue on its right. Red lies behind the mirror.
        const auto behind = [](const char* material, float y) {
            return bspQuad(material, {-50, y, 0}, {0, 200, 0}, {0, 0, 400});
        };
        const TestGame game{
            std::string{plainColors} + "m { portal;{ map clear;blendFunc blend;depthWrite } }",
            {.surfaces = {wallAt("m", 100, 50), wallAt("r", 200, 400),
                          bspQuad("r", {150, 0, 0}, {0, 400, 0}, {0, 0, 400}), behind("g", 200), behind("b", -200)},
             .entities = R"({ "classname" "worldspawn" } { "classname" "misc_portal_surface" "origin" "90 0 0" })"}};
        const auto world = game.level();
        COMPARE_COLOR(colorAt(*world, {}, {24, 32}), 0, 200, 0);
        COMPARE_COLOR(colorAt(*world, {}, {40, 32}), 0, 0, 200);
        COMPARE_COLOR(colorAt(*world, {}, {4, 32}), 200, 0, 0);
        COMPARE_COLOR(colorAt(*world, {.portalViews = false}), 64, 64, 64);
    }

    void drawsPortalsWithinTheirRange() {
        const TestGame game{
            std::string{plainColors} + "m { portal;{ map clear;blendFunc blend;depthWrite;alphaGen portal 256 } }",
            {.surfaces = {wallAt("m", 100, 50), bspQuad("g", {0, 400, 0}, {99, 0, 0}, {0, 0, 99})},
             .entities =
                 R"({ "classname" "worldspawn" } { "classname" "misc_portal_surface" "origin" "90 0 0" "target" "c" }
                                 { "classname" "misc_portal_camera" "targetname" "c" "origin" "0 300 0" "angle" "90" })"}};
        const auto world = game.level();
        COMPARE_COLOR(colorAt(*world), 0, 200, 0);
        COMPARE_COLOR(colorAt(*world, {.camera = {{-300, 0, 0}}}), 64, 64, 64);
    }

    void drawsTheSkyBehindEverything() {
        const TestGame game{std::string{plainColors} + "m { skyParms box 512 -;{ map blue;blendFunc add } }",
                            {.surfaces = {wallAt("m", 100), wallAt("g", 300, 30)}},
                            {{"box_rt.tga", solidTga({90, 0, 0, 255})}}};
        const auto world = game.level();
        COMPARE_COLOR(colorAt(*world, {}, {10, 10}), 90, 0, 200);
        COMPARE_COLOR(colorAt(*world), 0, 200, 0);
    }

    void drawsFogAndLights() {
        BspDescription level{.surfaces = {wallAt("m", 100)}};
        const std::string script = "m { { map grey } } haze { surfaceparm fog;fogParms ( 0 0 1 ) 400;}";
        COMPARE_COLOR(colorAt(*TestGame{script, level}.level(), {.lights = {{{100, 0, 0}, 2000, {1, 0.5F, 0}}}}), 200,
                      150, 100);
        level.surfaces[0].fog = 0;
        level.fogs = {{"haze", {glm::vec3{-500}, glm::vec3{500}}}};
        // A quarter of the way in, the density is the root of that.
        COMPARE_COLOR(colorAt(*TestGame{script, level}.level()), 51, 51, 176);
    }

    void playsVideos() {
        const TestGame game{"m { { videoMap a.roq } }",
                            {.surfaces = {wallAt("m", 100)}},
                            {{"video/a.roq", buildGreyRoq({40, 200, 120, 120})}}};
        const auto world = game.level();
        std::set<int> greys;
        for (int frame = 0; frame < 4; ++frame)
            greys.insert(colorAt(*world, {.seconds = (frame + 0.5) / 30}).g);
        QCOMPARE(greys, (std::set<int>{40, 120, 200}));
        COMPARE_COLOR(colorAt(*world, {.videos = false}), 0, 0, 0);
    }

    void drawsPictures() {
        const TestGame game{"back { cull back;{ map red } }", {.surfaces = {wallAt("green", 100)}}};
        const auto world = game.level();
        const Scene scene{
            .pictures = {{.material = "red", .position = {8, 4}, .size = {16, 8}, .color = {255, 255, 255, 128}},
                         {"back", {32, 32}, {9, 9}}}};
        COMPARE_COLOR(colorAt(*world, scene, {8, 4}), 100, 98, 0);
        COMPARE_COLOR(colorAt(*world, scene, {23, 11}), 100, 98, 0);
        COMPARE_COLOR(colorAt(*world, scene, {24, 11}), 0, 198, 0);
        COMPARE_COLOR(colorAt(*world, scene, {36, 36}), 0, 198, 0);
    }

    void animatesFramesAndSkeletons() {
        ModelSurface boned = squareSurface("s", "g", 8);
        boned.joints.assign(4, {1, 0, 0, 0});
        boned.weights.assign(4, {1, 0, 0, 0});
        const std::vector<IqmJoint> joints{{"root", -1, {}, {{}, {}}},
                                           {"arm", 0, {}, {{}, {.translation = {0, 80, 0}}}}};
        const TestGame game{plainColors,
                            {.surfaces = {wallAt("r", 300, 400)}},
                            {{"a.md3", buildMd3({squareSurface("s", "g", 8, {{0, 0, 0}, {0, 80, 0}})})},
                             {"b.iqm", buildIqm({boned}, joints)},
                             {"a.skin", "s,b"}}};
        const auto world = game.level();
        for (const char* model : {"a.md3", "b.iqm"}) {
            Scene scene{.entities = {{.model = model, .origin = {100, 0, 0}, .axes = axesFromAngles({0, 180, 0})}}};
            COMPARE_COLOR(colorAt(*world, scene), 0, 200, 0);
            scene.entities[0].frame = 1;
            COMPARE_COLOR(colorAt(*world, scene, {57, 32}), 0, 200, 0);
            scene.entities[0].oldShare = 0.5F;
            scene.entities[0].skin = "a.skin";
            COMPARE_COLOR(colorAt(*world, scene, {44, 32}), 0, 0, 200);
            COMPARE_COLOR(colorAt(*world, scene), 200, 0, 0);
        }
    }

    void tellsAPixelsHistory() {
        const TestGame game{std::string{plainColors} +
                                "grate { { map clear;alphaFunc GE128 } } "
                                "glass { { map blue;blendFunc add } } water { { map green;blendFunc add } }",
                            {.surfaces = {wallAt("r", 200), wallAt("g", 300), wallAt("grate", 50), wallAt("glass", 80),
                                          wallAt("water", 120)}}};
        const auto world = game.level({});
        const std::vector<PixelEvent> history = m_renderer->pixelHistory(*world, {}, {.size = pictureSize}, {20, 40});
        QStringList events;
        for (const PixelEvent& event : history)
            events << QString::fromStdString(event.material) + QString::number(static_cast<int>(event.outcome));
        QCOMPARE(events.join(u' '), u"r0 g1 grate2 glass0 water0");
        COMPARE_COLOR(history[3].before, 200, 0, 0);
        COMPARE_COLOR(history[3].after, 200, 0, 200);
        QCOMPARE(glm::ivec3{history.back().after}, colorAt(*world, {}, {20, 40}));
        QCOMPARE(topmost(history)->source.surface, 3);
        QCOMPARE(std::lround(topmost(history)->distance), 80);
    }

    void hasDebugViews() {
        const TestGame game{plainColors,
                            {.surfaces = {wallAt("red", 200), wallAt("green", 100, 40)}, .lightmaps = {{10, 20, 30}}}};
        const auto world = game.level();
        COMPARE_COLOR(colorAt(*world, {}, middle, {.batchLimit = 1}), 31, 0, 0);
        COMPARE_COLOR(colorAt(*world, {}, middle, {.mode = ViewMode::LightmapOnly}), 40, 80, 120);
        QCOMPARE(colorAt(*world, {}, middle, {.mode = ViewMode::Overdraw}),
                 2 * colorAt(*world, {}, {4, 9}, {.mode = ViewMode::Overdraw}));
        const std::vector<std::uint8_t> wires = picture(*world, {}, {.mode = ViewMode::Wireframe});
        const auto brightChannels =
            std::ranges::count_if(wires, [](std::uint8_t level) { return level > 100 && level < 255; });
        QVERIFY(brightChannels > 300 && brightChannels < 2000);
    }

    /// A batch limit makes the renderer draw the engine's own batches and passes, with no shortcut.
    void shortcutsKeepThePicture() {
        const GamePointer game = *openGame({.inputs = {sampleGameFolder()}});
        const auto world = *World::load({.game = game, .map = game->files()->list("maps/", ".bsp").at(0)->path});
        for (const SpawnPoint& spawn : spawnPoints(*world->level())) {
            const Scene scene{.camera = {spawn.view.origin, spawn.view.angles}, .seconds = 1.3};
            const std::vector<std::uint8_t> quick = picture(*world, scene);
            const std::vector<std::uint8_t> plain = picture(*world, scene, {.batchLimit = 9999});
            int different = 0;
            for (std::size_t index = 0; index < quick.size(); ++index)
                different += std::abs(quick[index] - plain[index]) > 6 ? 1 : 0;
            QCOMPARE(different, 0);
        }
    }

    void everyPreviewShowsItsMaterial() {
        const TestGame game{
            "m { { map green } } sky { skyParms - 512 -;{ map green } } fog { surfaceparm fog;fogParms ( 0 1 0 ) 99;}"};
        for (const PreviewShape shape : allPreviewShapes) {
            const bool ownKind = shape == PreviewShape::Sky || shape == PreviewShape::Fog;
            const auto preview =
                loadPreview({.game = game.open()}, {ownKind ? std::string{previewShapeId(shape)} : "m", shape});
            VERIFY_SUCCEEDS(preview);
            const glm::ivec3 color = colorAt(*preview->world, previewScene(*preview, {preview->orbit}, pictureSize));
            QVERIFY2(color.g > 190 && color.r + color.b < 10, previewShapeId(shape).data());
            QVERIFY(preview->world->notices().empty());
        }
    }

    void previewsModelsAndLitSprites() {
        const TestGame game{
            "m { { map green } } shell { deformVertexes autosprite;{ map green;rgbGen lightingDiffuse } }",
            {},
            {{"a.md3", buildMd3({squareSurface("s", "red")})}}};
        const auto shown = [&](const char* name, const char* model) {
            const GamePointer opened = game.open();
            const Material material = opened->resolve(name, Usage::Any).compiled.material;
            const Preview preview = *loadPreview({.game = opened}, previewSpecFor(material, {}, model));
            return colorAt(*preview.world, previewScene(preview, {preview.orbit}, pictureSize));
        };
        COMPARE_COLOR(shown("m", "a.md3"), 0, 200, 0);
        QVERIFY(shown("shell", "").g > 100 && shown("shell", "").r == 0);
    }

    void commandDrawsOrSaysWhyNot() {
        QFETCH_GLOBAL(BackendKind, backend);
        const TestGame game{"m { { map green } } bad { oops }"};
        QByteArray errors;
        const auto render = [&](const QString& more, const QStringList& environment = {}) {
            return runCli(QStringList{u"render"_s, game.folder().path(), u"-o"_s, game.folder().path("out/a.png"),
                                      u"--backend"_s, QString::fromUtf8(backendId(backend).data())} +
                              more.split(u' '),
                          errors, environment);
        };
        QCOMPARE(render(u"m --size 20x10 --frames 2 --shape flat"_s), 0);
        const Result<LoadedImage> written = loadImage(*game.open()->files(), "out/a-0001.png");
        VERIFY_SUCCEEDS(written);
        QCOMPARE(written->image.width, 20);
        QCOMPARE(written->image.pixel(10, 5)[1], 200);
        if (backend != backendsByPreference.front())
            return;
        QCOMPARE(render(u"bad --size 8"_s), 1);
        QVERIFY2(errors.contains("test.shader:1:"), errors);
        QCOMPARE(render(u"absent"_s), 1);
        QCOMPARE(render(u"m --size 0"_s), 2);
#ifdef Q_OS_LINUX
        QCOMPARE(render(u"m"_s, {u"__EGL_VENDOR_LIBRARY_FILENAMES="_s + game.folder().path("none.json")}), 2);
        QVERIFY2(errors.contains("no usable OpenGL"), errors);
#endif
        const QString shots = game.folder().write(
            "shots.json", R"({"game": ["."], "size": [8, 8], "shots": [{"out": "../a.png", "camera": {}}]})");
        QCOMPARE(runCli({u"render"_s, u"--shots"_s, shots, u"-o"_s, game.folder().path("out")}, errors), 2);
        QVERIFY2(errors.contains("shots.json") && errors.contains("inside the output folder"), errors);
        game.folder().write("maps/test.bsp", buildBsp({.surfaces = {wallAt("absent", 100)}}));
        game.folder().write("shots.json", R"({"game": ["."], "size": [8, 8],
            "shots": [{"out": "a.png", "map": "maps/test.bsp", "camera": {}}]})");
        QCOMPARE(runCli({u"render"_s, u"--shots"_s, shots, u"-o"_s, game.folder().path("out")}, errors), 0);
        QVERIFY2(errors.contains("warning") && errors.contains("absent"), errors);
    }

    void aRehearsalComesInPartsAndKeepsThePicture() {
        const TestGame game{"m { { map red;blendFunc add } }", {.surfaces = {wallAt("grey", 100), wallAt("m", 90)}}};
        const auto world = game.level(inWindow);
        const Pixels drawn = picture(*world, {});
        int turns = 0;
        for (std::optional<std::size_t> next = 0; next; ++turns)
            next = m_renderer->rehearse(*world, {}, {.size = pictureSize}, *next, {});
        QVERIFY(turns >= 2);
        QCOMPARE(colorIn(m_renderer->readPixels(pictureSize), middle), colorIn(drawn, middle));
        QVERIFY(picture(*world, {}) == drawn);
    }

    void aLevelOfLargeImagesIsHalvedAndSentInParts() {
        const auto wall = [](const char* material) { return bspQuad(material, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}); };
        const std::string large = solidTga({9, 9, 9, 255}, 1024, 1024);
        const TestGame game{
            "", {.surfaces = {wall("a"), wall("b"), wall("red")}}, {{"a.tga", large}, {"b.tga", large}}};
        const auto widthsWithin = [&](std::size_t pixels) {
            const auto world = *World::load({.game = game.open(), .map = "maps/test.bsp", .comfortablePixels = pixels});
            int turns = 1;
            while (!m_renderer->upload(*world, 1'000'000))
                ++turns;
            std::string widths =
                std::to_string(turns) + " turns, " + std::to_string(world->notices().size()) + " notices:";
            for (const auto& [number, loaded] : world->data().loadedMaterials())
                widths += number > 0
                              ? ' ' + std::to_string(loaded.images.back().front().frames.front()->levels.front().width)
                              : "";
            return widths;
        };
        QCOMPARE(widthsWithin(3'000'000), "3 turns, 0 notices: 1024 1024 4");
        QCOMPARE(widthsWithin(2'000'000), "3 turns, 1 notices: 512 512 4");
    }
};

LACQUER_DRAWING_TEST_MAIN(DrawingTest)
#include "DrawingTest.moc"
