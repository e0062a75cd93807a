#pragma once

#include "renderer/Renderer.h"
#include "renderer/World.h"

namespace lacquer {

struct Shot {
    /// The picture's path below the output folder.
    std::string out;
    std::string map;
    Scene scene;
};

/// A SHOTS.json, as tests/engine/README.md describes it.
struct ShotList {
    QStringList gameFolders;
    std::optional<Dialect> dialect;
    glm::ivec2 size{0};
    PlayerSettings settings;
    std::vector<Shot> shots;
};

inline constexpr int largestPictureSide = 8192;

Result<ShotList> readShotList(const QString& path);

/// Gives each shot a world that has loaded nothing but the shot's own level and entities, as a freshly started engine.
class ShotWorlds {
public:
    /// Without a cache, every level is loaded from nothing.
    ShotWorlds(GamePointer game, const PlayerSettings& settings, std::shared_ptr<AssetCache> cache);

    /// Whether the next call of `levelFor` has to load.
    bool needsLoad(const Shot& shot) const { return !m_world || m_source.map != shot.map; }
    void unload() { m_world.reset(); }
    Result<std::shared_ptr<World>> levelFor(const Shot& shot);
    /// With the shot's entities loaded too.
    Result<std::shared_ptr<World>> worldFor(const Shot& shot);

private:
    WorldSource m_source;
    std::shared_ptr<World> m_world;
};

}  // namespace lacquer
