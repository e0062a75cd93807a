#include "renderer/frontend/vertices/Plants.h"

#include "renderer/Scatter.h"

namespace lacquer {
namespace {

/// A denser field than this is cut off, so that a slip in its spacing cannot stall the frame.
constexpr std::int64_t mostSpritePlaces = 500'000;

class SpriteField {
public:
    SpriteField(const Scatter& style, bool added, const VertexContext& context,
                const std::function<void(const LooseGeometry&)>& draw)
        : m_style{style}, m_added{added}, m_context{context}, m_draw{draw},
          m_view{glm::transpose(context.entity.axes) * context.view.axes} {}

    void cover(const std::array<Vertex, 3>& corners) {
        const auto& [a, b, c] = corners;
        const float step =
            m_style.spacing / std::sqrt(std::abs(glm::cross(a.position - c.position, b.position - c.position).z));
        const glm::vec3 nearness{nearnessOf(a), nearnessOf(b), nearnessOf(c)};
        if (!std::ranges::all_of(corners, [this](const Vertex& corner) { return bears(corner); }) || !(step > 0) ||
            std::max({nearness.x, nearness.y, nearness.z}) <= 0)
            return;
        const std::int64_t seed =
            truncated(glm::dot(a.position + 2.0F * b.position + 3.0F * c.position, {7, 131, 2711}));
        for (int row = 0; static_cast<float>(row) * step < 1 && m_placesLeft > 0; ++row) {
            for (int column = 0; static_cast<float>(row + column) * step < 1 && m_placesLeft-- > 0; ++column) {
                m_key = (seed % 1'000'003 * 1024 + row) * 1024 + column;
                m_life = 0;
                const double lives = m_style.shape == ScatterShape::Effect
                                         ? (m_context.sceneSeconds + 10 * random(0)) / std::max(m_style.seconds, 0.001F)
                                         : 0;
                m_life = truncated(lives);
                const glm::vec2 place = step * (glm::vec2(row, column) + glm::vec2{random(1), random(2)});
                const glm::vec3 shares{place, 1 - place.x - place.y};
                if (shares.z >= 0)
                    addSprite(glm::mat3{a.position, b.position, c.position} * shares, glm::dot(shares, nearness),
                              glm::dot(shares, glm::vec3{a.color.b, b.color.b, c.color.b}),
                              static_cast<float>(glm::fract(lives)));
            }
        }
    }

    void flush() {
        if (!m_sprites.indices.empty())
            m_draw(m_sprites);
        m_sprites.clear();
    }

private:
    bool isUpright() const {
        return m_style.shape == ScatterShape::Vertical || m_style.shape == ScatterShape::Flattened;
    }

    bool bears(const Vertex& corner) const {
        if (!m_style.turned)
            return corner.normal.z >= 0.5F;
        return isUpright() ? corner.normal.z <= -0.5F : corner.normal.z >= 0.99F;
    }

    /// 1 where fading starts, and 0 where it ends.
    float nearnessOf(const Vertex& corner) const {
        const glm::vec3 way = corner.position - m_context.eye;
        const float start = m_style.fadeStart * m_style.fadeStart;
        return 1 - (glm::dot(way, way) - start) / std::max(1.0F, m_style.fadeEnd * m_style.fadeEnd - start);
    }

    /// The same for a sprite as long as it lives.
    float random(int purpose) const { return scatter({m_key, m_life, purpose}); }

    void addSprite(const glm::vec3& place, float nearness, float light, float age) {
        const float span = std::min(1.0F, 250 / std::max(1.0F, m_style.fadeEnd - m_style.fadeStart));
        float alpha = std::clamp(1 - (span + (1 - span) * random(3) - nearness) / span, 0.0F, 1.0F);
        if (!(alpha > 0))
            return;
        glm::vec2 size = m_style.size * (1.0F + random(4) * m_style.variance);
        size.x *= (1 + m_style.fadeGrowth * std::max(0.0F, 1 - nearness)) * (random(5) < 0.5F ? -1.0F : 1.0F);
        if (m_style.shape == ScatterShape::Effect) {
            size *= 1.0F + age * m_style.growth;
            alpha *= std::clamp(
                glm::mix(m_style.alpha[0], m_style.alpha[1], m_style.alpha[1] < 0.05F ? std::abs(2 * age - 1) : age),
                0.0F, 1.0F);
        }
        const Color8 color{m_added ? glm::vec4{glm::vec3{(128 + light / 2) * alpha}, 255}
                                   : glm::vec4{glm::vec3{light}, 255 * alpha}};

        if (m_sprites.vertices.size() + 4 > Mesh::mostVertices)
            flush();
        const glm::vec3 up{0, 0, 1};
        if (isUpright())
            addUpright(place, size, color);
        else if (m_style.turned)
            m_sprites.addStamp(place + up, {0, size.x / 2, 0}, {size.x / 2, 0, 0}, up, color);
        else
            m_sprites.addStamp(place + size.y / 2 * m_view[2], size.x / 2 * m_view[1], size.y / 2 * m_view[2], up,
                               color);
    }

    void addUpright(const glm::vec3& place, glm::vec2 size, Color8 color) {
        constexpr std::array<double, 4> turnDegrees{10, -30, 30, -10};
        glm::vec3 across = size.x / 2 *
                           (axesFromAngles({0, turnDegrees[static_cast<std::size_t>(m_key & 3)], 0}) *
                            unitOrZero({glm::vec2{m_view[1]}, 0}));
        if (m_style.shape == ScatterShape::Flattened)
            across = {size * glm::vec2{std::sin(glm::radians(place.x)), std::cos(glm::radians(place.x))}, 0};
        const glm::vec3 up{0, 0, (m_style.turned ? -size.y : size.y) / 2};
        m_sprites.addStamp(place + up, across, up, {0, 0, 1}, color);

        const auto angle = static_cast<float>(0.02 * (place.x + place.y) + 1.5 * m_context.sceneSeconds);
        const glm::vec2 shift = size.y * (0.075F * m_style.sway * glm::vec2{std::cos(angle), std::sin(angle)} +
                                          m_style.lean * (2.0F * glm::vec2{random(6), random(7)} - 1.0F));
        const std::span tops = std::span{m_sprites.vertices}.last(4).first(2);
        for (Vertex& top : tops)
            top.position += glm::vec3{shift, 0};
        // So that a sprite does not vanish when seen from above.
        tops[1].position += 0.2F * size.x * unitOrZero({glm::vec2{m_view[0]}, 0});
    }

    const Scatter& m_style;
    bool m_added;
    const VertexContext& m_context;
    const std::function<void(const LooseGeometry&)>& m_draw;
    /// The view's axes in the entity's space.
    glm::mat3 m_view;
    LooseGeometry m_sprites;
    std::int64_t m_placesLeft = mostSpritePlaces;
    std::int64_t m_key = 0;
    std::int64_t m_life = 0;
};

}  // namespace

void appendPlants(const Piece& piece, const Level& level, const DistanceFadeDeform& fade, const View& view,
                  const VertexContext& context, LooseGeometry& geometry) {
    constexpr float margin = 64;
    constexpr std::array nearerBy{1.0F, 1.25F, 1.0F, 1.5625F};
    const LevelSurface& surface = level.surfaces[static_cast<std::size_t>(piece.surface)];
    const std::uint32_t vertexCount = surface.vertices.count / surface.plants.count;
    const std::uint32_t indexCount = surface.indices.count / surface.plants.count;
    for (std::uint32_t inPiece = 0; inPiece < piece.vertices.count / vertexCount; ++inPiece) {
        const std::uint32_t number = *piece.firstInSurface / vertexCount + inPiece;
        const glm::vec3 place = context.entity.toParent(level.plants[surface.plants.first + number]);
        const float depth = glm::dot(place - view.eye.origin, view.eye.axes[0]) * context.fovDegrees / 90;
        const float alpha = (fade.end - depth * nearerBy[number % 4]) / (fade.end - fade.start);
        if (!(alpha >= fade.least) || depth < -margin ||
            std::ranges::any_of(view.sides, [&](const Plane& side) { return side.distanceTo(place) < -margin; }))
            continue;
        const IndexRange vertices{piece.vertices.first + inPiece * vertexCount, vertexCount};
        for (const std::uint16_t index :
             IndexRange{piece.indices.first + inPiece * indexCount, indexCount}.in(piece.mesh->indices))
            geometry.indices.push_back(static_cast<std::uint16_t>(index - vertices.first + geometry.vertices.size()));
        for (const Vertex& vertex : vertices.in(piece.mesh->vertices->items))
            geometry.vertices.emplace_back(vertex).color.a =
                static_cast<std::uint8_t>(255 * std::clamp(alpha, 0.0F, 1.0F));
    }
}

void scatterSprites(const Scatter& scatter, bool added, const LooseGeometry& ground, const VertexContext& context,
                    const std::function<void(const LooseGeometry&)>& draw) {
    if (scatter.needsRain)
        return;
    SpriteField field{scatter, added, context, draw};
    const auto corner = [&](std::size_t index) { return ground.vertices[ground.indices[index]]; };
    for (std::size_t first = 0; first + 2 < ground.indices.size(); first += 3)
        field.cover({corner(first), corner(first + 1), corner(first + 2)});
    field.flush();
}

}  // namespace lacquer
