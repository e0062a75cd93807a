#include "core/script/Dialect.h"
#include "tests/widgets/ViewFixture.h"
#include "widgets/editor/TextEditor.h"
#include "widgets/editor/TextPanel.h"
#include "widgets/files/Opener.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QScopeGuard>
#include <QTextBrowser>
#include <QToolButton>
#include <QUndoStack>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

const std::string redWall = "textures/a\n{\n{\nmap $whiteimage\nrgbGen const ( 1 0 0 )\ntcMod rotate 10\n}\n}\n";
/// "Стена" in Windows-1251.
const std::string cyrillicWall = "// \xD1\xF2\xE5\xED\xE0\n" + redWall;

struct Desk : ViewFixture {
    TextEditor& editor() { return *find<TextPanel>().editor(); }
    QString firstLine() { return editor().toPlainText().section(u'\n', 0, 0); }

    /// Behind the comment on the first line.
    void type(const QString& text) {
        const auto end = static_cast<std::uint32_t>(document().bytes().find('\n'));
        workspace().reveal(Span{end, end});
        QKeyEvent key{QEvent::KeyPress, 0, {}, text};
        QApplication::sendEvent(&editor(), &key);
    }

    void restart() {
        QVERIFY(window().close());
        destroyWindow();
        window().start({});
        waitUntilIdle();
    }

    QStringList openInDrawer() {
        QStringList names;
        for (QDockWidget* dock : window().findChildren<QDockWidget*>()) {
            if (dock->isVisible() && !dock->isFloating() && window().dockWidgetArea(dock) == Qt::BottomDockWidgetArea)
                names << dock->objectName();
        }
        return names;
    }

    void dragNumber(Qt::MouseButton button, Qt::KeyboardModifiers keys) {
        const auto at = static_cast<std::uint32_t>(document().bytes().find("rotate ") + 8);
        const QPoint start = editor().cursorRect(editor().cursorFor({at, at})).center();
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease}) {
            const QPoint point = start + QPoint{type == QEvent::MouseButtonPress ? 0 : 30, 0};
            QMouseEvent event{type, point, editor().viewport()->mapToGlobal(point), button, button, keys};
            QApplication::sendEvent(editor().viewport(), &event);
        }
    }
};

void giveKey(QDialog& dialog, const QString& command, QKeyCombination key) {
    dialog.findChild<QLineEdit*>(u"commandFilter"_s)->setText(command);
    auto* table = dialog.findChild<QTreeWidget*>();
    table->setCurrentItem(table->findItems(command, Qt::MatchEndsWith).value(0));
    QTest::keyClick(dialog.findChild<QKeySequenceEdit*>(), key.key(), key.keyboardModifiers());
    QCoreApplication::processEvents();
}

bool mayAccept(const QDialog& dialog) {
    const auto* box = dialog.findChild<QDialogButtonBox*>();
    return std::ranges::all_of(box->buttons(), &QWidget::isEnabled);
}

QString labelsOf(const QDialog& dialog) {
    QString text;
    for (const QLabel* label : dialog.findChildren<QLabel*>())
        text += label->text();
    return text;
}

/// Adds the menus that are too long, and counts every item.
void measureMenu(QMenu& menu, QStringList& tooLong, int& items) {
    emit menu.aboutToShow();
    int count = 0;
    for (const QAction* action : menu.actions()) {
        count += action->isVisible() && !action->isSeparator() ? 1 : 0;
        if (action->menu() != nullptr)
            measureMenu(*action->menu(), tooLong, items);
    }
    items += count;
    if (count > 15)
        tooLong << u"%1 (%2…): %3"_s.arg(menu.title(), menu.actions().first()->text()).arg(count);
}

}  // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void thePictureAndTheTextHaveMostOfASmallScreen() {
        Desk f;
        f.openScript(redWall);
        const auto area = [](const QWidget& widget) { return widget.width() * widget.height(); };
        QVERIFY(area(f.surface()) + area(f.editor()) > 0.66 * area(f.window()));
        QCOMPARE(f.openInDrawer(), QStringList{});

        f.trigger("drawer-problems");
        f.waitUntilIdle();
        const int height = f.find<QDockWidget>("problems").height();
        f.trigger("show-search");
        f.press(Qt::CTRL | Qt::Key_6);
        f.waitUntilIdle();
        QCOMPARE(f.find<QDockWidget>("inspector").height(), height);
        QCOMPARE(f.openInDrawer(), QStringList{u"inspector"_s});
        QVERIFY(f.find<QWidget>("sortOrder").isVisible() && !f.find<QWidget>("values").isVisible());
        f.trigger("drawer-inspector");
        QCOMPARE(f.openInDrawer(), QStringList{});
        f.press(Qt::CTRL | Qt::Key_J);
        QCOMPARE(f.openInDrawer(), QStringList{u"inspector"_s});

        f.trigger("floatPanel");
        f.trigger("drawer-problems");
        f.restart();
        QVERIFY(f.find<QDockWidget>("inspector").isFloating() && f.find<QDockWidget>("inspector").isVisible());
        QCOMPARE(f.openInDrawer(), QStringList{u"problems"_s});
    }

    void noMenuIsLong() {
        Desk f;
        f.write(u"scenes/a.scene.toml"_s, "");
        f.openScript(redWall);
        f.window().showPanel(PanelId::Properties);
        QStringList tooLong;
        int items = 0;
        for (const Dialect dialect : allDialects) {
            f.find<QAction>(("dialect-" + std::string{dialectId(dialect)}).c_str()).trigger();
            f.waitUntilIdle();
            for (const int stage : {-1, 0}) {
                f.workspace().selectStage(stage);
                f.waitUntilIdle();
                for (const QAction* action : f.window().menuBar()->actions())
                    measureMenu(*action->menu(), tooLong, items);
                for (const QToolButton* button : f.window().findChildren<QToolButton*>()) {
                    if (button->menu() != nullptr)
                        measureMenu(*button->menu(), tooLong, items);
                }
            }
        }
        tooLong.removeDuplicates();
        QVERIFY2(tooLong.isEmpty(), qPrintable(tooLong.join(u"; ")));
        QVERIFY(items > 5000);
    }

    void bloomAndScenesShowWhereTheyCanBeUsed() {
        Desk f;
        f.openScript(redWall);
        const auto offered = [&f] {
            f.waitUntilIdle();
            QStringList names;
            for (const char* name : {"bloom", "show-scene", "scene-own", "drawer-scene"}) {
                if (f.find<QAction>(name).isVisible())
                    names << QLatin1String{name};
            }
            return names.join(u' ');
        };
        QCOMPARE(offered(), u"");
        f.trigger("dialect-quake3e");
        QCOMPARE(offered(), u"bloom");
        f.trigger("dialect-q3");
        QCOMPARE(offered(), u"");
        f.trigger("newScene");
        QCOMPARE(offered(), u"bloom show-scene scene-own drawer-scene");
    }

    void theLitRecipeShowsWhereItCanBeUsed() {
        Desk f;
        f.openScript(redWall);
        const auto isOffered = [&f] {
            bool offered = false;
            f.waitUntilIdle();
            f.onDialog([&offered](QDialog& dialog) {
                const auto* list = dialog.findChild<QListView*>(u"recipes"_s);
                const auto lit =
                    list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, u"Lit"_s, 1, Qt::MatchExactly);
                offered = !list->isRowHidden(lit.first().row());
                dialog.reject();
            });
            f.trigger("newMaterial");
            return offered;
        };
        QVERIFY(!isOffered());
        f.trigger("dialect-daemon");
        QVERIFY(isOffered());
        f.write(u"materials/a.material.toml"_s, "");
        f.open();
        QVERIFY(isOffered());
    }

    void theViewportGoesToAWindowOfItsOwnAndBack() {
        Desk f;
        f.openScript(redWall);
        f.trigger("viewportApart");
        QWidget* apart = f.surface().window();
        QVERIFY(apart != &f.window() && QTest::qWaitForWindowExposed(apart, viewPatience));
        COMPARE_COLOR(f.colorAt(), Qt::red);
        f.replace("1 0 0", "0 1 0");
        COMPARE_COLOR(f.colorAt(), Qt::green);
        QVERIFY(eventually([&] { return f.find<QDockWidget>("properties").height() > 500; }));
        QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(apart);)
        QTest::keyClick(&f.surface(), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!f.document().isModified());

        f.restart();
        QVERIFY(eventually([&] { return f.surface().window() != &f.window(); }));
        f.surface().window()->close();
        QCOMPARE(f.surface().window(), &f.window());
        QVERIFY(eventually([&] { return f.surface().isVisible() && f.surface().height() > 500; }));
        COMPARE_COLOR(f.colorAt(), Qt::green);
    }

    void aKeyIsChangedAndItsConflictsAreShown() {
        Desk f;
        f.openScript(redWall);
        f.onDialog([](QDialog& dialog) {
            const auto close = qScopeGuard([&] { dialog.accept(); });
            QVERIFY2(mayAccept(dialog), qPrintable(labelsOf(dialog)));
            giveKey(dialog, u"Toggle Comment"_s, Qt::Key_W);
            QVERIFY(!mayAccept(dialog) && labelsOf(dialog).contains(u"W is needed for typing"));
            giveKey(dialog, u"Toggle Comment"_s, Qt::CTRL | Qt::Key_G);
            QVERIFY(!mayAccept(dialog) && labelsOf(dialog).contains(u"Go to Line"));
            dialog.findChild<QAction*>(u"takeKey"_s)->trigger();
            QVERIFY(mayAccept(dialog));
            // A text field on X11 has a use of its own for this one.
            giveKey(dialog, u"File: Save"_s, Qt::CTRL | Qt::Key_K);
        });
        f.trigger("editKeys");
        f.restart();
        QVERIFY(f.find<QAction>("goToLine").shortcut().isEmpty());
        QCOMPARE(f.find<QAction>("save").toolTip(), u"Save (Ctrl+K)");
        QCOMPARE(f.find<QAction>("saveScene").shortcut(), QKeySequence{Qt::CTRL | Qt::Key_K});
        f.window().showPanel(PanelId::Text, true);
        f.putCaretAt("tcMod");
        f.press(Qt::CTRL | Qt::Key_Slash);
        QVERIFY(!f.document().isModified());
        f.press(Qt::CTRL | Qt::Key_G);
        f.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(f.read(u"scripts/test.shader"_s).find("// tcMod rotate 10") != std::string::npos);

        f.trigger("openTutorial");
        const auto& manual = f.find<QTextBrowser>("manualView");
        QVERIFY(manual.toPlainText().contains(u"Ctrl+K") && !manual.toPlainText().contains(u"Ctrl+S"));
        f.onDialog([](QDialog& dialog) {
            dialog.findChild<QAction*>(u"resetKeys"_s)->trigger();
            dialog.accept();
        });
        f.trigger("editKeys");
        QVERIFY(manual.toPlainText().contains(u"Ctrl+S"));
        QCOMPARE(f.settings().allKeys().filter(u"shortcuts/"_s), QStringList{});
    }

    void theGestureThatDragsANumberIsAChoice() {
        Desk f;
        const Document& document = f.openScript(redWall);
        f.dragNumber(Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(document.isModified());
        document.undoStack().undo();
        f.onDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentText(u"Drag with the middle button"_s);
            dialog.accept();
        });
        f.trigger("editKeys");
        f.dragNumber(Qt::LeftButton, Qt::AltModifier);
        QVERIFY(!document.isModified());
        f.dragNumber(Qt::MiddleButton, {});
        QVERIFY(document.isModified());
        f.trigger("openTutorial");
        QVERIFY(f.find<QTextBrowser>("manualView").toPlainText().contains(u"Drag with the middle button"));
    }

    void theStatusBarNamesTheEncodingAndNothingIsGuessed() {
        Desk f;
        f.openScript(cyrillicWall);
        QCOMPARE(f.firstLine(), u"// Ñòåíà");
        QVERIFY(f.find<QToolButton>("encoding").text().startsWith(u"Not UTF-8"));
        f.type(u"ы"_s);
        QCOMPARE(f.firstLine(), u"// Ñòåíà");
        QVERIFY(f.find<Banner>("lacksCharacter").text().contains(u"ы"));
        QCOMPARE(f.document().bytes(), cyrillicWall);

        f.trigger("encoding-windows-1251");
        f.waitUntilIdle();
        QCOMPARE(f.firstLine(), u"// Стена");
        QCOMPARE(f.document().undoStack().count(), 0);
        f.restart();
        QCOMPARE(f.find<QToolButton>("encoding").text(), u"Windows-1251");
        f.type(u"ы"_s);
        f.trigger("save");
        QCOMPARE(f.read(u"scripts/test.shader"_s), "// \xD1\xF2\xE5\xED\xE0\xFB\n" + redWall);
    }

    void theProjectsEncodingHoldsForSearchAndConversion() {
        Desk f;
        f.write(u"lacquer.toml"_s, "encoding = 'windows-1251'");
        f.write(u"scripts/test.shader"_s, cyrillicWall);
        f.window().start({.inputs = {f.path()}, .material = u"textures/a"_s});
        f.waitUntilIdle();
        const Document& document = f.document();
        f.window().showPanel(PanelId::Explicit);
        QVERIFY(f.find<QPlainTextEdit>("otherFormat").toPlainText().contains(u"# Стена"));
        f.trigger("replace");
        f.find<QLineEdit>("findText").setText(u"стена"_s);
        for (const QString& replacement : {u"Tür"_s, u"Пол"_s}) {
            QCOMPARE(document.bytes(), cyrillicWall);
            f.find<QLineEdit>("replaceText").setText(replacement);
            f.trigger("replaceAll");
        }
        QCOMPARE(document.bytes(), "// \xCF\xEE\xEB\n" + redWall);

        f.type(u"ü"_s);
        f.trigger("mendEncoding");
        f.type(u"ü"_s);
        QCOMPARE(document.bytes(), "// Полü\n" + redWall);
        QCOMPARE(f.find<QToolButton>("encoding").text(), u"UTF-8");
        document.undoStack().setIndex(0);
        QCOMPARE(document.bytes(), cyrillicWall);
        QCOMPARE(f.firstLine(), u"// Стена");
    }
};

LACQUER_WINDOW_TEST_MAIN(WindowTest)
#include "WindowTest.moc"
