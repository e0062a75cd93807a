#include "core/game/files/AssetLoading.h"
#include "core/host/InstalledGames.h"
#include "core/host/OpenGame.h"
#include "renderer/preview/Suitability.h"
#include "renderer/scenes/SceneFields.h"
#include "renderer/scenes/SceneFile.h"
#include "renderer/scenes/SceneHandling.h"
#include "tests/renderer/EveryBackend.h"
#include "tests/renderer/TestGame.h"
#include "tests/support/assets/RoqBuilder.h"

#include <QProcess>

#include <random>

using namespace Qt::StringLiterals;

using namespace lacquer;
using namespace std::string_literals;

namespace {

constexpr glm::ivec2 sceneSize{80, 60};
constexpr const char* sceneHead = "format = \"lacquer-scene\"\nversion = 1\n";
/// Looks along +X at the origin, and has nothing else in view.
constexpr const char* bareScene = "room = false\n[camera]\ntarget = [0, 0, 0]\ndistance = 300\npitch = 0\nyaw = 0\n";

/// `;` ends a line, and `@` starts an object of the kind that follows.
std::string sceneText(const std::string& lines) {
    QString text = QString::fromStdString(lines);
    text.replace(QRegularExpression{u"@(\\w+)"_s}, u"[[object]];kind = '\\1'"_s);
    return sceneHead + text.replace(u';', u'\n').toStdString() + '\n';
}

SceneDocument sceneFrom(const std::string& lines) {
    SceneReading reading = readScene(sceneText(lines));
    if (!reading.document)
        qFatal("%s", reading.problems.front().diagnostic.message.english().c_str());
    return std::move(*reading.document);
}

std::string namesIn(const SceneDocument& document) {
    std::string names;
    for (const SceneObject& object : document.objects)
        names += object.hidden ? "" : object.name;
    return names;
}

void scramble(const std::vector<SceneField>& fields, std::mt19937& random) {
    for (const SceneField& field : fields) {
        const auto number = [&] {
            return glm::mix(field.lowest, field.highest, static_cast<float>(random() % 1001) / 1000);
        };
        if (auto* const* flag = std::get_if<bool*>(&field.value))
            **flag = random() % 2 == 0;
        if (auto* const* whole = std::get_if<int*>(&field.value))
            **whole = static_cast<int>(1 + random() % 9);
        if (const auto* numbers = std::get_if<std::span<float>>(&field.value))
            std::ranges::generate(*numbers, [&] { return std::clamp(number(), field.lowest, field.highest); });
        if (auto* const* text = std::get_if<std::string*>(&field.value))
            **text = std::array{"", "a/b", "\"# é\n\x7F"}[random() % 3];
        if (auto* const* color = std::get_if<Color8*>(&field.value))
            **color = Color8{random(), random(), random(), random() % 2 == 0 ? 255 : random()};
        if (auto* const* style = std::get_if<LightStyle*>(&field.value))
            **style = static_cast<LightStyle>(random() % lightStyleIds.size());
    }
}

int runRender(const QString& arguments, const GameFolder& folder, QByteArray& errors) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(QStringLiteral(LACQUER_CLI), (u"render . -o out.png --size 16 "_s + arguments).split(u' '));
    process.waitForFinished(-1);
    errors = process.readAllStandardError();
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

}  // namespace

class SceneTest : public QObject {
    Q_OBJECT

    std::vector<std::uint8_t> picture(World& world, const Scene& scene) {
        if (!m_renderer.renderer)
            useBackend(backendsByPreference.front());
        m_renderer->draw(world, scene, {.size = sceneSize});
        return m_renderer->readPixels(sceneSize);
    }

    glm::ivec3 colorAt(World& world, const Scene& scene, glm::ivec2 pixel = sceneSize / 2) {
        const std::vector<std::uint8_t> pixels = picture(world, scene);
        const auto first = pixels.begin() + 4 * (pixel.y * sceneSize.x + pixel.x);
        return {first[0], first[1], first[2]};
    }

    glm::ivec3 colorAt(const SceneWorld& scene, glm::ivec2 pixel = sceneSize / 2) {
        return colorAt(*scene.world(), scene.sceneAt(scene.document().camera, 0, sceneSize), pixel);
    }

    glm::ivec3 colorIn(const TestGame& game, const std::string& lines, glm::ivec2 pixel = sceneSize / 2) {
        return colorAt({{.game = game.open(), .settings = inWindow}, sceneFrom(bareScene + lines)}, pixel);
    }

    void useBackend(BackendKind kind) {
        m_renderer.renderer.reset();
        m_renderer.context.reset();
        m_renderer = std::move(*makeOffscreenRenderer(sceneSize, kind));
    }

    OffscreenRenderer m_renderer;

private slots:
    void saysWhatIsWrongAndWhere_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("problem");
        const auto row = [](const char* problem, const std::string& text) {
            QTest::newRow(problem) << QByteArray::fromStdString(text) << QByteArray{problem};
        };
        const auto repeated = [](const std::string& lines, int count) {
            return QByteArray::fromStdString(lines).repeated(count).toStdString();
        };
        row("1:1 A scene file starts with", "");
        row("1:10 A scene file starts with", "format = 'lacquer-material'\nversion = 1");
        row("2:11 This scene has version 2", "format = 'lacquer-scene'\nversion = 2");
        row("3:8 The line of 'room' is not valid TOML", sceneText("room = "));
        row("3:8 'room' takes true or false", sceneText("room = 1"));
        row("3:14 'brightness' takes a number from 0 to 2", sceneText("brightness = nan"));
        row("3:9 'bloom' is a table", sceneText("bloom = true"));
        row("3:10 Each object starts with", sceneText("object = [1]"));
        row("4:8 An object needs a 'kind'", sceneText("@cone"));
        row("5:1 There is no key 'colour' here. Did you mean 'color'?", sceneText("@cube;colour = 1"));
        row("5:1 There is no key 'size' here. The keys are", sceneText("@light;size = 1"));
        row("5:8 'size' takes a list of 3 numbers, each from 1 to 4096", sceneText("@cube;size = [1, 2]"));
        row("5:12 'position' takes a list of 3", sceneText("@cube;position = [1, 2, 1e300]"));
        row("5:9 'color' takes a colour", sceneText("@cube;color = '#12345g'"));
        row("5:9 'style' takes one of: surfaces, glow, both", sceneText("@light;style = 'x'"));
        row("5:13 'particles' takes a whole number", sceneText("@plume;particles = 2.5"));
        row("5:8 'name' takes a text", sceneText("@cube;name = '" + std::string(256, 'a') + "'"));
        row("403:1 A scene can hold at most 200 objects", sceneText(repeated("@cube;", 201)));
        row("67:1 A scene can hold at most 32 lights", sceneText(repeated("@light;", 33)));
        row("6:1 A scene's plumes can hold at most 400", sceneText(repeated("@plume;particles = 201;", 2)));
        row("3:1 Keys or lists are nested deeper", sceneText(repeated("a.", 50'000) + "a = 1"));
        row("1:1 The file is larger than the limit", sceneText(std::string(limits::sceneBytes, ' ')));
    }
    void saysWhatIsWrongAndWhere() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, problem);
        const SceneReading reading = readScene(text.toStdString());
        QVERIFY(!reading.document);
        const auto& [position, diagnostic] = reading.problems.front();
        const std::string said =
            std::to_string(position.line) + ':' + std::to_string(position.column) + ' ' + diagnostic.message.english();
        QVERIFY2(said.starts_with(problem.toStdString()), said.c_str());
    }

    void readsOrdinaryFilesAndKeepsTheirComments() {
        const SceneReading reading =
            readScene("\xEF\xBB\xBF# caf\xE9\r\n"s + sceneHead +
                      "# first\r\n# wall\r\n[[object]]\r\nkind = 'Cube' # big\r\nmaterial = 'a\\b' # too\r\n\r\n"
                      "[[object]]\r\nkind = 'light'\r\n# last");
        QVERIFY(reading.document);
        QCOMPARE(
            writeScene(reading.document.value()),
            "# café\n"s + sceneHead +
                "\n# first\n# wall\n# big\n# too\n[[object]]\nname = \"cube\"\nkind = \"cube\"\nmaterial = \"a/b\"\n"
                "\n# last\n[[object]]\nname = \"light\"\nkind = \"light\"\n");
    }

    void writesWhatReadsBack() {
        std::mt19937 random{8};
        for (int round = 0; round < 40; ++round) {
            SceneDocument document;
            for (const auto& fields : {fieldsOf(document), fieldsOf(document.bloom), fieldsOf(document.camera)})
                scramble(fields, random);
            for (std::size_t kind = 0; kind < objectKindIds.size(); ++kind) {
                SceneObject& object = document.objects.emplace_back(defaultObject(static_cast<ObjectKind>(kind)));
                scramble(fieldsOf(object), random);
                object.name += "\\";
                object.hidden = random() % 2 == 0;
            }
            QVERIFY2(readScene(writeScene(document)).document == document, writeScene(document).c_str());
        }
        QVERIFY(countRefusedDamage(sceneText(std::string{bareScene} + "@plume;life = 0.1;@picture;color = '#102030'"),
                                   [](const std::string& text) { return readScene(text).document.has_value(); }) > 300);
    }

    void theLastPictureSwitchedOnIsOnTop() {
        SceneDocument pile = sceneFrom("@picture;name = 'a';@picture;name = 'b';@cube;name = 'C';@picture;name = 'd'");
        QCOMPARE(setHidden(pile, 1, true), 1U);
        QCOMPARE(namesIn(pile), "aCd");
        QCOMPARE(setHidden(pile, 0, false), 0U);
        QCOMPARE(setHidden(pile, 1, false), 3U);
        QCOMPARE(namesIn(pile), "aCdb");
        setHidden(pile, 1, true);
        setHidden(pile, 1, false);
        QCOMPARE(namesIn(pile), "aCdb");
        QCOMPARE(unusedName(pile, "a"), "a 2");
    }

    void aGroupedPileEqualsDrawingOneByOne() {
        const TestGame game{
            "blend { { map grey;blendFunc blend;rgbGen vertex } } add { { map red;blendFunc add;rgbGen vertex } } "
            "twice { { map green;rgbGen vertex } { map grey;blendFunc blend } { map blue;blendFunc add } } "
            "apart { { map grey;blendFunc blend } { map green;alphaFunc GT0;blendFunc filter } } "
            "merged { { map grey;rgbGen identity } { map grey;blendFunc filter } } "
            "equal { { map blue;depthFunc equal;blendFunc add } } "
            "moved { deformVertexes move 9 5 0 sin 1 0 0 0;{ map red;blendFunc filter } }",
            {},
            {{"video/a.roq", buildGreyRoq({90, 200})}}};
        const std::array materials{"blend", "add",  "twice",       "apart", "merged",
                                   "equal", "grey", "video/a.roq", "",      "moved"};
        SceneWorld scene{{.game = game.open()}, {.flat = true}};
        for (const BackendKind kind : backendsOfThisSystem()) {
            useBackend(kind);
            std::mt19937 random{5};
            std::size_t batchesAlone = 0;
            std::size_t batchesGrouped = 0;
            int enginesDiffer = 0;
            for (int round = 0; round < 60; ++round) {
                SceneDocument pile{.flat = true};
                const std::size_t first = random() % materials.size();
                const std::size_t kinds = 2 + random() % 5;
                for (int count = 0; count < 24; ++count) {
                    pile.objects.push_back({.kind = ObjectKind::Picture,
                                            .material = materials[(first + random() % kinds) % materials.size()],
                                            .sides = glm::vec2{8 + random() % 200, 8 + random() % 160},
                                            .corner = glm::vec2{random() % 600, random() % 440} - 20.0F,
                                            .color = Color8{random(), random(), random(), random()}});
                }
                for (int count = 0; count < 12; ++count)
                    setHidden(pile, random() % pile.objects.size(), random() % 2 == 0);
                scene.follow(pile);
                Scene frame = scene.sceneAt({}, 0.05, sceneSize);
                const std::vector<std::uint8_t> grouped = picture(*scene.world(), frame);
                batchesGrouped += listBatches(*scene.world(), frame, sceneSize).size();
                frame.pictureOrder = PictureOrder::OneByOne;
                QVERIFY2(grouped == picture(*scene.world(), frame), writeScene(pile).c_str());
                QCOMPARE(listBatches(*scene.world(), frame, sceneSize).size(), frame.pictures.size());
                batchesAlone += frame.pictures.size();
                frame.pictureOrder = PictureOrder::Engine;
                enginesDiffer += grouped != picture(*scene.world(), frame) ? 1 : 0;
            }
            qInfo("%zu batches one by one, %zu grouped", batchesAlone, batchesGrouped);
            QVERIFY(10 * batchesGrouped < 6 * batchesAlone);
            // So these piles do catch a careless join.
            QVERIFY(enginesDiffer > 0);
        }
        useBackend(backendsByPreference.front());
    }

    void sortsPlayOutAsInTheGame() {
        const std::string objects = "@cube;material = 'wall';position = [150, 0, 0];@sprite;material = 'smoke';"
                                    "@plane;material = 'glass';position = [-50, 0, 0]";
        const auto withSmoke = [&](const std::string& sort, const std::string& more = {}) {
            return colorIn(TestGame{"wall { { map red } } glass { { map grey;blendFunc filter } } smoke { " + sort +
                                    "{ map green;blendFunc add } }"},
                           objects + more);
        };
        COMPARE_VECTOR(withSmoke("sort banner;"), "78 78 0");
        COMPARE_VECTOR(withSmoke(""), "78 200 0");
        COMPARE_VECTOR(withSmoke("", ";hidden = true"), "200 200 0");
    }

    void shapesTakeTheirColourAndPlace() {
        const TestGame game{"m { { map $whiteimage;rgbGen entity } } r { { map red } } "
                            "mirror { portal;{ map clear;blendFunc blend;depthWrite } }"};
        for (const std::string kind : {"plane", "cube", "sphere", "cylinder", "cloth"})
            COMPARE_VECTOR(colorIn(game, '@' + kind + ";material = 'm';color = '#102030'"), "16 32 48");
        const glm::ivec3 tinted = colorIn(game, "@cube;material = 'grey';color = '#00ff00'");
        QVERIFY(tinted.g > 60 && tinted.r + tinted.b == 0);
        COMPARE_VECTOR(colorIn(game, "@plane;material = 'r';angles = [0, 180, 0]"), "31 33 40");
        COMPARE_VECTOR(colorIn(game, "@plane;material = 'r';position = [0, 120, 0]", {10, 30}), "200 0 0");
        COMPARE_VECTOR(colorIn(game, "@plane;material = 'mirror';position = [90, 0, 0];"
                                     "@cube;material = 'r';position = [-500, 0, 0]"),
                       "200 0 0");
    }

    void modelsGrowAndFollowEdits() {
        const TestGame game{"r { { map red } }", {}, {{"a.md3", buildMd3({squareSurface("s", "r")})}}};
        SceneDocument document = sceneFrom(std::string{bareScene} + "@model;model = 'a.md3';angles = [0, 180, 0]");
        SceneWorld scene{{.game = game.open(), .settings = inWindow}, document};
        COMPARE_VECTOR(colorAt(scene), "200 0 0");
        COMPARE_VECTOR(colorAt(scene, {50, 30}), "31 33 40");
        document.objects[0].scale = 4;
        scene.follow(document);
        COMPARE_VECTOR(colorAt(scene, {50, 30}), "200 0 0");
        COMPARE_VECTOR(scene.boundsOf(document.objects[0]).size(), "0 128 128");
        scene.world()->setGame(TestGame::edited(scene.world()->game(), "r { { map blue } }"));
        COMPARE_VECTOR(colorAt(scene), "0 0 200");
        document.objects[0].model = "absent.md3";
        scene.follow(document);
        COMPARE_VECTOR(colorAt(scene), "31 33 40");
        QCOMPARE(scene.world()->notices().size(), 1U);
    }

    void lightsComeInBothStyles() {
        const TestGame game{"m { { map grey } }"};
        const auto lit = [&](const std::string& style, glm::ivec2 pixel) {
            return colorIn(game,
                           "@cloth;material = 'm';size = [400, 400];@light;color = '#ff0000';radius = 200;"
                           "position = [-20, 0, 0];style = '" +
                               style + "'",
                           pixel);
        };
        const glm::ivec2 beyondTheGlow{40, 12};
        QVERIFY(lit("surfaces", sceneSize / 2).r <= 200);
        COMPARE_VECTOR(lit("glow", sceneSize / 2), "255 100 100");
        COMPARE_VECTOR(lit("glow", beyondTheGlow), "100 100 100");
        QVERIFY(lit("surfaces", beyondTheGlow).r > 120 && lit("surfaces", beyondTheGlow).g == 100);
        QCOMPARE(lit("both", beyondTheGlow), lit("surfaces", beyondTheGlow));
    }

    void aPlumeRisesAndFadesByWhatItsMaterialTakes() {
        const auto particlesAt = [](double seconds, ParticleFade fade) {
            Scene scene{.seconds = seconds};
            addPlume({.base = {{0, 0, 10}}, .fade = fade}, scene);
            return scene.entities;
        };
        const SceneEntity young = particlesAt(1, ParticleFade::Alpha).front();
        const SceneEntity old = particlesAt(3.99, ParticleFade::Alpha).front();
        QCOMPARE(particlesAt(0, ParticleFade::Alpha).front().origin.z, 10.0F);
        QVERIFY(young.origin.z < 60 && old.origin.z > 165 && old.spriteRadius > young.spriteRadius);
        COMPARE_VECTOR(young.color, "255 255 255 255");
        COMPARE_VECTOR(old.color, "255 255 255 0");
        COMPARE_VECTOR(particlesAt(3.99, ParticleFade::Color).front().color, "0 0 0 0");
        QVERIFY(particlesAt(3.99, ParticleFade::Size).front().spriteRadius < 0.1F);

        const GamePointer game =
            TestGame{"a { { map red;blendFunc blend;alphaGen vertex } } "
                     "c { { map red;blendFunc add;rgbGen entity } } s { { map red;blendFunc add } }"}
                .open();
        const auto fadeOf = [&](const char* name) {
            return particleFadeFor(game->resolve(name, Usage::Picture).compiled.material);
        };
        QVERIFY(fadeOf("a") == ParticleFade::Alpha && fadeOf("c") == ParticleFade::Color &&
                fadeOf("s") == ParticleFade::Size);
    }

    void terrainAlphaFollowsTheHeight() {
        const TestGame game{""};
        const auto hills = [&](int seed) {
            const auto level =
                loadPreview({.game = game.open()}, {.material = "red", .shape = PreviewShape::Terrain, .seed = seed})
                    ->world->level();
            const LevelSurface& surface = level->surfaces.back();
            std::vector<std::pair<float, int>> heights;
            for (const LevelVertex& vertex : surface.vertices.in(level->vertices))
                heights.emplace_back(255 * (vertex.position.z - surface.bounds.min.z) / surface.bounds.size().z,
                                     vertex.color.a);
            return heights;
        };
        for (const auto& [height, alpha] : hills(1))
            QVERIFY(std::abs(height - static_cast<float>(alpha)) < 0.51F);
        QVERIFY(hills(1) == hills(1) && hills(1) != hills(2));
    }

    void anySkyIsABackdrop() {
        const TestGame game{"sky { skyParms - 512 -;{ map blue } } sky2 { { map red } } bad { skyParms - 512 -;oops }"};
        QVERIFY(listSkies(*game.open()) == std::vector<std::string>{"sky"});
        const auto preview = [&](const char* sky) {
            return loadPreview({.game = game.open(), .settings = inWindow},
                               {.material = "sky2", .shape = PreviewShape::Plane, .sky = sky});
        };
        const Preview under = *preview("sky");
        const Scene frame = previewScene(under, {under.orbit}, sceneSize);
        COMPARE_VECTOR(colorAt(*under.world, frame), "200 0 0");
        COMPARE_VECTOR(colorAt(*under.world, frame, {2, 2}), "0 0 200");
        QCOMPARE(failureOf(preview("sky2")), "sky2 is not a sky, so it cannot be the backdrop.");
        QCOMPARE(failureOf(preview("none")), "The game has no sky named none.");
        SceneWorld scene{{.game = game.open(), .settings = inWindow}, sceneFrom("sky = 'sky'")};
        COMPARE_VECTOR(colorAt(scene, {2, 2}), "0 0 200");
        scene.follow(sceneFrom("sky = 'bad'"));
        QVERIFY(!scene.skyProblem().empty());
    }

    void pointsAtAndDragsObjects() {
        const TestGame game{""};
        const SceneWorld scene{{.game = game.open()},
                               sceneFrom(std::string{bareScene} +
                                         "@sphere;@plane;position = [-100, 0, 0];size = [20, 20];"
                                         "@light;position = [200, 0, 0];@cube;hidden = true")};
        const SceneLens lens{scene.document().camera, {400, 300}};
        const auto under = [&](glm::vec2 pixel) {
            std::string names;
            for (const ObjectHit& hit : objectsAt(scene, lens, pixel))
                names += scene.document().objects[hit.index].name + ' ';
            return names;
        };
        QCOMPARE(under({200, 150}), "light plane sphere ");
        QCOMPARE(under({260, 150}), "sphere ");
        QCOMPARE(under({270, 80}), "");

        const SceneLens above{SceneDocument{}.camera, {400, 300}};
        const glm::vec3 grabbed{10, 20, 30};
        COMPARE_VECTOR(dragOffset(above, grabbed, above.pixelOf({50, -10, 30}).value(), {}).value(), "40 -30 0");
        COMPARE_VECTOR(dragOffset(above, grabbed, above.pixelOf({10, 20, 90}).value(), 2).value(), "0 0 60");
        QVERIFY(!dragOffset(above, grabbed, {200, 0}, {}));
    }

    void theSampleScenesAreSound() {
        const GamePointer game = *openGame({.inputs = {sampleGameFolder()}});
        QVERIFY(scenesOf(*game->files()).size() >= 3);
        for (const GameFile* file : scenesOf(*game->files())) {
            const SceneReading reading = readScene(*game->files()->read(*file));
            QVERIFY2(reading.document, file->path.c_str());
            const SceneWorld scene{{.game = game}, reading.document.value()};
            QVERIFY2(scene.world()->notices().empty() && scene.skyProblem().empty(), file->path.c_str());
        }
    }

    void theCommandDrawsAScene() {
        const TestGame game{"m { { map green } } clouds { skyParms full 512 -;{ map blue } }",
                            {},
                            {{"scenes/a.scene.toml", sceneText(std::string{bareScene} + "@cube;material = 'm'")},
                             {"bad.toml", sceneText("room = 3")},
                             {"lacks.toml", sceneText("@cube;material = 'absent'")}}};
        QByteArray errors;
        const auto render = [&](const QString& arguments) { return runRender(arguments, game.folder(), errors); };
        const auto green = [&] { return loadImage(*game.open()->files(), "out.png")->image.pixel(8, 8)[1]; };
        QCOMPARE(render(u"--scene scenes/a.scene.toml"_s), 0);
        QCOMPARE(green(), 200);
        QCOMPARE(render(u"--scene a --bloom-threshold 0.2 --bloom-strength 4"_s), 0);
        QVERIFY(green() > 210);
        QCOMPARE(render(u"--scene bad.toml"_s), 1);
        QCOMPARE(errors, "bad.toml:3:8: error: 'room' takes true or false. [scene-value]\n");
        QCOMPARE(render(u"--scene lacks.toml"_s), 1);
        QVERIFY2(errors.contains("absent has neither"), errors);
        QCOMPARE(render(u"--scene a --sky clouds"_s), 0);
        QCOMPARE(render(u"m --sky m"_s), 1);
        for (const QString& wrong :
             {u"--scene none"_s, u"m --scene a"_s, u"--scene a --shape cube"_s, u"m --bloom-threshold 2"_s})
            QCOMPARE(render(wrong), 2);
        QCOMPARE(render(u"m --bloom --backend gl1"_s), 0);
        QVERIFY2(errors.contains("cannot draw bloom"), errors);
    }
};

LACQUER_DRAWING_TEST_MAIN(SceneTest)
#include "SceneTest.moc"
