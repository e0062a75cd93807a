// Test in Game with Debian's OpenArena, judged by the game's own screenshots.

#include "tests/support/window/WindowFixture.h"

#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/jobs/play/TestRoom.h"
#include "tests/support/assets/GameFolder.h"
#include "widgets/play/TestInGame.h"
#include "widgets/problems/ProblemStore.h"
#include "widgets/viewport/ViewState.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDirIterator>
#include <QSignalSpy>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

/// The pipe is our way in, so a screenshot also shows that the game has the player's settings.
constexpr std::string_view playersConfig =
    "seta com_pipefile \"pipe\"\nseta net_enabled \"3\"\nseta r_fullscreen \"0\"\n"
    "seta r_mode \"3\"\nseta cg_draw2D \"0\"\nseta cg_drawGun \"0\"\n";

std::string scriptOfColor(std::string_view name, std::string_view color) {
    return std::string{name} + "\n{\n{\nmap $whiteimage\nrgbGen const ( " + std::string{color} + " )\n}\n}\n";
}

QMap<QString, QByteArray> contentsOf(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator entry{folder, QDir::AllEntries | QDir::Hidden | QDir::System, QDirIterator::Subdirectories};
         entry.hasNext();) {
        QFile file{entry.next()};
        files[file.fileName()] = entry.fileInfo().isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : "";
    }
    return files;
}

}  // namespace

class RealGameTest : public QObject {
    Q_OBJECT

    GameFolder m_home{{{".openarena/baseoa/q3config.cfg", std::string{playersConfig}}}};
    int m_screenshots = 0;

    static bool testInGame(WindowFixture& fixture) {
        const QSignalSpy ready{&fixture.find<TestInGame>(), &TestInGame::ready};
        fixture.trigger("testInGame");
        return eventually([&] { return !ready.isEmpty(); });
    }

    /// Which of red, green and blue are strong in the middle of the game's picture.
    QString colorInGame() {
        const std::string name = "shot" + std::to_string(++m_screenshots);
        QFile pipe{m_home.path(".cache/lacquer/play/lacquer/pipe")};
        if (!pipe.open(QIODevice::WriteOnly | QIODevice::ExistingOnly | QIODevice::Unbuffered))
            return u"no pipe"_s;
        pipe.write(QByteArray::fromStdString("wait 20; screenshot " + name + "\n"));
        Result<Bitmap> picture = Failure{};
        const bool taken = eventually([&] {
            const QString path = m_home.path(".cache/lacquer/play/lacquer/screenshots/" + name + ".tga");
            const Result<std::string> bytes = readDiskFile(path, limits::fileBytes);
            picture = bytes ? decodeImage(*bytes, "a.tga") : Failure{};
            return static_cast<bool>(picture);
        });
        if (!taken)
            return u"no screenshot"_s;
        const std::uint8_t* pixel = picture->pixel(picture->width / 2, picture->height / 2);
        const auto ifStrong = [&](int channel, QChar letter) { return QString(pixel[channel] > 200 ? 1 : 0, letter); };
        return ifStrong(0, u'r') + ifStrong(1, u'g') + ifStrong(2, u'b');
    }

private slots:
    void initTestCase() {
        qputenv("HOME", m_home.path().toLocal8Bit());
        for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qunsetenv(variable);
        qputenv("SDL_AUDIODRIVER", "dummy");
        qputenv("ALSOFT_DRIVERS", "null");
    }

    void theGameShowsEachEditAndThePlayerLosesNothing() {
        const QString script = m_home.write(".openarena/baseoa/scripts/mine.shader", scriptOfColor("mine", "0 0 1"));
        const auto before = contentsOf(m_home.path(".openarena"));
        WindowFixture fixture;
        fixture.open(*resolveInputs({.inputs = {script}}));
        QVERIFY(fixture.workspace().revealMaterial("mine"));

        fixture.document().replaceAll(scriptOfColor("mine", "1 0 0"), {});
        QVERIFY(testInGame(fixture));
        QCOMPARE(colorInGame(), u"r"_s);

        fixture.document().replaceAll("mine\n{\n{\nmap nowhere.tga\n}\n}\n", {});
        QVERIFY(testInGame(fixture));
        const std::vector<Problem> problems = fixture.find<ProblemStore>().fromGame();
        QVERIFY(!problems.empty());
        QCOMPARE(problems.front().source->lines().lineOf(problems.front().diagnostic.span.begin), 4);

        fixture.document().replaceAll(scriptOfColor("mine", "0 0 1"), {});
        QVERIFY(testInGame(fixture));
        QCOMPARE(colorInGame(), u"b"_s);
        QVERIFY(fixture.find<ProblemStore>().fromGame().empty());

        // The engine writes its settings as it quits.
        fixture.destroyWindow();
        QVERIFY(*readDiskFile(m_home.path(".cache/lacquer/play/lacquer/q3config.cfg"), limits::fileBytes) !=
                playersConfig);
        QCOMPARE(contentsOf(m_home.path(".openarena")), before);
    }

    /// Several of OpenArena's scripts define this one, so a copy of its script alone would lose.
    void aStockMaterialIsOverriddenOnTheWay() {
        const std::string name = "textures/evil8_lights/e8tinylight";
        WindowFixture fixture;
        fixture.open({.inputs = {u"/usr/share/games/openarena/baseoa"_s}});
        QVERIFY(fixture.workspace().revealMaterial(name));
        fixture.document().apply(
            {{fixture.workspace().selection().definition->outline().span, scriptOfColor(name, "1 0 1")}}, {});
        fixture.onDialog([](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>(u"saveOverride"_s)->click();
            dialog.accept();
        });
        QVERIFY(testInGame(fixture));
        QCOMPARE(colorInGame(), u"rb"_s);
        fixture.destroyWindow();
        QCOMPARE(*readDiskFile(m_home.path(".openarena/baseoa/q3config.cfg"), limits::fileBytes), playersConfig);
    }

    void anEditOfTheSampleIsPlayedOnTopOfOpenArena() {
        const std::string name = "textures/sample/wall_glow";
        WindowFixture fixture;
        fixture.open({.inputs = {sampleGameFolder()}});
        QVERIFY(fixture.workspace().revealMaterial(name));
        fixture.document().apply(
            {{fixture.workspace().selection().definition->outline().span, scriptOfColor(name, "0 1 1")}}, {});
        fixture.onDialog([](QDialog& dialog) { dialog.accept(); });
        QVERIFY(testInGame(fixture));
        QCOMPARE(colorInGame(), u"gb"_s);
    }

    void aLevelInAnyFolderIsSeenFromTheViewportsCamera() {
        WindowFixture fixture;
        fixture.write(u"maps/a;b.bsp"_s, writeBsp(testRoomFor("mine", {}), 46));
        fixture.openScript(scriptOfColor("mine", "0 1 0"));
        fixture.workspace().setLevel(u"a;b"_s);
        fixture.waitUntilIdle();

        // From here the room's patch of floor is in the middle only for a camera that looks steeply down.
        fixture.find<ViewState>().setCamera(Viewpoint{{0, -200, 200}, {55, 90, 0}});
        QVERIFY(testInGame(fixture));
        QCOMPARE(colorInGame(), u"g"_s);
        fixture.find<ViewState>().setCamera(Viewpoint{{0, -200, 200}, {20, 90, 0}});
        QVERIFY(testInGame(fixture));
        QCOMPARE(colorInGame(), QString{});
    }
};

LACQUER_WINDOW_TEST_MAIN(RealGameTest)
#include "RealGameTest.moc"
