#include "core/host/UsageCache.h"

#include "core/game/files/FileSystem.h"
#include "core/host/DiskFile.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>

namespace lacquer {
namespace {

/// Another version may find other things in the same file.
constexpr std::string_view usageCacheMark = "Lacquer " LACQUER_VERSION " uses 1";

QString usageCacheOf(const FileSystem& files) {
    QCryptographicHash name{QCryptographicHash::Sha1};
    for (const std::string& root : files.roots())
        name.addData({root.c_str(), std::ssize(root) + 1});
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + QStringLiteral("/uses-") +
           QString::fromLatin1(name.result().toHex());
}

QByteArray digestOfUses(QByteArrayView bytes) {
    QCryptographicHash digest{QCryptographicHash::Md5};
    digest.addData({usageCacheMark.data(), std::ssize(usageCacheMark)});
    digest.addData(bytes);
    return digest.result();
}

/// Nothing from a file that is missing, damaged or another version's.
UsageMemory readUsageMemory(const QString& path) {
    const Result<std::string> file = readDiskFile(path, limits::fileBytes);
    const QByteArray bytes = file ? QByteArray::fromStdString(*file) : QByteArray{};
    const qsizetype digestBytes = QCryptographicHash::hashLength(QCryptographicHash::Md5);
    UsageMemory memory;
    if (bytes.size() < digestBytes || !bytes.startsWith(digestOfUses(QByteArrayView{bytes}.sliced(digestBytes))))
        return memory;
    QDataStream stream{bytes.sliced(digestBytes)};
    for (QByteArray key, packed; (stream >> key >> packed).status() == QDataStream::Ok;)
        memory.emplace_hint(memory.end(), key.toStdString(), packed.toStdString());
    return memory;
}

void writeUsageMemory(const QString& path, const UsageMemory& memory) {
    QByteArray bytes;
    QDataStream stream{&bytes, QIODevice::WriteOnly};
    for (const auto& [key, packed] : memory)
        stream << QByteArray::fromStdString(key) << QByteArray::fromStdString(packed);
    // Without it, the next start only takes longer.
    static_cast<void>(writeDiskFile(path, (digestOfUses(bytes) + bytes).toStdString()));
}

}  // namespace

std::shared_ptr<const UsageIndex> UsageCache::indexOf(const FileSystem& files, const Progress& progress) {
    // Fewer are read in a moment.
    constexpr std::size_t leastLevelsKept = 100;
    const std::scoped_lock lock{m_mutex};
    std::string stamp = UsageIndex::stampOf(files);
    if (stamp == m_lastStamp && m_last->isWhole())
        return m_last;
    const bool isKept = files.list("maps/", ".bsp").size() >= leastLevelsKept;
    if (const QString path = usageCacheOf(files); std::exchange(m_path, path) != path && isKept)
        m_memory.merge(readUsageMemory(path));
    const auto keeps = qScopeGuard([&, before = m_memory] {
        if (isKept && m_memory != before)
            writeUsageMemory(m_path, m_memory);
    });
    UsageIndex index = UsageIndex::build(files, progress, {}, &m_memory);
    if (!m_last || *m_last != index)
        m_last = std::make_shared<const UsageIndex>(std::move(index));
    m_lastStamp = std::move(stamp);
    return m_last;
}

}  // namespace lacquer
