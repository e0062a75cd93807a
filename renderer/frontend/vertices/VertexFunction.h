#pragma once

#include "core/assets/RoughUnit.h"
#include "renderer/PassList.h"
#include "renderer/Scene.h"

// The one CPU vertex function: it can make every attribute of every stage. It also gives the multiplier and the matrix
// with which a GPU makes the same attributes from their bases.

namespace lacquer {

/// A fog volume as one entity in one view meets it.
struct FogTerms {
    /// From a position to its distance along the view, in the fog image's units, and to its depth in the fog.
    Projection place{};
    float eyeDepth = 0;
    glm::vec4 color{0};
    FogFalloff falloff = FogFalloff::SquareRoot;

    glm::vec2 coordinatesAt(const glm::vec3& position) const;
};

/// All that a vertex's attributes depend on, besides the vertex and the material.
struct VertexContext {
    static constexpr DrawRules usualRules{};

    /// The material's time.
    double seconds = 0;
    /// The scene's time, with no offset and no clamp.
    double sceneSeconds = 0;
    float identityLight = 1;
    float skyAlpha = 1;
    const DrawRules* rules = &usualRules;
    Placement entity;
    /// The eye and the view's axes in the world.
    Placement view;
    bool mirrored = false;
    /// Across the view.
    float fovDegrees = 90;
    /// The eye in the entity's own space.
    glm::vec3 eye{0};
    /// False on the level and in 2D, which have no light and a colour of zero.
    bool onEntity = false;
    bool onModel = false;
    Color8 entityColor{0};
    glm::vec2 scrollSpeed{0};
    float shadowHeight = 0;
    EntityLight light;
    std::optional<FogTerms> fog;
    std::span<const std::string> texts;

    float waveAt(const Wave& wave) const { return lacquer::waveAt(wave, seconds, rules->waves); }
    std::span<const float> sineTable() const { return waveTable(WaveShape::Sine, rules->waves); }
    /// The way that flames rise, in the entity's own space.
    glm::vec3 rise() const { return rules->turnsUpWrongly ? entity.axes[2] : glm::vec3{0, 0, 1} * entity.axes; }
};

/// Triangles that are made for one frame.
struct LooseGeometry {
    std::vector<Vertex> vertices;
    std::vector<std::uint16_t> indices;

    void clear() {
        vertices.clear();
        indices.clear();
    }
    /// A quad that shows a whole image, or the part between two corners of it.
    void addStamp(const glm::vec3& center, const glm::vec3& left, const glm::vec3& up, const glm::vec3& normal,
                  Color8 color, glm::vec2 topLeft = glm::vec2{0}, glm::vec2 bottomRight = glm::vec2{1});
};

/// Applies a deform that moves each vertex by itself. The others do nothing here.
void deformVertices(const Deform& deform, const VertexContext& context, std::span<Vertex> vertices);
/// Applies any deform.
void deformGeometry(const Deform& deform, const VertexContext& context, LooseGeometry& geometry);

/// The product of all modifiers of colour and alpha that are the same for every vertex.
glm::vec4 colorMultiplier(const Stage& stage, const VertexContext& context);
void makeColors(const Stage& stage, const VertexContext& context, std::span<const Vertex> vertices, Color8* colors);

/// From the base, as (s, t, 0, 1) or (x, y, z, 1), to the final coordinates. It leaves turbulence out.
Projection coordinateMatrix(const TexCoord& texCoord, const VertexContext& context);
void makeCoordinates(const TexCoord& texCoord, const VertexContext& context, std::span<const Vertex> vertices,
                     glm::vec2* coordinates);

}  // namespace lacquer
