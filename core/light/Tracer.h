#pragma once

#include "core/light/LitPlace.h"
#include "core/light/MaterialLight.h"

namespace lacquer {

/// What stands in the way of light. Any thread may ask it.
class Tracer {
public:
    struct Hit {
        float distance = 0;
        std::size_t material = 0;
        /// Null for the side of a brush.
        const LevelSurface* surface = nullptr;
        std::array<const LevelVertex*, 3> corners{};
        /// Of the corners.
        glm::vec3 shares{0};

        template <typename Value>
        Value blended(Value LevelVertex::* member) const {
            return shares[0] * (corners[0]->*member) + shares[1] * (corners[1]->*member) +
                   shares[2] * (corners[2]->*member);
        }
    };

    /// `place` must outlive it.
    Tracer(const LitPlace& place, MaterialLights materials);
    ~Tracer();

    const MaterialLight& material(std::size_t number) const { return m_materials[number]; }
    /// The share of each colour that comes through along a unit direction.
    glm::vec3 transmission(const glm::vec3& from, const glm::vec3& direction, float distance) const;
    /// The same as far as a sky. With `sky`, no other material counts as one.
    glm::vec3 fromSky(const glm::vec3& from, const glm::vec3& direction, std::optional<std::size_t> sky) const;
    /// Of what is opaque, or sky.
    std::optional<Hit> firstHit(const glm::vec3& from, const glm::vec3& direction) const;

private:
    class Triangles;

    glm::vec3 throughFilters(const glm::vec3& from, const glm::vec3& direction, float distance) const;

    MaterialLights m_materials;
    std::unique_ptr<Triangles> m_opaque;
    std::unique_ptr<Triangles> m_filters;
};

/// Whether rays meet the same under both, and the same surfaces are lit from behind.
bool haveSameShadows(const MaterialLights& one, const MaterialLights& other);

}  // namespace lacquer
