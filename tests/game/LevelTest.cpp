#include "core/assets/levels/BspFile.h"
#include "core/assets/levels/LevelEntities.h"
#include "core/assets/levels/LevelRay.h"
#include "core/game/LevelLoading.h"
#include "core/game/UsageIndex.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/FileSystem.h"
#include "core/host/InstalledGames.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/Bytes.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ModelBuilders.h"

namespace lacquer {
namespace {

/// Faces -X.
BspSurface wallAt(float x, const std::string& material = "wall") {
    return bspQuad(material, {x, 0, 0}, {0, -64, 0}, {0, 0, 64});
}

/// An arch along X whose control point is `bulge` high, straight along Y.
BspSurface archPatch(float bulge, float nearY = 0, float farBulge = -1) {
    std::vector<glm::vec3> points;
    const float last = farBulge < 0 ? bulge : farBulge;
    for (const float t : {0.0f, 0.5f, 1.0f}) {
        const float y = nearY + 64 * t;
        points.insert(points.end(), {{0, y, 0}, {64, y, glm::mix(bulge, last, t)}, {128, y, 0}});
    }
    return bspPatch("arch", 3, points);
}

Level levelOf(const BspDescription& description, const LevelOptions& options = {}) {
    return *parseLevel(buildBsp(description), "a.bsp", options);
}

Level levelWithEntities(const std::string& entities) {
    return levelOf({.surfaces = {bspQuad("floor", {0, 0, 0}, {64, 0, 0}, {0, 64, 0})},
                    .brushModels = {{bspQuad("door", {0, 0, 0}, {0, -16, 0}, {0, 0, 32})}},
                    .entities = "{ classname worldspawn }\r\n" + entities});
}

}  // namespace

class LevelTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryFormat_data() {
        QTest::addColumn<LevelFormat>("format");
        QTest::newRow("IBSP 46") << LevelFormat::Quake3;
        QTest::newRow("IBSP 47") << LevelFormat::Wolfenstein;
        QTest::newRow("RBSP 1") << LevelFormat::Raven;
        QTest::newRow("FBSP 1") << LevelFormat::Qfusion;
    }
    void readsEveryFormat() {
        QFETCH(LevelFormat, format);
        BspSurface wall = wallAt(100);
        wall.vertices[2].normal = {0, 0, 1};
        wall.vertices[2].color = {10, 20, 30, 40};
        wall.fog = 0;
        const Level level = levelOf({.surfaces = {wall, archPatch(8)},
                                     .lightmaps = {{100, 50, 20}},
                                     .fogs = {{"mist", {{-1, -2, -3}, {4, 5, 6}}}},
                                     .gridLight = LightGrid::Cell{{10, 10, 10}, {20, 0, 0}, 64, 64},
                                     .format = format});
        QCOMPARE(level.format, format);
        COMPARE_VECTOR(level.vertices[2].position, "100 -64 -64");
        COMPARE_VECTOR(level.vertices[2].lightmapCoord, "1 1");
        COMPARE_VECTOR(level.vertices[2].normal, "-1 0 0");
        COMPARE_VECTOR(level.vertices[2].color, "40 80 120 40");
        QCOMPARE(level.surfaces[0].plane.distance, -100.0f);
        QCOMPARE(level.surfaces[0].fog, 0);
        QCOMPARE(level.surfaces.back().rowLength, 3U);
        QCOMPARE(level.lightmaps.size(), 2U);
        const std::uint8_t* texel = level.lightmaps[0].pixel(5, 5);
        COMPARE_VECTOR((glm::ivec3{texel[0], texel[1], texel[2]}), "255 127 51");
        COMPARE_VECTOR(level.fogs.at(0).bounds.min, "-1 -2 -3");
        QCOMPARE(level.fogs[0].surface->distance, 6.0f);
        const GridLight light = level.lightGrid->sample({10, 20, 30});
        COMPARE_VECTOR(light.ambient, "24 24 24");
        COMPARE_VECTOR(light.directed, "80 0 0");
        COMPARE_VECTOR(light.direction, "0 1 0");
    }

    void appliesTheEnginesRulesForSurfaces() {
        std::vector<BspSurface> surfaces{wallAt(1), wallAt(2), wallAt(3), archPatch(8), wallAt(4)};
        surfaces[0].type = BspSurface::Mesh;
        surfaces[1].lightmap = 2;
        surfaces[2].vertices.resize(65);
        surfaces[2].indices.back() = 64;
        surfaces[3].surfaceFlags = 0x80;
        surfaces[4].fog = 0;
        const Level level = levelOf({.surfaces = surfaces});
        QCOMPARE(level.surfaces[0].lightmap, NoLightmap::vertexLit);
        QVERIFY(level.surfaces[1].lightmapAbsent);
        QVERIFY(level.surfaces[2].overflows);
        QCOMPARE(level.surfaces[2].indices.count, 3U);
        QCOMPARE(level.surfaces[3].kind, SurfaceKind::Hidden);
        QCOMPARE(level.surfaces[4].fog, -1);
    }

    void laysOutFoliage() {
        BspSurface grass = wallAt(0);
        grass.type = BspSurface::Foliage;
        grass.patchSize = {2, 4};
        grass.vertices.insert(grass.vertices.end(), {{.position = {10, 0, 0}}, {.position = {20, 0, 0}}});
        const Level level = levelOf({.surfaces = {grass}, .format = LevelFormat::Wolfenstein});
        COMPARE_VECTOR(level.vertices.at(4).position, "20 64 64");
        QCOMPARE(level.indices.at(11), 7U);
    }

    void subdividesPatches() {
        // The arch strays by 32, then 7.2, then less than 4.
        const Level level = levelOf({.surfaces = {archPatch(64)}});
        QCOMPARE(level.surfaces[0].rowLength, 9U);
        COMPARE_VECTOR(level.vertices[1].position, "16 0 14");
        COMPARE_VECTOR(level.vertices[4].normal, "0 0 1");
        QCOMPARE(level.surfaces[0].indices.count, 48U);
        QCOMPARE(levelOf({.surfaces = {archPatch(64)}}, {.subdivisions = 10}).surfaces[0].rowLength, 5U);
    }

    void stopsSubdividingAtTheEnginesLimit() {
        std::vector<glm::vec3> zigzag(3 * 31);
        for (int i = 0; i < sizeOf(zigzag); ++i)
            zigzag[static_cast<std::size_t>(i)] = glm::ivec3{i % 31 * 64, i / 31 * 64, i % 31 % 2 * 64};
        QCOMPARE(levelOf({.surfaces = {bspPatch("a", 31, zigzag)}}).surfaces[0].rowLength, 65U);
    }

    void turnsATallPatchOnItsSide() {
        std::vector<glm::vec3> points;
        for (const glm::vec3& row : {glm::vec3{0, 0, 0}, glm::vec3{0, 64, 8}, glm::vec3{0, 128, 0}})
            points.insert(points.end(), {row, row + glm::vec3{8, 0, 0}, row + glm::vec3{16, 0, 0}});
        const Level level = levelOf({.surfaces = {bspPatch("a", 3, points)}});
        QCOMPARE(level.surfaces[0].rowLength, 3U);
        COMPARE_VECTOR(level.vertices[0].position, "0 128 0");
        COMPARE_VECTOR(level.vertices[3].position, "16 128 0");
    }

    void stitchesPatchesOfOneGroup() {
        // They share an edge, but the second is more curved at its far end, and so is divided further.
        BspDescription description{.surfaces = {archPatch(8), archPatch(8, 64, 16)}};
        const Level level = levelOf(description);
        QCOMPARE(level.surfaces[0].rowLength, 5U);
        QCOMPARE(level.surfaces[1].rowLength, 5U);
        COMPARE_VECTOR(level.vertices[6].position, "32 64 3");
        COMPARE_VECTOR(level.vertices[1].position, "32 0 2");
        description.surfaces[1].lodBox.max.x = 1;
        QCOMPARE(levelOf(description).surfaces[0].rowLength, 3U);
    }

    void lightGridLeavesOutSolidCells() {
        LightGrid grid{.counts = {2, 1, 1}, .cells = {{{100, 0, 0}, {50, 0, 0}}, {{0, 0, 0}, {200, 0, 0}}}};
        COMPARE_VECTOR(grid.sample({48, 0, 0}).directed, "50 0 0");
        grid.cells[1].ambient.r = 1;
        COMPARE_VECTOR(grid.sample({48, 0, 0}).directed, "162.5 0 0");
        // Outside the grid the cell is clamped, but not the fraction.
        COMPARE_VECTOR(grid.sample({-16, 0, 0}).directed, "162.5 0 0");
        QVERIFY(!levelOf({.entities = R"({ GridSize "32" })", .gridLight = LightGrid::Cell{}}).lightGrid);
    }

    void knowsWhatIsVisible() {
        const Level level = levelOf({.splitX = 10, .visibility = {1, 3}});
        QCOMPARE(level.leafAt({11, 0, 0}), 0);
        QCOMPARE(level.leafAt({10, 0, 0}), 1);
        QVERIFY(!level.canSee(0, 1) && level.canSee(1, 0) && level.canSee(-1, -1) && !level.canSee(0, -1) &&
                !level.canSee(0, 9));
        QVERIFY(levelOf({}).canSee(0, 1));
    }

    void placesBrushModels_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* keys, const char* expected) {
            QTest::newRow(keys) << QString::fromLatin1(keys) << QString::fromLatin1(expected);
        };
        row("classname func_door angle 90", "11 0 0");
        row("classname func_door angle -1 spawnflags 1", "11 0 58");
        row("classname func_plat", "11 0 -58");
        row("CLASSNAME Func_Rotating speed 90", "10 1 0");
        row("classname func_rotating speed 90 spawnflags 8", "10 0 -1");
        row("classname func_bobbing spawnflags 2", "11 32 0");
        row("classname func_train target t", "6 6 7");
        row("classname trigger_hurt", "");
    }
    void placesBrushModels() {
        QFETCH(QString, keys);
        const auto found =
            movers(levelWithEntities(R"({ model *1 origin "10 0 0" )" + keys.toStdString() +
                                     R"( } { targetname t origin "5 6 7" } { classname func_static model *9 })"));
        QTEST(found.empty() ? QString{} : describeVector(found.back().placementAt(1).toParent({1, 0, 0})), "expected");
    }

    void swingsAPendulumAtTheGamesPace() {
        // In OpenArena, a rod that hangs 150 units below its origin takes 4.7 seconds.
        const Level level = levelOf({.brushModels = {{bspQuad("rod", {0, 0, -75}, {0, 3, 0}, {0, 0, 75})}},
                                     .entities = "{ classname worldspawn } { classname func_pendulum model *1 }"});
        QVERIFY(std::abs(movers(level).at(0).periodSeconds - 4.7F) < 0.05F);
    }

    void findsSpawnPointsPortalsAndRemaps() {
        const Level level = levelWithEntities(R"({ classname info_player_intermission origin "0 0 100" target aim }
            { classname info_player_deathmatch origin "1 2 70" angle 90 } { targetname aim origin "0 100 0" }
            { classname misc_portal_surface } { classname misc_portal_surface target eye }
            { classname misc_portal_camera targetname eye origin "1 0 0" target aim roll 100 spawnflags 4 })");
        const auto spawns = spawnPoints(level);
        COMPARE_VECTOR(spawns.at(0).view.origin, "1 2 50");
        COMPARE_VECTOR(spawns.at(0).view.angles, "0 90 0");
        COMPARE_VECTOR(spawns.at(1).view.angles, "45 90 0");
        QCOMPARE(spawnPoints(levelOf({})).size(), 1U);

        const auto portals = portalEntities(level);
        QVERIFY(portals.at(0).mirror && !portals.at(1).mirror);
        COMPARE_VECTOR(portals[1].camera.axes[0], "0 1 0");
        COMPARE_VECTOR(portals[1].camera.axes[1], "-1 0 0");
        QCOMPARE(portals[1].rollDegreesAt(5), 99.0f);

        const auto remaps = materialRemaps(
            levelOf({.entities = "{ vertexremapshader1 a;b RemapShader c;d remapshader e remapshader2 f;g }"}));
        QCOMPARE(remaps.size(), 1U);
        QVERIFY(remaps[0].from == "a" && remaps[0].to == "b" && remaps[0].vertexLightOnly);
    }

    void raysHitTheNearestSurface() {
        const Level level = levelOf({.surfaces = {wallAt(200), wallAt(100)}, .brushModels = {{wallAt(0, "door")}}});
        QCOMPARE(castRayAtModel(level, 1, {{50, 0, 0}}, {0, 0, 0}, {1, 0, 0})->distance, 50.0F);
        const auto hit = castRayAtModel(level, 0, {}, {0, 5, 0}, {2, 0, 0});
        QVERIFY(hit->surface == 1 && hit->front);
        COMPARE_VECTOR(hit->point, "100 5 0");
        QVERIFY(!castRayAtModel(level, 0, {}, {300, 0, 0}, {-1, 0, 0})->front);
        QCOMPARE(castRayAtModel(level, 0, {}, {0, 0, 0}, {1, 0, 0}, [](const RayHit& h) { return h.distance > 150; })
                     ->surface,
                 0);
        QVERIFY(!castRayAtModel(level, 0, {}, {0, 0, 0}, {0, 0, 1}));
    }

    void refusesDamage() {
        const std::string whole = buildBsp({.surfaces = {wallAt(0), archPatch(64)},
                                            .lightmaps = {},
                                            .fogs = {{"mist", {{0, 0, 0}, {1, 1, 1}}}},
                                            .visibility = {1, 1}});
        const auto with = [&](Lump lump, std::size_t offset, int value) {
            return parseLevel(patched(whole, bspLumpOffset(whole, static_cast<int>(lump)) + offset, value), "a.bsp");
        };
        VERIFY_FAILS_WITH(parseLevel(whole.substr(0, 900), "a.bsp"), "Cannot read a.bsp. It is cut short");
        VERIFY_FAILS_WITH(parseLevel(patched(whole, 4, 38), "a.bsp"), "IBSP version 38");
        VERIFY_FAILS_WITH(parseLevel(patched(whole, 20, 71), "a.bsp"), "whole number");
        VERIFY_FAILS_WITH(with(Lump::Nodes, 4, 0), "do not form a tree");
        VERIFY_FAILS_WITH(with(Lump::Nodes, 4, -9), R"(number 8 of "leaves")");
        VERIFY_FAILS_WITH(with(Lump::Surfaces, 0, 7), R"(number 7 of "materials")");
        VERIFY_FAILS_WITH(with(Lump::Surfaces, 8, 9), "unknown type 9");
        VERIFY_FAILS_WITH(with(Lump::Surfaces, 16, 1 << 30), "vertices");
        VERIFY_FAILS_WITH(with(Lump::Surfaces, 200, 4), "4×3 control points");
        VERIFY_FAILS_WITH(with(Lump::Indices, 0, 4), "vertices of a surface");
        VERIFY_FAILS_WITH(with(Lump::Fogs, 64, 1), "brushes");
        VERIFY_FAILS_WITH(with(Lump::Visibility, 4, 99), "visibility");
        QVERIFY(countRefusedDamage(whole, [](const std::string& file) { return bool{parseLevel(file, "a.bsp")}; }) >
                300);
    }

    void indexesWhatUsesEachMaterial() {
        const GameFolder folder{{{"maps/a.bsp", buildBsp({.surfaces = {wallAt(0, "Tex/Wall"), wallAt(9, "tex/wall")},
                                                          .fogs = {{"mist", {}}}})},
                                 {"maps/broken.bsp", "junk"},
                                 {"m/head.md3", buildMd3({squareSurface("s", "tex\\wall.tga")})},
                                 {"m/head_1.md3", buildMd3({squareSurface("s", "tex/wall")})},
                                 {"m/head_light_blue.skin", "s,tex/wall.jpg\nt,other"}}};
        const FileSystem files = openFiles({folder.path()});
        const auto index = UsageIndex::build(files);
        std::string uses;
        for (const MaterialUse& use : index.usesOf("TEX/wall"))
            uses += use.path + ' ' + std::to_string(use.count) + ' ' + use.model + ';';
        QCOMPARE(uses, "maps/a.bsp 2 ;m/head.md3 1 ;m/head_light_blue.skin 1 m/head.md3;");
        QVERIFY(index.isUsedByLevel("mist") && !index.isUsedByLevel("other"));
        const Progress impatient{[](std::size_t done, std::size_t) { return done < 2; }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, UsageIndex::build(files, impatient));
    }

    void everyMaterialOfTheSampleLevelHasAView() {
        const Result<Level> level = loadLevel(**openGame({.inputs = {sampleGameFolder()}}), "court", {});
        VERIFY_SUCCEEDS(level);
        QVERIFY(level->lightGrid && portalEntities(*level).size() == 1 && movers(*level).size() == 3);
        for (const LevelMaterial& material : level->materials) {
            const MaterialSight sight = sightsOf(*level, material.name).at(0);
            QVERIFY2(level->leaves[static_cast<std::size_t>(level->leafAt(sight.view.origin))].cluster >= 0,
                     material.name.c_str());
            const auto isThatSurface = [&](const RayHit& hit) { return hit.surface == sight.surface; };
            QVERIFY2(
                castRayAtModel(*level, 0, {}, sight.view.origin, axesFromAngles(sight.view.angles)[0], isThatSurface),
                material.name.c_str());
        }
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::LevelTest)
#include "LevelTest.moc"
