#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"
#include "core/host/InstalledGames.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/Home.h"

#include <QProcess>
#include <QTest>

using namespace Qt::StringLiterals;

namespace lacquer {

/// Its home folder has World of Padman installed, which is searched before any folder of the system.
class InputsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view script = "textures/mine { { map textures/stock.tga } }";
    GameFolder m_home{{{"Games/padman/wop/wop_001.pk3", buildZip({{"textures/stock.tga", ""}})},
                       {"Games/padman/wop/work.pk3dir/scripts/a.shader", std::string{script}},
                       {"Games/padman/mod/scripts/a.shader", std::string{script}},
                       {"Games/padman/mod/m.pk3", buildZip({})},
                       {withUserFolders(u".padman/wop/scripts/a.shader"_s), std::string{script}},
                       {withUserFolders(u".padman/wop/work.pk3dir/scripts/a.shader"_s), std::string{script}},
                       {withUserFolders(u".padman/mod/scripts/a.shader"_s), std::string{script}},
                       {"unknown/data/a.pk3", buildZip({})},
                       {"unknown/data/work.pk3dir/scripts/a.shader", std::string{script}},
                       {"Documents/mymod/scripts/a.shader", std::string{script}},
                       {"Documents/work.pk3dir/scripts/a.shader", std::string{script}}}};

    QStringList inHome(const QString& list) const {
        QStringList paths = list.split(u' ', Qt::SkipEmptyParts);
        for (QString& path : paths)
            path = m_home.path(withUserFolders(path));
        return paths;
    }

    QString userFolderOf(const QString& list) const {
        std::vector<std::string> roots;
        for (const QString& root : inHome(list))
            roots.push_back(root.toStdString());
        return userFolderFor(roots);
    }

private slots:
    void initTestCase() { useAsHome(m_home.path()); }

    void findsWhatLiesUnder_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("roots");
        QTest::newRow("the base game") << "Games/padman/wop" << "Games/padman/wop";
        QTest::newRow("its pk3") << "Games/padman/wop/wop_001.pk3" << "Games/padman/wop/wop_001.pk3";
        QTest::newRow("a mod") << "Games/padman/mod/" << "Games/padman/wop Games/padman/mod";
        QTest::newRow("a mod's script") << "Games/padman/mod/scripts/a.shader" << "Games/padman/wop Games/padman/mod";
        QTest::newRow("a mod's pk3") << "Games/padman/mod/m.pk3" << "Games/padman/wop Games/padman/mod/m.pk3";
        QTest::newRow("a pk3dir") << "Games/padman/wop/work.pk3dir/scripts/a.shader" << "Games/padman/wop";
        QTest::newRow("the user folder") << ".padman/wop/scripts/a.shader" << "Games/padman/wop .padman/wop";
        QTest::newRow("a pk3dir there") << ".padman/wop/work.pk3dir" << "Games/padman/wop .padman/wop";
        QTest::newRow("a mod there") << ".padman/mod" << "Games/padman/wop Games/padman/mod .padman/mod";
        QTest::newRow("a pk3dir beside pk3s") << "unknown/data/work.pk3dir/scripts/a.shader" << "unknown/data";
        QTest::newRow("a pk3dir alone") << "Documents/work.pk3dir/scripts/a.shader" << "Documents/work.pk3dir";
        QTest::newRow("any other folder") << "Documents/mymod" << "Documents/mymod";
    }
    void findsWhatLiesUnder() {
        QFETCH(QString, input);
        QFETCH(QString, roots);
        const GamePointer game = *resolveAndOpen({.inputs = inHome(input)});
        QCOMPARE(toQStrings(game->files()->roots()), inHome(roots));
    }

    void aPk3dirIsReadOnceAndIsTheInput() {
        const GamePointer game = *resolveAndOpen({.inputs = inHome(u"Games/padman/wop/work.pk3dir"_s)});
        QCOMPARE(game->sources().size(), 1);
        QVERIFY(game->isInput(*game->sources().front()));
    }

    void theCommandLineFindsTheBaseGameUnlessOneIsNamed() {
        const auto missesImage = [&](const QStringList& arguments) {
            QProcess cli;
            cli.start(QStringLiteral(LACQUER_CLI), QStringList{u"check"_s, u"--json"_s} + arguments);
            return !cli.waitForFinished() || cli.readAllStandardOutput().contains("image-not-found");
        };
        QVERIFY(!missesImage(inHome(u"Games/padman/mod .padman/wop/scripts/a.shader"_s)));
        QVERIFY(missesImage(inHome(u"Games/padman/mod"_s) << u"--game"_s << m_home.path("unknown/data")));
    }

    void aProjectFileSaysWhatWasNotNamed() {
        const GameFolder folder{{{"stock/a.pk3", buildZip({{"textures/stock.tga", ""}})},
                                 {"team/scripts/a.shader", std::string{script}},
                                 {"team/lacquer.toml", "\xEF\xBB\xBF"
                                                       "base_games = ['../stock']\r\ndialect = 'et'\r\n"
                                                       "engine = 'etl'\r\n"}}};
        const QStringList inputs{folder.path("team/scripts/a.shader")};
        const GameOptions shared = *resolveInputs({.inputs = inputs}, {.dialect = Dialect::Q3});
        QCOMPARE(shared.baseGames, QStringList{folder.path("stock")});
        QCOMPARE(shared.dialect, *dialectWithId("et"));
        QCOMPARE(shared.project.engine, "etl");
        const GameOptions named =
            *resolveInputs({.inputs = inputs, .baseGames = inHome(u"unknown/data"_s), .dialect = Dialect::Q3});
        QCOMPARE(named.baseGames, inHome(u"unknown/data"_s));
        QCOMPARE(named.dialect, Dialect::Q3);
    }

    void recognisesTheEngine_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("input");
        QTest::addColumn<std::string>("dialect");
        QTest::addColumn<std::string>("sign");
        const auto row = [](const char* files, const char* input, const std::string& dialect, const std::string& sign) {
            QTest::newRow(files) << QString::fromLatin1(files) << QString::fromLatin1(input) << dialect << sign;
        };
        row("baseq3/pak0.pk3", "baseq3", "q3", "Quake III Arena");
        row("baseq3/pak0.pk3 quake3.exe", "baseq3", "q3-1.32", "quake3.exe");
        row("baseq3/pak0.pk3 quake3.exe ioquake3.exe", "baseq3", "q3", "ioquake3.exe");
        row("baseq3/pak0.pk3 quake3.exe quake3e.x64.exe df/a.pk3", "df", "quake3e", "quake3e.x64.exe");
        row("baseq3/pak0.pk3 cnq3-x64.exe quake3e.txt", "baseq3", "cnq3", "cnq3-x64.exe");
        row("Base/assets3.pk3 mod/a.pk3", "mod/a.pk3", "jk", "Jedi Academy");
        row("etmain/pak0.pk3 etmain/scripts/a.shader", "etmain/scripts/a.shader", "et", "Enemy Territory");
        row("main/mp_pak1.pk3", "main", "rtcw", "Castle Wolfenstein");
        row("pkg/unvanquished_1.dpk pkg/map-a_src.dpkdir/DEPS", "pkg/map-a_src.dpkdir", "daemon", "Unvanquished");
        row("map-a_src.dpkdir/scripts/a.shader", "map-a_src.dpkdir", "daemon", "map-a_src.dpkdir");
        row("w/shaders/a.shader", "w", "jk", "shaders/a.shader");
        row("w/shaders/b.shader", "w/shaders/b.shader", "q3", "");
        row("w/shaders/a.shader w/scripts/a.shader w/maps/a.map", "w", "q3", "");
        row("w/scripts/a.shaderx", "w", "quake3e", "scripts/a.shaderx");
        row("w/level.pk3", "w/level.pk3", "et", "maps/level.objdata");
        row("w/level.pk3 w/other.pk3", "w", "q3", "");
    }
    void recognisesTheEngine() {
        QFETCH(QString, files);
        QFETCH(QString, input);
        QFETCH(std::string, dialect);
        QFETCH(std::string, sign);
        const GameFolder folder{{{"readme.txt", ""}}};
        for (const QString& path : files.split(u' '))
            folder.write(path.toStdString(),
                         buildZip({{path.endsWith(u"level.pk3") ? "maps/level.objdata" : "x", ""}}));
        const QStringList inputs{folder.path(input.toStdString())};
        const GameOptions options = *resolveInputs({.inputs = inputs});
        QCOMPARE(dialectId(options.dialect), dialect);
        QCOMPARE(options.recognition.empty(), sign.empty());
        QVERIFY(options.recognition.english().find(sign) != std::string::npos);
        const GameOptions overruled = *resolveInputs({.inputs = inputs, .dialect = Dialect::Spearmint});
        QVERIFY(overruled.dialect == Dialect::Spearmint && overruled.recognition.empty());
    }

    void aSpearmintGameNamesItsBase() {
        const GameFolder folder{{{"stock/a.pk3", buildZip({})},
                                 {"mod/mint-game.settings", "// addGameDir mod\r\naddGameDir stock\r\naddGameDir .."}}};
        const GameOptions options = *resolveInputs({.inputs = {folder.path("mod")}});
        QCOMPARE(options.baseGames, QStringList{folder.path("stock")});
        QCOMPARE(options.dialect, Dialect::Spearmint);
    }

    void rereadingTakesOnlyWhatChangedInTheProjectFile() {
        const GameFolder folder{{{"scripts/a.shader", std::string{script}}}};
        const GameOptions first = *resolveInputs({.inputs = {folder.path()}, .baseGames = inHome(u"unknown/data"_s)});
        folder.write("lacquer.toml", "dialect = 'et'");
        const GameOptions second = *withProjectReread(first);
        QCOMPARE(second.dialect, *dialectWithId("et"));
        QCOMPARE(second.baseGames, first.baseGames);
    }

    void aProjectFileDisablesChecks() {
        const GameFolder folder{{{"scripts/a.shader", std::string{script}}}};
        const auto missesImage = [&] {
            QProcess cli;
            cli.start(QStringLiteral(LACQUER_CLI), {u"check"_s, u"--json"_s, folder.path()});
            return cli.waitForFinished() && cli.readAllStandardOutput().contains("image-not-found");
        };
        QVERIFY(missesImage());
        folder.write("lacquer.toml", "disabled_checks = ['image-not-found']");
        QVERIFY(!missesImage());
    }

    void aFaultyProjectFileNamesItsLine() {
        const GameFolder folder{{{"scripts/a.shader", std::string{script}}}};
        const auto resolved = [&](std::string_view text) {
            folder.write("lacquer.toml", text);
            return resolveInputs({.inputs = {folder.path()}});
        };
        VERIFY_FAILS_WITH(resolved("\ndialekt = 'q3'"), "line 2 of");
        VERIFY_FAILS_WITH(resolved("dialect = 'doom'"), "'dialect' takes");
        VERIFY_FAILS_WITH(resolved("encoding = 'russian'"), "Windows-1251");
        VERIFY_FAILS_WITH(resolved("base_games = 'a'"), "'base_games' takes a list");
        VERIFY_FAILS_WITH(resolved("engine = './run.sh'"), "without a folder");
        VERIFY_FAILS_WITH(resolved("\n\nengine = "), "line 3 of");
        VERIFY_FAILS_WITH(resolved(std::string(longestProjectFile + 1, ' ')), "lacquer.toml");
    }

    void knowsWhereTheGameReadsLooseFiles_data() {
        QTest::addColumn<QString>("roots");
        QTest::addColumn<QString>("folder");
        QTest::newRow("base game") << "Games/padman/wop" << ".padman/wop";
        QTest::newRow("one of its pk3s") << "Games/padman/wop/wop_001.pk3" << ".padman/wop";
        QTest::newRow("mod") << "Games/padman/wop Games/padman/mod" << ".padman/mod";
        QTest::newRow("a folder that is no mod") << "Games/padman/wop Documents/mymod" << ".padman/wop";
        QTest::newRow("unknown game") << "unknown/data" << "";
    }
    void knowsWhereTheGameReadsLooseFiles() {
        QFETCH(QString, roots);
        QFETCH(QString, folder);
        QCOMPARE(userFolderOf(roots), inHome(folder).value(0));
    }

    void followsIoquake3ToItsNewUserFolder() {
#ifndef Q_OS_LINUX
        QSKIP("It has moved only on Linux.");
#endif
        m_home.write("q3/baseq3/pak0.pk3", "");
        QCOMPARE(userFolderOf(u"q3/baseq3"_s), m_home.path(".q3a/baseq3"));
        m_home.write(".config/Quake3/baseq3/q3config.cfg", "");
        QCOMPARE(userFolderOf(u"q3/baseq3"_s), m_home.path(".local/share/Quake3/baseq3"));
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::InputsTest)
#include "InputsTest.moc"
