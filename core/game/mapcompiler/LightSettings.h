#pragma once

#include <glm/glm.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lacquer {

/// `q3map_sun` or `q3map_sunExt`. Angles are degrees.
struct MapSun {
    /// As written.
    glm::vec3 color{1};
    float strength = 0;
    float azimuth = 0;
    float elevation = 0;
    float deviance = 0;
    int samples = 1;
    int style = 0;
    bool operator==(const MapSun&) const = default;
};

struct MapSkyLight {
    float strength = 0;
    int iterations = 2;
    float low = 0;
    float high = 90;
    bool takesColorsFromBox = true;
    bool operator==(const MapSkyLight&) const = default;
};

/// All that the map compiler's light stage takes from a material. The defaults are those of an image without a script.
struct LightSettings {
    // What it gives
    float surfaceLight = 0;
    /// `q3map_lightRGB`, as written.
    std::optional<glm::vec3> color;
    /// The game's file that gives the emitted and bounced colour and the texels of shadows. Empty for white.
    std::string image;
    int subdivide = 999;
    float backSplashPercent = 5;
    float backSplashDistance = 23;
    int style = 0;
    bool ignoresFast = false;
    std::vector<MapSun> suns;
    std::vector<MapSkyLight> skyLights;
    /// The game's six files in the order of `Sky::box`, or none unless all exist.
    std::vector<std::string> skyBox;
    float bounceScale = 1;

    // What it takes
    float sampleOffset = 1;
    float lightmapBrightness = 1;
    float vertexScale = 1;
    bool noVertexLight = false;

    // What it is
    bool twoSided = false;
    bool autosprite = false;
    bool sky = false;
    bool fog = false;
    bool noDraw = false;
    /// Any `surfaceParm` that keeps it from casting a plain shadow, the next two among them.
    bool translucent = false;
    bool alphaShadow = false;
    bool lightFilter = false;

    bool operator==(const LightSettings&) const = default;
};

}  // namespace lacquer
