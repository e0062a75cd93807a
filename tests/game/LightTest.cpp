// Relighting. tests/engine/relit holds its results against the map compiler's.

#include "core/assets/Limits.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/light/LevelFile.h"
#include "core/light/LevelRelighter.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/GameFolder.h"

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

LightFlags flagsFor(const char* runs) {
    return lightFlagsOf({{{"_q3map2_cmdline", runs}}});
}

BspSurface withNormals(BspSurface surface) {
    for (LevelVertex& vertex : surface.vertices) {
        vertex.normal = surface.normal;
        vertex.color = {10, 10, 10, 255};
    }
    return surface;
}

BspSurface floorTile(float x, int page) {
    BspSurface tile = withNormals(bspQuad("floor", {x, 0, 0}, {0, -64, 0}, {64, 0, 0}));
    tile.lightmap = page;
    return tile;
}

/// 32 units square, 128 above the origin, and facing down.
BspSurface smallLamp() {
    BspSurface lamp = withNormals(bspQuad("lamp", {0, 0, 128}, {0, 16, 0}, {16, 0, 0}));
    lamp.lightmap = NoLightmap::vertexLit;
    return lamp;
}

std::string lampRoom(const std::string& flags = "-nocollapse") {
    return buildBsp({.surfaces = {floorTile(0, 0), smallLamp()},
                     .entities = R"({ "classname" "worldspawn" "_q3map2_cmdline" "-light )" + flags + R"(" })",
                     .lightmaps = {{10, 10, 10}},
                     .gridLight = LightGrid::Cell{{4, 4, 4}}});
}

class EditedLevel {
public:
    explicit EditedLevel(const std::string& level, const std::string& lines = {})
        : m_folder{{{"maps/a.bsp", level}, {"scripts/a.shader", scriptWith(lines)}}},
          m_game{*openGame({.inputs = {m_folder.path()}})}, m_relighter{*LevelRelighter::open(m_game, "a")} {}

    Result<std::optional<RelitLevel>> relit(const std::string& lines, LightEffort effort = LightEffort::Whole,
                                            const LightView& view = {}, const Progress& progress = {}) const {
        return m_relighter->relight(m_game->withText(m_game->sources().front()->file(), scriptWith(lines)), effort,
                                    view, progress);
    }

    Level levelWith(const std::string& lines) const {
        return *parseLevel(*(*relit(lines))->file, "a", {.lightingShift = 0});
    }

private:
    static std::string scriptWith(const std::string& lines) {
        return "lamp\n{\nq3map_backSplash 0 0\n" + lines + "\n}\n";
    }

    GameFolder m_folder;
    GamePointer m_game;
    std::shared_ptr<LevelRelighter> m_relighter;
};

glm::ivec3 luxelOf(const Bitmap& page, glm::vec2 at) {
    const std::uint8_t* pixel = page.pixel(static_cast<int>(at.x * 128), static_cast<int>(at.y * 128));
    return {pixel[0], pixel[1], pixel[2]};
}

glm::ivec3 middleOf(const Level& level, std::size_t number) {
    const LevelSurface& surface = level.surfaces.at(number);
    glm::vec2 sum{0};
    for (const LevelVertex& vertex : surface.vertices.in(level.vertices))
        sum += vertex.lightmapCoord / 4.0F;
    return luxelOf(level.lightmaps.at(static_cast<std::size_t>(surface.lightmap)), sum);
}

}  // namespace

class LightTest : public QObject {
    Q_OBJECT

private slots:
    void theLastRunOfLightCounts() {
        const LightFlags flags =
            flagsFor("-bsp -meta; -light -bounce 8; -LIGHT -fast -gamma 2 -scale 2 -area 1.5; -vis");
        QCOMPARE((std::tuple{flags.fast, flags.bounces, flags.gamma, flags.areaScale, flags.skyScale}),
                 (std::tuple{true, 0, 2.0F, 3.0F, 2.0F}));
        QVERIFY(flagsFor("").fast && !flagsFor("").isRecorded && !flagsFor("-light").fast);
        QVERIFY(flagsFor("-light -sRGB").srgbLight && !flagsFor("-light -sRGB -nosRGBlight").srgbLight);
    }

    void bytesComeBackFromTheirLight() {
        for (const char* runs : {"-light", "-light -gamma 2.2 -compensate 4", "-light -exposure 200", "-light -sRGB",
                                 "-light -contrast 30 -saturation 1.2"}) {
            const LightFlags flags = flagsFor(runs);
            for (int level = 20; level < 200; ++level) {
                const glm::u8vec3 bytes{level, level - 4, level + 9};
                QVERIFY2(flags.stored(flags.lightOf(bytes, 1, {}), 1) == bytes, runs);
            }
        }
    }

    void aLampGivesItsFormFactor() {
        // 0.75 * 4000 * 32² / (π * 127²), less 2% for its size, is 59.
        const Level level = EditedLevel{lampRoom()}.levelWith("q3map_surfaceLight 4000\nq3map_lightRGB 2 1 0");
        COMPARE_VECTOR(middleOf(level, 0), "69 40 10");
        QVERIFY(level.vertices[0].color.r > 25 && level.vertices[0].color.b == 10);
        const GridLight below = level.lightGrid->sample({0, 0, 0});
        QVERIFY(below.directed.r > 55 && below.directed.b == 0 && below.direction.z > 0.99F);
    }

    void theDifferenceIsApplied() {
        const EditedLevel edited{lampRoom("-nocollapse -gamma 2"), "q3map_surfaceLight 4"};
        // The stored 10 is a light of 0.43, of which the lamp gave 0.06.
        COMPARE_VECTOR(middleOf(edited.levelWith("q3map_surfaceLight 4000"), 0), "123 123 123");
        COMPARE_VECTOR(middleOf(edited.levelWith(""), 0), "9 9 9");
    }

    void aStyleKeepsALampOn() {
        QVERIFY(
            !*EditedLevel(lampRoom(), "q3map_surfaceLight 500").relit("q3map_surfaceLight 500\nq3map_lightStyle 1"));
    }

    void lightStaysAboveTheMinimum() {
        COMPARE_VECTOR(lightFlagsOf({{{"_minlight", "20"}}}).stored({0, 30, 5}, 1), "20 30 20");
    }

    void anEditThatChangesNoLightGivesNothing() {
        const EditedLevel edited{lampRoom(""), "q3map_surfaceLight 500"};
        QVERIFY(!*edited.relit("q3map_surfaceLight 500.0\nsurfaceparm slick\nqer_trans 0.5"));
        QVERIFY(*edited.relit("q3map_surfaceLight 900"));
    }

    void aGlanceLightsWhatIsInView() {
        const EditedLevel edited{lampRoom()};
        const auto glance = [&](float forward) {
            const LightView view{{400, 0, 50}, {forward, 0, 0}, 0.5F};
            return luxelOf(*(*edited.relit("q3map_surfaceLight 4000", LightEffort::Glance, view))->pages[0], {0.5, 0.5})
                .r;
        };
        QCOMPARE(glance(1), 10);
        QCOMPARE(glance(-1), 69);
        QCOMPARE(glance(1), 69);
        QVERIFY(!*edited.relit(""));
        QCOMPARE(glance(1), 10);
    }

    void aCancelledRoundLeavesNoTrace() {
        const EditedLevel edited{lampRoom()};
        for (int allowed = 1; allowed < 200; allowed *= 2) {
            std::atomic<int> left = allowed;
            const Progress impatient{[&](std::size_t, std::size_t) { return --left > 0; }};
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     edited.relit("q3map_surfaceLight 4000", LightEffort::Whole, {}, impatient));
        }
        QVERIFY(*(*edited.relit("q3map_surfaceLight 4000"))->file ==
                *(*EditedLevel{lampRoom()}.relit("q3map_surfaceLight 4000"))->file);
    }

    void sharedLuxelsAreParted_data() {
        QTest::addColumn<float>("extent");
        QTest::newRow("one luxel") << 0.0F;
        QTest::newRow("one block") << 8.0F;
    }
    void sharedLuxelsAreParted() {
        QFETCH(float, extent);
        std::vector surfaces{floorTile(0, 0), floorTile(400, 0), smallLamp()};
        for (BspSurface& surface : surfaces) {
            for (LevelVertex& vertex : surface.vertices)
                vertex.lightmapCoord = (0.5F + extent * vertex.lightmapCoord) / 128.0F;
        }
        const std::string file = buildBsp({.surfaces = surfaces, .lightmaps = {{10, 10, 10}}});
        COMPARE_VECTOR(middleOf(*parseLevel(withOwnLuxels(file), "a", {.lightingShift = 0}), 1), "10 10 10");
        const Level level = EditedLevel{file}.levelWith("q3map_surfaceLight 4000");
        COMPARE_VECTOR(middleOf(level, 0), "69 69 69");
        COMPARE_VECTOR(middleOf(level, 1), "10 10 10");
    }

    void survivesDamage() {
        const std::string file =
            *readDiskFile(QStringLiteral(LACQUER_RELIT "/sun-turned/was/maps/level.bsp"), limits::mebibyte);
        const GameFolder folder;
        int tried = 0;
        const auto isRelit = [&](const std::string& bytes) {
            // Most of the file is lightmaps, where damage changes nothing.
            if (++tried % 8 != 1)
                return true;
            folder.write("maps/a.bsp", bytes);
            const GamePointer game = *openGame({.inputs = {folder.path()}});
            const auto opened = LevelRelighter::open(game, "a");
            const GameFile script{.path = "scripts/a.shader", .container = folder.path().toStdString()};
            const auto edited = game->withText(script, "textures/court/lamp\n{\nq3map_surfaceLight 1e30\n}\n");
            return opened && (*opened)->relight(edited, LightEffort::Glance, {.halfAngle = 0.1F});
        };
        QVERIFY(countRefusedDamage(file, isRelit) < 30);
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::LightTest)
#include "LightTest.moc"
