#include "core/game/changes/Package.h"

#include "core/material/Text.h"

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

Result<std::string> zipped(std::span<const PackedFile> files, const char* comment, const Progress& progress) {
    QBuffer buffer;
    QuaZip zip{&buffer};
    // Old engines expect the sizes in front of the data.
    zip.setDataDescriptorWritingEnabled(false);
    bool added = zip.open(QuaZip::mdCreate);
    for (std::size_t i = 0; added && i < files.size(); ++i)
        added = carryOn(progress, i, files.size()) && addZipEntry(zip.getZipFile(), files[i]);
    zip.setComment(QString::fromLatin1(comment));
    zip.close();
    if (!added || zip.getZipError() != ZIP_OK)
        return Failure{{LACQUER_TR_NOOP("The files could not be compressed.")}};
    return buffer.data().toStdString();
}

bool isStrongerPackage(std::string_view name, std::string_view other) {
    return std::pair{asciiUpper(name), name} > std::pair{asciiUpper(other), other};
}

std::string packageNameAbove(std::string_view name, std::string_view other) {
    for (const char* prefix : {"", "zz-", "zzzz-"}) {
        if (std::string candidate = prefix + std::string{name}; isStrongerPackage(candidate, other))
            return candidate;
    }
    return std::string{withoutExtension(other)}.append("_").append(name);
}

Failure weakPackageName(std::string_view name, std::string_view strongest) {
    return {{LACQUER_TR_NOOP("%1 would lose to %2, because the name that is later in the alphabet wins. Call it %3."),
             name, strongest, packageNameAbove(name, strongest)}};
}

}  // namespace lacquer
