#include "renderer/scenes/SceneLevel.h"

#include "renderer/preview/PreviewBackdrop.h"
#include "renderer/preview/Terrain.h"

namespace lacquer {
namespace {

/// Beyond the farthest camera and the farthest corner, in subjects.
constexpr float sceneHorizon = 2.5F * limits::sceneReach / usualSubjectSize;

/// Each reaches from -1 to 1, and has alpha 1.
std::vector<ShapePart> unitPartsOf(const SceneObject& object) {
    const GridStyle plain{.repeats = object.repeat, .alpha = [](glm::vec2) { return 1.0F; }};
    const auto part = [&plain](SurfaceShape shape, glm::ivec2 cells) {
        return ShapePart{std::move(shape), {cells, plain.repeats, plain.alpha}};
    };
    const SurfaceShape upright = flatShape({0, 1, 1}, {0, -2, 0}, {0, 0, -2});
    std::vector<ShapePart> parts;
    if (object.kind == ObjectKind::Plane) {
        parts = {part(upright, {1, 1})};
    } else if (object.kind == ObjectKind::Cloth) {
        parts = {part(upright, {24, 24})};
    } else if (object.kind == ObjectKind::Sphere) {
        parts = {part(onSphere, {40, 22})};
    } else if (object.kind == ObjectKind::Cylinder) {
        parts = {part(onCylinder, {40, 8}), part(cylinderLid(1), {10, 10}), part(cylinderLid(-1), {10, 10})};
        parts[1].style.repeats = parts[2].style.repeats = {1, 1};
    } else if (object.kind == ObjectKind::Cube) {
        for (const SurfaceShape& face : boxFaces({glm::vec3{-1}, glm::vec3{1}}, false))
            parts.push_back(part(face, {8, 8}));
    } else if (object.kind == ObjectKind::Terrain) {
        const Terrain terrain = makeTerrain(object.seed);
        parts = {{terrain.shape, {terrainCells, object.repeat, terrain.height, true}}};
    }
    return parts;
}

void addSceneShape(StudioBuilder& studio, const SceneLayout::Shape& shape) {
    const SceneObject& object = shape.object;
    const std::string material = object.material.empty() ? studioMaterial : object.material;
    const glm::vec4 color = glm::vec4{object.color} / 255.0F;
    // The light comes from a direction, so that a shape looks the same wherever it is put.
    const auto light = [&](const SurfacePoint& point) {
        const auto shine = object.kind == ObjectKind::Terrain ? lightOnTerrain : lightOnSubject;
        return glm::vec3{color} * shine({{}, point.normal});
    };
    std::vector<ShapePart> parts = partsOf(object);
    for (ShapePart& part : parts) {
        part.style.alpha = [&color, own = part.style.alpha](glm::vec2 at) { return color.a * own(at); };
        if (object.kind == ObjectKind::Plane) {
            studio.addQuad(material, part.shape, part.style, light);
            studio.allowMirror();
        } else {
            studio.addGrid(material, part.shape, part.style, light);
        }
    }
    if (shape.isEntity)
        studio.makeBrushModel(parts.size());
}

}  // namespace

std::vector<ShapePart> partsOf(const SceneObject& object) {
    glm::vec3 scale = object.size / 2.0F;
    if (object.kind == ObjectKind::Plane || object.kind == ObjectKind::Cloth)
        scale = {1, object.sides / 2.0F};
    else if (object.kind == ObjectKind::Terrain)
        scale.z = object.size.z;
    Placement placement = object.placement();
    placement.origin /= usualSubjectSize;
    std::vector<ShapePart> parts = unitPartsOf(object);
    for (ShapePart& part : parts)
        part.shape = placedShape(std::move(part.shape), scale / usualSubjectSize, placement);
    return parts;
}

Level makeSceneLevel(const SceneLayout& layout, const LevelOptions& options) {
    StudioBuilder studio{usualSubjectSize, options, layout.brightness};
    if (!layout.sky.empty())
        studio.addSky(layout.sky, sceneHorizon);
    // A little under 0, so that what lies there does not flicker.
    if (layout.room)
        studio.addRoom(-0.25F / usualSubjectSize, layout.sky.empty());
    for (const SceneLayout::Shape& shape : layout.shapes)
        addSceneShape(studio, shape);
    return studio.finish(sceneHorizon);
}

}  // namespace lacquer
