#include "core/host/Zip.h"

#include <QFile>
#include <zip.h>

#include <memory>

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
    if (!device.open(file, QIODevice::WriteOnly | QIODevice::Unbuffered))
        return Failure{};
    // With no flags the device stays open, and the sizes go in front of the data, where old engines expect them.
    std::unique_ptr<void, void (*)(void*)> zip{
        zipOpen3(static_cast<QIODevice*>(&device), APPEND_STATUS_CREATE, nullptr, nullptr, 0),
        [](void* unfinished) { zipClose(unfinished, nullptr); }};
    if (!zip)
        return Failure{};
    for (std::size_t i = 0; i < archive.files.size(); ++i) {
        const auto report = [&] { progress.report(i, archive.files.size()); };
        if (Result<> added = addZipEntry(zip.get(), archive.files[i], report); !added)
            return added;
    }
    return zipClose(zip.release(), archive.comment) == ZIP_OK && std::ferror(file) == 0 ? Result<>{} : Failure{};
}

}  // namespace lacquer
