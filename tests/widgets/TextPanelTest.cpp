#include "tests/support/assets/GameFolder.h"
#include "tests/support/window/WindowFixture.h"
#include "widgets/problems/ProblemStore.h"

#include "widgets/common/Banner.h"
#include "widgets/common/Theme.h"
#include "widgets/editor/LineStyler.h"
#include "widgets/editor/TextEditor.h"
#include "widgets/editor/TextPanel.h"
#include "widgets/files/Opener.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QColorDialog>
#include <QDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QToolTip>
#include <QUndoStack>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

const std::string pulsing = "textures/a\n{\n\t{\n\t\tmap textures/wall.tga\n\t\trgbGen wave sin 0.5 0.25 0 1\n\t}\n"
                            "\t{\n\t\tmap $whiteimage\n\t\tblendFunc add\n\t\trgbGen const ( 1 0 0 )\n\t}\n}\n";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

/// A window whose editor has the focus.
struct Editing : WindowFixture {
    explicit Editing(const std::string& script = pulsing) {
        writeImage(u"textures/wall.tga"_s, Qt::gray);
        openScript(script);
        window().showPanel(PanelId::Text, true);
    }

    TextEditor& editor() { return *find<TextPanel>().editor(); }
    void type(const QString& keys) { QTest::keyClicks(window().focusWidget(), keys); }
    std::uint32_t offsetOf(std::string_view text) { return static_cast<std::uint32_t>(document().bytes().find(text)); }
    QPoint pointOf(std::string_view text) {
        return editor().cursorRect(editor().cursorFor({offsetOf(text), offsetOf(text)})).center() + QPoint{3, 0};
    }
    QTextCharFormat formatOf(std::string_view text) {
        editor().viewport()->grab();
        const QTextCursor cursor = editor().cursorFor({offsetOf(text), offsetOf(text)});
        for (const auto& range : cursor.block().layout()->formats()) {
            if (range.start == cursor.positionInBlock())
                return range.format;
        }
        return {};
    }
    void dragWithAlt(QEvent::Type type, QPoint point) {
        QMouseEvent event{type,           point,          editor().viewport()->mapToGlobal(point),
                          Qt::LeftButton, Qt::LeftButton, Qt::AltModifier};
        QApplication::sendEvent(editor().viewport(), &event);
    }
};

}  // namespace

class TextPanelTest : public QObject {
    Q_OBJECT

private slots:
    void theCaretAndTheSelectionAreOne() {
        Editing f;
        f.editor().setTextCursor(f.editor().cursorFor({f.offsetOf("blendFunc"), f.offsetOf("blendFunc")}));
        QCOMPARE(f.workspace().selection().stage, 1);
        f.workspace().selectStage(0);
        QCOMPARE(f.editor().textCursor().blockNumber(), 2);
    }

    void highlightsAndDimsWhatHasNoEffect() {
        Editing f{replaced(pulsing, "\t\trgbGen wave", "\t\trgbGen identity\n\t\trgbGen wave")};
        QCOMPARE(f.formatOf("rgbGen wave").foreground().color(), themeColor(Tone::Keyword));
        QCOMPARE(f.formatOf("0.25").foreground().color(), themeColor(Tone::Number));
        QVERIFY(f.formatOf("rgbGen identity").fontItalic());
        QVERIFY(!f.document().isModified());
    }

    void typingAWholeScriptIndentsItAndLeavesItsWords() {
        Editing f{""};
        f.type(u"textures/w\r{\r{\rmap textures/wal\rrgbGen identity\r}\r}"_s);
        QCOMPARE(f.document().bytes(), "textures/w\n{\n\t{\n\t\tmap textures/wal\n\t\trgbGen identity\n\t}\n}");
        while (f.document().undoStack().canUndo())
            f.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(f.document().bytes(), "");
    }

    void bracesStayPaired() {
        Editing f{"a\r\n{\r\n}\r\nb\r\n"};
        f.putCaretAt("{", 1);
        f.type(u"\r{"_s);
        QCOMPARE(f.document().bytes(), "a\r\n{\r\n\t{\r\n\t}\r\n}\r\nb\r\n");
        f.type(u" detail } // {"_s);
        QCOMPARE(f.document().bytes(), "a\r\n{\r\n\t{ detail } // {\r\n}\r\nb\r\n");

        // A brace that mends the file needs no partner.
        f.document().replaceAll("a\n\n}\n", u"Edit"_s);
        f.putCaretAt("\n}");
        f.type(u"{"_s);
        QCOMPARE(f.document().bytes(), "a\n{\n}\n");
    }

    void completesKeywordsValuesAndImages() {
        Editing f;
        f.putCaretAt("add\n", 3);
        f.type(u"\ralphaF"_s);
        QVERIFY(f.find<QListWidget>("completions").isVisible());
        f.type(u"\tGE\t\rclampmap textures/wa\t"_s);
        QCOMPARE(f.document().bytes(),
                 replaced(pulsing, "add\n", "add\n\t\talphaFunc GE128\n\t\tclampmap textures/wall.tga\n"));
    }

    void pastedLinesTakeTheFilesEnding() {
        Editing f{"a\r\n{\r\n}\r\n"};
        QApplication::clipboard()->setText(u"// x\n// y\r\n"_s);
        f.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(f.document().bytes(), "// x\r\n// y\r\na\r\n{\r\n}\r\n");
    }

    void altDragChangesANumberInOneStep() {
        Editing f;
        const QPoint start = f.pointOf("0.25");
        f.dragWithAlt(QEvent::MouseButtonPress, start);
        for (const int pixels : {30, -90, -30})
            f.dragWithAlt(QEvent::MouseMove, start + QPoint{pixels, 0});
        f.dragWithAlt(QEvent::MouseButtonRelease, start);
        QCOMPARE(f.document().bytes(), replaced(pulsing, "0.25", "0.15"));
        QCOMPARE(f.document().undoStack().count(), 1);
        f.trigger("increaseNumber");
        QCOMPARE(f.document().bytes(), replaced(pulsing, "0.25", "0.16"));
    }

    void aSwatchOpensAPickerThatEditsLive() {
        Editing f;
        QTest::mouseClick(f.editor().viewport(), Qt::LeftButton, {}, visibleSwatches(f.editor()).at(0).second.center());
        f.find<QColorDialog>().setCurrentColor(Qt::blue);
        QCOMPARE(f.document().bytes(), replaced(pulsing, "( 1 0 0 )", "( 0 0 1 )"));
        f.find<QColorDialog>().reject();
        QCOMPARE(f.document().bytes(), pulsing);
        QCOMPARE(f.document().undoStack().count(), 0);
    }

    void hoverGivesValuesAndTheImage() {
        Editing f;
        const auto hover = [&f](std::string_view text) {
            QHelpEvent event{QEvent::ToolTip, f.pointOf(text), {}};
            QApplication::sendEvent(f.editor().viewport(), &event);
            return QToolTip::text();
        };
        QVERIFY(hover("blendFunc").contains(u"depthWrite</span> <span") &&
                !hover("blendFunc").contains(u"depth.write"));
        f.trigger("explicitKeys");
        QVERIFY(hover("blendFunc").contains(u"depth.write"));
        QVERIFY(eventually([&] { return hover("wall.tga").contains(u"8 × 8"); }));
    }

    void commentsShiftsFormatsAndMatchesBraces() {
        Editing f;
        f.putCaretAt("blendFunc");
        f.press(Qt::CTRL | Qt::Key_Slash);
        QCOMPARE(f.workspace().material()->material.stages.back().blend, noBlend);
        f.press(Qt::CTRL | Qt::Key_Slash);
        QCOMPARE(f.document().bytes(), pulsing);
        f.press(Qt::SHIFT | Qt::Key_Backtab);
        QCOMPARE(f.document().bytes(), replaced(pulsing, "\tblendFunc", "blendFunc"));
        f.trigger("formatScript");
        QCOMPARE(f.document().bytes(), pulsing);
        f.putCaretAt("{");
        QCOMPARE(f.editor().extraSelections().at(2).cursor.blockNumber(), 11);
    }

    void findsReplacesAndGoesToALine() {
        Editing f;
        f.press(Qt::CTRL | Qt::Key_H);
        f.type(u"RGBGEN\r"_s);
        QCOMPARE(f.find<QLabel>("matchCount").text(), u"2 of 2"_s);
        QCOMPARE(f.editor().selectedSpan().begin, f.offsetOf("rgbGen const"));
        f.find<QLineEdit>("replaceText").setText(u"x"_s);
        f.trigger("replaceOne");
        QCOMPARE(f.document().bytes(), replaced(pulsing, "rgbGen const", "x const"));
        f.trigger("replaceAll");
        QVERIFY(f.document().bytes().find("rgbGen") == std::string::npos);
        f.onDialog([](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setIntValue(4);
            dialog.accept();
        });
        f.trigger("goToLine");
        QCOMPARE(f.editor().textCursor().blockNumber(), 3);
    }

    void replacesAcrossTheGameIntoTabs() {
        WindowFixture f;
        f.write(u"scripts/other.shader"_s, "b { { map $whiteimage } }\n");
        f.openScript(pulsing);
        f.trigger("findInGame");
        f.find<QLineEdit>("gameFindText").setText(u"$whiteimage"_s);
        auto& list = f.find<QListView>("gameMatches");
        QVERIFY(eventually([&] { return list.model()->rowCount() == 2; }));
        list.setCurrentIndex(list.model()->index(0, 0));
        QCOMPARE(f.workspace().selection().name(), "b");
        f.find<QLineEdit>("gameReplaceText").setText(u"$lightmap"_s);
        QString preview;
        f.onDialog([&](QDialog& dialog) {
            preview = dialog.findChild<QPlainTextEdit*>()->toPlainText();
            dialog.reject();
        });
        f.trigger("replaceInGame");
        QVERIFY(eventually([&] { return !preview.isEmpty(); }));
        QVERIFY2(preview.startsWith(u"scripts/other.shader  ·  game\n−     1 b { { map $whiteimage } }\n"
                                    "+       b { { map $lightmap } }\n\nscripts/test.shader"),
                 qPrintable(preview));
        QVERIFY(std::ranges::none_of(f.workspace().documents(), &Document::isModified));
        f.answerWith(u"Replace"_s);
        f.trigger("replaceInGame");
        QVERIFY(eventually([&] { return f.document().isModified(); }));
        QCOMPARE(f.find<QTabBar>("files").count(), 2);
        f.trigger("nextFile");
        QCOMPARE(f.document().bytes(), replaced(pulsing, "$whiteimage", "$lightmap"));
        f.trigger("undo");
        QVERIFY(std::ranges::none_of(f.workspace().documents(), &Document::isModified));
        f.trigger("redo");
        f.trigger("saveAll");
        QCOMPARE(f.read(u"scripts/other.shader"_s), "b { { map $lightmap } }\n");
    }

    void replacingInManyFilesOpensFewTabs() {
        WindowFixture f;
        for (int file = 0; file < 60; ++file)
            f.write(u"scripts/s%1.shader"_s.arg(file), "m" + std::to_string(file) + " { { map $whiteimage } }");
        f.open();
        f.trigger("findInGame");
        f.find<QLineEdit>("gameFindText").setText(u"whiteimage"_s);
        f.find<QLineEdit>("gameReplaceText").setText(u"lightmap"_s);
        QVERIFY(eventually([&] { return f.find<QAction>("replaceInGame").isEnabled(); }));
        f.answerWith(u"Replace"_s);
        f.trigger("replaceInGame");
        const auto changed = [&] {
            return std::ranges::count_if(f.workspace().game()->sources(), [](const SourcePointer& source) {
                return source->text().find("lightmap") != std::string_view::npos;
            });
        };
        QVERIFY(eventually([&] { return changed() == 60; }));
        auto& tabs = f.find<QTabBar>("files");
        QCOMPARE(tabs.count(), 40);
        f.workspace().revealMaterial("m9");
        QCOMPARE(tabs.tabText(tabs.currentIndex()), u"s9.shader •"_s);
        f.trigger("undo");
        QCOMPARE(changed(), 0);
        f.trigger("redo");
        f.trigger("saveAll");
        QVERIFY(f.workspace().game() == f.workspace().savedGame());
        QCOMPARE(f.read(u"scripts/s59.shader"_s), "m59 { { map $lightmap } }");
    }

    void manyPacksAreCheckedOnlyOnRequest() {
        WindowFixture f;
        for (int pack = 0; pack < 101; ++pack)
            f.write(u"p%1.pk3"_s.arg(pack), buildZip({{"scripts/p" + std::to_string(pack) + ".shader",
                                                       "m" + std::to_string(pack) + " { oops }"}}));
        f.write(u"scripts/own.shader"_s, "own { oops }");
        f.open();
        auto& store = f.find<ProblemStore>();
        const auto errors = [&] {
            return std::ranges::count_if(store.all(), &Diagnostic::isError, &Problem::diagnostic);
        };
        QVERIFY(eventually([&] { return store.isComplete(); }));
        QCOMPARE(errors(), 1);
        f.trigger("problemsOfBaseGames");
        QVERIFY(!store.isComplete());
        QVERIFY(eventually([&] { return store.isComplete(); }));
        QCOMPARE(errors(), 102);

        f.trigger("problemsOfBaseGames");
        f.write(u"../mod/own.pk3"_s, buildZip({{"scripts/mod.shader", "mod { oops }"}}));
        f.open({.inputs = {QDir::cleanPath(f.path(u"../mod"_s))}, .baseGames = {f.path()}});
        QVERIFY(eventually([&] { return store.isComplete(); }));
        QCOMPARE(errors(), 1);
    }

    void aTaskThatLacksMemoryEndsWithANotice() {
        WindowFixture f;
        bool isDone = false;
        f.workspace().tasks().run(
            {}, &f.window(), [](const Progress&) -> int { throw std::bad_alloc{}; }, [&](int) { isDone = true; });
        f.waitUntilIdle();
        QVERIFY(!isDone && f.notices().join(u' ').contains(u"not enough memory"));
    }

    void aMistakeIsMarkedAndFixedInPlace() {
        Editing f{replaced(pulsing, "blendFunc", "blendFnuc")};
        QVERIFY(eventually([&] { return f.editor().marks().size() == 1; }));
        QCOMPARE(f.editor().marks().front().cursor.selectedText(), u"blendFnuc"_s);
        QVERIFY(f.find<Banner>("problemHere").text().startsWith(u"Line 9: "));
        f.trigger("nextProblem");
        f.trigger("quickFix");
        f.find<QMenu>("fixes").actions().first()->trigger();
        QCOMPARE(f.document().bytes(), pulsing);
        QVERIFY(eventually([&] { return f.editor().marks().empty() && f.find<Banner>("problemHere").isHidden(); }));
    }

    void theProblemsPanelFixesAndTurnsOff() {
        WindowFixture f;
        f.write(u"scripts/a.shader"_s,
                "a\n{\n\tcul none\n\t{\n\t\tmap $whiteimage\n\t}\n}\nb\n{\n\t{\n\t\tmap gone.tga\n\t}\n}\n");
        f.open();
        auto& list = f.find<QListView>("problemList");
        const QAbstractItemModelTester tester{list.model()};
        QCOMPARE(list.model()->rowCount(), 2);
        list.setCurrentIndex(list.model()->index(0, 0));
        QCOMPARE(f.workspace().selection().name(), "a");
        f.trigger("fixProblem");
        QVERIFY(eventually([&] { return list.model()->rowCount() == 1; }));
        QVERIFY(f.document().bytes().starts_with("a\n{\n\tcull none"));

        list.setCurrentIndex(list.model()->index(0, 0));
        emit list.customContextMenuRequested({});
        const auto actions = f.find<QMenu>("problemMenu").actions();
        actions.at(actions.size() - 2)->trigger();
        QVERIFY(eventually([&] { return list.model()->rowCount() == 0; }));
        f.open();
        QCOMPARE(f.find<ProblemStore>().disabledChecks().size(), 1);
        QCOMPARE(list.model()->rowCount(), 1);
    }

    void addingAScriptToTheListIsAnUndoStep() {
        WindowFixture f;
        const QString listPath = u"scripts/shaderlist.txt"_s;
        f.write(u"scripts/a.shader"_s, "textures/a { surfaceParm nodraw }");
        f.write(listPath, "b");
        f.open();
        auto& list = f.find<QListView>("problemList");
        const auto comesToList = [&](int rows) { return eventually([&] { return list.model()->rowCount() == rows; }); };
        list.setCurrentIndex(list.model()->index(0, 0));
        f.write(listPath, "b\r\nc");
        f.trigger("fixProblem");
        QCOMPARE(f.read(listPath), "b\r\nc\r\na\r\n");
        QVERIFY(comesToList(0));
        QVERIFY(!f.document().isModified());

        f.trigger("undo");
        QCOMPARE(f.read(listPath), "b\r\nc");
        QVERIFY(comesToList(1));
        f.write(listPath, "theirs");
        f.trigger("redo");
        QCOMPARE(f.read(listPath), "theirs");
        QVERIFY(f.notices().last().endsWith(u"shaderlist.txt is left as it is. Another program has changed it."));
    }

    void theProblemsOfTheBaseGameAreListedOnRequest() {
        WindowFixture f;
        f.write(u"scripts/a.shader"_s, "z { cull front\nsurfaceParm nodraw }");
        f.write(u"../base/scripts/b.shader"_s, "b { odd }");
        f.open({.inputs = {f.path()}, .baseGames = {f.path(u"../base"_s)}});
        const QAbstractItemModel& rows = *f.find<QListView>("problemList").model();
        QCOMPARE(rows.rowCount(), 1);
        f.find<Opener>().showFirstMaterial();
        QCOMPARE(f.workspace().selection().name(), "z");
        f.trigger("problemsOfBaseGames");
        QVERIFY(eventually([&] { return rows.rowCount() == 2; }));
        QVERIFY(rows.index(1, 0).data().toString().startsWith(u"'odd' is not a keyword."));
    }

    void anotherEngineIsCheckedForOnRequest() {
        WindowFixture f;
        f.openScript("m\n{\n\t{\n\t\tmap $whiteimage\n\t}\n}\nm\n{\n\tcull none\n\t{\n\t\tmap $whiteimage\n\t}\n}\n");
        const auto differences = [&] {
            return std::ranges::count(f.find<ProblemStore>().all(), "engine-definition-differs",
                                      [](const Problem& problem) { return problem.diagnostic.id; });
        };
        f.trigger("also-dialect-quake3e");
        QTRY_COMPARE(differences(), 1);
        f.trigger("also-dialect-quake3e");
        QTRY_COMPARE(differences(), 0);
    }

    void aDialectIsSuggestedFromTheScripts() {
        WindowFixture f;
        f.writeImage(u"textures/wall.tga"_s, Qt::gray);
        std::string script;
        for (int i = 0; i < 12; ++i)
            script += "m" + std::to_string(i) + "\n{\n\timplicitMap textures/wall.tga\n}\n";
        f.openScript(script);
        QCOMPARE(f.workspace().material()->verdict, Verdict::Rejected);
        f.trigger("acceptDialect");
        f.waitUntilIdle();
        QCOMPARE(f.workspace().material()->verdict, Verdict::Accepted);
    }
};

LACQUER_WINDOW_TEST_MAIN(TextPanelTest)
#include "TextPanelTest.moc"
