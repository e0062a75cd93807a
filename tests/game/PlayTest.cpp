#include "core/assets/levels/LevelEntities.h"
#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/host/OpenGame.h"
#include "core/host/play/PlaySystem.h"
#include "core/host/play/RunningGame.h"
#include "core/jobs/play/ConsoleProblems.h"
#include "core/jobs/play/TestRoom.h"
#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/DialectLaunch.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/BspBuilder.h"
#include "tests/support/assets/FakeEngine.h"
#include "tests/support/assets/Home.h"

#include <QDir>

#include <csignal>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr std::string_view plainScript = "mine { { map $whiteimage } }";

GamePointer openInputs(const QStringList& inputs, const QStringList& baseGames = {}) {
    return *resolveAndOpen({.inputs = inputs, .baseGames = baseGames});
}

/// A running game, and what it has told its listener.
struct Session {
    /// Waits until the game is ready or has ended.
    RunningGame::Step play(const GamePointer& game, const PlayRequest& request = {.material = "mine"}) {
        const Engine engine = *findEngine(*game);
        const int before = events;
        const RunningGame::Step step = *running.play(engine, *planPlayIn(engine, game, request));
        if (!QTest::qWaitFor([&] { return events > before; }, 20'000))
            qFatal("The game did not answer");
        // The answer to whether it listens comes just after it has arrived.
        QTest::qWait(100);
        return step;
    }

    int events = 0;
    std::vector<std::string> failures;
    RunningGame running{{.ready = [this] { ++events; },
                         .problem = [](const Problem&) {},
                         .failed = [this](const Message& message) { failures.push_back(message.english()); },
                         .ended = [this] { ++events; }}};
};

/// The text of the definition that an engine reading that game folder would use.
std::string definitionIn(const QString& folder, std::string_view name) {
    const std::optional<DefinitionRef> definition = (*openGame({.inputs = {folder}}))->find(name);
    return definition ? std::string{definition->outline().span.in(definition->source->text())} : "";
}

}  // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void anInterruptIsHandedToTheEventLoop() {
        QObject context;
        bool interrupted = false;
        onInterrupt(context, [&] { interrupted = true; });
        std::raise(SIGTERM);
        QTRY_VERIFY(interrupted);
        for (const int signal : {SIGINT, SIGTERM})
            std::signal(signal, SIG_DFL);
    }

    void aModCanNameAnEngineAndNoOtherProgram() {
        const FakeEngine fake;
        const auto engineFor = [&](const std::string& name) {
            fake.home().write("mod/lacquer.toml", "engine = '" + name + "'");
            return findEngine(*openInputs({fake.home().path("mod")}, {fake.baseGame()}));
        };
        const QString usual = findEngine(*openInputs({fake.baseGame()}))->program;
        QCOMPARE(engineFor(QFileInfo{usual}.fileName().toStdString())->program, usual);
        const Result<Engine> other = engineFor("true");
        QVERIFY(!other && other.failure().message.english().find("no engine that") != std::string::npos);
    }

    void theGameReadsLacquersFoldersInLacquersOrder() {
        const FakeEngine fake;
        const GameFolder& home = fake.home();
        home.write("a b+quit;/scripts/a.shader", plainScript);
        // Each folder and package has this file, with contents of its own.
        home.write("a b+quit;/z.pk3", buildZip({{"default.cfg", "z"}}));
        for (const std::string folder : {"a b+quit;", "middle", "middle/x.pk3dir", "Games/padman/wop"})
            home.write(folder + "/default.cfg", folder);
        const GamePointer game = openInputs({home.path("a b+quit;")}, {fake.baseGame(), home.path("middle")});
        Session{}.play(game);

        const auto contentsOf = [](const FileSystem& files) {
            QStringList contents;
            for (const GameFile* file : files.copiesOf("default.cfg"))
                contents << toQString(*files.read(*file));
            return contents;
        };
        QCOMPARE(contentsOf(*game->files()).size(), std::ssize(game->files()->containers()));
        QCOMPARE(contentsOf(openFiles({fake.gameFolder()})), contentsOf(*game->files()));
        QVERIFY(!fake.log().first().contains(u"+quit"));
        QVERIFY(fake.log().first().contains(u"+set sv_pure 0 +set net_enabled 0"));
    }

    void everyEngineIsGivenWhatLacquerShows() {
        for (const Dialect dialect : allDialects) {
            const FakeEngine fake;
            const GameFolder& home = fake.home();
            const std::string scripts = pathBelow(traitsOf(dialect).scriptFolder);
            const bool isNamed = launchRulesOf(dialect).layout == HomeLayout::NamedPackages;
            home.write(isNamed ? "g/unvanquished_1.dpk" : "g/a.pk3",
                       buildZip({{scripts + "a.shader", "both { sort 1 } same { sort 1 }"}}));
            home.write("g/" + scripts + "b.shader", "both { sort 2 } low { sort 2 }");
            home.write("mod/" + scripts + "a.shader", "both { sort 3 } same { sort 3 }");
            home.write("mod/q3config.cfg", "mine");
            home.write("mod/maps/m.bsp", writeBsp(testRoomFor("both", {}), 46));
            const GamePointer game =
                *openGame({.inputs = {home.path("mod")}, .baseGames = {home.path("g")}, .dialect = dialect});
            const PrivateHome place = *PrivateHome::claim();
            const Launch launch = launchFor({}, dialect, place.path());
            VERIFY_SUCCEEDS(place.layOut(*planPlay(game, {.level = "m"}), launch));
            const QString mod = place.path() + u'/' + toQString(launch.mod);
            QStringList folders{place.path() + u'/' + toQString(launch.baseFolder), mod};
            folders.removeIf([](const QString& folder) { return !QFileInfo::exists(folder); });
            if (isNamed)
                folders.last() += u"/lacquer_src.dpkdir";
            const GamePointer inEngine = *openGame({.inputs = folders, .dialect = dialect});
            const auto textOf = [](const GamePointer& one, const char* name) {
                const std::optional<DefinitionRef> used = one->find(name);
                return used ? used->outline().span.in(used->source->text()) : "";
            };
            for (const char* name : {"both", "same", "low"})
                QVERIFY2(textOf(inEngine, name) == textOf(game, name), dialectId(dialect).data());
            QVERIFY(!QFileInfo::exists(mod + u"/q3config.cfg"_s));
        }
    }

    void enemyTerritoryNeverSeesAScriptThatItWouldDelete() {
        const FakeEngine fake;
        const GameFolder& home = fake.home();
        home.write("et/etmain/pak0.pk3", buildZip({}));
        home.write("work/scripts/a.shader", plainScript);
        home.write("work/scripts/größe.shader", "other { }");
        const GamePointer game = openInputs({home.path("work")}, {home.path("et/etmain")});
        const Engine engine{home.path("et/etl.x86_64"), installationOf(game->files()->roots())};
        const PlayPlan plan = *planPlayIn(engine, game, {.material = "mine"});
        const PrivateHome place = *PrivateHome::claim();
        VERIFY_SUCCEEDS(place.layOut(plan, launchFor(engine, plan.engine, place.path())));
        const QString scripts = fake.gameFolder("legacy") + u"/scripts"_s;
        QVERIFY(!QFileInfo{scripts}.isSymLink());
        QCOMPARE(QDir{scripts}.entryList(QDir::Files), QStringList{u"a.shader"_s});

        home.write("et/etmain/x.pk3dir/scripts/größe.shader", "");
        VERIFY_FAILS_WITH(planPlayIn(engine, game, {.material = "mine"}), "größe.shader from the disk");
    }

    void eachEngineGetsItsOwnCommandLine() {
        const auto line = [](const char* engine) {
            const Launch launch{
                .dialect = dialectOfProgram(engine, plainDialect), .home = "H", .mod = "M", .baseGame = "B"};
            return toQStrings(launchArguments(launch, "L")).join(u' ');
        };
        QVERIFY(line("ioquake3.x86_64").startsWith(u"+set com_basegame B"));
        QVERIFY(line("Quake3e.x64.exe").startsWith(u"+set fs_basegame B"));
        QVERIFY(line("spearmint_x86_64").contains(u"+set com_renderer opengl1"));
        QVERIFY(line("quake3.exe").contains(u"+set net_noudp 1"));
        QVERIFY(line("daemon").startsWith(u"-homepath H"));
        QVERIFY(arrivalScript(Viewpoint{{1, 2, 3}, {4, 5, 0}}, Dialect::EnemyTerritory)
                    .starts_with("noclip\nsetviewpos 1 2 3 4 5 0 1\n"));
    }

    void looseWorkGetsAnInstalledGameUnderneath() {
        const FakeEngine fake;
        fake.home().write("Documents/mymod/scripts/a.shader", plainScript);
        Session{}.play(openInputs({fake.home().path("Documents/mymod")}));
        QCOMPARE(definitionIn(fake.gameFolder(), "mine"), plainScript);
        QVERIFY(!definitionIn(fake.gameFolder(), "stock").empty());
    }

    void explicitMaterialsAndOutsideScriptsWinInTheGameToo() {
        const FakeEngine fake;
        const Material material{.name = "stock", .cull = Cull::None, .stages = {Stage{}}};
        fake.home().write("mod/materials/a.material.toml", writeExplicit({.materials = {{material}}}));
        fake.home().write("mod/scripts/a.shader", plainScript);
        const QString outside = fake.home().write("elsewhere/a.shader", "mine { sort 7 }");
        Session{}.play(openInputs({fake.home().path("mod"), outside}, {fake.baseGame()}));
        const GamePointer inEngine = *openGame({.inputs = {fake.gameFolder()}});
        QVERIFY(inEngine->resolve("stock", Usage::Any).compiled.material.cull == Cull::None);
        QCOMPARE(definitionIn(fake.gameFolder(), "mine"), "mine { sort 7 }");
    }

    void whatNoScriptCanSayIsReportedIfItIsOnShow() {
        const Material lit{.name = "lit", .stages = {Stage{.features = {Lit{}}}}};
        const GameFolder folder{{{"materials/a.material.toml", writeExplicit({.materials = {{lit}}})},
                                 {"scripts/a.shader", std::string{plainScript}}}};
        QCOMPARE(planPlay(openInputs({folder.path()}), {.material = "lit"})->problems.size(), 1);
        QVERIFY(planPlay(openInputs({folder.path()}), {.material = "mine"})->problems.empty());
    }

    void thePlayersSettingsAreCopiedAndNeverWritten() {
        const FakeEngine fake;
        const QString config = fake.home().write(withUserFolders(u".padman/wop/q3config.cfg"_s), "bind w +forward");
        const QString script = fake.home().write(withUserFolders(u".padman/wop/scripts/a.shader"_s), plainScript);
        fake.onLoad("change settings");
        Session{}.play(openInputs({script}));
        QVERIFY(fake.log().at(1).startsWith(u"bind w +forward"));
        QVERIFY(!fake.log().first().contains(u"r_fullscreen"));
        QCOMPARE(*readDiskFile(config, 100), "bind w +forward");

        // The links of the first game are taken away without touching what they led to.
        Session{}.play(openInputs({fake.baseGame()}), {.material = "stock"});
        QCOMPARE(definitionIn(fake.gameFolder(), "mine"), "");
        QCOMPARE(*readDiskFile(script, 100), plainScript);
    }

    void aLevelsNameNeverReachesTheConsole_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("played");
        QTest::newRow("plain") << "dm-1_b.2" << "dm-1_b.2";
        for (const char* name : {"a;quit", "a+quit", "a b", "a\"b", "a\nquit", "-a", "$a", "sub/a"})
            QTest::newRow(QByteArray{name}.toPercentEncoding().constData()) << name << "lacquer_level";
    }
    void aLevelsNameNeverReachesTheConsole() {
        QFETCH(QString, name);
        QFETCH(QString, played);
        const FakeEngine fake;
        const std::string level = buildBsp({});
        fake.home().write("mod/a.pk3", buildZip({{"maps/" + name.toStdString() + ".bsp", level}}));
        Session{}.play(openInputs({fake.home().path("mod")}), {.level = name.toStdString()});
        QVERIFY(fake.log().first().endsWith(u" +devmap "_s + played));
        QVERIFY(*openFiles({fake.gameFolder()}).read("maps/" + played.toStdString() + ".bsp") == level);
    }

    void aSecondPlayDoesTheLeastThatShowsTheChange() {
        using enum RunningGame::Step;
        const FakeEngine fake;
        const QString script = fake.home().write("Games/padman/wop/scripts/a.shader", plainScript);
        Session session;
        QCOMPARE(session.play(openInputs({script})), Started);
        QCOMPARE(session.play(openInputs({script})), Reloaded);
        QCOMPARE(fake.log().last(), u"vid_restart"_s);

        fake.home().write("Games/padman/wop/new.pk3", buildZip({}));
        QCOMPARE(session.play(openInputs({script})), Reloaded);
        QVERIFY(fake.log().last().endsWith(u"devmap lacquer_room"));

        fake.home().write("Games/padman/mod/scripts/b.shader", "");
        QCOMPARE(session.play(openInputs({fake.home().path("Games/padman/mod")})), Restarted);
        QVERIFY(fake.log().last().contains(u"+set fs_game mod "));
        QVERIFY(session.failures.empty());
    }

    void aGameThatDoesNotListenIsRestarted() {
        const FakeEngine fake;
        fake.onLoad("echo lacquer-arrived\nfreeze");
        Session session;
        const GamePointer game = openInputs({fake.home().write("mod/scripts/a.shader", plainScript)});
        session.play(game);
        QCOMPARE(session.play(game), RunningGame::Step::Restarted);
        QCOMPARE(fake.log().filter(u"start "_s).size(), 2);
        QVERIFY(session.failures.empty());
    }

    void aGameThatFailsIsQuoted() {
        const FakeEngine fake;
        fake.onLoad("echo couldn't exec lacquer-start.cfg\ncrash No OpenGL");
        Session session;
        session.play(openInputs({fake.baseGame()}), {.material = "stock"});
        QCOMPARE(session.failures.size(), 2);
        QVERIFY(session.failures.front().find("reads no .pk3dir") != std::string::npos);
        QVERIFY(session.failures.back().ends_with("No OpenGL"));
    }

    void warningsFindTheirLines_data() {
        QTest::addColumn<QString>("printed");
        QTest::addColumn<int>("line");
        QTest::newRow("keyword") << "^3WARNING: unknown general shader parameter 'foo' in 'textures/a'\n" << 4;
        QTest::newRow("image") << "^3WARNING: R_FindImageFile could not find 'x.tga' in shader 'textures/a'" << 6;
        QTest::newRow("only the material") << "WARNING: missing sort parameter in shader 'TEXTURES/A'" << 1;
        QTest::newRow("no quotes") << "^3Shader textures/a has a stage with no image" << 1;
        QTest::newRow("only the image") << "^3WARNING: reused image x.tga with mixed flags (1 vs 2)" << 6;
        QTest::newRow("error") << "ERROR: too many tcMod stages in shader 'textures/a'" << 1;
        QTest::newRow("file")
            << R"(^3WARNING: Ignoring shader file scripts/a.shader. Shader "b" on line 9 missing closing brace.)" << 9;
        QTest::newRow("stock") << "WARNING: R_FindImageFile could not find 'x.tga' in shader 'stock'" << 0;
        QTest::newRow("a word like a name") << "WARNING: the sound is missing" << 0;
        QTest::newRow("no warning") << "loaded 'textures/a'" << 0;
    }
    void warningsFindTheirLines() {
        QFETCH(QString, printed);
        QFETCH(int, line);
        const FakeEngine fake;
        const QString script = fake.home().write("Games/padman/mod/scripts/a.shader",
                                                 "textures/a\n{\n// foo\nfoo\n{\nmap x.tga\n}\n}\nsound { }\n");
        const auto problem = placeConsoleLine(*openInputs({script}), parseConsoleLine(printed.toStdString()));
        QCOMPARE(problem ? problem->source->lines().lineOf(problem->diagnostic.span.begin) : 0, line);
    }

    void theRoomSuitsTheMaterial_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("room");
        QTest::newRow("wall") << "{ map $lightmap }" << "6 faces";
        QTest::newRow("sky") << "skyParms - 512 -" << "64 faces";
        QTest::newRow("fog") << "fogParms ( 1 0 0 ) 256" << "12 faces, fog";
        QTest::newRow("sprite") << "deformVertexes autosprite\n{ map $whiteimage }" << "1 faces";
        QTest::newRow("mirror") << "portal\n{ map $whiteimage }" << "4 faces, portal";
        QTest::newRow("model") << "{ map $whiteimage\nrgbGen lightingDiffuse }" << "1 faces, entity";
    }
    void theRoomSuitsTheMaterial() {
        QFETCH(QString, body);
        QFETCH(QString, room);
        const GameFolder folder{{{"scripts/a.shader", "mine {\n" + body.toStdString() + "\n}"}}};
        const Material material = openInputs({folder.path()})->resolve("mine", Usage::Lightmapped).compiled.material;
        const Result<Level> level = parseLevel(writeBsp(testRoomFor("mine", material), 46), "room");
        VERIFY_SUCCEEDS(level);
        const auto faces = std::ranges::count_if(level->surfaces, [&](const LevelSurface& surface) {
            return level->materials[static_cast<std::size_t>(surface.material)].name == "mine";
        });
        QCOMPARE(u"%1 faces%2%3%4"_s.arg(QString::number(faces), level->fogs.empty() ? u"" : u", fog",
                                         portalEntities(*level).empty() ? u"" : u", portal",
                                         movers(*level).empty() ? u"" : u", entity"),
                 room);
        QVERIFY(std::ranges::none_of(level->surfaces, &LevelSurface::overflows));
        QVERIFY(level->lightGrid && level->lightGrid->sample({0, 0, 0}).ambient.r > 0);
        QCOMPARE(
            level->leaves[static_cast<std::size_t>(level->leafAt(spawnPoints(*level).front().view.origin))].cluster, 0);
    }

    void enterReloadsFromTheCommandLine() {
        const FakeEngine fake;
        fake.onLoad("quit on vid_restart");
        QProcess cli;
        cli.start(QStringLiteral(LACQUER_CLI), {u"play"_s, fake.home().write("mod/scripts/a.shader", plainScript)});
        QVERIFY(QTest::qWaitFor([&] { return cli.readAllStandardError().contains("ready"); }, 20'000));
        QTest::qWait(100);
        cli.write("\n");
        QVERIFY(cli.waitForFinished());
        QCOMPARE(fake.log().last(), u"vid_restart"_s);
    }

    void theCommandLine_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("output");
        QTest::addColumn<int>("starts");
        QTest::newRow("plays") << "" << 0 << "a.shader:1:10: warning: The game says: unknown 'map' in 'mine'" << 1;
        QTest::newRow("dry run") << "--dry-run" << 0 << "+devmap lacquer_room" << 0;
        QTest::newRow("no such material") << "--material x" << 2 << "no material or image named x" << 0;
        QTest::newRow("no such level") << "--map x" << 2 << "maps/x.bsp" << 0;
        QTest::newRow("no such engine") << "--engine ./x" << 2 << QDir::toNativeSeparators(u"./x is not a program"_s)
                                        << 0;
        QTest::newRow("no room for the engine") << "--dialect daemon --engine FAKE" << 2 << "Choose a level" << 0;
    }
    void theCommandLine() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, output);
        QFETCH(int, starts);
        const FakeEngine fake;
        fake.onLoad("echo WARNING: unknown 'map' in 'mine'\nquit");
        const QString script = fake.home().write("mod/scripts/a.shader", plainScript);
        QProcess cli;
        cli.setProcessChannelMode(QProcess::MergedChannels);
        arguments.replace(u"FAKE"_s, fake.program());
        cli.start(QStringLiteral(LACQUER_CLI),
                  QStringList{u"play"_s, script} + arguments.split(u' ', Qt::SkipEmptyParts));
        QVERIFY(cli.waitForFinished());
        const QString printed = QString::fromUtf8(cli.readAll());
        QVERIFY2(printed.contains(output), qPrintable(printed));
        QCOMPARE(cli.exitCode(), status);
        QCOMPARE(fake.log().size(), starts);
        QCOMPARE(QFileInfo::exists(fake.gameFolder()), starts > 0);
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::PlayTest)
#include "PlayTest.moc"
