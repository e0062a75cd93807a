// The passes in which dynamic lights fall on a level, in each engine's way.

#include "renderer/frontend/PassWriter.h"
#include "renderer/frontend/lights/LitTexture.h"
#include "renderer/planner/MaterialNeeds.h"
#include "renderer/world/BuiltinTextures.h"

#include <bit>

namespace lacquer {
namespace {

constexpr Depth onSurface{Compare::Equal, false};

Blend brighteningBlend(const SceneLight& light) {
    return {light.additive ? BlendFactor::One : BlendFactor::DestinationColor, BlendFactor::One};
}

Color8 lightBytes(const glm::vec3& color) {
    return Color8{glm::ivec4{glm::clamp(color, 0.0F, 255.0F), 255}};
}

/// Appends the triangle if the light reaches it, with the spot's coordinates in place of a lightmap's.
void castSpotOn(std::array<Vertex, 3> corners, const SceneLight& light, LooseGeometry& lit) {
    const glm::vec3 first = corners[0].position - corners[1].position;
    const glm::vec3 second = corners[2].position - corners[1].position;
    const glm::vec3 normal = unitOrZero(glm::cross(first, second));
    const float height = glm::dot(normal, light.origin - corners[0].position);
    if (!(height > 0 && height < light.radius))
        return;
    const float clearance = 1 - height * height / (light.radius * light.radius);
    const float width = 2 * light.radius * std::sqrt(clearance);
    const glm::vec3 along = unitOrZero(glm::dot(first, first) > glm::dot(second, second) ? first : second) / width;
    Box spread;
    for (Vertex& corner : corners) {
        const glm::vec3 offset = corner.position - light.origin;
        corner.lightmapCoord = 0.5F + glm::vec2{glm::dot(offset, along), glm::dot(offset, glm::cross(normal, along))};
        corner.color = lightBytes(255 * clearance * light.color);
        spread.add({corner.lightmapCoord, 0});
    }
    if (!spread.touches({glm::vec3{0}, glm::vec3{1}}) || lit.vertices.size() + 3 > Mesh::mostVertices)
        return;
    for (const Vertex& corner : corners) {
        lit.indices.push_back(static_cast<std::uint16_t>(lit.vertices.size()));
        lit.vertices.push_back(corner);
    }
}

}  // namespace

void PassWriter::writeLights(const BatchState& batch) {
    std::vector<SceneLight> lights;
    for (std::uint32_t left = batch.lights; left != 0; left &= left - 1) {
        SceneLight light = m_frame.lights[static_cast<std::size_t>(std::countr_zero(left))];
        light.origin = toLocal(batch.context.entity, light.origin);
        if (light.radius > 0)
            lights.push_back(light);
    }
    const DynamicLights kind = m_frame.rules.dynamicLights;
    if (kind == DynamicLights::PerVertex && !lights.empty())
        return writeVertexLights(batch, lights);
    for (const SceneLight& light : lights) {
        if (kind == DynamicLights::Spot)
            writeSpot(batch, light);
        else if (kind == DynamicLights::Projected)
            writeProjectedSpot(batch, light);
        else
            writePixelLight(batch, light);
    }
}

void PassWriter::writeSpot(const BatchState& batch, const SceneLight& light) {
    const glm::vec3& origin = light.origin;
    const IndexRange triangles = trianglesNear(origin, light.radius * glm::vec3{0.5F, 0.5F, 1});
    if (triangles.count == 0)
        return;

    Pass& pass = startPass(batch, onSurface, PassRole::DynamicLight);
    pass.indices = triangles;
    const VertexArray colors = m_geometry.compute<Color8>([&](std::span<const Vertex> vertices, Color8* values) {
        for (const Vertex& vertex : vertices) {
            const float share = glm::clamp(2 * (1 - std::abs(origin.z - vertex.position.z) / light.radius), 0.0F, 1.0F);
            *values++ = Color8{glm::ivec4{light.color * (255 * share), 255}};
        }
    });
    const float scale = 1 / light.radius;
    pass.addLayer() = {
        .texture = &m_frame.world.lightSpot(),
        .coordinates = CoordinateSource::Position,
        .matrix = {glm::vec4{-scale, 0, 0, 0.5F + origin.x * scale}, glm::vec4{0, -scale, 0, 0.5F + origin.y * scale}},
        .color = ColorSource::Array,
        .colorArray = pass.use(colors),
        .blend = brighteningBlend(light)};
}

void PassWriter::writeProjectedSpot(const BatchState& batch, const SceneLight& light) {
    LooseGeometry lit;
    const std::span<const Vertex> vertices = m_geometry.vertices();
    const IndexRange all = m_geometry.emptyPass().indices;
    const std::span<const std::uint16_t> corners = m_list.indices.items().subspan(all.first, all.count);
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3)
        castSpotOn({vertices[corners[first]], vertices[corners[first + 1]], vertices[corners[first + 2]]}, light, lit);
    if (lit.indices.empty())
        return;

    BatchGeometry geometry{m_list};
    geometry.useLoose(lit);
    Pass& pass = startPass(batch, onSurface, PassRole::DynamicLight);
    pass.indices = geometry.emptyPass().indices;
    pass.arrays[0] = geometry.emptyPass().arrays[0];
    const auto under =
        m_capabilities.textureUnits > 1 ? textureUnderSpots(batch.material(), batch.hasStyledLightmap()) : std::nullopt;
    pass.addLayer() = {.texture = &m_frame.world.lightSpot(),
                       .coordinateArray = pass.use(geometry.lightmapCoordinates()),
                       .color = ColorSource::Array,
                       .colorArray = pass.use(geometry.colors()),
                       .blend = under ? addBlend : brighteningBlend(light)};
    if (under)
        pass.addLayer() = {.texture = &textureOf(batch, under->stage, under->merged),
                           .role = LayerRole::Multiply,
                           .coordinateArray = pass.use(geometry.textureCoordinates())};
}

void PassWriter::writeVertexLights(const BatchState& batch, std::span<const SceneLight> lights) {
    constexpr float faintest = 1.0F / 128;
    const VertexArray colors = m_geometry.compute<Color8>([&](std::span<const Vertex> vertices, Color8* values) {
        for (const Vertex& vertex : vertices) {
            glm::vec3 sum{0};
            for (const SceneLight& light : lights) {
                const glm::vec3 shares = glm::max(1.0F - glm::abs(light.origin - vertex.position) / light.radius, 0.0F);
                const float share = shares.x * shares.y * shares.z;
                sum += share < faintest ? glm::vec3{0} : glm::floor(255 * share * light.color);
            }
            *values++ = lightBytes(sum);
        }
    });
    Pass& pass = startPass(batch, onSurface, PassRole::DynamicLight);
    pass.addLayer() = {.texture = builtinTextures().white.get(),
                       .coordinates = CoordinateSource::Position,
                       .color = ColorSource::Array,
                       .colorArray = pass.use(colors),
                       .blend = brighteningBlend({})};
}

void PassWriter::writePixelLight(const BatchState& batch, const SceneLight& light) {
    constexpr float firstAddedSort = 3;
    const Material& material = batch.material();
    const std::optional<StageTexture> under = textureUnderPixelLights(material);
    const IndexRange triangles = under ? trianglesNear(light.origin, glm::vec3{light.radius}) : IndexRange{};
    if (triangles.count == 0)
        return;

    Pass& pass = startPass(batch, onSurface, PassRole::DynamicLight);
    pass.indices = triangles;
    Layer& layer = pass.addLayer();
    layer = {.texture = &textureOf(batch, under->stage, under->merged),
             .blend = material.sort < firstAddedSort ? brighteningBlend({}) : addBlend};
    setCoordinates(layer, *under->texCoord, planCoordinates(*under->texCoord, m_capabilities), batch.context);

    // Overbright doubles it on screen.
    const PixelLight shining{light.origin, light.radius, light.color};
    if (m_capabilities.pixelLighting && m_mode == ViewMode::Normal) {
        pass.normalArray = pass.use(m_geometry.normals());
        pass.effects =
            &m_list.effects.emplace_back(PassEffects{.light = shining, .twoSided = material.cull == Cull::None});
    } else {
        layer.color = ColorSource::Array;
        layer.colorArray = pass.use(m_geometry.compute<Color8>([&](std::span<const Vertex> vertices, Color8* values) {
            for (const Vertex& vertex : vertices) {
                const glm::vec3 toLight = (shining.origin - vertex.position) / shining.radius;
                const float facing = std::max(0.0F, glm::dot(vertex.normal, unitOrZero(toLight)));
                *values++ = lightBytes(255 * facing * (1 - glm::dot(toLight, toLight)) * shining.color);
            }
        }));
    }
    if (batch.context.fog && material.fogPass != FogPass::None && m_capabilities.textureUnits > 1) {
        Layer& clearness =
            pass.addLayer() = {.texture = builtinTextures().fogClearness.get(), .role = LayerRole::Multiply};
        setFogCoordinates(clearness, *batch.context.fog, !m_capabilities.fogCoordinates);
    }

    // These lights wait until all that is nearly opaque has been drawn.
    if (m_mode == ViewMode::Overdraw)
        countOverdraw(pass);
    m_lateLights.emplace_back(pass, m_origins != nullptr ? m_origins->back() : PassOrigin{});
    m_list.passes.pop_back();
}

void PassWriter::writeLateLights() {
    for (auto& [pass, origin] : std::exchange(m_lateLights, {})) {
        m_list.passes.push_back(pass);
        if (m_origins != nullptr) {
            m_origins->resize(m_list.passes.size());
            m_origins->back() = std::move(origin);
        }
    }
}

/// Leaves out the triangles that lie wholly beyond one side of the box that a light can brighten.
IndexRange PassWriter::trianglesNear(const glm::vec3& light, const glm::vec3& reach) {
    const std::span<const Vertex> vertices = m_geometry.vertices();
    const auto sidesBeyond = [&](std::uint16_t index) {
        const glm::vec3 offset = vertices[index].position - light;
        unsigned sides = 0;
        for (int axis = 0; axis < 3; ++axis)
            sides = sides << 2U | (offset[axis] > reach[axis] ? 2U : 0U) | (offset[axis] < -reach[axis] ? 1U : 0U);
        return sides;
    };
    const IndexRange all = m_geometry.emptyPass().indices;
    IndexRange kept{m_list.indices.size(), 0};
    std::uint16_t* target = m_list.indices.extend(all.count);
    const std::span<const std::uint16_t> corners = m_list.indices.items().subspan(all.first, all.count);
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
        if ((sidesBeyond(corners[first]) & sidesBeyond(corners[first + 1]) & sidesBeyond(corners[first + 2])) == 0) {
            std::ranges::copy(corners.subspan(first, 3), target + kept.count);
            kept.count += 3;
        }
    }
    m_list.indices.truncate(kept.first + kept.count);
    return kept;
}

}  // namespace lacquer
