#include "core/assets/Limits.h"
#include "core/host/DiskFile.h"
#include "tests/widgets/ViewFixture.h"

#include <QDirIterator>
#include <QLabel>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

/// A court with lamps and a sun, as the map compiler lit it.
class CourtFixture : public ViewFixture {
public:
    explicit CourtFixture(std::string_view material) {
        const QDir game{QStringLiteral(LACQUER_RELIT "/lamp-stronger/was")};
        for (QDirIterator files{game.path(), QDir::Files, QDirIterator::Subdirectories}; files.hasNext();) {
            const QString path = files.next();
            write(game.relativeFilePath(path), *readDiskFile(path, limits::mebibyte));
        }
        open();
        workspace().revealMaterial(material);
        waitUntilIdle();
    }

    double brightness() {
        waitUntilIdle();
        while (state().light().isRefining())
            QTest::qWait(10);
        const QImage image = picture();
        double sum = 0;
        for (int index = 0; index < image.width() * image.height(); ++index)
            sum += qGray(image.pixel(index % image.width(), index / image.width()));
        return sum / (image.width() * image.height());
    }

    QString caption() { return find<QLabel>("viewCaption").text(); }
};

}  // namespace

class LightViewTest : public QObject {
    Q_OBJECT

private slots:
    void relightsTheLevelAsItIsEdited() {
        CourtFixture f{"textures/court/lamp"};
        f.workspace().setLevel(u"level"_s);
        const double compiled = f.brightness();
        f.replace("1500", "6000");
        const double relit = f.brightness();
        QVERIFY(relit > compiled + 5);
        QVERIFY(f.caption().startsWith(u"Light preview"));

        f.trigger("savedVersion");
        QCOMPARE(f.brightness(), compiled);
        f.trigger("savedVersion");
        // The level has not been compiled again, so saving changes nothing.
        f.trigger("save");
        QCOMPARE(f.brightness(), relit);
        f.workspace().setLevel({});
        f.waitUntilIdle();
        f.workspace().setLevel(u"level"_s);
        QCOMPARE(f.brightness(), relit);

        f.replace("6000", "1500");
        QCOMPARE(f.brightness(), compiled);
        QVERIFY(!f.caption().contains(u"Light preview"));
    }

    void onlyALampsEditHoldsThePictureBack() {
        CourtFixture f{"textures/court/lamp"};
        f.replace("1500", "1500 ");
        QVERIFY(!f.state().isAboutToChange());
        f.workspace().setLevel(u"level"_s);
        f.waitUntilIdle();
        f.replace("1500", "6000");
        QVERIFY(f.state().isAboutToChange());
        f.waitUntilIdle();
        QVERIFY(!f.state().isAboutToChange());
    }

    void aLampLightsItsRoom() {
        CourtFixture f{"textures/court/lamp"};
        const double strong = f.brightness();
        f.replace("1500", "50");
        const double weak = f.brightness();
        QVERIFY(weak < strong - 5);
        f.trigger("savedVersion");
        QCOMPARE(f.brightness(), strong);
        f.trigger("savedVersion");
        QCOMPARE(f.brightness(), weak);
    }

    void aLampThatNoListNamesLightsItsRoomToo() {
        CourtFixture f{"textures/court/lamp"};
        const double listed = f.brightness();
        f.write(u"scripts/shaderlist.txt"_s, "other\n");
        f.workspace().reload();
        QCOMPARE(f.brightness(), listed);
    }

    void theSunIsDraggedInOneStep() {
        CourtFixture f{"textures/court/sky"};
        const double lit = f.brightness();
        const std::string before = f.document().bytes();
        auto& sun = f.find<QWidget>("sunHandle");
        QVERIFY(sun.isVisible());
        QTest::mousePress(&sun, Qt::LeftButton);
        for (const QPoint place : {QPoint{40, 40}, f.surface().rect().center()})
            QTest::mouseMove(&sun, sun.mapFromParent(place));
        QTest::mouseRelease(&sun, Qt::LeftButton);
        // The preview's camera looks that way.
        QVERIFY(f.document().bytes().find("q3map_sun 1 0.9 0.7 110 20 20\n") != std::string::npos);
        QVERIFY(f.brightness() != lit);
        f.trigger("undo");
        QCOMPARE(f.document().bytes(), before);
    }
};

LACQUER_WINDOW_TEST_MAIN(LightViewTest)
#include "LightViewTest.moc"
