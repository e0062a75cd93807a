#include "renderer/world/ImageLibrary.h"

#include <atomic>
#include <future>
#include <thread>

namespace lacquer {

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

bool ImageLibrary::preload(std::vector<TextureRequest> requests, const Progress& progress) {
    std::erase_if(requests, [this](const TextureRequest& request) { return m_textures.contains(request); });
    std::ranges::sort(requests);
    requests.erase(std::unique(requests.begin(), requests.end()), requests.end());

    std::vector<LoadedTexture> results(requests.size());
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> cancelled = false;
    const auto work = [&](const Progress& report) {
        for (std::size_t index = next++; index < requests.size() && !cancelled; index = next++) {
            results[index] = load(requests[index]);
            if (!carryOn(report, index + 1, requests.size()))
                cancelled = true;
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), requests.size()))
        helpers.push_back(std::async(std::launch::async, work, Progress{}));
    work(progress);
    for (std::future<void>& helper : helpers)
        helper.get();
    if (cancelled)
        return false;

    for (std::size_t index = 0; index < requests.size(); ++index)
        m_textures[std::move(requests[index])] = {std::move(results[index])};
    return true;
}

const LoadedTexture& ImageLibrary::texture(const TextureRequest& request) {
    const auto [held, isNew] = m_textures.try_emplace(request);
    if (isNew)
        held->second.loaded = load(request);
    held->second.used = true;
    return held->second.loaded;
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
    for (auto& [request, held] : m_textures)
        held.used = false;
    std::erase_if(m_videos, [](const auto& entry) { return !entry.second || entry.second->use_count() == 1; });
}

LoadedTexture ImageLibrary::load(const TextureRequest& request) const {
    if (m_backdrop) {
        if (const auto own = m_backdrop->textures.find(request.path); own != m_backdrop->textures.end())
            return {own->second};
    }
    return m_cache->texture(*m_files, request);
}

}  // namespace lacquer
