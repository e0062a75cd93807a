#include "core/jobs/checks/AssetFacts.h"

#include "core/assets/images/ImageFormat.h"
#include "core/assets/levels/BotFile.h"
#include "core/game/files/AssetLoading.h"
#include "core/jobs/checks/LevelChecks.h"
#include "core/script/DialectDrawing.h"

namespace lacquer {
namespace {

/// Of a header that is known to be sound.
bool mayHaveAlpha(std::string_view start, ImageFormat format) {
    switch (format) {
    case ImageFormat::Jpeg:
    case ImageFormat::Pcx:
        return false;
    case ImageFormat::Tga:
        return start[1] != 0 || (start[16] != 24 && start[16] != 8);
    case ImageFormat::Png:
        return (start[25] & 4) != 0 || start.find("IDAT") == std::string_view::npos ||
               start.find("tRNS") < start.find("IDAT");
    default:
        return true;
    }
}

/// Whether a file that is cut short would go unnoticed by its header and size, and is worth decoding to find out.
bool needsDecoding(std::string_view start, ImageFormat format, std::uint64_t size, const ImageFate& fate) {
    constexpr std::uint64_t smallFile = 256 << 10;
    if (format != ImageFormat::Tga)
        return format == ImageFormat::Bmp || format == ImageFormat::Pcx ||
               (format == ImageFormat::Png && size <= smallFile);
    const auto pixels = static_cast<std::uint64_t>(fate.width) * static_cast<std::uint64_t>(fate.height);
    const bool isRunLength = (start[2] & 8) != 0;
    return isRunLength ||
           size < 18 + static_cast<unsigned char>(start[0]) + pixels * static_cast<unsigned char>(start[16]) / 8;
}

ImageFacts readImageFacts(const FileSystem& files, const GameFile& file) {
    const ImageFormat format = imageFormatOf(file.path);
    ImageRules strict = files.rules().images;
    strict.progressiveJpeg = ImageRefusal::Crashes;
    Result<std::string> start;
    ImageFacts facts{{.needsMoreBytes = true}};
    const std::uint64_t size = files.sizeOf(file);
    for (std::size_t wanted = imageHeaderBytes;
         facts.fate.needsMoreBytes && start && (wanted == imageHeaderBytes || start->size() < size) &&
         wanted <= limits::fileBytes;
         wanted *= 8) {
        start = files.readStart(file, wanted);
        facts.fate = start ? imageFate(*start, file.path, files.rules().images) : ImageFate{};
    }
    const auto damaged = [&](Message cause) {
        return ImageFacts{{.refusal = refusalOfDamagedImage(file.path, files.rules().images),
                           .cause = std::move(cause),
                           .isDamaged = true}};
    };
    if (!start || facts.fate.needsMoreBytes)
        return damaged(start ? Message{LACQUER_TR_NOOP("It is cut short.")} : start.failure().message);
    if (facts.fate.refusal != ImageRefusal::None || !facts.fate.isDecodable)
        return facts;
    facts.mayHaveAlpha = mayHaveAlpha(*start, format);
    facts.isProgressive =
        format == ImageFormat::Jpeg && imageFate(*start, file.path, strict).refusal != ImageRefusal::None;
    if (!needsDecoding(*start, format, size, facts.fate) ||
        std::max(facts.fate.width, facts.fate.height) > limits::imageSide)
        return facts;
    const Result<std::string> bytes = files.read(file);
    const Result<Bitmap> image = bytes ? decodeImage(*bytes, file.path, files.rules().images) : bytes.failure();
    if (image)
        return facts;
    const Message& fault = image.failure().message;
    return damaged(fault.following.empty() ? fault : fault.following.front());
}

}  // namespace

AssetFacts::AssetFacts(std::shared_ptr<const FileSystem> files, const AssetFacts* last)
    : m_files{std::move(files)}, m_mutex{last != nullptr ? last->m_mutex : std::make_shared<std::mutex>()} {
    for (const std::string& container : m_files->containers()) {
        const bool isKnown = last != nullptr && last->m_files->dialect() == m_files->dialect() &&
                             last->m_files->sourceOf(container) == m_files->sourceOf(container);
        m_packages.push_back(isKnown ? last->m_packages[static_cast<std::size_t>(last->m_files->rankOf(container))]
                                     : std::make_shared<OfPackage>());
    }
}

const ImageFacts& AssetFacts::image(const GameFile& file) {
    const auto read = [&] { return readImageFacts(*m_files, file); };
    return file.packed ? *remembered(ofPackage(file.rank).images, file.place, [&] { return shared(read()); })
                       : remembered(m_images, &file, read);
}

std::shared_ptr<const ImageFacts> AssetFacts::shared(ImageFacts facts) {
    auto made = std::make_shared<const ImageFacts>(std::move(facts));
    const auto& [fate, mayHaveAlpha, isProgressive] = *made;
    if (fate.refusal != ImageRefusal::None || fate.isDamaged || !fate.cause.empty())
        return made;
    const std::array<int, 8> key{fate.width,        fate.height,      fate.usedWidth, fate.usedHeight,
                                 fate.isUpsideDown, fate.isDecodable, mayHaveAlpha,   isProgressive};
    const std::lock_guard lock{*m_mutex};
    return m_soundImages.try_emplace(key, std::move(made)).first->second;
}

std::shared_ptr<const LevelFacts> AssetFacts::level(const GameFile& file) {
    constexpr std::size_t mostLevelsKept = 200;
    const bool hasBots = m_files->find(botFilePath(file.path)) != nullptr;
    const auto read = [&] {
        ++m_levelsRead;
        const Result<std::string> bytes = m_files->read(file);
        if (!bytes)
            return std::make_shared<const LevelFacts>(LevelFacts{{}, bytes.failure()});
        return std::make_shared<const LevelFacts>(
            LevelFacts{levelFormatOf(*bytes), outlineOfLevel(*bytes, file.path, drawingOf(m_files->dialect()).frame),
                       hasBots ? levelChecksum(*bytes) : 0});
    };
    if (!file.packed)
        return remembered(m_levels, &file, read);
    OfPackage& package = ofPackage(file.rank);
    auto& known = hasBots ? package.levelsWithBots : package.levels;
    std::unique_lock lock{*m_mutex};
    const bool isKnown = known.contains(file.place);
    lock.unlock();
    return isKnown || m_levelsRead < mostLevelsKept ? remembered(known, file.place, read) : read();
}

const ModelFacts& AssetFacts::model(const GameFile& file) {
    return remembered(m_models, &file, [&] {
        const Result<Model> model = readModelFile(*m_files, file, ModelParts::WithoutSkeleton);
        ModelFacts facts;
        if (!model)
            facts.fault = model.failure().message;
        else if (!model->skeleton.empty() && m_files->find(model->skeleton) == nullptr)
            facts.fault = Message{LACQUER_TR_NOOP("Cannot read %1."), file.path}.then(
                {LACQUER_TR_NOOP("The game has no file %1."), model->skeleton});
        for (const ModelSurface& surface : model ? std::span{model->surfaces} : std::span<const ModelSurface>{})
            facts.surfaces.push_back({surface.name, surface.materials});
        return facts;
    });
}

const Message& AssetFacts::faultOfVideo(const GameFile& file) {
    return remembered(m_videos, &file, [&]() -> Message {
        const Result<Video> video = loadVideo(*m_files, file.path);
        const int side = releaseRulesOf(m_files->dialect()).videoSide;
        if (!video)
            return video.failure().message;
        if (side == 0 || video->width() * video->height() <= side * side)
            return {};
        return {LACQUER_TR_NOOP("%1 is %2×%3 pixels, and the game has room only for a video of %4×%4."), file.path,
                video->width(), video->height(), side};
    });
}

const PackageForm& AssetFacts::package(int rank) {
    return remembered(ofPackage(rank).form, 0, [&] { return m_files->sourceAt(rank).form(); });
}

}  // namespace lacquer
