#include "renderer/world/AssetCache.h"

#include "core/assets/images/TextureLevels.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/ImageSearch.h"
#include "renderer/World.h"

namespace lacquer {

std::shared_ptr<AssetCache> makeAssetCache(std::size_t spareBytes) {
    return std::make_shared<AssetCache>(spareBytes);
}

std::size_t pixelsOf(const Texture& texture) {
    return texture.levels.front().rgba.size() / 4;
}

LoadedTexture AssetCache::texture(const FileSystem& files, const TextureRequest& request, const PixelGate& gate) {
    const GameFile* file = files.findImage(request.path);
    std::string key;
    if (file != nullptr) {
        key = files.stampOf(*file) + (request.wrap == Wrap::Clamp ? "|clamp" : "|repeat") +
              (request.mipmaps ? "|mipmaps|" : "|flat|") +
              std::to_string(request.picmip).append(dialectId(files.dialect())) +
              (request.lightShift ? '|' + std::to_string(*request.lightShift) : "");
        if (const GameFile* alpha = alphaJpegOf(files, file->path))
            key += files.stampOf(*alpha);
        if (const auto known = std::static_pointer_cast<const Texture>(find(key))) {
            const Result<> admitted = gate ? gate(pixelsOf(*known)) : Result<>{};
            return admitted ? LoadedTexture{known} : LoadedTexture{nullptr, {admitted.failure().message}};
        }
    }
    auto image = loadImage(files, request.path, gate);
    if (!image)
        return {nullptr, {image.failure().message}};

    if (request.lightShift)
        shiftLighting(image->image, *request.lightShift);
    const auto texture = std::make_shared<Texture>();
    texture->wrap = request.wrap;
    texture->levels = textureLevels(
        std::move(image->image),
        {.mipmaps = request.mipmaps, .picmip = request.picmip, .width = image->usedWidth, .height = image->usedHeight});
    LoadedTexture loaded{texture};
    for (const Failure& failure : image->passedOver)
        loaded.problems.push_back(failure.message);
    if (loaded.problems.empty())
        keep(key, texture, texture->byteCount());
    return loaded;
}

Result<std::shared_ptr<const LoadedModel>> AssetCache::model(const Game& game, std::string_view name) {
    const FileSystem& files = *game.files();
    const std::vector<const GameFile*> candidates = files.modelCandidates(name);
    const GameFile* file = candidates.empty() ? nullptr : candidates.front();
    const std::string key = file != nullptr ? files.stampOf(*file).append(dialectId(game.dialect())) : std::string{};
    if (const auto known = find(key))
        return std::static_pointer_cast<const LoadedModel>(known);
    Result<Model> model = loadModel(files, name);
    if (!model)
        return model.failure();

    const auto loaded = std::make_shared<LoadedModel>();
    loaded->model = std::move(*model);
    loaded->meshes = meshModel(loaded->model);
    if (file != nullptr && loaded->model.name == file->path)
        keep(key, loaded, 2 * loaded->meshes->byteCount());
    return std::shared_ptr<const LoadedModel>{loaded};
}

void AssetCache::dropSpare() {
    const std::scoped_lock lock{m_mutex};
    std::erase_if(m_entries, [](const auto& entry) { return entry.second.asset.use_count() == 1; });
}

std::shared_ptr<const void> AssetCache::find(const std::string& key) {
    const std::scoped_lock lock{m_mutex};
    const auto found = m_entries.find(key);
    if (found == m_entries.end())
        return nullptr;
    found->second.lastUse = ++m_uses;
    return found->second.asset;
}

void AssetCache::keep(const std::string& key, std::shared_ptr<const void> asset, std::size_t bytes) {
    const std::scoped_lock lock{m_mutex};
    m_entries[key] = {std::move(asset), bytes, ++m_uses};

    std::vector<decltype(m_entries)::iterator> spare;
    std::size_t spareBytes = 0;
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        if (entry->second.asset.use_count() == 1) {
            spare.push_back(entry);
            spareBytes += entry->second.bytes;
        }
    }
    if (spareBytes <= m_spareBytes)
        return;
    std::ranges::sort(spare, {}, [](const auto& entry) { return entry->second.lastUse; });
    for (auto oldest = spare.begin(); spareBytes > m_spareBytes; ++oldest) {
        spareBytes -= (*oldest)->second.bytes;
        m_entries.erase(*oldest);
    }
}

}  // namespace lacquer
