#include "core/game/files/ImageSearch.h"

#include "core/assets/images/ImageFate.h"
#include "core/assets/images/ImageFormat.h"
#include "core/script/DialectFiles.h"

namespace lacquer {

std::string_view imageNameOfMaterial(const FileSystem& files, std::string_view material) {
    return files.rules().images.unscriptedIgnoresExtension ? withoutExtension(material) : material;
}

bool isSoughtByStage(const FileSystem& files, std::string_view name) {
    return files.rules().images.writtenExtension != WrittenExtension::Required || isImagePath(name);
}

Message whyImageIsUnusable(const FileSystem& files, std::string_view name) {
    const std::string_view engine = dialectTitle(files.dialect());
    for (const GameFile* file : files.imageCandidates(name)) {
        if (!isSoughtByStage(files, name))
            return {LACQUER_TR_NOOP("%1 finds %2 only if the extension is written."), engine, file->path};
        if (const ImageFate fate = files.fateOf(*file); fate.refusal != ImageRefusal::None)
            return Message{LACQUER_TR_NOOP("%1 cannot use %2."), engine, file->path}.then(fate.cause);
    }
    const std::string stem{isImagePath(name) ? withoutExtension(name) : name};
    for (const auto& [extension, format] : imageExtensions) {
        if (const GameFile* file = files.find(stem + std::string{extension})) {
            return files.readsImage(file->path)
                       ? Message{LACQUER_TR_NOOP("%1 finds %2 only if the extension is written."), engine, file->path}
                       : Message{LACQUER_TR_NOOP("%1 does not read the format of %2. Save it as a TGA."), engine,
                                 file->path};
        }
    }
    return {};
}

const GameFile* alphaJpegOf(const FileSystem& files, std::string_view path) {
    return files.rules().images.readsAlphaJpegs && endsWithIgnoringCase(path, ".jpg")
               ? files.find(std::string{withoutExtension(path)} + "_alpha.jpg")
               : nullptr;
}

std::vector<std::string> imageCacheKeys(const FileSystem& files, std::string_view name) {
    switch (files.rules().images.identity) {
    case ImageIdentity::WholeName:
        break;
    case ImageIdentity::UpToFirstDot:
        return {searchKey(name.substr(0, name.find('.')))};
    case ImageIdentity::BareNameAnswersAll:
        return {std::string{name}, std::string{withoutExtension(name)}};
    }
    return {std::string{name}};
}

}  // namespace lacquer
