#pragma once

#include "core/light/LitPlace.h"
#include "core/light/MaterialLight.h"

namespace lacquer {

/// All that decides where an emitter's light goes, and so nothing of its strength or colour.
struct EmitterShape {
    enum class Kind { Surface, Sun, Sky, Entities };

    Kind kind = Kind::Surface;
    std::size_t material = 0;
    /// Those of the material's lines that matter to its kind.
    std::vector<float> values;
    auto operator<=>(const EmitterShape&) const = default;
};

/// The surfaces of one material, one of its suns or sky lights, or the light entities that the level has kept.
struct Emitter {
    EmitterShape shape;
    glm::vec3 color{1};
    float strength = 0;
    bool operator==(const Emitter&) const = default;
};

std::vector<Emitter> emittersOf(std::size_t number, const MaterialLight& light, const LightFlags& flags);
/// Of the materials that some surface uses.
std::vector<Emitter> emittersOf(const LitPlace& place, const MaterialLights& materials);

/// A piece of an emitting surface, or a point if it has no corners.
struct Lamp {
    /// Clockwise from the front.
    Polygon corners;
    glm::vec3 normal{0};
    /// Where shadow rays aim.
    glm::vec3 origin{0};
    glm::vec3 centroid{0};
    float area = 0;
    /// Of a sphere about the centroid that holds it.
    float radius = 0;
    /// Its share of the emitter's strength.
    float weight = 1;
    glm::vec3 tint{1};
    int cluster = 0;
    bool twoSided = false;
};

struct SunRay {
    /// Toward the sun.
    glm::vec3 direction{0};
    /// Its share of the emitter's light.
    glm::vec3 weight{1};
};

/// What an emitter is made of, for a strength of 1.
struct EmitterParts {
    std::vector<Lamp> lamps;
    /// Any first few are spread evenly.
    std::vector<SunRay> suns;
    /// The suns lie close together.
    bool isSoftSun = false;
    /// The only material through which the suns shine.
    std::optional<std::size_t> sky;
    /// A lamp gives nothing where it would give less than a byte.
    bool dropsFaintLight = false;
};

EmitterParts partsOf(const LitPlace& place, const EmitterShape& shape);

/// Toward the sun.
glm::vec3 sunDirection(float azimuthDegrees, float elevationDegrees);

}  // namespace lacquer
