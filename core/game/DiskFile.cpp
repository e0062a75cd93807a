#include "core/game/DiskFile.h"

#include "core/material/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace lacquer {

Result<std::string> readDiskFile(const QString& path, std::size_t limit) {
    const std::string name = QDir::toNativeSeparators(path).toStdString();
    const QFileInfo info{path};
    if (!info.exists())
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: there is no such file."), name}};
    // Opening a pipe or a device could block for ever.
    if (!info.isFile())
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: it is not an ordinary file."), name}};

    QFile file{path};
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: %2."), name, file.errorString().toStdString()}};
    const auto size = static_cast<std::size_t>(file.size());
    if (size > limit)
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: it has %2 bytes, and the limit is %3."), name, size, limit}};

    std::string bytes(size, '\0');
    const qint64 count = file.read(bytes.data(), static_cast<qint64>(size));
    if (count < 0)
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: %2."), name, file.errorString().toStdString()}};
    bytes.resize(static_cast<std::size_t>(count));
    return bytes;
}

Result<> writeDiskFile(const QString& path, std::string_view bytes) {
    const std::string name = QDir::toNativeSeparators(path).toStdString();
    const QString folder = QFileInfo{path}.absolutePath();
    if (!QDir{}.mkpath(folder)) {
        return Failure{{LACQUER_TR_NOOP("Cannot write %1: the folder %2 cannot be made."), name,
                        QDir::toNativeSeparators(folder).toStdString()}};
    }

    // QSaveFile commits a short write, and one that is still in its buffer when the disk fills (QTBUG-75077). It
    // names the cause only once a write has stored nothing at all.
    QSaveFile file{path};
    bool sound = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    while (sound && !bytes.empty()) {
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        sound = written > 0;
        bytes.remove_prefix(sound ? static_cast<std::size_t>(written) : 0);
    }
    if (sound && file.flush() && file.commit())
        return {};
    return Failure{{LACQUER_TR_NOOP("Cannot write %1: %2."), name, file.errorString().toStdString()}};
}

QString toQString(std::string_view bytes) {
    const auto size = static_cast<qsizetype>(bytes.size());
    return isUtf8(bytes) ? QString::fromUtf8(bytes.data(), size) : QString::fromLatin1(bytes.data(), size);
}

}  // namespace lacquer
