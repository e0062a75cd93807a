#include "core/jobs/checks/ImageChecks.h"

#include "core/assets/images/Bitmap.h"
#include "core/assets/images/ImageFormat.h"
#include "core/assets/images/TgaWriter.h"
#include "core/assets/images/Video.h"
#include "core/game/Parallel.h"
#include "core/game/Sweep.h"
#include "core/game/UsageIndex.h"
#include "core/game/files/ImageSearch.h"
#include "core/jobs/checks/PackageChecks.h"
#include "core/jobs/checks/StorageChecks.h"
#include "core/script/DialectTraits.h"

#include <algorithm>

namespace lacquer {
namespace {

/// The picture that the file means, as every engine reads it.
Result<std::string> asPlainTga(const std::string& bytes, const std::string& path) {
    const Result<Bitmap> image = decodeImage(bytes, path, anyKindOfImage);
    if (!image)
        return image.failure();
    bool hasAlpha = bytes[16] == 32;
    for (std::size_t i = 3; i < image->rgba.size(); i += 4)
        hasAlpha = hasAlpha || image->rgba[i] != 255;
    return encodeTga(*image, hasAlpha);
}

/// Whether nothing but the image's own alpha decides what the stage covers.
bool needsImageAlpha(const Stage& stage) {
    const bool blendsByAlpha = stage.blend.destination == BlendFactor::OneMinusSourceAlpha ||
                               stage.blend.destination == BlendFactor::SourceAlpha;
    return (blendsByAlpha || stage.alphaTest.compare != Compare::Always) && stage.alpha == Alpha{} &&
           stage.merged.empty() && stage.features.empty();
}

class ImageChecker {
public:
    explicit ImageChecker(AssetReport& report)
        : m_report{report}, m_game{report.game}, m_files{report.files},
          m_hasLevels{!report.filesInScope(".bsp").empty()} {}

    void run(const Progress& progress) {
        const auto isWanted = [this](const SourceFile& source) { return isInScope(m_game, source, m_report.options); };
        const auto imagesInScope = [&] {
            std::vector<std::string> images = imagesNamedIn(m_game, isWanted);
            std::ranges::transform(m_report.filesInScope(), std::back_inserter(images), &GameFile::path);
            return images;
        };
        compileEach(
            m_game, definitionsAround(m_game, isWanted, imagesInScope, progress),
            [this](const auto& definition, const auto& compiled) { checkDefinition(definition, compiled); }, progress);
        if (m_report.options.uses != nullptr)
            addUnscriptedUses(*m_report.options.uses);
        std::ranges::copy_if(m_report.filesInScope(), std::back_inserter(m_images),
                             [this](const GameFile* file) { return m_files.readsImage(file->path); });
        std::ranges::sort(m_images, {}, &GameFile::path);
        m_images.erase(std::ranges::unique(m_images).begin(), m_images.end());
        forEachInParallel(m_images.size(), [this](std::size_t i) { m_report.facts.image(*m_images[i]); }, progress);
        for (const GameFile* image : m_images) {
            checkKind(*image);
            checkTwins(*image);
        }
    }

private:
    bool isInBaseGame(const GameFile& file) const {
        return std::ranges::any_of(m_game.setup().baseGames, [&](const std::string& base) {
            return file.location().starts_with(pathBelow(base));
        });
    }

    void checkDefinition(const DefinitionRef& definition, const CompiledMaterial& compiled) {
        const bool isOwn = m_report.options.baseGames ||
                           (m_game.isOwn(definition) && isInScope(m_game, *definition.source, m_report.options));
        const bool inLevel =
            m_report.options.uses != nullptr && m_report.options.uses->isUsedByLevel(definition.name());
        for (const ImageLoad& load : compiled.imageLoads) {
            const Namer namer{definition.name(), &definition.source->file(), definition.source, load.span};
            m_report.addImageUse({load.spelling, Asset::Image, namer, inLevel});
            const GameFile* file = m_files.find(load.path);
            if (!isOwn || file == nullptr || m_report.isPassedOver(*file))
                continue;
            // A script that is checked alone brings its images along.
            if (!isInBaseGame(*file))
                m_images.push_back(file);
            checkIdentity(load, *file, namer);
            if (load.stage >= 0 && load.stage < std::ssize(compiled.material.stages) && acceptsText(compiled.verdict))
                checkAlpha(compiled.material.stages[static_cast<std::size_t>(load.stage)], *file, namer, inLevel);
        }
        for (const std::string& video : isOwn ? videosOf(compiled.material) : std::vector<std::string>{}) {
            const GameFile* file = m_files.find(videoPath(video));
            if (file != nullptr && !isInBaseGame(*file) && !m_report.facts.faultOfVideo(*file).empty())
                m_report.add(*file, Severity::Error, "video-refused",
                             explainedIfPointer(m_files, *file, m_report.facts.faultOfVideo(*file)));
        }
    }

    /// Some engines remember an image by less than its whole name.
    void checkIdentity(const ImageLoad& load, const GameFile& file, const Namer& namer) {
        const std::vector<std::string> keys = imageCacheKeys(m_files, load.spelling);
        for (const std::string& key : keys) {
            if (const auto first = m_loaded.find(key); first != m_loaded.end() && first->second != &file)
                m_report.add(namer, Severity::Warning, "image-twin",
                             {LACQUER_TR_NOOP("The game takes %1 and %2 for one image, and shows the one that it loads "
                                              "first for both. Rename one."),
                              file.path, first->second->path});
        }
        m_loaded.try_emplace(keys.front(), &file);
    }

    void addUnscriptedUses(const UsageIndex& index) {
        for (const auto& [name, uses] : index.all()) {
            const GameFile* namer = m_files.find(uses.front().path);
            // Those in scope have been noted with their own spelling.
            if (namer != nullptr && !m_report.isInScope(namer->container) && !m_game.find(name + '.'))
                m_report.addImageUse({name, Asset::Material, {namer->path, namer}, index.isUsedByLevel(name)});
        }
    }

    void checkAlpha(const Stage& stage, const GameFile& file, const Namer& namer, bool inLevel) {
        if (!needsImageAlpha(stage) || m_report.facts.image(file).mayHaveAlpha)
            return;
        for (const auto& [suffixes, onlyFor] : m_report.rules.imageCompanions) {
            if (!onlyFor.empty() &&
                m_files.findImage(std::string{withoutExtension(file.path)}.append(suffixes.front())))
                return;
        }
        m_report
            .add(namer, Severity::Warning, "image-lacks-alpha",
                 {LACQUER_TR_NOOP(
                      "This stage of %2 blends or cuts out by alpha, but %1 has no alpha channel, so it is treated as "
                      "solid everywhere. Save it as a TGA of 32 bits."),
                  file.path, namer.name})
            .inUse = inLevel;
    }

    /// Where there is no level, the images are for others' levels or for the game's code.
    Severity severityIfUnnamed(const GameFile& file, Severity severity) const {
        if (!isInGameFolder(file.path))
            return Severity::Hint;
        if (isLfsPointer(m_files, file))
            return Severity::Error;
        return m_hasLevels ? Severity::Hint : std::max(severity, Severity::Warning);
    }

    /// The window goes to a definition that uses the image.
    Problem& add(const GameFile& file, Severity severity, std::string_view id, Message message) {
        const std::vector<FileUse>& uses = m_report.usesOf(file);
        if (uses.empty())
            message.then({LACQUER_TR_NOOP("For now nothing names this file.")});
        Problem& problem =
            m_report.add(file, uses.empty() ? severityIfUnnamed(file, severity) : severity, id, std::move(message));
        problem.inUse = std::ranges::any_of(uses, &FileUse::inLevel);
        if (const auto use = std::ranges::find_if(uses, [](const FileUse& one) { return one.namer.source != nullptr; });
            use != uses.end()) {
            problem.source = use->namer.source;
            problem.diagnostic.span = use->namer.span;
            problem.diagnostic.material = use->namer.name;
        }
        return problem;
    }

    std::optional<Repair> tgaRepair(const GameFile& file) const {
        if (imageFormatOf(file.path) != ImageFormat::Tga)
            return std::nullopt;
        return repairOf(m_report, file, {LACQUER_TR_NOOP("Save it as a plain TGA")},
                        [path = file.path](const std::string& bytes) { return asPlainTga(bytes, path); });
    }

    void checkKind(const GameFile& file) {
        const ImageFacts& facts = m_report.facts.image(file);
        const ImageFate& fate = facts.fate;
        if (fate.refusal != ImageRefusal::None)
            return checkRefused(file, fate);
        if (fate.isUpsideDown)
            add(file, Severity::Warning, "image-upside-down",
                {LACQUER_TR_NOOP("%1 is stored from the top row down, so the game shows it upside down. Save it with "
                                 "its origin at the bottom left."),
                 file.path})
                .repair = tgaRepair(file);
        if (facts.isProgressive && traitsOf(m_game.dialect()).hasOlderEngines)
            add(file, Severity::Warning, "image-older-engines",
                {LACQUER_TR_NOOP("%1 is a progressive JPEG. It works here, but Quake 3 1.32 quits when it loads one. "
                                 "Save it as a baseline JPEG."),
                 file.path});
        if (imageFormatOf(file.path) == ImageFormat::Png && !m_report.rules.engineWithoutPng.empty() &&
            !m_report.usesOf(file).empty())
            add(file, Severity::Hint, "image-older-engines",
                {LACQUER_TR_NOOP("%1 is a PNG. It works here, but not in %2."), file.path,
                 m_report.rules.engineWithoutPng});
        if (fate.isResampled() && !m_report.usesOf(file).empty())
            add(file, Severity::Hint, "image-resampled",
                {LACQUER_TR_NOOP("%1 is %2×%3 pixels, so the game resamples it to %4×%5, which blurs it."), file.path,
                 fate.width, fate.height, fate.usedWidth, fate.usedHeight});
    }

    void checkRefused(const GameFile& file, const ImageFate& fate) {
        const std::vector<FileUse>& uses = m_report.usesOf(file);
        const auto getsNothing = [this](const FileUse& use) { return m_files.findImage(use.name) == nullptr; };
        // Whatever names it is then told that it has no image, and why.
        if (!uses.empty() && std::ranges::all_of(uses, getsNothing))
            return;
        Message message = explainedIfPointer(
            m_files, file, Message{LACQUER_TR_NOOP("The game cannot use %1."), file.path}.then(fate.cause));
        message.then(consequenceOf(fate.refusal));
        const std::vector<const GameFile*> tried =
            uses.empty() ? std::vector<const GameFile*>{} : m_files.imageCandidates(uses.front().name);
        const auto spare = std::ranges::find_if(tried, [this](const GameFile* one) {
            return m_report.facts.image(*one).fate.refusal == ImageRefusal::None;
        });
        const bool fallsBack = fate.refusal == ImageRefusal::AsIfAbsent && spare != tried.end();
        if (fallsBack)
            message.then({LACQUER_TR_NOOP("Players will see %1 in its place."), (*spare)->path});
        Problem& problem =
            add(file, fallsBack ? Severity::Warning : Severity::Error, "image-refused", std::move(message));
        if (!fate.isDamaged && !goesOnWithoutImage(fate.refusal))
            problem.repair = tgaRepair(file);
    }

    void checkTwins(const GameFile& file) {
        const std::string stem{withoutExtension(file.path)};
        for (const GameFile* winner : m_files.imageCandidates(stem)) {
            if (winner == &file || !equalsIgnoringCase(withoutExtension(winner->path), stem) ||
                m_report.facts.image(file).fate.refusal != ImageRefusal::None ||
                m_report.facts.image(*winner).fate.refusal != ImageRefusal::None)
                continue;
            for (const FileUse& use : m_report.usesOf(*winner)) {
                // A stronger source, or a name with its extension, has chosen the winner on purpose.
                const bool isMeant =
                    m_files.find(use.name) != &file &&
                    (winner->rank < file.rank || (winner->rank == file.rank && m_files.find(use.name) == winner));
                if (isMeant || m_files.findImage(use.name) != winner)
                    continue;
                Problem& problem = m_report.add(
                    file, Severity::Warning, "image-twin",
                    {LACQUER_TR_NOOP("Players will see %1 of %2, and not %3, because the game tries that format first. "
                                     "Keep only one of the two."),
                     winner->path, fileNameOf(winner->container), file.path});
                problem.inUse = use.inLevel;
            }
        }
    }

    AssetReport& m_report;
    const Game& m_game;
    const FileSystem& m_files;
    bool m_hasLevels;
    std::vector<const GameFile*> m_images;
    /// By the key in the engine's cache.
    std::map<std::string, const GameFile*> m_loaded;
};

}  // namespace

void checkImages(AssetReport& report, const Progress& progress) {
    ImageChecker{report}.run(progress);
}

}  // namespace lacquer
