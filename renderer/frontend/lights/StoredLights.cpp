// What some engines make of a level's stored light: light styles, and lightmaps that share an image.

#include "renderer/frontend/PassWriter.h"

namespace lacquer {
namespace {

Transform scaledThenShifted(glm::vec2 factor, glm::vec2 shift) {
    return {{glm::vec3{factor.s, 0, shift.s}, glm::vec3{0, factor.t, shift.t}}};
}

/// The place of a run's first vertex in the level, unless its surface was too large to be kept whole.
std::optional<std::size_t> placeInLevel(const Level& level, const BatchGeometry::Run& run) {
    if (!run.item->piece->firstInSurface)
        return std::nullopt;
    return level.surfaces[static_cast<std::size_t>(run.item->piece->surface)].vertices.first +
           *run.item->piece->firstInSurface + run.firstInPiece;
}

}  // namespace

void PassWriter::mixVertexStyles(const SurfaceStyles& styles) {
    const Level& level = *m_frame.world.level()->level;
    m_geometry.recolor([&](const BatchGeometry::Run& run, std::span<Vertex> vertices) {
        const std::optional<std::size_t> first = placeInLevel(level, run);
        for (std::size_t index = 0; first && index < vertices.size(); ++index) {
            glm::ivec3 sum{0};
            for (std::size_t slot = 0; slot < styles.count; ++slot) {
                const glm::ivec3 stored = slot == 0 ? glm::u8vec3{level.vertices[*first + index].color}
                                                    : level.styleSlots[slot - 1][*first + index].color;
                sum += stored * glm::ivec3{m_frame.styleColors.of(styles.styles[slot])};
            }
            vertices[index].color = {glm::min(sum / 256, 255), vertices[index].color.a};
        }
    });
}

void PassWriter::writeLightmapStyles(const BatchState& batch, int stage) {
    const LoadedLevel& loaded = *m_frame.world.level();
    const Depth depth = batch.material().stages[static_cast<std::size_t>(stage)].depth;
    for (std::size_t slot = 1; slot < batch.styles->count; ++slot) {
        const VertexArray coordinates =
            m_geometry.computeByRun<glm::vec2>([&](const BatchGeometry::Run& run, glm::vec2* values) {
                const std::optional<std::size_t> first = placeInLevel(*loaded.level, run);
                for (std::size_t index = 0; index < run.vertices.count; ++index)
                    values[index] =
                        first ? loaded.level->styleSlots[slot - 1][*first + index].lightmapCoord : glm::vec2{0};
            });
        Pass& pass = startPass(batch, {depth.compare, false}, PassRole::Stage, stage);
        pass.fog = batch.stageFog;
        pass.fog.color = glm::vec3{0};
        pass.addLayer() = {.texture = loaded.lightmaps[static_cast<std::size_t>(batch.styles->lightmaps[slot])].get(),
                           .coordinateArray = pass.use(coordinates),
                           .tinted = true,
                           .multiplier = {glm::vec3{m_frame.styleColors.of(batch.styles->styles[slot])} / 255.0F, 1},
                           .blend = addBlend};
    }
}

std::optional<TexCoord> PassWriter::placeInAtlas(Layer& layer, const Image& image, const TexCoord& texCoord,
                                                 const BatchState& batch) const {
    const int page = batch.instance->lightmapNumber;
    const auto* numbered = std::get_if<LightmapPage>(&image);
    const bool isLightmap = numbered != nullptr || std::holds_alternative<LightmapImage>(image);
    const bool followsLightmap = texCoord.base == TexCoordBase::Lightmap;
    if (page < 0 ||
        (isLightmap ? followsLightmap && texCoord.modifiers.empty() && numbered == nullptr : !followsLightmap) ||
        !m_frame.world.level()->atlas)
        return std::nullopt;

    const LightmapAtlas& atlas = *m_frame.world.level()->atlas;
    const glm::vec2 scale = atlas.scale();
    // The engine compiles the material once, for the first face that has it.
    const glm::vec2 first = atlas.offsetOf(batch.instance->firstLightmapNumber);
    TexCoord placed = texCoord;
    std::vector<TexCoordModifier>& modifiers = placed.modifiers;
    if (!isLightmap) {
        modifiers.insert(modifiers.begin(), scaledThenShifted({1, 1}, (atlas.offsetOf(page) - first) / scale));
        return placed;
    }
    const int shown = numbered != nullptr && numbered->number < m_frame.world.level()->level->storedLightmaps
                          ? numbered->number
                          : page;
    layer.texture = &atlas.textureOf(shown);
    for (TexCoordModifier& modifier : modifiers) {
        if (auto* transform = std::get_if<Transform>(&modifier)) {
            transform->matrix[0].z *= scale.s;
            transform->matrix[1].z *= scale.t;
        }
    }
    if (numbered != nullptr) {
        modifiers.resize(std::max<std::size_t>(modifiers.size(), 1));
        modifiers.back() = scaledThenShifted({1, 1}, atlas.offsetOf(shown) - first);
    }
    modifiers.insert(followsLightmap ? modifiers.begin() : modifiers.end(),
                     scaledThenShifted(scale, followsLightmap ? atlas.offsetOf(page) : first));
    return placed;
}

}  // namespace lacquer
