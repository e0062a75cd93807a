#include "core/host/play/PlaySystem.h"

#include "core/host/DiskFile.h"
#include "core/host/Sources.h"
#include "core/jobs/play/Launch.h"
#include "core/material/Text.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QSet>
#include <QSocketNotifier>
#include <QTimer>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <thread>
#endif

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

#ifdef Q_OS_WIN

/// A hard link, or between drives a copy.
std::error_code mirrorFile(const QFileInfo& target, const QFileInfo& link) {
    if (link.exists() && link.size() == target.size() && link.lastModified() == target.lastModified())
        return {};
    const std::wstring from = QDir::toNativeSeparators(link.absoluteFilePath()).toStdWString();
    const std::wstring to = QDir::toNativeSeparators(target.absoluteFilePath()).toStdWString();
    QDir{}.mkpath(link.absolutePath());
    // A read-only file's link could not be removed without changing the file, so that is copied too.
    const bool made =
        (!link.exists() || DeleteFileW(from.c_str())) &&
        ((target.isWritable() && CreateHardLinkW(from.c_str(), to.c_str(), nullptr)) ||
         (CopyFileW(to.c_str(), from.c_str(), TRUE) && SetFileAttributesW(from.c_str(), FILE_ATTRIBUTE_NORMAL)));
    return made ? std::error_code{} : std::error_code{static_cast<int>(GetLastError()), std::system_category()};
}

/// Symbolic links are for administrators there, so a folder is mirrored file by file.
std::error_code makeLink(const QString& target, const QString& link) {
    if (!QFileInfo{target}.isDir())
        return QFileInfo::exists(target) ? mirrorFile(QFileInfo{target}, QFileInfo{link}) : std::error_code{};
    std::vector<Failure> ignored;
    const std::unique_ptr<FileSource> source = openFolder(target, ignored);
    QSet<QString> wanted;
    for (const std::string& path : source->paths()) {
        // The engine reads no pk3 inside a pk3dir.
        if (link.endsWith(u".pk3dir") && endsWithIgnoringCase(path, ".pk3"))
            continue;
        const QString below = u'/' + toQString(path);
        // The target may hold our own folder, as a home folder does.
        if ((target + below).startsWith(link + u'/'))
            continue;
        // What is there already keeps the letter case that it was made with.
        wanted.insert((link + below).toCaseFolded());
        if (const std::error_code error = mirrorFile(QFileInfo{target + below}, QFileInfo{link + below}))
            return error;
    }
    for (QDirIterator files{link, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories}; files.hasNext();) {
        if (const QString path = files.next(); !wanted.contains(path.toCaseFolded()))
            QFile::remove(path);
    }
    return {};
}

#else

std::error_code makeLink(const QString& target, const QString& link) {
    const std::filesystem::path from = QFileInfo{link}.filesystemAbsoluteFilePath();
    const std::filesystem::path to = QFileInfo{target}.filesystemAbsoluteFilePath();
    std::error_code error;
    if (std::filesystem::read_symlink(from, error) == to)
        return {};
    std::filesystem::remove(from, error);
    std::filesystem::create_symlink(to, from, error);
    return error;
}

#endif

}  // namespace

QStringList programFolders() {
    return qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts)
           << u"/usr/local/games"_s << u"/usr/games"_s;
}

QStringList programFileNames(const QString& name) {
    QStringList names{name, name + u".x86_64"_s, name + u".x64"_s, name + u".aarch64"_s};
#ifdef Q_OS_WIN
    // Qt adds no ending to a name with a dot.
    for (QString& fileName : names << name + u".x86"_s)
        fileName += fileName.endsWith(u".exe", Qt::CaseInsensitive) ? QString{} : u".exe"_s;
#endif
    return names;
}

QString installFolderToName(const QString& program, const QString& baseFolder) {
    if (QFile file{program}; file.open(QIODevice::ReadOnly) && file.read(2) == "#!")
        return {};
    // Debian keeps a game's compiled code apart from its data, beside links to the pk3s.
    const QString withCode = QString{baseFolder}.replace(u"/usr/share/games/"_s, u"/usr/lib/"_s);
    return QFileInfo{QFileInfo::exists(withCode) ? withCode : baseFolder}.absolutePath();
}

bool isNamedByLink([[maybe_unused]] const QString& installFolder) {
#ifdef Q_OS_WIN
    return !isSafeArgument(QDir::toNativeSeparators(installFolder).toStdString());
#else
    return true;
#endif
}

Result<> linkTo(const QString& target, const QString& link) {
    if (const std::error_code error = makeLink(target, link))
        return Failure{{LACQUER_TR_NOOP("Cannot make the link %1: %2"), QDir::toNativeSeparators(link).toStdString(),
                        error.message()}};
    return {};
}

void endWithUs([[maybe_unused]] QProcess& process) {
#ifdef Q_OS_LINUX
    // An engine can hang in its handler of a milder signal, above all when that comes twice.
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#elif defined(Q_OS_WIN)
    // The system closes the job when we end.
    static const HANDLE job = [] {
        const HANDLE made = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return made;
    }();
    QObject::connect(&process, &QProcess::started, [&process] {
        const HANDLE game =
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(process.processId()));
        AssignProcessToJobObject(job, game);
        CloseHandle(game);
    });
#endif
}

void onEnterKey(QObject& context, const std::function<void()>& call) {
#ifdef Q_OS_UNIX
    // A job in a shell's background would be stopped by reading the terminal. So the read only fails.
    std::signal(SIGTTIN, SIG_IGN);
    auto* notifier = new QSocketNotifier{STDIN_FILENO, QSocketNotifier::Read, &context};
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [notifier, call] {
        std::array<char, 256> bytes{};
        const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count <= 0)
            notifier->setEnabled(false);
        else if (std::ranges::count(bytes, '\n') > 0)
            call();
    });
#else
    // No event tells of a whole line in a console or a pipe, so a thread waits for it.
    const auto entered = std::make_shared<std::atomic<bool>>(false);
    std::thread{[entered] {
        char byte = 0;
        for (DWORD count = 0; ReadFile(GetStdHandle(STD_INPUT_HANDLE), &byte, 1, &count, nullptr) && count > 0;) {
            if (byte == '\n')
                *entered = true;
        }
    }}.detach();
    auto* timer = new QTimer{&context};
    timer->callOnTimeout([entered, call] {
        if (entered->exchange(false))
            call();
    });
    timer->start(100);
#endif
}

void onInterrupt(QObject& context, const std::function<void()>& call) {
    static std::atomic<bool> interrupted = false;
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted = true; });
    // A signal's handler may do next to nothing itself.
    auto* timer = new QTimer{&context};
    timer->callOnTimeout([call] {
        if (interrupted.exchange(false))
            call();
    });
    timer->start(100);
}

}  // namespace lacquer
