#pragma once

#include "core/assets/images/Bitmap.h"
#include "core/assets/levels/Level.h"
#include "core/game/Game.h"
#include "core/game/mapcompiler/LightSettings.h"

#include <map>
#include <mutex>

namespace lacquer {

/// A material's settings with what its images say.
struct MaterialLight {
    LightSettings settings;
    /// The light image's, from 0 to 1. It is read only where it matters.
    glm::vec3 meanColor{1};
    /// Set where it casts a shadow by its image.
    std::shared_ptr<const Bitmap> texels;
    /// One for each side of the sky's box, or none.
    std::vector<glm::vec3> boxColors;

    bool operator==(const MaterialLight&) const = default;
    bool castsPlainShadow() const { return !settings.noDraw && !settings.sky && !settings.translucent; }
};

/// One for each of a level's materials.
using MaterialLights = std::vector<MaterialLight>;

/// Reads each image once while it stays the same. It may be shared between threads.
class LightReader {
public:
    /// `bounces` also reads the colours of what only reflects light.
    MaterialLights read(const GamePointer& game, std::span<const LevelMaterial> materials, bool bounces,
                        const Progress& progress = {});
    /// For lights that have only their settings.
    void addImages(const FileSystem& files, MaterialLights& lights, bool bounces, const Progress& progress = {});

private:
    struct Look {
        glm::vec3 mean{1};
        std::shared_ptr<const Bitmap> texels;
    };

    Look lookOf(const FileSystem& files, const std::string& path, bool withTexels);

    std::mutex m_mutex;
    std::map<std::string, Look> m_looks;
};

}  // namespace lacquer
