#include "core/host/play/PrivateHome.h"

#include "core/host/DiskFile.h"
#include "core/host/play/HomeEntries.h"
#include "core/host/play/PlaySystem.h"
#include "core/script/DialectLaunch.h"

#include <QDateTime>
#include <QDir>
#include <QSet>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// The player's files of settings, weakest first, as the engine would come upon them.
QFileInfoList playersSettings(const Engine& engine) {
    QFileInfoList files;
    if (!engine.installation || engine.installation->userFolder.isEmpty())
        return files;
    const GameInstallation& game = *engine.installation;
    QStringList folders{game.userFolder + u'/' + QFileInfo{game.baseFolder}.fileName()};
    if (!game.mod.isEmpty())
        folders << game.userFolder + u'/' + game.mod;
    // A newer ioquake3 keeps them in a folder of the same name among the system's settings.
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u'/';
    const QString config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u'/';
    for (const QString& folder : std::as_const(folders)) {
        files << QDir{folder}.entryInfoList({u"*.cfg"_s, u"q3key"_s}, QDir::Files);
        if (folder.startsWith(data))
            files << QDir{config + folder.sliced(data.size())}.entryInfoList({u"*.cfg"_s, u"q3key"_s}, QDir::Files);
    }
    return files;
}

/// Removes what lies in the folder and is not wanted. It never follows a link.
void pruneFolder(const QString& folder, const QStringList& patterns, const QSet<QString>& wanted) {
    const QDir::Filters everything = QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir{folder}.entryInfoList(patterns, everything)) {
        const QString path = entry.absoluteFilePath();
        if (wanted.contains(path))
            continue;
        if (entry.isDir() && !entry.isSymLink() && !entry.isJunction()) {
            pruneFolder(path, {}, wanted);
            QDir{}.rmdir(path);
        } else {
            QFile::remove(path);
        }
    }
}

}  // namespace

QString PrivateHome::place(int attempt) {
    QString parent = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
#ifdef Q_OS_WIN
    // The variable can move it to the game's drive, where nothing has to be copied.
    if (const QString local = qEnvironmentVariable("LOCALAPPDATA"); QDir::isAbsolutePath(local))
        parent = QDir::cleanPath(local + u"/cache"_s);
#endif
    if (!isSafeArgument(parent.toStdString()))
        parent = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
    return parent + u"/lacquer/play"_s + (attempt > 0 ? QString::number(attempt + 1) : QString{});
}

Result<PrivateHome> PrivateHome::claim() {
    constexpr int mostAtOnce = 32;
    for (int attempt = 0; attempt < mostAtOnce; ++attempt) {
        PrivateHome home;
        home.m_path = place(attempt);
        if (!isSafeArgument(home.m_path.toStdString()))
            return Failure{{LACQUER_TR_NOOP("The game would read a part of the path %1 as a command."),
                            QDir::toNativeSeparators(home.m_path).toStdString()}};
        home.m_lock = std::make_shared<QLockFile>(home.m_path + u".lock"_s);
        home.m_lock->setStaleLockTime(0);
        if (QDir{}.mkpath(home.m_path) && home.m_lock->tryLock())
            return home;
    }
    return Failure{{LACQUER_TR_NOOP("The folder %1 cannot be made."), QDir::toNativeSeparators(place()).toStdString()}};
}

QString PrivateHome::gameFolder(const Launch& launch) const {
    return m_path + u'/' + QString::fromStdString(launch.mod);
}

Result<> PrivateHome::prepare(const Engine& engine, const Launch& launch) const {
    pruneFolder(gameFolder(launch), {u"*.cfg"_s, u"*.pid"_s, u"q3key"_s}, {});
    for (const QFileInfo& file : playersSettings(engine)) {
        const Result<std::string> bytes = readDiskFile(file.absoluteFilePath(), limits::scriptBytes);
        if (!bytes)
            return bytes.failure();
        if (Result<> copied = writeDiskFile(gameFolder(launch) + u'/' + file.fileName(), *bytes); !copied)
            return copied;
    }
    if (launch.installation.empty() || !engine.installation)
        return {};
    const QString folder = installFolderToName(engine.program, engine.installation->baseFolder);
    if (!isNamedByLink(folder))
        return {};
    return linkTo(folder, QDir::fromNativeSeparators(QString::fromStdString(launch.installation)));
}

Result<QString> PrivateHome::layOut(const PlayPlan& plan, const Launch& launch) const {
    const HomeEntries entries = homeEntriesFor(plan, launch);
    const QDir home{m_path};
    QSet<QString> wanted;
    for (const auto& [path, target] : entries.links)
        wanted.insert(home.filePath(path));
    for (const auto& [path, bytes] : entries.files) {
        if (!QFileInfo{home.filePath(path)}.isSymLink())
            wanted.insert(home.filePath(path));
    }
    // Old links go first, so that nothing is written through one.
    for (const std::string& name : {launch.mod, launch.baseFolder}) {
        const QString folder = home.filePath(toQString(name));
        QStringList ours = QDir{folder}.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        ours.removeIf([](const QString& below) { return isWrittenByGame(below.toStdString()); });
        pruneFolder(folder, ours << u"*.pk3*"_s << u"*.dpk*"_s, wanted);
    }
    QString stamp;
    for (const auto& [path, target] : entries.links) {
        home.mkpath(QFileInfo{path}.path());
        if (const Result<> linked = linkTo(target, home.filePath(path)); !linked)
            return linked.failure();
    }
    for (const auto& [path, bytes] : entries.files) {
        if (const Result<> written = writeDiskFile(home.filePath(path), bytes); !written)
            return written.failure();
    }
    for (const PlayLayer& layer : plan.layers) {
        const QFileInfo source{toQString(layer.container)};
        stamp +=
            source.filePath() + u'|' + QString::number(source.isFile() ? source.lastModified().toMSecsSinceEpoch() : 0);
    }
    return stamp;
}

Launch launchFor(const Engine& engine, Dialect dialect, const QString& home) {
    Launch launch{.dialect = dialect,
                  .home = QDir::toNativeSeparators(home).toStdString(),
                  .mod = std::string{launchRulesOf(dialect).defaultMod},
                  .baseFolder = std::string{launchRulesOf(dialect).baseFolder},
                  .inWindow = playersSettings(engine).isEmpty()};
    if (!engine.installation)
        return launch;
    const GameInstallation& game = *engine.installation;
    launch.baseFolder = QFileInfo{game.baseFolder}.fileName().toStdString();
    // A mod's code may look for its own name.
    if (isPlainName(game.mod.toStdString()) && launchRulesOf(dialect).layout != HomeLayout::NamedPackages)
        launch.mod = game.mod.toStdString();
    if (const QString folder = installFolderToName(engine.program, game.baseFolder); !folder.isEmpty()) {
        launch.installation =
            QDir::toNativeSeparators(isNamedByLink(folder) ? home + u"/.installation"_s : folder).toStdString();
        launch.baseGame = QFileInfo{game.baseFolder}.fileName().toStdString();
    }
    return launch;
}

}  // namespace lacquer
