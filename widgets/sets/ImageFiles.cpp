#include "widgets/sets/ImageFiles.h"

#include "core/assets/Limits.h"
#include "core/assets/images/ImageFormat.h"
#include "core/host/DiskFile.h"
#include "core/host/InputKinds.h"
#include "widgets/model/Translate.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDirIterator>
#include <QImageReader>

#include <algorithm>

namespace lacquer {

using namespace Qt::StringLiterals;

namespace {

struct ImageFiles {
    Q_DECLARE_TR_FUNCTIONS(lacquer::ImageFiles)
};

Result<Bitmap> decodeWithQt(std::string_view bytes, const QString& path) {
    QBuffer buffer;
    buffer.setData(bytes.data(), static_cast<int>(bytes.size()));
    QImageReader reader{&buffer};
    const QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (image.isNull())
        return Failure{
            {LACQUER_TR_NOOP("Cannot read %1: %2."), path.toStdString(), reader.errorString().toStdString()}};
    if (std::max(image.width(), image.height()) > limits::imageSide)
        return Failure{
            Message{"%1:", path.toStdString()}.then({LACQUER_TR_NOOP("It is %1×%2 pixels, and the limit is %3 a side."),
                                                     image.width(), image.height(), limits::imageSide})};
    Bitmap bitmap{image.width(), image.height()};
    std::copy_n(image.constBits(), bitmap.rgba.size(), bitmap.rgba.data());
    return bitmap;
}

FoundImage foundInGame(const GameFile& file, const std::shared_ptr<const FileSystem>& files) {
    return {std::string{fileNameOf(file.path)}, file.path, [files, &file] { return files->read(file); }};
}

QStringList imageSuffixes() {
    QStringList suffixes;
    for (const auto& [extension, format] : imageExtensions)
        suffixes << toQString(extension.substr(1));
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        suffixes << QString::fromLatin1(format);
    suffixes.removeDuplicates();
    return suffixes;
}

}  // namespace

bool isImageFile(const QString& path) {
    static const QStringList suffixes = imageSuffixes();
    const QFileInfo file{path};
    return suffixes.contains(file.suffix(), Qt::CaseInsensitive) && !file.fileName().startsWith(u'.');
}

QString imageFileFilter() {
    return ImageFiles::tr("Images (%1)").arg(u"*."_s + imageSuffixes().join(u" *."));
}

bool isFolderOfImages(const QString& path) {
    const QDir folder{path};
    const auto holdsImages = [](const QDir& one) {
        return std::ranges::any_of(one.entryList(QDir::Files), isImageFile);
    };
    if (!QFileInfo{path}.isDir() || holdsGameFiles(folder))
        return false;
    bool hasImages = holdsImages(folder);
    // A game's installation has a logo, and its files one level down.
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (holdsGameFiles(folder.filePath(name)))
            return false;
        hasImages = hasImages || holdsImages(folder.filePath(name));
    }
    return hasImages;
}

QString pathInGame(const QString& path, const FileSystem& files) {
    const QStringList usual{u"textures"_s, u"models"_s, u"env"_s, u"gfx"_s,       u"sprites"_s,
                            u"icons"_s,    u"menu"_s,   u"ui"_s,  u"levelshots"_s};
    const QString wanted = QFileInfo{path}.canonicalFilePath();
    for (const QString& container : toQStrings(files.containers())) {
        for (const QString& relative : {QDir{container}.relativeFilePath(path),
                                        QDir{QFileInfo{container}.canonicalFilePath()}.relativeFilePath(wanted)}) {
            if (usual.contains(relative.section(u'/', 0, 0), Qt::CaseInsensitive) && QFileInfo{container}.isDir())
                return relative;
        }
    }
    return {};
}

QStringList imageFilesIn(const QString& folder, bool withSubfolders, const Progress& progress) {
    QStringList paths;
    QDirIterator entries{folder, QDir::Files,
                         withSubfolders ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags};
    while (entries.hasNext() && paths.size() <= qsizetype{mostSetImages}) {
        progress.report();
        if (const QString path = entries.next(); isImageFile(path))
            paths << path;
    }
    paths.sort();
    return paths;
}

std::vector<FoundImage> foundOnDisk(const QString& folder, const QStringList& paths, const FileSystem& files) {
    const QString gameFolder = pathInGame(folder, files);
    std::vector<FoundImage> images;
    for (const QString& path : paths) {
        const QString relative = QDir{folder}.relativeFilePath(path);
        const bool isBelow = !relative.startsWith(u"../") && QDir::isRelativePath(relative);
        const std::string name = (isBelow ? relative : QFileInfo{path}.fileName()).toStdString();
        images.push_back({name, gameFolder.isEmpty() || !isBelow ? "" : pathBelow(gameFolder.toStdString(), name),
                          [path] { return readDiskFile(path, limits::fileBytes); },
                          [path](std::string_view bytes) { return decodeWithQt(bytes, path); }});
    }
    return images;
}

Result<Proposal> proposalForFile(const QString& path, const FileSystem& files) {
    const QString folder = QFileInfo{path}.absolutePath();
    return proposeFor(foundOnDisk(folder, {path}, files).front(),
                      foundOnDisk(folder, imageFilesIn(folder, false), files), files.dialect());
}

Result<Proposal> proposalForGameImage(const QString& name, const std::shared_ptr<const FileSystem>& files) {
    const GameFile* file = files->findImage(name.toStdString());
    if (file == nullptr)
        return Failure{{LACQUER_TR_NOOP("The game has no such image yet. The material will be broken until it does.")}};
    const std::string_view folder = folderOf(file->path);
    std::vector<FoundImage> beside;
    for (const GameFile* other : files->list(folder)) {
        if (isImagePath(other->path) && folderOf(other->path).size() == folder.size())
            beside.push_back(foundInGame(*other, files));
    }
    return proposeFor(foundInGame(*file, files), beside, files->dialect());
}

QString partsInWords(const Proposal& proposal) {
    const Picture& first = proposal.pictures.front();
    QStringList parts{u"%1\u00D7%2"_s.arg(first.image->width).arg(first.image->height)};
    if (proposal.isSkyBox)
        parts << ImageFiles::tr("six faces");
    else if (proposal.pictures.size() > 1)
        parts << ImageFiles::tr("%n frames", nullptr, static_cast<int>(proposal.pictures.size()));
    if (first.alpha() != AlphaUse::None)
        parts << (first.alpha() == AlphaUse::CutOut ? ImageFiles::tr("holes") : ImageFiles::tr("soft alpha"));
    for (const Companion& companion : first.companions)
        parts << u"+ "_s + toQString(fileNameOf(companion.image->file.name));
    return parts.join(u", ");
}

QStringList conversionsInWords(const PlacedMaterial& material) {
    QStringList sentences;
    for (const PlacedImage& image : material.images) {
        if (!image.conversion.empty())
            sentences << translated(image.conversion);
    }
    return sentences;
}

}  // namespace lacquer
