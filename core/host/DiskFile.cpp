#include "core/host/DiskFile.h"

#include "core/host/ChangeWriter.h"
#include "core/material/Text.h"

#include <QDateTime>
#include <QDirIterator>
#include <QFileInfo>

#include <fstream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/stat.h>
#endif

namespace lacquer {

std::filesystem::path pathOf(std::string_view bytes) {
#ifdef Q_OS_WIN
    return toQString(bytes).toStdWString();
#else
    return bytes;
#endif
}

std::string bytesOf(const std::filesystem::path& path) {
#ifdef Q_OS_WIN
    return QString::fromStdWString(path.native()).replace(u'\\', u'/').toStdString();
#else
    return path.native();
#endif
}

/// MinGW's library knows no links.
std::optional<std::filesystem::path> linkTargetOf(const std::filesystem::path& path) {
#ifdef Q_OS_WIN
    const QFileInfo info{path};
    if (info.isJunction())
        return info.filesystemJunctionTarget();
    return info.isSymbolicLink() ? std::optional{info.filesystemSymLinkTarget()} : std::nullopt;
#else
    std::error_code error;
    const std::filesystem::path target = std::filesystem::read_symlink(path, error);
    return error ? std::nullopt : std::optional{path.parent_path() / target};
#endif
}

bool hasEntry(const QDir& folder, const QStringList& patterns, QDir::Filters kinds) {
    return QDirIterator{folder.path(), patterns, kinds}.hasNext();
}

// A copy can keep the time at which its original was written, but not that of its own last change.
#ifdef Q_OS_LINUX

/// Qt would look at the time zone's file for each time.
std::string stampOfDiskFile(const std::filesystem::path& path) {
    struct stat file{};
    if (stat(path.c_str(), &file) != 0)
        return {};
    std::string stamp = std::to_string(file.st_size);
    for (const timespec& time : {file.st_mtim, file.st_ctim})
        stamp += '|' + std::to_string(time.tv_sec) + '.' + std::to_string(time.tv_nsec);
    return stamp;
}

std::string stampOfDiskFile(const QFileInfo& file) {
    return stampOfDiskFile(file.filesystemFilePath());
}

#else

std::string stampOfDiskFile(const std::filesystem::path& path) {
    return stampOfDiskFile(QFileInfo{path});
}

std::string stampOfDiskFile(const QFileInfo& file) {
#ifdef Q_OS_WIN
    // There, Qt gives the first time for both.
    FILE_BASIC_INFO times{};
    HANDLE handle =
        CreateFileW(file.filesystemFilePath().c_str(), FILE_READ_ATTRIBUTES,
                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
        CloseHandle(handle);
    }
    const qint64 changed = times.ChangeTime.QuadPart;
#else
    const qint64 changed = file.metadataChangeTime().toMSecsSinceEpoch();
#endif
    return std::to_string(file.size()) + '|' + std::to_string(file.lastModified().toMSecsSinceEpoch()) + '|' +
           std::to_string(changed);
}

#endif

Result<std::string> readDiskFile(std::string_view path, std::size_t limit) {
    const std::filesystem::path file = pathOf(path);
    std::error_code error;
    const std::filesystem::file_type type = std::filesystem::status(file, error).type();
    if (type == std::filesystem::file_type::not_found)
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: there is no such file."), path}};
    // Opening a pipe or a device could block for ever.
    if (!error && type != std::filesystem::file_type::regular)
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: it is not an ordinary file."), path}};
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error)
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: %2."), path, error.message()}};
    if (size > limit)
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: it has %2 bytes, and the limit is %3."), path, size, limit}};

    std::string bytes(size, '\0');
    errno = EIO;
    std::ifstream stream{file, std::ios::binary};
    if (!stream || stream.read(bytes.data(), static_cast<std::streamsize>(size)).bad())
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: %2."), path, std::generic_category().message(errno)}};
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

Result<std::string> readDiskFile(const QString& path, std::size_t limit) {
    return readDiskFile(path.toStdString(), limit);
}

Result<> writeDiskFile(const QString& path, std::string_view bytes) {
    return writeChanges({.files = {{path.toStdString(), std::string{bytes}}}});
}

QString toQString(std::string_view bytes) {
    const auto size = static_cast<qsizetype>(bytes.size());
    return isUtf8(bytes) ? QString::fromUtf8(bytes.data(), size) : QString::fromLatin1(bytes.data(), size);
}

QStringList toQStrings(const std::vector<std::string>& texts) {
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), toQString);
    return list;
}

}  // namespace lacquer
