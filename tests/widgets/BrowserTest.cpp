#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/window/WindowFixture.h"

#include "core/host/InstalledGames.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/GameFolder.h"
#include "widgets/browser/MaterialListModel.h"
#include "widgets/browser/MaterialSearch.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/Theme.h"
#include "widgets/files/Opener.h"
#include "widgets/shell/WindowCommands.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QListView>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

QStringList namesFound(WindowFixture& fixture, const QString& query) {
    fixture.find<QLineEdit>("materialSearch").setText(query);
    fixture.waitUntilIdle();
    const auto& model = fixture.find<MaterialListModel>();
    QStringList names;
    for (int row = 0; row < model.rowCount(); ++row)
        names << model.index(row).data().toString();
    return names;
}

void writeSmallGame(WindowFixture& fixture) {
    fixture.writeImage(u"textures/t/brick.tga"_s, Qt::red);
    fixture.writeImage(u"textures/t/brick2.tga"_s, Qt::green);
    fixture.write(u"scripts/a.shader"_s,
                  "textures/t/wall\n{\n\t{\n\t\tmap textures/t/brick.tga\n\t\ttcMod scroll 1 0\n\t}\n}\n\n"
                  "textures/t/broken { { mpa x } }\ntextures/t/twice { }\n");
    fixture.write(u"pak0.pk3"_s,
                  buildZip({{"scripts/b.shader",
                             "textures/t/scroll { { map textures/t/brick2.jpg } }\ntextures/t/twice { }\n"}}));
    fixture.open();
}

void answerWithName(WindowFixture& fixture, const QString& name) {
    fixture.onDialog([name](QDialog& dialog) {
        dialog.findChild<QLineEdit*>(u"materialName"_s)->setText(name);
        dialog.accept();
    });
}

void collectShortcuts(const QList<QAction*>& actions, QStringList& keys) {
    for (const QAction* action : actions) {
        if (action->menu() != nullptr)
            collectShortcuts(action->menu()->actions(), keys);
        for (const QKeySequence& shortcut : action->shortcutContext() >= Qt::WindowShortcut &&
                                                    action->shortcutContext() != Qt::WidgetWithChildrenShortcut
                                                ? action->shortcuts()
                                                : QList<QKeySequence>{})
            keys << shortcut.toString();
    }
}

}  // namespace

class BrowserTest : public QObject {
    Q_OBJECT

private slots:
    void searchesByNameKeywordImageAndQuality() {
        WindowFixture f;
        const QAbstractItemModelTester tester{&f.find<MaterialListModel>()};
        writeSmallGame(f);
        QCOMPARE(namesFound(f, {}).join(u' '), u"broken scroll twice wall"_s);
        QCOMPARE(namesFound(f, u"SCROLL"_s).join(u' '), u"scroll wall"_s);
        QCOMPARE(namesFound(f, u"keyword:tcmod"_s).join(u' '), u"wall"_s);
        QCOMPARE(namesFound(f, u"image:textures\\t\\brick2.tga"_s).join(u' '), u"scroll brick2"_s);
        QCOMPARE(namesFound(f, u"is:broken"_s).join(u' '), u"broken"_s);
        QCOMPARE(namesFound(f, u"is:overridden"_s).join(u' '), u"twice"_s);
        QCOMPARE(namesFound(f, u"is:packed name:sc"_s).join(u' '), u"scroll"_s);
        f.workspace().revealMaterial("textures/t/wall");
        f.trigger("findImageUsers");
        QCOMPARE(namesFound(f, f.find<QLineEdit>("materialSearch").text()).join(u' '), u"wall brick"_s);
    }

    void searchesByLevel() {
        WindowFixture f;
        f.open({.inputs = {sampleGameFolder()}});
        QVERIFY(namesFound(f, u"court"_s).contains(u"lava"));
        QCOMPARE(namesFound(f, u"level:nowhere"_s), QStringList{});
    }

    void aSearchThatIsTypedGivesWhatAFreshOneDoes() {
        WindowFixture f;
        f.open({.inputs = {sampleGameFolder()}});
        const Game& game = *f.workspace().game();
        QVERIFY(narrowsSearch(game, u"wall l"_s, u"wal"_s));
        for (const QString& query : {u"sample/wall l"_s, u"court la"_s, u"wall.tga"_s, u"is:own b"_s, u"a \"b c"_s}) {
            for (qsizetype typed = 1; typed <= query.size(); ++typed) {
                QStringList fresh;
                for (const FoundMaterial& one :
                     searchMaterials(game, query.first(typed), f.workspace().usageIndex().get()))
                    fresh << QString::fromUtf8(one.name).section(u'/', -1);
                QCOMPARE(namesFound(f, query.first(typed)), fresh);
            }
        }
    }

    void browsingKeepsOneTabAndAHistory() {
        WindowFixture f;
        writeSmallGame(f);
        f.press(Qt::CTRL | Qt::Key_1);
        QTest::keyClicks(f.window().focusWidget(), u"scroll\r"_s);
        f.waitUntilIdle();
        QCOMPARE(f.workspace().selection().name(), "textures/t/scroll");
        f.press(Qt::Key_Down);
        QCOMPARE(f.workspace().selection().name(), "textures/t/wall");
        QCOMPARE(f.workspace().documents().size(), 1U);
        f.trigger("goBack");
        QCOMPARE(f.workspace().selection().name(), "textures/t/scroll");
    }

    void thumbnailsAreRenderedAndFollowEdits() {
        WindowFixture f;
        Document& document = f.openScript("a\n{\n\t{\n\t\tmap $whiteimage\n\t\trgbGen const ( 0 0 1 )\n\t}\n}\n");
        const auto centre = [&f] {
            const QImage image =
                f.find<MaterialListModel>().index(0).data(Qt::DecorationRole).value<QPixmap>().toImage();
            return image.isNull() ? QColor{} : image.pixelColor(image.rect().center());
        };
        QVERIFY(eventually([&] { return centre() == Qt::blue; }));
        const auto at = static_cast<std::uint32_t>(document.bytes().find("0 0 1"));
        document.apply({{{at, at + 5}, "0 1 0"}}, {});
        QVERIFY(eventually([&] { return centre() == Qt::green; }));
    }

    void litMaterialsGoIntoAnExplicitFileWithTheirMaps() {
        WindowFixture f;
        f.writeImage(u"textures/t/brick_n.tga"_s, QColor{128, 128, 255});
        f.write(u"materials/other.material.toml"_s, "");
        writeSmallGame(f);
        for (const QString& name : {u"textures/t/first"_s, u"textures/t/second"_s}) {
            f.onDialog([&](QDialog& dialog) {
                auto* recipes = dialog.findChild<QListView*>(u"recipes"_s);
                recipes->setCurrentIndex(
                    recipes->model()
                        ->match(recipes->model()->index(0, 0), Qt::DisplayRole, u"Lit"_s, 1, Qt::MatchExactly)
                        .front());
                dialog.findChild<QLineEdit*>(u"materialName"_s)->setText(name);
                dialog.findChild<QLineEdit*>(u"materialImage"_s)->setText(u"textures/t/brick"_s);
                dialog.accept();
            });
            f.trigger("newMaterial");
            QCOMPARE(f.workspace().selection().definition->name(), name.toStdString());
            QCOMPARE(f.workspace().material()->verdict, Verdict::Accepted);
            QCOMPARE(findKind<NormalMap>(f.workspace().material()->material.stages.front().features)->file.path,
                     "textures/t/brick_n.tga");
        }
        f.trigger("save");
        QCOMPARE(f.read(u"materials/t.material.toml"_s), f.document().bytes());
        QCOMPARE(f.document().source()->definitions().size(), 2U);
    }

    void anUnscriptedImageGetsAGlow() {
        WindowFixture f;
        writeSmallGame(f);
        f.press(Qt::CTRL | Qt::Key_P);
        QTest::keyClicks(f.window().focusWidget(), u"t bri2\r"_s);
        QCOMPARE(f.workspace().selection().image, "textures/t/brick2");
        QVERIFY(f.find<EmptyState>("noScript").isVisible());
        f.onDialog([](QDialog& dialog) {
            auto* recipes = dialog.findChild<QListView*>(u"recipes"_s);
            recipes->setCurrentIndex(recipes->model()->index(1, 0));
            dialog.accept();
        });
        f.trigger("writeScript");
        QCOMPARE(f.workspace().selection().definition->name(), "textures/t/brick2");
        QCOMPARE(f.workspace().material()->material.stages.back().blend, addBlend);
        f.trigger("save");
        QCOMPARE(f.read(u"scripts/t.shader"_s), f.document().bytes());
    }

    void aDroppedImageWithHolesBecomesACutOut() {
        WindowFixture f;
        writeSmallGame(f);
        f.workspace().revealMaterial("textures/t/wall");
        Bitmap fence = solidBitmap({90, 90, 90, 255});
        fence.pixel(1, 1)[3] = 0;
        f.write(u"../My Fence.TGA"_s, buildTga(fence));
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(f.path(u"../My Fence.TGA"_s))});
        QDragEnterEvent enter{QPoint{5, 5}, Qt::CopyAction, &mime, Qt::LeftButton, {}};
        QDropEvent drop{{5, 5}, Qt::CopyAction, &mime, Qt::LeftButton, {}};
        f.answerWith(u"Create"_s);
        QApplication::sendEvent(&f.window(), &enter);
        QApplication::sendEvent(&f.window(), &drop);
        QVERIFY(eventually([&] { return f.workspace().selection().name() == "textures/t/my_fence"; }));
        QCOMPARE(f.workspace().material()->verdict, Verdict::Accepted);
        QCOMPARE(f.workspace().material()->material.stages.front().alphaTest.compare, Compare::GreaterEqual);
        QCOMPARE(f.read(u"textures/t/my_fence.tga"_s), f.read(u"../My Fence.TGA"_s));
    }

    void duplicatesRenamesAndDeletes() {
        WindowFixture f;
        writeSmallGame(f);
        f.workspace().revealMaterial("textures/t/wall");
        answerWithName(f, u"textures/t/copy"_s);
        f.trigger("duplicateMaterial");
        answerWithName(f, u"textures/t/renamed"_s);
        f.trigger("renameMaterial");
        QVERIFY(eventually([&] { return namesFound(f, u"tcmod"_s).join(u' ') == u"renamed wall"; }));
        f.trigger("deleteMaterial");
        QVERIFY(!f.document().isModified());
    }

    void renamingShowsItsChangesAndThenFollowsThrough() {
        WindowFixture f;
        const auto mapOf = [](const std::string& name) {
            return "{ { ( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) " + name + " 0 0 } }";
        };
        writeSmallGame(f);
        f.write(u"maps/late.map"_s, mapOf("t/wall"));
        f.workspace().revealMaterial("textures/t/wall");
        QStringList shown;
        const auto rename = [&](const QString& from, const QString& to, bool accepts, bool saves = false) {
            f.onDialog([&](QDialog& dialog) {
                auto* subject = dialog.findChild<QComboBox*>(u"renameSubject"_s);
                subject->setCurrentIndex(subject->findData(from));
                dialog.findChild<QLineEdit*>(u"materialName"_s)->setText(to);
                dialog.accept();
            });
            if (saves)
                f.answerWith(u"Save All"_s);
            f.onDialog([&](QDialog& dialog) {
                shown.clear();
                for (QTreeWidgetItemIterator item{dialog.findChild<QTreeWidget*>()}; *item != nullptr; ++item)
                    shown << (*item)->text(0).simplified();
                dialog.done(accepts ? QDialog::Accepted : QDialog::Rejected);
            });
            f.trigger("renameMaterial");
            QVERIFY(eventually([&] { return !f.hasUnusedAnswers(); }));
            f.waitUntilIdle();
        };
        rename(u"textures/t/wall"_s, u"textures/t/hall"_s, false);
        QVERIFY2(shown.contains(u"maps/late.map") && shown.contains(u"textures/t/wall \u2192 textures/t/hall"),
                 qPrintable(shown.join(u'|')));
        QCOMPARE(f.read(u"maps/late.map"_s), mapOf("t/wall"));

        f.document().apply({{{0, 0}, "// mine\n"}}, u"Type"_s);
        rename(u"textures/t/wall"_s, u"textures/t/hall"_s, true, true);
        QCOMPARE(f.read(u"maps/late.map"_s), mapOf("t/hall"));
        QVERIFY(f.read(u"scripts/a.shader"_s).starts_with("// mine\ntextures/t/hall\n"));
        QVERIFY(!f.document().isModified());

        rename(u"textures/t/brick.tga"_s, u"textures/t/stone.tga"_s, true);
        QCOMPARE(f.workspace().material()->imageLoads.front().path, "textures/t/stone.tga");

        rename(u"textures/t/"_s, u"textures/set"_s, true);
        QVERIFY2(shown.contains(u"pak0.pk3/scripts/b.shader"), qPrintable(shown.join(u'|')));
        QCOMPARE(f.workspace().selection().name(), "textures/set/hall");
        QCOMPARE(f.workspace().material()->imageLoads.front().path, "textures/set/stone.tga");
        QCOMPARE(f.read(u"maps/late.map"_s), mapOf("set/hall"));
        QVERIFY(!QFileInfo::exists(f.path(u"textures/t"_s)));
    }

    void theSampleOpensByItsName() {
        WindowFixture f;
        f.window().start({.inputs = {u"sample"_s}});
        f.waitUntilIdle();
        QCOMPARE(f.workspace().options().inputs, QStringList{sampleGameFolder()});
    }

    void thePaletteRunsAnyCommandAndTheThemeIsKept() {
        WindowFixture f;
        f.openScript("a { }\n");
        f.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QTest::keyClicks(f.window().focusWidget(), u"light theme\r"_s);
        QCOMPARE(currentTheme(), ThemeMode::Light);
        applyTheme(ThemeMode::Dark);
        applyStoredTheme(f.settings());
        QCOMPARE(currentTheme(), ThemeMode::Light);
    }

    void thePaletteOutlivesADialogThatAClickOpens() {
        WindowFixture f;
        f.openScript("a { }\n");
        f.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QTest::keyClicks(f.window().focusWidget(), u"about lacquer"_s);
        const QPointer list = f.window().focusWidget()->parentWidget()->findChild<QListWidget*>();
        f.answerWith(u"OK"_s);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QVERIFY(!f.hasUnusedAnswers() && !list.isNull());
        QTRY_VERIFY(list.isNull());
    }

    void thePaletteAddsToTheScene() {
        WindowFixture f;
        f.openScript("a { { map $whiteimage } }\n");
        f.trigger("newScene");
        QSignalSpy added{&f.find<QAction>("add-plume"), &QAction::triggered};
        f.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QTest::keyClicks(f.window().focusWidget(), u"add plume\r"_s);
        QCOMPARE(added.size(), 1);
    }

    void germanLeavesNumbersAlone() {
        WindowFixture f;
        f.settings().setValue("language", u"de"_s);
        QLocale::setDefault(QLocale{QLocale::German});
        applyLanguage(f.settings());
        const QString title = f.window().menuBar()->actions().first()->iconText();
        f.settings().setValue("language", u"en"_s);
        QCOMPARE(QDoubleSpinBox{}.textFromValue(1234.5), u"1234.50"_s);
        applyLanguage(f.settings());
        QCOMPARE(title, u"Datei"_s);
    }

    void theWindowFitsASmallScreenAndIsAccessible() {
        WindowFixture f;
        f.window().start({});
        f.waitUntilIdle();
        QCOMPARE(f.window().minimumSizeHint().expandedTo({1280, 680}), QSize(1280, 680));
        for (const QAbstractButton* button : f.window().findChildren<QAbstractButton*>()) {
            QVERIFY2(!button->isVisible() ||
                         !(button->text() + button->accessibleName() + button->toolTip()).isEmpty() ||
                         button->parent()->inherits("QLineEdit") || button->objectName().startsWith(u"qt_"),
                     qPrintable(QDebug::toString(button) + u" in "_s + QDebug::toString(button->parent())));
        }
        QStringList keys;
        collectShortcuts(f.window().menuBar()->actions(), keys);
        for (const QString& key : std::as_const(keys))
            QVERIFY2(keys.count(key) == 1, qPrintable(key));
    }
};

LACQUER_WINDOW_TEST_MAIN(BrowserTest)
#include "BrowserTest.moc"
