#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/CommandLine.h"
#include "tests/support/assets/ImageBuilders.h"

#include "core/assets/levels/BspWriter.h"
#include "core/jobs/play/TestRoom.h"

namespace lacquer {

class DifferencesTest : public QObject {
    Q_OBJECT

private slots:
    void reports_data() {
        QTest::addColumn<std::string>("script");
        QTest::addColumn<std::string>("engines");
        QTest::addColumn<std::string>("said");
        const auto row = [](const char* title, const std::string& script, const std::string& engines,
                            const std::string& said) { QTest::newRow(title) << script << engines << said; };
        row("another definition", "m { { map red } }\nm { { map both } }", "q3,quake3e",
            "warning: Quake3e takes 'm' from line 2 of mod/scripts/a.shader. Quake 3 takes 'm' from line 1 of "
            "mod/scripts/a.shader. Within one file, the last definition wins. [engine-definition-differs]");
        row("the same words twice", "m { sort 5 { map red } }\nm { sort 5 { map red } }", "q3,quake3e",
            "[engine-material-differs]");
        row("no definition", "m { { map red } }", "q3,jk", "error: Jedi Academy finds no definition of 'm'.");
        row("another image", "m { { map both } }", "q3,cnq3,quake3e",
            "Quake3e draws 'm' with mod/both.png, and Quake 3 with mod/both.tga. [engine-image-differs]");
        row("turned over", "m { { map turned } }", "q3,et", "Quake 3 shows turned.tga upside down, and Enemy");
        row("rejected", "m { { map red } }", "q3,q3-1.32",
            "error: Quake 3 1.32 cannot use 'm', though Quake 3 can. Quake 3 1.32 finds red.tga only if the extension");
        row("compiled differently", "m { { map red.tga tcGen environment } }", "q3,et", "[engine-material-differs]");
    }
    void reports() {
        QFETCH(std::string, script);
        QFETCH(std::string, engines);
        QFETCH(std::string, said);
        const GameFolder folder{{{"mod/scripts/a.shader", script},
                                 {"mod/red.tga", solidTga({255, 0, 0, 255})},
                                 {"mod/turned.tga", tgaHeader(2, 1, 1, 24, 0x20) + "xyz"},
                                 {"mod/both.tga", solidTga({255, 0, 0, 255})},
                                 {"mod/both.png", buildPng(1, 8, 2, {"xyz"})}}};
        const CliRun run = runCliIn(folder, ("check mod --dialect " + engines).c_str());
        QVERIFY2((run.output + run.errors).find(said) != std::string::npos, (run.output + run.errors).c_str());
    }

    void whatIsTheSameEverywhereIsQuiet() {
        const std::string wall =
            "textures/m\n{\n{\nmap $lightmap\nrgbGen identity\n}\n{\nmap red.tga\nblendFunc filter\n}\n}\n";
        const GameFolder folder{{{"mod/scripts/a.shader", wall}, {"mod/red.tga", solidTga({255, 0, 0, 255})}}};
        const CliRun run = runCliIn(folder, "check mod --json --dialect q3,quake3e,cnq3,q3-1.32,oa");
        QCOMPARE(run.output, "");
        QCOMPARE(run.status, 0);
        QCOMPARE(runCliIn(folder, "check mod --dialect q3,doom").status, 2);
    }

    void aLevelsStockMaterialsCountAndTheProjectFileNamesTheEngines() {
        const auto pack = [](const char* path, const std::string& cull) {
            const std::string body = " { cull " + cull + " { map $whiteimage } }\n";
            return buildZip({{path, "used" + body + "unused" + body}});
        };
        const GameFolder folder{{{"base/pak0.pk3", pack("scripts/a.shader", "none")},
                                 {"base/pak1.pk3", pack("scripts/b.shader", "back")},
                                 {"mod/maps/m.bsp", writeBsp(testRoomFor("used", {}), 46)},
                                 {"mod/lacquer.toml", "also_check = ['cnq3']"}}};
        const std::string found = runCliIn(folder, "check mod --game base --json").output;
        QVERIFY2(found.find("CNQ3 takes 'used' from line 1 of pak1.pk3/scripts/b.shader") != std::string::npos,
                 found.c_str());
        QVERIFY(found.find("'unused'") == std::string::npos);
    }

    void aScriptThatEnemyTerritoryWouldDeleteIsAnError() {
        const GameFolder folder{{{"mod/scripts/größe.shader", "m { { map $whiteimage } }"}}};
        const CliRun run = runCliIn(folder, "check mod --dialect et --json");
        QVERIFY(run.status == 1 && run.output.find("script-deleted") != std::string::npos);
        QVERIFY(runCliIn(folder, "check mod --dialect q3,et --json").output.find("script-deleted") !=
                std::string::npos);
        QCOMPARE(runCliIn(folder, "check mod").status, 0);
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::DifferencesTest)
#include "DifferencesTest.moc"
