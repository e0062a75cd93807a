#include "core/host/InstalledGames.h"

#include "core/assets/Limits.h"
#include "core/assets/WordReader.h"
#include "core/game/files/Package.h"
#include "core/host/DiskFile.h"
#include "core/script/DialectFiles.h"
#include "core/script/DialectLaunch.h"

#include <QCoreApplication>
#include <QDir>
#include <QSet>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>
#include <array>

namespace lacquer {
namespace {

/// Where a game keeps a user's files on each system. Each is a list with `;` between, whose first is what a new player
/// gets. `~` is the home folder, and `$` the system's folder for application data.
struct UserFolders {
    QStringView onLinux;
    QStringView onWindows;
    QStringView onMac;
};

struct KnownGame {
    QStringView title;
    QStringView baseFolder;
    /// A file of the base folder that only an installation has, not a user's own folder.
    QStringView marker;
    /// Unless a program in the installation says otherwise.
    QStringView dialect;
    UserFolders userFolders;
    /// The programs that play it, best first, with `;` between and without endings such as `.x86_64`.
    QStringView programs;
};

constexpr UserFolders quake3Folders{u"~/.q3a;$/Quake3", u"$/Quake3", u"$/Quake3"};

// A folder is taken for the first game that fits it.
// clang-format off
constexpr std::array<KnownGame, 15> knownGames{{
    {u"OpenArena", u"baseoa", u"pak0.pk3", u"q3",
     {u"~/.openarena;$/OpenArena", u"$/OpenArena", u"$/OpenArena"}, u"openarena"},
    {u"Quake III Arena", u"baseq3", u"pak0.pk3", u"q3", quake3Folders,
     u"ioquake3;quake3e;quake3e-vulkan;cnq3-x64;cnq3-x86;spearmint;spearmint_x86_64;quake3"},
    {u"Quake III Arena Demo", u"demoq3", u"pak0.pk3", u"q3", {}, u""},
    {u"Quake Live", u"baseq3", u"pak00.pk3", u"q3", {}, u""},
    {u"Wolfenstein: Enemy Territory", u"etmain", u"pak0.pk3", u"et",
     {u"~/.etlegacy;~/.etwolf", u"~/Documents/ETLegacy", u"$/etlegacy"}, u"etl;ete"},
    {u"Return to Castle Wolfenstein", u"main", u"?p_pak1.pk3", u"rtcw",
     {u"~/.wolf;$/iortcw", u"~/Documents/RTCW", u"$/RTCW"}, u"iowolfmp"},
    {u"Jedi Academy", u"base", u"assets3.pk3", u"jk",
     {u"$/openjk", u"~/Documents/My Games/OpenJK", u"$/OpenJK"}, u"openjk;eternaljk;taystjk"},
    {u"Jedi Outcast", u"base", u"assets0.pk3", u"jk",
     {u"$/openjo", u"~/Documents/My Games/OpenJO", u"$/OpenJO"}, u""},
    {u"Elite Force", u"baseEF", u"pak0.pk3", u"q3", {u"~/.stvef", u"", u""}, u""},
    {u"Urban Terror", u"q3ut4", u"*.pk3", u"q3", {}, u"quake3e"},
    {u"World of Padman", u"wop", u"wop_001.pk3", u"q3", {u"~/.padman", u"$/Padman", u"$/Padman"}, u"wop"},
    {u"Smokin' Guns", u"smokinguns", u"*.pk3", u"q3", {}, u"smokinguns"},
    {u"Tremulous", u"base", u"data-1.1.0.pk3", u"q3", {u"~/.tremulous", u"$/Tremulous", u"$/Tremulous"}, u"tremulous"},
    {u"Xonotic", u"data", u"xonotic-*.pk3", u"darkplaces",
     {u"~/.xonotic", u"~/Saved Games/xonotic;~/Documents/My Games/xonotic", u"$/xonotic;~/.xonotic"},
     u"xonotic;xonotic-linux64-sdl;darkplaces-sdl;darkplaces"},
    {u"Unvanquished", u"pkg", u"unvanquished_*.dpk*", u"daemon",
     {u"$/unvanquished", u"~/Documents/My Games/Unvanquished", u"$/Unvanquished"}, u"daemon"},
}};
// clang-format on

/// On Windows, Qt does not heed the variable that moves it.
QString homeFolder() {
#ifdef Q_OS_WIN
    return QDir::fromNativeSeparators(qEnvironmentVariable("USERPROFILE", QDir::homePath()));
#else
    return QDir::homePath();
#endif
}

QStringList subfoldersOf(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& info :
         QDir{folder}.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase))
        paths << info.absoluteFilePath();
    return paths;
}

/// The name ignores case, and may hold wildcards. Empty if there is no such entry.
QString entryNamed(const QString& folder, QStringView name) {
    const QFileInfoList found = QDir{folder}.entryInfoList({name.toString()}, QDir::Dirs | QDir::Files);
    return found.isEmpty() ? QString{} : found.front().absoluteFilePath();
}

QString installedBaseFolder(const QString& installFolder, const KnownGame& game) {
    const QString base = entryNamed(installFolder, game.baseFolder);
    return base.isEmpty() || entryNamed(base, game.marker).isEmpty() ? QString{} : base;
}

bool holdsGameData(const QString& folder) {
    const QStringList signs{QStringLiteral("*.pk3"),   QStringLiteral("*.pk3dir"), QStringLiteral("scripts"),
                            QStringLiteral("shaders"), QStringLiteral("*.dpk"),    QStringLiteral("*.dpkdir")};
    return hasEntry(folder, signs, QDir::Dirs | QDir::Files);
}

QStringList userFoldersOf(const KnownGame& game) {
#if defined(Q_OS_WIN)
    const QStringView list = game.userFolders.onWindows;
    const QString data = QDir::fromNativeSeparators(qEnvironmentVariable("APPDATA"));
#elif defined(Q_OS_MACOS)
    const QStringView list = game.userFolders.onMac;
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
#else
    const QStringView list = game.userFolders.onLinux;
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
#endif
    QStringList folders;
    for (const QStringView name : list.split(u';', Qt::SkipEmptyParts))
        folders << (name.startsWith(u'~') ? homeFolder() : data) + name.sliced(1).toString();
    return folders;
}

/// Empty if the game has none.
QString userFolderInUse(const KnownGame& game) {
    const QStringList folders = userFoldersOf(game);
    // Once a newer ioquake3 has made its folder for settings, it no longer looks in `~/.q3a`.
    if (game.userFolders.onLinux == quake3Folders.onLinux &&
        !QStandardPaths::locate(QStandardPaths::GenericConfigLocation, QStringLiteral("Quake3"),
                                QStandardPaths::LocateDirectory)
             .isEmpty())
        return folders.last();
    const auto existing = std::ranges::find_if(folders, [](const QString& path) { return QFileInfo{path}.isDir(); });
    return existing != folders.end() ? *existing : folders.value(0);
}

bool isSameFolder(const QString& a, const QString& b) {
    return a == b || (QFileInfo::exists(a) && QFileInfo{a} == QFileInfo{b});
}

bool isUserFolderOf(const KnownGame& game, const QString& folder) {
    return std::ranges::any_of(userFoldersOf(game), [&](const QString& own) { return isSameFolder(own, folder); });
}

/// What lies under a game folder of the installation or of the user.
QStringList foldersUnderMod(const QString& folder, const QString& base) {
    if (isSameFolder(folder, base))
        return {};
    // A user's folder for a mod lies on the installed folder of the same name.
    const QString installed = QFileInfo{base}.absoluteDir().absoluteFilePath(QFileInfo{folder}.fileName());
    const bool overInstalled = !isSameFolder(installed, folder) && installed != base && holdsGameData(installed);
    return overInstalled ? QStringList{base, installed} : QStringList{base};
}

/// The game's engine, with the program in the installation that says so.
std::pair<Dialect, QString> engineOf(const KnownGame& game, const QString& installFolder) {
    std::pair best{dialectWithId(game.dialect.toString().toStdString()).value_or(plainDialect), QString{}};
    const QList<QStringView> programs = game.programs.split(u';');
    for (const QFileInfo& file : QDir{installFolder}.entryInfoList(QDir::Files | QDir::Dirs, QDir::Name)) {
        const bool isProgram =
            file.isDir() ? file.suffix() == u"app" : file.isExecutable() || file.suffix().toLower() == u"exe";
        if (!isProgram || !programs.contains(file.baseName().toLower()))
            continue;
        for (const Dialect dialect : allDialects) {
            if (isProgramOf(file.fileName().toStdString(), dialect) &&
                (best.second.isEmpty() || launchRulesOf(dialect).precedence > launchRulesOf(best.first).precedence))
                best = {dialect, file.fileName()};
        }
    }
    return best;
}

struct Installation {
    const KnownGame* game = nullptr;
    QString base;
};

/// The installation that a game folder lies in, or whose user folder it lies in.
std::optional<Installation> installationAround(const QString& folder) {
    const QString parent = QFileInfo{folder}.absolutePath();
    for (const KnownGame& known : knownGames) {
        if (QString base = installedBaseFolder(parent, known); !base.isEmpty())
            return Installation{&known, std::move(base)};
    }
    for (const KnownGame& known : knownGames) {
        for (const QString& installFolder : isUserFolderOf(known, parent) ? usualInstallFolders() : QStringList{}) {
            if (QString base = installedBaseFolder(installFolder, known); !base.isEmpty())
                return Installation{&known, std::move(base)};
        }
    }
    return std::nullopt;
}

QStringList steamLibraries() {
    const QString home = homeFolder();
    QStringList libraries{home + QStringLiteral("/.steam/steam"), home + QStringLiteral("/.local/share/Steam"),
                          home + QStringLiteral("/.var/app/com.valvesoftware.Steam/.local/share/Steam"),
                          home + QStringLiteral("/snap/steam/common/.local/share/Steam"),
                          home + QStringLiteral("/Library/Application Support/Steam")};
#ifdef Q_OS_WIN
    libraries << QSettings{QStringLiteral(R"(HKEY_CURRENT_USER\Software\Valve\Steam)"), QSettings::NativeFormat}
                     .value(QStringLiteral("SteamPath"), QStringLiteral("C:/Program Files (x86)/Steam"))
                     .toString();
#endif
    for (const QString& steam : QStringList{libraries}) {
        const Result<std::string> list =
            readDiskFile(steam + QStringLiteral("/steamapps/libraryfolders.vdf"), limits::mebibyte);
        WordReader words{list ? std::string_view{*list} : ""};
        while (const auto word = words.next()) {
            if (*word == "path")
                libraries << toQString(words.next().value_or("")).replace(QStringLiteral(R"(\\)"), QStringLiteral("/"));
        }
    }
    return libraries;
}

/// GOG's installers may put a game anywhere, and say where in the registry.
QStringList gogFolders() {
    QStringList folders;
#ifdef Q_OS_WIN
    for (const QSettings::Format view : {QSettings::Registry32Format, QSettings::Registry64Format}) {
        const QSettings games{QStringLiteral(R"(HKEY_LOCAL_MACHINE\SOFTWARE\GOG.com\Games)"), view};
        for (const QString& game : games.childGroups()) {
            if (const QString path = games.value(game + QStringLiteral("/path")).toString(); !path.isEmpty())
                folders << QDir::cleanPath(path);
        }
    }
#endif
    return folders;
}

void addGameWithMods(const KnownGame& known, const QString& installFolder, const QString& base,
                     std::vector<InstalledGame>& games) {
    const QString dialect = toQString(dialectId(engineOf(known, installFolder).first));
    const auto add = [&](const QString& mod, const QString& folder, const QStringList& bases) {
        games.push_back({known.title.toString(), mod, folder, bases, dialect});
    };
    add({}, base, {});
    for (const QString& parent : QStringList{installFolder} + userFoldersOf(known)) {
        for (const QString& folder : subfoldersOf(parent)) {
            if (folder != base && holdsGameData(folder))
                add(QFileInfo{folder}.fileName(), folder, foldersUnderMod(folder, base));
        }
    }
}

}  // namespace

QStringList usualInstallFolders() {
    const QString home = homeFolder();
    QStringList parents{home, home + QStringLiteral("/Games"), home + QStringLiteral("/games"),
                        home + QStringLiteral("/GOG Games"), home + QStringLiteral("/Applications")};
#if defined(Q_OS_WIN)
    parents << qEnvironmentVariable("ProgramFiles") << qEnvironmentVariable("ProgramFiles(x86)")
            << qEnvironmentVariable("ProgramFiles(x86)") + QStringLiteral("/GOG Galaxy/Games")
            << qEnvironmentVariable("ProgramFiles(x86)") + QStringLiteral("/LucasArts") << QStringLiteral("C:/")
            << QStringLiteral("C:/Games") << QStringLiteral("C:/GOG Games");
#elif defined(Q_OS_MACOS)
    parents << QStringLiteral("/Applications");
#else
    parents << QStringLiteral("/usr/share/games") << QStringLiteral("/usr/local/games")
            << QStringLiteral("/usr/local/share/games") << QStringLiteral("/usr/lib/games") << QStringLiteral("/opt");
#endif
    for (const QString& library : steamLibraries())
        parents << library + QStringLiteral("/steamapps/common");

    QStringList folders{QStringLiteral("/usr/share/openarena"), QStringLiteral("/usr/share/quake3"),
                        QStringLiteral("/usr/share/xonotic")};
    for (const QString& parent : parents) {
        for (const QString& folder : parent.isEmpty() ? QStringList{} : subfoldersOf(parent))
            folders << folder << folder + QStringLiteral("/GameData");
    }
    for (const QString& folder : gogFolders())
        folders << folder << folder + QStringLiteral("/GameData");
    // Players of a source port often copy the game's files into their own folder for it.
    for (const KnownGame& game : knownGames)
        folders << userFoldersOf(game);
    // Unvanquished's launcher installs it there.
    folders << QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                   QStringLiteral("/unvanquished/base");
    folders.removeIf([](const QString& folder) { return !QFileInfo{folder}.isDir(); });
    return folders;
}

std::vector<InstalledGame> findInstalledGames(const QStringList& installFolders) {
    std::vector<InstalledGame> games;
    QSet<QString> seen;
    for (const QString& installFolder : installFolders) {
        const QStringList names = QDir{installFolder}.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (const KnownGame& known : knownGames) {
            const QString base = names.contains(known.baseFolder, Qt::CaseInsensitive)
                                     ? installedBaseFolder(installFolder, known)
                                     : QString{};
            if (const QString real = QFileInfo{base}.canonicalFilePath(); !base.isEmpty() && !seen.contains(real)) {
                seen.insert(real);
                addGameWithMods(known, installFolder, base, games);
            }
        }
    }
    QSet<QString> listed;
    std::erase_if(games, [&](const InstalledGame& game) {
        const bool repeated = listed.contains(game.folder);
        listed.insert(game.folder);
        return repeated;
    });
    return games;
}

std::optional<QStringList> gamesUnder(const QString& folder) {
    const QString path = QDir::cleanPath(QFileInfo{folder}.absoluteFilePath());
    const std::optional<Installation> installation = installationAround(path);
    return installation ? std::optional{foldersUnderMod(path, installation->base)} : std::nullopt;
}

std::optional<GameInstallation> installationOf(const std::vector<std::string>& roots) {
    std::optional<GameInstallation> found;
    for (const QString& root : toQStrings(roots)) {
        const QFileInfo info{root};
        const bool isPackage = info.isFile() || isPackageFolderName(root.toStdString());
        const QFileInfo folder{isPackage ? info.absolutePath() : info.absoluteFilePath()};
        const std::optional<Installation> around = installationAround(folder.absoluteFilePath());
        if (!around || (found && !isSameFolder(found->baseFolder, around->base)))
            continue;
        const KnownGame& known = *around->game;
        if (!found) {
            const auto [dialect, program] = engineOf(known, QFileInfo{around->base}.absolutePath());
            found = {.title = known.title.toString(),
                     .baseFolder = around->base,
                     .userFolder = userFolderInUse(known),
                     .programs = known.programs.toString().split(u';', Qt::SkipEmptyParts),
                     .dialect = dialect,
                     .programBeside = program};
        }
        if (isUserFolderOf(known, folder.absolutePath()))
            found->userFolder = folder.absolutePath();
        if (folder.fileName().compare(known.baseFolder, Qt::CaseInsensitive) != 0)
            found->mod = folder.fileName();
    }
    return found;
}

bool isKnownEngine(const QString& name) {
    QStringList known = QStringLiteral("iowolfsp;openjk_sp").split(u';');
    for (const KnownGame& game : knownGames)
        known += game.programs.toString().split(u';', Qt::SkipEmptyParts);
    return known.contains(name.section(u'.', 0, 0), Qt::CaseInsensitive);
}

QString userFolderFor(const std::vector<std::string>& roots) {
    const std::optional<GameInstallation> game = installationOf(roots);
    if (!game || game->userFolder.isEmpty())
        return {};
    const QString folder =
        game->userFolder + u'/' + (game->mod.isEmpty() ? QFileInfo{game->baseFolder}.fileName() : game->mod);
    return fileRulesOf(game->dialect).looseFiles == LooseFiles::Unread ? folder + QStringLiteral("/mine_src.dpkdir")
                                                                       : folder;
}

QString absoluteInputPath(const QString& path) {
    const bool isSample = path == u"sample" && !QFileInfo::exists(path) && !sampleGameFolder().isEmpty();
    return isSample ? sampleGameFolder() : QDir::cleanPath(QFileInfo{path}.absoluteFilePath());
}

QString installedFolder(const QString& name, const QString& file) {
    // Beside `bin`, as built and installed; in a macOS bundle; beside the program, as unzipped on Windows.
    for (const QStringView place :
         {QStringView{u"/../share/lacquer/"}, QStringView{u"/../Resources/"}, QStringView{u"/"}}) {
        QString folder = QDir::cleanPath(QCoreApplication::applicationDirPath() + place.toString() + name);
        if (QFileInfo::exists(folder + u'/' + file))
            return folder;
    }
    return {};
}

QString sampleGameFolder() {
    return installedFolder(QStringLiteral("sample"), QStringLiteral("sample.pk3"));
}

}  // namespace lacquer
