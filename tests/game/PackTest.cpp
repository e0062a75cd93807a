#include "core/jobs/pack/Pack.h"
#include "core/assets/levels/BotFile.h"
#include "core/host/ChangeWriter.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/Bytes.h"
#include "tests/support/assets/Cases.h"
#include "tests/support/assets/CommandLine.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/ImageBuilders.h"
#include "tests/support/assets/ModelBuilders.h"
#include "tests/support/assets/RoqBuilder.h"

using namespace Qt::StringLiterals;
using namespace std::string_literals;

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

/// The same with nothing underneath. The folder must last until the plan is written.
PackPlan planIn(const GameFolder& mod, const PackOptions& options, Dialect dialect = Dialect::Q3) {
    return *planPack(*openGame({.baseGames = {mod.path()}, .dialect = dialect}), "mine", options);
}

std::string bytesIn(const PackPlan& plan, std::string_view path) {
    const auto file = std::ranges::find(plan.files, path, &PackedFile::path);
    return file == plan.files.end() ? "(none)" : file->bytes;
}

std::string levelOf(LevelFormat format, const std::string& entities, int lightmap = 0) {
    BspDescription level{.surfaces = {bspQuad("t/a", {0, 0, 0}, {1, 0, 0}, {0, 1, 0})},
                         .entities = entities,
                         .lightmaps = {},
                         .format = format};
    level.surfaces[0].lightmap = lightmap;
    return buildBsp(level);
}

/// A Ghoul 2 model of one triangle.
std::string glmOf(const std::string& material, const std::string& skeleton) {
    const auto name = [](std::string text) { return text.append(64 - text.size(), '\0'); };
    const std::string tree = packed(4) + name("body") + packed(0) + name(material) + packed(0, -1, 0);
    const std::string surface = packed(0, 0, 0, 3, 56, 1, 40, 1, 52, 176) + packed(0, 1, 2, 0) + std::string(120, '\0');
    const int detail = 164 + static_cast<int>(tree.size());
    return "2LGM" + packed(6) + name("") + name(skeleton) + packed(0, 1, 1, detail, 1, 168, detail + 184) + tree +
           packed(184, 4) + surface;
}

/// Packs the files that start with `+` and requires that it takes exactly those. An empty one holds an image.
void requirePacked(std::vector<NamedBytes> files, Dialect dialect, std::string_view level = "mine") {
    std::set<std::string> expected;
    for (auto& [path, bytes] : files) {
        if (path.starts_with('+'))
            expected.insert(path.erase(0, 1));
        bytes = bytes.empty() ? redImage() : bytes;
    }
    const GameFolder mod{files};
    const PackPlan plan = *planPack(*openGame({.baseGames = {mod.path()}, .dialect = dialect}), level);
    std::string paths;
    for (const std::string& path : expected)
        paths += path + ' ';
    QVERIFY2(plan.notes.empty(), plan.notes.empty() ? "" : plan.notes[0].diagnostic.message.english().c_str());
    std::string taken;
    for (const PlannedFile& file : plan.files)
        taken += file.path + ' ';
    QCOMPARE(taken, paths);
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
    void cases_data() { addCaseRows(LACQUER_CASES u"/releases"_s); }
    void cases() {
        QFETCH(QString, folder);
        QFETCH(QJsonObject, expected);
        const Dialect dialect = *dialectWithId(expected[u"dialect"].toString().toStdString());
        const GamePointer game =
            *openGame({.baseGames = {folder + u"/base"_s, folder + u"/mod"_s}, .dialect = dialect});
        const PackPlan plan = *planPack(game, expected[u"map"].toString().toStdString());
        QVERIFY2(!plan.hasErrors(), notesIn(plan).c_str());
        const GameFolder out;
        VERIFY_SUCCEEDS(writePack(plan, out.path(plan.packageName)));
        const FileSystem written = openFiles({out.path()}, dialect);
        for (const QJsonValue path : expected[u"must"].toArray())
            QVERIFY2(written.find(path.toString().toStdString()), qPrintable(path.toString()));
        for (const QJsonValue path : expected[u"must_not"].toArray())
            QVERIFY2(!written.find(path.toString().toStdString()), qPrintable(path.toString()));

        const PackPlan renamed = *planPack(game, "level", {.name = "other_b2"});
        QVERIFY2(!renamed.hasErrors(), notesIn(renamed).c_str());
        QCOMPARE(renamed.files.size(), plan.files.size());
        QCOMPARE(renamed.provenNames, plan.provenNames);
        for (const PlannedFile& file : renamed.files)
            QVERIFY2(!file.path.starts_with("maps/level") && !fileNameOf(file.path).starts_with("level."),
                     file.path.c_str());
    }

    void packsForJediAcademy() {
        requirePacked(
            {{"+maps/mp/mine.bsp", levelOf(LevelFormat::Raven,
                                           "{ music music/tune } { fxFile fire usescript mine/go soundSet wind } "
                                           "{ bspmodel part } { NPC_type guard pickupsound sound/get.wav }",
                                           1)},
             {"+maps/part.bsp", levelOf(LevelFormat::Raven, "{ deathfx effects/smoke.efx }", -3)},
             {"+t/a.tga"},
             {"+maps/mp/mine/lm_0001.tga"},
             {"maps/mp/mine/lm_0002.tga"},
             {"+levelshots/mp/mine.tga"},
             {"+botroutes/mp/mine.wnt"},
             {"+maps/mp/mine.siege", "mapgraphic gfx/mine/plan"},
             {"+gfx/mine/plan.tga"},
             {"+scripts/any.arena", "{ map \"mp/mine\" }"},
             {"scripts/other.arena", "{ map \"mp/other\" }"},
             {"+effects/fire.efx", "Particle\r\n{\r\nshaders\r\n[\r\ngfx/flame\r\n]\r\nimpactfx [ spark ]\r\n}"},
             {"+effects/spark.efx", "Sound { sound sound/zap.wav }"},
             {"+effects/smoke.efx", "Emitter { playfx fire }"},
             {"effects/spare.efx"},
             {"+gfx/flame.tga"},
             {"+sound/zap.mp3"},
             {"+sound/get.wav"},
             {"+music/tune.mp3"},
             {"music/tune.wav"},
             {"+scripts/mine/go.ibi", "IBI\0\4\0\0\0mine/next\0\7\0sound/say.wav\0roff/path\0"s},
             {"+scripts/mine/next.ibi"},
             {"+sound/say.mp3"},
             {"+roff/path.rof"},
             {"+sound/sound.txt", "generalSet wind\nsubWaves air one\n"},
             {"+sound/air/one.wav"},
             {"+ext_data/npcs/mine.npc", "guard\n{\nplayerModel guard\nsaber pike\n}"},
             {"ext_data/npcs/spare.npc", "cook\n{\n}"},
             {"+ext_data/sabers/pike.sab", "pike\n{\n}"},
             {"+models/players/guard/model.glm", glmOf("t/absent", "models/rigs/guard")},
             {"+models/rigs/guard.gla"},
             {"+models/rigs/animation.cfg"},
             {"+models/players/guard/model_default.skin", "head,t/face\nhat,*off"},
             {"+t/face.tga"}},
            Dialect::JediKnight, "mp/mine");
    }

    void packsForUnvanquished() {
        requirePacked(
            {{"+maps/mine.bsp", levelOf(LevelFormat::Quake3, "{ gradingTexture gfx/grade } { psName steam }")},
             {"+t/a.tga"},
             {"+DEPS", "tex-common\n"},
             {"+maps/mine/lm_0000.tga"},
             {"+maps/mine/lm_0001.tga"},
             {"maps/mine/lm_0000.jpg"},
             {"+gfx/grade.tga"},
             {"+meta/mine/mine.arena"},
             {"+meta/mine/mine.tga"},
             {"+minimaps/mine.minimap", "{ zone { image \"minimaps/mine\" 0 0 1 1 } }"},
             {"+minimaps/mine.tga"},
             {"+layouts/mine/duel.dat"},
             {"+maps/mine-level0.navcon"},
             {"maps/mine-2-level0.navcon"},
             {"+scripts/fx.particle", "steam\n{\nejector { particle {\nshader sync gfx/puff\n} } }"},
             {"scripts/spare.particle", "rain { }"},
             {"+gfx/puff.tga"},
             {"+about/map-mine.txt"}},
            Dialect::Daemon);
    }

    void listsThePackagesThatItDependsOn() {
        const GameFolder folder{{{"pkg/tex-a_1.2.dpk", buildZip({{"t/a.tga", redImage()}})},
                                 {"pkg/tex-b_1.dpk", buildZip({{"t/b.tga", redImage()}})},
                                 {"work/maps/mine.bsp", levelOf(LevelFormat::Quake3, "{ }", -3)}}};
        QCOMPARE(runCliIn(folder, "pack mine --game pkg --game work --dialect daemon -o out/").status, 0);
        QCOMPARE(folder.list("out"), "map-mine_1.0.dpk");
        const FileSystem written = openFiles({folder.path("out/map-mine_1.0.dpk")}, Dialect::Daemon);
        QCOMPARE(*written.read("DEPS"), "tex-a\n");
        QVERIFY(written.find("t/a.tga") == nullptr);
        QCOMPARE(runCliIn(folder, "pack mine --game pkg --game work --dialect daemon -o out/ --as mine_b2").status, 2);
    }

    void packsNewBotsAndWhatTheOtherRendererReads() {
        requirePacked({{"+maps/mine.bsp", levelUsing({"t/a"})},
                       {"+scripts/mine.shader", "t/a { { map t/b } }"},
                       {"+scripts/mine.mtr", "t/a { { map t/c } }"},
                       {"+t/b.tga"},
                       {"+t/b_n.tga"},
                       {"+t/b.dds"},
                       {"+t/c.tga"},
                       {"+cubemaps/mine/env.json"},
                       {"cubemaps/mine/.DS_Store"},
                       {"+maps/mine.tga"},
                       {"+mine.txt"},
                       {"+scripts/x.defi", "{ map mine }"},
                       {"+scripts/mine.arena", "{\nmap mine\nbots \"Ann Bo\"\n}"},
                       {"+scripts/b.bot", "{\nname Bo\naifile bots/bo_c.c\n}"},
                       {"scripts/c.bot", "{\nname Cy\n}"},
                       {"+botfiles/bots/bo_c.c", "CHARACTERISTIC_CHAT_FILE \"bots/bo_t.c\""},
                       {"+botfiles/bots/bo_t.c"}},
                      Dialect::Q3);
    }

    void releasesUnderAnotherName() {
        const std::string hash(32, 'A');
        const std::string level = levelUsing({"mine/" + hash}, "{ targetShaderNewName levelshots/mine }");
        std::string botFile = "EAAS\5\0\0\0....rest"s;
        setChecksumInBotFile(botFile, levelChecksum(level));
        const GameFolder mod{{{"maps/mine.bsp", level},
                              {"maps/mine.aas", botFile},
                              {"maps/mine/lm_0000.tga", redImage()},
                              {"levelshots/mine.tga", redImage()},
                              {"scripts/all.arena", "{ map other }\n{ map \"MINE\" longname mine }"},
                              {"scripts/q3map2_mine.shader", "mine/" + hash + " { { map maps/mine/lm_0000.tga } }"}}};
        const PackPlan plan = planIn(mod, {.name = "mine_b2"});
        QCOMPARE(notesIn(plan), "");
        QCOMPARE(pathsIn(plan), "levelshots/mine_b2.tga maps/mine_b2.aas maps/mine_b2.bsp maps/mine_b2/lm_0000.tga "
                                "scripts/mine_b2.arena scripts/mine_b2.shader ");
        QCOMPARE(bytesIn(plan, "scripts/mine_b2.arena"), "{ map \"mine_b2\" longname mine }\n");
        QCOMPARE(scriptIn(plan), "mine_b2/" + hash + " { { map maps/mine_b2/lm_0000.tga } }\n");
        const std::string renamed = bytesIn(plan, "maps/mine_b2.bsp");
        QCOMPARE(parseLevel(renamed, "")->materials.at(0).name, "mine_b2/" + hash);
        QCOMPARE(checksumInBotFile(bytesIn(plan, "maps/mine_b2.aas")), levelChecksum(renamed));

        // The earlier release lies in the game now, and must not stand in for the work.
        VERIFY_SUCCEEDS(writePack(plan, mod.path("mine_b2.pk3")));
        QCOMPARE(notesIn(planIn(mod, {.name = "mine_b3"})), "");
    }

    void takesWhatTheProjectFileAddsAndMakesWhatIsMissing() {
        const GameFolder mod{
            {{"maps/mine.bsp", levelUsing({"t/x/a", "t/x/b"}, "{ message \"My Map\" } { classname team_CTF_redflag }")},
             {"maps/mine.prt", ""},
             {"t/x/a.tga", redImage()},
             {"t/x/spare.tga", redImage()},
             {"docs/a/read.me", ""},
             {"docs/a/draft.xcf", ""}}};
        const PackPlan plan = planIn(mod, {.add = {"DOCS"},
                                           .exclude = {"**.xcf", "t/x/b"},
                                           .levelshot = solidBitmap({1, 2, 3, 4}),
                                           .makesMenuEntry = true});
        QCOMPARE(notesIn(plan), "");
        QCOMPARE(pathsIn(plan), "docs/a/read.me levelshots/mine.tga maps/mine.bsp scripts/mine.arena t/x/a.tga ");
        QCOMPARE(bytesIn(plan, "scripts/mine.arena"),
                 "{\nmap \"mine\"\nlongname \"My Map\"\ntype \"ffa tourney team ctf\"\n}\n");
        std::string leftOut;
        for (const auto& [path, reason] : plan.leftOut)
            leftOut += path + ": " + reason.english() + "; ";
        QCOMPARE(leftOut, "docs/a/draft.xcf: Excluded by lacquer.toml; maps/mine.prt: Only the map tools read it; "
                          "t/x/spare.tga: Nothing in the level names it; ");
        QCOMPARE(notesIn(planIn(mod, {.add = {"none/*"}, .exclude = {"t/x/b"}})), "pack-missing none/*; ");
    }

    void theProofFindsWhatPlayersWouldGetOtherwise() {
        // In the work folder the mod's image hides the base game's, but among players its loose files beat any package.
        const GameFolder base{{{"t/a.tga", solidTga({0, 0, 0, 0})}}};
        const GameFolder mod{
            {{"maps/mine.bsp", levelOf(LevelFormat::Wolfenstein, "{ }", -3)}, {"t/a.tga", redImage()}}};
        QCOMPARE(notesIn(planFor({base.path(), mod.path()}, Dialect::EnemyTerritory)),
                 "pack-differs t/a; pack-clash t/a.tga; ");
    }

    void saysThatASkinInUtf16NamesNothing() {
        const GameFolder mod{{{"maps/mine.bsp", levelUsing({}, "{ skin a.skin }")}, {"a.skin", "\xFF\xFEx\0,\0y\0"s}}};
        QCOMPARE(notesIn(planIn(mod, {})), "pack-damaged a.skin; ");
    }

    void refusesAFileThatHasChangedSinceTheProof() {
        const GameFolder mod{{{"maps/mine.bsp", levelUsing({"t/a"})}, {"t/a.tga", redImage()}}};
        const PackPlan plan = planIn(mod, {});
        mod.write("t/a.tga", "other");
        VERIFY_FAILS_WITH(writePack(plan, mod.path("out/a.pk3")), "has changed");
        QCOMPARE(mod.list("out"), "");
    }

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

    void missingAndBrokenThingsAreErrors() {
        const PackPlan plan = planFor(
            {{"maps/mine.bsp", levelUsing({"my/none", "my/a", "my/typo", "my/junk", "my/lost"}, "{ noise hum }")},
             {"scripts/a.shader", "my/a { { map my/gone } } my/typo { { mpa x } }"},
             {"scripts/b.shader", "my/lost { {"},
             {"my/lost.tga", redImage()},
             {"my/junk.tga", "junk"}});
        QCOMPARE(notesIn(plan), "pack-missing my/none; pack-broken my/typo; pack-broken my/lost; pack-missing hum; "
                                "pack-missing my/gone; pack-damaged my/junk.tga; ");
        QCOMPARE(std::string{plan.notes[4].diagnostic.span.in(plan.notes[4].source->text())}, "my/gone");
        QVERIFY(std::ranges::all_of(plan.notes, &Diagnostic::isError, &Problem::diagnostic));
    }

    void saysWhatWouldNotWorkForPlayers() {
        const NamedBytes image{"t/a.tga", redImage()};
        QCOMPARE(notesIn(planFor({{"maps/mine.bsp", levelUsing({"t/a"}, "{ noise hum.wav }")},
                                  image,
                                  {"hum.wav", "version https://git-lfs.github.com/spec/v1\n"}})),
                 "pack-damaged hum.wav; ");
        QCOMPARE(notesIn(planFor({{"maps/mine.bsp", levelOf(LevelFormat::Raven, "{ }")}, image})),
                 "pack-damaged maps/mine.bsp; ");
        QCOMPARE(notesIn(planFor(
                     {{"maps/mine.bsp", levelUsing({"t/a"}, "{ model2 a.obj }")}, image, {"a.obj", "usemtl t/b"}},
                     Dialect::DarkPlaces)),
                 "pack-unopened a.obj; ");
    }

    void saysWhatTheEngineMakesOfTheLevel() {
        BspDescription crowded{.surfaces = {bspQuad("stock/wall", {0, 0, 0}, {1, 0, 0}, {0, 1, 0})}};
        crowded.lightmaps.resize(257);
        const PackPlan tooMany = planFor({{"maps/mine.bsp", buildBsp(crowded)}}, Dialect::Quake3Retail);
        QCOMPARE(notesIn(tooMany), "pack-level maps/mine.bsp; ");
        QVERIFY(tooMany.hasErrors());

        const NamedBytes lightmap{"maps/mine/lm_0000.tga", redImage()};
        const PackPlan unlit =
            planFor({{"maps/mine.bsp", levelOf(LevelFormat::Quake3, "{ }")}, {"t/a.tga", redImage()}, lightmap});
        QCOMPARE(notesIn(unlit), "pack-level maps/mine/lm_0000.tga; ");
        QVERIFY(!unlit.hasErrors());
        QCOMPARE(notesIn(planFor({{"maps/mine.bsp", levelUsing({"stock/wall"})}, lightmap})), "");
    }

    void losesNoEntryOfSeveralArenaFiles() {
        const PackPlan plan = planFor({{"maps/mine.bsp", levelUsing({"stock/wall"})},
                                       {"scripts/all.arena", "{ map other }\n{ map mine type ffa }\n"},
                                       {"scripts/mine.arena", "{ map mine type ctf }\n"}});
        QCOMPARE(bytesIn(plan, "scripts/mine.arena"), "{ map mine type ffa }\n\n{ map mine type ctf }\n");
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
        QCOMPARE(pathsIn(plan), "DEPS maps/mine.bsp my/n.tga scripts/mine.shader ");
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

    void anEarlierPackIsPassedOverWherePackagesBeatLooseFiles() {
        const GameFolder game{
            {{"mine.pk3", buildZip({{"maps/mine.bsp", levelUsing({"t/old"})}, {"t/a.tga", solidTga({0, 0, 0, 0})}})},
             {"maps/mine.bsp", levelUsing({"t/a"})},
             {"t/a.tga", redImage()}}};
        const PackPlan plan = planIn(game, {}, Dialect::Quake3e);
        QCOMPARE(notesIn(plan), "");
        VERIFY_SUCCEEDS(writePack(plan, game.path("mine.pk3")));
        QCOMPARE(*openFiles({game.path("mine.pk3")}).read("t/a.tga"), redImage());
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
        QCOMPARE(runCliIn(folder, "pack work/maps/mine.bsp --game base -o out/a.pk3 --dry-run").status, 1);
        QCOMPARE(folder.list("out"), "");
        const CliRun first = runCliIn(folder, "pack work/maps/mine.bsp --game base -o out/a.pk3");
        QCOMPARE(first.status, 1);
        QVERIFY(first.output.starts_with("maps/mine.bsp  ") && first.output.ends_with(" KiB  The level\n"));
        QVERIFY(first.errors.find("Players have it, in pak0.pk3") != std::string::npos);
        QVERIFY(first.errors.find("error: The material my/none has neither") != std::string::npos);
        QCOMPARE(runCliIn(folder, "pack mine --game base --game work -o out/b.pk3").status, 1);
        QCOMPARE(folder.read("out/a.pk3"), folder.read("out/b.pk3"));
        QCOMPARE(runCliIn(folder, "pack bad --game work -o c.pk3").status, 1);
        QCOMPARE(runCliIn(folder, "pack none --game work -o c.pk3").status, 2);
        QVERIFY(!QFile::exists(folder.path("c.pk3")));
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::PackTest)
#include "PackTest.moc"
