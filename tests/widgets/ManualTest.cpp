#include "widgets/help/Manual.h"
#include "core/editing/text/HelpTopic.h"
#include "core/host/InstalledGames.h"
#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/compiler/Compiler.h"
#include "tests/support/window/WindowFixture.h"
#include "widgets/help/ManualView.h"

#include <QDialog>
#include <QLineEdit>
#include <QTextBlock>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr std::string_view helpedScript = "wall\n{\n\tqer_trans 0.5\n\tcull disable\n\timplicitMap -\n\t{\n"
                                          "\t\tmap $whiteimage\n\t\tTCMOD scroll 1 2\n\t\trgbGen wave square 0 1 0 1\n"
                                          "\t}\n}\n";

/// The start of what is marked: a heading, or a row's first cell.
QString markedIn(const QTextBrowser& view) {
    const auto marks = view.extraSelections();
    return marks.isEmpty() ? QString{} : view.document()->findBlock(marks.first().cursor.selectionStart()).text();
}

bool showsItsMark(const QTextBrowser& view) {
    return !view.extraSelections().isEmpty() &&
           view.viewport()->rect().intersects(view.cursorRect(view.extraSelections().first().cursor));
}

QString titleIn(const QTextBrowser& view) {
    return view.document()->begin().text();
}

}  // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void showsThePicturesOfAPage() {
        ManualView view{nullptr};
        view.resize(600, 400);
        view.show();
        QVERIFY(view.showTopic({"docs/guide/first-material.md"}));
        const QUrl picture{QRegularExpression{u"<img src=\"([^\"]+)"_s}.match(view.toHtml()).captured(1)};
        QVERIFY(view.document()->resource(QTextDocument::ImageResource, picture).value<QImage>().width() > 100);
    }

    void opensAtTheWordAtTheCaret() {
        WindowFixture fixture;
        fixture.openScript(helpedScript);
        const auto& view = fixture.find<QTextBrowser>("manualView");
        QVERIFY(!view.isVisible());
        const std::pair<const char*, QString> places[] = {{"TCMOD", u"tcMod"_s},
                                                          {"\t\tTCMOD", u"tcMod"_s},
                                                          {"1 2", u"scroll "_s},
                                                          {"disable", u"none, twoSided"_s},
                                                          {"square", u"square"_s},
                                                          {"qer_trans", u"qer_trans"_s},
                                                          {"implicitMap", u"implicitMap"_s}};
        for (const auto& [caret, marked] : places) {
            fixture.putCaretAt(caret);
            fixture.press(Qt::Key_F1);
            QVERIFY(view.isVisible());
            QVERIFY2(markedIn(view).startsWith(marked), qPrintable(marked + u" / "_s + markedIn(view)));
            QVERIFY2(eventually([&] { return showsItsMark(view); }), caret);
        }
        fixture.putCaretAt("wall");
        fixture.press(Qt::Key_F1);
        QCOMPARE(titleIn(view), u"Manual");
    }

    void opensAtTheKeyAtTheCaret() {
        const auto tree = parseScript("wall { {\nmap $whiteimage\ntcMod scroll 1 2\nrgbGen wave square 0 1 0 1\n} }");
        WindowFixture fixture;
        fixture.write(u"materials/a.material.toml"_s,
                      writeExplicit({{{compile(*tree, tree->definitions[0]).material}}}));
        fixture.open();
        QVERIFY(fixture.workspace().revealMaterial("wall"));
        const auto& view = fixture.find<QTextBrowser>("manualView");
        const std::pair<const char*, QString> places[] = {
            {"fog_pass", u"fog_pass"_s},      {"write =", u"depth"_s},           {"speed", u"scroll"_s},
            {"square", u"square"_s},          {"underbright", u"underbright"_s}, {"amplitude", u"wave"_s},
            {"material.stage]]", u"Stage"_s}, {"version", u"A file"_s}};
        for (const auto& [caret, marked] : places) {
            fixture.putCaretAt(caret, 1);
            fixture.press(Qt::Key_F1);
            QCOMPARE(titleIn(view), u"The explicit material format");
            QCOMPARE(markedIn(view), marked);
        }
    }

    void everyKeywordHasItsPlace() {
        ManualView view{nullptr};
        for (const Keyword& keyword : allKeywords()) {
            const std::string name{keyword.name};
            QVERIFY2(view.showTopic({"docs/reference/keywords.md", asciiLower(name)}) ||
                         view.showTopic({"docs/reference/keywords.md", {}, name}),
                     name.c_str());
        }
    }

    void theTutorialCanBeFollowed() {
        const QString script =
            manualPage(u"docs/guide/first-material.md"_s).section(u"```shader\n"_s, 1).section(u"```"_s, 0, 0);
        WindowFixture fixture;
        fixture.open({.inputs = {sampleGameFolder()}});
        QVERIFY(fixture.workspace().revealMaterial("textures/sample/stone"));
        fixture.answerWith(u"Create"_s);
        fixture.press(Qt::CTRL | Qt::Key_N);
        fixture.waitUntilIdle();

        fixture.putCaretAt("\t}\n}", 2);
        fixture.window().showPanel(PanelId::Text, true);
        // The editor indents, and closes the brace.
        for (const QString& line : script.sliced(script.lastIndexOf(u'{')).section(u'}', 0, 0).trimmed().split(u'\n')) {
            fixture.press(Qt::Key_Return);
            QTest::keyClicks(fixture.window().focusWidget(), line.trimmed());
        }
        QCOMPARE(QString::fromStdString(fixture.document().bytes()), script);

        QString offered;
        fixture.onDialog([&](QDialog& dialog) {
            auto* folder = dialog.findChild<QLineEdit*>();
            offered = folder->text();
            folder->setText(fixture.path(u"../mymod"_s));
            dialog.accept();
        });
        fixture.press(Qt::CTRL | Qt::Key_S);
        fixture.waitUntilIdle();
        QVERIFY(offered.endsWith(u"mymod"));
        QCOMPARE(fixture.read(u"../mymod/scripts/sample_custom.shader"_s), script.toStdString());
    }

    void searchesAndGoesBack() {
        WindowFixture fixture;
        fixture.open();
        fixture.trigger("openManual");
        auto& view = fixture.find<QTextBrowser>("manualView");
        auto& field = fixture.find<QLineEdit>("manualSearch");
        QTest::keyClicks(&field, u"POLYGONoffset"_s);
        QVERIFY(titleIn(view).startsWith(u"Keywords › polygonOffset"));
        QTest::keyClick(&field, Qt::Key_Return);
        QCOMPARE(titleIn(view), u"Keywords");
        QCOMPARE(view.extraSelections().first().cursor.selectedText(), u"polygonOffset");

        emit view.anchorClicked(QUrl{u"scripts.md#which-definition-wins"_s});
        QCOMPARE(markedIn(view), u"Which definition wins");
        emit view.anchorClicked(QUrl{u"../resources/material.schema.json"_s});
        QCOMPARE(markedIn(view), u"Which definition wins");
        for (int i = 0; i < 3; ++i)
            fixture.trigger("manualBack");
        QCOMPARE(titleIn(view), u"Manual");
        QVERIFY(!fixture.find<QAction>("manualBack").isEnabled());
        fixture.trigger("manualForward");
        QCOMPARE(field.text(), u"POLYGONoffset");

        QTest::keyClicks(&field, u" <b>("_s);
        QVERIFY(view.toPlainText().startsWith(u"No part of the manual"));
    }
};

}  // namespace lacquer

LACQUER_WINDOW_TEST_MAIN(lacquer::ManualTest)
#include "ManualTest.moc"
