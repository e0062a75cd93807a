#pragma once

#include <glm/glm.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace lacquer {

/// A `q3map_colorMod` or `q3map_alphaMod`.
struct VertexMod {
    enum class Kind { Set, Scale, DotProduct, SquaredDotProduct };

    Kind kind = Kind::Set;
    bool actsOnAlpha = false;
    /// The value or factor for each channel, or the direction.
    glm::vec3 vector{1};
    /// The dot products that give 0 and 1.
    float low = 0;
    float high = 1;
    bool operator==(const VertexMod&) const = default;
};

struct Fur {
    int layers = 0;
    float step = 0;
    float fade = 0;
    bool operator==(const Fur&) const = default;
};

/// What the map compiler bakes into the surfaces that wear a material.
struct ShapeSettings {
    /// The vectors by which a position gives s and t.
    std::optional<std::array<glm::vec3, 2>> projection;
    glm::mat2 coordinateMatrix{1};
    glm::vec2 coordinateShift{0};
    std::vector<VertexMod> mods;
    /// Its mods are for the vertices inside its brush.
    bool isVolume = false;
    std::string backMaterial;
    std::string cloneMaterial;
    float offset = 0;
    bool inverted = false;
    Fur fur;
    bool operator==(const ShapeSettings&) const = default;
};

}  // namespace lacquer
