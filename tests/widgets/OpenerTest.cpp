#include "core/host/DiskFile.h"
#include "tests/support/window/WindowFixture.h"

#include "tests/support/assets/GameFolder.h"
#include "widgets/files/Opener.h"

#include <QTreeWidget>

using namespace lacquer;
using namespace Qt::StringLiterals;

class OpenerTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsOpenedFromOutsideJoinsTheGame_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("opened");
        QTest::newRow("a script") << "../export/a.shader" << "../export/a.shader";
        QTest::newRow("a folder of scripts") << "../export/a.shader" << "../export";
        QTest::newRow("an explicit file") << "../export/a.material.toml" << "../export/a.material.toml";
        QTest::newRow("a folder of them") << "../export/a.material.toml" << "../export";
        QTest::newRow("a script of loose work") << "../work/scripts/a.shader" << "../work/scripts/a.shader";
    }
    void whatIsOpenedFromOutsideJoinsTheGame() {
        QFETCH(QString, file);
        QFETCH(QString, opened);
        WindowFixture fixture;
        fixture.write(file, file.endsWith(u".toml") ? "format = 1\n" : "b { { map wall.tga } }");
        fixture.writeImage(u"wall.tga"_s, Qt::red);
        Document& edited = fixture.openScript("a { { map wall.tga } }");
        edited.apply({{{0, 0}, "// mine\n"}}, {});

        fixture.find<Opener>().openPath(fixture.path(opened));
        fixture.waitUntilIdle();
        QCOMPARE(QString::fromStdString(fixture.document().location()), QDir::cleanPath(fixture.path(file)));
        QVERIFY(fixture.workspace().game()->files()->findImage("wall") != nullptr);
        QCOMPARE(fixture.workspace().documents().size(), 2);
        QVERIFY(edited.isModified());
    }

    void aCheckThatTheProjectFileTurnsOffShowsAsOff() {
        WindowFixture fixture;
        fixture.write(u"lacquer.toml"_s, "disabled_checks = ['cull-front']");
        fixture.find<Opener>().open({.inputs = {fixture.path()}});
        fixture.waitUntilIdle();
        fixture.onDialog([](QDialog& dialog) {
            const auto rows = dialog.findChild<QTreeWidget*>()->findItems(u"cull-front"_s, Qt::MatchExactly);
            dialog.accept();
            QCOMPARE(rows.at(0)->checkState(0), Qt::Unchecked);
            QVERIFY(rows.at(0)->isDisabled());
        });
        fixture.trigger("chooseChecks");
        QVERIFY(!fixture.hasUnusedAnswers());
    }

    void aSceneGivenAtTheStartOpensInItsGame() {
        WindowFixture fixture;
        fixture.write(u"scripts/a.shader"_s, "a { { map $whiteimage } }");
        fixture.write(u"scenes/a.scene.toml"_s, "format = \"lacquer-scene\"\nversion = 1\n");
        fixture.find<Opener>().open({.inputs = {fixture.path(u"scenes/a.scene.toml"_s)}});
        fixture.waitUntilIdle();
        QVERIFY(fixture.workspace().game()->find("a"));
        QCOMPARE(fixture.workspace().scene()->fileName(), u"a.scene.toml"_s);
    }

    void aScriptOfAnotherGameOpensThatGame() {
        WindowFixture fixture;
        fixture.write(u"../q3/baseq3/pak0.pk3"_s, buildZip({}));
        fixture.write(u"../q3/mod/scripts/a.shader"_s, "b { { map $whiteimage } }");
        fixture.openScript("a { { map $whiteimage } }");
        fixture.find<Opener>().openPath(fixture.path(u"../q3/mod/scripts/a.shader"_s));
        fixture.waitUntilIdle();
        QCOMPARE(toQStrings(fixture.workspace().game()->files()->roots()),
                 (QStringList{QDir::cleanPath(fixture.path(u"../q3/baseq3"_s)),
                              QDir::cleanPath(fixture.path(u"../q3/mod"_s))}));
    }
};

LACQUER_WINDOW_TEST_MAIN(OpenerTest)
#include "OpenerTest.moc"
