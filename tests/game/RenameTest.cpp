#include "core/jobs/rename/Rename.h"
#include "core/assets/levels/BotFile.h"
#include "core/assets/levels/BspFile.h"
#include "core/host/ChangeWriter.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/jobs/rename/NamesInBinaries.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/CommandLine.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/assets/ModelBuilders.h"

namespace lacquer {
namespace {

const std::string pixels = solidTga({200, 100, 50, 255});
const std::string wallScript = "textures/a/wall\n{\n\t{\n\t\tmap textures/a/wall.tga\n\t}\n}\n";

/// Gives the paths that were left behind.
Result<std::string> renameIn(const GameFolder& folder, std::string_view from, std::string_view to,
                             Dialect dialect = plainDialect) {
    const Result<GamePointer> game = openGame({.inputs = {folder.path()}, .dialect = dialect});
    const Result<RenamePlan> plan = game ? planRename(**game, from, to) : game.failure();
    if (const Result<> written = plan ? writeChanges(plan->changes) : plan.failure(); !written)
        return written.failure();
    std::string left;
    for (const RenamedFile& file : plan->leftBehind)
        left += (left.empty() ? "" : " ") + file.file.path;
    return left;
}

std::string levelOf(const std::string& material, const std::string& entities = R"({ "classname" "worldspawn" })") {
    return buildBsp({.surfaces = {bspQuad(material, {0, 0, 0}, {0, 8, 0}, {0, 0, 8})},
                     .entities = entities,
                     .fogs = {{material, {glm::vec3{-8}, glm::vec3{8}}}}});
}

std::string firstTextOf(const std::string& level, Lump lump) {
    return BspFile{level}.bytes(lump).text(0, level.size());
}

std::string filled(std::string pattern, std::string_view word) {
    for (std::size_t at = 0; (at = pattern.find('%', at)) != std::string::npos; at += word.size())
        pattern.replace(at, 1, word);
    return pattern;
}

std::string recordedModel(const char* path) {
    return *readDiskFile(std::string{LACQUER_RECORDED "/"} + path, limits::fileBytes);
}

}  // namespace

class RenameTest : public QObject {
    Q_OBJECT

private slots:
    void textChangesOnlyInTheName_data() {
        QTest::addColumn<QByteArray>("path");
        // Each % is `wall` before and `hall2` after.
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* path, const char* text) {
            QTest::newRow(name) << QByteArray{path} << QByteArray{text};
        };
        row("script", "scripts/b.shader",
            "\xEF\xBB\xBF// caf\xE9 textures/a/wall\r\nb\r\n{\r\n\tqer_editorimage Textures\\A\\%.TGA\r\n"
            "\tq3map_backShader \"textures/a/%\"\r\n\tdp_reflectcube textures/a/%.tga\r\n"
            "\t{ animMap 1 textures/a/wall2.tga /textures/a/%.jpg textures/a/wall.blend.tga\r\n}\r\n}");
        row("broken script", "scripts/b.shader", "b {\n{\nmap textures/a/%\n");
        row("explicit", "materials/b.material.toml",
            "# \"textures/a/wall\"\nname = \"textures/a/wall2\"\nimage = { path = 'textures\\a\\%.tga' }\n"
            "\"paths\" = [\n\"x\", \"textures\\\\a\\\\%.tga\"]\ntools = [\"q3map_cloneShader "
            "\\\"textures/a/%\\\"\"]\n");
        row("explicit, in three quotes", "materials/b.material.toml",
            "image.path = \"\"\"\r\ntextures/a/%.tga\"\"\"\nnote = '''\npath = 'textures/a/wall.tga'\n'''\n");
        row("scene", "scenes/b.scene.toml",
            "sky = \"textures/a/%\"\r\n[[object]]\r\nname = \"textures/a/wall\"\r\nmaterial=\"textures/a/%\"\r\n");
        row("skin", "models/b/b.skin", "tag_x,\r\nu_a,textures/a/%.tga\r\nu_b, TEXTURES\\a\\%\r\nu_c,textures/a/walls");
        row("map", "maps/b.map",
            "// a/wall\n{\n\"_remap\" \"*;textures/a/%\"\n\"_celshader\" \"a/%\"\n\"message\" \"a/wall\"\n"
            "{\n( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) A/% 0 0 0 0.5 0.5 0 0 0\n(0 0 0) (1 0 0) (0 1 0) a/wall2 0 0 0 1 1\n"
            "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) a/% [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1\n}\n"
            "{\nbrushDef\n{\n( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) ( ( 1 0 0 ) ( 0 1 0 ) ) a/% 0 0 0\n}\n}\n"
            "{\npatchDef2\n{\na/%\n( 3 3 0 0 0 )\n(\n)\n}\n}\n}\n");
        row("ase", "models/b.ase", "*MATERIAL_NAME \"textures/a/%\"\n*BITMAP \"C:\\q3\\baseq3\\textures\\a\\%.tga\"\n");
    }

    void aScenesSoundFollowsItsFolder() {
        const GameFolder folder{
            {{"sound/a/hum.wav", "RIFF"}, {"scenes/b.scene.toml", "[[object]]\nsound = \"sound/a/hum.wav\"\n"}}};
        QCOMPARE(runCliIn(folder, "rename . sound/a/ sound/b/").status, 0);
        QCOMPARE(folder.read("scenes/b.scene.toml"), "[[object]]\nsound = \"sound/b/hum.wav\"\n");
    }

    void textChangesOnlyInTheName() {
        QFETCH(QByteArray, path);
        QFETCH(QByteArray, text);
        const GameFolder folder{{{"scripts/a.shader", wallScript},
                                 {"textures/a/wall.tga", pixels},
                                 {path.toStdString(), filled(text.toStdString(), "wall")}}};
        VERIFY_SUCCEEDS(renameIn(folder, "Textures\\a\\WALL", "textures/a/hall2"));
        QCOMPARE(folder.read(path.toStdString()), filled(text.toStdString(), "hall2"));
        QCOMPARE(folder.read("scripts/a.shader"), "textures/a/hall2\n{\n\t{\n\t\tmap textures/a/hall2.tga\n\t}\n}\n");
        QCOMPARE(folder.list("textures/a"), "hall2.tga");
    }

    void letterCaseAloneCanChange() {
        const GameFolder folder{
            {{"scripts/a.shader", "textures/A/Wall { { map textures/A/wall.tga } }"}, {"textures/A/Wall.tga", pixels}}};
        VERIFY_SUCCEEDS(renameIn(folder, "textures/A/Wall", "textures/A/wall"));
        VERIFY_SUCCEEDS(renameIn(folder, "textures/A/", "textures/a/"));
        QCOMPARE(folder.read("scripts/a.shader"), "textures/a/wall { { map textures/a/wall.tga } }");
        QCOMPARE(folder.list("textures"), "a a/wall.tga");
    }

    void theProjectsPatternsFollow() {
        const std::string project = "pack_add = ['textures/%/**', 'scripts/%.shader', 'textures/ab/*']\n"
                                    "pack_exclude = [\"textures/%/wall.tga\"]\n";
        const GameFolder folder{{{"scripts/a.shader", wallScript},
                                 {"textures/a/wall.tga", pixels},
                                 {"lacquer.toml", filled(project, "a")}}};
        VERIFY_SUCCEEDS(renameIn(folder, "textures/a/", "textures/keep/"));
        QCOMPARE(folder.read("lacquer.toml"), filled(project, "keep"));
    }

    void aLevelFollowsWithItsBotFile() {
        const std::string entities = R"({ "classname" "worldspawn" "remapshader1" "textures/a/%;textures/b/x" })";
        const std::string level = levelOf("textures/a/wall", filled(entities, "wall"));
        std::string bots = std::string{"EAAS\5\0\0\0", 8} + "sum routes";
        const std::string stale = bots;
        setChecksumInBotFile(bots, levelChecksum(level));
        const GameFolder folder{{{"textures/a/wall.tga", pixels},
                                 {"maps/a.bsp", level},
                                 {"maps/a.aas", bots},
                                 {"maps/b.bsp", level},
                                 {"maps/b.aas", stale}}};
        for (const auto& [from, to] : {std::pair{"wall", "much_longer"}, {"much_longer", "x"}}) {
            VERIFY_SUCCEEDS(renameIn(folder, filled("textures/a/%", from), filled("textures/a/%", to)));
            const std::string renamed = folder.read("maps/a.bsp");
            QCOMPARE(firstTextOf(renamed, Lump::Materials), filled("textures/a/%", to));
            QCOMPARE(firstTextOf(renamed, Lump::Fogs), filled("textures/a/%", to));
            QCOMPARE(firstTextOf(renamed, Lump::Entities), filled(entities, to));
            QCOMPARE(checksumInBotFile(folder.read("maps/a.aas")), levelChecksum(renamed));
            QCOMPARE(folder.read("maps/b.aas"), stale);
        }
    }

    void everyKindOfModelFollows() {
        const std::vector surfaces{squareSurface("one", "textures/a/wall.tga"), squareSurface("two", "other")};
        const Renamer longer = [](std::string_view name, NameRole) { return "new/" + std::string{name}; };
        for (const auto& [path, bytes] :
             std::vector<NamedBytes>{{"a.md3", buildMd3(surfaces)},
                                     {"a.iqm", buildIqm(surfaces)},
                                     {"a.mdc", recordedModel("et/models/game/models/doll.mdc")},
                                     {"a.glm", recordedModel("jk/ghoul2/game/models/players/doll/model.glm")}}) {
            const Result<Model> before = parseModel(bytes, path);
            const Result<Model> after = parseModel(*renamedInModel(bytes, path, longer), path);
            VERIFY_SUCCEEDS(after);
            QCOMPARE(after->skeleton, before->skeleton.empty() ? "" : "new/" + before->skeleton);
            for (std::size_t i = 0; i < before->surfaces.size(); ++i) {
                QCOMPARE(after->surfaces[i].name, before->surfaces[i].name);
                QCOMPARE(after->surfaces[i].materials.at(0), "new/" + before->surfaces[i].materials.at(0));
                QVERIFY(after->surfaces[i].positions == before->surfaces[i].positions);
            }
            const auto accepts = [&](const std::string& file) { return bool{renamedInModel(file, "a", longer)}; };
            QVERIFY(countRefusedDamage(bytes, accepts) > 0);
        }
    }

    void aFolderTakesItsFilesAndItsScriptAlong() {
        const std::string script = "textures/%/sky\n{\nskyParms textures/%/box 512 -\n{\nmap textures/%/gone.tga\n}\n"
                                   "{\nmap textures/a/stock.tga\n}\n{\nmap textures/ab/x.tga\n}\n}\n";
        const GameFolder folder{{{"scripts/a.shader", filled(script, "a")},
                                 {"scripts/shaderlist.txt", "common\r\nA\r\n// a\r\nab"},
                                 {"textures/a/box_rt.tga", pixels},
                                 {"textures/a/sub/work.psd", "layers"},
                                 {"textures/a/m.md3", buildMd3({squareSurface("s", "textures/a/sky")})},
                                 {"maps/a.map", R"({ "model" "textures/a/m.md3" })"},
                                 {"pak0.pk3", buildZip({{"textures/a/stock.tga", pixels},
                                                        {"maps/other.bsp", levelOf("textures/a/stock")},
                                                        {"maps/old.bsp", levelOf("textures/a/sky")}})}}};
        QCOMPARE(*renameIn(folder, "textures/a", "textures/new"), "maps/old.bsp");
        QCOMPARE(folder.list("textures"), "new new/box_rt.tga new/m.md3 new/sub new/sub/work.psd");
        QCOMPARE(folder.list("scripts"), "new.shader shaderlist.txt");
        QCOMPARE(folder.read("scripts/new.shader"), filled(script, "new"));
        QCOMPARE(folder.read("scripts/shaderlist.txt"), "common\r\nnew\r\n// a\r\nab");
        QCOMPARE(folder.read("textures/new/m.md3"), buildMd3({squareSurface("s", "textures/new/sky")}));
        QCOMPARE(folder.read("maps/a.map"), R"({ "model" "textures/new/m.md3" })");
    }

    void aScriptKeepsItsNameWhereThatDecidesWhoWins() {
        const GameFolder folder{
            {{"scripts/a.shader", wallScript + "twice { }\n"}, {"scripts/m.shader", "twice { }\n"}}};
        VERIFY_SUCCEEDS(renameIn(folder, "textures/a/", "textures/z"));
        QCOMPARE(folder.list("scripts"), "a.shader m.shader");
    }

    void anImageMovesAloneButWithWhatTheEngineFindsByItsName() {
        const std::string level = levelOf("textures/a/wall");
        const GameFolder folder{{{"scripts/a.shader", wallScript},
                                 {"maps/a.bsp", level},
                                 {"textures/a/wall.tga", pixels},
                                 {"textures/a/wall_n.tga", pixels},
                                 {"textures/a/wall_up.tga", pixels}}};
        VERIFY_SUCCEEDS(renameIn(folder, "textures/a/wall.tga", "textures/b/x"));
        QCOMPARE(folder.list("textures"), "a a/wall_up.tga b b/x.tga b/x_n.tga");
        QCOMPARE(folder.read("maps/a.bsp"), level);
        QCOMPARE(folder.read("scripts/a.shader"),
                 "textures/a/wall\n{\n\tqer_editorimage textures/b/x\n\t{\n\t\tmap textures/b/x.tga\n\t}\n}\n");
    }

    void anImplicitImageThatStaysIsWrittenOut() {
        const GameFolder folder{{{"scripts/a.shader", "textures/a/wall\n{\n\timplicitMap -\n}\n"},
                                 {"pak0.pk3", buildZip({{"textures/a/wall.tga", pixels}})}}};
        VERIFY_SUCCEEDS(renameIn(folder, "textures/a/wall", "textures/a/x", Dialect::EnemyTerritory));
        QCOMPARE(folder.read("scripts/a.shader"), "textures/a/x\n{\n\timplicitMap textures/a/wall\n}\n");
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* from, const QByteArray& to, const char* words) {
            QTest::addRow("%s %s", from, to.data()) << QByteArray{from} << to << QByteArray{words};
        };
        row("textures/a/wall", "textures/a/SKY", "is taken by");
        row("textures/a/wall", "textures/a/plain", "is taken by");
        row("textures/a/plain.tga", "textures/a/sky", "is taken by");
        row("textures/a/plain", "textures/stock/x", "is taken by");
        row("textures/a/wall", "textures/a/" + QByteArray(50, 'x'), "more than 63 bytes");
        row("textures/a", "textures/" + QByteArray(50, 'x'), "more than 63 bytes");
        row("textures/a/plain", "gfx/plain", "only name materials below textures/");
        row("textures/a/wall", "../wall", "cannot be the name");
        row("textures/a/wall", "textures/a/my wall", "cannot be the name");
        row("textures/a/wall", "textures/a/wall.2", "cannot be the name");
        row("textures/a/wall", "textures/a/wall", "is spelled so everywhere already");
        row("textures/a/plain.tga", "textures/a/x.jpg", "keeps its extension");
        row("env/box_rt.tga", "env/x", "only be renamed together");
        row("textures/stock/x", "textures/stock/y", "not one of your loose files");
        row("textures/stock", "textures/mine", "not one of your loose files");
        row("scripts", "other", "keeps its name");
        row("textures/none", "textures/x", "has no material, image or folder");
    }

    void refuses() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QByteArray, words);
        const GameFolder folder{{{"scripts/a.shader", wallScript + "textures/a/sky { skyParms env/box 512 - }\n"},
                                 {"textures/a/wall.tga", pixels},
                                 {"textures/a/plain.tga", pixels},
                                 {"env/box_rt.tga", pixels},
                                 {"maps/a.map", "{\n{\n( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) a/plain 0 0 0 1 1\n}\n}\n"},
                                 {"pak0.pk3", buildZip({{"textures/stock/x.tga", pixels}})}}};
        const std::string before = folder.list();
        VERIFY_FAILS_WITH(renameIn(folder, from.toStdString(), to.toStdString()), words.toStdString());
        QCOMPARE(folder.list(), before);
    }

    void aLateFailureTakesBackEveryMove() {
        const GameFolder folder{
            {{"scripts/a.shader", wallScript}, {"textures/a/wall.tga", pixels}, {"textures/a/z.tga", pixels}}};
        const Result<RenamePlan> plan = planRename(**openGame({.inputs = {folder.path()}}), "textures/a", "textures/b");
        {
            Result<StagedChanges> staged = StagedChanges::stage(plan->changes);
            folder.write("textures/b/z.tga", "came meanwhile");
            VERIFY_FAILS_WITH(staged->commit(), "z.tga");
        }
        QCOMPARE(folder.list(), "scripts scripts/a.shader textures textures/a textures/a/wall.tga textures/a/z.tga "
                                "textures/b textures/b/z.tga");
        QCOMPARE(folder.read("scripts/a.shader") + folder.read("textures/b/z.tga"), wallScript + "came meanwhile");
    }

    void theCommandShowsAndThenWrites() {
        const GameFolder folder{{{"mod/scripts/x.shader", wallScript},
                                 {"mod/textures/a/wall.tga", pixels},
                                 {"mod/maps/damaged.bsp", "IBSP"},
                                 {"base/maps/a.bsp", levelOf("textures/a/wall")}}};
        const CliRun dry = runCliIn(folder, "rename mod textures/a/wall textures/a/b --game base --dry-run");
        QCOMPARE(dry.output, "replace mod/scripts/x.shader\nmove mod/textures/a/wall.tga to mod/textures/a/b.tga\n");
        QVERIFY2(dry.errors.find("base/maps/a.bsp cannot follow. It still names textures/a/wall.") !=
                         std::string::npos &&
                     dry.errors.find("damaged.bsp cannot follow. Cannot read") != std::string::npos,
                 dry.errors.c_str());
        QCOMPARE(folder.list("mod/textures/a"), "wall.tga");
        QCOMPARE(runCliIn(folder, "rename mod/scripts/x.shader textures/a/wall textures/a/b --game base").status, 0);
        QCOMPARE(folder.list("mod/textures/a"), "b.tga");
        QCOMPARE(folder.read("base/maps/a.bsp"), levelOf("textures/a/wall"));
        QCOMPARE(runCliIn(folder, "rename mod textures/a/wall textures/a/c").status, 2);
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::RenameTest)
#include "RenameTest.moc"
