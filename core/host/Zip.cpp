#include "core/host/Zip.h"

#include <QFile>
#include <quazip.h>

namespace lacquer {
namespace {

/// The C interface keeps a name's bytes as they are, which is how the engine compares them.
Result<> addZipEntry(zipFile zip, const PackedFile& file, const std::function<void()>& report) {
    zip_fileinfo info{};
    info.tmz_date.tm_year = 2000;
    info.tmz_date.tm_mday = 1;
    info.external_fa = 0100644UL << 16;
    bool written = zipOpenNewFileInZip(zip, file.path.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                       Z_DEFAULT_COMPRESSION) == ZIP_OK;
    const auto write = [&](std::string_view piece) {
        report();
        written = written && zipWriteInFileInZip(zip, piece.data(), static_cast<unsigned>(piece.size())) == ZIP_OK;
        return written;
    };
    if (!file.stream)
        write(file.bytes);
    else if (Result<> read = file.stream(write); !read)
        return read;
    return written && zipCloseFileInZip(zip) == ZIP_OK ? Result<>{} : Failure{};
}

}  // namespace

Result<> writeZip(const Archive& archive, std::FILE* file, const Progress& progress) {
    QFile device;
    QuaZip zip{&device};
    // Old engines expect the sizes in front of the data.
    zip.setDataDescriptorWritingEnabled(false);
    zip.setAutoClose(false);
    if (!device.open(file, QIODevice::WriteOnly | QIODevice::Unbuffered) || !zip.open(QuaZip::mdCreate))
        return Failure{};
    for (std::size_t i = 0; i < archive.files.size(); ++i) {
        const auto report = [&] { progress.report(i, archive.files.size()); };
        if (Result<> added = addZipEntry(zip.getZipFile(), archive.files[i], report); !added)
            return added;
    }
    zip.setComment(QString::fromLatin1(archive.comment));
    zip.close();
    return zip.getZipError() == ZIP_OK && std::ferror(file) == 0 ? Result<>{} : Failure{};
}

}  // namespace lacquer
