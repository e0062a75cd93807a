#include "core/game/FileSource.h"

#include "core/game/Limits.h"

#include <QDir>
#include <QFileInfo>
#include <quazip.h>

#include <algorithm>
#include <mutex>

namespace lacquer {
namespace {

using ZipHandle = std::unique_ptr<QuaZip>;

ZipHandle openZip(const QString& path) {
    auto zip = std::make_unique<QuaZip>(path);
    return zip->open(QuaZip::mdUnzip) ? std::move(zip) : nullptr;
}

class ArchiveSource : public FileSource {
public:
    explicit ArchiveSource(QString path) : m_path{std::move(path)} {}

    Result<> index();
    const std::vector<std::string>& paths() const override { return m_paths; }
    Result<std::string> read(std::size_t index, std::size_t limit) const override;

private:
    struct Entry {
        unz64_file_pos position;
        std::uint64_t size;
        std::uint64_t checksum;
    };

    static bool unpack(unzFile zip, const Entry& entry, std::string& bytes);
    ZipHandle borrowHandle() const;
    void returnHandle(ZipHandle handle) const;
    std::string displayName() const { return QDir::toNativeSeparators(m_path).toStdString(); }

    QString m_path;
    std::vector<std::string> m_paths;
    std::vector<Entry> m_entries;
    // A handle serves one thread at a time. They open on first use, because a game may have hundreds of pk3s.
    mutable std::mutex m_mutex;
    mutable std::vector<ZipHandle> m_idleHandles;
};

Result<> ArchiveSource::index() {
    QFile file{m_path};
    if (!file.open(QIODevice::ReadOnly))
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: %2."), displayName(), file.errorString().toStdString()}};
    const Failure damaged{{LACQUER_TR_NOOP("Cannot read %1: it is damaged, cut short, or not a pk3."), displayName()}};
    // An archive of no files is only its closing record, which QuaZip takes for damage.
    if (file.peek(4) == "PK\5\6")
        return {};
    QuaZip archive{&file};
    if (!archive.open(QuaZip::mdUnzip))
        return damaged;

    unzFile zip = archive.getUnzFile();
    unz_global_info64 summary{};
    if (unzGetGlobalInfo64(zip, &summary) != UNZ_OK)
        return damaged;
    if (summary.number_entry > limits::archiveEntries) {
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: it holds %2 files, and the limit is %3."), displayName(),
                        summary.number_entry, limits::archiveEntries}};
    }

    // The C interface gives a name's own bytes; QuaZip's would replace those that are not UTF-8.
    std::array<char, 512> name{};
    for (std::uint64_t i = 0; i < summary.number_entry; ++i) {
        unz_file_info64 info{};
        Entry entry{};
        if ((i == 0 ? unzGoToFirstFile(zip) : unzGoToNextFile(zip)) != UNZ_OK ||
            unzGetCurrentFileInfo64(zip, &info, name.data(), name.size(), nullptr, 0, nullptr, 0) != UNZ_OK ||
            unzGetFilePos64(zip, &entry.position) != UNZ_OK)
            return damaged;
        if (info.size_filename >= name.size())
            continue;
        std::string path{name.data()};
        std::ranges::replace(path, '\\', '/');
        if (path.empty() || path.back() == '/')
            continue;
        entry.size = info.uncompressed_size;
        entry.checksum = info.crc;
        m_paths.push_back(std::move(path));
        m_entries.push_back(entry);
    }
    return {};
}

Result<std::string> ArchiveSource::read(std::size_t index, std::size_t limit) const {
    const Entry& entry = m_entries[index];
    if (entry.size > limit) {
        return Failure{{LACQUER_TR_NOOP("Cannot read %1 in %2: it unpacks to %3 bytes, and the limit is %4."),
                        m_paths[index], displayName(), entry.size, limit}};
    }
    std::string bytes;
    ZipHandle handle = borrowHandle();
    if (!handle || !unpack(handle->getUnzFile(), entry, bytes)) {
        return Failure{
            {LACQUER_TR_NOOP("Cannot read %1 in %2: the pk3 is damaged, or has changed since it was opened."),
             m_paths[index], displayName()}};
    }
    returnHandle(std::move(handle));
    return bytes;
}

bool ArchiveSource::unpack(unzFile zip, const Entry& entry, std::string& bytes) {
    unz_file_info64 info{};
    if (unzGoToFilePos64(zip, &entry.position) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK ||
        info.crc != entry.checksum || unzOpenCurrentFile(zip) != UNZ_OK)
        return false;

    // The stated size may be a lie, so memory is only taken as data arrives.
    bool complete = true;
    while (complete && bytes.size() < entry.size) {
        const std::size_t done = bytes.size();
        const std::size_t step = std::min<std::size_t>(entry.size - done, std::max(done, 16 * limits::mebibyte));
        bytes.resize(done + step);
        complete = unzReadCurrentFile(zip, bytes.data() + done, static_cast<unsigned>(step)) == static_cast<int>(step);
    }
    // Closing compares the checksum.
    return unzCloseCurrentFile(zip) == UNZ_OK && complete;
}

ZipHandle ArchiveSource::borrowHandle() const {
    std::unique_lock lock{m_mutex};
    if (m_idleHandles.empty()) {
        lock.unlock();
        return openZip(m_path);
    }
    ZipHandle handle = std::move(m_idleHandles.back());
    m_idleHandles.pop_back();
    return handle;
}

void ArchiveSource::returnHandle(ZipHandle handle) const {
    // Small pk3s are quick to open again, and a folder of downloaded levels would use up the open files allowed.
    constexpr std::size_t entriesWorthAnOpenFile = 100;
    if (m_entries.size() < entriesWorthAnOpenFile)
        return;
    const std::scoped_lock lock{m_mutex};
    m_idleHandles.push_back(std::move(handle));
}

}  // namespace

Result<std::unique_ptr<FileSource>> openArchive(const QString& path) {
    auto archive = std::make_unique<ArchiveSource>(path);
    if (const Result<> indexed = archive->index(); !indexed)
        return indexed.failure();
    return std::unique_ptr<FileSource>{std::move(archive)};
}

}  // namespace lacquer
