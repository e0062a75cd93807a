#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/window/WindowFixture.h"
#include "widgets/inspector/ReasonList.h"
#include "widgets/inspector/SortScale.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QUndoStack>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

const std::string glass =
    "textures/t/glass\n{\n\tcull back\n\tcull none\n\t{\n\t\tmap $lightmap\n\t\tblendFunc add\n\t}\n}\n"
    "textures/t/water\n{\n\t{\n\t\tmap $whiteimage\n\t\tblendFunc blend\n\t}\n}\n"
    "textures/t/wall\n{\n\t{\n\t\tmap $whiteimage\n\t}\n}\n";

class InspectorFixture : public WindowFixture {
public:
    void show(PanelId panel) {
        window().showPanel(panel);
        waitUntilIdle();
    }

    ReasonList& list(const char* name) { return static_cast<ReasonList&>(find<QListView>(name)); }
    const ReasonRow& row(const char* name, const QString& id) {
        const ReasonRow* found = list(name).rowAt(list(name).indexOf(id));
        if (found == nullptr)
            qFatal("There is no row '%s'", qPrintable(id));
        return *found;
    }

    QStringList namesIn(const char* name) {
        QStringList names;
        for (int i = 0; i < list(name).model()->rowCount(); ++i)
            names << list(name).model()->index(i, 0).data().toString();
        return names;
    }

    void click(const char* name, const QString& id, bool onButton = false) {
        ReasonList& view = list(name);
        const QModelIndex index = view.indexOf(id);
        view.scrollTo(index);
        const QPoint start = view.visualRect(index).topLeft() + QPoint{20, 8};
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, onButton ? view.buttonRect(index).center() : start);
    }
};

}  // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void anImpliedValueLeadsToItsCause() {
        InspectorFixture f;
        const Document& document = f.openScript(glass);
        f.show(PanelId::Inspector);
        const QAbstractItemModelTester tester{f.list("values").model()};
        QVERIFY(f.row("values", u"cull"_s).strong);
        const ReasonRow write = f.row("values", u"stage.0.depth.write"_s);
        QVERIFY(!write.strong);
        QCOMPARE(write.value, u"off");
        QVERIFY2(write.reason.contains(u"line 7"), qPrintable(write.reason));
        f.click("values", u"stage.0.depth.write"_s);
        QCOMPARE(document.caret(), glass.find("blendFunc add"));
        QVERIFY(f.namesIn("values").contains(u"cull back"));

        f.find<QLineEdit>("valueFilter").setText(u"depthW"_s);
        QCOMPARE(f.namesIn("values"), (QStringList{u"Stage 1"_s, u"depthWrite"_s}));
        f.trigger("explicitKeys");
        QCOMPARE(f.namesIn("values"), (QStringList{u"Stage 1"_s, u"depth.write"_s}));
    }

    void aScriptIsToldInItsOwnWords() {
        InspectorFixture f;
        f.writeImage(u"a.tga"_s, Qt::gray);
        f.openScript("m\n{\ndeformVertexes wave 37 sin 0 0.8 0 0.9\nq3map_sun 0.66 0.74 1 50 46 29\n{\nclampMap a.tga\n"
                     "blendFunc add\nrgbGen const ( 0.1 0.5 1 )\ntcMod scroll 0.008 1\n}\n}\n");
        f.show(PanelId::Inspector);
        QStringList lines;
        for (int i = 0; i < f.list("values").model()->rowCount(); ++i) {
            const ReasonRow& row = *f.list("values").rowAt(f.list("values").model()->index(i, 0));
            if (row.kind == ReasonRow::Kind::Value && !row.id.startsWith(u"light."))
                lines << row.name + u' ' + row.value;
        }
        QCOMPARE(lines.join(u'\n'),
                 u"sort 9\ncull default\ndynamic lights off\nfog on top off\ndeformVertexes wave 37 sin 0 0.8 0 0.9\n"
                 "q3map_sun 0.66 0.74 1 50 46 29\nclampMap a.tga\nblendFunc add (GL_ONE GL_ONE)\nalphaFunc off\n"
                 "depthFunc lequal\ndepthWrite off\nrgbGen const ( 0.1 0.5 1 )\nalphaGen identity\ntcGen texture\n"
                 "tcMod scroll 0.008 1\nfades in fog on"_s);
    }

    void tellsTheLightAndWhatAnEditNeeds() {
        InspectorFixture f;
        f.writeImage(u"lamp.tga"_s, QColor{100, 50, 0});
        Document& document =
            f.openScript("textures/t/lamp\n{\n\tq3map_surfaceLight 5\n\t{\n\t\tmap lamp.tga\n\t}\n}\n");
        f.show(PanelId::Inspector);
        QVERIFY(eventually([&] { return f.row("values", u"light.color"_s).value == u"1 0.5 0"; }));
        QCOMPARE(f.row("values", u"light.image"_s).value, u"lamp.tga");

        const QLabel& line = f.find<QLabel>("compileLine");
        const auto lineNow = [&] {
            f.waitUntilIdle();
            return line.isVisible() ? line.text() : QString{};
        };
        const auto addLine = [&](const std::string& text) {
            const auto at = static_cast<std::uint32_t>(document.bytes().find("\tq3map"));
            document.apply({{{at, at}, text + '\n'}}, {});
        };
        QCOMPARE(lineNow(), u"");
        addLine("surfaceParm slick");
        QCOMPARE(lineNow(), u"This edit needs a full compile");
        document.undoStack().undo();
        QCOMPARE(lineNow(), u"");
        addLine("q3map_lightRGB 0 0 2");
        QCOMPARE(lineNow(), u"This edit needs -light");
        QCOMPARE(f.row("values", u"light.color"_s).value, u"0 0 1");
        f.trigger("save");
        QCOMPARE(lineNow(), u"This edit needs -light");
        QVERIFY(!document.isModified());
    }

    void writingOutChangesNothingButTheText() {
        InspectorFixture f;
        const Document& document = f.openScript(glass);
        f.show(PanelId::Inspector);
        const Material before = f.workspace().material()->material;
        f.click("values", u"stage.0.color.base"_s, true);
        QVERIFY(document.bytes().find("rgbGen identityLighting") != std::string::npos);
        QVERIFY(f.row("values", u"stage.0.color.base"_s).strong);
        QVERIFY(!f.row("values", u"stage.0.texcoord.base"_s).strong);
        f.trigger("write-all-out");
        QVERIFY(f.row("values", u"stage.0.texcoord.base"_s).strong);
        QVERIFY(f.workspace().material()->material == before);
        QCOMPARE(document.undoStack().index(), 2);
    }

    void theInspectorOpensAtTheSelectedStage() {
        InspectorFixture f;
        f.openScript("a {\n{ map $whiteimage }\n{ map $lightmap }\n{ map $whiteimage }\n}");
        f.workspace().selectStage(1);
        f.show(PanelId::Inspector);
        QCOMPARE(f.list("values").indexAt({20, 5}).data().toString(), u"Stage 2");
    }

    void theUsageChangesTheValues() {
        InspectorFixture f;
        f.openScript(glass);
        f.show(PanelId::Inspector);
        QCOMPARE(f.row("values", u"stage.0.image.kind"_s).value, u"$lightmap");
        auto& usage = f.find<QComboBox>("inspectedUsage");
        usage.setCurrentIndex(usage.findData(static_cast<int>(Usage::Model)));
        emit usage.activated(usage.currentIndex());
        QCOMPARE(f.row("values", u"stage.0.image.kind"_s).value, u"$whiteimage");
    }

    void theSortViewExplainsListsAndMoves() {
        InspectorFixture f;
        f.openScript(glass);
        f.show(PanelId::Sort);
        QCOMPARE(f.find<SortScale>().accessibleDescription(), sortTitle(9));
        QCOMPARE(f.namesIn("sortOrder"), (QStringList{sortTitle(3), u"textures/t/wall"_s, sortTitle(9),
                                                      u"textures/t/glass"_s, u"textures/t/water"_s}));
        QVERIFY(f.row("sortOrder", u"textures/t/glass"_s).tied);
        QVERIFY(!f.row("sortOrder", u"textures/t/wall"_s).tied);

        f.click("sortReasons", u"to 5"_s, true);
        QCOMPARE(f.workspace().material()->material.sort, 5.0F);
        QVERIFY(eventually([&] { return !f.row("sortOrder", u"textures/t/water"_s).tied; }));
        f.click("sortOrder", u"textures/t/wall"_s);
        QCOMPARE(f.workspace().selection().name(), "textures/t/wall");
    }

    void theSortViewListsTiesAsTheLevelLoadsThem() {
        InspectorFixture f;
        const auto pane = [](const char* name) { return bspQuad(name, {0, 0, 0}, {8, 0, 0}, {0, 0, 8}); };
        f.write(u"maps/x.bsp"_s, buildBsp({.surfaces = {pane("textures/t/water"), pane("textures/t/glass")}}));
        f.openScript(glass);
        f.show(PanelId::Sort);
        QCOMPARE(f.row("sortOrder", u"#9"_s).value, u"2 tied, by name");
        f.workspace().setLevel(u"x"_s);
        f.waitUntilIdle();
        QCOMPARE(f.namesIn("sortOrder"), (QStringList{sortTitle(9), u"textures/t/water"_s, u"textures/t/glass"_s}));
        QCOMPARE(f.row("sortOrder", u"#9"_s).value, u"2 tied, in load order");
    }

    void definitionsShowTheWinnerAndTheDifference() {
        InspectorFixture f;
        f.write(u"a.pk3"_s, buildZip({{"scripts/old.shader",
                                       "textures/t/wall\n{\n\t{\n\t\tMAP $whiteimage\n\t\tglowing\n\t}\n}\n"}}));
        f.openScript(glass);
        f.putCaretAt("textures/t/wall");
        f.show(PanelId::Definitions);
        QCOMPARE(f.namesIn("rivals").first(2), (QStringList{u"old.shader:1 in a.pk3"_s, u"test.shader:17 in game"_s}));
        const auto reasonIn = [&](int row) {
            return f.list("rivals").model()->index(row, 0).data(ReasonList::ReasonRole).toString();
        };
        QCOMPARE(reasonIn(0), u"Used, but broken");
        QCOMPARE(reasonIn(1), u"Not used");
        QVERIFY(f.namesIn("rivals").at(3).contains(u"old.shader"));
        QVERIFY(reasonIn(4).contains(u"glowing"));
        QCOMPARE(f.list("rivals").currentIndex().row(), 1);
        const QStringList diff = f.find<QPlainTextEdit>("rivalDiff").toPlainText().split(u'\n');
        QCOMPARE(diff.filter(QRegularExpression{u"^[-+]"_s}), QStringList{u"- \t\tglowing"_s});

        QTest::keyClick(&f.list("rivals"), Qt::Key_Up);
        QTest::keyClick(&f.list("rivals"), Qt::Key_Return);
        QCOMPARE(f.document().fileName(), u"old.shader");
    }

    void theOtherFormatFollowsTheText() {
        InspectorFixture f;
        Document& document = f.openScript(glass);
        f.show(PanelId::Explicit);
        const auto& view = f.find<QPlainTextEdit>("otherFormat");
        QVERIFY(view.toPlainText().contains(u"cull = \"none\""));
        const auto at = static_cast<std::uint32_t>(glass.find("none"));
        document.apply({{{at, at + 4}, "back"}}, u"Edit"_s);
        QVERIFY(view.toPlainText().contains(u"cull = \"front\""));
        const auto isMarked = [&](const QString& text) {
            return view.document()->find(text).blockFormat().background().style() != Qt::NoBrush;
        };
        QVERIFY(isMarked(u"cull"_s) && !isMarked(u"usage"_s));

        f.write(u"materials/t.material.toml"_s, view.toPlainText().toStdString());
        f.open();
        f.workspace().revealMaterial("textures/t/glass");
        QVERIFY2(view.toPlainText().contains(u"cull back"), qPrintable(view.toPlainText()));
    }

    void aPanelBehindAnotherTabWaits() {
        InspectorFixture f;
        f.openScript(glass);
        f.show(PanelId::Inspector);
        f.show(PanelId::Properties);
        f.workspace().revealMaterial("textures/t/wall");
        QCOMPARE(f.row("values", u"cull"_s).value, u"none");
        f.show(PanelId::Inspector);
        QCOMPARE(f.row("values", u"cull"_s).value, u"default");
    }

    void everyPanelFitsANarrowDock() {
        InspectorFixture f;
        f.openScript(glass);
        const std::map<PanelId, const char*> panels{
            {PanelId::Stages, "stages"},  {PanelId::Properties, "properties"}, {PanelId::Inspector, "inspector"},
            {PanelId::Sort, "inspector"}, {PanelId::Definitions, "inspector"}, {PanelId::Explicit, "inspector"}};
        for (const auto& [id, panel] : panels) {
            f.show(id);
            QVERIFY2(f.find<QWidget>(panel).minimumSizeHint().width() <= 240, panel);
        }
    }
};

LACQUER_WINDOW_TEST_MAIN(InspectorTest)
#include "InspectorTest.moc"
