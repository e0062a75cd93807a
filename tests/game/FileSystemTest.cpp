#include "core/game/files/FileSystem.h"
#include "core/game/Parallel.h"
#include "core/host/DiskFile.h"
#include "core/host/InstalledGames.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/AssetChecks.h"
#include "tests/support/assets/Bytes.h"
#include "tests/support/assets/GameFolder.h"
#include "tests/support/assets/Home.h"

#include <QDir>

#include <atomic>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#endif

namespace lacquer {
namespace {

std::string joinedPaths(const std::vector<const GameFile*>& files) {
    std::string text;
    for (const GameFile* file : files)
        text += file->path + ' ';
    return text;
}

}  // namespace

class FileSystemTest : public QObject {
    Q_OBJECT

private slots:
    void searchesInTheEnginesOrder() {
        const auto pk3 = [](const std::string& text) { return buildZip({{"a.txt", text}}); };
        const GameFolder folder{{{"base/pak9.pk3", pk3("9")},
                                 {"base/pak10.pk3", pk3("10")},
                                 {"base/Z.PK3", pk3("Z")},
                                 {"base/_x.pk3", pk3("_")},
                                 {"base/q.pk3dir/a.txt", "dir"},
                                 {"base/A.TXT", "loose"},
                                 {"base/pak2-a.pk3", pk3("short")},
                                 {"base/pak2-a-b.pk3", pk3("long")},
                                 {"mod/a.pk3", pk3("mod")}}};
        const FileSystem files = openFiles({folder.path("base"), folder.path("mod")});
        std::string order;
        for (const GameFile* copy : files.copiesOf("a.txt"))
            order += *files.read(*copy) + ' ';
        QCOMPARE(order, "mod loose _ Z dir 9 short long 10 ");
        QVERIFY(!files.find("q.pk3dir/a.txt"));
    }

    void matchesNamesAsTheEngineDoes() {
        const GameFolder folder{{{"a.pk3", buildZip({{"Dir\\File.txt", "old"},
                                                     {"dir/file.txt", "new"},
                                                     {"../up.txt", "x"},
                                                     {"caf\xE9.txt", "e9"},
                                                     {"caf\xE8.txt", "e8"}})}}};
        const FileSystem files = openFiles({folder.path("a.pk3")});
        QCOMPARE(*files.read("/DIR\\FILE.TXT"), "new");
        QCOMPARE(*files.read("caf\xE9.txt"), "e9");
        QCOMPARE(*files.read("caf\xE8.txt"), "e8");
        QVERIFY(!files.find("../up.txt"));
        QVERIFY(!files.find("dir//file.txt"));
        VERIFY_FAILS_WITH(files.read("other.txt"), "no file other.txt");
    }

    void triesImageExtensionsInOrder() {
        const GameFolder folder{
            {{"a.jpg", ""}, {"a.bmp", ""}, {"b.dds", ""}, {"b.tga", ""}, {"low.pk3", buildZip({{"a.tga", ""}})}}};
        const FileSystem files = openFiles({folder.path()});
        QCOMPARE(joinedPaths(files.imageCandidates("a")), "a.tga a.jpg a.bmp ");
        QCOMPARE(joinedPaths(files.imageCandidates("a.BMP")), "a.bmp a.tga a.jpg ");
        QCOMPARE(files.findImage("a.png")->path, "a.tga");
        QVERIFY(!files.findImage("b.dds"));
    }

    void listsScriptsAsTheEngineDoes() {
        const GameFolder folder{{{"scripts/b.shader", ""},
                                 {"scripts/A.shader", ""},
                                 {"scripts/sub/loose.shader", ""},
                                 {"p.pk3", buildZip({{"scripts/z.shader", ""},
                                                     {"scripts/B.SHADER", ""},
                                                     {"scripts/sub/c.shader", ""},
                                                     {"scripts/1/2/d.shader", ""},
                                                     {"scripts/e.txt", ""}})}}};
        const FileSystem files = openFiles({folder.path()});
        QCOMPARE(joinedPaths(files.engineList("scripts", ".shader")),
                 "scripts/A.shader scripts/b.shader scripts/z.shader scripts/sub/c.shader ");
        QCOMPARE(joinedPaths(files.list("scripts/sub/", ".shader")), "scripts/sub/c.shader scripts/sub/loose.shader ");
    }

    void skipsADamagedPk3AndSaysSo() {
        const std::string whole = buildZip({{"a.txt", "text"}});
        const GameFolder folder{{{"cut.pk3", whole.substr(0, 50)}, {"good.pk3", whole}, {"empty.pk3", buildZip({})}}};
        const FileSystem files = openFiles({folder.path()});
        QCOMPARE(*files.read("a.txt"), "text");
        QCOMPARE(files.problems().size(), 1U);
        VERIFY_FAILS_WITH(Result<>{files.problems().front()}, "cut.pk3: it is damaged");
    }

    void checksWhatItUnpacks() {
        const std::string whole = buildZip({{"a.txt", "text"}});
        const std::size_t directory = whole.find("PK\1\2");
        const auto withSize = [&](int size) { return patched(patched(whole, 22, size), directory + 24, size); };
        const auto read = [](const std::string& zip) {
            const GameFolder folder{{{"a.pk3", zip}}};
            return openFiles({folder.path()}).read("a.txt");
        };
        VERIFY_FAILS_WITH(read(patched(whole, whole.find("text"), 'n')), "damaged");
        VERIFY_FAILS_WITH(read(withSize(3)), "damaged");
        VERIFY_FAILS_WITH(read(withSize(5)), "damaged");
        VERIFY_FAILS_WITH(read(withSize(2'000'000'000)), "the limit is 268435456");
    }

    void refusesAFilePastTheGivenLimit() {
        const GameFolder folder{{{"a.txt", "text"}}};
        VERIFY_FAILS_WITH(openFiles({folder.path()}).read("a.txt", 3), "a.txt: it has 4 bytes, and the limit is 3");
        VERIFY_FAILS_WITH(readDiskFile(folder.path("a.txt"), 3), "the limit is 3");
        VERIFY_FAILS_WITH(readDiskFile(folder.path("b.txt"), 3), "no such file");
        VERIFY_FAILS_WITH(readDiskFile(folder.path(), 3), "not an ordinary file");
    }

    void servesSeveralThreads() {
        std::vector<NamedBytes> entries(400);
        for (std::size_t i = 0; i < entries.size(); ++i)
            entries[i] = {std::to_string(i), std::string(i, static_cast<char>(i))};
        const GameFolder folder{{{"a.pk3", buildZip(entries)}}};
        const FileSystem files = openFiles({folder.path()});
        std::atomic<int> right = 0;
        forEachInParallel(entries.size(),
                          [&](std::size_t i) { right += *files.read(entries[i].path) == entries[i].bytes ? 1 : 0; });
        QCOMPARE(right.load(), 400);
    }

    void followsLinksButNotLoops() {
#ifndef Q_OS_LINUX
        QSKIP("Links need special rights elsewhere");
#endif
        const GameFolder folder{
            {{"store/real.zip", buildZip({{"a.txt", "a"}})}, {"store/art/b.txt", "b"}, {"game/maps/c.txt", "c"}}};
        QFile::link(folder.path("store/real.zip"), folder.path("game/a.pk3"));
        QFile::link(folder.path("store/art"), folder.path("game/textures"));
        QFile::link(folder.path("game"), folder.path("game/maps/again"));
        QFile::link(folder.path("nowhere"), folder.path("game/lost.pk3"));
        const FileSystem files = openFiles({folder.path("game")});
        QCOMPARE(joinedPaths(files.list({}, ".txt")), "a.txt maps/c.txt textures/b.txt ");
        QCOMPARE(files.problems().size(), 1U);
    }

    void whatMacOsPutsBesideFilesIsNotListed() {
        const GameFolder folder{{{"maps/a.bsp", ""}, {"maps/._a.bsp", ""}}};
        QCOMPARE(joinedPaths(openFiles({folder.path()}).list("maps/")), "maps/a.bsp ");
    }

    void aFailedSaveKeepsTheOldFile() {
        const GameFolder folder;
        const QString path = folder.path("new/a.shader");
        VERIFY_SUCCEEDS(writeDiskFile(path, "old"));
        VERIFY_FAILS_WITH(writeDiskFile(folder.path("new/a.shader/b"), "x"), "Not a directory");
#ifdef Q_OS_LINUX
        // A limit on the size of files stands in for a full disk.
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight{1000, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Result<> result = writeDiskFile(path, std::string(5000, 'x'));
        setrlimit(RLIMIT_FSIZE, &before);
        VERIFY_FAILS_WITH(result, "a.shader: File too large");
#endif
        QCOMPARE(*readDiskFile(path, 100), "old");
    }

    void findsInstalledGamesAndTheirMods() {
        const GameFolder folder{{{"q3/baseq3/PAK0.PK3", ""},
                                 {"q3/cpma/z.pk3", ""},
                                 {"q3/Help/index.htm", ""},
                                 {"jk/base/assets0.pk3", ""},
                                 {"jk/base/assets3.pk3", ""},
                                 {"other/base/readme.txt", ""},
                                 {withUserFolders(QStringLiteral("home/.q3a/cpma/scripts/a.shader")), ""}}};
        useAsHome(folder.path("home"));
        QStringList found;
        for (const InstalledGame& game :
             findInstalledGames({folder.path("q3"), folder.path("jk"), folder.path("other"), folder.path("q3")}))
            found << QStringList{game.title, game.mod, game.dialect, game.folder, game.baseFolders.join(u'+')}
                         .join(u'|')
                         .remove(folder.path());
        QCOMPARE(found.join(u'\n').toStdString(),
                 withUserFolders(QStringLiteral("Quake III Arena||q3|/q3/baseq3|\n"
                                                "Quake III Arena|cpma|q3|/q3/cpma|/q3/baseq3\n"
                                                "Quake III Arena|cpma|q3|/home/.q3a/cpma|/q3/baseq3+/q3/cpma\n"
                                                "Jedi Academy||jk|/jk/base|")));
    }

    void looksInSteamsLibraries() {
        const GameFolder folder{{{"disk/steamapps/common/Jedi Academy/GameData/base/assets3.pk3", ""}}};
        folder.write(".steam/steam/steamapps/libraryfolders.vdf",
                     R"("libraryfolders" { "1" { "path" ")" + folder.path("disk").toStdString() + R"(" } })");
        useAsHome(folder.path());
        QVERIFY(usualInstallFolders().contains(folder.path("disk/steamapps/common/Jedi Academy/GameData")));
    }
};

}  // namespace lacquer

QTEST_GUILESS_MAIN(lacquer::FileSystemTest)
#include "FileSystemTest.moc"
