#include "widgets/search/Search.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/GameFolder.h"

#include <QTest>

namespace lacquer {

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void aPackedScriptThatIsNeverReadIsNotSearched() {
        const GameFolder folder{{{"a.pk3", buildZip({{"scripts/a.shader", "old { }"}})},
                                 {"b.pk3", buildZip({{"scripts/a.shader", "older { }"}})}}};
        const auto found = findInGame(**openGame({.inputs = {folder.path()}}), {.text = QStringLiteral("old")});
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].source->text(), "older { }");
    }

    void findsAndReplaces() {
        const auto replaced = [](std::string_view text, const SearchQuery& query, const char* replacement) {
            return applyEdit(text, replaceInText(text, query, QString::fromUtf8(replacement)));
        };
        QCOMPARE(replaced("\xEF\xBB\xBF\xF0\x9F\x8C\x8B Map a.b", {QStringLiteral("map a.")}, "\\1"),
                 "\xEF\xBB\xBF\xF0\x9F\x8C\x8B \\1b");
        QCOMPARE(replaced("\xE9 map mapped Map", {.text = QStringLiteral("map"), .matchCase = true, .wholeWords = true},
                          "\xC3\xA4"),
                 "\xE9 \xE4 mapped Map");
        QCOMPARE(replaced("a.tga\r\nb.tga\r\n", {.text = QStringLiteral("^(.)\\.tga$"), .regularExpression = true},
                          "\\1.jpg"),
                 "a.jpg\r\nb.jpg\r\n");
        const auto expression = [](const char* text) {
            return SearchQuery{.text = QString::fromLatin1(text), .regularExpression = true};
        };
        QCOMPARE(replaced("a b\nc\n", expression("(a) (x)?"), R"(\1\2\n\t\\n\q)"), "a\n\t\\n\\qb\nc\n");
        QCOMPARE(replaced("a b\r\nc\r\n", expression(" "), R"(\n\r\n)"), "a\r\n\r\nb\r\nc\r\n");
        QCOMPARE(replaced("\xC3\xA4\r\nb\r\nc\r\n", expression(R"(\n(b\n)[^\n]*)"), R"( \1d)"), "\xC3\xA4 b\r\nd\r\n");
        QCOMPARE(replaced("a", {QStringLiteral("a")}, R"(\n)"), R"(\n)");
        const std::string_view lines = "a a\nb\nc a\nd";
        const std::vector<ChangedLines> changes =
            changedLines(lines, replaceInText(lines, expression(R"(a\n?)"), QStringLiteral("x")));
        QCOMPARE(changes.size(), 2U);
        QVERIFY(changes[0].before.in(lines) == "a a\nb" && changes[0].after == "x xb" && changes[1].after == "c xd");
        QVERIFY(searchProblem({.text = QStringLiteral("("), .regularExpression = true}));
        QVERIFY(findInText("a", {.text = QStringLiteral("b*"), .regularExpression = true}).empty());
        const GameFolder folder{{{"scripts/a.shader", "shared { }\nshared { }"}, {"scripts/b.shader", " shared { }"}}};
        const std::vector<FileMatches> found =
            findInGame(**openGame({.inputs = {folder.path()}}), {QStringLiteral("Shared")});
        QCOMPARE(found.size(), 2U);
        const auto spansIn = [&](const char* path) {
            return std::ranges::find(found, path, [](const FileMatches& in) { return in.source->file().path; })->spans;
        };
        QVERIFY(spansIn("scripts/a.shader").size() == 2 && spansIn("scripts/b.shader") == (std::vector<Span>{{1, 7}}));
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::SearchTest)
#include "SearchTest.moc"
