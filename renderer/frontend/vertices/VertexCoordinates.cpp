#include "core/material/Overloaded.h"
#include "core/material/Wave.h"
#include "renderer/frontend/vertices/VertexFunction.h"

namespace lacquer {
namespace {

/// Two rows, applied to (s, t, 1).
using Affine = std::array<glm::vec3, 2>;

constexpr Projection storedCoordinates{glm::vec4{1, 0, 0, 0}, glm::vec4{0, 1, 0, 0}};

Affine scaledAndShifted(glm::vec2 factor, glm::vec2 shift) {
    return {glm::vec3{factor.s, 0, shift.s}, glm::vec3{0, factor.t, shift.t}};
}

Affine scrolled(glm::vec2 speed, double seconds) {
    return scaledAndShifted({1, 1}, glm::vec2{glm::fract(glm::dvec2{speed} * seconds)});
}

Affine rotatedAboutCenter(float degreesPerSecond, const VertexContext& context) {
    const std::span<const float> table = context.sineTable();
    const std::int64_t step =
        truncated(-degreesPerSecond * context.seconds * (static_cast<float>(table.size()) / 360.0F)) %
        std::ssize(table);
    const float sine = waveTableAt(table, step);
    const float cosine = waveTableAt(table, step + std::ssize(table) / 4);
    return {glm::vec3{cosine, -sine, 0.5F - 0.5F * cosine + 0.5F * sine},
            glm::vec3{sine, cosine, 0.5F - 0.5F * sine - 0.5F * cosine}};
}

Affine cellOfSheet(int columns, int rows, std::int64_t cell) {
    const glm::i64vec2 size{std::max(columns, 1), std::max(rows, 1)};
    const std::int64_t count = size.x * size.y;
    cell = (cell % count + count) % count;
    return scaledAndShifted(1.0F / glm::vec2{size},
                            glm::vec2{glm::i64vec2{cell % size.x, cell / size.x}} / glm::vec2{size});
}

Affine affineOf(const TexCoordModifier& modifier, const VertexContext& context) {
    const double seconds = context.seconds;
    return std::visit(Overloaded{
                          [&](const Scroll& scroll) { return scrolled(scroll.speed, seconds); },
                          [&](const EntityScroll&) { return scrolled(context.scrollSpeed, seconds); },
                          [](const Scale& scale) { return scaledAndShifted(scale.factor, {0, 0}); },
                          [&](const Rotate& rotate) { return rotatedAboutCenter(rotate.degreesPerSecond, context); },
                          [](const Transform& transform) { return transform.matrix; },
                          [&](const Stretch& stretch) {
                              const glm::vec2 factor{1 / context.waveAt(stretch.wave)};
                              return scaledAndShifted(factor, 0.5F - 0.5F * factor);
                          },
                          [](const Turbulence&) { return scaledAndShifted({1, 1}, {0, 0}); },
                          [&](const Atlas& atlas) {
                              return cellOfSheet(atlas.columns, atlas.rows,
                                                 truncated(seconds * atlas.fps + atlas.firstCell));
                          },
                          [&](const EntityAtlas& atlas) {
                              const double spent = 1 - (context.entityColor.a + 0.25) / (256 * context.identityLight);
                              return cellOfSheet(atlas.columns, atlas.rows,
                                                 truncated(std::max(0.0, spent) * atlas.columns * atlas.rows));
                          },
                      },
                      modifier);
}

Projection followedBy(const Projection& first, const Affine& second) {
    const auto row = [&first](const glm::vec3& next) {
        return next.x * first[0] + next.y * first[1] + glm::vec4{0, 0, 0, next.z};
    };
    return {row(second[0]), row(second[1])};
}

Projection baseMatrix(const TexCoord& texCoord, const VertexContext& context) {
    if (!hasMatrix(texCoord.base))
        return storedCoordinates;
    Projection matrix = texCoord.matrix;
    if (texCoord.base == TexCoordBase::WorldReflect) {
        matrix[0].w -= glm::fract(glm::length(context.entity.origin) / 256);
        matrix[1].w -= glm::fract(context.entity.origin.z / 256);
    }
    return matrix;
}

glm::vec3 mirroredAbout(const glm::vec3& normal, const glm::vec3& direction) {
    return 2 * glm::dot(normal, direction) * normal - direction;
}

glm::vec3 baseValueAt(const Vertex& vertex, TexCoordBase base, const VertexContext& context) {
    switch (base) {
    case TexCoordBase::Texture:
        return {vertex.texCoord, 0};
    case TexCoordBase::Lightmap:
        return {vertex.lightmapCoord, 0};
    case TexCoordBase::Position:
        return vertex.position;
    case TexCoordBase::Normal:
        return vertex.normal;
    case TexCoordBase::Reflect:
        return mirroredAbout(vertex.normal, roughUnit(context.eye - vertex.position));
    case TexCoordBase::WorldReflect:
        return context.entity.axes * mirroredAbout(vertex.normal, roughUnit(context.eye - vertex.position));
    case TexCoordBase::RiseReflect:
        return mirroredAbout(vertex.normal,
                             -roughUnit(context.rules->turnsUpWrongly ? glm::vec3{0, 0, 1} : context.rise()));
    case TexCoordBase::Cel:
        break;
    }
    return {0.5F + 0.5F * glm::dot(vertex.normal, context.light.direction), 0.5F, 0};
}

void stir(const Turbulence& turbulence, const VertexContext& context, std::span<const Vertex> vertices,
          glm::vec2* coordinates) {
    const std::span<const float> table = context.sineTable();
    const double phase = turbulence.phase + context.seconds * turbulence.frequency;
    const auto sineAt = [&](float place) { return waveTableAfter(table, static_cast<double>(place) / 1024 + phase); };
    for (const Vertex& vertex : vertices) {
        const glm::vec3& position = vertex.position;
        *coordinates++ += turbulence.amplitude * glm::vec2{sineAt(position.x + position.z), sineAt(position.y)};
    }
}

}  // namespace

Projection coordinateMatrix(const TexCoord& texCoord, const VertexContext& context) {
    Projection matrix = baseMatrix(texCoord, context);
    for (const TexCoordModifier& modifier : texCoord.modifiers)
        matrix = followedBy(matrix, affineOf(modifier, context));
    return matrix;
}

void makeCoordinates(const TexCoord& texCoord, const VertexContext& context, std::span<const Vertex> vertices,
                     glm::vec2* coordinates) {
    const Projection matrix = baseMatrix(texCoord, context);
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        const glm::vec4 base{baseValueAt(vertices[index], texCoord.base, context), 1};
        coordinates[index] = {glm::dot(matrix[0], base), glm::dot(matrix[1], base)};
    }
    for (const TexCoordModifier& modifier : texCoord.modifiers) {
        if (const auto* turbulence = std::get_if<Turbulence>(&modifier)) {
            stir(*turbulence, context, vertices, coordinates);
            continue;
        }
        const Affine affine = affineOf(modifier, context);
        for (glm::vec2& point : std::span{coordinates, vertices.size()})
            point = {glm::dot(affine[0], {point, 1}), glm::dot(affine[1], {point, 1})};
    }
}

}  // namespace lacquer
