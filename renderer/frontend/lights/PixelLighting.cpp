#include "renderer/frontend/lights/PixelLighting.h"

#include <algorithm>

namespace lacquer {
namespace {

/// Toward the grid's light, and its ambient part over its directed part.
glm::vec4 gridDirectionAt(const Frame& frame, const Placement& entity, const Vertex& vertex) {
    // The cells right at a wall are often in solid.
    constexpr float lift = 8;
    constexpr float leastFacing = 0.2F;
    constexpr float leastAmbientShare = 0.1F;
    const GridLight light = frame.gridLightAt(entity.toParent(vertex.position + lift * vertex.normal));
    const glm::vec3 direction = light.direction * entity.axes;
    const auto sum = [](const glm::vec3& color) { return color.r + color.g + color.b + 1; };
    // Light that the grid has coming from behind the surface would show none of its bumps.
    const glm::vec3 bent = direction + vertex.normal * std::max(0.0F, leastFacing - glm::dot(direction, vertex.normal));
    return {unitOrZero(bent),
            std::clamp(sum(light.ambient) / sum(light.directed), leastAmbientShare, 1 / leastAmbientShare)};
}

/// The level's own vertices stand still, so theirs are kept until the light changes.
VertexArray gridDirections(const Frame& frame, const BatchState& batch, BatchGeometry& geometry) {
    const auto make = [&](std::span<const Vertex> vertices, glm::vec4* values) {
        for (const Vertex& vertex : vertices)
            *values++ = gridDirectionAt(frame, batch.context.entity, vertex);
    };
    if (geometry.slices().empty() || batch.context.onEntity || !batch.material().deforms.empty())
        return geometry.compute<glm::vec4>(make);
    const Mesh& mesh = *geometry.slices().front().item->piece->mesh;
    std::shared_ptr<const VertexBuffer>& kept = frame.world.level()->gridDirections[&mesh];
    if (!kept) {
        std::vector<glm::vec4> values(mesh.vertices->items.size());
        make(mesh.vertices->items, values.data());
        kept = std::make_shared<VertexStore<glm::vec4>>(std::move(values));
    }
    return geometry.besideMesh<glm::vec4>(*kept);
}

std::vector<PixelLight> nearestLights(const Frame& frame, const BatchState& batch) {
    const VertexContext& context = batch.context;
    std::vector<SceneLight> lights;
    for (std::size_t number = 0; batch.material().dynamicLights && number < frame.lights.size(); ++number) {
        if (frame.lights[number].radius > 0 && (context.onEntity || (batch.lights >> number & 1U) != 0))
            lights.push_back(frame.lights[number]);
    }
    const glm::vec3 center = context.onEntity ? batch.center : context.view.origin;
    std::ranges::stable_sort(
        lights, {}, [&](const SceneLight& light) { return glm::distance(light.origin, center) / light.radius; });
    lights.resize(std::min(lights.size(), maxPixelLights));
    std::vector<PixelLight> nearest;
    nearest.reserve(lights.size());
    for (const SceneLight& light : lights)
        nearest.push_back({toLocal(context.entity, light.origin), light.radius, light.color * context.identityLight});
    return nearest;
}

}  // namespace

PassLighting lightingOf(const Frame& frame, const BatchState& batch, std::size_t stage, BatchGeometry& geometry,
                        Pass& pass) {
    const Stage& lit = batch.material().stages[stage];
    PassLighting lighting{
        .factors = *findKind<Lit>(lit.features), .source = batch.light(), .lights = nearestLights(frame, batch)};
    auto image = batch.loaded().images[stage].begin() + std::ssize(lit.merged) + 1;
    const auto takeMap = [&image] { return (image++)->frames.front().get(); };
    for (const StageFeature& feature : lit.features) {
        if (const auto* normal = std::get_if<NormalMap>(&feature)) {
            lighting.normalMap = takeMap();
            lighting.normalScale = normal->scale;
        } else if (std::holds_alternative<SpecularMap>(feature)) {
            lighting.specularMap = takeMap();
        } else if (const auto* height = std::get_if<HeightMap>(&feature)) {
            lighting.heightMap = takeMap();
            lighting.heightChannel = height->channel;
            lighting.depth = height->depth;
        }
    }

    pass.normalArray = pass.use(geometry.normals());
    if (lighting.source == SurfaceLight::Grid) {
        lighting.grid = *batch.gridLight;
        return lighting;
    }
    const bool lightmapped = lighting.source == SurfaceLight::Lightmap;
    lighting.lightmap = lightmapped ? batch.instance->lightmap : nullptr;
    lighting.amountArray = pass.use(lightmapped ? geometry.lightmapCoordinates() : geometry.colors());
    lighting.directionArray = pass.use(gridDirections(frame, batch, geometry));
    return lighting;
}

}  // namespace lacquer
