#pragma once

#include "core/light/Receivers.h"
#include "core/light/Tracer.h"

namespace lacquer {

/// One value for each receiver.
using LightField = std::vector<glm::vec3>;

/// Gives each of the group's luxels in solid the mean of its free neighbours, on both sides of an edit.
void fillSolidLuxels(const Receivers& receivers, const ReceiverGroup& group, LightField& before, LightField& now);
/// Smooths all luxels, and fills those in solid.
void blurLuxels(const Receivers& receivers, LightField& light, const Progress& progress);

/// What each luxel and vertex sees around it, for bounced light and for dirt.
class Surroundings {
public:
    /// `stored` is the light that the level has, by which `-fast` decides what is too faint to bounce.
    Surroundings(const LitPlace& place, const Receivers& receivers, const Tracer& tracer, const LightField& stored,
                 const Progress& progress);

    /// The light that arrives where each receiver gives off `emitted`.
    LightField gather(const LightField& emitted, const Progress& progress) const;
    /// What `-dirty` leaves of a receiver's light.
    float openness(std::size_t receiver) const { return m_openness[receiver]; }

private:
    void lookAround(const LitPlace& place, const Tracer& tracer, const LightField& stored, std::uint32_t number);

    const Receivers& m_receivers;
    std::size_t m_rays = 0;
    /// For each ray of each receiver: the receiver that it meets, or -1.
    std::vector<int> m_seen;
    std::vector<float> m_openness;
};

/// The share of its light that a material throws back.
glm::vec3 reflectanceOf(const MaterialLight& light, const LightFlags& flags);

}  // namespace lacquer
