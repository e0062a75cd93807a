#include "core/game/LevelLoading.h"

#include "core/assets/BinaryReader.h"
#include "core/assets/Limits.h"
#include "core/game/Parallel.h"
#include "core/game/files/AssetLoading.h"

namespace lacquer {
namespace {

std::map<int, Bitmap> loadPages(const FileSystem& files, const std::string& level, std::span<const int> pages) {
    std::vector<Bitmap> images(pages.size());
    std::atomic<std::size_t> pixels = 0;
    const PixelGate gate = [&pixels](std::size_t more) {
        return (pixels += more) <= limits::lightmapPixels ? Result<>{} : Result<>{Failure{}};
    };
    forEachInParallel(pages.size(), [&](std::size_t index) {
        if (Result<LoadedImage> loaded = loadImage(files, externalLightmapName(level, pages[index]), gate))
            images[index] = std::move(loaded->image);
    });
    checkLimit(pixels, limits::lightmapPixels, "lightmap pixels");
    std::map<int, Bitmap> found;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        if (images[index].width > 0)
            found[pages[index]] = std::move(images[index]);
    }
    return found;
}

}  // namespace

int pagesLookedFor(const FileSystem& files, const std::string& level, ExternalLightmaps rule, int stored) {
    switch (rule) {
    case ExternalLightmaps::Never:
        break;
    case ExternalLightmaps::BeyondStored:
        return limits::lightmapPages;
    case ExternalLightmaps::BeyondStoredUpToTgaCount:
        return stored + static_cast<int>(files.list(std::string{withoutExtension(level)} + '/', ".tga").size());
    case ExternalLightmaps::IfNoneStored:
        return stored == 0 ? limits::lightmapPages : 0;
    }
    return 0;
}

LevelOptions levelOptionsOf(const Game& game, const PlayerSettings& settings) {
    const DrawRules& rules = game.drawRules();
    return {rules.storedLightShift - game.inEffect(settings).overbrightBits, 1, rules};
}

Result<Level> loadLevel(const Game& game, std::string_view name, const LevelOptions& options) {
    const FileSystem& files = *game.files();
    const std::string path = levelPath(files, name);
    const Result<std::string> bytes = files.read(path);
    return bytes ? parseLevelIn(game, *bytes, path, options) : bytes.failure();
}

Result<Level> parseLevelIn(const Game& game, std::string_view bytes, const std::string& path,
                           const LevelOptions& options) {
    const FileSystem& files = *game.files();
    return parseLevel(bytes, path, options, [&](int stored, const std::vector<int>& pages) {
        const int end = pagesLookedFor(files, path, options.rules.externalLightmaps, stored);
        return loadPages(files, path, {pages.begin(), std::ranges::lower_bound(pages, end)});
    });
}

std::string externalLightmapName(std::string_view level, int page) {
    constexpr std::size_t digits = 4;
    const std::string number = std::to_string(page);
    return std::string{withoutExtension(level)} + "/lm_" + std::string(digits - std::min(digits, number.size()), '0') +
           number + ".tga";
}

}  // namespace lacquer
