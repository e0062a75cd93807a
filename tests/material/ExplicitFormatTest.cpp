#include "core/material/explicit/ExplicitFormat.h"
#include "core/material/explicit/FormatNode.h"
#include "tests/support/Generated.h"

#include <QProcess>
#include <QTemporaryDir>

#include <bit>
#include <random>

using namespace lacquer;

namespace {

const std::string lampText = R"(format = "lacquer-material"
version = 1

# A lamp with a pulsing glow
[[material]]
name = "textures/demo/lamp"
usage = "any"
sort = 3  # opaque
cull = "back"
dynamic_lights = true
fog_pass = "equal"
deforms = []
features = []
tools = ["q3map_surfacelight 400"]

# The glow
[[material.stage]]
image = { kind = "file", path = "textures/demo/lamp_glow.jpg", wrap = "repeat", mipmaps = true, picmip = true }
blend = { source = "one", destination = "one" }
alpha_test = { compare = "always", reference = 0.0 }
depth = { compare = "less-equal", write = false }
color.base = "white"
color.modifiers = [
  { kind = "wave", shape = "sine", base = 0.5, amplitude = 0.5, phase = 0.0, frequency = 1.0 },
  { kind = "underbright" },
]
alpha.base = "one"
alpha.modifiers = []
texcoord.base = "texture"
texcoord.modifiers = [{ kind = "scroll", speed = [0.1, 0.0] }]
merged = []
features = []
fog_fade = "none"
detail = false
)";

MaterialFile lampFile() {
    const Stage glow{.image = FileImage{"textures/demo/lamp_glow.jpg"},
                     .blend = addBlend,
                     .depth = {.write = false},
                     .color = {.modifiers = {WaveFactor{{WaveShape::Sine, 0.5F, 0.5F, 0, 1}}, Underbright{}}},
                     .texCoord = {.modifiers = {Scroll{{0.1F, 0}}}}};
    return {{{{.name = "textures/demo/lamp", .tools = {"q3map_surfacelight 400"}, .stages = {glow}},
              {" A lamp with a pulsing glow"},
              {{" The glow"}}}}};
}

std::string changedLamp(const QByteArray& from, const QByteArray& to) {
    std::string text = lampText;
    return text.replace(text.find(from.toStdString()), static_cast<std::size_t>(from.size()), to.toStdString());
}

MaterialFile contentOf(const ExplicitFile& file) {
    MaterialFile content{.closingComments = file.closingComments};
    for (const ExplicitDefinition& definition : file.definitions)
        content.materials.push_back(definition.content);
    return content;
}

std::string problemsIn(const std::string& text) {
    std::string listing;
    for (const Diagnostic& problem : readExplicit(text).diagnostics) {
        const Position at = LineIndex{text}.positionOf(problem.span.begin);
        listing += std::to_string(at.line) + ':' + std::to_string(at.column) + ' ' + problem.message.english() + '\n';
    }
    return listing;
}

/// Makes any material that the format can hold, from the format's own description.
class MaterialDice {
public:
    explicit MaterialDice(unsigned seed) : m_random{seed} {}

    MaterialFile file() {
        MaterialFile file;
        for (std::size_t i = 1 + below(2); i > 0; --i) {
            CommentedMaterial& content = file.materials.emplace_back();
            fill(materialFormat(), &content.material);
            content.material.name += std::to_string(i);
            content.comments = comments();
            for (std::size_t stage = 0; stage < content.material.stages.size(); ++stage)
                content.stageComments.push_back(comments());
        }
        file.closingComments = comments();
        return file;
    }

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }

    std::string text(bool withControlCharacters) {
        const std::array<std::string_view, 17> pieces{"a",
                                                      "/",
                                                      " ",
                                                      "\"",
                                                      "'''",
                                                      "\\",
                                                      "#",
                                                      "[[material]]",
                                                      "\t",
                                                      "\xC3\xA9",
                                                      "\xC2\x85",
                                                      "\xE2\x80\xA8",
                                                      "\xF0\x9F\x8C\x8B",
                                                      "\n",
                                                      "\r",
                                                      "\x7F",
                                                      {"\0", 1}};
        std::string result;
        for (std::size_t i = below(5); i > 0; --i)
            result += pieces[below(pieces.size() - (withControlCharacters ? 0 : 4))];
        return result;
    }

    Comments comments() {
        Comments lines(below(3));
        std::ranges::generate(lines, [&] { return text(false); });
        return lines;
    }

    double number(const FormatKey& key) {
        const float any = std::bit_cast<float>(static_cast<std::uint32_t>(m_random()));
        const bool wild = key.type == ValueType::Number && std::isfinite(any) && below(2) == 0;
        return std::clamp<double>(wild ? any : static_cast<float>(below(20)), key.traits.minimum, key.traits.maximum);
    }

    void fill(const FormatKey& key, void* value) {
        if (key.type == ValueType::Table) {
            for (const FormatKey& child : key.keys) {
                fill(child, child.binding.locate(value));
                if (&child != key.selector())
                    continue;
                for (const FormatKey& brought : formatNodeOf(child, child.binding.locate(value), {}).choice->keys)
                    fill(brought, brought.binding.locate(value));
            }
        } else if (key.type == ValueType::List) {
            const std::size_t length = key.traits.distinctKinds ? below(2) : key.traits.fewest + below(3);
            for (std::size_t i = 0; i < std::min(length, key.traits.most); ++i)
                fill(key.entry(), key.binding.entry(value, i));
        } else if (key.type == ValueType::Text) {
            *static_cast<std::string*>(value) = text(true);
        } else if (key.type == ValueType::Choice) {
            key.binding.setNumber(value, key.choices[below(key.choices.size())].value);
        } else {
            key.binding.setNumber(value, key.type == ValueType::Boolean ? static_cast<double>(below(2)) : number(key));
        }
    }

    std::mt19937 m_random;
};

/// The text without one `key = value`, and without the comma that went with it.
std::string withoutKey(const std::string& text, const KeySource& source) {
    Span cut{source.key.begin, source.value.end};
    while (text[cut.begin - 1] != ' ' && text[cut.begin - 1] != '\n')
        --cut.begin;
    if (text[cut.end] == ',')
        ++cut.end;
    else if (text[cut.begin - 2] == ',')
        cut.begin -= 2;
    return applyEdit(text, {{cut, ""}});
}

/// The keys that have a `=` of their own.
std::vector<std::pair<std::string, KeySource>> assignmentsOf(const std::string& text) {
    std::vector<std::pair<std::string, KeySource>> assignments;
    for (const ExplicitDefinition& definition : readExplicit(text).definitions) {
        for (const auto& [path, source] : definition.sources) {
            if (!source.key.empty() && text.compare(source.key.end, 2, " =") == 0)
                assignments.emplace_back(path, source);
        }
    }
    return assignments;
}

std::string wordsMissingFrom(const std::string& page, const FormatKey& key) {
    const auto ifMissing = [&](std::string_view word) {
        const std::string marked = '`' + std::string{word} + '`';
        return word.empty() || page.find(marked) != std::string::npos ? "" : marked;
    };
    std::string missing = ifMissing(key.name);
    for (const FormatKey& inner : key.keys)
        missing += wordsMissingFrom(page, inner);
    for (const FormatChoice& choice : key.choices) {
        missing += ifMissing(choice.name);
        for (const FormatKey& inner : choice.keys)
            missing += wordsMissingFrom(page, inner);
    }
    return missing;
}

}  // namespace

class ExplicitFormatTest : public QObject {
    Q_OBJECT

private slots:
    void writesTidily() { QCOMPARE(writeExplicit(lampFile()), lampText); }

    void readsValuesAndComments() {
        QCOMPARE(problemsIn(lampText), "");
        QVERIFY(contentOf(readExplicit(lampText)) == lampFile());
    }

    void knowsWhereEverythingIs() {
        const std::string text = std::string{byteOrderMark} + changedLamp("demo/lamp_glow", "d\xC3\xA9mo/lamp_glow");
        const ExplicitDefinition definition = readExplicit(text).definitions.at(0);
        QCOMPARE(definition.nameSpan.in(text), "\"textures/demo/lamp\"");
        QCOMPARE(definition.span.in(text), text.substr(text.find("[[material]]"), text.size() - 1 - text.find("[[m")));
        QVERIFY(definition.stageSpans.at(0).in(text).starts_with("[[material.stage]]"));
        QCOMPARE(definition.stageSpans.at(0).end, definition.span.end);
        QCOMPARE(definition.sources.at("stage.0.image.wrap").key.in(text), "wrap");
        QCOMPARE(definition.sources.at("stage.0.color.modifiers.1").value.in(text), "{ kind = \"underbright\" }");
        QCOMPARE(definition.sources.at("stage.0.texcoord.modifiers.0.speed").value.in(text), "[0.1, 0.0]");
        QCOMPARE(definition.sources.at("stage.0.texcoord.modifiers.0.speed.0").value.in(text), "0.1");
    }

    void otherSpellingsMeanTheSame_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& from, const QByteArray& to) {
            QTest::newRow(name) << QByteArray::fromStdString(lampText).replace(from, to);
        };
        row("CRLF", "\n", "\r\n");
        row("integer for a float", "1.0", "1");
        row("literal strings", "\"", "'");
        row("quoted header", "[[material]]", "[[ 'material' ]]");
        row("inline for dotted", "alpha.base = \"one\"\nalpha.modifiers = []", "alpha = {modifiers=[],base='one'}");
        row("dotted for inline", "depth = { compare = \"less-equal\", write = false }",
            "depth.write = false\ndepth . compare = 'less-equal'");
        row("no last line break", "detail = false\n", "detail = false");
    }

    void otherSpellingsMeanTheSame() {
        QFETCH(QByteArray, text);
        QCOMPARE(problemsIn(text.toStdString()), "");
        QCOMPARE(writeExplicit(contentOf(readExplicit(text.toStdString()))), lampText);
    }

    void namesEachFault_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const QByteArray& from, const QByteArray& to,
                            const QByteArray& expected) {
            QTest::newRow(name) << QByteArray::fromStdString(changedLamp(from, to)) << expected;
        };
        row("newer", "version = 1", "version = 2", "2:11 'version' is 2, and this Lacquer reads only version 1.");
        row("other format", "lacquer-material", "x", "1:10 'format' must be \"lacquer-material\".");
        row("no version", "version = 1", "", "1:1 The key 'version' is missing.");
        row("misspelt format", "format", "fromat", "1:1 Unknown key 'fromat'. Did you mean 'format'?");
        row("misspelt", "write", "wirte", "21:35 Unknown key 'stage.0.depth.wirte'. Did you mean 'write'?");
        row("missing", ", write = false", "", "21:1 The key 'stage.0.depth.write' is missing.");
        row("no kind", "kind = \"file\", ", "", "18:1 The key 'stage.0.image.kind' is missing.");
        row("key of another kind", "color.base", "texcoord.matrix = 1\ncolor.base",
            "22:10 Unknown key 'stage.0.texcoord.matrix'.");
        row("type", "detail = false", "detail = 0", "34:10 'stage.0.detail' must be true or false.");
        row("value", "\"back\"", "\"both\"", "9:8 'cull' cannot be 'both'. It takes one of: back, front, none.");
        row("range", "reference = 0.0", "reference = 2", "20:48 'stage.0.alpha_test.reference' must be from 0 to 1.");
        row("byte", "alpha.modifiers = []", "alpha.modifiers = [{kind='constant',value=256}]",
            "28:43 'stage.0.alpha.modifiers.0.value' must be from 0 to 255.");
        row("not a number", "sort = 3", "sort = nan", "8:8 'sort' must be a finite number that fits 32 bits.");
        row("too large", "sort = 3", "sort = 1e39", "8:8 'sort' must be a finite number that fits 32 bits.");
        row("length", "[0.1, 0.0]", "[0, 0, 0]",
            "30:50 The length of 'stage.0.texcoord.modifiers.0.speed' must be 2, not 3.");
        row("box", "features = []", "features = [{kind='sky',box=['a'],cloud_height=1}]",
            "13:29 The length of 'features.0.box' must be 0 or 6, not 1.");
        row("kind twice", "features = []", "features = [{kind='merge-entities'},{kind='merge-entities'}]",
            "13:37 'features' may have the kind 'merge-entities' only once.");
        row("stray table", "detail = false\n", "detail = false\n[other]", "35:2 Unknown key 'other'.");
        row("list twice", "version = 1", "version = 1\nmaterial = []",
            "3:12 'material' is given both here and by [[material]] below.");
        row("Latin-1", "The glow", "caf\xE9", "16:1 This line is not valid TOML: the text is not UTF-8.");
        row("deep key", "sort", QByteArray{"a."}.repeated(40000) + "a",
            "8:1 Keys or lists are nested deeper than the limit of 16.");
        row("deep quoted key", "sort", QByteArray{"'a' . "}.repeated(40000) + "a",
            "8:95 Keys or lists are nested deeper than the limit of 16.");
        row("deep list", "3", QByteArray{"[\n"}.repeated(300),
            "24:1 Keys or lists are nested deeper than the limit of 16.");
        row("large material", "lamp\"", QByteArray(5 << 20, 'a') + '"',
            "6:8 A material is larger than the limit of 4194304 bytes.");
        row("many keys", "name", QByteArray{"a.b=1\n"}.repeated(30000),
            "20006:4 A material has more keys than the limit of 20000.");
        row("large file", "\n", QByteArray(17 << 20, '\n'), "1:1 The file is larger than the limit of 16777216 bytes.");
    }

    void namesEachFault() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, expected);
        QCOMPARE(QByteArray::fromStdString(problemsIn(text.toStdString())), expected + '\n');
    }

    void aNameIsUniqueWithItsUsage() {
        MaterialFile file{{{{.name = "a"}}, {{.name = "a", .usage = Usage::Model}}, {{.name = "A"}}}};
        const ExplicitFile read = readExplicit(writeExplicit(file));
        QCOMPARE(read.diagnostics.size(), 1U);
        QCOMPARE(read.diagnostics[0].id, "duplicate-name");
        QVERIFY(read.definitions[1].sound && !read.definitions[2].sound);
    }

    void aSyntaxErrorStaysInItsMaterial() {
        const ExplicitFile file =
            readExplicit(changedLamp("\"back\"", "\"ba") + writeExplicitMaterial({{.name = "b"}}));
        QCOMPARE(file.diagnostics.size(), 1U);
        QVERIFY(file.diagnostics[0].message.english().starts_with("The line of 'cull' is not valid TOML"));
        QVERIFY(!file.definitions.at(0).sound && file.definitions.at(1).sound);
        QVERIFY(file.definitions[0].content.material == lampFile().materials[0].material);
    }

    void endlessFaultsAreCutShort() {
        const ExplicitFile file = readExplicit(lampText + QByteArray{"[[material]]\n"}.repeated(100000).toStdString());
        QVERIFY(file.diagnostics.size() < 1100);
        QCOMPARE(file.diagnostics.back().id, "limit");
    }

    void foreignBytesStayValid() {
        const MaterialFile file{{{{.name = "caf\xE9"}, {"\x01\xE9\r"}}}};
        const CommentedMaterial read = readExplicit(writeExplicit(file)).definitions.at(0).content;
        QCOMPARE(read.material.name, "caf\xC3\xA9");
        QCOMPARE(read.comments, Comments{" \xC3\xA9 "});
        QCOMPARE(problemsIn(writeExplicit({})), "");
    }

    void floatsComeBackExactly() {
        for (const float value : {7.038531e-26F, 3.4028235e38F, 1e-45F, -0.0F, 16777216.0F, 1e10F}) {
            const ExplicitFile file = readExplicit(writeExplicit({{{{.sort = value}}}}));
            QCOMPARE(std::bit_cast<int>(file.definitions.at(0).content.material.sort), std::bit_cast<int>(value));
        }
    }

    void listsEveryLeaf() {
        const std::vector<KeyValue> leaves = keyValuesOf(lampFile().materials[0].material);
        QCOMPARE(leaves.size(), 37U);
        for (const KeyValue& leaf : {KeyValue{"sort", "3"},
                                     {"deforms", "[]"},
                                     {"stage.0.depth.write", "false"},
                                     {"stage.0.color.modifiers.1.kind", "\"underbright\""},
                                     {"stage.0.texcoord.modifiers.0.speed", "[0.1, 0.0]"}})
            QCOMPARE(std::ranges::count(leaves, leaf), 1);
    }

    void findsWhatCannotBeWritten() {
        QCOMPARE(firstUnwritableKey(lampFile().materials[0].material), std::nullopt);
        QCOMPARE(firstUnwritableKey({.deforms = {MoveDeform{{0, INFINITY, 0}}}}), "deforms.0.direction");
        QCOMPARE(firstUnwritableKey({.features = {Portal{}, Portal{}}}), "features");
        QCOMPARE(firstUnwritableKey({.stages = {{.image = AnimatedImage{{"a"}}}}}), "stage.0.image.paths");
    }

    void anyMaterialComesBack() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const MaterialFile file = MaterialDice{seed}.file();
            const std::string text = writeExplicit(file);
            QCOMPARE(problemsIn(text), "");
            QVERIFY2(contentOf(readExplicit(text)) == file, text.c_str());
        }
    }

    void anyLostOrMisspeltKeyIsNamed() {
        for (unsigned seed = 0; seed < 8; ++seed) {
            const std::string text = writeExplicit(MaterialDice{seed}.file());
            for (const auto& [path, source] : assignmentsOf(text)) {
                const std::string lost = problemsIn(withoutKey(text, source));
                QVERIFY2(lost.ends_with(" The key '" + path + "' is missing.\n"), (path + ": " + lost).c_str());
                const std::string typo = applyEdit(text, {{{source.key.end, source.key.end}, "x"}});
                const ExplicitFile file = readExplicit(typo);
                QCOMPARE(file.diagnostics.size(), 1U);
                QCOMPARE(file.diagnostics[0].message.arguments.at(0), path + 'x');
                QCOMPARE(applyEdit(typo, file.diagnostics[0].fixes.at(0).edit), text);
            }
        }
    }

    void aLostKeyCanBeAddedAgain() {
        for (const auto& [path, source] : assignmentsOf(lampText)) {
            const std::string text = withoutKey(lampText, source);
            const Diagnostic problem = readExplicit(text).diagnostics.at(0);
            QCOMPARE(problem.fixes.empty(), path.ends_with("kind") || path.ends_with("texcoord.base"));
            for (const Fix& fix : problem.fixes)
                QCOMPARE(problemsIn(applyEdit(text, fix.edit)), "");
        }
    }

    void theManualHasEveryWordAndASoundExample() {
        QFile page{QStringLiteral(LACQUER_SOURCE_DIR "/docs/reference/explicit-format.md")};
        QVERIFY(page.open(QIODevice::ReadOnly));
        const std::string text = page.readAll().toStdString();
        QCOMPARE(wordsMissingFrom(text, materialFormat()), "");
        const std::size_t example = text.find("format = ");
        QCOMPARE(problemsIn(text.substr(example, text.find("```", example) - example)), "");
    }

    void schemaIsCurrent() { verifyGeneratedFile(schemaPath(), explicitFormatSchema()); }

    void schemaAgreesWithTheReader() {
#ifdef Q_OS_WIN
        QSKIP("It needs Python, which Wine lacks.");
#endif
        const QTemporaryDir folder;
        QStringList arguments{QStringLiteral(LACQUER_SOURCE_DIR "/tests/material/validate_schema.py"), schemaPath()};
        QByteArrayList expected;
        const auto add = [&](const std::string& text, const char* verdict) {
            QFile file{folder.filePath(QString::number(expected.size()))};
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QByteArray::fromStdString(text)) > 0);
            arguments << file.fileName();
            expected << verdict;
        };
        for (unsigned seed = 0; seed < 40; ++seed)
            add(writeExplicit(MaterialDice{seed}.file()), "valid");
        for (const auto& [path, source] : assignmentsOf(lampText))
            add(withoutKey(lampText, source), "invalid");
        add(changedLamp("reference = 0.0", "reference = 2"), "invalid");
        add(changedLamp("features = []", "features = [{kind='portal',range=1},{kind='portal',range=2}]"), "invalid");
        QProcess python;
        python.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        python.start(QStringLiteral(LACQUER_PYTHON), arguments);
        QVERIFY(python.waitForFinished(-1));
        QCOMPARE(python.readAll().simplified(), expected.join(' '));
    }

private:
    static QString schemaPath() { return QStringLiteral(LACQUER_SOURCE_DIR "/resources/material.schema.json"); }
};

QTEST_GUILESS_MAIN(ExplicitFormatTest)
#include "ExplicitFormatTest.moc"
