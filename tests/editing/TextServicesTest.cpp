#include "core/editing/text/Completion.h"
#include "core/editing/text/Formatting.h"
#include "core/editing/text/Highlight.h"
#include "core/editing/text/Hints.h"
#include "core/editing/text/Hover.h"
#include "core/editing/text/Navigation.h"
#include "core/editing/text/NumberDrag.h"
#include "core/editing/text/References.h"
#include "core/editing/text/Typing.h"
#include "core/host/OpenGame.h"
#include "core/script/mapcompiler/MapScript.h"
#include "tests/support/assets/GameFolder.h"

#include <QTest>

#include <random>

using namespace lacquer;

namespace {

/// A stage of the explicit format with one piece of its text replaced.
QByteArray tomlWith(const QByteArray& from, const QByteArray& to) {
    const Stage stage{.image = FileImage{"textures/wall/brick.tga"},
                      .color = {.modifiers = {ConstantColor{{255, 51, 0}}}},
                      .texCoord = {.modifiers = {Scroll{{0.1F, 0}}}}};
    QByteArray text = QByteArray::fromStdString(writeExplicit({{{{.name = "a", .stages = {stage}}}}}));
    return text.replace(text.indexOf(from), from.size(), to);
}

void addTextColumns() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("expected");
}

void textRow(const char* name, const QByteArray& text, const QByteArray& expected) {
    QTest::newRow(name) << text << expected;
}

QByteArray bytesOf(std::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

/// All that the engines and the map compiler make of a script.
std::string meaningOf(const std::string& text) {
    std::string meaning;
    for (const Dialect dialect : allDialects) {
        const auto tree = parseScript(text, dialect);
        meaning += std::string{dialectId(dialect)} + (tree->rejected ? " rejects" : "") +
                   (tree->derailsLaterFiles ? " derails\n" : "\n");
        for (const ScriptDefinition& definition : tree->definitions) {
            const CompiledMaterial compiled = compile(*tree, definition, {.usage = Usage::Lightmapped});
            meaning += std::to_string(static_cast<int>(compiled.verdict)) + writeExplicit({{{compiled.material}}});
        }
    }
    const auto script = readMapScript(text);
    for (const MapDefinition& definition : script->definitions) {
        meaning.append("\n").append(definition.name);
        for (const MapLine& line : definition.lines) {
            for (const MapWord& word : line.words)
                meaning.append(&word == line.words.data() ? "\n" : " ").append(word.text);
        }
    }
    return meaning + std::to_string(script->faults.size());
}

/// Two materials of the table's own examples, spaced at random. A wild one has mistakes too.
std::string untidyScript(std::mt19937& random, bool isWild) {
    constexpr std::array gaps{"\n", "\n", "\r\n", " \t\n\n\n  ", "  ", " // c \n", " /* c */ ", "\n//\tc\n"};
    constexpr std::array mistakes{"{", "}", "\"", "\r", "#", ";", "/*", "//", "\xE9", "\n", "/* a\n b */", "\\"};
    std::string text;
    const auto add = [&](std::string_view words) {
        text.append(words).append(gaps[random() % gaps.size()]);
        if (isWild && random() % 8 == 0)
            text.insert(random() % text.size(), mistakes[random() % mistakes.size()]);
    };
    const auto addLines = [&](KeywordLevel level) {
        const auto keywords =
            keywordsAt(level, random() % 4 == 0 ? allDialects[random() % allDialects.size()] : Dialect::Q3);
        for (auto count = random() % 3; count > 0; --count)
            add(exampleLine(*keywords[random() % keywords.size()]));
    };
    for (const char* name : {"textures/a/one", "textures/a/two"}) {
        add(name);
        add("{");
        addLines(KeywordLevel::Material);
        add("{");
        add("map  textures/a/one.tga");
        addLines(KeywordLevel::Stage);
        add("}");
        add("}");
    }
    return text;
}

}  // namespace

class TextServicesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (const char* path : {"textures/wall/brick.tga", "textures/wall/old brick.jpg", "textures/floor/tile.png",
                                 "env/night_rt.jpg", "env/night_lf.jpg", "video/intro.roq", "textures/readme.txt"})
            m_folder.write(path, "x");
        m_folder.write("scripts/z.shader", "\nshared { { map $whiteimage } }");
    }

    void highlights_data() {
        addTextColumns();
        textRow("script", "a // c\n{ qer_trans 0.5\n{ map $lightmap rgbGen const ( 1 x 0 ) } }",
                "N:a C:// c B:{ T:qer_trans 1:0.5 B:{ K:map V:$lightmap K:rgbGen V:const B:( 1:1 ?:x 1:0 B:) B:} B:}");
        textRow("unknown words", "a { { mpa b\ntcMod scale 1 2 3 } }",
                "N:a B:{ B:{ ?:mpa P:b K:tcMod V:scale 1:1 1:2 ?:3 B:} B:}");
        textRow("stray text", "} a { }", "?:} N:a B:{ B:}");
        textRow("explicit", "x = 1 # c\n[[material]]\nname = 'a'\ncull = 'back'\nx.y = ['b', true]",
                "K:x 1:1 C:# c B:[ B:[ B:material B:] B:] K:name N:'a' K:cull V:'back' K:x.y B:[ P:'b' V:true B:]");
    }

    void highlights() {
        QFETCH(QByteArray, text);
        open(text);
        QByteArrayList words;
        for (int line = 1; line <= m_source->lines().lineCount(); ++line) {
            for (const Highlight& found : highlightsIn(*m_source, m_source->lines().lineSpan(line)))
                words << "CNKTV1PB?"[static_cast<int>(found.role)] + (':' + bytesOf(found.span.in(m_source->text())));
        }
        QTEST(words.join(' '), "expected");
    }

    void formats_data() {
        addTextColumns();
        textRow("indentation", "\n\n a  \n\n{\n\ncull   none \n\n\n\n {\nmap\tb  // c \n\n}\n  }\nb\n{\n}",
                "a\n{\n\tcull none\n\n\t{\n\t\tmap b  // c\n\t}\n}\n\nb\n{\n}\n");
        textRow("crowded", "a\r\n{\r\n{ map b\r\nblendFunc add } // c\r\n}",
                "a\r\n{\r\n\t{\r\n\t\tmap b\r\n\t\tblendFunc add\r\n\t} // c\r\n}\r\n");
        textRow("a line that swallows its brace", "a\n{\nqer_trans 1 }\nb\n{\n}\n",
                "a\n{\n\tqer_trans 1 }\n\nb\n{\n}\n");
        textRow("a glued brace", "a\n{\n{map b\n}\n}\n", "a\n{\n\t{map b\n\t}\n}\n");
        textRow("comments", "a\n{\n// c\n//\tcull none\n /* d\n e */\n}\n",
                "a\n{\n\t// c\n//\tcull none\n /* d\n e */\n}\n");
        textRow("a missing brace", "t/a\n{\n{\nmap b\n}\nt/b\n{\ncull none\n}\n",
                "t/a\n{\n\t{\n\t\tmap b\n\t}\n\nt/b\n{\n\tcull none\n}\n");
        textRow("other bytes",
                "\xEF\xBB\xBF"
                "a\n{\ncull none \xE9\n}\n",
                "\xEF\xBB\xBF"
                "a\n{\n\tcull none \xE9\n}\n");
        textRow("an open comment", "a\n{\n}\n/* b\n", "a\n{\n}\n/* b\n");
        textRow("nothing", "", "");
    }

    void formats() {
        QFETCH(QByteArray, text);
        open(text);
        QTEST(edited(formatScript(*m_source->script(), "\t")), "expected");
    }

    void formattingNeverChangesTheMeaning() {
        constexpr int rounds = 150;
        std::mt19937 random{20};
        int changed = 0;
        for (int round = 0; round < rounds; ++round) {
            const std::string text = untidyScript(random, round % 2 == 0);
            const Dialect dialect = allDialects[random() % allDialects.size()];
            const std::string tidy = applyEdit(text, formatScript(*parseScript(text, dialect), "\t"));
            QVERIFY2(meaningOf(tidy) == meaningOf(text), text.c_str());
            QCOMPARE(bytesOf(tidy).simplified(), bytesOf(text).simplified());
            QVERIFY2(formatScript(*parseScript(tidy, dialect), "\t").empty(), text.c_str());
            changed += tidy != text ? 1 : 0;
        }
        QVERIFY(changed > rounds * 3 / 4);
    }

    void folds() {
        open("// a\n// b\nc\n{\n{ map d }\n{\n}\n} // e\n// f\n");
        QByteArrayList folds;
        for (const Fold& fold : foldsOf(*m_source))
            folds << bytesOf(fold.span.in(m_source->text()));
        QCOMPARE(folds, (QByteArrayList{"// a\n// b", "c\n{\n{ map d }\n{\n}\n}", "{\n}"}));
    }

    void showsSignatures_data() {
        addTextColumns();
        textRow("a choice", "a { { tcMod scroll 1 ^\n} }", "tcMod scroll <s per second> [[<t per second>]]");
        textRow("in a word", "a { { tcMod scroll 1^ 2 } }", "tcMod scroll [[<s per second>]] <t per second>");
        textRow("a wave", "a { { rgbGen wave sin 0 ^\n} }",
                "rgbGen wave <shape> <base> [[<amplitude>]] <phase> <frequency>");
        textRow("the keyword", "a { { tcMod^ } }", "");
        textRow("the next line", "a { { tcMod scroll\n ^\n} }", "");
        textRow("a comment", "a { { tcMod scroll // ^\n} }", "");
    }

    void showsSignatures() {
        QFETCH(QByteArray, text);
        open(text);
        Signature found = signatureAt(*m_source, m_caret).value_or(Signature{});
        if (found.active < found.parameters.size())
            found.text.insert(found.parameters[found.active].end, "]]")
                .insert(found.parameters[found.active].begin, "[[");
        QTEST(bytesOf(found.text), "expected");
    }

    void hintsAtWhatIsImplied_data() {
        addTextColumns();
        textRow("added", "a { { map $whiteimage blendFunc add } }",
                "a[sort 9] { { map $whiteimage blendFunc add[rgbGen identityLighting] } }");
        const QByteArray plain = "a { { map $lightmap rgbGen identity } { map $whiteimage blendFunc filter } }";
        textRow("an ordinary wall", plain, plain);
    }

    void hintsAtWhatIsImplied() {
        QFETCH(QByteArray, text);
        open(text);
        TextEdit shown;
        for (const ImpliedHint& hint : impliedHintsIn(*m_game, m_source, {0, 999}))
            shown.push_back({{hint.offset, hint.offset}, '[' + hint.word.english() + ' ' + hint.value.english() + ']'});
        QTEST(edited(shown), "expected");
    }

    void findsTheNameAtTheCaret_data() {
        addTextColumns();
        textRow("a definition", "t/^a { }", "t/a");
        textRow("an image", "a { { map textures/floor/t^ile.tga } }", "textures/floor/tile.png");
        textRow("a material", "a { q3map_baseShader t/b^\n}", "t/b");
        textRow("a built-in image", "a { { map $light^map } }", "");
        textRow("a keyword", "a { { m^ap b } }", "");
        textRow("explicit", tomlWith("brick", "br^ick"), "textures/wall/brick.tga");
    }

    void findsTheNameAtTheCaret() {
        QFETCH(QByteArray, text);
        open(text);
        QTEST(bytesOf(nameAt(*m_game, *m_source, m_caret).value_or(WrittenName{}).name), "expected");
    }

    void completes_data() {
        addTextColumns();
        textRow("stage keyword", "a {\n{\ndepth^\n}\n}", "depthFunc |depthWrite");
        textRow("material keyword", "a {\n{ }\nCU^\n}", "cull ");
        textRow("stage never closed", "a {\n{\nmap b\n\nblendF^", "blendFunc ");
        textRow("second on its line", "a { { map b blendF^ } }", "blendFunc ");
        textRow("arguments stay", "a { {\nblendF^nc add\n} }", "blendFunc");
        textRow("choice", "a { { alphaFunc ^ } }", "GE128|GT0|LT128");
        textRow("choice of a choice", "a { { blendFunc GL_ONE minus_src^ } }",
                "GL_ONE_MINUS_SRC_ALPHA|GL_ONE_MINUS_SRC_COLOR");
        textRow("wave", "a { { rgbGen wave saw^\n} }", "sawtooth |inverseSawtooth ");
        textRow("wave's numbers", "a { { rgbGen wave sin 0 ^ } }", "");
        textRow("colour", "a { { rgbGen const ^ } }", "( 1 1 1 )");
        textRow("first folder", "a { { map ^ } }", "$lightmap|$whiteImage|env/|textures/");
        textRow("subfolders", "a { { map Textures\\^ } }", "textures/floor/|textures/wall/");
        textRow("images", "a { { animMap 1 b textures/wall/b^ } }",
                "textures/wall/brick.tga|\"textures/wall/old brick.jpg\"");
        textRow("image by its name alone", "a { { map til^ } }", "textures/floor/tile.png");
        textRow("sky box", "a { skyParms env/^ }", "env/night");
        textRow("video", "a { { videoMap video/^ } }", "video/intro.roq");
        textRow("name", "a { }\ntextures/floor/^", "textures/floor/tile");
        textRow("comment", "a { // cu^\n}", "");
        textRow("after a comment", "a { /* c */ cul^\n}", "cull ");
        textRow("missing key", tomlWith("fog_fade = \"none\"", "^"), "fog_fade = ");
        textRow("dotted key", tomlWith("alpha.base = \"one\"", "alpha.^"), "base = ");
        textRow("key of the kind", tomlWith("speed = [0.1, 0.0]", "^"), "speed = ");
        textRow("kind first", tomlWith("merged = []\nfeatures = []", "features = [{ ^"), "kind = ");
        textRow("value", tomlWith("\"repeat\"", "^"), "\"repeat\"|\"clamp\"");
        textRow("value in quotes", tomlWith("\"back\"", "\"fr^\""), "front");
        textRow("open quote", tomlWith("\"back\"", "\"fr^"), "\"front\"");
        textRow("flag", tomlWith("detail = false", "detail = t^"), "true");
        textRow("path", tomlWith("textures/wall/brick.tga", "textures/f^"), "textures/floor/");
        textRow("whole entry", tomlWith("deforms = []", "deforms = [\nte^\n]"),
                "{ kind = \"text\", index = 0 }|{ kind = \"sprite\" }|{ kind = \"axis-sprite\" }");
        textRow("table under a header", tomlWith("detail = false", "[material.stage.depth]\nwrite = f^"), "false");
    }

    void completes() {
        QFETCH(QByteArray, text);
        open(text);
        QTEST(completionTexts(), "expected");
    }

    void completionFollowsTheDialect() {
        open("a { { rgbGen color^\n} }");
        QCOMPARE(completionTexts(), "");
        open("a { { rgbGen color^\n} }", Dialect::Spearmint);
        QCOMPARE(completionTexts(), "colorWave ");
        QCOMPARE(completionsAt(*m_game, *m_source, m_caret).span.in(m_source->text()), "color");
    }

    void hovers_data() {
        addTextColumns();
        textRow("signature", "a { { map b tcMod scr^oll 1 2 } }", "tcMod scroll <s per second> <t per second>");
        textRow("implied value", "a { { map b blend^Func add } }", "stage.0.depth.write=false (");
        textRow("final value", "a { { map b alphaGen const 0.^5 } }", "stage.0.alpha.modifiers.0.value=127");
        textRow("defaults", "a { ^{ map b } }", "stage.0.depth.write=true (");
        textRow("wave's number", "a { { map b rgbGen wave sin 0 1 0 ^2 } }", "Cycles per second.");
        textRow("image", "a { { map textures/floor/ti^le.tga } }", "[textures/floor/tile.png]");
        textRow("map compiler", "a { q3map_surface^light 4\n}", "only acts when the map is compiled");
        textRow("other engine", "a { { map b\nnext^Bundle } }", "Only other engines know it: Spearmint");
        textRow("name", "^a { { map textures/wall/brick blendFunc add } }", "sort=9 (");
        textRow("key", tomlWith("write", "wri^te"), "stage.0.depth.write\nWhether drawn pixels hide");
        textRow("named value", tomlWith("\"back\"", "\"ba^ck\""), "Only the front is drawn.");
        textRow("explicit image", tomlWith("brick", "br^ick"), "[textures/wall/brick.tga]");
    }

    void hovers() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, expected);
        open(text);
        QVERIFY2(hoverText().contains(expected), hoverText().constData());
    }

    void hoverSaysWhatIsNotPreviewed() {
        open("a { { map b\ntcMod pa^ge 2 2 1\n} }", Dialect::DarkPlaces);
        QVERIFY(hoverText().contains("Not previewed"));
        open("a { { map b\ntcMod sca^le 2 2\n} }", Dialect::DarkPlaces);
        QVERIFY(!hoverText().contains("Not previewed"));
    }

    void swatchesChangeOnlyWhatDiffers() {
        for (const auto& [text, changed] : {std::pair{QByteArray{"a { fogParms ( 1.0 .2 0 ) 9 }"}, "( 1.0 .2 0.502 )"},
                                            {tomlWith("a", "a"), "[255, 51, 128]"}}) {
            open(text);
            const std::vector<Swatch> swatches = swatchesIn(*m_source, {0, static_cast<std::uint32_t>(text.size())});
            QCOMPARE(swatches.size(), 1U);
            QCOMPARE(swatches[0].color, (std::array{1.0F, 0.2F, 0.0F}));
            QVERIFY(edited(recolor(swatches[0], {1, 0.2F, 0.5F})).contains(changed));
        }
    }

    void dragsNumbers_data() {
        addTextColumns();
        textRow("fine", "a { { tcMod scroll .0^3 0 } }", "0 .03 0.1");
        textRow("its own decimals", "a { { tcMod scroll 0.125^ 0 } }", "0.095 0.125 0.195");
        textRow("coarse", "a { { tcMod rotate ^-2 } }", "-5 -2 5");
        textRow("colour", "a { { rgbGen const ( 0.9^8 0 0 ) } }", "0.95 0.98 1");
        textRow("byte", tomlWith("255", "25^4"), "251 254 255");
        textRow("not a number", "a { { map ^b } }", "");
        textRow("in a comment", "a { // ^1\n}", "");
    }

    void dragsNumbers() {
        QFETCH(QByteArray, text);
        open(text);
        const auto number = numberAt(*m_source, m_caret);
        QTEST(bytesOf(number ? draggedText(*number, -3) + ' ' + draggedText(*number, 0) + ' ' + draggedText(*number, 7)
                             : ""),
              "expected");
    }

    void matchesBraces() {
        open("a ^{ /* } */ { map \"}\" } }");
        QCOMPARE(matchBrace(*m_source, m_caret)->partner->begin, 24U);
        open("a { {^ map b");
        QVERIFY(!matchBrace(*m_source, m_caret)->partner);
        open("a { // {^\n}");
        QVERIFY(!matchBrace(*m_source, m_caret));
        open(tomlWith("0.0] }]", "0.0] }]^"));
        QCOMPARE(m_source->text().substr(matchBrace(*m_source, m_caret)->partner->begin, 13), "[{ kind = \"sc");
    }

    void indentsNewLines_data() {
        addTextColumns();
        textRow("after a brace", "a\n{^", "\t");
        textRow("the file's own unit", "a\n{\n   {^\n   }\n}", "      ");
        textRow("same depth", "a\n{\n\t{\n\t\tmap b // {^\n\t}\n}", "\t\t");
        textRow("closed on its line", "a\n{\n\t{ map b }^\n}", "\t");
        textRow("closed after a line", "a\n{\n\t{\n\t\tmap b }^\n}", "\t");
        textRow("before a brace", "a\n{\n\t{\n\t\tmap b^ }\n}", "\t");
        textRow("list", tomlWith("deforms = []", "deforms = [^\n]"), "  ");
    }

    void indentsNewLines() {
        QFETCH(QByteArray, text);
        open(text);
        QTEST(bytesOf(indentForNewLine(*m_source, m_caret)), "expected");
    }

    void aClosingBraceLinesUp() {
        open("a\n{\n\t{\n\t\tmap b\n\t\t}^\n}");
        QCOMPARE(edited(reindentAfterTyping(*m_source, m_caret)), "a\n{\n\t{\n\t\tmap b\n\t}\n}");
        open("a\n{\n\t{\n\t\tmap b }^\n}");
        QVERIFY(reindentAfterTyping(*m_source, m_caret).empty());
    }

    void togglesComments() {
        const QByteArray text = "a {\r\n\t{\r\n\r\n\t\t// b\r\n\t}\r\n}";
        open(text);
        const QByteArray commented = edited(toggleComment(*m_source, {5, 23}));
        QCOMPARE(commented, "a {\r\n\t// {\r\n\r\n\t// \t// b\r\n\t// }\r\n}");
        open(commented);
        QCOMPARE(edited(toggleComment(*m_source, {5, 32})), text);
        open(tomlWith("cull", "cu^ll"));
        QCOMPARE(edited(toggleComment(*m_source, {m_caret, m_caret})), tomlWith("cull", "# cull"));
    }

    void listsSymbols() {
        open("a { { map $lightmap } { animMap 1 b c } { } }\nd { }");
        const std::vector<Symbol> symbols = symbolsOf(*m_source);
        QCOMPARE(symbols.size(), 2U);
        QCOMPARE(symbols[0].stages.at(0).name + symbols[0].stages.at(1).name + symbols[1].name, "$lightmapbd");
        open(tomlWith("a", "a"));
        QCOMPARE(symbolsOf(*m_source).at(0).stages.at(0).name, "textures/wall/brick.tga");
    }

    void goesToTheWinner() {
        open("SHARED { { map^ b } }");
        QCOMPARE(winningDefinitionAt(*m_game, *m_source, m_caret)->source->file().path, "scripts/z.shader");
        open("a { q3map_backShader sha^red\n}");
        QCOMPARE(winningDefinitionAt(*m_game, *m_source, m_caret)->line(), 2);
        open("a { }\n^\nb { }");
        QVERIFY(!winningDefinitionAt(*m_game, *m_source, m_caret));
    }

    void anyOffsetOfAnyDamagedTextGivesSpansInsideIt() {
        std::mt19937 random{1};
        const QByteArray script =
            "a/b // c\n{\n skyParms env/night - -\n { map \"b\" /* c */ rgbGen const ( 1 0 .5 ) }\n"
            " {\n  animMap 2 a b\n  alphaGen wave sin 0 1 0 1\n }\n}\nc { fogParms ( 1 1 1 ) 8 }";
        for (int round = 0; round < 60; ++round) {
            QByteArray text = round % 2 == 0 ? script : tomlWith("a", "a");
            for (int damage = 0; damage < 3; ++damage) {
                const auto at = static_cast<qsizetype>(8 + random() % (text.size() - 8));
                text.replace(at, static_cast<qsizetype>(random() % 6),
                             QByteArray{1, "{}[]\"'.,=#/( \n\xE9"[random() % 15]});
            }
            open(text);
            for (int probe = 0; probe < 40; ++probe)
                verifySpansAt(static_cast<std::uint32_t>(random() % (text.size() + 1)));
        }
    }

private:
    /// Text with a line that starts a `[[material` is taken as the explicit format. `^` marks the caret.
    void open(QByteArray text, Dialect dialect = Dialect::Q3) {
        m_caret = static_cast<std::uint32_t>(std::max<qsizetype>(0, text.indexOf('^')));
        const GameFile file{text.contains("[[material") ? "materials/a.material.toml" : "scripts/a.shader",
                            m_folder.path().toStdString()};
        m_game = (*openGame({.inputs = {m_folder.path()}, .dialect = dialect}))
                     ->withText(file, text.replace("^", "").toStdString());
        m_source = m_game->sourceAt(file.location());
    }

    QByteArray edited(const TextEdit& edit) const { return bytesOf(applyEdit(m_source->text(), edit)); }

    QByteArray completionTexts() const {
        QByteArrayList texts;
        for (const CompletionItem& item : completionsAt(*m_game, *m_source, m_caret).items)
            texts << bytesOf(item.text);
        return texts.join('|');
    }

    QByteArray hoverText() const {
        const Hover hover = hoverAt(*m_game, m_source, m_caret).value_or(Hover{});
        std::string text = hover.title + '\n';
        for (const Message& paragraph : hover.paragraphs)
            text += paragraph.english() + '\n';
        for (const HoverValue& value : hover.values)
            text +=
                value.key + '=' + value.value + (value.reason.empty() ? "\n" : " (" + value.reason.english() + ")\n");
        return bytesOf(text + '[' + hover.imagePath + ']');
    }

    void verifySpansAt(std::uint32_t offset) const {
        const Span whole{0, static_cast<std::uint32_t>(m_source->text().size())};
        const Span completed = completionsAt(*m_game, *m_source, offset).span;
        QVERIFY(completed.begin <= completed.end && whole.contains(completed));
        QVERIFY(hoverAt(*m_game, m_source, offset).value_or(Hover{.span = whole}).span.touches(offset));
        QVERIFY(numberAt(*m_source, offset).value_or(DraggableNumber{.span = whole}).span.touches(offset));
        QVERIFY(matchBrace(*m_source, offset).value_or(BraceMatch{whole}).brace.touches(offset));
        QCOMPARE(indentForNewLine(*m_source, offset).find_first_not_of(" \t"), std::string::npos);
        for (const Highlight& highlight : highlightsIn(*m_source, {offset, whole.end}))
            QVERIFY(whole.contains(highlight.span));
        for (const Symbol& symbol : symbolsOf(*m_source)) {
            QVERIFY(symbol.span.contains(symbol.focus));
            QVERIFY(std::ranges::all_of(symbol.stages, [](const Symbol& one) { return one.span.contains(one.focus); }));
        }
        const Signature signature = signatureAt(*m_source, offset).value_or(Signature{});
        QVERIFY(signature.active <= signature.parameters.size());
        QVERIFY(nameAt(*m_game, *m_source, offset).value_or(WrittenName{whole}).span.touches(offset));
        for (const Swatch& swatch : swatchesIn(*m_source, {offset, whole.end}))
            QVERIFY(swatch.span.contains(swatch.components[2]));
    }

    GameFolder m_folder;
    GamePointer m_game;
    SourcePointer m_source;
    std::uint32_t m_caret = 0;
};

QTEST_GUILESS_MAIN(TextServicesTest)
#include "TextServicesTest.moc"
