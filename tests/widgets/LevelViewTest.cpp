#include "core/host/InstalledGames.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/ModelBuilders.h"
#include "tests/widgets/ViewFixture.h"
#include "widgets/files/Opener.h"
#include "widgets/session/Session.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QUndoStack>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

constexpr std::string_view roomScript = R"(
wall { { map $whiteimage
    rgbGen const ( 0.5 0 0 ) } }
hidden { { map $whiteimage } }
grate { { map clear.tga
    alphaFunc GE128 } }
glass { { map $whiteimage
    blendFunc add
    rgbGen const ( 0 0.25 0 ) } }
water { { map $whiteimage
    blendFunc add
    rgbGen const ( 0 0 0.25 ) } }
door { { map $whiteimage
    rgbGen const ( 1 1 0 ) } }
)";

// Where the first spawn point sees each thing.
constexpr QPointF layersPlace{0.5, 0.5};
constexpr QPointF leftWallPlace{0.3, 0.5};
constexpr QPointF rightWallPlace{0.7, 0.5};

BspSurface quadAhead(std::string material, float distance, float left, float radius) {
    return bspQuad(std::move(material), {distance, left, 0}, {0, -radius, 0}, {0, 0, radius});
}

/// Ahead, three panes before a wall of two surfaces. Behind, an image with no script; to the left, a door.
std::string buildRoom() {
    const auto spawn = [](int yaw) {
        return R"({ "classname" "info_player_deathmatch" "origin" "0 0 -35" "angle" ")" + std::to_string(yaw) +
               "\" }\n";
    };
    return buildBsp(
        {.surfaces = {quadAhead("wall", 200, 230, 200), quadAhead("wall", 200, -170, 200),
                      quadAhead("hidden", 300, 0, 60), quadAhead("grate", 90, 0, 16), quadAhead("glass", 100, 0, 16),
                      quadAhead("water", 150, 0, 24), bspQuad("textures/plain", {-200, 0, 0}, {0, 60, 0}, {0, 0, 60}),
                      bspQuad("textures/gone", {0, -400, 0}, {-60, 0, 0}, {0, 0, 60})},
         .brushModels = {{bspQuad("door", {0, 200, 0}, {60, 0, 0}, {0, 0, 60})}},
         .entities = R"({ "classname" "worldspawn" } { "classname" "func_static" "model" "*1" } )" + spawn(0) +
                     spawn(180) + spawn(90) + spawn(270)});
}

class RoomFixture : public ViewFixture {
public:
    explicit RoomFixture(const QString& level = u"room"_s) {
        write(u"maps/room.bsp"_s, buildRoom());
        write(u"maps/annex.bsp"_s, buildBsp({.surfaces = {bspQuad("glass", {0, 300, 0}, {60, 0, 0}, {0, 0, 60})}}));
        write(u"maps/cut.bsp"_s, buildRoom().substr(0, 300));
        write(u"models/pane.md3"_s, buildMd3({squareSurface("pane", "glass")}));
        writeImage(u"clear.tga"_s, {255, 255, 255, 0});
        writeImage(u"textures/plain.tga"_s, Qt::cyan);
        openScript(roomScript);
        workspace().setSettings({.overbrightBits = 0});
        workspace().setLevel(level);
        waitUntilIdle();
    }
};

}  // namespace

class LevelViewTest : public QObject {
    Q_OBJECT

private slots:
    void editsAWallOfTheSampleLevel() {
        ViewFixture f;
        f.open({.inputs = {sampleGameFolder()}});
        f.onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), u"COU"_s);
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        f.trigger("openLevel");
        f.waitUntilIdle();
        QCOMPARE(f.state().level(), u"court"_s);
        f.state().setCamera(Viewpoint{{0, -300, 96}, {0, -90, 0}});
        const World* world = f.state().world();
        const QColor before = f.colorAt();

        f.click();
        QCOMPARE(f.workspace().selection().name(), "textures/sample/wall_glow");
        const std::uint32_t end = f.workspace().selection().definition->outline().stages.back().end;
        f.document().apply({{{end, end}, "\n{ map $whiteimage\nrgbGen const ( 1 0 1 ) }"}}, u"Edit"_s);
        COMPARE_COLOR(f.colorAt(), Qt::magenta);
        QCOMPARE(f.state().world(), world);
        f.document().undoStack().undo();
        QCOMPARE(f.colorAt(), before);
    }

    void triesTheSelectedMaterialOnASurface() {
        RoomFixture f;
        f.workspace().revealMaterial("door");
        const QColor wall = f.colorAt(leftWallPlace);
        f.click(leftWallPlace, Qt::ControlModifier);
        COMPARE_COLOR(f.colorAt(rightWallPlace), Qt::yellow);
        QCOMPARE(f.workspace().selection().name(), "door");
        QCOMPARE(f.find<QLabel>("viewCaption").text(), u"Tried in place of wall");
        f.click(leftWallPlace, Qt::ControlModifier);
        QCOMPARE(f.colorAt(leftWallPlace), wall);
        f.click(leftWallPlace, Qt::ControlModifier);
        f.workspace().revealMaterial("hidden");
        QCOMPARE(f.colorAt(leftWallPlace), wall);
    }

    void changesEverySurfaceAtOnce() {
        RoomFixture f;
        f.workspace().revealMaterial("door");
        f.click(leftWallPlace);
        QCOMPARE(f.workspace().selection().name(), "wall");
        f.replace("0.5 0 0", "0 0 1");
        COMPARE_COLOR(f.colorAt(leftWallPlace), Qt::blue);
        COMPARE_COLOR(f.colorAt(rightWallPlace), Qt::blue);
    }

    void clicksThroughCutOutsAndOnImagesAndDoors() {
        RoomFixture f;
        f.click(layersPlace);
        QCOMPARE(f.workspace().selection().name(), "glass");
        f.trigger("nextSpawn");
        f.click();
        QCOMPARE(f.workspace().selection().image, "textures/plain");
        f.trigger("nextSpawn");
        f.click();
        QCOMPARE(f.workspace().selection().name(), "door");
        COMPARE_COLOR(f.colorAt(), Qt::yellow);
        f.trigger("brushModels");
        QVERIFY(!isNear(f.colorAt(), Qt::yellow));
        f.trigger("nextSpawn");
        f.click();
        QVERIFY(f.notices().join(u' ').contains(u"asks for textures/gone"));
    }

    void listsWhatIsMissing() {
        RoomFixture f;
        auto& button = f.find<QToolButton>("viewNotices");
        QTRY_COMPARE_WITH_TIMEOUT(button.text(), u"1"_s, viewPatience);
        emit button.menu()->aboutToShow();
        QVERIFY(button.menu()->actions().constFirst()->text().contains(u"textures/gone"));
    }

    void flies() {
        RoomFixture f;
        f.drag(Qt::RightButton, {-120, 0});
        QCOMPARE(f.state().viewpoint().angles.y, 30.0F);
        QTest::keyPress(&f.surface(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(f.state().viewpoint().origin.x > 10, viewPatience);
        QTest::keyRelease(&f.surface(), Qt::Key_W);
        const glm::vec3 reached = f.state().viewpoint().origin;
        QVERIFY(std::abs(reached.y / reached.x - std::tan(glm::radians(30.0F))) < 0.01F);
        QTest::keyClick(&f.surface(), Qt::Key_PageUp);
        QCOMPARE(f.state().spawn(), 3);
        QCOMPARE(f.state().viewpoint().origin.x, 0.0F);
    }

    void refusesABadLevel_data() {
        QTest::addColumn<QString>("level");
        QTest::newRow("damaged") << u"cut"_s;
        QTest::newRow("missing") << u"nowhere"_s;
    }
    void refusesABadLevel() {
        QFETCH(QString, level);
        RoomFixture f;
        f.workspace().setLevel(level);
        COMPARE_COLOR(f.colorAt(leftWallPlace), QColor(127, 0, 0));
        QCOMPARE(f.workspace().level(), u"room"_s);
        QVERIFY2(f.notices().join(u' ').contains(level), qPrintable(f.notices().join(u' ')));
    }

    void cancelsLoading() {
        RoomFixture f{QString{}};
        f.workspace().setLevel(u"room"_s);
        QCOMPARE(f.find<Banner>("viewLoading").text(), u"Loading room…"_s);
        f.trigger("cancelLevel");
        f.waitUntilIdle();
        QVERIFY(f.workspace().level().isEmpty() && !f.state().inLevel());

        f.workspace().setLevel(u"room"_s);
        for (const Task& task : f.workspace().tasks().running())
            task.cancel();
        COMPARE_COLOR(f.colorAt(), QColor(127, 0, 0));
        QVERIFY(f.workspace().level().isEmpty() && f.find<Banner>("viewLoading").isHidden());
    }

    void readsARecompiledLevelInPlace() {
        RoomFixture f;
        f.drag(Qt::RightButton, {-20, 0});
        f.write(u"maps/room.bsp"_s, buildBsp({.surfaces = {quadAhead("door", 200, 0, 200)}}));
        QFile file{f.path(u"maps/room.bsp"_s)};
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFileDevice::FileModificationTime));
        f.workspace().reload();
        COMPARE_COLOR(f.colorAt(), Qt::yellow);
        QCOMPARE(f.state().viewpoint().angles.y, 5.0F);
    }

    void fliesToEachUse() {
        RoomFixture f{QString{}};
        f.window().showPanel(PanelId::UsedIn);
        f.workspace().revealMaterial("glass");
        const QStringList uses{u"annex|Level|1"_s, u"room|Level|1"_s, u"models/pane.md3|Model|1"_s};
        QTRY_COMPARE_WITH_TIMEOUT(f.rows("uses"), uses, viewPatience);
        f.clickRow("uses", 0);
        QCOMPARE(f.find<QLabel>("useSummary").text(), u"Place 1 of 1 in annex"_s);
        const QColor seen = f.colorAt();
        QCOMPARE(seen.green() - seen.red(), 63);
        f.trigger("nextUse");
        f.waitUntilIdle();
        QCOMPARE(f.state().level(), u"room"_s);
        QCOMPARE(f.colorAt().green(), 63);
        f.clickRow("uses", 2);
        QCOMPARE(f.state().preview()->spec.model, "models/pane.md3");
    }

    void startsAtTheMaterialThatIsNamedWithALevel() {
        RoomFixture f{QString{}};
        f.window().start({.inputs = {f.path()}, .material = u"textures/plain"_s, .map = u"room"_s});
        // It lies behind the first spawn point.
        QTRY_VERIFY_WITH_TIMEOUT(f.state().level() == u"room" && std::abs(f.state().viewpoint().angles.y) > 135,
                                 viewPatience);
        const QColor seen = f.colorAt();
        QVERIFY(seen.red() == 0 && seen.green() > 0 && seen.green() == seen.blue());
    }

    void tellsAPixelsHistory() {
        RoomFixture f;
        f.workspace().playhead().setPlaying(true);
        f.click(layersPlace, Qt::ShiftModifier);
        QVERIFY(!f.workspace().playhead().isPlaying());
        const QStringList history{u"wall|Sort 3|First"_s,
                                  u"  Stage 1: white|64 64 64|127 0 0"_s,
                                  u"hidden|Sort 3|Same sort, loaded later"_s,
                                  u"  Stage 1: white|127 0 0|Failed the depth test"_s,
                                  u"grate|Sort 3|Same sort, loaded later"_s,
                                  u"  Stage 1: clear.tga|127 0 0|Failed the alpha test"_s,
                                  u"glass|Sort 9|Higher sort"_s,
                                  u"  Stage 1: white|127 0 0|127 63 0"_s,
                                  u"water|Sort 9|Same sort, loaded later"_s,
                                  u"  Stage 1: white|127 63 0|127 63 63"_s};
        QCOMPARE(f.rows("pixelHistory"), history);
        COMPARE_COLOR(f.colorAt(layersPlace), QColor(127, 63, 63));
        QVERIFY(f.find<QLabel>("pixelHistoryNote").text().contains(u"glass has the same sort and is loaded earlier"));

        auto& table = f.find<QTreeWidget>("pixelHistory");
        emit table.itemActivated(table.topLevelItem(3)->child(0), 0);
        QCOMPARE(f.workspace().selection().name(), "glass");
        QCOMPARE(f.workspace().selection().stage, 0);
        f.replace("{ {", "{ sort 10\n{");
        QTRY_COMPARE_WITH_TIMEOUT(f.rows("pixelHistory").value(8), u"glass|Sort 10|Higher sort"_s, viewPatience);
    }

    void saysWhatLoadOrderDidToAPixel() {
        RoomFixture f;
        f.workspace().revealMaterial("water");
        f.replace("map $whiteimage", "clampMap clear.tga");
        f.click(layersPlace, Qt::ShiftModifier);
        QVERIFY(f.find<QLabel>("pixelHistoryNote")
                    .text()
                    .endsWith(u"clear.tga wraps and filters as 'grate' says, which loads it first."));
    }

    void stepsThroughBatches() {
        RoomFixture f;
        f.window().showPanel(PanelId::DrawOrder);
        QTRY_VERIFY_WITH_TIMEOUT(f.rows("batches").contains(u"grate|3|Same sort, loaded later|2|1"_s), viewPatience);
        const auto glass = static_cast<int>(f.rows("batches").indexOf(u"glass|9|Higher sort|2|1"_s));
        QCOMPARE(f.rows("batches").value(glass + 1), u"water|9|Same sort, loaded later|2|1"_s);
        f.clickRow("batches", glass);
        COMPARE_COLOR(f.colorAt(), QColor(127, 63, 0));
        QVERIFY(f.find<QLabel>("batchesNote").text().startsWith(u"Its sort is 9. "));
        f.trigger("previousBatch");
        COMPARE_COLOR(f.colorAt(), QColor(127, 0, 0));
        f.window().showPanel(PanelId::UsedIn);
        QTRY_VERIFY_WITH_TIMEOUT(!f.state().options().batchLimit, viewPatience);
        COMPARE_COLOR(f.colorAt(), QColor(127, 63, 63));
    }

    void costsATarget() {
        RoomFixture f;
        f.workspace().revealMaterial("grate");
        f.replace("{ {", "{ polygonOffset\n{ tcMod turb 0 1 0 1\n");
        f.window().showPanel(PanelId::Cost);
        auto& target = f.find<QComboBox>("costTarget");
        target.setCurrentIndex(target.findData(u"wii"_s));
        f.waitUntilIdle();
        QTRY_COMPARE_WITH_TIMEOUT(f.rows("costs").value(0), u"grate"_s, viewPatience);
        const QStringList rows = f.rows("costs");
        QCOMPARE(rows.filter(u"Texture memory"_s), QStringList{u"  Texture memory|1 KB"_s});
        QCOMPARE(rows.filter(u"CPU: coordinates of stage 1"_s).size(), 1);
        QVERIFY(rows.filter(u"Cannot do"_s).value(0).contains(u"offset", Qt::CaseInsensitive));
        QVERIFY(rows.filter(u"  Triangles|18, "_s).size() == 1 && rows.filter(u" of 88.0 MB"_s).size() == 1);
        target.setCurrentIndex(target.findData(u"core"_s));
        f.waitUntilIdle();
        QCOMPARE(f.rows("costs").filter(u"Cannot do"_s), QStringList{});
    }

    void costsAnImageAsItsModelWearsIt() {
        RoomFixture f{QString{}};
        f.workspace().revealMaterial("textures/plain");
        f.trigger("scene-model");
        f.waitUntilIdle();
        f.window().showPanel(PanelId::Cost);
        QTRY_COMPARE_WITH_TIMEOUT(f.rows("costs").value(1), u"  Passes|1, or 2 in fog"_s, viewPatience);
    }

    void showsOtherViews() {
        RoomFixture f;
        f.trigger("viewOverdraw");
        QVERIFY(qGray(f.colorAt(layersPlace).rgb()) > qGray(f.colorAt(leftWallPlace).rgb()));
        const QImage overdraw = f.picture();
        f.trigger("viewWireframe");
        QVERIFY(f.picture() != overdraw);
        f.trigger("nextSpawn");
        f.trigger("viewLightmap");
        COMPARE_COLOR(f.colorAt(), QColor(252, 252, 252));
        f.trigger("viewNormal");
        COMPARE_COLOR(f.colorAt(), QColor(0, 252, 252));
    }

    void comesBackAtTheNextStart_data() {
        QTest::addColumn<QString>("level");
        QTest::newRow("level") << u"room"_s;
        QTest::newRow("shape") << QString{};
    }
    void comesBackAtTheNextStart() {
        QFETCH(QString, level);
        RoomFixture f{level};
        if (level.isEmpty())
            f.trigger("scene-cylinder");
        f.trigger("backend-gl2");
        f.waitUntilIdle();
        f.drag(Qt::RightButton, {-40, 24});
        QTest::keyClick(&f.surface(), Qt::Key_Plus);
        const QImage before = f.view().picture(0, {96, 64});
        f.find<Session>().save();
        f.destroyWindow();

        f.window().start({});
        f.picture();
        QCOMPARE(f.workspace().level(), level);
        QVERIFY(f.view().backend() == BackendKind::Gl2);
        QCOMPARE(f.view().picture(0, {96, 64}), before);
    }
};

LACQUER_WINDOW_TEST_MAIN(LevelViewTest)
#include "LevelViewTest.moc"
