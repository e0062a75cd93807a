#include "tests/support/window/WindowFixture.h"

#include "core/host/InstalledGames.h"
#include "core/host/OpenGame.h"
#include "core/jobs/override/DefinitionEdits.h"
#include "widgets/files/Saver.h"

#include <QTextCursor>
#include <QTextDocument>
#include <QUndoStack>

#include <random>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

void typeInto(Document& document, int begin, int end, const QString& text) {
    QTextCursor cursor{&document.text()};
    cursor.setPosition(begin);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

QString shownText(Document& document) {
    return document.text().toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

QByteArray bytesOf(const Document& document) {
    return QByteArray::fromStdString(document.bytes());
}

}  // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void typingChangesOnlyItsOwnBytes_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<int>("begin");
        QTest::addColumn<int>("end");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const char* before, int begin, int end, const QString& typed,
                            const char* after) {
            QTest::newRow(name) << QByteArray{before} << begin << end << typed << QByteArray{after};
        };
        row("mixed endings", "a\r\nb\nc\rd", 4, 5, u"x"_s, "a\r\nb\nx\rd");
        row("new line has the usual ending", "a\r\nb\r\nc\n", 1, 1, u"\n"_s, "a\r\n\r\nb\r\nc\n");
        row("a line break goes whole", "a\r\nb", 1, 2, {}, "ab");
        row("the mark stays first", "\xEF\xBB\xBFx", 0, 0, u"y"_s, "\xEF\xBB\xBFyx");
        row("Latin-1", "\xE9 x", 2, 3, u"ü"_s, "\xE9 \xFC");
        row("UTF-8", "\xC3\xA9 x", 2, 3, u"ü"_s, "\xC3\xA9 \xC3\xBC");
        row("one emoji for another", "😀x", 0, 2, u"😁"_s, "😁x");
        row("no-break space and separators", "\xC2\xA0\xE2\x80\xA9x", 2, 3, u"y"_s, "\xC2\xA0\xE2\x80\xA9y");
        row("a lone CR stays a line", "a\rx\nb", 2, 3, {}, "a\r\n\nb");
        row("everything", "a\r\nb", 0, 3, u"z"_s, "z");
    }

    void typingChangesOnlyItsOwnBytes() {
        QFETCH(const QByteArray, before);
        QFETCH(const int, begin);
        QFETCH(const int, end);
        QFETCH(const QString, typed);
        Document document{{}, before.toStdString(), before.toStdString()};
        typeInto(document, begin, end, typed);
        QTEST(bytesOf(document), "after");
        QVERIFY(document.isModified());
        document.undoStack().undo();
        QCOMPARE(bytesOf(document), before);
        QVERIFY(!document.isModified());
    }

    void aCharacterThatTheEncodingLacksChangesNothing() {
        Document document{{}, "\xE9 x", "\xE9 x"};
        typeInto(document, 2, 3, u"aя"_s);
        QCOMPARE(bytesOf(document), "\xE9 x");
        QCOMPARE(shownText(document), u"é x");
        QCOMPARE(document.undoStack().count(), 0);
    }

    void eachEncodingReadsAndWritesItsLetters() {
        const std::map<std::string_view, std::pair<std::string, QString>> samples{
            {"Latin-1", {"\xE9", u"é"_s}},
            {"Windows-1252", {"\x80", u"€"_s}},
            {"Windows-1250", {"\xB3", u"ł"_s}},
            {"Windows-1257", {"\xE0", u"ą"_s}},
            {"Windows-1251", {"\xFF", u"я"_s}},
            {"KOI8-R", {"\xD1", u"я"_s}},
            {"Windows-1253", {"\xF9", u"ω"_s}},
            {"Windows-1254", {"\xF0", u"ğ"_s}},
            {"CP932", {"\x95\x5C", u"表"_s}},
            {"CP949", {"\xBA\xAE", u"벽"_s}},
            {"GBK", {"\xC7\xF8\xD6\xD0", u"区中"_s}},
            {"Big5", {"\xA4\xA4", u"中"_s}}};
        std::string everyByte;
        for (int byte = 0x80; byte <= 0xFF; ++byte)
            everyByte += {static_cast<char>(byte), ' '};
        for (const CodePage& page : codePages()) {
            const auto& [bytes, letters] = samples.at(page.name);
            Document document{{}, bytes + " x", {}};
            document.setNamedEncoding(page.encoding);
            const auto end = static_cast<int>(letters.size()) + 2;
            typeInto(document, end - 1, end, letters);
            QCOMPARE(shownText(document), letters + u' ' + letters);
            QCOMPARE(document.bytes(), bytes + ' ' + bytes);
            QVERIFY2(fromUtf8(toUtf8(everyByte, page.encoding), page.encoding) == everyByte, page.name);
        }
    }

    void positionsAndOffsetsAnswerEachOther() {
        const DecodedText text{"\xEF\xBB\xBFxy\r\n\xC3\xA9z😀w"};
        QList<std::uint32_t> offsets;
        for (int position = -1; position <= 9; ++position)
            offsets << text.offsetOf(position);
        QCOMPARE(offsets, (QList<std::uint32_t>{3, 3, 4, 5, 7, 9, 10, 10, 14, 15, 15}));
        QList<int> positions;
        for (std::uint32_t offset = 0; offset <= 16; ++offset)
            positions << text.positionOf(offset);
        QCOMPARE(positions, (QList<int>{0, 0, 0, 0, 1, 2, 3, 3, 4, 4, 5, 7, 7, 7, 7, 8, 8}));
    }

    void anyEditsUndoToTheOriginalBytes() {
        const std::array<std::string, 12> pieces{"a",    "{ ",       "\n", "\r\n",         "\r",           "\xE9",
                                                 "\xC3", "\xC3\xA9", "😀", "\xEF\xBB\xBF", "\xE2\x80\xA8", {'\0'}};
        const QStringList keys{{}, u"x"_s, u"\n"_s, u"©"_s, u"Ã"_s, u"😁"_s, u"two\nlines"_s, u"\u2028"_s};
        std::mt19937 random{7};
        const auto below = [&](std::size_t limit) { return static_cast<std::uint32_t>(random() % limit); };
        for (int round = 0; round < 400; ++round) {
            std::string original;
            for (auto count = below(14); count > 0; --count)
                original += pieces[below(pieces.size())];
            Document document{{}, original, original};
            Gesture gesture = Document::beginGesture();
            for (int step = 0; step < 12; ++step) {
                const std::uint32_t begin = below(document.bytes().size() + 1);
                const Span span{begin, std::min<std::uint32_t>(begin + below(4), document.bytes().size())};
                if (below(2) == 0)
                    typeInto(document, document.positionOf(span.begin), document.positionOf(span.end),
                             keys[below(keys.size())]);
                else if (below(6) == 0)
                    document.undoStack().undo();
                else
                    document.apply({{span, pieces[below(pieces.size())]}}, {}, gesture);
                gesture = below(3) == 0 ? Document::beginGesture() : gesture;
                QCOMPARE(shownText(document), DecodedText{document.bytes()}.text());
            }
            const std::string edited = document.bytes();
            const int steps = document.undoStack().index();
            document.undoStack().setIndex(0);
            QCOMPARE(bytesOf(document), QByteArray::fromStdString(original));
            document.undoStack().setIndex(steps);
            QCOMPARE(bytesOf(document), QByteArray::fromStdString(edited));
        }
    }

    void aGestureIsOneStepOrNone() {
        Document document{{}, "x 1 y", "x 1 y"};
        const Gesture drag = Document::beginGesture();
        document.apply({{{2, 3}, "1.5"}}, u"Drag"_s, drag);
        document.apply({{{2, 5}, "2"}}, u"Drag"_s, drag);
        QCOMPARE(document.undoStack().count(), 1);
        document.apply({{{2, 3}, "1"}}, u"Drag"_s, drag);
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(!document.apply({{{2, 9}, "past the end"}}, {}));
        QVERIFY(!document.apply({{{0, 3}, "over"}, {{2, 4}, "lap"}}, {}));
    }

    void aRunOfTypingIsOneStep() {
        Document document{{}, "", ""};
        int end = 0;
        for (const QChar key : u"ab\ncd"_s) {
            typeInto(document, end, end, key);
            ++end;
        }
        document.undoStack().undo();
        QCOMPARE(bytesOf(document), "ab");
        document.undoStack().undo();
        QCOMPARE(bytesOf(document), "");
    }

    void definitionsAreRenamedCopiedAndDeleted() {
        const std::string text = "// Head\r\na { }\r\n\r\n// About b\r\n\"b\"\r\n{\r\n} // end\r\n\r\nc { } d { }\r\n";
        const auto source = std::make_shared<const SourceFile>(GameFile{"scripts/a.shader"}, text, Dialect::Q3);
        const auto edited = [&](const TextEdit& edit) { return QByteArray::fromStdString(applyEdit(text, edit)); };
        const QByteArray all = edited({});
        QCOMPARE(edited(renameDefinition({source, 1}, "z")), QByteArray{all}.replace("\"b\"", "\"z\""));
        QCOMPARE(edited(duplicateDefinition({source, 1}, "z")),
                 QByteArray{all}.replace("end", "end\r\n\r\n\"z\"\r\n{\r\n} // end"));
        QCOMPARE(edited(deleteDefinition({source, 0})), QByteArray{all}.replace("a { }\r\n\r\n", ""));
        QCOMPARE(edited(deleteDefinition({source, 1})), "// Head\r\na { }\r\n\r\nc { } d { }\r\n");
        QCOMPARE(edited(deleteDefinition({source, 3})), QByteArray{all}.replace("d { }", ""));
    }

    void openArenasScriptsSaveByteForByte() {
        const auto games = findInstalledGames();
        const auto installed = std::ranges::find(games, u"OpenArena"_s, &InstalledGame::title);
        if (installed == games.end())
            QSKIP("OpenArena is not installed");
        const GamePointer game = *openGame({.inputs = {installed->folder}});
        WindowFixture fixture;
        const auto scripts = game->files()->engineList("scripts", ".shader");
        for (const GameFile* script : scripts)
            fixture.write(QString::fromStdString(script->path), *game->files()->read(*script));
        fixture.open();
        for (const GameFile* script : scripts) {
            const QString path = QString::fromStdString(script->path);
            Document& document = fixture.workspace().documentFor(
                *fixture.workspace().game()->sourceAt(fixture.path(path).toStdString()));
            const int middle = document.text().characterCount() / 2;
            typeInto(document, middle, middle, u"x\n"_s);
            typeInto(document, middle, middle + 2, {});
            QVERIFY(QFile::remove(fixture.path(path)));
            QVERIFY(fixture.find<Saver>().save(document));
            QVERIFY2(fixture.read(path) == *game->files()->read(*script), script->path.c_str());
        }
        qInfo("%d scripts", static_cast<int>(scripts.size()));
        QVERIFY(scripts.size() > 100);
    }
};

LACQUER_WINDOW_TEST_MAIN(DocumentTest)
#include "DocumentTest.moc"
