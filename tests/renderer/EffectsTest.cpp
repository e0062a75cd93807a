#include "tests/renderer/EveryBackend.h"

#include "core/host/OpenGame.h"
#include "renderer/frontend/Fog.h"
#include "renderer/frontend/lights/LitTexture.h"

#include <QDir>

using namespace lacquer;

namespace {

constexpr const char* plainMaterials = "r { { map red } } g { { map green } } b { { map blue } } ";

BspSurface floorAt(std::string material, float z) {
    return bspQuad(std::move(material), {250, 0, z}, {0, -400, 0}, {240, 0, 0});
}

BspSurface ceilingAt(std::string material, float z) {
    return bspQuad(std::move(material), {0, 0, z}, {0, 400, 0}, {400, 0, 0});
}

/// Red is s and green is t.
std::string coordinateImage() {
    Bitmap image = solidBitmap({0, 0, 0, 255}, 256, 256);
    for (int index = 0; index < 256 * 256; ++index) {
        std::uint8_t* pixel = image.pixel(index % 256, index / 256);
        pixel[0] = static_cast<std::uint8_t>(index % 256);
        pixel[1] = static_cast<std::uint8_t>(index / 256);
    }
    return buildTga(image);
}

double smoothed(double x) {
    x = std::clamp(x, 0.0, 1.0);
    return x < 0.5 ? 2 * x * x : 1 - 2 * (1 - x) * (1 - x);
}

std::shared_ptr<World> levelIn(const TestGame& game, Dialect dialect, const PlayerSettings& settings = inWindow) {
    return *World::load({.game = *openGame({.inputs = {game.folder().path()}, .dialect = dialect}),
                         .settings = settings,
                         .map = "maps/test.bsp"});
}

/// A red wall at that share of the depth of Spearmint's linear fog, which comes from an image of 16 steps.
glm::ivec3 underRamp(double share, const glm::dvec3& fog) {
    return glm::mix(glm::dvec3{200, 0, 0}, 255.0 * fog, (16 * share - 0.5) * 15 * 270 / 256 / 255);
}

}  // namespace

/// Depth fade, bloom, and what other engines' keywords add to the picture.
class EffectsTest : public QObject, EveryBackend {
    Q_OBJECT

    bool hasShaders() { return m_renderer->backend() != BackendKind::Gl1; }

    glm::ivec3 colorIn(Dialect dialect, const std::string& script, const BspDescription& level, const Scene& scene = {},
                       glm::ivec2 pixel = middle) {
        const TestGame game{plainMaterials + script, level, {{"place.tga", coordinateImage()}}};
        if (dialect == Dialect::JediKnight)
            QDir{game.folder().path()}.rename(QStringLiteral("scripts"), QStringLiteral("shaders"));
        return colorAt(*levelIn(game, dialect), scene, pixel);
    }
    using EveryBackend::colorIn;

private slots:
    void initTestCase_data() { addBackendRows(); }
    void init() { switchBackend(); }

    void smokeIsHiddenByAWallAndSoftAtTheFloor() {
        const TestGame game{plainMaterials +
                                std::string{"smoke { q3map_cnq3_depthFade 60 0;{ map red;blendFunc add } }"},
                            {.surfaces = {floorAt("b", -50), wallAt("g", 60, 20, {-40, 0})}}};
        const auto world = game.level();
        const Scene scene{.entities = {{.material = "smoke", .origin = {100, 0, 0}, .spriteRadius = 90}},
                          .background = glm::vec3{0}};
        const Pixels pixels = picture(*world, scene);
        COMPARE_COLOR(colorIn(pixels, {53, 32}), 0, 200, 0);
        COMPARE_COLOR(colorIn(pixels, {32, 20}), 200, 0, 0);
        for (int row = 37; row < 56; ++row) {
            const double gap = -50 / rayThrough({32, row}).z - 100;
            const double shown = hasShaders() ? smoothed(gap / 60) : gap > 0 ? 1 : 0;
            COMPARE_COLOR(colorIn(pixels, {32, row}), 200 * shown, 0, 200);
        }
        QCOMPARE(m_renderer->fallbacks(*world).size(), hasShaders() ? 0U : 1U);
        const std::vector<PixelEvent> history =
            m_renderer->pixelHistory(*world, scene, {.size = pictureSize}, {32, 44});
        QCOMPARE(history.size(), 2U);
        COMPARE_COLOR(history.back().after, colorIn(pixels, {32, 44}));
    }

    void fadesEachBlendToWhatChangesNothing() {
        if (!hasShaders())
            QSKIP("It falls back to hard edges.");
        const auto halfFaded = [this](const std::string& blend, const std::string& behind = "w") {
            return colorIn(Dialect::Q3,
                           "w { { map grey } } hole { { map clear;alphaFunc GT0 } } m { q3map_cnq3_depthFade 40 10;{ "
                           "map red;blendFunc " +
                               blend + " } }",
                           {.surfaces = {wallAt(behind, 110), wallAt("w", 300, 400), wallAt("m", 100)}});
        };
        COMPARE_COLOR(halfFaded("add"), 200, 100, 100);
        COMPARE_COLOR(halfFaded("blend"), 150, 50, 50);
        COMPARE_COLOR(halfFaded("filter"), 89, 50, 50);
        COMPARE_COLOR(halfFaded("GL_ONE GL_ONE_MINUS_SRC_ALPHA"), 150, 50, 50);
        COMPARE_COLOR(halfFaded("blend", "hole"), 200, 0, 0);
    }

    void bloomSpreadsOnlyWhatIsAboveTheThreshold() {
        const TestGame game{
            "bright { { map $whiteimage } } dim { { map red } } dark { { map blue;rgbGen const ( 0 0 0.2 ) } }",
            {.surfaces = {wallAt("dark", 120), wallAt("bright", 100, 12.5F, {50, 0}),
                          wallAt("dim", 100, 12.5F, {-50, 0})}}};
        for (const int overbright : {0, 1}) {
            const auto world = game.level({.overbrightBits = overbright});
            const Pixels plain = picture(*world, {});
            const Pixels bloomed = picture(*world, {}, {.bloom = Bloom{0.8F, 1}});
            for (int index = 0; index < pictureSize.x * pictureSize.y; ++index) {
                const glm::ivec2 pixel{index % pictureSize.x, index / pictureSize.x};
                const glm::vec2 offset = glm::abs(glm::vec2{pixel} + 0.5F - glm::vec2{16, 32});
                const float outside = std::max(offset.x, offset.y) - 4;
                if (outside > 4 || !hasShaders())
                    QCOMPARE(colorIn(bloomed, pixel), colorIn(plain, pixel));
                else if (outside > 0 && outside < 1)
                    QVERIFY(colorIn(bloomed, pixel).g > 20);
            }
            if (!hasShaders())
                continue;
            const int halo = colorIn(bloomed, {20, 32}).g;
            QVERIFY(std::abs(colorAt(*world, {}, {20, 32}, {.bloom = Bloom{0.8F, 0.5F}}).g - halo / 2) <= 2);
            QVERIFY(colorAt(*world, {}, {52, 32}, {.bloom = Bloom{0.5F, 1}}).r > 20);
            QCOMPARE(picture(*world, {}), plain);
        }
    }

    void aGlowingStageShinesUnlessHidden() {
        const auto beside = [this](float cover) {
            return colorIn(Dialect::JediKnight, "m { { map red;glow } }",
                           {.surfaces = {wallAt("m", 100, 12.5F), wallAt("b", cover)}}, {}, {36, 32})
                .r;
        };
        QCOMPARE(beside(120) > 40, hasShaders());
        QCOMPARE(beside(80), 0);
    }

    void drawsSpearmintsStages() {
        const auto seen = [this](const std::string& lines, double seconds = 0, float x = 100) {
            return colorIn(Dialect::Spearmint, "m {;" + lines + ";}",
                           {.surfaces = {wallAt("m", x), wallAt("b", 150)}, .lightmaps = {{32, 32, 32}}},
                           {.seconds = seconds});
        };
        // The image's alpha is 1.
        for (const auto& [test, passes] : {std::pair{"equal 1", true},
                                           {"notEqual 1", false},
                                           {"less 1", false},
                                           {"lessEqual 1", true},
                                           {"greater 1", false},
                                           {"greaterEqual 1", true},
                                           {"greater 0.99", true}})
            COMPARE_COLOR(seen("{ map red;alphaTest " + std::string{test} + ";}"), passes ? 200 : 0, 0,
                          passes ? 0 : 200);
        COMPARE_COLOR(seen("{ map red;alphaGen const 0.74;alphaFunc GE192;}"), 0, 0, 200);
        COMPARE_COLOR(seen("{ map red;alphaGen const 0.76;alphaFunc GE192;}"), 200, 0, 0);
        COMPARE_COLOR(seen("{ map red;nextBundle;map grey;}"), 78, 0, 0);
        COMPARE_COLOR(seen("{ map red;blendFunc add;nextBundle;map green;}"), 200, 200, 200);
        COMPARE_COLOR(seen("{ oneShotAnimMap 1 red green;}", 2.5), 0, 200, 0);
        COMPARE_COLOR(seen("{ clampAnimMap 1 red green;}", 2.5), 200, 0, 0);
        COMPARE_COLOR(seen("{ map red;blendFunc add;noDepthTest;}", 0, 180), 200, 0, 200);
        COMPARE_COLOR(seen("{ map $whiteimage;rgbGen colorWave ( 1 0.5 0 ) sawtooth 0 1 0 1;}", 0.5), 127, 63, 0);
        COMPARE_COLOR(seen("if 0;{ map red };else;{ map green };endif"), 0, 200, 0);
        COMPARE_COLOR(seen("{ lightmap grey;}"), 255, 255, 255);
        COMPARE_COLOR(seen("implicitMap red"), 100, 0, 0);
        COMPARE_COLOR(seen("implicitMask clear"), 0, 0, 200);
        COMPARE_COLOR(seen("implicitBlend grey"), 25, 25, 75);
    }

    void makesOtherEnginesCoordinates() {
        const glm::ivec2 pixel{48, 16};
        const glm::dvec3 point = 100.0 * rayThrough(pixel);
        const auto seen = [&](Dialect dialect, const std::string& lines) {
            // The pixel lies at s = 0.25 and t = 0.5 of a small wall.
            return colorIn(dialect, "m { noMipMaps;{ map place;" + lines + ";} }",
                           {.surfaces = {wallAt("m", 100, 4, {point.y - 2, point.z})}}, {}, pixel);
        };
        const auto at = [](double s, double t) { return glm::ivec3{256.0 * glm::fract(glm::dvec2{s, t}), 0}; };
        const glm::dvec3 reflected = glm::normalize(point) * glm::dvec3{-1, 1, 1};
        COMPARE_COLOR(seen(Dialect::Spearmint, "tcMod offset 0.1 0.2"), at(0.35, 0.7));
        COMPARE_COLOR(seen(Dialect::Spearmint, "tcMod swap"), at(0.5, 0.25));
        COMPARE_COLOR(seen(Dialect::Spearmint, "tcMod offset 1 0;clampTexCoords"), 255, 128, 0);
        COMPARE_COLOR(seen(Dialect::EnemyTerritory, "tcMod swap"), at(0.5, 0.75));
        COMPARE_COLOR(seen(Dialect::JediKnight, "tcGen environment"), at(0.5 + reflected.y / 2, 0.5 - reflected.z / 2));
        COMPARE_COLOR(seen(Dialect::OpenArena, "tcGen environmentWater"), at(reflected.x / 2, reflected.y / 2));
        COMPARE_COLOR(seen(Dialect::OpenArena, "tcGen cel"), at(0.5 + reflected.y / 2, 0.5 - reflected.z / 2));
        COMPARE_COLOR(seen(Dialect::OpenArena, "tcMod atlas 0 3 0 2 2"), at(1.25 / 2, 1.5 / 2));
    }

    void tintsAndSwellsAsRavensEngineDoes() {
        const BspDescription level{.surfaces = {wallAt("m", 110), wallAt("b", 100)},
                                   .gridLight = {{{10, 10, 10}, {25, 25, 25}, 64, 128}}};
        const std::string script =
            "m { deform bulge 0 20 0;{ map red } } lit { { map $whiteimage;rgbGen lightingDiffuseEntity } }";
        COMPARE_COLOR(colorIn(Dialect::JediKnight, script, level), 200, 0, 0);
        COMPARE_COLOR(
            colorIn(Dialect::JediKnight, script, level,
                    {.entities =
                         {{.material = "lit", .origin = {50, 0, 0}, .color = {255, 128, 0, 255}, .spriteRadius = 20}}}),
            6 + 32 + 25, 31, 0);
    }

    void aGhoul2SkinMayEndASurfaceInOff() {
        const GameFolder skins{{{"plain.skin", "torso,textures/t/yellow"},
                                {"off.skin", "torso_off,textures/t/yellow"},
                                {"other.skin", "tail,textures/t/yellow"}}};
        const auto world =
            *World::load({.game = *openGame({.inputs = {skins.path()},
                                             .baseGames = {QStringLiteral(LACQUER_RECORDED "/jk/ghoul2/game")},
                                             .dialect = Dialect::JediKnight})});
        const auto dollIn = [&](const char* skin) {
            return picture(
                *world, {.entities = {{.model = "models/players/doll/model.glm", .skin = skin, .origin = {90, 0, 0}}}});
        };
        QVERIFY(dollIn("off.skin") == dollIn("plain.skin"));
        QVERIFY(dollIn("off.skin") != dollIn("other.skin"));
    }

    void lightStylesComeBetweenALightmapAndItsImage() {
        const Material wall = compileUnscripted("a", {}).material;
        QVERIFY(textureUnderSpots(wall, false) && !textureUnderSpots(wall, true));
        QVERIFY(!neutralFogColor(wall, 0, false) && neutralFogColor(wall, 0, true) == glm::vec3{1});
    }

    void fogsTheWholeLevel() {
        const auto wallIn = [this](const std::string& fog, float x) {
            return colorIn(Dialect::Spearmint, "m { " + fog + ";{ map red } }", {.surfaces = {wallAt("m", x)}});
        };
        COMPARE_COLOR(wallIn("fogVars ( 0 0 1 ) 400", 100), underRamp(0.25, {0, 0, 1}));
        COMPARE_COLOR(wallIn("fogVars ( 0 0 1 ) 400;noFog", 300), 200, 0, 0);
        COMPARE_COLOR(wallIn("fogVars ( 0 0 1 ) 400;noFog", 450), 0, 0, 255);
        // The curve is a square root, and starts a 64th of its depth away.
        const double share = std::sqrt(20 / 250.0 - 1 / 64.0);
        COMPARE_COLOR(wallIn("fogVars ( 0 0 1 ) 0.01", 20), 200 * (1 - share), 0, 255 * share);
        COMPARE_COLOR(wallIn("waterFogVars ( 0 0 1 ) 400", 100), 200, 0, 0);
        COMPARE_COLOR(colorIn(Dialect::EnemyTerritory,
                              "m { fogVars ( 0 0 1 ) 400;noFog;{ map red;fog on } { map green;blendFunc add } }",
                              {.surfaces = {wallAt("m", 100)}}),
                      150, 200, 64);
    }

    void enemyTerritoryMovesItsNearPlaneAndCullsAtItsFarPlane() {
        const BspDescription close{.surfaces = {wallAt("r", 2), wallAt("g", 100)}};
        COMPARE_COLOR(colorIn(Dialect::EnemyTerritory, "", close), 0, 200, 0);
        COMPARE_COLOR(colorIn(Dialect::EnemyTerritory, "", close, {.camera = {.fovDegrees = 120}}), 200, 0, 0);

        const auto pulledOutOfTheFog = [this](Dialect dialect) {
            return colorIn(dialect,
                           "m { fogVars ( 0 0 1 ) 400;noFog;deformVertexes move -400 0 0 sin 1 0 0 0;{ map red } }",
                           {.surfaces = {wallAt("m", 500, 20)}});
        };
        COMPARE_COLOR(pulledOutOfTheFog(Dialect::EnemyTerritory), 0, 0, 255);
        COMPARE_COLOR(pulledOutOfTheFog(Dialect::Spearmint), 200, 0, 0);
    }

    void aVolumeThickensLinearly() {
        const auto seen = [this](const std::string& falloff) {
            BspDescription level{.surfaces = {wallAt("r", 100)}, .fogs = {{"f", {glm::vec3{-300}, glm::vec3{300}}}}};
            level.surfaces[0].fog = 0;
            return colorIn(Dialect::Spearmint, "f { surfaceParm fog;fogParms ( 0 0 1 ) 400 " + falloff + ";}", level);
        };
        COMPARE_COLOR(seen("linear"), underRamp(0.25, {0, 0, 1}));
        COMPARE_COLOR(seen("exp"), 100, 0, 127);
        COMPARE_COLOR(seen("linear;viewFogVars ( 0 1 0 ) 200"), underRamp(0.5, {0, 1, 0}));
    }

    void waterHasItsOwnFog() {
        const auto seen = [this](const std::string& fog, float surface) {
            BspDescription level{.surfaces = {wallAt("r", 100), ceilingAt("w", surface)}};
            level.surfaces[1].contentFlags = 32;
            return colorIn(Dialect::Spearmint, "w { fogVars ( 0 0 1 ) 400;" + fog + ";{ map blue } }", level);
        };
        COMPARE_COLOR(seen("waterFogVars ( 0 1 0 ) 200", 80), underRamp(0.5, {0, 1, 0}));
        COMPARE_COLOR(seen("waterFogVars ( 0 1 0 ) 200", -80), underRamp(0.25, {0, 0, 1}));
        COMPARE_COLOR(seen("waterFogVars ( 0 1 0 ) 0", 80), underRamp(0.25, {0, 1, 0}));
        COMPARE_COLOR(seen("waterFogVars ( 0 1 0 ) 200;viewFogVars ( 1 1 1 ) 200", 80), underRamp(0.5, {1, 1, 1}));
    }

    void theSkyHasFogAndASun() {
        const auto sky = [this](const std::string& lines, glm::ivec2 pixel) {
            return colorIn(Dialect::Spearmint,
                           "disc { { map green;blendFunc add } } s { skyParms - 512 -;sun 1 1 1 100 0 0;" + lines +
                               ";{ map red } }",
                           {.surfaces = {wallAt("s", 100)}}, {}, pixel);
        };
        // Fogged clouds lie 8 units away.
        const double clear = 1 - std::sqrt(8 / 10.0 - 1 / 64.0);
        COMPARE_COLOR(sky("skyFogVars ( 0 0 1 ) 0.25", {32, 20}), 200 * clear, 0, 255 * (1 - clear));
        COMPARE_COLOR(sky("fogVars ( 0 0 1 ) 0.002", {32, 20}), 200, 0, 0);
        COMPARE_COLOR(sky("sunShader disc", {32, 30}), 200, 200, 0);
        COMPARE_COLOR(sky("sunShader disc", {32, 23}), 200, 0, 0);
        COMPARE_COLOR(sky("sunShader disc 2", {32, 23}), 200, 200, 0);
    }

    void scalesTheLightGrid() {
        const BspDescription level{.surfaces = {wallAt("m", 400)},
                                   .gridLight = {{{10, 10, 10}, {25, 25, 25}, 64, 128}}};
        const Scene scene{.entities = {{.material = "lit", .origin = {100, 0, 0}, .spriteRadius = 50}}};
        const auto seen = [&](const std::string& lines) {
            return colorIn(Dialect::EnemyTerritory,
                           "lit { { map $whiteimage;rgbGen lightingDiffuse } } m { " + lines + ";{ map red } }", level,
                           scene);
        };
        COMPARE_COLOR(seen("lightGridMulAmb 2"), glm::ivec3{2 * 20 + 100});
        COMPARE_COLOR(seen("lightGridMulDir 0.5"), glm::ivec3{20 + 50});
        COMPARE_COLOR(colorIn(Dialect::EnemyTerritory,
                              "lit { lightGridMulDir 0.5;{ map $whiteimage;rgbGen lightingDiffuse } } m { "
                              "lightGridMulAmb 2;{ map red } }",
                              level, scene),
                      glm::ivec3{2 * 20 + 50});
    }

    void onlyFoliageFadesByDistanceCull() {
        COMPARE_COLOR(colorIn(Dialect::EnemyTerritory,
                              "m { distanceCull 100 300 0.4;{ map red;blendFunc blend;alphaGen vertex } }",
                              {.surfaces = {wallAt("m", 240)}}),
                      200, 0, 0);
    }

    void lightsFallOnTheDefaultMaterial() {
        const BspDescription level{.surfaces = {floorAt("missing", -50)}};
        const auto seen = [&](std::vector<SceneLight> lights) {
            return colorIn(Dialect::Q3, "", level, {.lights = std::move(lights)}, {32, 60}).r;
        };
        QVERIFY(std::abs(seen({{.origin = {57, 0, -50}, .radius = 300}}) - 2 * seen({})) <= 2);
    }

    void fadesWithDistance() {
        const Material fading{
            .name = "m",
            .sort = 9,
            .deforms = {DistanceFadeDeform{100, 300, 0.4F}},
            .stages = {{.image = FileImage{"red.tga"}, .blend = alphaBlend, .alpha = {AlphaBase::Vertex}}}};
        const auto seen = [&](float x, double fovDegrees) {
            const TestGame game{"", {.surfaces = {wallAt("m", x)}}};
            const auto world = game.level();
            world->setOverride(fading);
            return colorAt(*world, {.camera = {.fovDegrees = fovDegrees}, .background = glm::vec3{0}});
        };
        COMPARE_COLOR(seen(80, 90), 200, 0, 0);
        COMPARE_COLOR(seen(150, 90), 150, 0, 0);
        COMPARE_COLOR(seen(240, 90), 0, 0, 0);
        COMPARE_COLOR(seen(400, 45), 100, 0, 0);
    }
};

LACQUER_DRAWING_TEST_MAIN(EffectsTest)
#include "EffectsTest.moc"
