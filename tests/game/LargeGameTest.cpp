#include "core/editing/NameSieve.h"
#include "core/editing/text/Completion.h"
#include "core/game/Sweep.h"
#include "core/host/OpenGame.h"
#include "core/host/UsageCache.h"
#include "core/jobs/checks/Check.h"
#include "core/jobs/checks/StockChanges.h"
#include "core/script/syntax/Lexer.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTest>

#include <random>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

std::string standingsIn(const Game& game) {
    std::string all;
    for (const SourcePointer& source : game.sources()) {
        for (const DefinitionRef& definition : definitionsIn(source)) {
            all += source->file().location() + ' ' + definition.name() + ' ' +
                   std::to_string(static_cast<int>(game.standingOf(definition))) + ' ' +
                   std::string{definition.outline().span.in(source->text())} + '\n';
        }
    }
    for (const RankedDefinition& leader : game.materials()) {
        for (const auto& [definition, standing] : game.definitionsOf(leader.definition.name()))
            all +=
                definition.name() + std::to_string(definition.index) + " in " + definition.source->file().path + '\n';
    }
    return all;
}

std::string randomScript(std::mt19937& random, std::string_view names) {
    constexpr std::array faults{"/* open\n", "*/\n", "}\n", "{\n", "\"\" { }\n"};
    std::string text;
    for (const char name : names) {
        text += std::string(1 + random() % 3, ' ') + name + " { { map i" + std::to_string(random() % 9) + " } }\n";
        text += random() % 25 == 0 ? faults[random() % faults.size()] : "";
    }
    return text;
}

std::string levelWith(const std::string& material) {
    return buildBsp({.surfaces = {bspQuad(material, {0, 0, 0}, {1, 0, 0}, {0, 1, 0})}});
}

}  // namespace

/// Whatever is kept or left out for a large game's sake must give what a cold and whole reading does.
class LargeGameTest : public QObject {
    Q_OBJECT

private slots:
    void anEditGivesWhatAColdOpenDoes() {
        std::mt19937 random{21};
        constexpr std::array names{"ab", "bc", "cab", "d", "aa"};
        for (const Dialect dialect : allDialects) {
            const GameFolder folder;
            const auto pathOf = [&](std::size_t file) {
                return std::string{traitsOf(dialect).scriptFolder} + "/s" + std::to_string(file) + ".shader";
            };
            for (std::size_t file = 0; file < names.size(); ++file)
                folder.write(pathOf(file), randomScript(random, names[file]));
            const GameOptions options{.inputs = {folder.path()}, .dialect = dialect};
            GamePointer edited = *openGame(options);
            GamePointer reopened = edited;
            for (int round = 0; round < 25; ++round) {
                const std::size_t file = random() % names.size();
                const std::string text =
                    randomScript(random, names[random() % 2 == 0 ? random() % names.size() : file]);
                folder.write(pathOf(file), text);
                edited = edited->withText({.path = pathOf(file), .container = folder.path().toStdString()}, text);
                reopened = *openGame(options, {}, reopened.get());
                const std::string cold = standingsIn(**openGame(options));
                QCOMPARE(standingsIn(*edited), cold);
                QCOMPARE(standingsIn(*reopened), cold);
            }
        }
    }

    void aDerailedEngineIsFollowedAsFarAsItIsLost() {
        std::mt19937 random{7};
        int lost = 0;
        for (int round = 0; round < 200; ++round) {
            std::vector<std::pair<GameFile, std::string>> texts;
            for (char file = 'a'; file < 'w'; ++file)
                texts.emplace_back(GameFile{{file}, "/nowhere"}, randomScript(random, std::string{file}));
            const GamePointer game = (*openGame({}))->withTexts(texts);
            std::string joined;
            std::vector<std::pair<std::uint32_t, DefinitionRef>> names;
            for (const SourcePointer& source : game->sources()) {
                for (const DefinitionRef& one :
                     source->isSkipped() ? std::vector<DefinitionRef>{} : definitionsIn(source))
                    names.emplace_back(joined.size() + one.outline().nameSpan.begin, one);
                joined.append(source->isSkipped() ? "" : source->text()).append("\n");
            }
            const std::vector<std::uint32_t> found = indexedNameOffsets(joined, plainDialect);
            for (const auto& [offset, definition] : names) {
                const bool isLost = std::ranges::count(found, offset) == 0;
                QCOMPARE(game->standingOf(definition) == Standing::Unreachable, isLost);
                lost += isLost ? 1 : 0;
            }
        }
        QVERIFY(lost > 100);
    }

    void onlyTheSameTextIsTakenFromAnotherGame() {
        const GameFile file{"a.shader", "/nowhere"};
        const GamePointer empty = *openGame({});
        const GamePointer first = empty->withText(file, "a { }");
        QCOMPARE(empty->withTexts({{file, "a { }"}}, first.get())->sources().at(0), first->sources().at(0));
        QCOMPARE(empty->withTexts({{file, "b { }"}}, first.get())->sources().at(0)->text(), "b { }");
    }

    void aListingIsKeptOnlyWhileThePathsAre() {
        const GameFolder folder{{{"a.txt", "one"}, {"p.pk3", buildZip({{"b.txt", "packed"}})}}};
        const GameOptions options{.inputs = {folder.path()}};
        GamePointer game = *openGame(options);
        folder.write("a.txt", "another");
        game = *openGame(options, {}, game.get());
        QCOMPARE(*game->files()->read("a.txt"), "another");
        QVERIFY(QFile::rename(folder.path("a.txt"), folder.path("c.txt")));
        game = *openGame(options, {}, game.get());
        QVERIFY(game->files()->find("a.txt") == nullptr && game->files()->find("c.txt") != nullptr);
        QVERIFY(QFile::rename(folder.path("p.pk3"), folder.path("q.pk3")));
        game = *openGame(options, {}, game.get());
        QCOMPARE(fileNameOf(game->files()->find("b.txt")->container), "q.pk3");
        QCOMPARE(*game->files()->read("b.txt"), "packed");
    }

    void aSimilarImageIsLookedForInItsOwnFolder() {
        const std::string image = solidTga({1, 2, 3, 255});
        const GameFolder folder{{{"textures/a/Bricks.tga", image}, {"textures/a/b/ricks.tga", image}}};
        folder.write("scripts/a.shader", "m { { map textures/a/bricls.tga } }");
        const GamePointer game = *openGame({.inputs = {folder.path()}});
        const std::vector<Diagnostic> problems = checkFile(*game, game->sources().front(), {});
        const auto missing = std::ranges::find(problems, "image-not-found", &Diagnostic::id);
        QVERIFY(missing != problems.end());
        QVERIFY(missing->message.english().ends_with("There is a similar file, textures/a/Bricks.tga."));
    }

    void aGameThatIsReadAgainKeepsOnlyWhatIsUnchanged() {
        const auto pack = [](const std::string& name, const std::string& image) {
            return buildZip({{"scripts/" + name + ".shader", name + " { { map " + image + " } }"}});
        };
        const GameFolder folder{{{"a.pk3", pack("a", "x")}, {"b.pk3", pack("b", "x")}, {"c.pk3", pack("c", "x")}}};
        const GameOptions options{.inputs = {folder.path()}};
        GamePointer first = *openGame(options);
        first = first->withText(first->find("c")->source->file(), "c { { map unsaved } }");
#ifndef Q_OS_WIN
        const QDateTime time = QFileInfo{folder.path("b.pk3")}.lastModified();
        // The same size and time, as a copy can have.
        QTest::qSleep(20);
        folder.write("b.pk3", pack("b", "y"));
        QFile copy{folder.path("b.pk3")};
        QVERIFY(copy.open(QIODevice::Append) && copy.setFileTime(time, QFile::FileModificationTime));
#else
        folder.write("b.pk3", pack("b", "longer"));
#endif
        const GamePointer second = *openGame(options, {}, first.get());
        QVERIFY(second->find("a") == first->find("a"));
        QVERIFY(second->find("b")->source->text() != first->find("b")->source->text());
        QCOMPARE(standingsIn(*second), standingsIn(**openGame(options)));
    }

    void aDroppedTreeComesBackTheSame() {
        const std::string text = "// Above\na { cull none { map $whiteimage } }\nb { { mpa x } }\n";
        const auto whole = std::make_shared<SourceFile>(GameFile{"scripts/a.shader"}, text, plainDialect);
        const auto slim = std::make_shared<SourceFile>(GameFile{"scripts/a.shader"}, text, plainDialect);
        slim->dropTree();
        const auto compiledAlike = [&](int index) {
            const CompiledMaterial mine = DefinitionRef{slim, index}.compile({});
            const CompiledMaterial theirs = DefinitionRef{whole, index}.compile({});
            return mine.material == theirs.material && mine.verdict == theirs.verdict;
        };
        bool isAlikeInPassing = false;
        sweep(1, [&](std::size_t) { isAlikeInPassing = compiledAlike(0) && compiledAlike(1); });
        QVERIFY(isAlikeInPassing && compiledAlike(0) && compiledAlike(1));
    }

    void theUsageCacheIsNeverStale() {
        QStandardPaths::setTestModeEnabled(true);
        QDir cache{QStandardPaths::writableLocation(QStandardPaths::CacheLocation)};
        QVERIFY(cache.removeRecursively());
        std::vector<NamedBytes> levels(120);
        for (std::size_t i = 0; i < levels.size(); ++i)
            levels[i] = {"maps/m" + std::to_string(i) + ".bsp", levelWith("t/a" + std::to_string(i % 7))};
        const GameFolder folder{{{"a.pk3", buildZip(levels)}}};
        const auto isAsIfCold = [&] {
            const FileSystem files = openFiles({folder.path()});
            return *UsageCache{}.indexOf(files) == UsageIndex::build(files);
        };
        QVERIFY(isAsIfCold());
        QCOMPARE(cache.entryList(QDir::Files).size(), 1);
        QVERIFY(isAsIfCold());
        levels[3].bytes = levelWith("t/b3");
        folder.write("a.pk3", buildZip(levels));
        QVERIFY(isAsIfCold());

        // As a copy that keeps its time would.
        for (const char* material : {"t/c1", "t/c2"}) {
            QTest::qSleep(20);
            QFile loose{folder.write("maps/loose.bsp", levelWith(material))};
            QVERIFY(loose.open(QIODevice::ReadWrite));
            QVERIFY(loose.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000), QFile::FileModificationTime));
            loose.close();
            QVERIFY(isAsIfCold());
        }

        QFile kept{cache.filePath(cache.entryList(QDir::Files).first())};
        QVERIFY(kept.open(QIODevice::ReadWrite));
        QVERIFY(kept.seek(kept.readAll().indexOf("t/a")) && kept.write("t/x") == 3);
        kept.close();
        QVERIFY(isAsIfCold());
        QVERIFY(cache.removeRecursively());
    }

    void theUsageIndexIsKeptOnlyWhileItsFilesAre() {
        const GameFolder folder{{{"maps/a.bsp", levelWith("t/a")}, {"m/upper_red.skin", "top,t/b"}}};
        UsageCache cache;
        const auto index = [&] { return cache.indexOf(openFiles({folder.path()})); };
        const auto first = index();
        folder.write("t/a.tga", "");
        QCOMPARE(index(), first);
        folder.write("m/upper.md3", "");
        QCOMPARE(index()->usesOf("t/b").at(0).model, "m/upper.md3");
        folder.write("maps/a.bsp", levelWith("t/longer") + ' ');
        QVERIFY(index()->isUsedByLevel("t/longer"));

        const std::string pack = buildZip({{"maps/b.bsp", levelWith("t/packed")}});
        folder.write("p.pk3", pack);
        const FileSystem beingWritten = openFiles({folder.path()});
        folder.write("p.pk3", "");
        QVERIFY(!cache.indexOf(beingWritten)->isUsedByLevel("t/packed"));
        folder.write("p.pk3", pack);
        QVERIFY(index()->isUsedByLevel("t/packed"));
    }

    void aLargePackIsReadWhateverItsEnd() {
        const std::string zip = buildZip({{"a.txt", std::string(70'000, 'a')}, {"b.txt", "b"}});
        const std::string commented = zip.substr(0, zip.size() - 2) + "\x10\x27" + std::string(10'000, 'c');
        for (const std::string& bytes : {zip, commented}) {
            const GameFolder folder{{{"p.pk3", bytes}}};
            const FileSystem files = openFiles({folder.path()});
            QCOMPARE(files.read("a.txt")->size(), 70'000U);
            QCOMPARE(*files.read("b.txt"), "b");
        }
    }

    void scriptsThatTheEngineNeverListsAreNamed() {
        std::vector<NamedBytes> scripts(4096);
        for (std::size_t i = 0; i < scripts.size(); ++i)
            scripts[i].path = "scripts/s" + std::to_string(i) + ".shader";
        const GameFolder folder{{{"a.pk3", buildZip(scripts)}}};
        const auto ignoredBy = [&](Dialect dialect) {
            std::string paths;
            for (const Problem& problem : checkGame(**openGame({.inputs = {folder.path()}, .dialect = dialect})))
                paths += problem.diagnostic.id == "too-many-scripts" && !problem.source ? problem.file->path : "";
            return paths;
        };
        QCOMPARE(ignoredBy(Dialect::Q3), "scripts/s4095.shader");
        QCOMPARE(ignoredBy(Dialect::DarkPlaces), "");
    }

    void hintsInPacksDoNotEndTheCheck() {
        std::string script;
        for (int i = 0; i < 510; ++i)
            script += "m" + std::to_string(i) + " { oops }\n";
        const GameFolder folder{{{"scripts/a.shader", ""}, {"z.pk3", buildZip({{"scripts/z.shader", "z { oops }"}})}}};
        const std::string pack = buildZip({{"scripts/a.shader", script}});
        for (int i = 0; i < 200; ++i)
            folder.write("p" + std::to_string(i) + ".pk3", pack);
        folder.write("y.pk3", buildZip({{"scripts/a.shader", ""}}));
        const std::vector<Problem> problems = checkGame(**openGame({.inputs = {folder.path()}}));
        QCOMPARE(problems.front().diagnostic.id, "unknown-keyword");
        QCOMPARE(problems.front().source->file().path, "scripts/z.shader");
        QCOMPARE(problems.back().diagnostic.message.english(),
                 "There are more hints than the limit of 100000, so the rest are left out.");
    }

    void manyScriptsOfManyWordsAreNotRefused() {
        std::string script = "m {";
        for (int i = 0; i < 250'000; ++i)
            script += " a";
        std::vector<NamedBytes> scripts(90, {"", script + " }"});
        for (std::size_t i = 0; i < scripts.size(); ++i)
            scripts[i].path = "scripts/s" + std::to_string(i) + ".shader";
        const GameFolder folder{{{"a.pk3", buildZip(scripts)}}};
        const Result<GamePointer> game = openGame({.inputs = {folder.path()}});
        QVERIFY(game && (*game)->sources().size() == 90);
    }

    void aSmallCheckReadsOnlyThePacksThatItMeets() {
        const GameFolder base{
            {{"a.pk3",
              buildZip({{"maps/a.bsp", levelWith("t/a")}, {"scripts/a.shader", "t/a { { map T\\Shared.jpg } }"}})},
             {"b.pk3",
              buildZip({{"maps/b.bsp", levelWith("t/b")}, {"scripts/b.shader", "t/b { { map t/shared.tga } }"}})},
             {"c.pk3",
              buildZip({{"t/shared.tga", solidTga({255, 0, 0, 255})}, {"scripts/c.shader", "t/c { { map t/c } }"}})}}};
        const GameFolder mod{
            {{"scripts/own.shader", "t/a { { map $whiteimage } }\nown { { clampMap t/shared.tga } }"}}};
        const GameOptions options{.inputs = {mod.path()}, .baseGames = {base.path()}};
        QVERIFY(usesForChecks(**openGame(options)).isUsedByLevel("t/b"));
        std::vector<NamedBytes> many(50);
        for (std::size_t i = 0; i < many.size(); ++i)
            many[i] = {"maps/m" + std::to_string(i) + ".bsp", levelWith("t/b")};
        base.write("d.pk3", buildZip(many));
        const GamePointer game = *openGame(options);
        const UsageIndex uses = usesForChecks(*game);
        QVERIFY(uses.isUsedByLevel("t/a") && !uses.isUsedByLevel("t/b"));

        std::string around;
        const auto nothing = [](const SourceFile&) { return false; };
        for (const DefinitionRef& one :
             definitionsAround(*game, nothing, [] { return std::vector<std::string>{"t/shared"}; }))
            around += one.name() + ' ';
        QCOMPARE(around, "own t/a t/b ");
        QCOMPARE(std::ranges::count(checkGame(*game), "image-flag-conflict",
                                    [](const Problem& p) { return p.diagnostic.id; }),
                 1);
    }

    void anImageIsFoundHoweverItIsSpelled() {
        const GameFolder folder{
            {{"scripts/a.shader",
              "sky { skyParms env/sky_01 - - }\nglued { { map t/w.jpg//c\n} }\nother { { map t/x } }"}}};
        const GamePointer game = *openGame({.inputs = {folder.path()}});
        std::string around;
        for (const DefinitionRef& one : definitionsAround(
                 *game, [](const SourceFile&) { return false; },
                 [] { return std::vector<std::string>{"env/sky_01_rt.tga", "t/w.tga"}; }))
            around += one.name() + ' ';
        QCOMPARE(around, "glued sky ");
    }

    void aCancelledReadingIsNotLost() {
        const GameFolder folder{{{"maps/a.bsp", levelWith("t/a")}, {"maps/b.bsp", levelWith("t/b")}}};
        const FileSystem files = openFiles({folder.path()});
        UsageMemory memory;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            UsageIndex::build(files, Progress{[](std::size_t done, std::size_t) { return done == 0; }}, {}, &memory));
        QCOMPARE(memory.size(), 1U);
    }

    void longListsKeepTheBestMatches() {
        std::vector<NamedBytes> images{{"textures/z/wall.tga"}, {"textures/z/._wall.tga"}};
        for (int i = 0; i < 1500; ++i)
            images.push_back({"textures/a" + std::to_string(i) + "z/big_wall.tga"});
        const GameFolder folder{{{"a.pk3", buildZip(images)}}};
        const GamePointer game = *openGame({.inputs = {folder.path()}});
        const auto offered = [&](const std::string& typed) {
            const std::string text = "m { { map " + typed;
            return completionsAt(*game, SourceFile{{"a.shader"}, text, plainDialect},
                                 static_cast<std::uint32_t>(text.size()))
                .items;
        };
        QCOMPARE(offered("textures/z").size(), mostCompletions);
        QCOMPARE(offered("textures/z").front().text, "textures/z/");
        QCOMPARE(offered("TEXTURES\\Z\\").size(), 1U);
        QCOMPARE(offered("textures/a1499").size(), 1U);
        QCOMPARE(offered("t").front().text, "textures/");

        NameSieve sieve{"WALL", NameSieve::Match::Letters, 10};
        sieve.addMaterials(*game);
        const std::vector<std::string_view> best = sieve.take();
        QVERIFY(sieve.hasDropped() && best.size() == 10 && best.back() == "textures/z/wall");
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::LargeGameTest)
#include "LargeGameTest.moc"
