#include "renderer/preview/RoomLight.h"

#include "core/game/mapcompiler/AsWritten.h"
#include "core/light/Relighter.h"
#include "renderer/preview/CompiledShape.h"
#include "renderer/preview/PreviewBackdrop.h"
#include "renderer/preview/PreviewLevel.h"

namespace lacquer {
namespace {

bool shinesFromSky(const LightSettings& light) {
    return !light.suns.empty() || !light.skyLights.empty() || (light.sky && light.surfaceLight > 0);
}

bool castsByImage(const LightSettings& light) {
    return light.alphaShadow || light.lightFilter;
}

LightSettings lightAsWritten(const Game& game, std::string_view name) {
    const std::optional<MapMaterial> drawn = mapMaterialAsDrawn(game, name);
    return drawn ? drawn->light : MapMaterials{game}.lightOf(name);
}

void brighten(Level& level, int shift) {
    for (Bitmap& page : level.lightmaps)
        shiftLighting(page, shift);
    for (LevelVertex& vertex : level.vertices)
        vertex.color = {shiftLighting(vertex.color, shift), vertex.color.a};
    for (LightGrid::Cell& cell : level.lightGrid->cells) {
        cell.ambient = shiftLighting(cell.ambient, shift);
        cell.directed = shiftLighting(cell.directed, shift);
    }
    level.options.lightingShift = shift;
}

}  // namespace

void addMapLight(PreviewSpec& spec, const Game& game) {
    const LightSettings own = lightAsWritten(game, spec.material);
    const LightSettings sky = spec.sky.empty() ? LightSettings{} : lightAsWritten(game, spec.sky);
    // The compiler lights by a level's surfaces, and knows nothing of entities.
    const bool isSurface = spec.shape != PreviewShape::Model && spec.shape != PreviewShape::Plume &&
                           spec.shape != PreviewShape::Fog && (spec.shape != PreviewShape::Sprite || spec.facesCamera);
    const bool matters =
        spec.shape == PreviewShape::Sky ? shinesFromSky(own) : own.surfaceLight > 0 || castsByImage(own);
    if (spec.shape != PreviewShape::Flat && ((isSurface && matters) || shinesFromSky(sky)))
        spec.mapLight = {own, sky};
}

Level makeLitPreviewLevel(const GamePointer& game, const PreviewSpec& spec, float subjectSize, float aspect,
                          const LevelOptions& options) {
    LevelOptions unshifted = options;
    unshifted.lightingShift = 0;
    const auto& [own, sky] = *spec.mapLight;
    Level level = makePreviewLevel(spec, subjectSize, aspect, unshifted);
    // Each triangle of an emitter is a lamp, so the light comes from a likeness with fewer, on the same lightmaps.
    Level traced = own.surfaceLight > 0 ? makePreviewLevel(spec, subjectSize, aspect, unshifted, true) : level;
    // Copies would share the lightmap of their surface.
    if (const LevelShaper shaper = shaperFor(*game, spec.material, spec.shapingLines, ShapeCopies::LeftOut);
        shaper && spec.shape != PreviewShape::Sky)
        shaper(traced);
    traced.entities.front().fields = {{"_q3map2_cmdline", "-light -onesky -samples 2"}};

    MaterialLights now;
    for (const LevelMaterial& material : traced.materials)
        now.push_back({lightAsWritten(*game, material.name)});
    LightReader{}.addImages(*game->files(), now, false);
    for (std::size_t number = 0; number < now.size(); ++number) {
        // A shadow needs a light: the room lets a sun in, from the viewer's left.
        if (traced.materials[number].name == studioMaterial && castsByImage(own) && !shinesFromSky(sky))
            now[number].settings = {.suns = {{.strength = 110, .azimuth = 135, .elevation = 35}}, .sky = true};
    }
    const bool isWhole = traced.vertices.size() == level.vertices.size();
    const RelitLight light =
        Relighter{LitPlace{std::move(traced), {}, {}}, MaterialLights(now.size())}.relight(now, LightEffort::Direct);
    for (std::size_t page = 0; page < std::min(level.lightmaps.size(), light.pages.size()); ++page)
        level.lightmaps[page] = *light.pages[page];
    for (std::size_t vertex = 0; isWhole && vertex < level.vertices.size(); ++vertex)
        level.vertices[vertex].color = {light.vertexColors[vertex], level.vertices[vertex].color.a};
    level.lightGrid->cells = light.grid;
    brighten(level, options.lightingShift);
    return level;
}

}  // namespace lacquer
