#include "renderer/preview/PreviewLevel.h"

#include "renderer/preview/PreviewBackdrop.h"
#include "renderer/preview/Terrain.h"

namespace lacquer {
namespace {

/// A floor that leaves most of the view to a sky.
void addPlatform(StudioBuilder& studio, float halfWidth) {
    const float width = 2 * halfWidth;
    studio.addGrid(studioMaterial, flatShape({halfWidth, halfWidth, -floorDepth}, {0, -width, 0}, {-width, 0, 0}),
                   {{4, 4}, {width, width}}, lightOnRoom);
}

/// Some are in view whichever way the camera turns.
void addShadowPosts(StudioBuilder& studio) {
    for (const glm::vec2 at : {glm::vec2{4, 0}, {3, 3}, {0, 4}, {-3, 3}, {-4, 0}, {-3, -3}, {0, -4}, {3, -3}}) {
        const std::array faces = boxFaces({{at - 0.2F, -floorDepth}, {at + 0.2F, -0.1F}}, false);
        for (std::size_t face = 0; face < 5; ++face)
            studio.addGrid(studioMaterial, faces[face], {{1, 1}, {0.4F, face < 4 ? 1 : 0.4F}}, lightOnRoom);
    }
}

/// Pillars at growing distances show how fast the fog closes in, and rise out of it.
void addFogScene(StudioBuilder& studio, const std::string& material) {
    for (const float along : {-1.0F, 2.0F, 6.0F, 11.0F}) {
        for (const float across : {-1.5F, 1.5F}) {
            const Box pillar{{along - 0.25F, across - 0.25F, -floorDepth},
                             {along + 0.25F, across + 0.25F, 4 - floorDepth}};
            const std::array faces = boxFaces(pillar, false);
            for (std::size_t face = 0; face < 5; ++face) {
                studio.addGrid(studioMaterial, faces[face], {{1, 6}, {0.5F, face < 4 ? 4 : 0.5F}},
                               [](const SurfacePoint& point) { return 1.2F * lightOnSubject({{}, point.normal}); });
            }
        }
    }
    const float width = 2 * roomHalfWidth;
    studio.addGrid(material, flatShape({roomHalfWidth, roomHalfWidth, fogHeight}, {0, -width, 0}, {-width, 0, 0}),
                   {{12, 12}, {7, 7}}, lightOnRoom);
}

void addShape(StudioBuilder& studio, const PreviewSpec& spec, glm::vec2 sides) {
    const auto add = [&](const SurfaceShape& surface, const GridStyle& style) {
        studio.addGrid(spec.material, surface, style, lightOnSubject);
    };
    const SurfaceShape upright = flatShape({0, sides}, {0, -2 * sides.x, 0}, {0, 0, -2 * sides.y});
    if (spec.shape == PreviewShape::Plane) {
        add(upright, {});
        studio.allowMirror();
    } else if (spec.shape == PreviewShape::Cloth) {
        add(upright, {.cells = {24, 24}});
    } else if (spec.shape == PreviewShape::Sphere) {
        add(placedShape(onSphere, glm::vec3{1.1F}), {{40, 22}, {2, 1}});
    } else if (spec.shape == PreviewShape::Cylinder) {
        add(placedShape(onCylinder, {0.8F, 0.8F, 1.1F}), {{40, 8}, {2, 1}});
        add(placedShape(cylinderLid(1), {0.8F, 0.8F, 1.1F}), {.cells = {10, 10}});
    } else if (spec.shape == PreviewShape::Cube) {
        for (const SurfaceShape& face : boxFaces({glm::vec3{-1}, glm::vec3{1}}, false))
            add(face, {});
    } else if (spec.shape == PreviewShape::Terrain) {
        const Terrain terrain = makeTerrain(spec.seed);
        studio.addGrid(spec.material, placedShape(terrain.shape, {2.6F, 2.6F, 1.3F}, {{0, 0, 0.02F - floorDepth}}),
                       {terrainCells, {3, 3}, terrain.height, true}, lightOnTerrain);
    }
}

}  // namespace

Level makePreviewLevel(const PreviewSpec& spec, float subjectSize, float aspect, const LevelOptions& options,
                       bool coarse) {
    StudioBuilder studio{subjectSize, options};
    if (spec.mapLight)
        studio.prepareForMapLight(coarse);
    if (spec.shape == PreviewShape::Sky) {
        studio.addSky(spec.material, roomHalfWidth);
        addPlatform(studio, 5);
        if (spec.mapLight)
            addShadowPosts(studio);
        return studio.finish();
    }
    if (!spec.sky.empty())
        studio.addSky(spec.sky, 2 * roomHalfWidth);
    if (spec.shape == PreviewShape::Fog)
        studio.fillWithFog(spec.material,
                           {{-roomHalfWidth, -roomHalfWidth, -floorDepth}, {roomHalfWidth, roomHalfWidth, fogHeight}});
    if (spec.sky.empty() || spec.shape == PreviewShape::Fog)
        studio.addRoom(-floorDepth, spec.sky.empty());
    else
        addPlatform(studio, 3);
    if (spec.shape == PreviewShape::Fog) {
        addFogScene(studio, spec.material);
    } else if (spec.facesCamera && spec.shape != PreviewShape::Model && spec.shape != PreviewShape::Plume) {
        // A little taller than wide, so that a sprite that turns about its long axis stands upright.
        studio.addQuad(spec.material, flatShape({0, 0.9F, 1.1F}, {0, -1.8F, 0}, {0, 0, -2.2F}), {},
                       [](const SurfacePoint&) { return glm::vec3{1}; });
    } else {
        addShape(studio, spec, sidesForAspect(aspect));
    }
    return studio.finish();
}

}  // namespace lacquer
