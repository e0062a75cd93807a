#include "renderer/world/ImageLibrary.h"

#include "core/assets/images/ImageFate.h"
#include "core/game/Parallel.h"
#include "core/game/files/AssetLoading.h"

namespace lacquer {
namespace {

constexpr std::size_t million = 1'000'000;

std::size_t pixelsHeldFor(const LoadedTexture& loaded) {
    return loaded.texture ? pixelsOf(*loaded.texture) : 0;
}

}  // namespace

const Texture& VideoPlayer::frameAt(double seconds) {
    const int index = m_video.frameIndexAt(seconds);
    if (std::exchange(m_shown, index) != index) {
        m_texture->wrap = Wrap::Clamp;
        m_texture->levels.assign(1, m_video.frame(index));
        ++m_texture->revision;
    }
    return *m_texture;
}

ImageLibrary::ImageLibrary(std::shared_ptr<const FileSystem> files, std::shared_ptr<AssetCache> cache,
                           std::shared_ptr<const Backdrop> backdrop)
    : m_files{std::move(files)}, m_cache{std::move(cache)}, m_backdrop{std::move(backdrop)} {}

void ImageLibrary::startOver(std::shared_ptr<const FileSystem> files) {
    const int halvings = m_halvings;
    *this = {std::move(files), m_cache, m_backdrop};
    m_halvings = halvings;
}

std::size_t ImageLibrary::largePixelsOf(const TextureRequest& request) const {
    constexpr std::size_t largePixels = std::size_t{1024} * 1024;
    const GameFile* file = request.mipmaps ? m_files->findImage(request.path) : nullptr;
    const ImageFate fate = file != nullptr ? m_files->fateOf(*file) : ImageFate{};
    const std::size_t pixels =
        (static_cast<std::size_t>(fate.width) * static_cast<std::size_t>(fate.height)) >> (2 * request.picmip);
    return pixels >= largePixels ? pixels : 0;
}

void ImageLibrary::fitInto(std::size_t pixels, const std::vector<TextureRequest>& requests) {
    std::size_t large = 0;
    for (const TextureRequest& request : std::set(requests.begin(), requests.end()))
        large += largePixelsOf(request);
    for (m_halvings = 0; large > pixels; large /= 4)
        ++m_halvings;
}

void ImageLibrary::preload(std::vector<TextureRequest> requests, const Progress& progress) {
    std::set<TextureRequest> seen;
    std::erase_if(requests, [&](const TextureRequest& request) {
        return m_textures.contains(request) || !seen.insert(request).second;
    });
    std::vector<std::optional<LoadedTexture>> results(requests.size());
    std::atomic<std::size_t> reserved = 0;
    forEachInParallel(
        requests.size(),
        [&](std::size_t index) {
            bool waits = reserved > limits::materialPixels;
            const auto reserve = [&](std::size_t pixels) {
                const std::size_t total = reserved += pixels;
                waits = total > limits::materialPixels || !roomInWorld(total);
                return waits ? Result<>{Failure{}} : Result<>{};
            };
            if (LoadedTexture loaded = waits ? LoadedTexture{} : load(requests[index], reserve); !waits)
                results[index] = std::move(loaded);
        },
        progress);
    for (std::size_t index = 0; index < requests.size(); ++index) {
        if (std::optional<LoadedTexture>& loaded = results[index])
            hold(requests[index], std::move(*loaded));
    }
}

LoadedTexture ImageLibrary::texture(const TextureRequest& request) {
    const auto known = m_textures.find(request);
    Held* held = known != m_textures.end() ? &known->second : nullptr;
    if (held == nullptr) {
        Result<> admitted;
        LoadedTexture loaded = load(request, [&](std::size_t pixels) {
            admitted = roomInMaterial(pixels);
            return admitted = admitted ? roomInWorld(pixels) : admitted;
        });
        // Another material may have room for it, so the refusal is not remembered.
        if (!admitted)
            return {nullptr, {admitted.failure().message}};
        held = &hold(request, std::move(loaded));
    }
    held->used = true;
    if (const TexturePointer& texture = held->loaded.texture; texture && !m_ofMaterial.contains(texture)) {
        if (const Result<> admitted = roomInMaterial(pixelsOf(*texture)); !admitted)
            return {nullptr, {admitted.failure().message}};
        m_ofMaterial.insert(texture);
    }
    return held->loaded;
}

ImageLibrary::Held& ImageLibrary::hold(const TextureRequest& request, LoadedTexture loaded) {
    m_pixels += pixelsHeldFor(loaded);
    return m_textures[request] = {std::move(loaded)};
}

Result<> ImageLibrary::roomInWorld(std::size_t pixels) const {
    if (m_pixels + pixels <= limits::scenePixels)
        return {};
    return Failure{{LACQUER_TR_NOOP("The images of this view are too large together: the limit is %1 million pixels."),
                    limits::scenePixels / million}};
}

Result<> ImageLibrary::roomInMaterial(std::size_t pixels) const {
    for (const TexturePointer& texture : m_ofMaterial)
        pixels += pixelsOf(*texture);
    if (pixels <= limits::materialPixels)
        return {};
    return Failure{
        {LACQUER_TR_NOOP("The images of one material are too large together: the limit is %1 million pixels."),
         limits::materialPixels / million}};
}

const Result<std::shared_ptr<VideoPlayer>>& ImageLibrary::video(const std::string& path) {
    const auto [held, isNew] = m_videos.try_emplace(path);
    if (isNew) {
        if (Result<Video> video = loadVideo(*m_files, path))
            held->second = std::make_shared<VideoPlayer>(std::move(*video));
        else
            held->second = video.failure();
    }
    return held->second;
}

void ImageLibrary::dropUnused() {
    std::erase_if(m_textures, [](const auto& entry) { return !entry.second.used; });
    m_ofMaterial.clear();
    m_pixels = 0;
    for (auto& [request, held] : m_textures) {
        held.used = false;
        m_pixels += pixelsHeldFor(held.loaded);
    }
    std::erase_if(m_videos, [](const auto& entry) { return !entry.second || entry.second->use_count() == 1; });
}

LoadedTexture ImageLibrary::load(const TextureRequest& request, const PixelGate& gate) const {
    if (m_backdrop) {
        if (const auto own = m_backdrop->textures.find(request.path); own != m_backdrop->textures.end())
            return {own->second};
    }
    TextureRequest fitted = request;
    fitted.picmip += m_halvings > 0 && largePixelsOf(request) > 0 ? m_halvings : 0;
    return m_cache->texture(*m_files, fitted, gate);
}

}  // namespace lacquer
