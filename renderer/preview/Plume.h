#pragma once

#include "core/assets/Geometry.h"
#include "core/material/Material.h"
#include "renderer/Scene.h"

namespace lacquer {

/// What can make a particle of some material vanish.
enum class ParticleFade { Alpha, Color, Size };

ParticleFade particleFadeFor(const Material& material);

/// Sprites that start at a point, and rise, grow, turn and fade. The lowest reach under that point.
struct Plume {
    std::string material;
    Placement base;
    float height = 160;
    /// Of a particle at the top.
    float radius = 48;
    int particles = 24;
    float lifeSeconds = 4;
    int seed = 1;
    Color8 color{255};
    ParticleFade fade = ParticleFade::Alpha;
};

/// Adds an entity for each particle. They depend on the time alone, so any moment can be drawn first.
void addPlume(const Plume& plume, Scene& scene);

}  // namespace lacquer
