#include "core/material/Overloaded.h"
#include "core/material/Wave.h"
#include "renderer/frontend/vertices/VertexFunction.h"

#include <numbers>

namespace lacquer {
namespace {

/// A wave whose phase runs through space.
class TravellingWave {
public:
    TravellingWave(const Wave& wave, float wavelength, const VertexContext& context)
        : m_wave{wave}, m_table{waveTable(wave.shape, context.rules->waves)}, m_seconds{context.seconds},
          m_spread{wave.frequency == 0 ? 0
                   : wavelength == 0   ? 100
                                       : 1 / wavelength} {}

    float at(const glm::vec3& position) const {
        Wave wave = m_wave;
        wave.phase += (position.x + position.y + position.z) * m_spread;
        if (wave.shape >= WaveShape::Noise)
            return waveAt(wave, m_seconds);
        return wave.base + wave.amplitude * waveTableAfter(m_table, wave.phase + m_seconds * wave.frequency);
    }

private:
    Wave m_wave;
    std::span<const float> m_table;
    double m_seconds;
    float m_spread;
};

void applyWave(const WaveDeform& deform, const VertexContext& context, std::span<Vertex> vertices) {
    const TravellingWave wave{deform.wave, deform.wavelength, context};
    for (Vertex& vertex : vertices)
        vertex.position += vertex.normal * wave.at(vertex.position);
}

void applyRise(const RiseDeform& deform, const VertexContext& context, std::span<Vertex> vertices) {
    const TravellingWave wave{deform.wave, deform.wavelength, context};
    const glm::vec3 direction = context.rise() * (deform.downward ? -1.0F : 1.0F);
    for (Vertex& vertex : vertices)
        vertex.position += direction * std::max(0.0F, glm::dot(direction, vertex.normal) * wave.at(vertex.position));
}

void applyNormalNoise(const NormalDeform& deform, const VertexContext& context, std::span<Vertex> vertices) {
    for (Vertex& vertex : vertices) {
        for (int axis = 0; axis < 3; ++axis) {
            const glm::vec3 point = 0.98F * vertex.position + glm::vec3(100 * axis, 0, 0);
            vertex.normal[axis] += deform.amplitude * noiseAt(point, context.seconds * deform.frequency);
        }
        vertex.normal = roughUnit(vertex.normal);
    }
}

void applyBulge(const BulgeDeform& deform, const VertexContext& context, std::span<Vertex> vertices) {
    const std::span<const float> sine = context.sineTable();
    const auto stepsPerRadian = static_cast<float>(static_cast<double>(sine.size()) / (2 * std::numbers::pi));
    for (Vertex& vertex : vertices) {
        const double angle = vertex.texCoord.s * deform.width + context.sceneSeconds * deform.speed;
        vertex.position += vertex.normal * (deform.height * waveTableAt(sine, truncated(stepsPerRadian * angle)));
    }
}

void applyMove(const MoveDeform& deform, const VertexContext& context, std::span<Vertex> vertices) {
    const glm::vec3 offset = deform.direction * context.waveAt(deform.wave);
    for (Vertex& vertex : vertices)
        vertex.position += offset;
}

void flattenToShadow(const VertexContext& context, std::span<Vertex> vertices) {
    const glm::vec3 up = glm::vec3{0, 0, 1} * context.entity.axes;
    glm::vec3 toLight = context.light.direction;
    toLight += std::max(0.0F, 0.5F - glm::dot(toLight, up)) * up;
    const glm::vec3 slant = toLight / glm::dot(toLight, up);
    for (Vertex& vertex : vertices)
        vertex.position -= slant * (glm::dot(vertex.position, up) + context.entity.origin.z - context.shadowHeight);
}

glm::vec3 middleOfQuad(std::span<const Vertex> quad) {
    return 0.25F * (quad[0].position + quad[1].position + quad[2].position + quad[3].position);
}

void turnQuadsToSprites(const VertexContext& context, LooseGeometry& geometry) {
    const glm::vec3 left = context.view.axes[1] * context.entity.axes * (context.mirrored ? -1.0F : 1.0F);
    const glm::vec3 up = context.view.axes[2] * context.entity.axes;
    const std::vector<Vertex> quads = std::move(geometry.vertices);
    geometry.clear();
    for (std::size_t first = 0; first + 4 <= quads.size(); first += 4) {
        const glm::vec3 center = middleOfQuad(std::span{quads}.subspan(first));
        const float radius = 0.707F * glm::distance(quads[first].position, center);
        geometry.addStamp(center, radius * left, radius * up, -context.view.axes[0], quads[first].color);
    }
}

/// Keeps the quad's long axis, and turns its two short edges across the view.
void turnQuadAboutAxis(const glm::vec3& forward, LooseGeometry& geometry, std::size_t quad) {
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 1;
        float squaredLength = std::numeric_limits<float>::max();
    };
    const std::span corners = std::span{geometry.vertices}.subspan(4 * quad, 4);
    std::array<Edge, 2> shortest;
    for (std::size_t from = 0; from < 3; ++from) {
        for (std::size_t to = from + 1; to < 4; ++to) {
            const glm::vec3 span = corners[from].position - corners[to].position;
            const Edge edge{from, to, glm::dot(span, span)};
            if (edge.squaredLength < shortest[0].squaredLength)
                shortest = {edge, shortest[0]};
            else if (edge.squaredLength < shortest[1].squaredLength)
                shortest[1] = edge;
        }
    }
    const auto middleOf = [&](const Edge& edge) {
        return 0.5F * (corners[edge.from].position + corners[edge.to].position);
    };
    const std::array middles{middleOf(shortest[0]), middleOf(shortest[1])};
    const glm::vec3 across = unitOrZero(glm::cross(middles[1] - middles[0], forward));
    for (std::size_t end = 0; end < 2; ++end) {
        const Edge& edge = shortest[end];
        float reach = 0.5F * std::sqrt(edge.squaredLength);
        for (std::size_t index = 6 * quad; index < 6 * quad + 5 && index + 1 < geometry.indices.size(); ++index) {
            if (geometry.indices[index] == 4 * quad + edge.from && geometry.indices[index + 1] == 4 * quad + edge.to)
                reach = -std::abs(reach);
        }
        corners[edge.from].position = middles[end] + reach * across;
        corners[edge.to].position = middles[end] - reach * across;
    }
}

void spellText(std::string_view text, const VertexContext& context, LooseGeometry& geometry) {
    constexpr std::size_t longestText = 31;
    const std::vector<Vertex> sign = std::move(geometry.vertices);
    geometry.clear();
    if (sign.size() < 4)
        return;
    Box bounds;
    for (const Vertex& corner : std::span{sign}.first(4))
        bounds.add(corner.position);
    const glm::vec3 up{0, 0, bounds.size().z / 2};
    const glm::vec3 left = 0.75F * glm::cross(sign[0].normal, up);
    text = text.substr(0, longestText);
    glm::vec3 center = middleOfQuad(sign) + (static_cast<float>(text.size()) - 1) * left;
    for (const char character : text) {
        const int code = static_cast<unsigned char>(character);
        const glm::vec2 cell{glm::ivec2{code % 16, code / 16}};
        if (character != ' ')
            geometry.addStamp(center, left, up, -context.view.axes[0], Color8{255}, cell / 16.0F,
                              (cell + 1.0F) / 16.0F);
        center -= 2.0F * left;
    }
}

void fadeWithDistance(const DistanceFadeDeform& fade, const VertexContext& context, LooseGeometry& geometry) {
    if (!(fade.end > fade.start))
        return;
    const auto alphaOf = [&](const Vertex& vertex) {
        const float depth =
            glm::dot(context.entity.toParent(vertex.position) - context.view.origin, context.view.axes[0]);
        return (fade.end - depth * context.fovDegrees / 90) / (fade.end - fade.start);
    };
    for (Vertex& vertex : geometry.vertices)
        vertex.color.a = static_cast<std::uint8_t>(255 * std::min(1.0F, std::max(0.0F, alphaOf(vertex))));
    const auto shows = [&](std::uint16_t index) { return alphaOf(geometry.vertices[index]) >= fade.least; };
    std::size_t kept = 0;
    for (std::size_t first = 0; first + 2 < geometry.indices.size(); first += 3) {
        const std::array corners{geometry.indices[first], geometry.indices[first + 1], geometry.indices[first + 2]};
        if (std::ranges::any_of(corners, shows)) {
            std::ranges::copy(corners, geometry.indices.data() + kept);
            kept += 3;
        }
    }
    geometry.indices.resize(kept);
}

}  // namespace

void LooseGeometry::addStamp(const glm::vec3& center, const glm::vec3& left, const glm::vec3& up,
                             const glm::vec3& normal, Color8 color, glm::vec2 topLeft, glm::vec2 bottomRight) {
    for (const std::size_t corner : {0U, 1U, 3U, 3U, 1U, 2U})
        indices.push_back(static_cast<std::uint16_t>(vertices.size() + corner));
    const auto add = [&](const glm::vec3& position, glm::vec2 coordinates) {
        vertices.push_back({position, coordinates, coordinates, normal, color});
    };
    add(center + left + up, topLeft);
    add(center - left + up, {bottomRight.s, topLeft.t});
    add(center - left - up, bottomRight);
    add(center + left - up, {topLeft.s, bottomRight.t});
}

void deformVertices(const Deform& deform, const VertexContext& context, std::span<Vertex> vertices) {
    std::visit(Overloaded{
                   [&](const WaveDeform& wave) { applyWave(wave, context, vertices); },
                   [&](const RiseDeform& rise) { applyRise(rise, context, vertices); },
                   [&](const NormalDeform& noise) { applyNormalNoise(noise, context, vertices); },
                   [&](const BulgeDeform& bulge) { applyBulge(bulge, context, vertices); },
                   [&](const MoveDeform& move) { applyMove(move, context, vertices); },
                   [&](const ProjectionShadowDeform&) { flattenToShadow(context, vertices); },
                   [](const SpriteDeform&) {},
                   [](const AxisSpriteDeform&) {},
                   [](const TextDeform&) {},
                   [](const DistanceFadeDeform&) {},
                   [](const FoliageFadeDeform&) {},
               },
               deform);
}

void deformGeometry(const Deform& deform, const VertexContext& context, LooseGeometry& geometry) {
    if (std::holds_alternative<SpriteDeform>(deform)) {
        turnQuadsToSprites(context, geometry);
    } else if (std::holds_alternative<AxisSpriteDeform>(deform)) {
        for (std::size_t quad = 0; quad < geometry.vertices.size() / 4; ++quad)
            turnQuadAboutAxis(context.view.axes[0] * context.entity.axes, geometry, quad);
    } else if (const auto* text = std::get_if<TextDeform>(&deform)) {
        const auto index = static_cast<std::size_t>(text->index);
        spellText(index < context.texts.size() ? std::string_view{context.texts[index]} : "", context, geometry);
    } else if (const auto* fade = std::get_if<DistanceFadeDeform>(&deform)) {
        fadeWithDistance(*fade, context, geometry);
    } else {
        deformVertices(deform, context, geometry.vertices);
    }
}

}  // namespace lacquer
