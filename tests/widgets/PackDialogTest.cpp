#include "core/host/OpenGame.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/window/WindowFixture.h"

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
            files = dialog.findChild<QTreeWidget*>(QStringLiteral("packFiles"))->topLevelItemCount();
            warning = dialog.findChild<QListWidget*>(QStringLiteral("packNotes"))->item(0)->text();
            fixture.answerWithPath(fixture.path(QStringLiteral("../mine.pk3")));
            dialog.accept();
        });
        fixture.trigger("packLevel");
        fixture.waitUntilIdle();

        QCOMPARE(files, 3);
        QVERIFY(warning.contains(u"<b>gone"));
        const Result<std::string> script =
            openFiles({fixture.path(QStringLiteral("../mine.pk3"))}).read("scripts/mine.shader");
        QVERIFY(script && script->ends_with("\nwall { { map stone } }\n"));
    }
};

}  // namespace lacquer

LACQUER_WINDOW_TEST_MAIN(lacquer::PackDialogTest)
#include "PackDialogTest.moc"
