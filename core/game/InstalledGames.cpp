#include "core/game/InstalledGames.h"

#include "core/game/DiskFile.h"
#include "core/game/Limits.h"
#include "core/game/WordReader.h"

#include <QCoreApplication>
#include <QDir>
#include <QSet>
#include <QSettings>

#include <array>

namespace lacquer {
namespace {

struct KnownGame {
    QStringView title;
    QStringView baseFolder;
    /// A file of the base folder that only an installation has, not a user's own folder.
    QStringView marker;
    QStringView dialect;
    /// Where the game keeps a user's files, below the home folder or the system's folder for application data.
    QStringView userFolders;
};

// A folder is taken for the first game that fits it.
constexpr std::array<KnownGame, 14> knownGames{{
    {u"OpenArena", u"baseoa", u"pak0.pk3", u"q3", u".openarena;OpenArena"},
    {u"Quake III Arena", u"baseq3", u"pak0.pk3", u"q3", u".q3a;Quake3"},
    {u"Quake III Arena Demo", u"demoq3", u"pak0.pk3", u"q3", u""},
    {u"Quake Live", u"baseq3", u"pak00.pk3", u"q3", u""},
    {u"Wolfenstein: Enemy Territory", u"etmain", u"pak0.pk3", u"et", u".etlegacy;.etwolf;Documents/ETLegacy;etlegacy"},
    {u"Return to Castle Wolfenstein", u"main", u"sp_pak1.pk3", u"et", u".wolf;RTCW"},
    {u"Jedi Academy", u"base", u"assets3.pk3", u"jk", u"openjk;Documents/My Games/OpenJK"},
    {u"Jedi Outcast", u"base", u"assets0.pk3", u"jk", u"openjo;Documents/My Games/OpenJO"},
    {u"Elite Force", u"baseEF", u"pak0.pk3", u"q3", u".stvef"},
    {u"Urban Terror", u"q3ut4", u"*.pk3", u"q3", u""},
    {u"World of Padman", u"wop", u"wop_001.pk3", u"q3", u".padman;Padman"},
    {u"Smokin' Guns", u"smokinguns", u"*.pk3", u"q3", u""},
    {u"Tremulous", u"base", u"data-1.1.0.pk3", u"q3", u".tremulous;Tremulous"},
    {u"Xonotic", u"data", u"xonotic-*.pk3", u"darkplaces", u".xonotic;Saved Games/xonotic"},
}};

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
    const QStringList signs{QStringLiteral("*.pk3"), QStringLiteral("*.pk3dir"), QStringLiteral("scripts"),
                            QStringLiteral("shaders")};
    return !QDir{folder}.entryList(signs, QDir::Dirs | QDir::Files).isEmpty();
}

QStringList userFoldersOf(const KnownGame& game) {
    const QString home = QDir::homePath();
    const QStringList parents{home, home + QStringLiteral("/.local/share"),
                              home + QStringLiteral("/Library/Application Support"),
                              home + QStringLiteral("/AppData/Roaming")};
    QStringList folders;
    for (const QStringView name : game.userFolders.split(u';', Qt::SkipEmptyParts)) {
        for (const QString& parent : parents)
            folders << parent + u'/' + name.toString();
    }
    return folders;
}

QStringList steamLibraries() {
    const QString home = QDir::homePath();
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

void addGameWithMods(const KnownGame& known, const QString& installFolder, const QString& base,
                     std::vector<InstalledGame>& games) {
    const auto add = [&](const QString& mod, const QString& folder, const QStringList& bases) {
        games.push_back({known.title.toString(), mod, folder, bases, known.dialect.toString()});
    };
    add({}, base, {});
    for (const QString& parent : QStringList{installFolder} + userFoldersOf(known)) {
        for (const QString& folder : subfoldersOf(parent)) {
            if (folder == base || !holdsGameData(folder))
                continue;
            // A user's folder for a mod lies on the installed folder of the same name.
            const QString name = QFileInfo{folder}.fileName();
            const QString installed = QDir{installFolder}.absoluteFilePath(name);
            const bool overInstalled = installed != folder && installed != base && holdsGameData(installed);
            add(name, folder, overInstalled ? QStringList{base, installed} : QStringList{base});
        }
    }
}

}  // namespace

QStringList usualInstallFolders() {
    const QString home = QDir::homePath();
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
    // Players of a source port often copy the game's files into their own folder for it.
    for (const KnownGame& game : knownGames)
        folders << userFoldersOf(game);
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

QString baseGameBeside(const QString& folder) {
    const QFileInfo mod{QDir::cleanPath(QFileInfo{folder}.absoluteFilePath())};
    for (const KnownGame& known : knownGames) {
        if (const QString base = installedBaseFolder(mod.absolutePath(), known); !base.isEmpty())
            return base == mod.absoluteFilePath() ? QString{} : base;
    }
    return {};
}

QString sampleGameFolder() {
    // Beside `bin`, as built and installed; in a macOS bundle; beside the program, as unzipped on Windows.
    for (const QStringView place :
         {QStringView{u"/../share/lacquer/sample"}, QStringView{u"/../Resources/sample"}, QStringView{u"/sample"}}) {
        QString folder = QDir::cleanPath(QCoreApplication::applicationDirPath() + place.toString());
        if (QFileInfo::exists(folder + QStringLiteral("/sample.pk3")))
            return folder;
    }
    return {};
}

}  // namespace lacquer
