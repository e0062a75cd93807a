#pragma once

#include "core/assets/levels/Level.h"

namespace lacquer {

struct SpawnPoint {
    std::string className;
    /// At a standing player's eye.
    Viewpoint view;
};

/// Players' starts in the level's order, then its overviews. Never empty: without any, the middle of an open leaf.
std::vector<SpawnPoint> spawnPoints(const Level& level);

/// A brush model that the game draws: a door, a platform, a fan.
struct Mover {
    enum class Motion { Still, Rotating, Bobbing, Pendulum };

    /// Into `Level::models`; never the world.
    int model = 0;
    /// A model file that is drawn at the same place, or empty.
    std::string attachedModel;
    Motion motion = Motion::Still;
    glm::vec3 origin{0};
    glm::vec3 angles{0};
    /// Rotating: degrees a second. Bobbing: the largest offset. Pendulum: the largest angles.
    glm::vec3 amount{0};
    float periodSeconds = 1;
    float phase = 0;

    Placement placementAt(double seconds) const;
};

std::vector<Mover> movers(const Level& level);

/// Makes the portal surface whose plane lies within 64 units of it a mirror, or the view from a camera.
struct PortalEntity {
    enum class Motion { Fixed, Swinging, Rotating };

    glm::vec3 origin{0};
    bool mirror = true;
    Placement camera;
    Motion motion = Motion::Fixed;
    float rollDegrees = 0;
    float degreesPerSecond = 0;

    /// How far the camera is turned about its direction.
    float rollDegreesAt(double seconds) const;
};

std::vector<PortalEntity> portalEntities(const Level& level);

struct MaterialRemap {
    std::string from;
    std::string to;
    /// Applies only with vertex lighting.
    bool vertexLightOnly = false;
};

/// The world's `remapshader` keys, in order.
std::vector<MaterialRemap> materialRemaps(const Level& level);

}  // namespace lacquer
