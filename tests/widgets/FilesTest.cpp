#include "tests/support/window/WindowFixture.h"

#include "core/host/InstalledGames.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/StandInViewer.h"
#include "widgets/common/Banner.h"
#include "widgets/editor/TextEditor.h"
#include "widgets/files/Opener.h"
#include "widgets/problems/ProblemStore.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QUndoStack>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

const std::string twoMaterials =
    "a\r\n{\r\n\t{\r\n\t\tmap $whiteimage\r\n\t}\r\n}\nb { { map $whiteimage } } // caf\xE9\r\n";
const QString scriptPath = u"scripts/test.shader"_s;

void prependComment(Document& document) {
    document.apply({{{0, 0}, "// mine\n"}}, {});
}

void answerWithFolder(WindowFixture& fixture, const QString& folder, int scope = -1) {
    fixture.onDialog([folder, scope](QDialog& dialog) {
        dialog.findChild<QLineEdit*>()->setText(folder);
        if (scope >= 0)
            dialog.findChild<QComboBox*>(u"exportScope"_s)->setCurrentIndex(scope);
        dialog.accept();
    });
}

void startWith(WindowFixture& fixture, const OpenRequest& request) {
    fixture.window().start(request);
    fixture.waitUntilIdle();
}

bool hasRecoveryCopy(const WindowFixture& fixture) {
    return !QDir{fixture.path(u"../settings/recovery"_s)}.entryList({u"*.cbor"_s}).isEmpty();
}

}  // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptAsTheArgumentIsReadyForTyping() {
        WindowFixture fixture;
        fixture.write(scriptPath, twoMaterials);
        startWith(fixture, {.inputs = {fixture.path(scriptPath)}});
        QCOMPARE(fixture.window().focusWidget(), &fixture.find<TextEditor>());
        QTest::keyClicks(fixture.window().focusWidget(), u"// hi\r"_s);
        QVERIFY(fixture.window().isWindowModified());
        fixture.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(fixture.read(scriptPath), "// hi\r\n" + twoMaterials);
        QVERIFY(!fixture.window().isWindowModified());
    }

    void typingRedrawsThenUndoesSavesAndExports() {
        WindowFixture fixture;
        const std::string red = "a\n{\n\t{\n\t\tmap $whiteimage\n\t\trgbGen const ( 1 0 0 )\n\t}\n}\n";
        fixture.openScript(red);
        const auto shows = [&fixture](const QColor& color) {
            return eventually([&] {
                const QImage frame = fixture.find<QWidget>("viewport").grab().toImage();
                return !frame.isNull() && frame.pixelColor(frame.rect().center()) == color;
            });
        };
        const auto typeOne = [&fixture](std::string_view over) {
            fixture.putCaretAt(over);
            fixture.press(Qt::SHIFT | Qt::Key_Right);
            fixture.press(Qt::Key_1);
        };
        QVERIFY(shows(Qt::red));
        fixture.window().showPanel(PanelId::Text, true);
        typeOne("0 0 )");
        QVERIFY(shows(Qt::yellow));
        fixture.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(shows(Qt::red));
        QCOMPARE(fixture.document().bytes(), red);
        typeOne("0 )");
        QVERIFY(shows(Qt::magenta));

        fixture.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(fixture.read(scriptPath), std::string{red}.replace(red.find("0 )"), 1, "1"));
        answerWithFolder(fixture, fixture.path(u"../out"_s));
        fixture.press(Qt::CTRL | Qt::Key_E);
        fixture.waitUntilIdle();
        QVERIFY(fixture.read(u"../out/test.material.toml"_s).find("[255, 0, 255]") != std::string::npos);
    }

    void withNoArgumentTheSampleOpens() {
        WindowFixture fixture;
        startWith(fixture, {});
        QCOMPARE(fixture.workspace().options().inputs, QStringList{sampleGameFolder()});
        QCOMPARE(fixture.workspace().material()->verdict, Verdict::Accepted);
        QCOMPARE(fixture.notices(), QStringList{});
    }

    void badInputIsNamedAndTheRestLoads() {
        WindowFixture fixture;
        startWith(fixture, {.inputs = {fixture.path(u"nowhere"_s)}});
        QVERIFY(fixture.find<Banner>("notice").text().contains(u"nowhere does not exist"));
        fixture.write(scriptPath, twoMaterials);
        fixture.write(u"cut.pk3"_s, "PK\3\4 and no more");
        fixture.write(u"scripts/binary.shader"_s, std::string(400, '\0'));
        startWith(fixture, {.inputs = {fixture.path()}, .baseGames = {fixture.path(u"../lost"_s)}, .material = u"B"_s});
        for (const char* name : {"cut.pk3", "binary.shader", "lost"})
            QVERIFY2(fixture.notices().join(u' ').contains(QLatin1String{name}), name);
        QCOMPARE(fixture.workspace().selection().name(), "b");
        fixture.window().showPanel(PanelId::Text);
        auto& notice = fixture.find<Banner>("notice");
        QVERIFY(eventually([&] {
            return notice.isAncestorOf(
                fixture.window().childAt(notice.mapTo(&fixture.window(), notice.rect().center())));
        }));
    }

    void unsavedWorkIsNeverDroppedWithoutAsking() {
        WindowFixture fixture;
        prependComment(fixture.openScript(twoMaterials));
        for (const char* action : {"closeFile", "quit"}) {
            fixture.answerWith(u"Cancel"_s);
            fixture.trigger(action);
        }
        fixture.answerWith(u"Cancel"_s);
        fixture.find<Opener>().openSample();
        QVERIFY(!fixture.hasUnusedAnswers() && fixture.window().isVisible() && fixture.document().isModified());
        fixture.answerWith(u"Discard"_s);
        fixture.trigger("closeFile");
        QCOMPARE(fixture.workspace().game()->sources().front()->text(), twoMaterials);

        fixture.workspace().revealMaterial("a");
        prependComment(fixture.document());
        fixture.answerWith(u"Save"_s);
        QVERIFY(fixture.window().close());
        QCOMPARE(fixture.read(scriptPath), "// mine\n" + twoMaterials);
    }

    void aLevelFileOpensAsALevelAndOtherFilesLeaveTheGameOpen() {
        WindowFixture fixture;
        const std::string level = buildBsp({.surfaces = {bspQuad("a", {100, 0, 0}, {0, -50, 0}, {0, 0, 50})}});
        fixture.write(u"../other/maps/far.bsp"_s, level);
        fixture.write(u"wall.psd"_s, std::string(64, '\0'));
        prependComment(fixture.openScript(twoMaterials));
        auto& opener = fixture.find<Opener>();
        opener.openPath({});
        opener.openPath(fixture.path(u"wall.psd"_s));
        QVERIFY(fixture.notices().last().startsWith(u"Lacquer cannot open wall.psd."));

        fixture.write(u"maps/near.bsp"_s, level);
        opener.openPath(fixture.path(u"maps/near.bsp"_s));
        QVERIFY(eventually([&] { return fixture.workspace().level() == u"near"; }));
        fixture.write(u"maps/mp/duel.bsp"_s, level);
        opener.openPath(fixture.path(u"maps/mp/duel.bsp"_s));
        QVERIFY(eventually([&] { return fixture.workspace().level() == u"mp/duel"; }));
        QVERIFY(fixture.document().isModified());

        fixture.answerWith(u"Discard"_s);
        opener.openPath(fixture.path(u"../other/maps/far.bsp"_s));
        QVERIFY(eventually([&] { return fixture.workspace().level() == u"far"; }));
        QCOMPARE(fixture.workspace().options().inputs, QStringList{QDir::cleanPath(fixture.path(u"../other"_s))});
        for (const Banner* notice : fixture.window().findChildren<Banner*>(u"notice"_s))
            QVERIFY(!notice->text().contains(u"wall.psd"));
    }

    void aModGetsAListOfItsOwnWhereTheGamesIsPacked() {
        WindowFixture fixture;
        const QString listPath = u"scripts/shaderlist.txt"_s;
        fixture.write(u"scripts/a.shader"_s, "textures/a { surfaceParm nodraw }");
        fixture.write(u"../base/pak0.pk3"_s, buildZip({{"scripts/shaderlist.txt", "common\n"}}));
        fixture.open({.inputs = {fixture.path()}, .baseGames = {fixture.path(u"../base"_s)}});
        auto& list = fixture.find<QListView>("problemList");
        list.setCurrentIndex(list.model()->index(0, 0));
        fixture.trigger("fixProblem");
        QCOMPARE(fixture.read(listPath), "a\n");
        QVERIFY(eventually([&] { return list.model()->rowCount() == 0; }));
        fixture.trigger("undo");
        QVERIFY(!QFileInfo::exists(fixture.path(listPath)));
    }

    void anotherDialectsTwinTakesTheScriptsTab() {
        WindowFixture fixture;
        fixture.write(u"scripts/test.mtr"_s, twoMaterials);
        fixture.openScript(twoMaterials);
        fixture.waitUntilIdle();
        fixture.trigger("acceptDialect");
        fixture.waitUntilIdle();
        QCOMPARE(fixture.document().fileName(), u"test.mtr");
        QCOMPARE(fixture.workspace().game()->definitionsOf("a").size(), 1U);
    }

    void anEditWhileAnotherGameOpensIsNotDropped() {
        WindowFixture fixture;
        fixture.write(u"../other/scripts/o.shader"_s, twoMaterials);
        Document& document = fixture.openScript(twoMaterials);
        fixture.find<Opener>().openPath(fixture.path(u"../other"_s));
        prependComment(document);
        fixture.answerWith(u"Cancel"_s);
        QVERIFY(eventually([&] { return !fixture.hasUnusedAnswers(); }));
        fixture.waitUntilIdle();
        QVERIFY(fixture.document().isModified());
    }

    void aFailedSaveSaysWhyAndKeepsTheWindowOpen() {
        WindowFixture fixture;
        prependComment(fixture.openScript(twoMaterials));
        QVERIFY(QDir{fixture.path(u"scripts"_s)}.removeRecursively());
        fixture.write(u"scripts"_s, "a file in the folder's place");
        fixture.answerWith(u"Save"_s);
        QVERIFY(!fixture.window().close());
        QVERIFY(fixture.document().isModified());
        QCOMPARE(fixture.notices().filter(u"Cannot write"_s).filter(u"test.shader"_s).size(), 1);
    }

    void saveAsLeavesTheOldFile() {
        WindowFixture fixture;
        prependComment(fixture.openScript(twoMaterials));
        fixture.answerWithPath(fixture.path(u"../copy"_s));
        fixture.trigger("saveAs");
        fixture.waitUntilIdle();
        QCOMPARE(fixture.read(scriptPath), twoMaterials);
        QCOMPARE(fixture.read(u"../copy.shader"_s), "// mine\n" + twoMaterials);
        QCOMPARE(QString::fromStdString(fixture.document().location()), fixture.path(u"../copy.shader"_s));
        QVERIFY(!fixture.document().isModified());
    }

    void exportsAMaterialOrTheGameWithAReport() {
        WindowFixture fixture;
        fixture.write(u"scripts/other.shader"_s, "c { { map textures/gone.tga } }\n");
        fixture.openScript(twoMaterials);
        fixture.trigger("encoding-latin-1");
        fixture.waitUntilIdle();
        fixture.window().showPanel(PanelId::Browser, true);
        answerWithFolder(fixture, fixture.path(u"../one"_s), 0);
        fixture.press(Qt::CTRL | Qt::Key_E);
        fixture.waitUntilIdle();
        const QStringList written = QDir{fixture.path(u"../one"_s)}.entryList(QDir::Files);
        QCOMPARE(written.size(), 1);
        QCOMPARE(readExplicit(fixture.read(u"../one/"_s + written.first())).definitions.size(), 1U);

        fixture.write(u"../all/test.material.toml"_s, "old");
        answerWithFolder(fixture, fixture.path(u"../all"_s), 2);
        fixture.answerWith(u"Replace"_s);
        fixture.trigger("export");
        fixture.waitUntilIdle();
        QCOMPARE(readExplicit(fixture.read(u"../all/test.material.toml"_s)).definitions.size(), 2U);
        QVERIFY(
            fixture.find<QListView>("exportNotes").model()->index(0, 0).data().toString().contains(u"textures/gone"));
        QVERIFY(fixture.find<QLabel>("exportMessage").text().contains(u"textures/gone"));
    }

    void aWebPageNamesTheBaseGamesFilesFirstAndHasUnsavedEdits() {
        const StandInViewer viewer;
        WindowFixture fixture;
        fixture.writeImage(u"../base/textures/stock.tga"_s, Qt::red);
        fixture.write(scriptPath, "a { { map textures/stock.tga } }\n");
        fixture.open({.inputs = {fixture.path()}, .baseGames = {fixture.path(u"../base"_s)}});
        const DefinitionRef definition = fixture.workspace().game()->materials().front().definition;
        fixture.workspace().reveal(*definition.source, definition.outline().nameSpan);
        fixture.document().apply({{{3, 3}, " // unsaved\n"}}, {});
        fixture.waitUntilIdle();
        QString details;
        fixture.onDialog([&](QDialog& dialog) {
            fixture.waitUntilIdle();
            details = dialog.findChild<QPlainTextEdit*>()->toPlainText();
            dialog.findChild<QLineEdit*>(u"webTitle"_s)->setText(u"Mine"_s);
            dialog.findChild<QLineEdit*>(u"webFolder"_s)->setText(fixture.path(u"../page"_s));
            dialog.findChild<QCheckBox*>()->setChecked(false);
            dialog.accept();
        });
        fixture.trigger("exportWeb");
        fixture.waitUntilIdle();
        QVERIFY2(details.contains(u"textures/stock.tga"), qPrintable(details));
        QVERIFY(fixture.read(u"../page/index.html"_s).starts_with("<title>Mine<"));
        QVERIFY(fixture.read(u"../page/contents.js"_s).find("// unsaved") != std::string::npos);
    }

    void changesByOtherProgramsArrive() {
        WindowFixture fixture;
        Document& document = fixture.openScript("a { { map textures/late.tga } }\n");
        QCOMPARE(fixture.workspace().material()->verdict, Verdict::MissingImage);
        fixture.writeImage(u"textures/late.tga"_s, Qt::red);
        QVERIFY(eventually([&] { return fixture.workspace().material()->verdict == Verdict::Accepted; }));
        fixture.waitUntilIdle();
        fixture.write(scriptPath, twoMaterials);
        QVERIFY(eventually([&] { return document.bytes() == twoMaterials; }));
        QVERIFY(!document.isModified());
        for (const char* path : {"scripts/custinfoparms.txt", "maps/a.aas", "sound/a.wav"}) {
            fixture.waitUntilIdle();
            fixture.write(QLatin1String{path}, "");
            QVERIFY(eventually([&] { return fixture.workspace().game()->files()->find(path) != nullptr; }));
        }
    }

    void looseFilesAreWatchedAmongThousandsOfPacks() {
#ifdef Q_OS_WIN
        QSKIP("One watch covers a whole tree.");
#endif
        WindowFixture fixture;
        const std::string pack = buildZip({});
        for (int i = 0; i < 6000; ++i)
            fixture.write(u"p%1.pk3"_s.arg(i), pack);
        for (int i = 0; i < 8; ++i)
            fixture.write(u"models/%1.skin"_s.arg(i), "");
        fixture.openScript("a { }");
        for (int i = 0; i < 8; ++i) {
            fixture.waitUntilIdle();
            const auto files = fixture.workspace().game()->files();
            QFile inPlace{fixture.path(u"models/%1.skin"_s.arg(i))};
            QVERIFY(inPlace.open(QIODevice::Append | QIODevice::Unbuffered) && inPlace.write("a,b") == 3);
            QVERIFY(eventually([&] { return fixture.workspace().game()->files() != files; }));
        }
    }

    void aGameThatIsOpeningIsNotCalledAbsentAndStartsAtALooseMaterial() {
        WindowFixture fixture;
        fixture.write(u"a.pk3"_s, buildZip({{"scripts/a.shader", "textures/a { { map $whiteimage } }"}}));
        fixture.write(scriptPath, "textures/own { { map $whiteimage } }");
        const auto saysNoGame = [&] {
            return std::ranges::any_of(fixture.window().findChildren<QWidget*>(),
                                       [](const QWidget* one) { return one->accessibleName() == u"No game is open"; });
        };
        QVERIFY(saysNoGame());
        fixture.window().findChild<Opener*>()->open({.inputs = {fixture.path()}});
        for (QWidget* widget : fixture.window().findChildren<QWidget*>())
            QCoreApplication::sendPostedEvents(widget, QEvent::MetaCall);
        QVERIFY(fixture.workspace().options().inputs.isEmpty() && !saysNoGame());
        QVERIFY(eventually([&] { return fixture.workspace().selection().name() == "textures/own"; }));
    }

    void aChangeWhileTheGameOpensArrives() {
        WindowFixture fixture;
        fixture.write(scriptPath, "a { }");
        Workspace& workspace = fixture.workspace();
        workspace.open({.inputs = {fixture.path()}});
        // The worker reads the game meanwhile, and the window has not heard of it yet.
        QTest::qSleep(500);
        fixture.write(scriptPath, "late { }");
        QVERIFY(eventually([&] { return workspace.game()->find("late").has_value(); }));
    }

    void problemsAreNotCalledWholeWhileTheGameIsCheckedAgain() {
        WindowFixture fixture;
        fixture.openScript("a { }");
        const ProblemStore& problems = *fixture.window().findChild<ProblemStore*>();
        QVERIFY(eventually([&] { return problems.isComplete(); }));
        bool wasComplete = true;
        fixture.workspace().reload(fixture.workspace().options(), [&] { wasComplete = problems.isComplete(); });
        QVERIFY(eventually([&] { return !wasComplete && problems.isComplete(); }));
    }

    void aConflictWithUnsavedEditsAsks() {
        WindowFixture fixture;
        Document& document = fixture.openScript(twoMaterials);
        prependComment(document);
        fixture.write(scriptPath, "theirs { }\n");
        QVERIFY(eventually([&] { return fixture.window().findChild<Banner*>(u"conflict"_s) != nullptr; }));
        fixture.answerWith(u"Cancel"_s);
        fixture.trigger("save");
        QCOMPARE(fixture.read(scriptPath), "theirs { }\n");
        QCOMPARE(document.bytes(), "// mine\n" + twoMaterials);
        fixture.trigger("takeTheirs");
        QCOMPARE(document.bytes(), "theirs { }\n");
        QVERIFY(!document.isModified());
        document.undoStack().undo();
        QCOMPARE(document.bytes(), "// mine\n" + twoMaterials);
    }

    void unsavedTextSurvivesACrash() {
        WindowFixture fixture;
        prependComment(fixture.openScript(twoMaterials));
        QVERIFY(eventually([&] { return hasRecoveryCopy(fixture); }));
        fixture.destroyWindow();
        startWith(fixture, {.inputs = {sampleGameFolder()}});
        QVERIFY(fixture.find<Banner>("recovery").text().contains(u"test.shader"));
        fixture.trigger("restoreUnsaved");
        fixture.waitUntilIdle();
        QCOMPARE(fixture.document().bytes(), "// mine\n" + twoMaterials);
        QCOMPARE(fixture.read(scriptPath), twoMaterials);
        fixture.answerWith(u"Discard"_s);
        QVERIFY(fixture.window().close());
        QVERIFY(!hasRecoveryCopy(fixture));
    }

    void theSessionComesBack() {
        WindowFixture fixture;
        startWith(fixture, {.material = u"textures/sample/lava"_s, .map = u"court"_s});
        fixture.find<QDockWidget>("stages").close();
        QVERIFY(fixture.window().close());
        fixture.destroyWindow();
        startWith(fixture, {});
        QCOMPARE(fixture.workspace().selection().name(), "textures/sample/lava");
        QCOMPARE(fixture.workspace().level(), u"court"_s);
        QVERIFY(fixture.find<QDockWidget>("stages").isHidden());
    }

    void recentGamesOpenAgainWithTheirDialect() {
        WindowFixture fixture;
        fixture.openScript(twoMaterials);
        fixture.trigger("dialect-spearmint");
        fixture.waitUntilIdle();
        startWith(fixture, {.inputs = {sampleGameFolder()}});
        QCOMPARE(fixture.workspace().options().dialect, Dialect::Q3);
        auto& recent = fixture.find<QMenu>("recentGames");
        emit recent.aboutToShow();
        recent.actions().at(1)->trigger();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.workspace().selection().name(), "a");
        QCOMPARE(fixture.workspace().options().dialect, Dialect::Spearmint);
    }
};

LACQUER_WINDOW_TEST_MAIN(FilesTest)
#include "FilesTest.moc"
