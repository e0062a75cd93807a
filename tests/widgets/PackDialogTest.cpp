#include "core/game/files/AssetLoading.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/window/WindowFixture.h"
#include "widgets/problems/ProblemStore.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListView>
#include <QListWidget>
#include <QTreeWidget>

namespace lacquer {

class PackDialogTest : public QObject {
    Q_OBJECT

private slots:
    void showsThePlanAndWritesIt() {
        WindowFixture fixture;
        const auto wall = [](const char* material) { return bspQuad(material, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}); };
        fixture.write(QStringLiteral("maps/mine.bsp"), buildBsp({.surfaces = {wall("wall"), wall("<b>gone")}}));
        fixture.writeImage(QStringLiteral("stone.tga"), Qt::gray);
        fixture.openScript("wall { { map stone } }\nunused { }");

        int files = 0;
        QString warning;
        fixture.onDialog([&](QDialog& dialog) {
            fixture.waitUntilIdle();
            files = dialog.findChild<QTreeWidget*>(QStringLiteral("packFiles"))->topLevelItem(0)->childCount();
            warning = dialog.findChild<QListWidget*>(QStringLiteral("packNotes"))->item(0)->text();
            // A missing material is an error, so it asks first.
            fixture.answerWith(QStringLiteral("Pack Anyway"));
            fixture.answerWithPath(fixture.path(QStringLiteral("../mine.pk3")));
            dialog.accept();
        });
        fixture.trigger("packLevel");
        fixture.waitUntilIdle();

        QCOMPARE(files, 4);
        QVERIFY(warning.contains(u"<b>gone"));
        const Result<std::string> script =
            openFiles({fixture.path(QStringLiteral("../mine.pk3"))}).read("scripts/mine.shader");
        QVERIFY(script && script->ends_with("\nwall { { map stone } }\n"));
    }

    void makesALevelshotFromTheViewUnderAnotherName() {
        WindowFixture fixture;
        fixture.write(QStringLiteral("maps/mine.bsp"),
                      buildBsp({.surfaces = {bspQuad("wall", {0, 0, 0}, {1, 0, 0}, {0, 1, 0})}}));
        fixture.openScript("wall { { map $whiteimage } }");
        fixture.workspace().setLevel(QStringLiteral("mine"));
        fixture.waitUntilIdle();
        fixture.onDialog([&](QDialog& dialog) {
            fixture.waitUntilIdle();
            dialog.findChild<QLineEdit*>(QStringLiteral("packName"))->setText(QStringLiteral("mine_b2"));
            dialog.findChild<QCheckBox*>(QStringLiteral("packLevelshot"))->click();
            fixture.waitUntilIdle();
            fixture.answerWithPath(fixture.path(QStringLiteral("../out.pk3")));
            dialog.accept();
        });
        fixture.trigger("packLevel");
        fixture.waitUntilIdle();

        const FileSystem written = openFiles({fixture.path(QStringLiteral("../out.pk3"))});
        QVERIFY(written.find("maps/mine_b2.bsp") && written.find("scripts/mine_b2.arena"));
        const Result<LoadedImage> levelshot = loadImage(written, "levelshots/mine_b2");
        QVERIFY(levelshot && levelshot->image.width == 512);
    }

    void packsASetWithoutALevel() {
        WindowFixture fixture;
        for (const char* image :
             {"textures/keep/wall", "textures/keep/lamp", "textures/other/a", "env/shine", "editor/lamp"})
            fixture.writeImage(QString::fromLatin1(image) + QStringLiteral(".tga"), Qt::gray);
        fixture.write(QStringLiteral("textures/keep/wall.xcf"), "layers");
        fixture.write(QStringLiteral("textures/keep/licence.txt"), "free");
        const std::string lamp = "textures/keep/lamp\n{\nqer_editorimage editor/lamp.tga\n{\nmap env/shine\n}\n}";
        fixture.openScript("textures/keeper/b { { map textures/other/a } }\n" + lamp);
        fixture.workspace().revealMaterial("textures/keep/lamp");
        int notes = -1;
        fixture.onDialog([&](QDialog& dialog) {
            fixture.waitUntilIdle();
            notes = dialog.findChild<QListWidget*>(QStringLiteral("packNotes"))->count();
            fixture.answerWithPath(fixture.path(QStringLiteral("../keep.pk3")));
            dialog.accept();
        });
        fixture.trigger("packSet");
        fixture.waitUntilIdle();

        QCOMPARE(notes, 0);
        const FileSystem written = openFiles({fixture.path(QStringLiteral("../keep.pk3"))});
        std::string paths;
        for (const GameFile* file : written.list())
            paths += file->path + ' ';
        QCOMPARE(paths, "editor/lamp.tga env/shine.tga scripts/keep.shader textures/keep/lamp.tga "
                        "textures/keep/licence.txt textures/keep/wall.tga ");
        const std::string script = *written.read("scripts/keep.shader");
        QCOMPARE(script.substr(script.find('\n')), "\n\n" + lamp + '\n');
    }

    void theProblemsPanelRepairsAnImage() {
        WindowFixture fixture;
        fixture.write(QStringLiteral("a.tga"), tgaHeader(3, 1, 2, 8, 0x20) + "ab");
        fixture.openScript("icon { { map a } }");
        QAbstractItemView& list = fixture.find<QListView>("problemList");
        QVERIFY(eventually([&] { return list.model()->rowCount() == 1; }));
        QVERIFY(list.model()->index(0, 0).data().toString().contains(u"upside down"));
        QVERIFY(eventually([&] {
            const FileProblems* marks = fixture.find<ProblemStore>().find(fixture.document().source());
            return marks != nullptr && marks->diagnostics.size() == 1;
        }));
        list.setCurrentIndex(list.model()->index(0, 0));
        fixture.answerWith(QStringLiteral("Save it as a plain TGA"));
        fixture.trigger("fixProblem");
        QVERIFY(eventually([&] { return list.model()->rowCount() == 0; }));
        QVERIFY(fixture.read(QStringLiteral("a.tga")) == tgaHeader(2, 1, 2, 24) + "bbbaaa");
    }
};

}  // namespace lacquer

LACQUER_WINDOW_TEST_MAIN(lacquer::PackDialogTest)
#include "PackDialogTest.moc"
