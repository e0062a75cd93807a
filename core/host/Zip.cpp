#include "core/host/Zip.h"

#include <QBuffer>
#include <quazip.h>

namespace lacquer {
namespace {

/// The C interface keeps a name's bytes as they are, which is how the engine compares them.
bool addZipEntry(zipFile zip, const PackedFile& file) {
    zip_fileinfo info{};
    info.tmz_date.tm_year = 2000;
    info.tmz_date.tm_mday = 1;
    info.external_fa = 0100644UL << 16;
    return zipOpenNewFileInZip(zip, file.path.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                               Z_DEFAULT_COMPRESSION) == ZIP_OK &&
           zipWriteInFileInZip(zip, file.bytes.data(), static_cast<unsigned>(file.bytes.size())) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

Result<std::string> zipped(const Archive& archive, const Progress& progress) {
    QBuffer buffer;
    QuaZip zip{&buffer};
    // Old engines expect the sizes in front of the data.
    zip.setDataDescriptorWritingEnabled(false);
    bool added = zip.open(QuaZip::mdCreate);
    for (std::size_t i = 0; added && i < archive.files.size(); ++i) {
        progress.report(i, archive.files.size());
        added = addZipEntry(zip.getZipFile(), archive.files[i]);
    }
    zip.setComment(QString::fromLatin1(archive.comment));
    zip.close();
    if (!added || zip.getZipError() != ZIP_OK)
        return Failure{{LACQUER_TR_NOOP("The files could not be compressed.")}};
    return buffer.data().toStdString();
}

}  // namespace lacquer
