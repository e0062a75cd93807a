#pragma once

#include "core/game/Game.h"
#include "core/game/files/FileSystem.h"
#include "renderer/world/Mesh.h"

#include <map>
#include <mutex>

namespace lacquer {

struct TextureRequest {
    std::string path;
    Wrap wrap = Wrap::Repeat;
    bool mipmaps = true;
    int picmip = 0;
    /// Set for stored light, which is multiplied by 2 to this power.
    std::optional<int> lightShift;
    auto operator<=>(const TextureRequest&) const = default;
};

/// Of its largest level.
std::size_t pixelsOf(const Texture& texture);

struct LoadedTexture {
    /// Null if no file could be used.
    TexturePointer texture;
    /// Why a file could not be used, even if another took its place.
    std::vector<Message> problems;
};

struct LoadedModel {
    Model model;
    std::unique_ptr<MeshSet> meshes;
};

/// Files are known by their place, size and time of change, so an edited image is read again.
class AssetCache {
public:
    explicit AssetCache(std::size_t spareBytes) : m_spareBytes{spareBytes} {}

    /// The gate is asked also about a texture that is kept already.
    LoadedTexture texture(const FileSystem& files, const TextureRequest& request, const PixelGate& gate = {});
    Result<std::shared_ptr<const LoadedModel>> model(const Game& game, std::string_view name);
    /// Forgets everything that no world is using.
    void dropSpare();

private:
    struct Entry {
        std::shared_ptr<const void> asset;
        std::size_t bytes = 0;
        std::uint64_t lastUse = 0;
    };

    std::shared_ptr<const void> find(const std::string& key);
    void keep(const std::string& key, std::shared_ptr<const void> asset, std::size_t bytes);

    std::size_t m_spareBytes;
    std::mutex m_mutex;
    std::map<std::string, Entry> m_entries;
    std::uint64_t m_uses = 0;
};

}  // namespace lacquer
