#include "core/host/ChangeWriter.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/window/WindowFixture.h"
#include "widgets/common/Banner.h"
#include "widgets/session/GamePreferences.h"

#include <QDir>
#include <QLineEdit>
#include <QRadioButton>
#include <QThread>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// The later script of the pk3 wins `shared`, which a copy of it alone would turn round.
void openPackedGame(WindowFixture& fixture) {
    fixture.write(u"pak0.pk3"_s, buildZip({{"scripts/one.shader", "shared { sort 1 }\nfirst { sort 1 }\n"},
                                           {"scripts/two.shader", "shared { sort 2 }\nsecond { sort 2 }\n"}}));
    fixture.open();
}

const Token& sortOf(const DefinitionRef& definition) {
    return scriptOf(definition).body.directives.at(0).arguments()[0];
}

void setSort(WindowFixture& fixture, const DefinitionRef& definition, const char* sort) {
    fixture.workspace().reveal(definition);
    fixture.document().apply({{sortOf(*fixture.workspace().selection().definition).span, sort}}, {});
}

void setSort(WindowFixture& fixture, const char* name, const char* sort) {
    setSort(fixture, *fixture.workspace().game()->find(name), sort);
}

/// Clicks the named buttons of the next dialog, names the mod folder, and accepts.
void choose(WindowFixture& fixture, const QStringList& buttons) {
    fixture.onDialog([&fixture, buttons](QDialog& dialog) {
        for (const QString& name : buttons)
            dialog.findChild<QAbstractButton*>(name)->click();
        dialog.findChild<QLineEdit*>(u"modFolder"_s)->setText(fixture.path(u"../mod"_s));
        dialog.accept();
    });
}

void runCommand(WindowFixture& fixture, const char* action) {
    fixture.trigger(action);
    fixture.waitUntilIdle();
}

/// As a game that is started now reads them from the disk.
std::string sortsOnDisk(const WindowFixture& fixture) {
    QStringList roots{fixture.path(), fixture.path(u"../mod"_s)};
    roots.removeIf([](const QString& root) { return !QFileInfo::exists(root); });
    const GamePointer game = *openGame({.inputs = roots});
    std::string text;
    for (const auto& [definition, standing] : game->materials())
        text += definition.name() + '=' + std::string{sortOf(definition).text} + ' ';
    return text;
}

bool hasUnsavedText(WindowFixture& fixture) {
    return std::ranges::any_of(fixture.workspace().documents(), &Document::isModified);
}

void cancelTitledTasks(WindowFixture& fixture) {
    for (const Task& task : fixture.workspace().tasks().running()) {
        if (!task.title().isEmpty())
            task.cancel();
    }
}

}  // namespace

class SaveTest : public QObject {
    Q_OBJECT

private slots:
    void aPackedMaterialIsSavedAsACopyByDefault() {
        WindowFixture fixture;
        openPackedGame(fixture);
        setSort(fixture, "second", "7");
        choose(fixture, {});
        runCommand(fixture, "save");
        QCOMPARE(sortsOnDisk(fixture), "first=1 second=2 shared=2 textures/custom/second=7 ");
        QCOMPARE(fixture.read(u"../mod/scripts/shaderlist.txt"_s), "one\ntwo\ncustom\n");
        QCOMPARE(fixture.workspace().selection().name(), "textures/custom/second");
        QCOMPARE(fixture.workspace().options().baseGames, QStringList{fixture.path()});
        QVERIFY(!hasUnsavedText(fixture));
    }

    void aCopyAsksBeforeItDropsOtherEdits() {
        WindowFixture fixture;
        openPackedGame(fixture);
        setSort(fixture, "second", "7");
        fixture.document().apply({{{0, 0}, "// a note\n"}}, {});
        for (const QString& answer : {u"Cancel"_s, u"Drop Them"_s}) {
            QVERIFY(hasUnsavedText(fixture) && !QFileInfo::exists(fixture.path(u"../mod"_s)));
            fixture.answerWith(u"Save"_s);
            choose(fixture, {});
            fixture.answerWith(answer);
            runCommand(fixture, "closeFile");
        }
        QCOMPARE(sortsOnDisk(fixture), "first=1 second=2 shared=2 textures/custom/second=7 ");
        QCOMPARE(fixture.workspace().documents().size(), 1U);
    }

    void anOverrideChangesNothingElseAndIsRemembered() {
        WindowFixture fixture;
        openPackedGame(fixture);
        setSort(fixture, "second", "7");
        choose(fixture, {u"saveOverride"_s});
        runCommand(fixture, "save");
        QCOMPARE(sortsOnDisk(fixture), "first=1 second=7 shared=2 ");
        QVERIFY(!hasUnsavedText(fixture) && !fixture.document().file().packed);
        QVERIFY(!fixture.find<Banner>("standing").isVisible());

        // The copy is a loose script now, which needs no question.
        setSort(fixture, "shared", "8");
        runCommand(fixture, "save");
        QCOMPARE(sortsOnDisk(fixture), "first=1 second=7 shared=8 ");

        // The hidden original can still be edited, and undoes neither.
        setSort(fixture, fixture.workspace().game()->definitionsOf("second").at(1).definition, "9");
        choose(fixture, {});
        runCommand(fixture, "save");
        QCOMPARE(sortsOnDisk(fixture), "first=1 second=9 shared=8 ");
        QVERIFY(!hasUnsavedText(fixture));
    }

    void saveAllKeepsEditsOfScriptsThatHideEachOther() {
        for (const bool asPatch : {false, true}) {
            WindowFixture fixture;
            openPackedGame(fixture);
            setSort(fixture, "second", "7");
            setSort(fixture, "first", "6");
            choose(fixture, asPatch ? QStringList{u"saveOverride"_s, u"asPatch"_s} : QStringList{u"saveOverride"_s});
            choose(fixture, {});
            runCommand(fixture, "saveAll");
            QCOMPARE(sortsOnDisk(fixture), "first=6 second=7 shared=2 ");
            QCOMPARE(QFileInfo::exists(fixture.path(u"../mod/scripts"_s)), !asPatch);
            QVERIFY(!hasUnsavedText(fixture));
        }
    }

    void theDialogListsTheFilesAndCancelWritesNone() {
        WindowFixture fixture;
        openPackedGame(fixture);
        setSort(fixture, "second", "7");
        QStringList listed;
        fixture.onDialog([&](QDialog& dialog) {
            dialog.findChild<QRadioButton*>(u"saveOverride"_s)->click();
            dialog.findChild<QLineEdit*>(u"modFolder"_s)->setText(fixture.path(u"../mod"_s));
            const auto& files = *dialog.findChild<QTreeWidget*>(u"plannedFiles"_s);
            eventually([&] { return files.topLevelItemCount() > 0; });
            for (int row = 0; row < files.topLevelItemCount(); ++row)
                listed << files.topLevelItem(row)->text(0);
            dialog.reject();
        });
        runCommand(fixture, "save");
        QCOMPARE(listed, (QStringList{u"scripts/two.shader"_s, u"scripts/one.shader"_s}));
        QVERIFY(hasUnsavedText(fixture) && !QFileInfo::exists(fixture.path(u"../mod"_s)));
    }

    void aLosingDefinitionCanBeMadeToWin() {
        WindowFixture fixture;
        openPackedGame(fixture);
        fixture.workspace().reveal(fixture.workspace().game()->definitionsOf("shared").at(1).definition);
        QVERIFY(fixture.find<Banner>("standing").text().contains(u"It uses scripts/two.shader, line 1"));
        choose(fixture, {});
        runCommand(fixture, "makeWin");
        QCOMPARE(sortsOnDisk(fixture), "first=1 second=2 shared=1 ");
        QVERIFY(!fixture.find<Banner>("standing").isVisible());
    }

    void savingALooseDefinitionThatWouldLoseOffersToOverride() {
        WindowFixture fixture;
        fixture.write(u"scripts/mine.shader"_s, "first { sort 5 }\n");
        openPackedGame(fixture);
        const auto saveWith = [&](const char* sort, const QString& answer) {
            setSort(fixture,
                    {fixture.workspace().game()->sourceAt(fixture.path(u"scripts/mine.shader"_s).toStdString()), 0},
                    sort);
            fixture.answerWith(answer);
            runCommand(fixture, "save");
        };
        saveWith("6", u"Save Only This File"_s);
        QCOMPARE(fixture.read(u"scripts/mine.shader"_s), "first { sort 6 }\n");
        QCOMPARE(sortsOnDisk(fixture), "first=1 second=2 shared=2 ");
        saveWith("7", u"Save and Override"_s);
        QCOMPARE(sortsOnDisk(fixture), "first=7 second=2 shared=2 ");
    }

    void betweenLooseScriptsTheBannerNamesNoWinner() {
        WindowFixture fixture;
        fixture.write(u"scripts/a.shader"_s, "m { sort 1 }\n");
        fixture.write(u"scripts/b.shader"_s, "m { sort 2 }\n");
        fixture.open();
        const Banner& banner = fixture.find<Banner>("standing");
        for (const auto& [definition, standing] : fixture.workspace().game()->definitionsOf("m")) {
            fixture.workspace().reveal(definition);
            QVERIFY(banner.isVisible() && banner.text().endsWith(u"the game may use either."));
        }
        fixture.answerWith(u"Override"_s);
        runCommand(fixture, "makeWin");
        QCOMPARE(sortsOnDisk(fixture), "m=1 ");
        QVERIFY(!banner.isVisible() && fixture.read(u"scripts/b.shader"_s).ends_with("// m { sort 2 }\n"));
    }

    void aLatin1FileNameIsKept() {
#ifdef Q_OS_LINUX
        WindowFixture fixture;
        const std::filesystem::path script = pathOf(fixture.path(u"scripts"_s).toStdString()) / "caf\xE9.shader";
        VERIFY_SUCCEEDS(writeChanges({.files = { {script, "m { sort 1 }\n"} }}));
        fixture.open();
        setSort(fixture, "m", "2");
        runCommand(fixture, "save");
        runCommand(fixture, "reloadGame");
        QCOMPARE(*readDiskFile(script.string(), 99), "m { sort 2 }\n");
        QCOMPARE(fixture.workspace().game()->sources().size(), 1U);
        QVERIFY(!hasUnsavedText(fixture));
        // Qt cannot spell the name to clear it away.
        std::filesystem::remove(script);
#else
        QSKIP("Only Linux has names that are not Unicode.");
#endif
    }

    void aCancelledPackLeavesTheOldOne_data() {
        QTest::addColumn<int>("step");
        QTest::newRow("while compressing") << 0;
        QTest::newRow("while writing") << 1;
    }
    void aCancelledPackLeavesTheOldOne() {
        QFETCH(int, step);
        WindowFixture fixture;
        fixture.write(u"maps/mine.bsp"_s, buildBsp({.surfaces = {bspQuad("a", {0, 0, 0}, {1, 0, 0}, {0, 1, 0})}}));
        fixture.write(u"../out/mine.pk3"_s, "old");
        fixture.openScript("a { { map $whiteimage } }");
        int started = 0;
        std::size_t running = 0;
        const QObject context;
        connect(&fixture.workspace().tasks(), &Tasks::changed, &context, [&] {
            const std::vector<Task>& tasks = fixture.workspace().tasks().running();
            const bool isNew = std::exchange(running, tasks.size()) <= tasks.size() && !tasks.empty() &&
                               tasks.back().title().startsWith(u"Packing");
            if (isNew && started++ == step) {
                // The work is done by now, and only its result is on its way.
                QThread::msleep(200);
                cancelTitledTasks(fixture);
            }
        });
        fixture.onDialog([&](QDialog& dialog) {
            fixture.waitUntilIdle();
            fixture.answerWithPath(fixture.path(u"../out/mine.pk3"_s));
            fixture.answerWith(u"Yes"_s);
            dialog.accept();
        });
        runCommand(fixture, "packLevel");
        QVERIFY(started > step);
        QCOMPARE(fixture.read(u"../out/mine.pk3"_s), "old");
        QVERIFY(eventually(
            [&] { return QDir{fixture.path(u"../out"_s)}.entryList(QDir::Files | QDir::Hidden).size() == 1; }));
    }

    void aCancelledChangeOfDialectChangesNothing() {
        WindowFixture fixture;
        openPackedGame(fixture);
        fixture.trigger("dialect-jk");
        cancelTitledTasks(fixture);
        fixture.waitUntilIdle();
        runCommand(fixture, "reloadGame");
        QVERIFY(fixture.workspace().options().dialect == Dialect::Q3 &&
                fixture.find<QAction>("dialect-q3").isChecked());
        QVERIFY(!loadGamePreferences(fixture.settings(), fixture.workspace().options()).dialect);
    }

    void anEditedPackedScriptOutlastsADialectThatDoesNotReadIt() {
        WindowFixture fixture;
        openPackedGame(fixture);
        setSort(fixture, "second", "7");
        for (const char* dialect : {"dialect-jk", "dialect-q3"}) {
            runCommand(fixture, dialect);
            QVERIFY(!fixture.window().findChild<Banner*>(u"gone"_s) &&
                    !fixture.window().findChild<Banner*>(u"conflict"_s));
        }
        QCOMPARE(std::string{sortOf(*fixture.workspace().game()->find("second")).text}, "7");
    }

    void aNoticeAboutTheDiskGoesWithItsCause() {
        WindowFixture fixture;
        const QString path = u"scripts/test.shader"_s;
        fixture.openScript("m { sort 1 }\n");
        const auto shows = [&](const QString& name) { return fixture.window().findChild<Banner*>(name) != nullptr; };
        QFile::remove(fixture.path(path));
        QVERIFY(eventually([&] { return shows(u"gone"_s); }));
        fixture.write(path, "m { sort 1 }\n");
        QVERIFY(eventually([&] { return !shows(u"gone"_s); }));

        setSort(fixture, "m", "2");
        fixture.write(path, "theirs { }\n");
        QVERIFY(eventually([&] { return shows(u"conflict"_s); }));
        fixture.write(path, "m { sort 1 }\n");
        QVERIFY(eventually([&] { return !shows(u"conflict"_s); }));
    }

    void baseGameTakesSeveralFolders() {
        WindowFixture fixture;
        const QStringList bases{fixture.path(u"../base"_s), fixture.path(u"../mission"_s)};
        fixture.write(u"../base/scripts/a.shader"_s, "a { }");
        fixture.write(u"../mission/scripts/b.shader"_s, "b { }");
        fixture.openScript("m { }");
        fixture.onDialog([&](QDialog& dialog) {
            for (int i = 0; i < bases.size(); ++i)
                dialog.findChildren<QLineEdit*>().at(i)->setText(bases[i]);
            dialog.accept();
        });
        runCommand(fixture, "baseGame");
        QCOMPARE(fixture.workspace().options().baseGames, bases);
        QCOMPARE(fixture.workspace().game()->materials().size(), 3U);
    }
};

}  // namespace lacquer

LACQUER_WINDOW_TEST_MAIN(lacquer::SaveTest)
#include "SaveTest.moc"
