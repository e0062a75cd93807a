#include "core/game/DiskFile.h"
#include "core/game/pack/Pack.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <quazip.h>

#include <algorithm>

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

Result<> writePack(const PackPlan& plan, const QString& path) {
    const std::string name = QDir::toNativeSeparators(path).toStdString();
    if (plan.hasErrors())
        return Failure{{LACQUER_TR_NOOP("%1 was not written, because some materials cannot be packed."), name}};
    const QFileInfo target{path};
    if (std::ranges::any_of(plan.sourceArchives, [&](const QString& source) { return target == QFileInfo{source}; }))
        return Failure{
            {LACQUER_TR_NOOP("%1 is a part of the game that the level is made from. Choose another name."), name}};

    QBuffer buffer;
    QuaZip zip{&buffer};
    // Old engines expect the sizes in front of the data.
    zip.setDataDescriptorWritingEnabled(false);
    const bool added = zip.open(QuaZip::mdCreate) && std::ranges::all_of(plan.files, [&](const PackedFile& file) {
                           return addZipEntry(zip.getZipFile(), file);
                       });
    zip.close();
    if (!added || zip.getZipError() != ZIP_OK)
        return Failure{{LACQUER_TR_NOOP("Cannot write %1: its files could not be compressed."), name}};
    return writeDiskFile(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.data().size())});
}

}  // namespace lacquer
