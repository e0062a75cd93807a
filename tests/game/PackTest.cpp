#include "core/jobs/pack/Pack.h"
#include "core/host/ChangeWriter.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/CommandLine.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/assets/ModelBuilders.h"
#include "tests/support/assets/RoqBuilder.h"

namespace lacquer {
namespace {

std::string levelUsing(const std::vector<std::string>& materials, const std::string& entities = "{ }") {
    BspDescription level{.entities = entities};
    for (const std::string& material : materials)
        level.surfaces.push_back(bspQuad(material, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}));
    return buildBsp(level);
}

std::string redImage() {
    return solidTga({255, 0, 0, 255});
}

std::string stockArchive() {
    return buildZip({{"scripts/stock.shader", "stock/lava { { map stock/fire } }"},
                     {"stock/fire.tga", redImage()},
                     {"stock/wall.tga", redImage()}});
}

PackPlan planFor(const QStringList& roots, Dialect dialect = Dialect::Q3) {
    return *planPack(*openGame({.baseGames = roots, .dialect = dialect}), "mine");
}

/// Packs `mine` from a mod on the stock game.
PackPlan planFor(const std::vector<NamedBytes>& mod, Dialect dialect = Dialect::Q3) {
    const GameFolder base{{{"pak0.pk3", stockArchive()}}};
    return planFor({base.path(), GameFolder{mod}.path()}, dialect);
}

Result<> writePack(const PackPlan& plan, const QString& path) {
    const Result<ChangeSet> changes = packChanges(plan, path.toStdString());
    return changes ? writeChanges(*changes) : changes.failure();
}

std::string pathsIn(const PackPlan& plan) {
    std::string paths;
    for (const PackedFile& file : plan.files)
        paths += file.path + ' ';
    return paths;
}

std::string scriptIn(const PackPlan& plan) {
    const auto script =
        std::ranges::find_if(plan.files, [](const PackedFile& file) { return file.path.ends_with(".shader"); });
    return script == plan.files.end() ? "" : script->bytes.substr(script->bytes.find('\n') + 2);
}

/// Each note's id and the name that it is about.
std::string notesIn(const PackPlan& plan) {
    std::string notes;
    for (const Problem& note : plan.notes)
        notes += std::string{note.diagnostic.id} + ' ' + note.diagnostic.message.arguments.at(0) + "; ";
    return notes;
}

}  // namespace

class PackTest : public QObject {
    Q_OBJECT

private slots:
    void packsExactlyWhatTheBaseGameLacks() {
        const std::string glow = "my/glow\r\n{ // bright\r\nqer_editorimage my/icon\r\n{ map stock/wall }\r\n{ animMap "
                                 "1 my/1 my/2.jpg\r\n}\r\n{ videoMap a.roq }\r\n}";
        const PackPlan plan = planFor(
            {{"maps/mine.bsp",
              levelUsing(
                  {"my/plain", "my/glow", "stock/lava", "stock/wall"},
                  R"({ music "m/a.wav m/b" remapshader1 my/plain;my/other } { model2 my/fan.md3 noise *pain.wav })")},
             {"scripts/all.shader", "my/unused { { map my/unused } }\n" + glow},
             {"my/plain.tga", redImage()},
             {"my/plain.jpg", greyJpeg()},
             {"my/1.tga", redImage()},
             {"my/2.tga", redImage()},
             {"my/icon.tga", redImage()},
             {"my/unused.tga", redImage()},
             {"my/other.tga", redImage()},
             {"stock/wall.tga", redImage()},
             {"my/fan.md3", buildMd3({squareSurface("a", "my/blade.tga")})},
             {"my/blade.jpg", greyJpeg()},
             {"video/a.roq", buildGreyRoq({0})},
             {"m/a.wav", "a"},
             {"m/b.ogg", "b"},
             {"levelshots/mine.jpg", greyJpeg()},
             {"maps/mine.map", "source"}});
        QCOMPARE(notesIn(plan), "");
        QCOMPARE(pathsIn(plan), "levelshots/mine.jpg m/a.wav m/b.ogg maps/mine.bsp my/1.tga my/2.tga my/blade.jpg "
                                "my/fan.md3 my/other.tga my/plain.tga scripts/mine.shader video/a.roq ");
        QCOMPARE(scriptIn(plan), glow + '\n');
    }

    void warnsOfMissingAndBrokenThings() {
        const PackPlan plan = planFor(
            {{"maps/mine.bsp", levelUsing({"my/none", "my/a", "my/typo", "my/junk", "my/lost"}, "{ noise hum }")},
             {"scripts/a.shader", "my/a { { map my/gone } } my/typo { { mpa x } }"},
             {"scripts/b.shader", "my/lost { {"},
             {"my/lost.tga", redImage()},
             {"my/junk.tga", "junk"}});
        QCOMPARE(notesIn(plan), "pack-missing my/none; pack-missing my/gone; pack-broken my/typo; pack-damaged "
                                "my/junk.tga; pack-broken my/lost; pack-missing hum; ");
        QCOMPARE(std::string{plan.notes[1].diagnostic.span.in(plan.notes[1].source->text())}, "my/gone");
        QVERIFY(!plan.hasErrors());
    }

    void warnsOfClashes_data() {
        QTest::addColumn<std::string>("path");
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<std::string>("outcome");
        const auto row = [](const char* title, const std::string& path, const std::string& bytes,
                            const std::string& outcome) { QTest::newRow(title) << path << bytes << outcome; };
        row("a changed image", "stock/fire.tga", solidTga({0, 0, 0, 0}),
            "pack-clash stock/fire.tga; maps/mine.bsp stock/fire.tga ");
        row("a definition that loses", "scripts/a.shader", "stock/lava { { map $whiteimage } }",
            "pack-clash stock/lava; maps/mine.bsp ");
        row("a definition that wins", "scripts/stock.shader", "stock/lava { { map $whiteimage } }",
            "pack-clash stock/lava; maps/mine.bsp scripts/stock.shader ");
        row("an unchanged copy", "scripts/stock.shader", "stock/lava { { map stock/fire.tga } }", "maps/mine.bsp ");
        row("a script for a stock image", "scripts/a.shader", "stock/wall { { map stock/wall } }",
            "pack-clash stock/wall; maps/mine.bsp scripts/mine.shader ");
    }
    void warnsOfClashes() {
        QFETCH(std::string, path);
        QFETCH(std::string, bytes);
        const PackPlan plan = planFor({{"maps/mine.bsp", levelUsing({"stock/lava", "stock/wall"})}, {path, bytes}});
        QTEST(notesIn(plan) + pathsIn(plan), "outcome");
    }

    void anOverrideInAPackWinsAndChangesNothingElse() {
        const std::string two = "shared { sort 2 { map $whiteimage } }\nstock/lava { sort 1 { map $whiteimage } }\n";
        const GameFolder base{{{"pak0.pk3", buildZip({{"scripts/one.shader", "shared { sort 1 { map $whiteimage } }\n"},
                                                      {"scripts/two.shader", two}})}}};
        const GameFolder mod{{{"maps/mine.bsp", levelUsing({"stock/lava", "shared"})},
                              {"scripts/one.shader", ""},
                              {"scripts/two.shader", std::string{two}.replace(two.rfind('1'), 1, "7")}}};
        const PackPlan plan = planFor({base.path(), mod.path()});
        QCOMPARE(notesIn(plan), "pack-clash stock/lava; ");
        VERIFY_FAILS_WITH(writePack(plan, base.path("mine.pk3")), "Call it zz-mine.pk3");
        VERIFY_SUCCEEDS(writePack(plan, base.path("zz-mine.pk3")));
        const GamePointer players = *openGame({.inputs = {base.path()}});
        QCOMPARE(players->resolve("stock/lava", Usage::Any).compiled.material.sort, 7.0F);
        QCOMPARE(players->resolve("shared", Usage::Any).compiled.material.sort, 2.0F);
    }

    void packsExplicitMaterialsAsScripts() {
        const Material material{.name = "my/a", .sort = 2.5f, .stages = {{.image = FileImage{"my/a.tga"}}}};
        const PackPlan plan =
            planFor({{"maps/mine.bsp", levelUsing({"my/a"})},
                     {"my/a.tga", redImage()},
                     {"materials/a.material.toml", writeExplicit({.materials = {{.material = material}}})}});
        QCOMPARE(pathsIn(plan), "maps/mine.bsp my/a.tga scripts/mine.shader ");
        const auto tree = parseScript(scriptIn(plan));
        QCOMPARE(compile(*tree, tree->definitions.at(0)).material.sort, 2.5f);
    }

    void writesNothingIfAMaterialWouldBeLost() {
        const Material material{.name = "my/a", .stages = {{.alphaTest = {Compare::NotEqual, 0.3f}}}};
        const PackPlan plan =
            planFor({{"maps/mine.bsp", levelUsing({"my/a"})},
                     {"materials/a.material.toml", writeExplicit({.materials = {{.material = material}}})}});
        QCOMPARE(notesIn(plan), "pack-unwritable my/a; ");
        VERIFY_FAILS_WITH(writePack(plan, GameFolder{}.path("a.pk3")), "was not written");
    }

    void saysThatALitStageIsWhatNoScriptHas() {
        const Material material{.name = "my/a", .stages = {{.features = {Lit{}}}}};
        const PackPlan plan =
            planFor({{"maps/mine.bsp", levelUsing({"my/a"})},
                     {"materials/a.material.toml", writeExplicit({.materials = {{.material = material}}})}});
        QCOMPARE(notesIn(plan), "pack-unwritable my/a; ");
        QVERIFY(plan.notes[0].diagnostic.message.english().ends_with("only the dialects gl2 and daemon have."));
    }

    void packsTheImagesOfOtherDialects() {
        const PackPlan plan = planFor({{"maps/mine.bsp", levelUsing({"my/a"})},
                                       {"my/n.tga", redImage()},
                                       {"scripts/a.shader", "my/a\n{\n{\nmap stock/wall\nnormalMap my/n\n}\n}"}},
                                      Dialect::Daemon);
        QCOMPARE(pathsIn(plan), "maps/mine.bsp my/n.tga scripts/mine.shader ");
    }

    void packsALevelFromInsideTheBaseFolder() {
        const GameFolder game{{{"pak0.pk3", stockArchive()},
                               {"textures.pk3", buildZip({{"set/a.tga", redImage()}})},
                               {"maps/mine.bsp", levelUsing({"stock/wall", "set/a", "my/a"})},
                               {"scripts/work.shader", "my/a { sort 1 { map set/a } }"}}};
        const PackPlan first = planFor({game.path()});
        QCOMPARE(pathsIn(first), "maps/mine.bsp scripts/mine.shader set/a.tga ");
        VERIFY_FAILS_WITH(writePack(first, game.path("pak0.pk3")), "Choose another name");
        VERIFY_SUCCEEDS(writePack(first, game.path("mine.pk3")));
        QCOMPARE(*openFiles({game.path("mine.pk3")}).read("set/a.tga"), redImage());

        // The earlier pack now lies in the game, where its script would win.
        game.write("scripts/work.shader", "my/a { sort 2 { map set/a } }");
        const PackPlan second = planFor({game.path()});
        QCOMPARE(notesIn(second) + scriptIn(second), "my/a { sort 2 { map set/a } }\n");
        VERIFY_SUCCEEDS(writePack(second, game.path("mine.pk3")));
    }

    void itsScriptHidesNoneOfTheBaseGames() {
        const GameFolder game{{{"pak0.pk3", buildZip({{"scripts/mine.shader", ""}})},
                               {"maps/mine.bsp", levelUsing({"a"})},
                               {"scripts/a.shader", "a { { map $whiteimage } }"}}};
        QCOMPARE(pathsIn(planFor({game.path()})), "maps/mine.bsp scripts/mine_2.shader ");
    }

    void takesTheDialectFromTheProjectFile() {
        const GameFolder folder{{{"work/lacquer.toml", "dialect = 'jk'"},
                                 {"work/shaders/a.shader", "my/own { { map $whiteimage } }"},
                                 {"work/maps/mine.bsp", levelUsing({"my/own"})}}};
        QVERIFY(runCliIn(folder, "pack work/maps/mine.bsp -o a.pk3").output.find("shaders/") != std::string::npos);
        QVERIFY(runCliIn(folder, "pack mine --game work -o b.pk3").output.find("shaders/") != std::string::npos);
    }

    void runsFromTheCommandLine() {
        const GameFolder folder{{{"base/pak0.pk3", stockArchive()},
                                 {"work/maps/mine.bsp", levelUsing({"stock/wall", "my/none"})},
                                 {"work/maps/bad.bsp", "junk"}}};
        QCOMPARE(runCliIn(folder, "pack work/maps/mine.bsp --game base -o out/a.pk3 --dry-run").status, 0);
        QCOMPARE(folder.list("out"), "");
        const CliRun first = runCliIn(folder, "pack work/maps/mine.bsp --game base -o out/a.pk3");
        QCOMPARE(first.status, 0);
        QCOMPARE(first.output, "maps/mine.bsp\n");
        QVERIFY(first.errors.find("warning: The material my/none has neither") != std::string::npos);
        QCOMPARE(runCliIn(folder, "pack mine --game base --game work -o out/b.pk3").status, 0);
        QCOMPARE(folder.read("out/a.pk3"), folder.read("out/b.pk3"));
        QCOMPARE(runCliIn(folder, "pack bad --game work -o c.pk3").status, 1);
        QCOMPARE(runCliIn(folder, "pack none --game work -o c.pk3").status, 2);
        QVERIFY(!QFile::exists(folder.path("c.pk3")));
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::PackTest)
#include "PackTest.moc"
