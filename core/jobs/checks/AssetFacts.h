#pragma once

#include "core/assets/images/ImageFate.h"
#include "core/game/files/FileSystem.h"
#include "core/jobs/needs/LevelOutline.h"

#include <array>
#include <atomic>
#include <map>
#include <mutex>

namespace lacquer {

struct LevelFacts {
    /// Such as "IBSP 46", or empty if the file is no level at all.
    std::string format;
    Result<LevelOutline> outline;
    /// Only for a level that has a bot file.
    std::uint32_t checksum = 0;
};

struct ImageFacts {
    ImageFate fate;
    bool mayHaveAlpha = true;
    bool isProgressive = false;
};

struct ModelFacts {
    struct Surface {
        std::string name;
        std::vector<std::string> materials;
    };

    Message fault;
    std::vector<Surface> surfaces;
};

/// What the checks have read of a game's files, so that an edit to a script reads none of them again. Every function
/// may be called from several threads at once.
class AssetFacts {
public:
    /// What `last` knows of the levels, images and packages that have not changed is taken over.
    explicit AssetFacts(std::shared_ptr<const FileSystem> files, const AssetFacts* last = nullptr);

    const std::shared_ptr<const FileSystem>& files() const { return m_files; }
    /// Levels are too large for thousands to be kept.
    std::shared_ptr<const LevelFacts> level(const GameFile& file);
    const ImageFacts& image(const GameFile& file);
    const ModelFacts& model(const GameFile& file);
    /// Empty for a sound one.
    const Message& faultOfVideo(const GameFile& file);
    const PackageForm& package(int rank);

private:
    /// What has been read of one pk3, by the places of its files. It lasts as long as the pk3 stays as it is.
    struct OfPackage {
        std::map<std::size_t, std::shared_ptr<const LevelFacts>> levels;
        std::map<std::size_t, std::shared_ptr<const LevelFacts>> levelsWithBots;
        std::map<std::size_t, std::shared_ptr<const ImageFacts>> images;
        std::map<int, PackageForm> form;
    };

    OfPackage& ofPackage(int rank) { return *m_packages[static_cast<std::size_t>(rank)]; }

    /// Most images are sound and of a few sizes, so a large game's share their facts.
    std::shared_ptr<const ImageFacts> shared(ImageFacts facts);

    template <typename Key, typename Facts, typename Read>
    const Facts& remembered(std::map<Key, Facts>& known, const Key& key, const Read& read) {
        std::unique_lock lock{*m_mutex};
        if (const auto found = known.find(key); found != known.end())
            return found->second;
        lock.unlock();
        Facts facts = read();
        lock.lock();
        return known.try_emplace(key, std::move(facts)).first->second;
    }

    std::shared_ptr<const FileSystem> m_files;
    /// Shared with those that share any package.
    std::shared_ptr<std::mutex> m_mutex;
    std::atomic<std::size_t> m_levelsRead = 0;
    std::map<const GameFile*, std::shared_ptr<const LevelFacts>> m_levels;
    std::map<const GameFile*, ImageFacts> m_images;
    std::map<std::array<int, 8>, std::shared_ptr<const ImageFacts>> m_soundImages;
    std::map<const GameFile*, ModelFacts> m_models;
    std::map<const GameFile*, Message> m_videos;
    /// By rank.
    std::vector<std::shared_ptr<OfPackage>> m_packages;
};

}  // namespace lacquer
