#include "renderer/frontend/PassWriter.h"

#include "core/material/Wave.h"
#include "renderer/frontend/Fog.h"
#include "renderer/frontend/Overlaps.h"
#include "renderer/frontend/lights/PixelLighting.h"
#include "renderer/world/BuiltinTextures.h"

#include <bit>

namespace lacquer {
namespace {

ColorSource colorSourceOf(ColorBase base) {
    constexpr std::array sources{ColorSource::White, ColorSource::Array, ColorSource::OneMinusArray,
                                 ColorSource::Lighting};
    return sources[static_cast<std::size_t>(base)];
}

ColorSource alphaSourceOf(AlphaBase base) {
    if (base == AlphaBase::Vertex)
        return ColorSource::Array;
    return base == AlphaBase::OneMinusVertex ? ColorSource::OneMinusArray : ColorSource::White;
}

bool readsColorArray(ColorSource source) {
    return source == ColorSource::Array || source == ColorSource::OneMinusArray;
}

/// A layer of one colour.
Layer plainLayer(const glm::vec3& color, Blend blend) {
    return {.texture = builtinTextures().white.get(),
            .coordinates = CoordinateSource::Position,
            .tinted = true,
            .multiplier = {color, 1},
            .blend = blend};
}

/// A light colour that tells neighbouring materials apart.
glm::vec3 colorForName(std::string_view name) {
    const auto turn = static_cast<float>(std::hash<std::string_view>{}(name) % 360);
    return 0.68F + 0.27F * glm::cos(glm::radians(turn + glm::vec3{0, 120, 240}));
}

}  // namespace

void PassWriter::writeMaterial(const BatchState& batch, const Plan& plan) {
    if (m_geometry.empty())
        return;
    if (m_mode == ViewMode::Wireframe) {
        writeWireframe(batch);
        return;
    }
    if (batch.styles != nullptr && batch.styles->atVertices)
        mixVertexStyles(*batch.styles);
    if (m_mode == ViewMode::LightmapOnly) {
        writeLightOnly(batch);
        return;
    }
    const std::size_t firstPass = m_list.passes.size();
    const bool hasFog = batch.context.fog && !batch.fogIsInStages && batch.material().fogPass != FogPass::None;
    for (const PlannedLayer& planned : std::span{plan.layers}.first(plan.layers.size() - (hasFog ? 1 : 0))) {
        if (planned.stage < 0)
            writeFog(batch, planned);
        else if (planned.styles)
            writeLightmapStyles(batch, planned.stage);
        else
            writeLayer(batch, planned);
        if (m_capabilities.textureUnits == 1 && batch.styles == nullptr && m_list.passes.size() == firstPass + 2)
            repeatForOverlaps(batch);
    }
    if (!batch.loaded().lit)
        writeLights(batch);
    if (hasFog)
        writeFog(batch, plan.layers.back());
    for (std::size_t index = firstPass; m_mode == ViewMode::Overdraw && index < m_list.passes.size(); ++index)
        countOverdraw(m_list.passes[index]);
}

void PassWriter::writeSkyBoxFace(const BatchState& batch, const Texture& texture, Blend blend, const PassFog& fog) {
    if (m_geometry.empty() || m_mode == ViewMode::Wireframe || m_mode == ViewMode::LightmapOnly)
        return;
    Pass& pass = startPass(batch, {Compare::LessEqual, false}, PassRole::SkyBox);
    pass.raster.cull = Cull::None;
    pass.fog = fog;
    // The engine's colour here is a float, so half is not rounded down to 127.
    const float level = std::ceil(255 * m_frame.identityLight) / 255;
    pass.addLayer() = {.texture = &texture,
                       .coordinateArray = pass.use(m_geometry.textureCoordinates()),
                       .tinted = true,
                       .multiplier = {glm::vec3{level}, 1},
                       .blend = blend};
    if (m_mode == ViewMode::Overdraw)
        countOverdraw(pass);
}

void PassWriter::writeSkyFog(const BatchState& batch) {
    if (m_geometry.empty() || m_mode != ViewMode::Normal)
        return;
    writeFog(batch, {.stage = -1, .coordinates = CpuReason::FogCoordinates});
    m_list.passes.back().raster.cull = Cull::None;
}

void PassWriter::writeLayer(const BatchState& batch, const PlannedLayer& planned) {
    const Stage& stage = batch.material().stages[static_cast<std::size_t>(planned.stage)];
    const MergedTexture* merged =
        planned.merged < 0 ? nullptr : &stage.merged[static_cast<std::size_t>(planned.merged)];
    if (planned.startsPass) {
        // A merged texture that found no free unit follows its stage in a pass of its own.
        const Depth following{stage.depth.write ? Compare::Equal : stage.depth.compare, false};
        Pass& pass = startPass(batch, merged != nullptr ? following : stage.depth, PassRole::Stage, planned.stage);
        if (merged == nullptr && !hasAnyKind<Unfogged>(stage.features))
            pass.fog = batch.stageFog;
        if (batch.fogIsInStages)
            pass.fog.color =
                neutralFogColor(batch.material(), static_cast<std::size_t>(planned.stage), batch.hasStyledLightmap())
                    .value_or(pass.fog.color);
    }
    Layer& layer = m_list.passes.back().addLayer();
    layer.texture = &textureOf(batch, planned.stage, planned.merged);
    if (merged == nullptr && m_frame.scene.copiesScreen && hasAnyKind<ShowsScreen>(stage.features)) {
        layer.texture = m_frame.world.screenCopy.get();
        m_list.showsScreen = true;
    }
    layer.role = planned.role;
    const TexCoord& texCoord = merged != nullptr ? merged->texCoord : stage.texCoord;
    const std::optional<TexCoord> inAtlas =
        placeInAtlas(layer, merged != nullptr ? merged->image : stage.image, texCoord, batch);
    setCoordinates(layer, inAtlas ? *inAtlas : texCoord, planned.coordinates, batch.context);
    if (planned.role != LayerRole::Stage)
        return;
    if (merged != nullptr) {
        layer.blend = merged->combine == Combine::Add ? addBlend : filterBlend;
        return;
    }
    m_list.readsScreenAlpha = m_list.readsScreenAlpha || batch.keepsAlpha;
    layer.blend = batch.keepsAlpha ? stage.blend : withoutDestinationAlpha(stage.blend);
    layer.alphaTest = stage.alphaTest;
    setColor(layer, stage, planned.color, batch.context);
    if (m_mode == ViewMode::Normal && hasEffects(stage, m_capabilities))
        addEffects(batch, static_cast<std::size_t>(planned.stage));
}

/// Where faces tie in depth, the engine's one pass of two textures leaves the last face alone on screen. Split in two,
/// each of those faces would blend its second texture. So one run of faces gets both passes before the next begins.
void PassWriter::repeatForOverlaps(const BatchState& batch) {
    if (batch.loaded().coverage != Coverage::Solid || !mergesFirstTextures(batch.material()))
        return;
    const std::array pair{*(m_list.passes.end() - 2), m_list.passes.back()};
    const std::array stages{0, batch.material().stages.front().merged.empty() ? 1 : 0};
    m_list.passes.resize(m_list.passes.size() - 2);
    for (const IndexRange& run : runsWithoutOverlap(m_list, pair[0])) {
        for (std::size_t half = 0; half < 2; ++half) {
            Pass& pass = startPass(batch, {}, PassRole::Stage, stages[half]);
            pass = pair[half];
            pass.indices = run;
        }
    }
}

void PassWriter::addEffects(const BatchState& batch, std::size_t stage) {
    const std::vector<StageFeature>& features = batch.material().stages[stage].features;
    Pass& pass = m_list.passes.back();
    PassEffects& effects = m_list.effects.emplace_back();
    pass.effects = &effects;
    if (findKind<Lit>(features) != nullptr)
        effects.lighting = lightingOf(m_frame, batch, stage, m_geometry, pass);
    if (const auto* fade = findKind<DepthFade>(features); fade != nullptr && batch.seesSceneDepth)
        effects.fade = *fade;
    effects.glows = m_capabilities.sceneDepth &&
                    (!m_frame.rules.screensGlow || (m_frame.scene.glow && !batch.atFarPlane)) &&
                    findKind<Glow>(features) != nullptr;
}

void PassWriter::writeFog(const BatchState& batch, const PlannedLayer& planned) {
    const FogTerms& fog = *batch.context.fog;
    Pass& pass =
        planned.startsPass ? startPass(batch, fogStageOf(batch.material()).depth, PassRole::Fog) : m_list.passes.back();
    Layer& layer = pass.addLayer();
    layer = {.texture = builtinTextures().fog[static_cast<std::size_t>(fog.falloff)].get(),
             .tinted = true,
             .multiplier = fog.color,
             .blend = alphaBlend};
    setFogCoordinates(layer, fog, planned.coordinates != CpuReason::None);
}

void PassWriter::setFogCoordinates(Layer& layer, const FogTerms& fog, bool onCpu) {
    Pass& pass = m_list.passes.back();
    if (!onCpu) {
        layer.coordinates = isProductFog(fog.falloff) ? CoordinateSource::Position : CoordinateSource::Fog;
        layer.matrix = fog.place;
        pass.fogEyeDepth = fog.eyeDepth;
        return;
    }
    layer.coordinateArray =
        pass.use(m_geometry.compute<glm::vec2>([&fog](std::span<const Vertex> vertices, glm::vec2* values) {
            for (const Vertex& vertex : vertices)
                *values++ = fog.coordinatesAt(vertex.position);
        }));
}

void PassWriter::writeWireframe(const BatchState& batch) {
    if (batch.loaded().coverage == Coverage::Solid) {
        Pass& fill = startPass(batch, {}, PassRole::Stage);
        fill.raster.offset = {1, 2};
        fill.addLayer() = plainLayer(glm::vec3{0.11F, 0.12F, 0.14F} * m_frame.identityLight, noBlend);
    }
    Pass& edges = startPass(batch, {}, PassRole::Stage);
    edges.lines = true;
    edges.addLayer() = plainLayer(colorForName(batch.material().name) * m_frame.identityLight, noBlend);
    const IndexRange triangles = edges.indices;
    edges.indices = {m_list.indices.size(), 2 * triangles.count};
    std::uint16_t* ends = m_list.indices.extend(edges.indices.count);
    const std::span<const std::uint16_t> corners = m_list.indices.items().subspan(triangles.first, triangles.count);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        *ends++ = corners[corner];
        *ends++ = corners[corner % 3 == 2 ? corner - 2 : corner + 1];
    }
}

/// Shows the light that an opaque surface has: its lightmap, else its vertex colours, or on a model the light grid.
void PassWriter::writeLightOnly(const BatchState& batch) {
    const bool lightmapped = batch.instance->lightmapNumber >= 0;
    const std::vector<Stage>& stages = batch.material().stages;
    if (batch.atFarPlane ||
        (!lightmapped && std::ranges::none_of(stages, [](const Stage& stage) { return stage.depth.write; })))
        return;
    Stage stage{.texCoord = {.base = TexCoordBase::Lightmap}};
    if (!lightmapped)
        stage.color.base = batch.context.onEntity ? ColorBase::Lighting : ColorBase::Vertex;
    Layer& layer = startPass(batch, {}, PassRole::Stage).addLayer();
    layer.texture = batch.instance->lightmap;
    setCoordinates(layer, stage.texCoord, CpuReason::None, batch.context);
    setColor(layer, stage, lightmapped ? CpuReason::None : CpuReason::ColorBase, batch.context);
}

/// Red fills up first, then green, then blue, so the count reads as heat.
void PassWriter::countOverdraw(Pass& pass) const {
    pass.layerCount = 0;
    pass.fog = {};
    pass.addLayer() = plainLayer(glm::vec3{0.25F, 0.1F, 0.05F} * m_frame.identityLight, addBlend);
}

Pass& PassWriter::startPass(const BatchState& batch, Depth depth, PassRole role, int stage) {
    Pass& pass = m_list.passes.emplace_back(m_geometry.emptyPass());
    pass.space = batch.space;
    pass.raster = {.depth = depth, .cull = batch.cull, .atFarPlane = batch.atFarPlane, .offset = batch.loaded().offset};
    if (m_origins != nullptr) {
        m_origins->resize(m_list.passes.size());
        PassOrigin& origin = m_origins->back() = {m_batchNumber, role, stage};
        for (const BatchGeometry::Run& run : m_geometry.runs()) {
            const SurfaceRef source{run.item->piece != nullptr ? run.item->piece->surface : -1, run.item->entity};
            origin.surfaces.push_back({run.vertices, source, run.item->material.requested});
        }
        origin.surfaces.push_back({{0, Mesh::mostVertices}, {}, batch.requested});
    }
    return pass;
}

const Texture& PassWriter::textureOf(const BatchState& batch, int stage, int merged) const {
    const BoundImage& image = *(batch.loaded().images[static_cast<std::size_t>(stage)].begin() + merged + 1);
    if (const LoadedLevel* level = m_frame.world.level();
        image.page >= 0 && level != nullptr && image.page < std::ssize(level->lightmaps))
        return *level->lightmaps[static_cast<std::size_t>(image.page)];
    if (image.video)
        return m_frame.scene.videos ? image.video->frameAt(m_frame.seconds) : *builtinTextures().black;
    if (image.frames.size() < 2)
        return image.frames.empty() ? *batch.instance->lightmap : *image.frames.front();
    const auto frame =
        static_cast<std::size_t>(std::max<std::int64_t>(0, truncated(batch.context.seconds * image.fps)));
    return *image.frames[image.loop ? frame % image.frames.size() : std::min(frame, image.frames.size() - 1)];
}

void PassWriter::setCoordinates(Layer& layer, const TexCoord& texCoord, CpuReason reason,
                                const VertexContext& context) {
    Pass& pass = m_list.passes.back();
    if (reason != CpuReason::None) {
        layer.coordinateArray =
            pass.use(m_geometry.compute<glm::vec2>([&](std::span<const Vertex> vertices, glm::vec2* values) {
                makeCoordinates(texCoord, context, vertices, values);
            }));
        return;
    }
    layer.matrix = coordinateMatrix(texCoord, context);
    if (texCoord.base == TexCoordBase::Texture) {
        layer.coordinateArray = pass.use(m_geometry.textureCoordinates());
    } else if (texCoord.base == TexCoordBase::Lightmap) {
        layer.coordinateArray = pass.use(m_geometry.lightmapCoordinates());
    } else if (texCoord.base == TexCoordBase::Position) {
        layer.coordinates = CoordinateSource::Position;
    } else {
        layer.coordinates =
            texCoord.base == TexCoordBase::Normal ? CoordinateSource::Normal : CoordinateSource::Reflect;
        pass.normalArray = pass.use(m_geometry.normals());
    }
}

void PassWriter::setColor(Layer& layer, const Stage& stage, CpuReason reason, const VertexContext& context) {
    Pass& pass = m_list.passes.back();
    if (reason != CpuReason::None) {
        layer.color = layer.alpha = ColorSource::Array;
        layer.colorArray = pass.use(m_geometry.compute<Color8>(
            [&](std::span<const Vertex> vertices, Color8* values) { makeColors(stage, context, vertices, values); }));
        return;
    }
    const bool alpha = usesAlpha(stage);
    layer.color = colorSourceOf(stage.color.base);
    layer.alpha = alpha ? alphaSourceOf(stage.alpha.base) : ColorSource::White;
    layer.tinted = !stage.color.modifiers.empty() ||
                   (alpha && (!stage.alpha.modifiers.empty() || stage.alpha.base == AlphaBase::Lighting));
    if (layer.tinted)
        layer.multiplier = colorMultiplier(stage, context);
    if (readsColorArray(layer.color) || readsColorArray(layer.alpha))
        layer.colorArray = pass.use(m_geometry.colors());
    if (layer.color == ColorSource::Lighting)
        pass.normalArray = pass.use(m_geometry.normals());
}

}  // namespace lacquer
