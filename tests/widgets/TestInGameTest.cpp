#include "tests/support/window/WindowFixture.h"

#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/FakeEngine.h"
#include "widgets/play/TestInGame.h"
#include "widgets/problems/ProblemListModel.h"
#include "widgets/problems/ProblemStore.h"
#include "widgets/viewport/ViewState.h"

#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QSignalSpy>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

constexpr std::string_view playedMaterials = "a\n{\n{\nmap $whiteimage\n}\n}\nb\n{\n{\nmap $lightmap\n}\n}\n";

bool pressAndWait(WindowFixture& fixture) {
    const QSignalSpy ready{&fixture.find<TestInGame>(), &TestInGame::ready};
    fixture.press(Qt::Key_F4);
    const bool isReady = eventually([&] { return !ready.isEmpty(); });
    // The answer to whether it listens comes just after it has arrived.
    QTest::qWait(100);
    return isReady;
}

/// The lines of what the Problems panel has from the game.
QList<int> linesFromGame(WindowFixture& fixture) {
    const auto* model = qobject_cast<ProblemListModel*>(fixture.find<QListView>("problemList").model());
    QList<int> lines;
    for (int row = 0; row < model->rowCount(); ++row) {
        if (const Problem* problem = model->problemAt(model->index(row)); problem->diagnostic.id == "game-console")
            lines << problem->source->lines().lineOf(problem->diagnostic.span.begin);
    }
    return lines;
}

}  // namespace

class TestInGameTest : public QObject {
    Q_OBJECT

private slots:
    void oneKeySavesAndStartsAndThenReloads() {
        const FakeEngine fake;
        WindowFixture fixture;
        fixture.openScript(playedMaterials).apply({{{0, 0}, "// mine\n"}}, {});
        QVERIFY(pressAndWait(fixture));
        QVERIFY(fixture.read(u"scripts/test.shader"_s).starts_with("// mine"));
        QVERIFY(fake.log().first().endsWith(u"+devmap lacquer_room"));
        QVERIFY(pressAndWait(fixture));
        QCOMPARE(fake.log().sliced(1), QStringList{u"vid_restart"_s});
    }

    void theLevelOnViewIsPlayedAtTheCamera() {
        const FakeEngine fake;
        WindowFixture fixture;
        fixture.write(u"maps/near.bsp"_s, buildBsp({.surfaces = {bspQuad("a", {100, 0, 0}, {0, -50, 0}, {0, 0, 50})}}));
        fixture.openScript(playedMaterials);
        fixture.workspace().setLevel(u"near"_s);
        fixture.waitUntilIdle();
        fixture.find<ViewState>().setCamera(Viewpoint{{10, 200, 30}, {0, 90, 0}});
        QVERIFY(pressAndWait(fixture));
        QVERIFY(fake.log().first().endsWith(u"+devmap near"));
        const std::string arrival = *openFiles({fake.gameFolder()}).read(arrivalScriptName);
        QVERIFY2(arrival.find("setviewpos 10 178 3 90\n") != std::string::npos, arrival.c_str());
    }

    void anEngineThatIsNotFoundIsAskedForOnce() {
        const FakeEngine fake;
        WindowFixture fixture;
        fixture.write(u"default.cfg"_s, "");
        fixture.openScript(playedMaterials);
        fixture.onDialog([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>(u"enginePath"_s)->setText(fake.program());
            dialog.accept();
        });
        QVERIFY(pressAndWait(fixture));
        QVERIFY(!fixture.hasUnusedAnswers());

        fixture.destroyWindow();
        QCOMPARE(fake.log().last(), u"quit"_s);
        fixture.openScript(playedMaterials);
        QVERIFY(pressAndWait(fixture));
    }

    void aWarningStaysOnItsLineUntilItsMaterialIsEdited() {
        const FakeEngine fake;
        fake.onLoad("echo WARNING: no '$lightmap' in shader 'b'\necho WARNING: no '$lightmap' in shader 'b'");
        WindowFixture fixture;
        Document& document = fixture.openScript(playedMaterials);
        QVERIFY(pressAndWait(fixture));
        QCOMPARE(linesFromGame(fixture), QList{10});
        document.apply({{{0, 0}, "// above\n"}}, {});
        QVERIFY(eventually([&] { return linesFromGame(fixture) == QList{11}; }));
        const auto inside = static_cast<std::uint32_t>(document.bytes().find("$lightmap"));
        document.apply({{{inside, inside + 9}, "$whiteimage"}}, {});
        QVERIFY(eventually([&] { return linesFromGame(fixture).isEmpty(); }));
    }
};

LACQUER_WINDOW_TEST_MAIN(TestInGameTest)
#include "TestInGameTest.moc"
