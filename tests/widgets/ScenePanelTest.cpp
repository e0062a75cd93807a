#include "renderer/scenes/SceneFile.h"
#include "renderer/scenes/SceneHandling.h"
#include "tests/support/assets/Sounds.h"
#include "tests/widgets/ViewFixture.h"
#include "widgets/common/Banner.h"
#include "widgets/common/EmptyState.h"
#include "widgets/files/Opener.h"
#include "widgets/viewport/sound/ViewSound.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QUndoStack>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// The window on a small game, with a new scene around the red material.
class SceneFixture : public ViewFixture {
public:
    SceneFixture() {
        writeImage(u"red.tga"_s, QColor{200, 0, 0});
        writeImage(u"blue.tga"_s, QColor{0, 0, 200});
        openScript("textures/r\n{\n{\nmap red.tga\n}\n}\ntextures/b\n{\n{\nmap blue.tga\n}\n}\n"
                   "textures/sky\n{\nskyParms - 512 -\n{\nmap blue.tga\n}\n}\n");
    }

    void start(const char* action = "newScene") {
        trigger(action);
        waitUntilIdle();
    }
    qsizetype recoveryFiles() { return QDir{path(u"../settings/recovery"_s)}.entryList({u"*.cbor"_s}).size(); }
    /// Kills the window once it has a recovery file, and starts another on the game.
    bool crash() {
        const qsizetype others = recoveryFiles();
        const bool written = eventually([&] { return recoveryFiles() > others; });
        destroyWindow();
        window().start({.inputs = {path()}});
        waitUntilIdle();
        return written;
    }
    SceneEditor& editor() { return state().editor(); }
    const SceneObject& object(std::size_t index) { return editor().document().objects.at(index); }
    QListWidget& list() { return find<QListWidget>("sceneObjects"); }
    QString names() {
        QStringList texts;
        for (int row = 0; row < list().count(); ++row)
            texts << list().item(row)->text();
        return texts.join(u'|');
    }
    /// One of the form's controls, in which it types and presses Enter.
    template <typename Control>
    void type(const char* row, const QString& text, int place = 0) {
        auto* control =
            find<QWidget>("sceneForm").findChild<QWidget*>(QLatin1String{row})->findChildren<Control*>()[place];
        control->setFocus();
        control->selectAll();
        QTest::keyClicks(control, text + u'\r');
    }
    QPoint pixelOf(const glm::vec3& point) {
        const glm::vec2 pixel =
            SceneLens{state().orbit(), glm::vec2(surface().width(), surface().height())}.pixelOf(point).value();
        return {qRound(pixel.x), qRound(pixel.y)};
    }
    void dragBetween(QPoint from, QPoint to) {
        QTest::mousePress(&surface(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&surface(), (from + to) / 2);
        QTest::mouseMove(&surface(), to);
        QTest::mouseRelease(&surface(), Qt::LeftButton, {}, to);
    }
    void pick(const QString& text) {
        QTest::keyClicks(window().focusWidget(), text + u'\r');
        waitUntilIdle();
    }
};

constexpr QColor sceneRed{200, 0, 0};
constexpr QColor sceneBlue{0, 0, 200};

}  // namespace

class ScenePanelTest : public QObject {
    Q_OBJECT

private slots:
    void editsObjectsAndUndoesThat() {
        SceneFixture f;
        f.start();
        QVERIFY(f.state().inScene() && f.find<EmptyState>("sceneEmpty").isHidden());
        COMPARE_COLOR(f.colorAt(), sceneRed);
        f.trigger("add-light");
        f.press(Qt::CTRL | Qt::Key_D);
        f.press(Qt::Key_F2);
        QTest::keyClicks(f.window().focusWidget(), u"<b>lamp\r"_s);
        QVERIFY(eventually([&] { return f.names() == u"New scene*|cube|light|<b>lamp"; }));
        f.press(Qt::ALT | Qt::Key_Up);
        f.list().setCurrentRow(3);
        f.press(Qt::Key_Delete);
        QCOMPARE(f.names(), u"New scene*|cube|<b>lamp");
        f.list().item(2)->setCheckState(Qt::Unchecked);

        f.list().setCurrentRow(1);
        f.type<QLineEdit>("scene.material", u"textures\\b"_s);
        COMPARE_COLOR(f.colorAt(), sceneBlue);
        f.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_COLOR(f.colorAt(), sceneRed);
        f.trigger("redo");
        f.type<QDoubleSpinBox>("scene.position", u"500.5"_s, 1);
        QCOMPARE(f.object(0).position.y, 500.5F);
        QVERIFY(!isNear(f.colorAt(), sceneBlue));
        for (int step = 0; step < 8; ++step)
            f.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(f.names(), u"New scene|cube");
        COMPARE_COLOR(f.colorAt(), sceneRed);
        QVERIFY(!f.document().isModified());
    }

    void anObjectCanGoWhileItsFieldIsBeingEdited() {
        SceneFixture f;
        f.start();
        f.list().setCurrentRow(1);
        auto* field = f.find<QWidget>("sceneForm").findChild<QWidget*>(u"scene.material"_s)->findChild<QLineEdit*>();
        field->setFocus();
        QTest::keyClicks(field, u"x"_s);
        f.trigger("deleteObject");
        QCOMPARE(f.names(), u"New scene*");
    }

    void aReloadLeavesUndoWithTheScene() {
        SceneFixture f;
        f.start();
        f.trigger("add-light");
        f.workspace().reload(f.workspace().options());
        f.waitUntilIdle();
        f.trigger("undo");
        QCOMPARE(f.names(), u"New scene|cube");
    }

    void showsEditsToMaterialsAndLeavesTheirUndoAlone() {
        SceneFixture f;
        f.start();
        f.trigger("add-sphere");
        f.window().showPanel(PanelId::Text, true);
        f.replace("red.tga", "blue.tga");
        COMPARE_COLOR(f.colorAt(), sceneBlue);
        f.trigger("undo");
        COMPARE_COLOR(f.colorAt(), sceneRed);
        QCOMPARE(f.names(), u"New scene*|cube|sphere");
        f.trigger("scene-automatic");
        f.waitUntilIdle();
        QVERIFY(!f.state().inScene());
    }

    void selectsAndDragsInTheViewport() {
        SceneFixture f;
        f.start();
        const Orbit camera = f.state().orbit();
        f.drag(Qt::LeftButton, {10, 0});
        QVERIFY(f.state().orbit() != camera && !f.workspace().scene()->isModified());
        f.click();
        QCOMPARE(f.list().currentRow(), 1);

        f.dragBetween(f.pixelOf({-64, 40, 20}), f.pixelOf({-64, -60, 20}));
        QVERIFY(glm::distance(f.object(0).position, {0, -100, 64}) < 12);
        QCOMPARE(f.object(0).position.z, 64.0F);
        const glm::vec3 before = f.object(0).position;
        const QPoint arrow = f.pixelOf(before) - QPoint{0, 50};
        f.dragBetween(arrow, arrow - QPoint{20, 30});
        QVERIFY(f.object(0).position.z > 80 && glm::vec2{f.object(0).position} == glm::vec2{before});
        QCOMPARE(f.workspace().scene()->undoStack().count(), 2);
        f.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(f.object(0).position, before);

        QTest::mousePress(&f.surface(), Qt::LeftButton, {}, arrow);
        QTest::mouseMove(&f.surface(), arrow + QPoint{0, 20});
        f.press(Qt::Key_Escape);
        QTest::mouseRelease(&f.surface(), Qt::LeftButton, {}, arrow);
        QCOMPARE(f.object(0).position, before);
        QCOMPARE(f.workspace().scene()->undoStack().count(), 1);

        f.workspace().revealMaterial("textures/b");
        QTest::mouseDClick(&f.surface(), Qt::LeftButton, {}, f.pixelOf(before));
        QCOMPARE(f.workspace().selection().name(), "textures/r");
        f.click({0.02, 0.02});
        QCOMPARE(f.list().currentRow(), 0);
    }

    void pilesPicturesAndCountsTheirDraws() {
        SceneFixture f;
        f.start("newFlatScene");
        f.trigger("add-picture");
        f.workspace().revealMaterial("textures/b");
        f.trigger("add-picture");
        COMPARE_COLOR(f.colorAt(), sceneBlue);
        f.list().item(1)->setCheckState(Qt::Unchecked);
        f.list().item(1)->setCheckState(Qt::Checked);
        QCOMPARE(f.names(), u"New scene*|picture 2|picture");
        COMPARE_COLOR(f.colorAt(), sceneRed);

        f.trigger("add-picture");
        f.window().showPanel(PanelId::DrawOrder);
        const auto says = [&](const QString& counts) {
            return eventually([&] {
                return std::ranges::any_of(f.window().findChildren<QLabel*>(),
                                           [&](const QLabel* label) { return label->text().contains(counts); });
            });
        };
        QVERIFY(says(u"one by one: batches 3, passes 3. Grouped: batches 3, passes 3."_s));
        const QPoint middle = f.surface().rect().center();
        f.dragBetween(middle, middle + QPoint{f.surface().height() / 3, 0});
        QVERIFY(says(u"one by one: batches 3, passes 3. Grouped: batches 2, passes 2."_s));
    }

    void savesOpensAndNeverDropsChanges() {
        SceneFixture f;
        f.start();
        f.trigger("add-plume");
        f.answerWith(u"Cancel"_s);
        QVERIFY(!f.window().close());
        f.answerWith(u"Cancel"_s);
        f.start();
        QCOMPARE(f.names(), u"New scene*|cube|plume");
        f.answerWithPath(f.path(u"mine.scene.toml"_s));
        f.list().setFocus();
        f.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(f.names(), u"mine|cube|plume");
        QVERIFY(readScene(f.read(u"mine.scene.toml"_s)).document == f.editor().document());

        f.write(u"bad.scene.toml"_s, "format = 'lacquer-scene'\nversion = 1\nroom = 1");
        f.answerWithPath(f.path(u"bad.scene.toml"_s));
        f.start("openScene");
        QVERIFY(f.notices().last().endsWith(u"bad.scene.toml:3: 'room' takes true or false."));
        const std::string theirs = f.read(u"mine.scene.toml"_s) + "# theirs\n";
        f.write(u"mine.scene.toml"_s, theirs);
        f.trigger("add-cube");
        f.answerWith(u"Cancel"_s);
        f.trigger("saveScene");
        QCOMPARE(f.read(u"mine.scene.toml"_s), theirs);
        f.answerWithPath(f.path(u"mine.scene.toml"_s));
        f.answerWith(u"Discard"_s);
        f.start("openScene");
        QCOMPARE(f.names(), u"mine|cube|plume");
        QVERIFY(!f.hasUnusedAnswers());
    }

    void savingKeepsTheCameraWithoutAnUndoStep() {
        SceneFixture f;
        f.start();
        f.trigger("add-light");
        f.drag(Qt::RightButton, {30, 0});
        const Orbit camera = f.state().orbit();
        f.answerWithPath(f.path(u"a.scene.toml"_s));
        f.trigger("saveScene");
        QVERIFY(camera != SceneDocument{}.camera && readScene(f.read(u"a.scene.toml"_s)).document->camera == camera);
        f.trigger("undo");
        QCOMPARE(f.names(), u"a*|cube");
        QVERIFY(f.state().orbit() == camera);
    }

    void aDragWhileTheNextSceneLoadsLeavesItsCameraAlone() {
        SceneFixture f;
        f.start();
        SceneDocument next;
        next.camera.distance = 777;
        f.workspace().openScene(sceneFileAt({}), writeScene(next), writeScene(next));
        f.state().setCamera(f.state().orbit());
        f.waitUntilIdle();
        QCOMPARE(f.editor().document().camera.distance, 777.0F);
    }

    void leavingTheSceneGoesBackToTheChosenModel() {
        SceneFixture f;
        f.state().showModel({.model = "models/a.md3"});
        f.state().showScene();
        f.state().leaveScene();
        QCOMPARE(std::get<ModelChoice>(f.state().options().place).model, "models/a.md3");
    }

    void followsTheDiskLikeAnyDocument() {
        SceneFixture f;
        const QString file = u"../outside.scene.toml"_s;
        const std::string start = "format='lacquer-scene'\nversion=1\n[[object]]\nkind='cube'\nname=";
        f.write(file, start + "'one'");
        f.find<Opener>().openPath(f.path(file));
        QCOMPARE(f.names(), u"outside|one");
        f.list().item(1)->setCheckState(Qt::Unchecked);
        f.list().item(1)->setCheckState(Qt::Checked);
        QCOMPARE(f.workspace().scene()->bytes(), start + "'one'");

        f.write(file, start + "'two'");
        QVERIFY(eventually([&] { return f.names() == u"outside|two"; }));
        f.trigger("add-light");
        f.write(file, start + "broken");
        QVERIFY(eventually([&] { return f.window().findChild<QAction*>(u"takeTheirs"_s) != nullptr; }));
        f.trigger("takeTheirs");
        f.trigger("add-plume");
        QCOMPARE(f.workspace().scene()->bytes(), start + "broken");
        f.trigger("undo");
        QCOMPARE(f.names(), u"outside*|two|light");
    }

    void aFirstSceneGoesWhereScenesAreLookedFor() {
        SceneFixture f;
        f.start();
        f.onDialog([](QDialog& dialog) { dialog.reject(); });
        f.trigger("saveScene");
        QVERIFY(!QFileInfo::exists(f.path(u"scenes"_s)));
        f.onDialog([](QDialog& dialog) { dialog.accept(); });
        f.trigger("saveScene");
        QVERIFY(QFileInfo::exists(f.path(u"scenes/untitled.scene.toml"_s)));
    }

    void anUnsavedSceneOutlivesACrash() {
        SceneFixture f;
        f.start();
        f.trigger("add-terrain");
        QVERIFY(f.crash());
        QCOMPARE(f.find<Banner>("recovery").text(), u"Lacquer ended with unsaved changes to a new scene.");
        f.start("restoreUnsaved");
        QCOMPARE(f.names(), u"New scene*|cube|terrain");
        QVERIFY(f.state().inScene());
        f.answerWith(u"Discard"_s);
        QVERIFY(f.window().close());
        f.destroyWindow();
        QCOMPARE(f.editor().number(), 0);
        QCOMPARE(f.recoveryFiles(), 0);
    }

    void eachWindowsSceneIsKeptUntilItIsTaken() {
        SceneFixture f;
        for (const char* action : {"add-terrain", "add-plume"}) {
            f.start();
            f.trigger(action);
            QVERIFY(f.crash());
        }
        const QList<QAction*> offers = f.window().findChildren<QAction*>(u"restoreUnsaved"_s);
        QCOMPARE(offers.size(), 2);
        offers[0]->trigger();
        QStringList scenes{f.names()};
        f.answerWith(u"Cancel"_s);
        offers[1]->trigger();
        QCOMPARE(f.names(), scenes[0]);
        QVERIFY(eventually([&] { return f.recoveryFiles() == 2; }));
        f.answerWith(u"Discard"_s);
        offers[1]->trigger();
        (scenes << f.names()).sort();
        QCOMPARE(scenes, (QStringList{u"New scene*|cube|plume"_s, u"New scene*|cube|terrain"_s}));
    }

    void saveAllSavesASceneWhileNoFileIsOpen() {
        SceneFixture f;
        f.start();
        f.trigger("add-terrain");
        f.trigger("closeFile");
        QVERIFY(f.workspace().documents().empty());
        f.answerWithPath(f.path(u"a.scene.toml"_s));
        f.trigger("saveAll");
        QVERIFY(readScene(f.read(u"a.scene.toml"_s)).document == f.editor().document());
    }

    void refusesWhatPassesALimit() {
        SceneFixture f;
        f.start();
        f.trigger("add-plume");
        f.trigger("add-plume");
        f.type<QDoubleSpinBox>("scene.particles", u"400"_s);
        QCOMPARE(f.object(2).particles, 24);
        QVERIFY(f.notices().last().contains(u"at most 400 particles"));
    }

    void skyAndBloomAreOptionsOrTheScenes() {
        SceneFixture f;
        f.trigger("scene-plane");
        f.trigger("skyBackdrop");
        f.pick(u"textures/sky"_s);
        COMPARE_COLOR(f.colorAt({0.02, 0.02}), sceneBlue);
        COMPARE_COLOR(f.colorAt(), sceneRed);
        f.onDialog([](QDialog& dialog) {
            dialog.findChild<QSlider*>(u"threshold"_s)->setValue(20);
            dialog.accept();
        });
        f.trigger("bloomSettings");
        QVERIFY(f.colorAt().red() > 210);

        f.start();
        QCOMPARE(f.editor().document().sky, "textures/sky");
        f.trigger("bloom");
        COMPARE_COLOR(f.colorAt(), sceneRed);
        QVERIFY(f.workspace().scene()->isModified() && f.state().options().bloom.enabled);
        f.trigger("undo");
        f.trigger("backend-gl1");
        QVERIFY(eventually([&] { return f.find<QLabel>("viewCaption").text().contains(u"cannot draw bloom"); }));

        QVERIFY(f.window().close());
        f.destroyWindow();
        f.window().start({});
        f.waitUntilIdle();
        QVERIFY(f.state().options().bloom == BloomSetting({true, 0.2F, 1}) && f.state().inScene());
        QCOMPARE(f.state().options().sky, "textures/sky");
    }

    void aSoundObjectIsHeardFromItsSideUntilPaused() {
        ViewFixture f;
        f.write(u"sound/hum.wav"_s, toneWav(1));
        f.openScript("a { { map $whiteimage } }");
        auto& sound = f.find<ViewSound>();
        QVERIFY(!sound.action()->isChecked());
        sound.setOutput([] { return Failure{{"There is no sound device."}}; });
        f.trigger("sound");
        f.waitUntilIdle();
        QVERIFY(!sound.action()->isChecked() && f.notices().contains(u"There is no sound device."));

        std::shared_ptr<Mixer> mixer = *Mixer::openForBuffers(22050);
        sound.setOutput([mixer] { return mixer; });
        f.trigger("sound");
        const std::string scene = "format = \"" + std::string{sceneFileFormat} +
                                  "\"\nversion = 1\n[camera]\nyaw = 0\ndistance = 100\n"
                                  "[[object]]\nkind = \"sound\"\nsound = \"sound/hum.wav\"\nposition = [0, 400, 64]\n";
        f.workspace().openScene({}, scene, scene);
        f.state().showScene();
        const auto heard = [&](bool isPlaying) {
            f.waitUntilIdle();
            f.workspace().playhead().setPlaying(isPlaying);
            mixer->mix(2205);
            return loudnessOf(mixer->mix(2205));
        };
        const glm::dvec2 playing = heard(true);
        QVERIFY2(playing.x > 1000 && playing.x > 2 * playing.y, qPrintable(u"%1 %2"_s.arg(playing.x).arg(playing.y)));
        QVERIFY(heard(false).x < 2);
    }
};

}  // namespace lacquer

LACQUER_WINDOW_TEST_MAIN(lacquer::ScenePanelTest)
#include "ScenePanelTest.moc"
