#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/assets/ModelBuilders.h"
#include "tests/widgets/ViewFixture.h"
#include "widgets/common/EmptyState.h"
#include "widgets/viewport/picture/GlView.h"

#include <QColorDialog>
#include <QComboBox>
#include <QProcess>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

constexpr std::string_view redScript = "textures/a\n{\n{\nmap $whiteimage\nrgbGen const ( 1 0 0 )\n}\n}\n";
/// White in the first half of each second, black in the second.
constexpr std::string_view blinkScript = "textures/a\n{\n{\nmap $whiteimage\nrgbGen wave square 0.5 0.5 0 1\n}\n}\n";

}  // namespace

class ViewportTest : public QObject {
    Q_OBJECT

private slots:
    /// As with a graphics card. The other tests of the window see what this machine would choose.
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("LACQUER_PICTURE"))
            qputenv("LACQUER_PICTURE", "composited");
    }

    void drawsEachShape_data() {
        QTest::addColumn<QByteArray>("shape");
        for (const char* shape : {"plane", "cube", "sphere", "cylinder", "cloth", "sprite", "model", "flat"})
            QTest::newRow(shape) << QByteArray{shape};
    }
    void drawsEachShape() {
        QFETCH(QByteArray, shape);
        ViewFixture f;
        f.openScript(redScript);
        f.trigger(("scene-" + shape).constData());
        COMPARE_COLOR(f.colorAt(), Qt::red);
        QCOMPARE(previewShapeId(f.state().preview()->spec.shape), shape.toStdString());
        f.replace("1 0 0", "0 1 0");
        COMPARE_COLOR(f.colorAt(), Qt::green);
    }

    void suitsTheSceneToTheMaterial() {
        ViewFixture f;
        f.openScript(
            "wall { { map $whiteimage } }\nsky { skyParms - 512 - \n{ map $whiteimage } }\n"
            "fog { fogParms ( 1 0 0 ) 100 }\nflag { deformVertexes wave 30 sin 0 3 0 1\n{ map $whiteimage } }");
        for (const auto& [name, title] :
             {std::pair{"sky", u"Automatic: Sky"_s}, {"fog", u"Automatic: Fog"_s}, {"flag", u"Automatic: Cloth"_s}}) {
            f.workspace().revealMaterial(name);
            f.waitUntilIdle();
            QCOMPARE(f.find<QToolButton>("sceneButton").text(), title);
        }
        f.trigger("scene-sphere");
        f.workspace().revealMaterial("sky");
        f.waitUntilIdle();
        QCOMPARE(f.find<QToolButton>("sceneButton").text(), u"Sphere"_s);
    }

    void keepsALevelsTextureOffTheModelThatBorrowsIt() {
        ViewFixture f;
        f.write(u"models/lamp.md3"_s, buildMd3({squareSurface("flame", "textures/a")}));
        f.write(u"maps/hall.bsp"_s, buildBsp({.surfaces = {bspQuad("textures/a", {}, {8, 0, 0}, {0, 8, 0})}}));
        f.openScript(redScript);
        QCOMPARE(f.find<QToolButton>("sceneButton").text(), u"Automatic: Cube"_s);
        f.trigger("scene-model");
        f.waitUntilIdle();
        QCOMPARE(f.find<QComboBox>("model").currentText(), u"lamp.md3"_s);
    }

    void orbitsAndZooms() {
        ViewFixture f;
        f.openScript(redScript);
        const QImage first = f.picture();
        const Orbit start = f.state().orbit();
        f.drag(Qt::LeftButton, {50, 20});
        QCOMPARE(f.state().orbit().pitchDegrees, start.pitchDegrees + 8);
        QVERIFY(f.picture() != first);
        QTest::keyClick(&f.surface(), Qt::Key_Plus);
        QVERIFY(f.state().orbit().distance < start.distance);
        for (int i = 0; i < 60; ++i)
            QTest::keyClick(&f.surface(), Qt::Key_Minus);
        QCOMPARE(f.state().orbit().distance, start.maximumDistance);
        f.trigger("resetCamera");
        QCOMPARE(f.picture(), first);
    }

    void showsAnotherEngineBeside() {
        ViewFixture f;
        // DarkPlaces draws only the first stage, and without its colour.
        f.write(u"blue.tga"_s, solidTga({0, 0, 255, 255}));
        f.write(u"red.tga"_s, solidTga({255, 0, 0, 255}));
        f.openScript("textures/a\n{\n{\nmap blue.tga\n}\n{\nmap $whiteimage\n}\n}\n");
        f.trigger("beside-darkplaces");
        const auto beside = [&] {
            f.waitUntilIdle();
            return finishedPicture(*f.find<ViewSurface>("secondSurface").view());
        };
        const auto middleOf = [](const QImage& image) { return image.pixelColor(image.rect().center()); };
        COMPARE_COLOR(middleOf(beside()), Qt::blue);
        COMPARE_COLOR(f.colorAt(), Qt::white);
        f.replace("blue.tga", "red.tga");
        const QImage before = beside();
        COMPARE_COLOR(middleOf(before), Qt::red);
        f.drag(Qt::LeftButton, {50, 20});
        QVERIFY(beside() != before);
        f.trigger("closeSideBySide");
        QTRY_COMPARE(f.window().findChildren<ViewSurface*>().size(), 1);
    }

    void scrubsAndPlays() {
        ViewFixture f;
        f.openScript(blinkScript);
        auto& timeline = f.find<QSlider>("timeline");
        timeline.setValue(250);
        COMPARE_COLOR(f.colorAt(), Qt::white);
        timeline.setValue(750);
        COMPARE_COLOR(f.colorAt(), Qt::black);
        QSignalSpy frames{&f.surface(), &ViewSurface::frameDrawn};
        f.trigger("playPause");
        QTRY_VERIFY_WITH_TIMEOUT(frames.size() > 5, viewPatience);
        QVERIFY(f.view().shownSeconds() > 0.75);
    }

    void drawsNoFrameAheadThatIsAlreadyShown() {
        ViewFixture f;
        f.openScript(redScript);
        QSignalSpy shown{&f.surface(), &ViewSurface::frameShown};
        f.replace("1 0 0", "0 1 0");
        QTRY_VERIFY_WITH_TIMEOUT(!shown.isEmpty(), viewPatience);
        f.view().widget().repaint();
        const QSignalSpy frames{&f.surface(), &ViewSurface::frameDrawn};
        f.view().drawAhead();
        QCOMPARE(frames.size(), 0);
    }

    void restsWhilePausedOrHidden() {
        ViewFixture f;
        f.openScript(blinkScript);
        f.picture();
        const auto isTicking = [&] { return f.surface().isTicking(); };
        QVERIFY(!isTicking());
        f.trigger("playPause");
        QVERIFY(isTicking());
        f.window().hide();
        QTRY_VERIFY_WITH_TIMEOUT(!isTicking(), viewPatience);
        QSignalSpy frames{&f.surface(), &ViewSurface::frameDrawn};
        f.replace("0.5 0.5", "0.4 0.4");
        f.waitUntilIdle();
        QCOMPARE(frames.size(), 0);
        f.window().show();
        QTRY_VERIFY_WITH_TIMEOUT(frames.size() > 3, viewPatience);
        f.trigger("playPause");
        f.picture();
        QVERIFY(!isTicking());
    }

    void followsThePlayersSettings() {
        ViewFixture f;
        f.openScript("a {\n{ map $whiteimage\nrgbGen const ( 0.25 0 0 ) }\n"
                     "{ map $whiteimage\nblendFunc add\ndetail\nrgbGen const ( 0 0.25 0 )\nalphaGen const 1 } }");
        COMPARE_COLOR(f.colorAt(), QColor(126, 126, 0));
        f.trigger("overbright");
        COMPARE_COLOR(f.colorAt(), QColor(63, 63, 0));
        f.trigger("detailStages");
        COMPARE_COLOR(f.colorAt(), QColor(63, 0, 0));
        f.trigger("picmip2");
        f.trigger("vertexLighting");
        QVERIFY(f.workspace().settings() == (PlayerSettings{0, 2, true, false}));
    }

    void showsBrokenTextRecovered() {
        ViewFixture f;
        f.openScript(redScript);
        QCOMPARE(f.banner(), QString{});
        f.replace("rgbGen const ( 1 0 0 )", "nonsense\nrgbGen const ( 0 0 1 )");
        COMPARE_COLOR(f.colorAt(), Qt::blue);
        QVERIFY2(f.banner().startsWith(u"The game rejects this material"), qPrintable(f.banner()));
        f.trigger("showAsInGame");
        const QColor grid = f.colorAt();
        QVERIFY(grid.red() == grid.blue() && grid.green() == grid.blue());
        f.replace("nonsense", "");
        COMPARE_COLOR(f.colorAt(), Qt::blue);
        QCOMPARE(f.banner(), QString{});
    }

    void keepsTheLastGoodPicture() {
        ViewFixture f;
        f.openScript(redScript);
        f.picture();
        f.document().replaceAll("", u"Cut"_s);
        COMPARE_COLOR(f.colorAt(), Qt::red);
        QVERIFY2(f.banner().contains(u"stale"), qPrintable(f.banner()));
        f.workspace().close(f.document());
        QVERIFY(f.find<EmptyState>("viewEmpty").isVisible());
    }

    void namesAMissingImage() {
        ViewFixture f;
        f.openScript("a { { map textures/<b>gone.tga } }");
        QVERIFY2(f.banner().startsWith(u"The image textures/<b>gone.tga is missing"), qPrintable(f.banner()));
    }

    void showsTheSelectedCopy() {
        ViewFixture f;
        f.openScript(std::string{redScript} + "textures/a { { map $whiteimage\nrgbGen const ( 0 1 0 ) } }");
        f.putCaretAt("0 1 0");
        COMPARE_COLOR(f.colorAt(), Qt::green);
        QVERIFY(f.banner().contains(u"does not use"));
        f.trigger("showAsInGame");
        COMPARE_COLOR(f.colorAt(), Qt::red);
    }

    void hidesStages_data() {
        QTest::addColumn<int>("hidden");
        QTest::addColumn<int>("solo");
        QTest::addColumn<int>("upTo");
        QTest::addColumn<QColor>("color");
        QTest::newRow("all") << -1 << -1 << -1 << QColor{100, 0, 60};
        QTest::newRow("eye on a merged stage") << 1 << -1 << -1 << QColor{100, 80, 60};
        QTest::newRow("up to here") << -1 << -1 << 1 << QColor{100, 0, 0};
        QTest::newRow("solo of a filter") << -1 << 1 << -1 << QColor{255, 0, 255};
    }
    void hidesStages() {
        QFETCH(int, hidden);
        QFETCH(int, solo);
        QFETCH(int, upTo);
        QFETCH(QColor, color);
        ViewFixture f;
        f.writeImage(u"base.tga"_s, {100, 80, 0});
        f.writeImage(u"tint.tga"_s, {255, 0, 255});
        f.writeImage(u"glow.tga"_s, {0, 0, 60});
        f.openScript("a {\n{ map base.tga\nrgbGen identityLighting }\n"
                     "{ map tint.tga\nblendFunc filter\nrgbGen identityLighting }\n{ map glow.tga\nblendFunc add } }");
        f.trigger("overbright");
        f.workspace().setStageVisibility({.hidden = {hidden}, .solo = solo, .upTo = upTo});
        COMPARE_COLOR(f.colorAt(), color);
    }

    void showsTheSavedVersionWhileAKeyIsHeld() {
        ViewFixture f;
        f.openScript(redScript);
        f.replace("1 0 0", "0 1 0");
        f.replace("textures/a", "textures/renamed");
        COMPARE_COLOR(f.colorAt(), Qt::green);
        QTest::keyPress(&f.surface(), Qt::Key_F6);
        COMPARE_COLOR(f.colorAt(), Qt::red);
        QTest::keyRelease(&f.surface(), Qt::Key_F6);
        COMPARE_COLOR(f.colorAt(), Qt::green);
    }

    void setsEntityColorAndLights() {
        ViewFixture f;
        f.openScript("a { { map $whiteimage\nrgbGen entity } }\nb { { map $whiteimage\nrgbGen const ( .2 .2 .2 ) } }");
        f.trigger("scene-model");
        f.onDialog([](QDialog& dialog) {
            static_cast<QColorDialog&>(dialog).setCurrentColor(Qt::blue);
            dialog.accept();
        });
        f.trigger("entityColor");
        COMPARE_COLOR(f.colorAt(), Qt::blue);
        f.trigger("scene-plane");
        f.workspace().revealMaterial("b");
        const QImage unlit = f.picture();
        f.trigger("dynamicLights");
        QVERIFY(f.picture() != unlit);
    }

    void choosesModelSkinAndFrame() {
        ViewFixture f;
        f.write(u"models/box.md3"_s, buildMd3({squareSurface("side", "textures/a", 16, {{0, 0, 0}, {0, 0, 12}})}));
        f.write(u"models/box_blue.skin"_s, "side,textures/b\n");
        f.openScript("textures/a { cull none\n{ map $whiteimage\nrgbGen const ( 1 0 0 ) } }\n"
                     "textures/b { cull none\n{ map $whiteimage\nrgbGen const ( 0 0 1 ) } }");
        COMPARE_COLOR(f.colorAt(), Qt::red);
        QCOMPARE(f.find<QComboBox>("model").currentText(), u"box.md3"_s);
        const QImage first = f.picture();
        f.find<QSpinBox>("frame").setValue(1);
        QVERIFY(f.picture() != first);
        f.find<QSpinBox>("frame").setValue(0);
        QCOMPARE(f.picture(), first);
        QTest::keyClick(&f.find<QComboBox>("skin"), Qt::Key_Down);
        COMPARE_COLOR(f.colorAt(), Qt::blue);
        f.click();
        QCOMPARE(f.workspace().selection().name(), "textures/b");
    }

    void savesPictures() {
        ViewFixture f;
        f.openScript(blinkScript);
        f.workspace().playhead().setSeconds(0.25);
        f.answerWithPath(f.path(u"../shot.png"_s));
        f.trigger("saveScreenshot");
        QCOMPARE(QImage{f.path(u"../shot.png"_s)}.convertToFormat(QImage::Format_RGB32), f.picture());

        f.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>(u"frameCount"_s)->setValue(2);
            dialog.findChild<QSpinBox*>(u"frameRate"_s)->setValue(2);
            dialog.findChild<QComboBox*>(u"frameSize"_s)->setCurrentIndex(1);
            dialog.accept();
        });
        f.answerWithPath(f.path(u"../run.png"_s));
        f.trigger("saveFrames");
        COMPARE_COLOR(QImage{f.path(u"../run-0000.png"_s)}.pixelColor(128, 128), Qt::white);
        COMPARE_COLOR(QImage{f.path(u"../run-0001.png"_s)}.pixelColor(128, 128), Qt::black);
        QVERIFY(!QFile::exists(f.path(u"../run-0002.png"_s)));
    }

    void switchesBackEnds_data() {
        QTest::addColumn<QByteArray>("route");
        QTest::newRow("copied") << "copied"_ba;
        QTest::newRow("composited") << "composited"_ba;
    }
    void switchesBackEnds() {
        QFETCH(QByteArray, route);
        const auto restore = qScopeGuard([before = qgetenv("LACQUER_PICTURE")] { qputenv("LACQUER_PICTURE", before); });
        qputenv("LACQUER_PICTURE", route);
        ViewFixture f;
        f.openScript(redScript);
        for (const BackendKind kind : {BackendKind::Gl1, BackendKind::Gles2, BackendKind::Gl2, BackendKind::Core}) {
            f.trigger(("backend-" + std::string{backendId(kind)}).c_str());
            COMPARE_COLOR(f.colorAt(), Qt::red);
            QCOMPARE(f.view().backend() == kind, whyNoContextFor(kind).isEmpty());
        }
    }

    /// `worksWithAnyDriver` runs this in a process of its own, under each driver.
    void editsWithThisDriver() {
        ViewFixture f;
        f.openScript(redScript);
        f.replace("1 0 0", "0 1 0");
        f.trigger("save");
        f.waitUntilIdle();
        QVERIFY(f.read(u"scripts/test.shader"_s).find("0 1 0") != std::string::npos);
        const QString expected = qEnvironmentVariable("LACQUER_EXPECTED_VIEW", u"lacquer::GlView"_s);
        QCOMPARE(f.find<EmptyState>("viewProblem").isVisible(), expected == u"none");
        if (expected == u"none")
            return;
        QCOMPARE(QLatin1String{f.surface().view()->widget().metaObject()->className()}, expected);
        f.picture();
        const QImage shown = f.surface().grab().toImage();
        COMPARE_COLOR(shown.pixelColor(shown.rect().center()), Qt::green);
        QCOMPARE(f.surface().view()->pixelSize().x, shown.width());
        f.window().showPanel(PanelId::Pixel);
        QTest::mouseClick(&f.surface(), Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY2(f.rows("pixelHistory").join(u' ').contains(u"|0 255 0"),
                 qPrintable(f.rows("pixelHistory").join(u' ')));
    }
    void worksWithAnyDriver_data() {
        QTest::addColumn<QString>("variables");
        QTest::newRow("high DPI") << u"QT_SCALE_FACTOR=2"_s;
        QTest::newRow("in software, at high DPI")
            << u"LIBGL_ALWAYS_SOFTWARE=1 QT_SCALE_FACTOR=2 LACQUER_PICTURE= LACQUER_EXPECTED_VIEW=lacquer::CopyingView"_s;
        QTest::newRow("OpenGL 2.1") << u"MESA_GL_VERSION_OVERRIDE=2.1"_s;
        QTest::newRow("a display without OpenGL")
            << u"QT_XCB_GL_INTEGRATION=none LACQUER_EXPECTED_VIEW=lacquer::CopyingView"_s;
        QTest::newRow("OpenGL 1.1 of 1997") << u"MESA_GL_VERSION_OVERRIDE=1.1 MESA_EXTENSION_MAX_YEAR=1997 "
                                               "LACQUER_EXPECTED_VIEW=lacquer::CopyingView"_s;
        QTest::newRow("no OpenGL")
            << u"QT_XCB_GL_INTEGRATION=none __EGL_VENDOR_LIBRARY_FILENAMES=none LACQUER_EXPECTED_VIEW=none"_s;
    }
    void worksWithAnyDriver() {
        if (QGuiApplication::platformName() != u"xcb" || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
            QSKIP("These variables are those of Mesa under X.");
        QFETCH(QString, variables);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& variable : variables.split(u' '))
            environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
        QProcess child;
        child.setProcessEnvironment(environment);
        child.setProcessChannelMode(QProcess::MergedChannels);
        child.start(QCoreApplication::applicationFilePath(), {u"editsWithThisDriver"_s});
        QVERIFY(child.waitForFinished(-1));
        QVERIFY2(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0, child.readAll().constData());
    }
};

LACQUER_WINDOW_TEST_MAIN(ViewportTest)
#include "ViewportTest.moc"
