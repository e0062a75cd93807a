#include "core/host/PathWatcher.h"

#include <QSet>

#ifdef Q_OS_WIN
#include <QDir>
#include <QWinEventNotifier>
#include <qt_windows.h>

#include <map>
#else
#include <QFileSystemWatcher>
#endif

namespace lacquer {
namespace {

/// Systems limit how many paths one user may watch.
constexpr qsizetype mostWatchedFolders = 1000;

}  // namespace

#ifdef Q_OS_WIN

// A folder cannot be renamed while anything below it is watched. So Qt's watcher, which holds every folder, will not
// do: only the topmost are held, each for its whole tree.
struct PathWatcher::System {
    struct Watch {
        HANDLE handle = INVALID_HANDLE_VALUE;
        std::unique_ptr<QWinEventNotifier> notifier;

        ~Watch() {
            notifier.reset();
            if (handle != INVALID_HANDLE_VALUE)
                FindCloseChangeNotification(handle);
        }
    };

    void open(const QString& folder, bool wholeTree) {
        Watch& watch = watches[{folder, wholeTree}];
        if (watch.notifier && watch.notifier->isEnabled())
            return;
        watch.notifier.reset();
        if (watch.handle != INVALID_HANDLE_VALUE)
            FindCloseChangeNotification(watch.handle);
        watch.handle = FindFirstChangeNotificationW(QDir::toNativeSeparators(folder).toStdWString().c_str(), wholeTree,
                                                    FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                                                        FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE);
        if (watch.handle == INVALID_HANDLE_VALUE)
            return;
        watch.notifier = std::make_unique<QWinEventNotifier>(watch.handle);
        QObject::connect(watch.notifier.get(), &QWinEventNotifier::activated, [this, &watch] {
            // It fails once the folder is gone.
            watch.notifier->setEnabled(FindNextChangeNotification(watch.handle) != FALSE);
            changed();
        });
    }

    std::function<void()> changed;
    std::map<std::pair<QString, bool>, Watch> watches;
};

PathWatcher::PathWatcher(std::function<void()> changed) : m_system{std::make_unique<System>()} {
    m_system->changed = std::move(changed);
}

void PathWatcher::watch(const QStringList& folders, const QStringList& files) {
    const QSet<QString> all{folders.begin(), folders.end()};
    QSet<std::pair<QString, bool>> wanted;
    for (const QString& folder : folders) {
        if (const QString parent = QFileInfo{folder}.path(); parent == folder || !all.contains(parent))
            wanted.insert({folder, true});
    }
    for (const QString& file : files) {
        if (const QString parent = QFileInfo{file}.path(); !all.contains(parent))
            wanted.insert({parent, false});
    }
    std::erase_if(m_system->watches, [&](const auto& entry) { return !wanted.contains(entry.first); });
    for (const auto& [folder, wholeTree] : wanted)
        m_system->open(folder, wholeTree);
    // Wine follows only those folders of a tree that have been opened since its watch began.
    static const bool isWine = GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != nullptr;
    for (const QString& folder : isWine ? folders.mid(0, mostWatchedFolders) : QStringList{})
        static_cast<void>(QDir{folder}.isEmpty());
}

#else

struct PathWatcher::System : QFileSystemWatcher {};

PathWatcher::PathWatcher(std::function<void()> changed) : m_system{std::make_unique<System>()} {
    QObject::connect(m_system.get(), &QFileSystemWatcher::fileChanged, changed);
    QObject::connect(m_system.get(), &QFileSystemWatcher::directoryChanged, std::move(changed));
}

void PathWatcher::watch(const QStringList& folders, const QStringList& files) {
    // A folder's watch misses a file that is written in place, and a file's watch ends when the file is replaced.
    const QStringList wanted = (folders.mid(0, mostWatchedFolders) + files).mid(0, 3 * mostWatchedFolders);
    const QStringList watched = m_system->files() + m_system->directories();
    const QSet<QString> wantedSet{wanted.begin(), wanted.end()};
    const QSet<QString> watchedSet{watched.begin(), watched.end()};
    if (const QStringList gone = (watchedSet - wantedSet).values(); !gone.isEmpty())
        m_system->removePaths(gone);
    if (const QStringList fresh = (wantedSet - watchedSet).values(); !fresh.isEmpty())
        m_system->addPaths(fresh);
}

#endif

PathWatcher::~PathWatcher() = default;

}  // namespace lacquer
