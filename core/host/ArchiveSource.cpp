#include "core/host/Sources.h"

#include "core/assets/Limits.h"
#include "core/host/DiskFile.h"
#include "core/host/ZipForm.h"

#include <QDir>
#include <QFileInfo>
#include <unzip.h>

#include <algorithm>
#include <libdeflate.h>
#include <limits>
#include <mutex>

namespace lacquer {
namespace {

/// An open pk3. The unzip library reads each header byte by byte, so this gives it a buffer that survives its seeks.
class ZipReader {
public:
    explicit ZipReader(const QString& path) : m_file{path} {
        zlib_filefunc64_def access{};
        access.zopen64_file = [](voidpf, voidpf self, int) { return self; };
        access.zread_file = [](voidpf, voidpf self, void* to, uLong size) -> uLong {
            ZipReader& reader = from(self);
            if (const qint64 at = reader.m_position - reader.m_bufferStart;
                size == 1 && at >= 0 && at < reader.m_buffer.size()) {
                *static_cast<char*>(to) = reader.m_buffer.at(at);
                ++reader.m_position;
                return 1;
            }
            return static_cast<uLong>(reader.read(static_cast<char*>(to), static_cast<qint64>(size)));
        };
        access.ztell64_file = [](voidpf, voidpf self) { return static_cast<ZPOS64_T>(from(self).m_position); };
        access.zseek64_file = [](voidpf, voidpf self, ZPOS64_T offset, int origin) {
            return from(self).seek(offset, origin) ? 0 : -1;
        };
        access.zclose_file = access.zfakeclose_file = access.zerror_file = [](voidpf, voidpf) { return 0; };
        if (!wake())
            return;
        // The library would search 64 kB for a zip64 record, which is half the time that a large game takes to open.
        m_staysInBuffer = endsWithoutZip64();
        m_zip.reset(unzOpen2_64(this, &access));
        m_staysInBuffer = false;
    }

    QFile& file() { return m_file; }
    /// Null if the file cannot be opened, or is no pk3.
    unzFile zip() const { return m_zip.get(); }

    /// Lets go of the file, which Windows would let nobody replace while it is open. The pk3's layout is remembered.
    void rest() {
        m_file.close();
        m_buffer.clear();
    }
    bool wake() { return m_file.isOpen() || m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered); }

private:
    static constexpr qint64 bufferBytes = 8192;

    static ZipReader& from(voidpf self) { return *static_cast<ZipReader*>(self); }

    /// Whether the closing record comes last, with no zip64 locator before it. It leaves the file's end in the buffer.
    bool endsWithoutZip64() {
        constexpr qsizetype closingBytes = 22;
        constexpr qsizetype locatorBytes = 20;
        fill(std::max<qint64>(0, m_file.size() - bufferBytes), bufferBytes);
        return m_buffer.size() == bufferBytes && m_buffer.last(closingBytes).startsWith("PK\5\6") &&
               !m_buffer.last(closingBytes + locatorBytes).startsWith("PK\6\7");
    }

    void fill(qint64 start, qint64 size) {
        m_buffer = m_file.seek(start) ? m_file.read(size) : QByteArray{};
        m_bufferStart = start;
    }

    bool seek(std::uint64_t offset, int origin) {
        if (origin != ZLIB_FILEFUNC_SEEK_SET)
            offset += static_cast<std::uint64_t>(origin == ZLIB_FILEFUNC_SEEK_CUR ? m_position : m_file.size());
        if (offset > std::numeric_limits<qint64>::max() / 2)
            return false;
        m_position = static_cast<qint64>(offset);
        return true;
    }

    qint64 read(char* to, qint64 size) {
        if (m_position < m_bufferStart || m_position + size > m_bufferStart + m_buffer.size()) {
            if (m_staysInBuffer)
                return 0;
            fill(m_position, std::max(size, bufferBytes));
            size = std::min<qint64>(size, m_buffer.size());
            if (size <= 0)
                return 0;
        }
        std::copy_n(m_buffer.constData() + (m_position - m_bufferStart), size, to);
        m_position += size;
        return size;
    }

    QFile m_file;
    QByteArray m_buffer;
    qint64 m_bufferStart = 0;
    qint64 m_position = 0;
    bool m_staysInBuffer = false;
    std::unique_ptr<std::remove_pointer_t<unzFile>, int (*)(unzFile)> m_zip{nullptr, unzClose};
};

using ZipHandle = std::unique_ptr<ZipReader>;

bool unpackInPieces(unzFile zip, const unz_file_info64& info, const ByteSink& sink) {
    if (unzOpenCurrentFile(zip) != UNZ_OK)
        return false;
    bool sound = true;
    bool wanted = true;
    std::string piece;
    for (std::uint64_t done = 0; sound && wanted && done < info.uncompressed_size; done += piece.size()) {
        piece.resize(std::min<std::uint64_t>(info.uncompressed_size - done, nextPieceBytes(done)));
        sound = unzReadCurrentFile(zip, piece.data(), static_cast<unsigned>(piece.size())) == std::ssize(piece);
        wanted = sound && sink(piece);
    }
    // Closing compares the checksum, if all was read.
    return unzCloseCurrentFile(zip) == UNZ_OK && sound;
}

/// libdeflate is three times as fast as zlib, but takes a file only as a whole.
bool unpackWhole(unzFile zip, const unz_file_info64& info, std::string& bytes) {
    // The stated sizes may be lies, and must not take more memory than the data can fill.
    constexpr std::uint64_t bestRatio = 1032;
    if (info.compressed_size > 2 * info.uncompressed_size + limits::mebibyte ||
        info.uncompressed_size > bestRatio * info.compressed_size ||
        unzOpenCurrentFile2(zip, nullptr, nullptr, 1) != UNZ_OK)
        return false;
    std::string packed(info.compressed_size, '\0');
    const int read = unzReadCurrentFile(zip, packed.data(), static_cast<unsigned>(packed.size()));
    if (unzCloseCurrentFile(zip) != UNZ_OK || read != std::ssize(packed))
        return false;
    if (info.compression_method != Z_DEFLATED || info.uncompressed_size == 0) {
        bytes = std::move(packed);
        bytes.resize(std::min<std::size_t>(bytes.size(), info.uncompressed_size));
    } else {
        const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater{
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
        bytes.resize(info.uncompressed_size);
        if (!inflater || libdeflate_deflate_decompress(inflater.get(), packed.data(), packed.size(), bytes.data(),
                                                       bytes.size(), nullptr) != LIBDEFLATE_SUCCESS)
            return false;
    }
    return bytes.size() == info.uncompressed_size && libdeflate_crc32(0, bytes.data(), bytes.size()) == info.crc;
}

class ArchiveSource : public FileSource {
public:
    explicit ArchiveSource(QString path) : m_path{std::move(path)}, m_stamp{stampOfDiskFile(QFileInfo{m_path})} {}

    Result<> index();
    const std::vector<std::string>& paths() const override { return m_paths; }
    Result<std::string> read(std::size_t index, std::size_t limit) const override;
    Result<> stream(std::size_t index, const ByteSink& sink) const override;
    std::uint64_t sizeOf(std::size_t index) const override { return m_entries[index].size; }
    bool isUnchanged() const override { return stampOfDiskFile(QFileInfo{m_path}) == m_stamp; }
    PackageForm form() const override;
    std::string stampOf(std::size_t index) const override {
        return std::to_string(m_entries[index].size) + '|' + std::to_string(m_entries[index].checksum);
    }

private:
    struct Entry {
        unz64_file_pos position;
        std::uint64_t size;
        std::uint32_t checksum;
        /// Stored or deflated, and without a password.
        bool isPlain;
    };

    /// Calls `unpack` with a handle that stands at the file and what that says of it.
    Result<> visit(std::size_t index, const std::function<bool(unzFile, const unz_file_info64&)>& unpack) const;
    ZipHandle borrowHandle() const;
    void returnHandle(ZipHandle handle) const;
    std::string displayName() const { return QDir::toNativeSeparators(m_path).toStdString(); }

    QString m_path;
    std::string m_stamp;
    std::vector<std::string> m_paths;
    std::vector<Entry> m_entries;
    // A handle serves one thread at a time. Opening one is dear, so they are kept.
    mutable std::mutex m_mutex;
    mutable std::vector<ZipHandle> m_idleHandles;
};

Result<> ArchiveSource::index() {
    ZipHandle archive = borrowHandle();
    QFile& file = archive->file();
    if (!file.isOpen())
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: %2."), displayName(), file.errorString().toStdString()}};
    const Failure damaged{{LACQUER_TR_NOOP("Cannot read %1: it is damaged, cut short, or not a pk3."), displayName()}};
    unzFile zip = archive->zip();
    // An archive of no files is only its closing record, which the library takes for damage.
    if (zip == nullptr)
        return file.seek(0) && file.read(4) == "PK\5\6" ? Result<>{} : damaged;

    unz_global_info64 summary{};
    if (unzGetGlobalInfo64(zip, &summary) != UNZ_OK)
        return damaged;
    if (summary.number_entry > limits::archiveEntries) {
        return Failure{{LACQUER_TR_NOOP("Cannot read %1: it holds %2 files, and the limit is %3."), displayName(),
                        summary.number_entry, limits::archiveEntries}};
    }

    // The C interface gives a name's own bytes; QuaZip's would replace those that are not UTF-8.
    std::array<char, 512> name{};
    m_paths.reserve(summary.number_entry);
    m_entries.reserve(summary.number_entry);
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
        entry.checksum = static_cast<std::uint32_t>(info.crc);
        entry.isPlain = (info.flag & 1) == 0 && (info.compression_method == 0 || info.compression_method == Z_DEFLATED);
        m_paths.push_back(std::move(path));
        m_entries.push_back(entry);
    }
    returnHandle(std::move(archive));
    return {};
}

Result<std::string> ArchiveSource::read(std::size_t index, std::size_t limit) const {
    const Entry& entry = m_entries[index];
    if (entry.size > limit) {
        return Failure{{LACQUER_TR_NOOP("Cannot read %1 in %2: it unpacks to %3 bytes, and the limit is %4."),
                        m_paths[index], displayName(), entry.size, limit}};
    }
    std::string bytes;
    const Result<> done =
        visit(index, [&](unzFile zip, const unz_file_info64& info) { return unpackWhole(zip, info, bytes); });
    return done ? Result<std::string>{std::move(bytes)} : done.failure();
}

Result<> ArchiveSource::stream(std::size_t index, const ByteSink& sink) const {
    return visit(index, [&](unzFile zip, const unz_file_info64& info) { return unpackInPieces(zip, info, sink); });
}

Result<> ArchiveSource::visit(std::size_t index,
                              const std::function<bool(unzFile, const unz_file_info64&)>& unpack) const {
    const Entry& entry = m_entries[index];
    if (!entry.isPlain) {
        return Failure{{LACQUER_TR_NOOP("Cannot read %1 in %2: it has a password, or is neither stored nor deflated."),
                        m_paths[index], displayName()}};
    }
    ZipHandle handle = borrowHandle();
    unzFile zip = handle->zip();
    unz_file_info64 info{};
    if (zip == nullptr || !handle->wake() || unzGoToFilePos64(zip, &entry.position) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK ||
        info.crc != entry.checksum || info.uncompressed_size != entry.size || !unpack(zip, info)) {
        return Failure{
            {LACQUER_TR_NOOP("Cannot read %1 in %2: the pk3 is damaged, or has changed since it was opened."),
             m_paths[index], displayName()}};
    }
    returnHandle(std::move(handle));
    return {};
}

PackageForm ArchiveSource::form() const {
    ZipReader archive{m_path};
    return archive.zip() != nullptr ? formOfZip(archive.zip(), archive.file()) : PackageForm{};
}

ZipHandle ArchiveSource::borrowHandle() const {
    std::unique_lock lock{m_mutex};
    if (m_idleHandles.empty()) {
        lock.unlock();
        return std::make_unique<ZipReader>(m_path);
    }
    ZipHandle handle = std::move(m_idleHandles.back());
    m_idleHandles.pop_back();
    return handle;
}

void ArchiveSource::returnHandle(ZipHandle handle) const {
    handle->rest();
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
