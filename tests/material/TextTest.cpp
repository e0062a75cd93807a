#include "core/material/Message.h"
#include "core/material/TextEdit.h"

#include <QTest>

using namespace lacquer;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void everyLineEndingEndsALine() {
        const LineIndex lines{"a\r\nb\rc\nd"};
        QCOMPARE(lines.lineCount(), 4);
        QVERIFY(lines.lineSpan(1) == (Span{0, 1}));
        QVERIFY(lines.positionOf(7) == (Position{4, 1}));
    }

    void columnsCountCharacters() {
        QCOMPARE(LineIndex{"\xC3\xA9x"}.positionOf(2).column, 2);
        QCOMPARE(LineIndex{"\xE9 x"}.positionOf(2).column, 3);
        QCOMPARE(LineIndex{"\xEF\xBB\xBFx"}.positionOf(3).column, 1);
        QCOMPARE(LineIndex{"\xC3\xA9x"}.offsetOf({1, 2}), 2U);
    }

    void aPlaceOnAHugeLineIsFoundAgain() {
        const std::string text = "\xC3\xA9" + std::string(10000, 'x') + "\xC3\xA9x";
        const LineIndex lines{text};
        QCOMPARE(lines.positionOf(10002).column, 10002);
        QCOMPARE(lines.offsetOf(lines.positionOf(10004)), 10004U);
    }

    void latin1BecomesUtf8() {
        QCOMPARE(toUtf8("caf\xE9"), "caf\xC3\xA9");
        QCOMPARE(toUtf8("caf\xC3\xA9"), "caf\xC3\xA9");
    }

    void argumentsStayText() {
        Message message{"'%1' on line %2.", "%2", 7};
        QCOMPARE(message.then({"Then %1.", 0.5F}).english(), "'%2' on line 7. Then 0.5.");
    }

    void editsApplyInTheOldOffsets() {
        QCOMPARE(applyEdit("one two", {{{4, 7}, "2"}, {{0, 0}, "a "}, {{0, 0}, "b "}}), "a b one 2");
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "TextTest.moc"
