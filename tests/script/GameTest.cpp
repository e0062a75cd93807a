#include "core/host/ChangeWriter.h"
#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/host/OpenGame.h"
#include "core/jobs/convert/Convert.h"
#include "core/jobs/explain/Explain.h"
#include "core/jobs/explain/SortOrder.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace lacquer;
using namespace Qt::StringLiterals;

namespace {

GamePointer openFolder(const GameFolder& folder) {
    return *openGame({.inputs = {folder.path()}, .assumeImages = true});
}

std::string definitionWith(std::string_view name, std::string_view image) {
    return std::string{name} + " { { map " + std::string{image} + " } }\n";
}

std::string imageOfWinner(const Game& game, std::string_view name) {
    return std::get<FileImage>(game.resolve(name, Usage::Model).compiled.material.stages.at(0).image).path;
}

struct CommandResult {
    int status;
    QByteArray output;
    QByteArray errors;
};

CommandResult runCli(const GameFolder& folder, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(QStringLiteral(LACQUER_CLI), arguments);
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

}  // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderWithoutScriptsIsNotPassedInSilence() {
        const GameFolder folder{{{"shaders/a.shader", definitionWith("a", "$whiteimage")}}};
        for (const QStringList& call : {QStringList{u"check"_s, u"."_s}, {u"convert"_s, u"."_s, u"-o"_s, u"out"_s}}) {
            // Left to itself, it would recognise Jedi Academy.
            const CommandResult result = runCli(folder, call + QStringList{u"--dialect"_s, u"q3"_s});
            QCOMPARE(result.status, 0);
            QVERIFY(result.errors.contains("has no script in a folder 'scripts'") &&
                    result.errors.contains("--dialect jk"));
        }
    }

    void aFileBelongsToTheGameAboveItsFolderOfSources() {
        const GameFolder folder{{{"a.dpk", ""}}};
        QCOMPARE(gameRootOf(folder.path("materials/a.material.toml")), folder.path());
        QCOMPARE(gameRootOf(folder.path("Scripts/a.shader")), folder.path());
        QCOMPARE(gameRootOf(folder.path("notes/a.shader")), folder.path("notes"));
        QCOMPARE(gameRootOf(folder.path("a.dpk")), folder.path("a.dpk"));
    }

    void theWeakerSourceWinsUnlessTheFileIsReplaced() {
        const GameFolder folder{
            {{"a.pk3",
              buildZip({{"scripts/z.shader", definitionWith("inZip", "early")},
                        {"scripts/b.shader", definitionWith("inZip", "late") + definitionWith("across", "old")},
                        {"scripts/same.shader", definitionWith("replaced", "old") + definitionWith("gone", "old")}})},
             {"b.pk3", buildZip({{"scripts/c.shader", definitionWith("across", "new")}})},
             {"scripts/SAME.shader", definitionWith("replaced", "new") + definitionWith("Replaced", "second")}}};
        const GamePointer game = openFolder(folder);
        QCOMPARE(imageOfWinner(*game, "inzip"), "late");
        QCOMPARE(imageOfWinner(*game, "across.tga"), "old");
        QCOMPARE(imageOfWinner(*game, "replaced"), "new");
        QVERIFY(!game->find("gone") && game->definitionsOf("gone").at(0).standing == Standing::FileShadowed);
        QVERIFY(explainStanding(*game, game->definitionsOf("across").at(1).definition)
                    .english()
                    .find("weaker source wins") != std::string::npos);

        const auto isPrecedence = [](const Note& note) { return note.rule == Rule::DuplicatePrecedence; };
        QVERIFY(std::ranges::any_of(game->resolve("across", Usage::Any).compiled.notes, isPrecedence));
        const GamePointer fewer = game->without(game->definitionsOf("across").at(0).definition.source->file());
        QCOMPARE(imageOfWinner(*fewer, "across"), "new");
        QVERIFY(std::ranges::none_of(fewer->resolve("across", Usage::Any).compiled.notes, isPrecedence));
    }

    void aBrokenWinnerDoesNotHandOverButASkippedFileDoes() {
        const GameFolder folder{{{"scripts/a.shader", definitionWith("m", "sound") + definitionWith("n", "sound")},
                                 {"scripts/b.shader", "m { odd }"},
                                 {"scripts/c.shader", "n { { map lost }"}}};
        const GamePointer game = openFolder(folder);
        QVERIFY(game->resolve("m", Usage::Any).compiled.verdict == Verdict::Rejected);
        QCOMPARE(imageOfWinner(*game, "n"), "sound");
    }

    void imagesLoadedAtStartUpKeepTheirSampling() {
        const GameFolder folder{{{"scripts/a.shader", "m { { map glare } } sun { { clampMap glare } }"}}};
        const Material material = openFolder(folder)->resolve("m", Usage::Any).compiled.material;
        QVERIFY(std::get<FileImage>(material.stages.at(0).image).sampling.wrap == Wrap::Clamp);
    }

    void aBinaryFileIsNamedAndTheRestLoads() {
        const GameFolder folder{
            {{"scripts/a.shader", definitionWith("m", "a")}, {"scripts/b.shader", std::string{"\x89PNG\0\0", 6}}}};
        const GamePointer game = openFolder(folder);
        QVERIFY(game->find("m"));
        QVERIFY(game->problems().at(0).message.english().find("b.shader is not a text file") != std::string::npos);
    }

    void explainsAnAlphaThatNeverPasses() {
        const GameFolder folder{{{"scripts/a.shader", "m { {\nmap a\nalphaGen const 0.5\nalphaFunc GE128\n} }"}}};
        const std::vector<ExplainedValue> values = explainValues(openFolder(folder)->resolve("m", Usage::Any));
        const ExplainedValue& alpha =
            *std::ranges::find(values, "stage.0.alpha.modifiers.0.value", &ExplainedValue::key);
        QCOMPARE(alpha.value, "127");
        QCOMPARE(alpha.line, 3);
        QVERIFY(alpha.rule == Rule::AlphaConst8Bit &&
                alpha.explanation.english().find("127 never passes") != std::string::npos);
    }

    void explainsASortAndWhatWouldMoveIt() {
        const GameFolder folder{
            {{"scripts/a.shader",
              "m {\n{\nmap a\nblendFunc add\n}\n}\nn { { map a blendFunc blend } } o { { map a } }"}}};
        const GamePointer game = openFolder(folder);
        const std::vector<SortStep> steps = explainSort(game->resolve("m", Usage::Any));
        QVERIFY(std::ranges::find(steps, true, &SortStep::applies)->rule == Rule::SortBlend);
        QVERIFY(steps.back().rule == Rule::BlendClearsDepthWrite);
        std::vector<float> reachable;
        for (const SortChange& change : sortChanges(*game, *game->find("m")))
            reachable.push_back(change.sort);
        QCOMPARE(reachable, (std::vector<float>{3, 4, 5, 8, 10}));
        const std::vector<SortedMaterial> order = materialsInDrawOrder(*game);
        QVERIFY(order.at(0).definition.name() == "o" && !order[0].tied && order.at(1).tied && order.at(2).tied);
    }

    void commentsAndToolLinesSurviveBothWays() {
        const GameFolder folder{
            {{"scripts/a.shader", "// head\nm { // own\nqer_trans 0.5\n{ map a // stage\n} }\n// caf\xE9\nm { }\n"}}};
        const GameFolder converted{{{"a.material.toml", convert(*openFolder(folder), {})->files.at(0).bytes}}};
        const std::string back = convert(*openFolder(converted), {.to = Format::Script})->files.at(0).bytes;
        for (const char* kept : {"// head\n", "// own\n", "\tqer_trans 0.5\n", "\t// stage\n", "// caf\xC3\xA9\n"})
            QVERIFY2(back.find(kept) != std::string::npos, kept);
    }

    void resultsStayInTheirFolderAndApart() {
        const GameFolder folder{{{"p.pk3", buildZip({{"scripts/a.shader", definitionWith("m", "a")},
                                                     {"scripts/sub/A.shader", definitionWith("n", "a")},
                                                     {"scripts\\..:x.shader", ""},
                                                     {"scripts/Ж.shader", ""},
                                                     {"scripts/sub/ж.shader", ""},
                                                     {"scripts/con.shader", ""}})}}};
        QVERIFY(writeChanges(conversionChanges(*convert(*openFolder(folder), {}), folder.path("out").toStdString())));
        const QStringList names = QDir{folder.path("out")}.entryList(QDir::Files | QDir::Hidden, QDir::Name);
        QCOMPARE(names.filter(u"-2."_s).size(), 2);
        QVERIFY2(names.contains(u"a.material.toml"_s) && names.contains(u"A-2.material.toml"_s) &&
                     names.contains(u"_con.material.toml"_s),
                 qPrintable(names.join(u' ')));
        QCOMPARE(QDir{folder.path()}.entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{u"out"_s, u"p.pk3"_s}));
    }

    void aLevelAddsItsUnscriptedImages() {
        const BspDescription level{.surfaces = {bspQuad("t/wall", {0, 0, 0}, {8, 0, 0}, {0, 0, 8}),
                                                bspQuad("m", {0, 9, 0}, {8, 0, 0}, {0, 0, 8})}};
        const GameFolder folder{{{"maps/x.bsp", buildBsp(level)},
                                 {"t/wall.tga", solidTga({9, 9, 9, 255})},
                                 {"scripts/a.shader", definitionWith("m", "t/wall")}}};
        const ExplicitFile file = readExplicit(convert(*openFolder(folder), {.maps = {"x"}})->files.at(1).bytes);
        QCOMPARE(file.definitions.size(), 1U);
        const Material& material = file.definitions[0].content.material;
        QVERIFY(material.name == "t/wall" && material.usage == Usage::Lightmapped && material.stages.size() == 2);
    }

    void convertReportsWhatItLeavesOut() {
        const GameFolder folder{{{"scripts/a.shader", "m { { map gone } }\nn { odd }"}}};
        const CommandResult result = runCli(folder, {u"convert"_s, u"scripts/a.shader"_s, u"-o"_s, u"out"_s});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("scripts/a.shader:1:11: warning: The image 'gone'"));
        QVERIFY(result.errors.contains("scripts/a.shader:2:5: error: 'odd' is not a keyword."));
        QCOMPARE(readExplicit(*readDiskFile(folder.path("out/a.material.toml"), 9999)).definitions.size(), 1U);
        QCOMPARE(runCli(folder, {u"convert"_s, u"nowhere"_s, u"-o"_s, u"out"_s}).status, 2);
        QCOMPARE(
            runCli(folder, {u"convert"_s, u"scripts/a.shader"_s, u"-o"_s, u"scripts"_s, u"--to"_s, u"shader"_s}).status,
            2);
    }

    void convertReadsCommentsInTheEncodingThatIsNamed() {
        // The second comment alone would pass for UTF-8.
        const GameFolder folder{
            {{"scripts/a.shader", "// \xD1\xF2\xE5\xED\xE0\nm {\n{ // \xD0\xB8\nmap $whiteimage\n}\n}\n"}}};
        const auto converts = [&](const QStringList& more, const char* first, const char* second, bool warns) {
            const CommandResult result =
                runCli(folder, QStringList{u"convert"_s, u"scripts/a.shader"_s, u"-o"_s, u"out"_s} + more);
            const std::string text = *readDiskFile(folder.path("out/a.material.toml"), 9999);
            return result.status == 0 && result.errors.contains("is not UTF-8") == warns &&
                   text.find(first) != std::string::npos && text.find(second) != std::string::npos;
        };
        QVERIFY(converts({}, "# Ñòåíà\n", "# Ð¸\n", true));
        folder.write("lacquer.toml", "encoding = 'Windows-1251'");
        QVERIFY(converts({}, "# Стена\n", "# Рё\n", false));
        QVERIFY(converts({u"--encoding"_s, u"koi8-r"_s}, "# яРЕМЮ\n", "# п╦\n", false));
    }

    void oneScriptComesBackForAllUsages_data() {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QByteArray>("script");
        QTest::newRow("implicit") << "et" << QByteArray{"m {\nimplicitMask a.tga\n}"};
        QTest::newRow("over stages") << "et"
                                     << QByteArray{"m {\n{ map a.tga\ntcMod scale 2 2\n}\nimplicitMap a.tga\n}"};
        QTest::newRow("lightmap") << "jk" << QByteArray{"m {\n{ map $lightmap }\n{ map a.tga\nblendFunc filter\n}\n}"};
        QTest::newRow("diffuse") << "spearmint" << QByteArray{"m {\n{ map a.tga\nrgbGen lightingDiffuse\n}\n}"};
    }

    void oneScriptComesBackForAllUsages() {
        QFETCH(QString, engine);
        QFETCH(QByteArray, script);
        const GameFolder folder{{{"a.shader", script.toStdString()}, {"a.tga", solidTga({1, 2, 3, 255})}}};
        const auto converts = [&](const QString& input, const QString& format, const QString& output) {
            return runCli(folder, {u"convert"_s, input, u"--to"_s, format, u"-o"_s, output, u"--dialect"_s, engine,
                                   u"--game"_s, u"."_s})
                       .status == 0;
        };
        QVERIFY(converts(u"a.shader"_s, u"explicit"_s, u"there"_s));
        QVERIFY(converts(u"there/a.material.toml"_s, u"shader"_s, u"back"_s));
        const auto materialIn = [&](const char* file, Usage usage) {
            return (*openGame({.inputs = {folder.path(file)},
                               .baseGames = {folder.path()},
                               .dialect = *dialectWithId(engine.toStdString())}))
                ->resolve("m", usage)
                .compiled.material;
        };
        for (const Usage usage : {Usage::Lightmapped, Usage::VertexLit, Usage::Model, Usage::Picture})
            QVERIFY(materialIn("back/a.shader", usage) == materialIn("a.shader", usage));
    }

    void aMissingVideoKeepsItsStageAndThoseAfterIt() {
        const GameFolder folder{{{"scripts/a.shader", "m {\n{ map $whiteImage }\n{ videoMap gone.roq\nblendFunc add }\n"
                                                      "{ map $lightmap\nblendFunc filter } }"}}};
        const GamePointer game = *openGame({.inputs = {folder.path()}});
        QCOMPARE(game->resolve("m", Usage::Any).compiled.material.stages.size(), 1U);

        const CommandResult there = runCli(folder, {u"convert"_s, u"scripts/a.shader"_s, u"-o"_s, u"materials"_s});
        const CommandResult back =
            runCli(folder, {u"convert"_s, u"materials/a.material.toml"_s, u"-o"_s, u"back"_s, u"--to"_s, u"shader"_s});
        for (const CommandResult& result : {there, back}) {
            QCOMPARE(result.status, 0);
            QCOMPARE(result.errors.count("warning: The video 'video/gone.roq' does not exist."), 1);
        }
        const Material written = (*openGame({.inputs = {folder.path("back/a.shader")}, .assumeImages = true}))
                                     ->resolve("m", Usage::Any)
                                     .compiled.material;
        QCOMPARE(written.stages.size(), 3U);
        const GamePointer converted = *openGame({.inputs = {folder.path("materials/a.material.toml")}});
        QCOMPARE(converted->resolve("m", Usage::Any).compiled.material.stages.size(), 1U);
        QVERIFY(written.stages[1].image == Image{VideoImage{"video/gone.roq"}});
    }

    void noCommandMindsTheSidecarsOfMacOs() {
        const std::string sidecar = QByteArray::fromHex("00051607000200004d6163204f532058ff00").toStdString();
        const BspDescription level{.surfaces = {bspQuad("m", {0, 9, 0}, {8, 0, 0}, {0, 0, 8})}};
        const GameFolder folder{
            {{"game/scripts/a.shader", "m { { map $lightmap rgbGen identity } }"},
             {"game/maps/x.bsp", buildBsp(level)},
             {"game/scripts/._a.shader", sidecar},
             {"game/materials/._a.material.toml", sidecar},
             {"game/maps/._x.bsp", sidecar},
             {"game/._p.pk3", sidecar},
             {"game/p.pk3", buildZip({{"scripts/._b.shader", sidecar}, {"__MACOSX/scripts/._b.shader", sidecar}})}}};
        for (const char* call : {"check game", "inspect game", "convert game -o out", "pack x --game game -o x.pk3",
                                 "render game m -o m.png --size 8"}) {
            const CommandResult result = runCli(folder, QString::fromLatin1(call).split(u' '));
            QVERIFY2(result.status == 0 && !result.errors.contains("._"), (call + result.errors).constData());
        }
    }

    void sampleNamesTheSampleGameUnlessItIsAPath() {
        const GameFolder folder;
        const QStringList call{u"inspect"_s, u"sample"_s, u"textures/sample/lava"_s};
        QCOMPARE(runCli(folder, call).status, 0);
        folder.write("sample/scripts/a.shader", definitionWith("m", "$whiteimage"));
        QCOMPARE(runCli(folder, call).status, 1);
    }

    void tiesAreInTheOrderOfTheLevel() {
        const auto wall = [](const char* name) { return bspQuad(name, {0, 0, 0}, {8, 0, 0}, {0, 0, 8}); };
        const std::string script = definitionWith("a", "$lightmap") + definitionWith("b", "$lightmap") +
                                   definitionWith("c", "$lightmap") + "first { sort 2 { map $lightmap } }";
        const GameFolder folder{
            {{"maps/x.bsp", buildBsp({.surfaces = {wall("c"), wall("image"), wall("B"), wall("c"), wall("first")}})},
             {"image.tga", solidTga({9, 9, 9, 255})},
             {"scripts/a.shader", script}}};
        const auto listed = [&](const QString& options) {
            QStringList names;
            for (const QByteArray& line :
                 runCli(folder, (u"inspect . --sort --json"_s + options).split(u' ')).output.trimmed().split('\n'))
                names << QJsonDocument::fromJson(line)[u"name"].toString();
            return names.join(u' ');
        };
        QCOMPARE(listed(u" --map x"_s), u"first c image b");
        QCOMPARE(listed(u" a b c --map x"_s), u"c b a");
        QCOMPARE(listed({}), u"first a b c");
        QVERIFY(runCli(folder, {u"inspect"_s, u"."_s, u"--sort"_s}).errors.contains("Ties are listed by name."));
        QCOMPARE(runCli(folder, {u"inspect"_s, u"."_s, u"--sort"_s, u"--map"_s, u"none"_s}).status, 2);
    }

    void inspectAndCheckSpeakJson() {
        const GameFolder folder{{{"scripts/a.shader", "m {\n{ map $whiteImage\nblendFunc add } }"},
                                 {"scripts/b.shader", "\"caf\xE9\\\" {"}}};
        const QJsonObject material =
            QJsonDocument::fromJson(runCli(folder, {u"inspect"_s, u"."_s, u"m"_s, u"--json"_s}).output).object();
        QCOMPARE(material[u"accepted"].toBool(), true);
        const QJsonObject sort = material[u"values"].toArray()[1].toObject();
        QVERIFY(sort[u"key"] == u"sort"_s && sort[u"value"] == 9 && sort[u"origin"] == u"implied"_s &&
                sort[u"rule"] == u"sort-blend"_s && sort[u"line"] == 3);

        const CommandResult checked = runCli(folder, {u"check"_s, u"."_s, u"--json"_s});
        QCOMPARE(checked.status, 1);
        const QJsonObject problem = QJsonDocument::fromJson(checked.output.split('\n').front()).object();
        QCOMPARE(problem[u"materials"].toArray(), QJsonArray{u"café\\"_s});
        QCOMPARE(runCli(folder, {u"check"_s, u"."_s, u"--fix"_s}).status, 0);
    }
};

QTEST_GUILESS_MAIN(GameTest)
#include "GameTest.moc"
