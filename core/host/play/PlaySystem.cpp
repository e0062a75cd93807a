#include "core/host/play/PlaySystem.h"

#include <QDir>
#include <QProcess>
#include <QSocketNotifier>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

using namespace Qt::StringLiterals;

namespace lacquer {

QStringList programFolders() {
    return qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts)
           << u"/usr/local/games"_s << u"/usr/games"_s;
}

QStringList programFileNames(const QString& name) {
    return {name, name + u".x86_64"_s, name + u".x64"_s, name + u".aarch64"_s};
}

QString installFolderToName(const QString& program, const QString& baseFolder) {
    if (QFile file{program}; file.open(QIODevice::ReadOnly) && file.read(2) == "#!")
        return {};
    // Debian keeps a game's compiled code apart from its data, beside links to the pk3s.
    const QString withCode = QString{baseFolder}.replace(u"/usr/share/games/"_s, u"/usr/lib/"_s);
    return QFileInfo{QFileInfo::exists(withCode) ? withCode : baseFolder}.absolutePath();
}

Result<> linkTo(const QString& target, const QString& link) {
    const std::filesystem::path from = QFileInfo{link}.filesystemAbsoluteFilePath();
    const std::filesystem::path to = QFileInfo{target}.filesystemAbsoluteFilePath();
    std::error_code error;
    if (std::filesystem::read_symlink(from, error) == to)
        return {};
    std::filesystem::remove(from, error);
    if (QFileInfo{target}.isDir())
        std::filesystem::create_directory_symlink(to, from, error);
    else
        std::filesystem::create_symlink(to, from, error);
    if (error)
        return Failure{{LACQUER_TR_NOOP("Cannot make the link %1: %2"), QDir::toNativeSeparators(link).toStdString(),
                        error.message()}};
    return {};
}

void endWithUs([[maybe_unused]] QProcess& process) {
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
#endif
}

void onEnterKey([[maybe_unused]] QObject& context, [[maybe_unused]] const std::function<void()>& call) {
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
#endif
}

}  // namespace lacquer
