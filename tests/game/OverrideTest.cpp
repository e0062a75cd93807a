#include "core/host/ChangeWriter.h"
#include "core/host/OpenGame.h"
#include "core/jobs/checks/Check.h"
#include "core/jobs/convert/Convert.h"
#include "core/jobs/override/SavePlan.h"
#include "core/script/DialectFiles.h"
#include "tests/game/EngineOrderModel.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/CommandLine.h"
#include "tests/support/assets/ImageBuilders.h"

#include <map>

namespace lacquer {
namespace {

/// Definitions are told apart by their sort.
std::string definedAs(const std::string& name, int sort) {
    return name + "\n{\n\tsort " + std::to_string(sort) + "\n\t{ map $whiteimage }\n}\n";
}

/// As it is written, since not every engine heeds it.
int sortOf(const Game& game, const DefinitionRef& definition) {
    const std::vector<Directive>& lines = scriptOf(definition).body.directives;
    return !lines.empty() && lines.front().word().text == "sort"
               ? static_cast<int>(readNumber(lines.front().arguments().front().text))
               : static_cast<int>(game.compile(definition).material.sort);
}

Sorts sortsIn(const Game& game) {
    Sorts sorts;
    for (const auto& [definition, standing] : game.materials()) {
        if (standing == Standing::Used)
            sorts[definition.name()] = sortOf(game, definition);
    }
    return sorts;
}

GamePointer openMod(const GameFolder& folder, Dialect dialect = Dialect::Q3) {
    return *openGame({.inputs = {folder.path("mod")}, .baseGames = {folder.path("base")}, .dialect = dialect});
}

std::string describe(const Sorts& sorts) {
    std::string text;
    for (const auto& [name, sort] : sorts)
        text += name + '=' + std::to_string(sort) + ' ';
    return text;
}

/// `a` wins in the weakest pk3, whose script shares `b` with another script, and that one `c` with a third.
std::vector<NamedBytes> stockGame() {
    return {
        {"base/pak0.pk3",
         buildZip({{"scripts/one.shader", definedAs("a", 1) + definedAs("b", 1) + definedAs("same", 1)},
                   {"scripts/shaderlist.txt", "one\r\n"}})},
        {"base/pak1.pk3", buildZip({{"scripts/two.shader", definedAs("b", 2) + definedAs("c", 2) + "bad { mpa }"}})},
        {"base/pak2.pk3", buildZip({{"scripts/three.shader", definedAs("c", 3)},
                                    {"scripts/four.shader", "// a twin\n" + definedAs("SAME", 1)}})}};
}

/// Scripts of a few names each, with every kind of duplicate: in one file, one pk3, two pk3s, and hidden files.
std::vector<NamedBytes> randomGame(std::mt19937& random, Dialect dialect) {
    // Those whose digits have the same sum and run evenly share a slot in Enemy Territory.
    constexpr std::array names{"m141", "m222", "m303", "m252", "m333", "m414", "m1", "m2", "m3", "m4", "m5", "m6"};
    const std::string folder = std::string{traitsOf(dialect).scriptFolder} + '/';
    const bool hasDependencies = fileRulesOf(dialect).packageOrder == PackageOrder::Dependencies;
    std::vector<NamedBytes> files{{"mod/readme.txt", ""}};
    for (int pack = 0; pack < 4; ++pack) {
        std::vector<NamedBytes> scripts;
        for (const char* stem : {"c", "a", "sub/d", "b", "e", "f"}) {
            std::string text;
            for (auto count = random() % 8; count > 0 && count < 5; --count) {
                const char* name = names.at(random() % names.size());
                text += definedAs(name, static_cast<int>(random() % 3) + 1);
            }
            if (!text.empty())
                scripts.push_back({folder + stem + (random() % 2 == 0 ? "2" : "") + ".shader", text});
        }
        scripts.push_back({"DEPS", pack > 0 ? "unvanquished " + std::to_string(pack - 1) : ""});
        files.push_back({(hasDependencies ? "base/unvanquished_" : "base/pak") + std::to_string(pack) +
                             (hasDependencies ? ".dpk" : ".pk3"),
                         buildZip(scripts)});
    }
    return files;
}

EditedScript withSort(const DefinitionRef& definition, int sort) {
    const SourceFile& source = *definition.source;
    const Replacement change{scriptOf(definition).body.directives.at(0).span(), "sort " + std::to_string(sort)};
    return {
        std::make_shared<const SourceFile>(source.file(), applyEdit(source.text(), {change}), source.script()->dialect),
        std::string{source.text()}};
}

Result<> carryOut(const Result<SavePlan>& plan) {
    return plan ? writeChanges(plan->changes) : plan.failure();
}

}  // namespace

class OverrideTest : public QObject {
    Q_OBJECT

private slots:
    void everySaveChangesOneMaterial_data() {
        QTest::addColumn<int>("dialect");
        QTest::addColumn<bool>("patch");
        for (const Dialect dialect : allDialects) {
            QTest::addRow("%s, folder", dialectId(dialect).data()) << static_cast<int>(dialect) << false;
            QTest::addRow("%s, patch", dialectId(dialect).data()) << static_cast<int>(dialect) << true;
        }
    }
    void everySaveChangesOneMaterial() {
        QFETCH(int, dialect);
        QFETCH(bool, patch);
        const auto engine = static_cast<Dialect>(dialect);
        const std::string_view id = dialectId(engine);
        const std::string package = "mod/patch_1" + std::string{*fileRulesOf(engine).packageSuffixes.begin()};
        std::mt19937 random{13};
        for (int round = 0; round < 10; ++round) {
            const GameFolder folder{randomGame(random, engine)};
            const Destination destination{folder.path(patch ? package : "mod").toStdString(), patch};
            for (int sort = 4; sort < 10; ++sort) {
                const GamePointer game = *reopenedWith(*openMod(folder, engine), destination);
                Sorts expected = modelledSorts(folder, id);
                QCOMPARE(describe(sortsIn(*game)), describe(expected));
                const std::vector<RankedDefinition> names = game->materials();
                const auto all = game->definitionsOf(names.at(random() % names.size()).definition.name());
                const DefinitionRef picked = all.at(random() % all.size()).definition;
                const bool onlyMakesItWin = random() % 4 == 0;
                expected[picked.name()] = onlyMakesItWin ? sortOf(*game, picked) : sort;
                const GameFile& file = picked.source->file();
                const EditedScript edited = withSort(picked, sort);
                VERIFY_SUCCEEDS(carryOut(onlyMakesItWin ? planWinners(game, {picked}, *game, destination)
                                         : file.packed  ? planSaveInto(game, edited, destination)
                                                       : planSaveAs(game, edited, file, unchangedSince(edited.saved))));
                QCOMPARE(describe(modelledSorts(folder, id)), describe(expected));
                // The system may list the loose scripts in any order. In Dæmon the stock game has its own ties.
                const Sorts backwards = modelledSorts(folder, id, true);
                QCOMPARE(backwards.at(picked.name()), expected.at(picked.name()));
                if (fileRulesOf(engine).winningScript != WinningScript::Undefined)
                    QCOMPARE(describe(backwards), describe(expected));
            }
        }
    }

    void copiesOnlyTheScriptsThatItMust() {
        const GameFolder folder{stockGame()};
        folder.write("edit.shader", definedAs("a", 9) + definedAs("textures/mine/new", 8));
        const CliRun dry = runCliIn(folder, "override edit.shader --game base -o mod --dry-run");
        QCOMPARE(folder.list("mod"), "");
        QVERIFY2(dry.output.starts_with("create mod/scripts/one.shader\n"), dry.errors.c_str());
        QCOMPARE(runCliIn(folder, "override edit.shader --game base -o mod").status, 0);
        QCOMPARE(folder.list("mod/scripts"), "mine.shader one.shader three.shader two.shader");
        const GamePointer game = openMod(folder);
        QCOMPARE(describe(sortsIn(*game)), "SAME=1 a=9 b=1 bad=7 c=2 textures/mine/new=8 ");

        // The stock text that came along is not the user's.
        QVERIFY(game->isOwn(*game->find("a")) && !game->isOwn(*game->find("b")));
        QCOMPARE(convert(*game, {})->materials(), 2);
        QCOMPARE(convert(*game, {})->files.size(), 2U);
        const auto blamed = [&](const CheckOptions& options) {
            std::set<std::string> names;
            for (const Problem& problem : checkGame(*game, options))
                names.insert(problem.diagnostic.material);
            return names;
        };
        QVERIFY(blamed({}) == (std::set<std::string>{"", "textures/mine/new"}));
        QVERIFY(blamed({.baseGames = true}).contains("bad"));
        QVERIFY(runCliIn(folder, "override edit.shader --game base -o mod").errors.starts_with("The game uses these"));
    }

    void plansForTheDialectOfTheProjectFile() {
        const GameFolder folder{{{"base/pak0.pk3", buildZip({{"shaders/one.shader", definedAs("a", 1)}})},
                                 {"work/lacquer.toml", "dialect = 'jk'"},
                                 {"work/shaders/edit.shader", definedAs("a", 9)}}};
        QCOMPARE(runCliIn(folder, "override work/shaders/edit.shader --game base -o mod").status, 0);
        QCOMPARE(folder.list("mod"), "shaders shaders/one.shader");
    }

    void aFixLeavesTheStockTextOfACopyAlone() {
        const std::string broken = "b { { mapp $whiteimage } }\n";
        const std::string mark = "//" + std::string{stockCopyMark};
        const GameFolder folder{{{"base/pak0.pk3", buildZip({{"scripts/one.shader", "a { }\n" + broken}})},
                                 {"mod/scripts/one.shader", "a { { mapp $lightmap } }\n" + broken + mark},
                                 {"work/scripts/one.shader", broken}}};
        QCOMPARE(runCliIn(folder, "check mod --game base --fix").status, 0);
        QCOMPARE(folder.read("mod/scripts/one.shader"), "a { { map $lightmap } }\n" + broken + mark);
        // A script that Lacquer did not copy is the user's, even where an earlier release of it lies underneath.
        QCOMPARE(runCliIn(folder, "check work --game base").status, 1);
    }

    void aPatchNeedsANameThatWinsAndBringsItsImages() {
        const GameFolder folder{stockGame()};
        folder.write("work/scripts/edit.shader", "a { sort 9 { map textures/mine } }");
        folder.write("work/textures/mine.tga", solidTga({1, 2, 3, 255}));
        const CliRun weak = runCliIn(folder, "override work/scripts/edit.shader --game base -o base/mine.pk3");
        QCOMPARE(weak.status, 2);
        QVERIFY2(weak.errors.ends_with("Call it zz-mine.pk3.\n"), weak.errors.c_str());
        QCOMPARE(runCliIn(folder, "override work/scripts/edit.shader --game base -o base/zz-mine.pk3").status, 0);

        folder.write("second.shader", definedAs("c", 7));
        QCOMPARE(runCliIn(folder, "override second.shader --game base -o base/zz-mine.pk3").status, 0);
        const std::string theirs = buildZip({{"readme.txt", "theirs"}});
        folder.write("base/zzz.pk3", theirs);
        folder.write("third.shader", definedAs("b", 6));
        QCOMPARE(runCliIn(folder, "override third.shader --game base -o base/zzz.pk3").status, 2);
        QCOMPARE(folder.read("base/zzz.pk3"), theirs);

        const GamePointer game = *openGame({.inputs = {folder.path("base")}});
        QCOMPARE(describe(sortsIn(*game)), "SAME=1 a=9 b=1 bad=7 c=7 ");
        QVERIFY(game->resolve("a", Usage::Any).compiled.verdict == Verdict::Accepted);
    }

    void aPatchStartsFromTheOneThatItWillReplace() {
        const GameFolder folder{stockGame()};
        folder.write("first.shader", definedAs("a", 9));
        folder.write("second.shader", definedAs("b", 8));
        QCOMPARE(runCliIn(folder, "override first.shader --game base -o base/zz.pk3").status, 0);
        QCOMPARE(runCliIn(folder, "override second.shader --game base -o out/zz.pk3").status, 0);
        folder.write("base/zz.pk3", folder.read("out/zz.pk3"));
        QCOMPARE(describe(sortsIn(**openGame({.inputs = {folder.path("base")}}))), "SAME=1 a=9 b=8 bad=7 c=2 ");
    }

    void aPlaceWhereTheGameWouldNotLookIsRefused() {
        const GameFolder folder{stockGame()};
        folder.write("edit.shader", definedAs("a", 9));
        const std::string before = folder.list();
        for (const std::string output : {"edit.shader", "base/scripts", "base/a.pk3dir", "\"\""})
            QCOMPARE(runCliIn(folder, ("override edit.shader --game base -o " + output).c_str()).status, 2);
        QCOMPARE(folder.list(), before);
        QCOMPARE(runCliIn(folder, "override edit.shader --game base -o base/z.pk3dir").status, 0);
        QCOMPARE(sortsIn(**openGame({.inputs = {folder.path("base")}}))["a"], 9);
    }

    void aRepaintedImageFollows() {
        const GameFolder folder{stockGame()};
        folder.write("art/scripts/edit.shader", "a { { map textures/mine } }");
        for (const int red : {1, 2}) {
            const std::string image = solidTga({red, 0, 0, 255});
            folder.write("art/textures/mine.tga", image);
            QCOMPARE(runCliIn(folder, "override art/scripts/edit.shader --game base -o mod --force").status, 0);
            QCOMPARE(folder.read("mod/textures/mine.tga"), image);
        }
    }

    void looseScriptsAreListedInUpperCase() {
        const GameFolder folder{{{"base/x", ""},
                                 {"mod/scripts/a_.shader", definedAs("m", 1)},
                                 {"mod/scripts/ab.shader", definedAs("m", 2)}}};
        QCOMPARE(describe(sortsIn(*openMod(folder))), "m=1 ");
    }

    void aBrokenDefinitionIsNotWritten() {
        const GameFolder folder{stockGame()};
        for (const char* text : {"a { { mpa x } }", "a { { map $whiteimage }"}) {
            folder.write("edit.shader", text);
            const CliRun run = runCliIn(folder, "override edit.shader --game base -o mod");
            QVERIFY2(run.status == 1 && run.errors.starts_with("edit.shader:1:"), run.errors.c_str());
            QCOMPARE(folder.list("mod"), "");
        }
    }

    void aRivalInTheUsersOwnScriptIsKeptAsAComment() {
        const GameFolder folder{{{"base/x", ""},
                                 {"mod/scripts/a.shader", definedAs("m", 1)},
                                 {"mod/scripts/b.shader", "k { } m { /* mine */\r\nsort 2 } n { }\r\n"}}};
        const GamePointer game = openMod(folder);
        VERIFY_SUCCEEDS(carryOut(
            planWinners(game, {game->definitionsOf("m").at(1).definition}, *game, {folder.path("mod").toStdString()})));
        QCOMPARE(folder.read("mod/scripts/b.shader"),
                 "k { } \r\n// Switched off by Lacquer, so that another definition of this name is used.\r\n"
                 "// m { /* mine */\r\n// sort 2 }\r\n n { }\r\n");
    }

    void aCopyGoesIntoTheUsersOwnListedScript() {
        const GameFolder folder{stockGame()};
        folder.write("base/a.tga", solidTga({1, 2, 3, 255}));
        const GamePointer game =
            *reopenedWith(**openGame({.inputs = {folder.path("base")}}), {folder.path("mod").toStdString()});
        const EditedScript edited = withSort(*game->find("a"), 9);
        VERIFY_FAILS_WITH(planCopies(game, edited, {"c"}, folder.path("mod").toStdString()), "named c already");
        VERIFY_SUCCEEDS(carryOut(planCopies(game, edited, {"textures/one/a"}, folder.path("mod").toStdString())));
        QCOMPARE(folder.list("mod/scripts"), "one_custom.shader shaderlist.txt");
        QCOMPARE(folder.read("mod/scripts/shaderlist.txt"), "one\r\none_custom\r\n");
        QCOMPARE(folder.read("mod/scripts/one_custom.shader"),
                 "textures/one/a\n{\n\tqer_editorimage a.tga\n\tsort 9\n\t{ map $whiteimage }\n}\n");
    }

    void anUnsavedScriptHasThePlaceThatItWillHaveOnceSaved() {
        for (const Dialect dialect : {Dialect::Q3, Dialect::DarkPlaces, Dialect::Quake3e, Dialect::EnemyTerritory}) {
            for (const char* path :
                 {"scripts/0.shader", "scripts/M.shader", "scripts/zz.shader", "scripts/two.shader"}) {
                for (const char* container : {"mod", "mod/x.pk3dir", "base"}) {
                    const GameFolder folder{stockGame()};
                    folder.write("mod/scripts/k.shader", definedAs("m", 1));
                    folder.write("mod/x.pk3dir/scripts/p.shader", definedAs("m", 2) + definedAs("n", 2));
                    const std::string text = definedAs("m", 9) + definedAs("n", 9) + definedAs("c", 9);
                    const GamePointer unsaved =
                        openMod(folder, dialect)->withText({path, folder.path(container).toStdString()}, text);
                    folder.write(std::string{container} + '/' + path, text);
                    QCOMPARE(describe(sortsIn(*unsaved)), describe(sortsIn(*openMod(folder, dialect))));
                }
            }
        }
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::OverrideTest)
#include "OverrideTest.moc"
