#include "tests/support/editing/RandomEdits.h"
#include "tests/support/window/WindowFixture.h"
#include "widgets/forms/ImagePicker.h"
#include "widgets/forms/WaveEditor.h"
#include "widgets/stages/StageModel.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTextCursor>
#include <QTextDocument>
#include <QToolButton>
#include <QTreeView>
#include <QUndoStack>

using namespace lacquer;

namespace {

const std::string lamp =
    "textures/t/a\r\n{\r\n\tq3map_surfacelight 400\r\n"
    "\t{\r\n\t\tmap textures/t/a.tga\r\n\t}\r\n"
    "\t// glow\r\n\t{\r\n\t\tmap textures/t/b.tga\r\n\t\tblendFunc add\r\n"
    "\t\trgbGen wave sin .5 .5 0 1\r\n\t\ttcMod scale 2 2\r\n\t\ttcMod rotate 30\r\n\t}\r\n}\r\n"
    "textures/t/b\r\n{\r\n\t{\r\n\t\tmap textures/t/b.tga\r\n\t\trgbGen const ( 1 1 1 )\r\n\t}\r\n}\r\n";

class FormsFixture : public WindowFixture {
public:
    explicit FormsFixture(const std::string& text = lamp) : m_original{text} {
        for (const char* name : {"a", "b", "plain", "plain_glow"})
            writeImage(QStringLiteral("textures/t/%1.tga").arg(QLatin1String{name}), Qt::gray);
        write(text.starts_with("format") ? QStringLiteral("materials/t.material.toml")
                                         : QStringLiteral("scripts/t.shader"),
              text);
        workspace().playhead().setPlaying(false);
        open();
        workspace().revealMaterial("textures/t/a");
        window().showPanel(PanelId::Properties);
        waitUntilIdle();
    }

    void selectStage(int stage) {
        workspace().selectStage(stage);
        waitUntilIdle();
    }

    bool holds(std::string_view text) { return document().bytes().find(text) != std::string::npos; }
    int steps() { return document().undoStack().index(); }
    bool isOriginal() { return document().bytes() == m_original; }

    /// Whether the text is the first text with only this changed.
    bool changedOnly(std::string_view from, std::string_view to) {
        std::string expected = m_original;
        expected.replace(expected.find(from), from.size(), to);
        if (document().bytes() != expected)
            qWarning("The text is:\n%s", document().bytes().c_str());
        return document().bytes() == expected;
    }

    QTreeView& tree() { return find<QTreeView>("stageTree"); }
    StageModel& stages() { return *static_cast<StageModel*>(tree().model()); }
    QPoint centreOf(int stage, int column = StageModel::Name) {
        return tree().visualRect(stages().indexOfStage(stage, column)).center();
    }
    void click(int stage, int column = StageModel::Name) {
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, centreOf(stage, column));
    }
    WaveEditor& curve(const char* name) { return dynamic_cast<WaveEditor&>(find<QWidget>(name)); }

    void choose(const char* name, const QString& choice) {
        auto& box = find<QComboBox>(name);
        box.setCurrentText(choice);
        emit box.textActivated(choice);
    }

private:
    std::string m_original;
};

/// Drags through each offset in turn.
void drag(QWidget& widget, QPoint from, const QList<QPoint>& offsets) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (const QPoint offset : offsets) {
        QMouseEvent move{QEvent::MouseMove, from + offset,  widget.mapToGlobal(from + offset),
                         Qt::NoButton,      Qt::LeftButton, {}};
        QApplication::sendEvent(&widget, &move);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, from + offsets.back());
}

}  // namespace

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void treeAndCaretShareOneSelection_data() {
        QTest::addColumn<bool>("isExplicit");
        QTest::newRow("script") << false;
        QTest::newRow("explicit") << true;
    }

    void treeAndCaretShareOneSelection() {
        QFETCH(bool, isExplicit);
        FormsFixture f{isExplicit ? editedExplicitFile() : editedScript()};
        const QAbstractItemModelTester tester{&f.stages()};
        f.click(1);
        QCOMPARE(f.workspace().selection().stage, 1);
        f.putCaretAt("scroll");
        QCOMPARE(f.tree().currentIndex(), f.stages().indexOfStage(2));
        QCOMPARE(f.document().caret(), f.document().bytes().find("scroll"));
        QVERIFY(f.tree()
                    .currentIndex()
                    .data(StageModel::DetailRole)
                    .toString()
                    .startsWith(u"Add \u00b7 2 frames \u00b7 wave"));
        f.workspace().revealMaterial("textures/t/b");
        QCOMPARE(f.stages().rowCount(f.stages().indexOfStage(-1)), 1);
    }

    void ticksChooseWhatIsDrawn() {
        FormsFixture f;
        f.click(0, StageModel::Shown);
        QCOMPARE(f.workspace().stageVisibility(), StageVisibility{.hidden = {0}});
        f.click(1, StageModel::Solo);
        QCOMPARE(f.workspace().stageVisibility().solo, 1);
        f.click(0, StageModel::UpTo);
        QCOMPARE(f.workspace().stageVisibility(), (StageVisibility{.hidden = {0}, .upTo = 0}));
        f.tree().setFocus();
        QTest::keyClick(&f.tree(), Qt::Key_A);
        QCOMPARE(f.workspace().stageVisibility(), StageVisibility{});
        QVERIFY(f.isOriginal());
    }

    void draggingReordersStages() {
        FormsFixture f;
        f.click(1, StageModel::Shown);
        drag(*f.tree().viewport(), f.centreOf(1), {f.centreOf(0) - f.centreOf(1) - QPoint{0, 8}});
        QVERIFY(f.holds("400\r\n\t// glow\r\n\t{\r\n\t\tmap textures/t/b.tga"));
        QCOMPARE(f.workspace().selection().stage, 0);
        QCOMPARE(f.workspace().stageVisibility().hidden, std::set{0});
        QCOMPARE(f.steps(), 1);
    }

    void keysCopyAndDeleteStages() {
        FormsFixture f;
        f.click(1);
        f.tree().setFocus();
        QTest::keySequence(&f.tree(), QKeySequence::Copy);
        f.workspace().revealMaterial("textures/t/b");
        QTest::keySequence(&f.tree(), QKeySequence::Paste);
        QVERIFY(f.holds("( 1 1 1 )\r\n\t}\r\n\t// glow\r\n\t{\r\n\t\tmap textures/t/b.tga\r\n"));
        QTest::keyClick(&f.tree(), Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(f.workspace().selection().stage, 2);
        QTest::keyClick(&f.tree(), Qt::Key_Delete);
        QTest::keyClick(&f.tree(), Qt::Key_Delete);
        QVERIFY(f.isOriginal());
    }

    void anUnscriptedImageGetsAGlowInOneStep() {
        FormsFixture f;
        QVERIFY(f.workspace().revealMaterial("textures/t/plain"));
        const std::vector<Stage> before = f.workspace().material()->material.stages;
        f.trigger("add-stage-glow");
        const std::vector<Stage> after = f.workspace().material()->material.stages;
        QCOMPARE(after.size(), before.size() + 1);
        QVERIFY(std::equal(before.begin(), before.end(), after.begin()));
        QCOMPARE(std::get<FileImage>(after.back().image).path, "textures/t/plain_glow.tga");
        QCOMPARE(after.back().blend, addBlend);
        QCOMPARE(f.steps(), 1);
    }

    void draggingANumberIsOneStep() {
        FormsFixture f;
        f.selectStage(1);
        const QPointer number = &f.find<QLineEdit>("rgbGen#0/base");
        drag(*number, {10, 10}, {{10, 0}, {20, 0}, {0, 0}});
        QVERIFY(f.isOriginal());
        QCOMPARE(f.steps(), 0);
        drag(*number, {10, 10}, {{10, 0}, {20, 0}, {40, 0}});
        QVERIFY(f.changedOnly("sin .5", "sin .7"));
        QCOMPARE(f.steps(), 1);
        f.document().undoStack().undo();
        QCOMPARE(number->text(), u".5");
    }

    void typingANumberIsOneStep() {
        FormsFixture f;
        f.selectStage(1);
        auto& number = f.find<QLineEdit>("tcMod#1/degrees per second");
        QTest::mouseClick(&number, Qt::LeftButton);
        QTest::keyClicks(&number, QStringLiteral("-12,5"));
        QVERIFY(number.hasFocus());
        QVERIFY(f.changedOnly("rotate 30", "rotate -12.5"));
        QTest::keyClick(&number, Qt::Key_Escape);
        QVERIFY(f.isOriginal());
        QTest::keyClick(&number, Qt::Key_Up);
        QTest::keyClick(&number, Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(f.changedOnly("rotate 30", "rotate 41"));
        QCOMPARE(f.steps(), 1);
    }

    void eachWaveHandleChangesOneNumber() {
        FormsFixture f;
        f.selectStage(1);
        WaveEditor& curve = f.curve("rgbGen#0/curve");
        // A drag is whole pixels, so a period has to be too.
        if (const double x = curve.handlePosition(WaveEditor::Handle::Period).x(); x != qRound(x))
            curve.setFixedWidth(curve.width() - 1);
        const auto place = [&](WaveEditor::Handle handle) { return curve.handlePosition(handle).toPoint(); };
        const QPoint peak = place(WaveEditor::Handle::Peak);
        const QPoint base = place(WaveEditor::Handle::Base);
        drag(curve, peak, {{0, 5}, {2, base.y() - peak.y()}});
        QVERIFY(f.changedOnly("sin .5 .5 0 1", "sin .5 0 0 1"));
        f.document().undoStack().undo();
        const QPoint period = place(WaveEditor::Handle::Period);
        drag(curve, period, {{5, 0}, {period.x() - base.x() - 6, 0}});
        QVERIFY(f.changedOnly("sin .5 .5 0 1", "sin .5 .5 0 0.5"));
        f.document().undoStack().undo();
        QVERIFY(!curve.clips());
        drag(curve, base, {{0, 5}, {0, base.y() - peak.y()}});
        QVERIFY(f.changedOnly("sin .5 .5 0 1", "sin 0 .5 0 1"));
        QVERIFY(curve.clips());
        QCOMPARE(f.steps(), 1);
    }

    void theSameEditorsServeExplicitFiles() {
        FormsFixture f{editedExplicitFile()};
        f.selectStage(2);
        drag(f.find<QLineEdit>("stage.2.color.modifiers.0/amplitude"), {10, 10}, {{-20, 0}, {-40, 0}});
        QVERIFY(f.changedOnly("base = 0.5, amplitude = 0.5", "base = 0.5, amplitude = 0.3"));
        QVERIFY(!f.curve("stage.2.color.modifiers.0/curve").clips());
        f.find<QAbstractButton>("blend-blend").click();
        QCOMPARE(f.workspace().material()->material.stages[2].blend, alphaBlend);
        QCOMPARE(f.steps(), 2);
    }

    void choicesKeepTheirEditor() {
        FormsFixture f;
        f.selectStage(1);
        const QPointer source = &f.find<QComboBox>("rgbGen#0/source");
        source->setFocus();
        f.choose("rgbGen#0/source", QStringLiteral("const"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(source && source->hasFocus());
        QVERIFY(f.changedOnly("wave sin .5 .5 0 1", "const ( 1 1 1 )"));
    }

    void linesAreAddedMovedAndRemoved() {
        FormsFixture f;
        f.selectStage(1);
        f.find<QToolButton>("tcMod#1/up").click();
        QVERIFY(f.holds("tcMod rotate 30\r\n\t\ttcMod scale 2 2"));
        f.find<QToolButton>("tcMod#0/close").click();
        f.find<QToolButton>("add-depthWrite").click();
        QVERIFY(f.changedOnly("tcMod rotate 30", "depthWrite"));
        f.find<QAbstractButton>("blend-multiply").click();
        QVERIFY(f.holds("blendFunc filter"));
        QCOMPARE(f.steps(), 4);
    }

    void ticksAndNotesOfTheMaterial() {
        FormsFixture f;
        QCOMPARE(f.find<QWidget>("q3map_surfaceLight#0").findChild<QLabel*>()->text(),
                 u"Takes effect when the map is compiled.");
        QVERIFY(!f.find<QCheckBox>("tick-slick").isVisible());
        f.find<QToolButton>("allTicks").click();
        QVERIFY(f.find<QCheckBox>("tick-slick").isVisible());
        f.find<QCheckBox>("tick-slick").click();
        QVERIFY(f.changedOnly("400", "400\r\n\tsurfaceParm slick"));
        f.find<QCheckBox>("tick-slick").click();
        QVERIFY(f.isOriginal());
    }

    void theColourPickerWritesExactBytes() {
        FormsFixture f;
        f.workspace().revealMaterial("textures/t/b");
        f.selectStage(0);
        f.find<QAbstractButton>("rgbGen#0/swatch").click();
        auto& dialog = f.find<QColorDialog>();
        for (int byte = 0; byte < 256; byte += 7) {
            dialog.setCurrentColor({255, byte, 0});
            const Color& color = f.workspace().material()->material.stages[0].color;
            QCOMPARE(findKind<ConstantColor>(color.modifiers)->value[1], byte);
        }
        QCOMPARE(f.steps(), 1);
        dialog.reject();
        QVERIFY(f.isOriginal());
        QCOMPARE(f.steps(), 0);
    }

    void theImagePickerSearchesAndPreviews() {
        FormsFixture f;
        f.selectStage(0);
        f.find<QWidget>("image/image").findChild<QAbstractButton*>()->click();
        auto& picker = f.find<ImagePicker>();
        QCOMPARE(picker.name(), "textures/t/a.tga");
        QTest::keyClicks(picker.findChild<QLineEdit*>(), QStringLiteral("t/ GLOW"));
        picker.accept();
        QVERIFY(f.changedOnly("t/a.tga", "t/plain_glow.tga"));
        QCOMPARE(f.steps(), 1);
    }

    void everyControlHasANameAndATabStop() {
        FormsFixture f;
        f.selectStage(1);
        auto& panel = f.find<QWidget>("properties");
        QSet<QWidget*> reached;
        for (QWidget* stop = f.find<QWidget>("formParts").nextInFocusChain(); !reached.contains(stop);
             stop = stop->nextInFocusChain())
            reached << stop;
        for (QWidget* widget : panel.findChildren<QWidget*>()) {
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            const bool isControl = button != nullptr || widget->inherits("QLineEdit") || widget->inherits("QComboBox");
            if (!isControl || !widget->isVisible() || widget->parent() == &panel)
                continue;
            QVERIFY2(!widget->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()),
                     qPrintable(widget->objectName()));
            QVERIFY2((widget->focusPolicy() & Qt::TabFocus) != 0 && reached.contains(widget),
                     qPrintable(widget->accessibleName()));
        }
    }

    void anySequenceUndoesToTheSameBytes_data() { treeAndCaretShareOneSelection_data(); }

    void anySequenceUndoesToTheSameBytes() {
        QFETCH(bool, isExplicit);
        FormsFixture f{isExplicit ? editedExplicitFile() : editedScript()};
        Document& document = f.document();
        // No event loop runs here, so the editors that the form drops would pile up.
        connect(&f.workspace(), &Workspace::gameChanged, &document,
                [] { QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); });
        for (unsigned seed = 0; seed < 5; ++seed) {
            std::mt19937 random{seed};
            for (int step = 0; step < 15 && !document.source()->definitions().empty(); ++step) {
                if (random() % 4 == 0) {
                    QTextCursor cursor{&document.text()};
                    cursor.setPosition(
                        static_cast<int>(random() % static_cast<unsigned>(document.text().characterCount())));
                    if (random() % 3 == 0)
                        cursor.deletePreviousChar();
                    else
                        cursor.insertText(QChar{anyOf(std::u16string_view{u"x\n }\"7"}, random)});
                } else {
                    const DefinitionRef definition{document.source(), 0};
                    document.apply(randomEdit(*f.workspace().game(), definition, random).edit, QStringLiteral("Edit"));
                }
            }
            const std::string edited = document.bytes();
            const int count = f.steps();
            QVERIFY(count > 0);
            document.undoStack().setIndex(0);
            QVERIFY2(f.isOriginal(), qPrintable(QString::number(seed)));
            document.undoStack().setIndex(count);
            QCOMPARE(document.bytes(), edited);
            document.undoStack().setIndex(0);
        }
    }
};

LACQUER_WINDOW_TEST_MAIN(FormsTest)
#include "FormsTest.moc"
