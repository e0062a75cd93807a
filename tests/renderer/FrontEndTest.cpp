#include "core/material/Wave.h"
#include "renderer/Cost.h"
#include "renderer/frontend/FrameBuilder.h"
#include "renderer/preview/Preview.h"
#include "renderer/world/AssetCache.h"
#include "tests/renderer/TestGame.h"

using namespace Qt::StringLiterals;

using namespace lacquer;

namespace {

Material compiledFrom(const std::string& body) {
    return TestGame{"m {;" + body + ";}"}.open()->resolve("m", Usage::Lightmapped).compiled.material;
}

BspDescription levelOfWalls(const QString& names) {
    BspDescription level{.lightmaps = {{63, 63, 63}, {31, 31, 31}}};
    for (const QString& name : names.split(u' ')) {
        level.surfaces.push_back(wallAt(name.section(u':', 0, 0).toStdString(), 100));
        level.surfaces.back().lightmap = name.section(u':', 1).toInt();
    }
    return level;
}

QString notesOn(const World& world, std::string_view material) {
    QStringList notes;
    for (const LoadOrderNote& note : world.loadOrderNotes(material))
        notes << QString::fromStdString(std::string{ruleInfo(note.rule).id} +
                                        (note.cause.empty() ? "" : "<" + note.cause));
    return notes.join(u' ');
}

QString drawOrder(World& world, const Scene& scene = {}) {
    QStringList names;
    for (const BatchInfo& batch : listBatches(world, scene, {64, 64}))
        names << QString::fromStdString(batch.material +
                                        (batch.surfaces > 1 ? "*" + std::to_string(batch.surfaces) : ""));
    return names.join(u' ');
}

constexpr Vertex sampleVertex{{10, 20, 30}, {0.25F, 0.5F}, {0.75F, 0.125F}, {0, 0.6F, 0.8F}, {100, 50, 200, 80}};

VertexContext sampleContext() {
    return {.seconds = 0.25,
            .sceneSeconds = 0.25,
            .identityLight = 0.5F,
            .entity = {{0, 0, 64}},
            .view = {{10, 20, 94}},
            .eye = {10, 20, 130},
            .onEntity = true,
            .entityColor = {255, 102, 0, 51},
            .scrollSpeed = {1, 2},
            .light = {{10, 20, 30}, {100, 100, 400}, {0, 0, 1}}};
}

QString colorOf(const Stage& stage) {
    Color8 color{0};
    makeColors(stage, sampleContext(), {&sampleVertex, 1}, &color);
    return describeVector(color);
}

QString coordinatesOf(const TexCoord& texCoord) {
    glm::vec2 coordinates{0};
    makeCoordinates(texCoord, sampleContext(), {&sampleVertex, 1}, &coordinates);
    return describeVector(coordinates);
}

QString positionAfter(const Deform& deform) {
    Vertex vertex = sampleVertex;
    deformVertices(deform, sampleContext(), {&vertex, 1});
    return describeVector(vertex.position);
}

constexpr Wave constantWave(float value) {
    return {.base = value};
}

}  // namespace

class FrontEndTest : public QObject {
    Q_OBJECT

private slots:
    void wavesFollowTheTables() {
        QVERIFY(std::abs(waveTable(WaveShape::Sine)[512] + 0.0030710F) < 1e-6F);
        QCOMPARE(waveAt({WaveShape::Triangle, 1, 2, 0.125F, 1}, 0.5), 0.0F);
        QCOMPARE(waveAt({WaveShape::Square, 0, 1, 0, 1}, 0.5), -1.0F);
        QCOMPARE(waveAt({WaveShape::InverseSawtooth, 0, 1, 0, 2}, 0.125), 0.75F);
        // A negative step rounds toward zero.
        QCOMPARE(waveAt({WaveShape::Sawtooth, 0, 1, 0, 1}, -0.0005), 0.0F);
        QCOMPARE(waveAt({WaveShape::Sawtooth, 3, 1, 0, 1e38F}, 1e30), 3.0F);
        QCOMPARE(noiseAt({0, 0, 0}, 3.5), (noiseAt({0, 0, 0}, 3) + noiseAt({0, 0, 0}, 4)) / 2);
    }

    void randomWavesSwitchBetweenTwoValues() {
        int high = 0;
        for (int step = 0; step < 200; ++step) {
            const float value = waveAt({WaveShape::Random, 1, 2, 0, 10}, step * 0.1 + 0.01);
            QVERIFY(value == 1 || value == 3);
            QCOMPARE(waveAt({WaveShape::Random, 1, 2, 0, 10}, step * 0.1 + 0.09), value);
            high += value == 3 ? 1 : 0;
            QCOMPARE(waveAt({WaveShape::Flicker, 1, 2, 0, 2}, step * 0.001), 3.0F);
            QCOMPARE(waveAt({WaveShape::Flicker, 1, 2, 0, -1}, step * 0.001), 1.0F);
        }
        QVERIFY(high > 60 && high < 140);
    }

    void makesColors_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("color");
        const auto row = [](const char* lines, const char* color) {
            QTest::newRow(lines) << QByteArray{lines} << QString::fromUtf8(color);
        };
        row("rgbGen identityLighting", "127 127 127 255");
        row("rgbGen vertex", "50 25 100 80");
        row("rgbGen exactVertex;alphaGen oneMinusVertex", "100 50 200 175");
        row("rgbGen oneMinusVertex", "77 102 27 255");
        row("rgbGen const ( 0.5 1 0.2 );alphaGen const 0.5", "127 255 51 127");
        row("rgbGen entity;alphaGen oneMinusEntity", "255 102 0 204");
        row("rgbGen wave sawtooth 1 2 0 1;alphaGen wave sawtooth 1 2 0 1", "191 191 191 255");
        row("rgbGen lightingDiffuse", "90 100 255 255");
        row("rgbGen identity;alphaGen portal 256", "255 255 255 63");
    }
    void makesColors() {
        QFETCH(QByteArray, lines);
        QTEST(colorOf(compiledFrom("{;map red;" + lines.toStdString() + ";}").stages.at(0)), "color");
    }

    void makesOtherEnginesColors() {
        QCOMPARE(colorOf({.color = {.modifiers = {TintedWave{{200, 100, 0}, constantWave(1)}}}}), u"100 50 0 255");
        QCOMPARE(colorOf({.alpha = {.modifiers = {SkyAlpha{}}}}), u"255 255 255 255");
        QCOMPARE(colorOf({.alpha = {.modifiers = {OneMinusSkyAlpha{}}}}), u"255 255 255 0");
        QCOMPARE(colorOf({.alpha = {.modifiers = {NormalFade{1, 0, 1}}}}), u"255 255 255 20");
        QCOMPARE(colorOf({.alpha = {.modifiers = {NormalFade{1, -1, 0.5F}}}}), u"255 255 255 0");
        QCOMPARE(colorOf({.alpha = {.modifiers = {NormalFade{1, -1000, 1}}}}), u"255 255 255 56");
        QCOMPARE(colorOf({.color = {ColorBase::Vertex}, .features = {NormalizeColor{}}}), u"126 63 253 71");
    }

    void makesCoordinates_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("coordinates");
        const auto row = [](const char* lines, const char* result) {
            QTest::newRow(lines) << QByteArray{lines} << QString::fromUtf8(result);
        };
        row("tcGen lightmap", "0.75 0.13");
        row("tcGen vector ( 0.1 0 0 ) ( 0 0.1 0.1 )", "1 5");
        row("tcGen environment", "0.98 0.36");
        row("tcMod scroll 5 -1;tcMod scale 2 4", "1 5");
        row("tcMod rotate 360", "0.5 0.75");
        row("tcMod stretch sin 0.5 0 0 0", "0 0.5");
        row("tcMod transform 1 2 3 4 5 6", "6.75 8.5");
        row("tcMod entityTranslate", "0.5 1");
        row("tcMod turb 0 1 0 1;tcMod scale 2 2", "2.44 2.98");
    }
    void makesCoordinates() {
        QFETCH(QByteArray, lines);
        QTEST(coordinatesOf(compiledFrom("{;map red;" + lines.toStdString() + ";}").stages.at(0).texCoord),
              "coordinates");
    }

    void makesOtherEnginesCoordinates() {
        constexpr Projection yAndZ{glm::vec4{0, 1, 0, 0}, glm::vec4{0, 0, 1, 0}};
        QCOMPARE(coordinatesOf({.modifiers = {Atlas{4, 2, 1, 16}}}), u"0.31 0.75");
        QCOMPARE(coordinatesOf({.modifiers = {EntityAtlas{2, 2}}}), u"0.13 0.75");
        QCOMPARE(coordinatesOf({TexCoordBase::Cel}), u"0.9 0.5");
        QCOMPARE(coordinatesOf({TexCoordBase::Normal, yAndZ}), u"0.6 0.8");
        QCOMPARE(coordinatesOf({TexCoordBase::RiseReflect, yAndZ}), u"-0.96 -0.28");
        QCOMPARE(coordinatesOf({TexCoordBase::WorldReflect, yAndZ}), u"0.71 0.03");
    }

    void deforms() {
        constexpr Wave ramp{WaveShape::Sawtooth, 0, 10, 0, 1};
        QCOMPARE(positionAfter(WaveDeform{256, ramp}), u"10 22.91 33.88");
        // A wave that stands still has no spread either.
        QCOMPARE(positionAfter(WaveDeform{256, {WaveShape::Sawtooth, 0, 10, 0.5F, 0}}), u"10 23 34");
        QCOMPARE(positionAfter(MoveDeform{{2, 0, -2}, ramp}), u"15 20 25");
        QCOMPARE(positionAfter(BulgeDeform{6.2832F, 5, 0}), u"10 23 34");
        QCOMPARE(positionAfter(ProjectionShadowDeform{}), u"10 20 -64");
        QCOMPARE(positionAfter(RiseDeform{256, constantWave(10)}), u"10 20 38");
        QCOMPARE(positionAfter(RiseDeform{256, constantWave(10), true}), u"10 20 30");
    }

    void spritesAndTextMakeNewQuads() {
        const std::array<std::string, 1> texts{"A B"};
        const auto deformed = [&texts](const Deform& deform) {
            LooseGeometry quad;
            quad.addStamp({100, 0, 0}, {10, 0, 0}, {0, 0, 40}, {0, 1, 0}, Color8{255});
            deformGeometry(deform, {.texts = texts}, quad);
            return quad.vertices;
        };
        COMPARE_VECTOR(deformed(SpriteDeform{}).at(0).position, "100 29.15 29.15");
        COMPARE_VECTOR(glm::abs(deformed(AxisSpriteDeform{}).at(0).position), "100 10 40");
        QCOMPARE(deformed(TextDeform{0}).size(), 8U);
        COMPARE_VECTOR(deformed(TextDeform{0}).at(4).texCoord * 16.0F, "2 4");
        QVERIFY(deformed(TextDeform{1}).empty());
    }

    void spriteStyleTurnsAndScales() {
        const auto world = TestGame{""}.level();
        const Scene scene{.camera = {.angles = {45, 0, 0}},
                          .entities = {{.material = "red", .axes = axesFromAngles({0, 0, 90}), .spriteRadius = 2}}};
        const Frame frame{world->data(), scene};
        const auto topLeft = [&](SpriteFacing facing) {
            const DrawItem item{.entity = 0};
            LooseGeometry quad;
            appendSlice({&item}, frame, cameraView(scene.camera, {1, 1}), {.features = {SpriteStyle{facing, 5}}}, quad);
            return quad.vertices.at(0).position;
        };
        COMPARE_VECTOR(topLeft(SpriteFacing::Screen), "7.07 10 7.07");
        COMPARE_VECTOR(topLeft(SpriteFacing::Upright), "0 10 10");
        COMPARE_VECTOR(topLeft(SpriteFacing::EntityUp), "7.07 -10 7.07");
        COMPARE_VECTOR(topLeft(SpriteFacing::Entity), "0 -10 10");
    }

    void recordsWhatLoadOrderDecides_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("surfaces");
        QTest::addColumn<QByteArray>("material");
        QTest::addColumn<QString>("notes");
        const auto row = [](const char* name, const char* script, const char* surfaces, const char* material,
                            const char* notes) {
            QTest::newRow(name) << QByteArray{script} << QString::fromUtf8(surfaces) << QByteArray{material}
                                << QString::fromUtf8(notes);
        };
        const char* clampAndRepeat = "a { { clampMap red.tga } } b { { map red.tga } } c { { map red } }";
        row("image loaded before", clampAndRepeat, "a:-3 b:-3", "b", "image-first-load-wins<a");
        row("image loaded first", clampAndRepeat, "a:-3 b:-3", "a", "");
        row("image spelled otherwise", clampAndRepeat, "a:-3 c:-3", "c", "");
        row("image of a rejected material", "a { { clampMap red } oops } b { { map red } }", "a:-3 b:-3", "b",
            "image-first-load-wins<a");
        const char* skies = "a { skyParms - 100 - } b { skyParms - 900 - } c { skyParms - 100 - }";
        row("earlier sky", skies, "a:-3 b:-3", "a", "sky-height-global<b");
        row("last sky", skies, "a:-3 b:-3", "b", "");
        row("skies that agree", skies, "a:-3 c:-3", "a", "");
        const char* suns = "a { q3map_sun 1 1 1 9 0 0;{ map red } } b { q3map_sun 1 1 1 9 90 0;{ map red } }";
        row("earlier sun", suns, "a:-3 b:-3", "a", "sun-global<b");
        row("last sun", suns, "a:-3 b:-3", "b", "sun-global");
        row("no sun", suns, "a:-3 red:-3", "red", "");
        row("flare", "flareShader { { map red } }", "red", "flareShader", "flare-overrides");
        row("rejected flare", "flareShader { oops }", "red", "flareShader", "");
        row("rejected", "a { { map red } oops }", "a", "a", "failed-default");
        row("neither script nor image", "", "nothing", "nothing", "failed-default");
        row("absent lightmap", "", "red:7", "red", "usage-lightmap-absent");
        row("present lightmap", "", "red:1", "red", "");
        row("unused lightmap", "a { { map red } }", "a", "a", "lightmap-unused");
        row("used lightmap", "a { { map $lightmap } }", "a", "a", "");
    }
    void recordsWhatLoadOrderDecides() {
        QFETCH(QByteArray, script);
        QFETCH(QString, surfaces);
        QFETCH(QByteArray, material);
        QTEST(notesOn(*TestGame{script.toStdString(), levelOfWalls(surfaces)}.level(), material.toStdString()),
              "notes");
    }

    void adjustsCopiesForLoadOrder() {
        CompileCache cache{TestGame{"a { skyParms - 100 -;q3map_sun 1 1 1 9 0 0;{ clampMap red } } "
                                    "b { skyParms - 900 -;q3map_sun 1 1 1 9 90 0;{ map red } } "
                                    "flareShader { { map red;blendFunc add } } broken { { map blue } oops }"}
                               .open(),
                           {}};
        MaterialRegistry registry{cache};
        const auto material = [&](const char* name) -> const Material& {
            return registry.materialOf(registry.request(name, Usage::Model).instance).material;
        };
        COMPARE_VECTOR(registry.sunDirection(), "0 0 0");
        const Material& first = material("a");
        QCOMPARE(findKind<Sky>(first.features)->cloudHeight, 100.0F);
        QCOMPARE(std::get<FileImage>(first.stages.at(0).image).sampling.wrap, Wrap::Repeat);
        material("b");
        QCOMPARE(findKind<Sky>(first.features)->cloudHeight, 900.0F);
        COMPARE_VECTOR(registry.sunDirection(), "0 1 0");
        QCOMPARE(material("flareShader").stages.at(0).depth.compare, Compare::Always);
        QCOMPARE(material("flareShader").stages.at(0).fogFade, FogFade::None);

        QVERIFY(material("broken") == defaultMaterial());
        const RegisteredMaterial& onSkin = registry.materialOf(registry.requestForSkin("broken").instance);
        QCOMPARE(std::get<FileImage>(onSkin.material.stages.at(0).image).path, std::string{"blue.tga"});
        QCOMPARE(onSkin.notes.back().rule, Rule::FailedPartialOnSkin);
        QVERIFY(registry.materialOf(registry.requestForSkin("green").instance).notes.empty());
        QVERIFY(registry.materialOf(registry.requestForSkin("nothing").instance).material.stages.empty());
    }

    void ordersBySortThenLoadOrder() {
        const char* script = "glass { { map grey;blendFunc blend } } water { { map blue;blendFunc blend } }";
        QCOMPARE(drawOrder(*TestGame{script, levelOfWalls(u"water red:1 glass green red:0 red:1 water"_s)}.level()),
                 u"red*2 green red water glass water");
        // Without a lightmap, surfaces share an instance, and entities come before the level.
        const auto world = TestGame{script, levelOfWalls(u"water:-4 glass:-4 water:-4"_s)}.level();
        const Scene scene{.entities = {{.material = "glass", .origin = {50, 0, 0}, .spriteRadius = 4}}};
        QCOMPARE(drawOrder(*world, scene), u"water*2 glass glass");
        const std::vector<BatchInfo> batches = listBatches(*world, scene, {64, 64});
        QCOMPARE(batches.at(1).entity, 0);
        QCOMPARE(batches.at(1).cause, OrderCause::LoadOrder);
        QCOMPARE(batches.at(2).cause, OrderCause::Entity);
    }

    void compilesOnlyWhatAnEditTouches() {
        const GamePointer game =
            TestGame{"a { { map red } }", {}, {{"scripts/other.shader", "b { { map red } }"}}}.open();
        CompileCache cache{game, {}};
        const auto before = std::array{cache.resolve("a", Usage::Model), cache.resolve("b", Usage::Model),
                                       cache.resolve("red", Usage::Model)};
        cache.setGame(TestGame::edited(game, "a { { map blue } } red { { map green } }"));
        QVERIFY(cache.resolve("a", Usage::Model) != before[0]);
        QVERIFY(cache.resolve("b", Usage::Model) == before[1]);
        QVERIFY(cache.resolve("red", Usage::Model)->definition.has_value());
    }

    void theCacheDropsOnlyImagesThatNoWorldUses() {
        const TestGame folder{""};
        const auto files = folder.open()->files();
        AssetCache cache{limits::mebibyte};
        const TexturePointer used = cache.texture(*files, {"red"}).texture;
        const std::weak_ptr<const Texture> spare = cache.texture(*files, {"blue"}).texture;
        QVERIFY(!spare.expired());
        cache.dropSpare();
        QVERIFY(spare.expired());
        QVERIFY(cache.texture(*files, {"red"}).texture == used);
    }

    void saysWhatIsMissingOrDamaged() {
        const TestGame game{
            "a { { map gone } } b { { map cut } }", levelOfWalls(u"a b red"_s), {{"cut.tga", ""}, {"cut.md3", "IDP3"}}};
        const auto world = game.level();
        VERIFY_FAILS_WITH(world->prepare({.entities = {{.model = "cut.md3"}}}), "cut.md3");
        std::string all;
        for (const Notice& notice : world->notices())
            all += notice.material + ": " + notice.message.english() + '\n';
        QVERIFY2(all.find("a: a needs the image gone") != std::string::npos && all.find("cut.tga") != std::string::npos,
                 all.c_str());
        QCOMPARE(world->notices().size(), 3U);
        VERIFY_FAILS_WITH(World::load({.game = game.open(), .map = "none"}), "none");
        const Progress cancelling{[](std::size_t, std::size_t) { return false; }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 static_cast<void>(World::load({.game = game.open(), .map = "test"}, cancelling)));
    }

    void plansForTargets_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QString>("cost");
        const auto row = [](const char* body, const char* target, const char* cost) {
            QTest::addRow("%s on %s", body, target)
                << QByteArray{body} << QByteArray{target} << QString::fromUtf8(cost);
        };
        const char* glowing =
            "{ map $lightmap } { map red;blendFunc filter } { map blue;blendFunc add;rgbGen wave sin 0 1 0 1 }";
        row(glowing, "gl1", "3");
        row(glowing, "wii", "2");
        row(glowing, "webgl", "1");
        row("deformVertexes move 0 0 1 sin 0 1 0 1;{ map red;tcMod scroll 1 0;}", "gl1", "1 position:deform");
        row("deformVertexes normal 1 1;{ map red;tcGen environment }", "core", "1 normal:deform");
        row("{ map red;rgbGen vertex }", "gl1", "1 color:color-modifier");
        row("{ map red;rgbGen vertex }", "wii", "1");
        row("{ map red;rgbGen exactVertex }", "gl1", "1");
        row("{ map red;rgbGen lightingDiffuse }", "wii", "1 color:color-base");
        row("{ map red;tcGen environment }", "wii", "1 coordinates:coordinate-base");
        row("{ map red;tcGen environment }", "gles2", "1");
        row("{ map red;tcMod turb 0 1 0 1;}", "gl2", "1 coordinates:turbulence");
        row("{ map red;alphaFunc GE128 } { map blue;blendFunc add }", "core", "2");
        row("polygonOffset;{ map red }", "wii", "1 limit");
        row("polygonOffset;{ map red }", "gl1", "1");
    }
    void plansForTargets() {
        QFETCH(QByteArray, body);
        QFETCH(QByteArray, target);
        const TestGame game{""};
        const MaterialCost cost = costOfMaterial({.game = game.open()}, compiledFrom(body.toStdString()),
                                                 *targetWithId(target.toStdString()));
        std::string text = std::to_string(cost.passes);
        for (const CpuWork& work : cost.cpuWork)
            text +=
                work.onlyInFog ? "" : " " + std::string{attributeId(work.attribute)} + ":" + std::string{work.reasonId};
        QTEST(QString::fromStdString(text + (cost.limits.empty() ? "" : " limit")), "cost");
    }

    void totalsALevel() {
        const auto world = TestGame{"a { { map red;tcMod turb 0 1 0 1;} }", levelOfWalls(u"red red a"_s)}.level();
        const LevelCost cost = costOfLevel(*world, Target::Gl1);
        QCOMPARE(cost.materials.at(0).name, std::string{"red"});
        QCOMPARE(cost.trianglesDrawn, 10U);
        QCOMPARE(cost.cpuVertices, 4U);
        QCOMPARE(cost.textureBytes, (16U + 4 + 1) * 4);
        QCOMPARE(cost.lightmapBytes, 2U * 128 * 128 * 4);
    }

    void keepsOnTheGpuWhatTheCpuNeedNotMake() {
        const TestGame game{"shiny { { map red;blendFunc blend;alphaGen lightingSpecular;tcMod scroll 1 0;} }",
                            {.surfaces = {wallAt("green", 300)}},
                            {{"a.md3", buildMd3({squareSurface("s", "shiny", 16, {{0, 0, 0}, {0, 9, 0}})})}}};
        const auto world = game.level();
        const Scene scene{.seconds = 0.5,
                          .entities = {{.model = "a.md3", .origin = {99, 0, 0}, .frame = 1, .oldShare = 0.5F}}};
        FrameBuilder builder;
        builder.build(world->data(), scene, {}, capabilitiesOf(Target::Gles2));
        const Pass pass = builder.list().passes.back();
        QCOMPARE(pass.motion, Motion::Frames);
        QVERIFY(pass.arrays[0].buffer != nullptr);
        QVERIFY(pass.arrays[pass.layers[0].coordinateArray].buffer != nullptr);
        QCOMPARE(pass.layers[0].matrix[0].w, 0.5F);
        // Nothing is streamed but the model's four colours.
        QCOMPARE(builder.list().stream.size(), 4U * 4);

        builder.build(world->data(), scene, {}, capabilitiesOf(Target::Gl1));
        QCOMPARE(builder.list().passes.back().motion, Motion::None);
        QVERIFY(builder.list().passes.back().arrays[0].buffer == nullptr);
    }

    void leavesOutWhatLiesBesideTheView() {
        const auto world = TestGame{"", {.surfaces = {wallAt("red", 100, 20, {300, 0}), wallAt("green", 100)}}}.level();
        FrameBuilder builder;
        builder.build(world->data(), {}, {}, capabilitiesOf(Target::Core));
        QCOMPARE(builder.batchCount(), 1);
        QCOMPARE(listBatches(*world, {}, {640, 480}).size(), 2U);
    }

    void finishesAFaceBeforeOneThatOverlapsItWithoutMultitexture() {
        const auto passesWithSecondFaceAt = [](float y) {
            // A map compiler joins the faces of one plane into a surface, even if they overlap.
            BspSurface joined = wallAt("red", 100, 20);
            std::ranges::copy(wallAt("red", 100, 20, {y, 0}).vertices, std::back_inserter(joined.vertices));
            joined.indices.insert(joined.indices.end(), {4, 5, 6, 4, 6, 7});
            const auto world = TestGame{"", {.surfaces = {joined}}}.level();
            FrameBuilder builder;
            builder.build(world->data(), {}, {}, capabilitiesOf(Target::Gl1));
            QStringList passes;
            for (const Pass& pass : builder.list().passes) {
                if (pass.layerCount > 0)
                    passes << QString::number(pass.indices.count / 3) +
                                  (multiplies(pass.layers[0].blend) ? u'*' : u'=');
            }
            return passes.join(u' ').toLatin1();
        };
        QCOMPARE(passesWithSecondFaceAt(0), "2= 2* 2= 2*");
        QCOMPARE(passesWithSecondFaceAt(10), "2= 2* 2= 2*");
        QCOMPARE(passesWithSecondFaceAt(40), "4= 4*");
    }

    void fitsPreviewsToTheImageAndTheFog() {
        const TestGame game{
            "fog { surfaceparm fog;fogParms ( 1 1 1 ) 140;}", {}, {{"tall.tga", solidTga({9, 9, 9, 255}, 4, 8)}}};
        const Preview cloth = *loadPreview({.game = game.open()}, {"tall", PreviewShape::Cloth});
        COMPARE_VECTOR(cloth.world->level()->surfaces.back().bounds.size(), "0 64 128");
        QCOMPARE(loadPreview({.game = game.open()}, {"fog", PreviewShape::Fog})->size, 10.0F);
    }

    void choosesAShape_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("shape");
        const auto row = [](const char* shape, const char* name, const char* body) {
            QTest::newRow(body) << QByteArray{name} << QByteArray{body} << QByteArray{shape};
        };
        row("sky", "textures/a", "skyParms - 512 -");
        row("fog", "textures/a", "surfaceparm fog;fogParms ( 1 0 0 ) 99");
        row("cube", "textures/lava", "surfaceparm fog;fogParms ( 1 0 0 ) 99;{ map red }");
        row("plane", "liquids/a", "surfaceparm fog;surfaceParm WATER;fogParms ( 1 0 0 ) 99;{ map red;blendFunc add }");
        row("fog", "textures/a", "surfaceparm fog;surfaceparm water;fogParms ( 1 0 0 ) 99");
        row("fog", "textures/a", "surfaceparm fog;fogParms ( 1 0 0 ) 99;{ map red;blendFunc filter }");
        row("terrain", "textures/a", "{ map red } { map green;blendFunc blend;alphaGen vertex }");
        row("cube", "textures/a", "{ map red } { map green;blendFunc blend }");
        row("cloth", "textures/a", "deformVertexes wave 99 sin 0 1 0 1;{ map red }");
        row("sprite", "textures/a", "deformVertexes autosprite2;{ map red }");
        row("sprite", "gfx/spark", "{ map red;blendFunc add }");
        row("model", "textures/a", "{ map red;rgbGen lightingDiffuse }");
        row("model", "textures/a", "{ map red;rgbGen entity }");
        row("plane", "mirror", "portal;{ map red }");
        row("flat", "menu/logo", "{ map red;blendFunc blend }");
        row("plane", "textures/a", "{ map red;alphaFunc GT0 }");
        row("sphere", "textures/a", "{ map red;tcGen environment }");
        row("cube", "wall", "{ map $lightmap }");
    }
    void choosesAShape() {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, body);
        Material material = compiledFrom(body.toStdString());
        material.name = name.toStdString();
        QTEST(QByteArray{previewShapeId(suitedShape(material)).data()}, "shape");
    }

    void choosesShapesForLightAndSmoke() {
        const auto shapeFor = [](StageFeature feature) {
            return previewShapeId(suitedShape({.name = "a", .stages = {{.features = {std::move(feature)}}}}));
        };
        QCOMPARE(shapeFor(Lit{}), "sphere");
        QCOMPARE(shapeFor(DepthFade{}), "plume");
    }
};

QTEST_GUILESS_MAIN(FrontEndTest)
#include "FrontEndTest.moc"
