#include "core/assets/images/Bitmap.h"
#include "core/game/files/FileSystem.h"
#include "core/host/ChangeWriter.h"
#include "core/host/DiskFile.h"
#include "core/host/InstalledGames.h"
#include "core/host/OpenGame.h"
#include "core/host/PathWatcher.h"
#include "core/host/play/PrivateHome.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/CommandLine.h"
#include "tests/support/assets/Home.h"
#include "tests/support/assets/ImageBuilders.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>
#include <QSettings>

#include <future>
#include <thread>

#include <fstream>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace lacquer {

/// What goes without saying on Linux, and not on Windows.
class PlatformTest : public QObject {
    Q_OBJECT

private slots:
    void aPk3ThatIsInUseCanBeReplacedAndRemoved() {
        std::vector<NamedBytes> entries(200);
        for (std::size_t i = 0; i < entries.size(); ++i)
            entries[i] = {std::to_string(i), "old"};
        const GameFolder folder{{{"a.pk3", buildZip(entries)}}};
        const FileSystem files = openFiles({folder.path()});
        QCOMPARE(*files.read("7"), "old");
        QCOMPARE(*files.read("8"), "old");
        entries[7].bytes = "new";
        VERIFY_SUCCEEDS(writeDiskFile(folder.path("a.pk3"), buildZip(entries)));
        VERIFY_FAILS_WITH(files.read("7"), "has changed since it was opened");
        QCOMPARE(*files.read("8"), "old");
        QVERIFY(QFile::remove(folder.path("a.pk3")));
    }

    void watchedFoldersCanBeRenamed() {
        const GameFolder folder{{{"mod/textures/a/b.tga", "1"}}};
        int changes = 0;
        PathWatcher watcher{[&] { ++changes; }};
        watcher.watch({folder.path("mod"), folder.path("mod/textures"), folder.path("mod/textures/a")},
                      {folder.path("mod/textures/a/b.tga")});
        folder.write("mod/textures/a/b.tga", "22");
        QTRY_VERIFY(changes > 0);
        changes = 0;
        QVERIFY(QDir{folder.path()}.rename(u"mod/textures"_s, u"mod/art"_s));
        QTRY_VERIFY(changes > 0);
        QVERIFY(QDir{folder.path()}.rename(u"mod"_s, u"other"_s));
    }

    void aSaveWaitsForAProgramThatHoldsTheFileForAMoment() {
        const GameFolder folder{{{"a.shader", "old"}}};
        QFile scanner{folder.path("a.shader")};
        QVERIFY(scanner.open(QIODevice::ReadOnly));
        auto saving = std::async(std::launch::async, [&] { return writeDiskFile(folder.path("a.shader"), "new"); });
        saving.wait_for(std::chrono::milliseconds{100});
        scanner.close();
        VERIFY_SUCCEEDS(saving.get());
        QCOMPARE(folder.list() + folder.read("a.shader"), "a.shadernew");
    }

    void aThreadsVariablesLastUntilTheirDestructorsHaveRun() {
        static thread_local int mark = 0;
        static int seen = 0;
        struct Witness {
            ~Witness() { seen = mark; }
        };
        std::thread{[] {
            mark = 7;
            thread_local const Witness witness;
        }}.join();
        QCOMPARE(seen, 7);
    }

    /// The program is this one, which runs this test alone.
    void aProgramEndsWhileItsThreadsAreBusy() {
#ifdef __MINGW32__
        if (qEnvironmentVariableIsSet("LACQUER_BUSY_THREADS")) {
            const auto takeLocks = [] {
                for (pthread_key_t key = 0; pthread_key_create(&key, nullptr) == 0;)
                    pthread_key_delete(key);
            };
            for (int thread = 0; thread < 4; ++thread)
                std::thread{takeLocks}.detach();
            QTest::qSleep(30);
            return;
        }
        qputenv("LACQUER_BUSY_THREADS", "1");
        for (int round = 0; round < 4; ++round) {
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(), {u"aProgramEndsWhileItsThreadsAreBusy"_s});
            QVERIFY(child.waitForFinished());
            QCOMPARE(child.exitCode(), 0);
        }
#else
        QSKIP("The fault is in MinGW's runtime.");
#endif
    }

    void aChangeWithinOneSecondIsSeen() {
        const GameFolder folder{{{"a.tga", "1"}}};
        const auto stampAt = [&](qint64 milliseconds) {
            QFile file{folder.path("a.tga")};
            if (file.open(QIODevice::ReadWrite))
                file.setFileTime(QDateTime::fromMSecsSinceEpoch(1'000'000'000'000 + milliseconds),
                                 QFile::FileModificationTime);
            file.close();
            return stampOfDiskFile(pathOf(file.fileName().toStdString()));
        };
        QVERIFY(stampAt(100) != stampAt(200));
    }

    void aDecoderThatLacksMemorySaysSo() {
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)
        // Progressive and 8192 pixels square: the image takes 256 MiB, and the decoder half as much again.
        std::string jpeg = greyJpeg();
        const std::size_t frame = jpeg.find("\xFF\xC0");
        jpeg.replace(frame + 1, 1, "\xC2").replace(frame + 5, 4, std::string{"\x20\0\x20\0", 4});
        rlim_t pages = 0;
        std::ifstream{"/proc/self/statm"} >> pages;
        rlimit before{};
        getrlimit(RLIMIT_AS, &before);
        const rlimit tight{pages * static_cast<rlim_t>(getpagesize()) + 280 * limits::mebibyte, before.rlim_max};
        setrlimit(RLIMIT_AS, &tight);
        const Result<Bitmap> image = decodeImage(jpeg, "a.jpg");
        setrlimit(RLIMIT_AS, &before);
        QCOMPARE(image.failure().message.english(), "Cannot read a.jpg. There is not enough memory.");
#else
        QSKIP("It needs a limit on the address space.");
#endif
    }

    void argumentsAndOutputAreUtf8() {
        const GameFolder folder{{{"моя игра/scripts/стена.shader", "a { { map $whiteimage } }"}}};
        const CliRun run = runCliIn(folder, "convert \"моя игра\" -o 出力 --dry-run");
        QVERIFY2(run.output.starts_with("create 出力/стена.material.toml\n"), (run.output + run.errors).c_str());
        QCOMPARE(runCliIn(folder, "convert \"моя игра\" -o 出力").status, 0);
        QCOMPARE(folder.list("出力"), "стена.material.toml");
    }

    void theGamesFolderFollowsTheMod() {
        const GameFolder folder{{{"mod/a.txt", "1"}, {"mod/b.txt", "1"}, {"x.pk3", buildZip({{"c.txt", "1"}})}}};
        useAsHome(folder.path("home"));
        const Result<PrivateHome> home = PrivateHome::claim();
        VERIFY_SUCCEEDS(home);
        const Launch launch{.mod = "test"};
        const PlayPlan plan{.layers = {{folder.path("x.pk3").toStdString()}, {folder.path("mod").toStdString()}}};
        const auto inGame = [&] { return openFiles({home->path() + u"/test"_s}); };
        VERIFY_SUCCEEDS(home->layOut(plan, launch));
        QCOMPARE(*inGame().read("a.txt") + *inGame().read("b.txt") + *inGame().read("c.txt"), "111");

        VERIFY_SUCCEEDS(writeDiskFile(folder.path("mod/a.txt"), "22"));
        QFile::remove(folder.path("mod/b.txt"));
        VERIFY_SUCCEEDS(home->layOut(plan, launch));
        QCOMPARE(*inGame().read("a.txt"), "22");
        QVERIFY(inGame().find("b.txt") == nullptr);

        QVERIFY(QFile::rename(folder.path("mod/a.txt"), folder.path("mod/A.txt")));
        VERIFY_SUCCEEDS(home->layOut(plan, launch));
        QVERIFY(inGame().find("a.txt") != nullptr);

        VERIFY_SUCCEEDS(home->layOut({}, launch));
        QVERIFY(inGame().find("a.txt") == nullptr);
        QCOMPARE(folder.read("mod/A.txt"), "22");
    }

    void aSaveNamesAProgramThatKeepsTheFile() {
#ifndef Q_OS_WIN
        QSKIP("Only Windows lets a program keep a file.");
#endif
        const GameFolder folder{{{"a.pk3", "old"}}};
        QFile game{folder.path("a.pk3")};
        QVERIFY(game.open(QIODevice::ReadOnly));
        VERIFY_FAILS_WITH(writeDiskFile(folder.path("a.pk3"), "new"), "a.pk3: another program");
        QCOMPARE(folder.list() + folder.read("a.pk3"), "a.pk3old");
    }

    void findsGogsGames() {
#ifdef Q_OS_WIN
        const GameFolder folder{{ {"Jedi Academy/GameData/base/assets3.pk3", ""} }};
        QSettings games{uR"(HKEY_LOCAL_MACHINE\SOFTWARE\GOG.com\Games)"_s, QSettings::Registry32Format};
        if (!games.isWritable())
            QSKIP("Only an administrator can stand in for GOG's installer.");
        games.setValue(u"LacquerTest/path"_s, QDir::toNativeSeparators(folder.path("Jedi Academy")));
        games.sync();
        const QStringList found = usualInstallFolders();
        games.remove(u"LacquerTest"_s);
        QVERIFY(found.contains(folder.path("Jedi Academy/GameData")));
#else
        QSKIP("Only Windows has a registry.");
#endif
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::PlatformTest)
#include "PlatformTest.moc"
