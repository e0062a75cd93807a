#pragma once

#include "core/assets/images/Video.h"
#include "core/game/Progress.h"
#include "renderer/world/AssetCache.h"
#include "renderer/world/Backdrop.h"

#include <set>

namespace lacquer {

/// A video, and the texture that shows its current frame.
class VideoPlayer {
public:
    explicit VideoPlayer(Video video) : m_video{std::move(video)} {}

    const Texture& frameAt(double seconds);
    const Texture& anyFrame() { return m_shown < 0 ? frameAt(0) : *m_texture; }

private:
    Video m_video;
    std::shared_ptr<Texture> m_texture = std::make_shared<Texture>();
    int m_shown = -1;
};

/// The images and videos that one world holds.
class ImageLibrary {
public:
    ImageLibrary(std::shared_ptr<const FileSystem> files, std::shared_ptr<AssetCache> cache,
                 std::shared_ptr<const Backdrop> backdrop);

    const std::shared_ptr<const FileSystem>& files() const { return m_files; }

    /// For other files. Their textures come from the cache if they are the same.
    void startOver(std::shared_ptr<const FileSystem> files);
    /// Halves the large images that are loaded from now on so often that these come to no more than `pixels`.
    void fitInto(std::size_t pixels, const std::vector<TextureRequest>& requests);
    int halvings() const { return m_halvings; }
    /// Decodes on all cores, up to the limit for one material; the rest wait for their turn.
    void preload(std::vector<TextureRequest> requests, const Progress& progress);
    /// The textures that are asked for from now on count towards another material's limit.
    void beginMaterial() { m_ofMaterial.clear(); }
    /// Refuses one that would take the material or the whole world past its limit.
    LoadedTexture texture(const TextureRequest& request);
    const Result<std::shared_ptr<VideoPlayer>>& video(const std::string& path);

    /// Lets go of whatever has not been asked for since the last call.
    void dropUnused();

private:
    struct Held {
        LoadedTexture loaded;
        bool used = true;
    };

    LoadedTexture load(const TextureRequest& request, const PixelGate& gate) const;
    /// Of an image that may be halved; else 0.
    std::size_t largePixelsOf(const TextureRequest& request) const;
    Held& hold(const TextureRequest& request, LoadedTexture loaded);
    Result<> roomInWorld(std::size_t pixels) const;
    Result<> roomInMaterial(std::size_t pixels) const;

    std::shared_ptr<const FileSystem> m_files;
    std::shared_ptr<AssetCache> m_cache;
    std::shared_ptr<const Backdrop> m_backdrop;
    std::map<TextureRequest, Held> m_textures;
    std::size_t m_pixels = 0;
    int m_halvings = 0;
    std::set<TexturePointer> m_ofMaterial;
    std::map<std::string, Result<std::shared_ptr<VideoPlayer>>> m_videos;
};

}  // namespace lacquer
