#pragma once

#include "core/assets/levels/Entity.h"

#include <glm/glm.hpp>

namespace lacquer {

/// How the map compiler was told to light a level. Light is linear, and 255 is a full byte.
struct LightFlags {
    /// False for a level of an older compiler, which is taken to have been lit with `-fast`.
    bool isRecorded = false;
    bool fast = false;
    bool patchShadows = false;
    /// Any sky lets any sun in.
    bool oneSky = false;
    bool noSuns = false;
    bool collapses = true;
    /// Every second page holds directions.
    bool deluxe = false;
    bool supersamples = false;
    bool blurs = false;
    bool dirty = false;
    int bounces = 0;
    float areaScale = 1;
    float skyScale = 1;
    float pointScale = 1;
    glm::vec3 ambient{0};
    glm::vec3 minLight{0};

    float contrast = 1;
    float gamma = 1;
    float exposure = 0;
    float saturation = 1;
    float compensate = 1;
    float brightness = 1;
    float maxLight = 255;
    bool srgbLight = false;
    bool srgbColors = false;
    bool srgbTextures = false;

    /// Light on the scale of bytes, before it is clipped.
    glm::vec3 toned(glm::vec3 light, float factor) const;
    glm::u8vec3 stored(const glm::vec3& light, float factor) const;
    bool isClipped(glm::u8vec3 bytes) const;
    /// The light that gave these bytes. Clipped ones have kept only their hue, and were at least `known`.
    glm::vec3 lightOf(glm::u8vec3 bytes, float factor, const glm::vec3& known) const;
};

/// `defaults` are the words that the compiler assumes for the game.
LightFlags lightFlagsOf(const Entity& world, std::string_view defaults = {});

}  // namespace lacquer
