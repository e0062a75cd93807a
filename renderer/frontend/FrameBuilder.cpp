#include "renderer/frontend/FrameBuilder.h"

#include "renderer/frontend/PictureGroups.h"
#include "renderer/frontend/PortalView.h"
#include "renderer/frontend/SidePasses.h"
#include "renderer/frontend/vertices/Plants.h"
#include "renderer/world/BuiltinTextures.h"

#include <glm/gtc/matrix_transform.hpp>

#include <bit>

namespace lacquer {
namespace {

/// A triangle that fills fewer pixels costs more to draw twice than it saves.
constexpr float smallestOccluderPixels = 60;

/// What sorts from here on is drawn over the dynamic lights that an engine holds back.
constexpr float firstSortOverLights = 7;

/// Whether a batch of this material on the level paints over all that lies behind its front faces.
bool isOccluder(const LoadedMaterial& loaded) {
    return loaded.coverage == Coverage::Solid && loaded.material->cull != Cull::Front && !loaded.mergesEntities;
}

/// Roughly how many pixels each of the piece's triangles covers; negative if it faces away.
float pixelsPerTriangle(const Piece& piece, const View& view, glm::ivec2 size) {
    const float focalLength = static_cast<float>(size.x) / (2 * view.tangents.x);
    const glm::vec3 toEye = view.eye.origin - piece.bounds.center();
    const float square = glm::dot(toEye, toEye);
    return 3 * focalLength * focalLength * glm::dot(piece.facing, toEye) /
           (square * std::sqrt(square) * static_cast<float>(piece.indices.count));
}

/// The GPU blends a normal over its joints, so a model whose normals follow one joint is past any limit.
int jointsForGpu(const FrameEntity& entity) {
    return !entity.skinning.empty() && entity.assets->model->model.format == ModelFormat::Ghoul2
               ? std::numeric_limits<int>::max()
               : static_cast<int>(entity.skinning.size());
}

double clampedTime(double seconds, const LoadedMaterial& material) {
    return material.clampSeconds != 0 ? std::min<double>(seconds, material.clampSeconds) : seconds;
}

bool inOneMesh(std::span<const Slice> slices) {
    const DrawItem& first = *slices.front().item;
    return std::ranges::all_of(slices, [&first](const Slice& slice) {
        const DrawItem& item = *slice.item;
        return item.piece != nullptr && item.piece->mesh == first.piece->mesh && item.entity == first.entity;
    });
}

void appendPicture(const ScenePicture& picture, LooseGeometry& geometry) {
    const glm::vec2 half = picture.size / 2.0F;
    geometry.addStamp({picture.position + half, 0}, {-half.x, 0, 0}, {0, -half.y, 0}, {0, 0, 1}, picture.color,
                      picture.topLeftCoordinates, picture.bottomRightCoordinates);
}

}  // namespace

glm::vec3 clearColorOf(const WorldData& world, const Scene& scene, ViewMode mode) {
    if (mode == ViewMode::Overdraw)
        return glm::vec3{0};
    const glm::vec3 shown = mode == ViewMode::Wireframe ? glm::vec3{0.06F, 0.07F, 0.08F} : scene.background;
    return glm::vec3{glm::ivec3{glm::round(255.0F * shown)} >> world.settings().overbrightBits} / 255.0F;
}

void FrameBuilder::build(WorldData& world, const Scene& scene, const FrameOptions& options,
                         const Capabilities& capabilities, bool inspect) {
    const Frame frame{world, scene};
    m_frame = &frame;
    m_options = options;
    m_capabilities = capabilities;
    if (inspect) {
        m_capabilities.blendsFrames = false;
        m_capabilities.joints = 0;
    }
    m_inspect = inspect;
    m_asEngine = inspect || options.batchLimit || options.mode == ViewMode::Overdraw;
    m_animated = frame.levelMoves;
    m_batchCount = 0;
    m_list.clear();
    m_batchInfos.clear();
    m_origins.clear();
    m_writer.emplace(frame, options.mode, m_capabilities, m_list, m_geometry, inspect ? &m_origins : nullptr);
    m_fog = frameFogOf(frame);
    if (m_fog.background && options.mode == ViewMode::Normal && !inspect)
        writeFill(*m_fog.background * frame.identityLight, noBlend);

    const bool showsHidden = m_asEngine || options.mode != ViewMode::Normal;
    View view = cameraView(scene.camera, options.size);
    view.cullDistance = frame.rules.cullsBeyondFog ? m_fog.farthest : std::nullopt;
    const std::span<const DrawItem> items = m_mainVisibility.collect(frame, view, showsHidden);
    if (auto portal = scene.portalViews ? findPortalView(frame, view, items) : std::nullopt) {
        m_animated = m_animated || portal->moves;
        portal->view.cullDistance = view.cullDistance;
        const std::span<const DrawItem> seen = m_portalVisibility.collect(frame, portal->view, showsHidden);
        writeView(portal->view, seen);
    }
    writeView(view, items);
    if (!inspect)
        appendGlow(m_list, m_firstPassOfView);
    writePictures();
    if (options.present && !inspect && world.settings().overbrightBits > 0)
        writeFill(glm::vec3{1}, {BlendFactor::DestinationColor, BlendFactor::One});
    world.lastFrameWasAnimated = m_animated;
    m_writer.reset();
    m_frame = nullptr;
}

void FrameBuilder::writeView(View view, std::span<const DrawItem> items) {
    view.nearDistance = m_frame->rules.nearDistance;
    if (m_frame->rules.nearsInWideViews)
        view.nearDistance /= 1 + 0.09F * std::max(0.0F, static_cast<float>(m_frame->scene.camera.fovDegrees) - 90);
    if (m_fog.farthest)
        view.farDistance = std::min(std::max(*m_fog.farthest, 2 * view.nearDistance), view.farDistance);
    m_list.passes.push_back({.clearsDepthFirst = true});
    m_firstPassOfView = m_list.passes.size();
    m_hasSceneDepth = false;
    m_spaces.assign(m_frame->entities.size() + 1, std::nullopt);
    makeBatches(m_frame->world, items, m_asEngine, m_batchList);
    bool showsSky = false;
    std::size_t occludersEnd = 0;
    for (std::size_t index = 0; index < m_batchList.batches.size(); ++index) {
        if (index >= occludersEnd && !m_asEngine && m_options.mode == ViewMode::Normal)
            occludersEnd = writeOccluders(view, index);
        const Batch& batch = m_batchList.batches[index];
        if (batch.instance->original->sort >= firstSortOverLights)
            m_writer->writeLateLights();
        if (!beginBatch(*batch.instance->drawn))
            continue;
        if (batch.instance->drawn->fadesByDepth && m_capabilities.sceneDepth && m_options.mode == ViewMode::Normal &&
            !std::exchange(m_hasSceneDepth, true))
            appendSceneDepth(m_list, m_firstPassOfView);
        writeBatch(view, batch);
        showsSky = showsSky || batch.instance->drawn->sky != nullptr;
    }
    m_writer->writeLateLights();
    if (showsSky)
        writeSun(view);
}

/// Lays down the depth of large solid surfaces before anything is shaded. Whatever that hides, they would have painted
/// over, so the picture stays the same, ties included. That holds up to the next batch that can be seen through; this
/// gives the batch after it.
std::size_t FrameBuilder::writeOccluders(const View& view, std::size_t firstBatch) {
    m_shown.clear();
    std::size_t index = firstBatch;
    for (; index < m_batchList.batches.size(); ++index) {
        const Batch& batch = m_batchList.batches[index];
        if (batch.instance->drawn->coverage == Coverage::SeeThrough)
            break;
        if (!isOccluder(*batch.instance->drawn) || batch.last->entity != levelEntity)
            continue;
        for (const Slice& slice : batch.slices.in(m_batchList.slices)) {
            if (!slice.item->hidden &&
                pixelsPerTriangle(*slice.item->piece, view, m_options.size) > smallestOccluderPixels)
                m_shown.push_back(slice);
        }
    }

    const auto meshOf = [](const Slice& slice) { return slice.item->piece->mesh; };
    std::ranges::sort(m_shown, {}, meshOf);
    for (auto first = m_shown.begin(); first != m_shown.end();) {
        const auto last = std::ranges::upper_bound(first, m_shown.end(), meshOf(*first), {}, meshOf);
        Pass pass{.space = spaceOf(view, levelEntity),
                  .indices = appendIndices(m_list, {first, last}, 0),
                  .raster = {.cull = view.cullFor(Cull::Back), .writesColor = false}};
        pass.append({meshOf(*first)->vertices.get(), offsetof(Vertex, position), sizeof(Vertex), 3});
        m_list.passes.push_back(pass);
        first = last;
    }
    return index + 1;
}

void FrameBuilder::writeBatch(const View& view, const Batch& batch) {
    const std::span<const Slice> slices = batch.slices.in(m_batchList.slices);
    const std::size_t firstPass = m_list.passes.size();
    BatchState state = stateOf(view, batch);
    const Material& material = state.material();
    if (state.loaded().sky != nullptr) {
        writeSky(view, slices, state);
    } else if (rebuildsGeometry(material) || !inOneMesh(slices)) {
        gatherLoose(view, slices, state);
        writeLoose(state);
    } else {
        m_shown.clear();
        std::ranges::copy_if(slices, std::back_inserter(m_shown),
                             [](const Slice& slice) { return !slice.item->hidden; });
        if (!m_shown.empty()) {
            const FrameEntity* entity = m_frame->entity(batch.last->entity);
            const Plan& planned = plan(state, entity);
            const bool readsVertices = planned.needsCpu() || state.lights != 0 || state.styles != nullptr ||
                                       (state.loaded().lit && state.gridLight == nullptr) || m_inspect ||
                                       m_options.mode == ViewMode::LightmapOnly;
            m_geometry.useMesh(m_shown, entity, material, planned, state.context, readsVertices);
            m_writer->writeMaterial(state, planned);
        }
    }
    writeSprites(view, slices, state);
    if (!m_inspect)
        return;
    BatchInfo info{.instance = batch.last->material.instance,
                   .cause = batch.cause,
                   .entity = batch.last->entity,
                   .fog = batch.last->fog,
                   .inPortalView = view.clipPlane.has_value()};
    for (std::size_t index = 0; index < slices.size(); ++index) {
        info.surfaces += index == 0 || slices[index].item != slices[index - 1].item ? 1 : 0;
        info.triangles += static_cast<int>(slices[index].indices.count / 3);
    }
    describe(state, info, firstPass);
}

void FrameBuilder::gatherLoose(const View& view, std::span<const Slice> slices, const BatchState& state) {
    const auto* foliage = findKind<FoliageFadeDeform>(state.material().deforms);
    m_loose.clear();
    m_looseRuns.clear();
    for (const Slice& slice : slices) {
        const auto first = static_cast<std::uint32_t>(m_loose.vertices.size());
        const Piece* piece = slice.item->piece;
        const FrameEntity* entity = m_frame->entity(slice.item->entity);
        const Level* level =
            entity == nullptr || entity->assets->brushModel >= 0 ? m_frame->world.level()->level.get() : nullptr;
        if (foliage != nullptr && foliage->fade.end > foliage->fade.start && level != nullptr &&
            piece->firstInSurface && level->surfaces[static_cast<std::size_t>(piece->surface)].plants.count > 0)
            appendPlants(*piece, *level, foliage->fade, view, state.context, m_loose);
        else
            appendSlice(slice, *m_frame, view, state.material(), m_loose);
        m_looseRuns.push_back({{first, static_cast<std::uint32_t>(m_loose.vertices.size()) - first},
                               slice.item,
                               piece != nullptr ? slice.vertices.first - piece->vertices.first : 0});
    }
}

void FrameBuilder::writeSprites(const View& view, std::span<const Slice> slices, const BatchState& ground) {
    for (const LoadedMaterial& sprites : ground.instance->drawn->sprites) {
        // The engine looks for sprites only from the second stage on.
        if (sprites.scatter == findKind<Scatter>(ground.instance->drawn->material->stages.front().features))
            continue;
        const DrawableInstance instance{&sprites, sprites.material, builtinTextures().white.get()};
        BatchState state = ground;
        state.instance = &instance;
        state.cull = Cull::None;
        state.lights = 0;
        state.styles = nullptr;
        gatherLoose(view, slices, ground);
        scatterSprites(*sprites.scatter, sprites.material->stages.front().blend == addBlend, m_loose, state.context,
                       [&](const LooseGeometry& some) {
                           m_geometry.useLoose(some);
                           m_writer->writeMaterial(state, plan(state));
                       });
    }
}

void FrameBuilder::writeLoose(const BatchState& state) {
    for (const Deform& deform : state.material().deforms)
        deformGeometry(deform, state.context, m_loose);
    m_geometry.useLoose(m_loose, m_looseRuns);
    m_writer->writeMaterial(state, plan(state));
}

void FrameBuilder::writePictures() {
    const std::vector<ScenePicture>& pictures = m_frame->scene.pictures;
    if (pictures.empty())
        return;
    const auto space = static_cast<std::uint32_t>(m_list.spaces.size());
    const glm::vec2 size{m_options.size};
    m_list.spaces.push_back({.projection = glm::ortho(0.0F, size.x, size.y, 0.0F, 0.0F, 1.0F)});
    m_looseRuns.clear();
    for (const PictureGroup& group : groupPictures(*m_frame)) {
        const MaterialHandle handle = m_frame->pictures[group.front()];
        m_loose.clear();
        for (const std::size_t picture : group)
            appendPicture(pictures[picture], m_loose);

        BatchState state{
            .instance = &m_frame->world.instance(handle.instance), .requested = handle.requested, .space = space};
        state.cull = state.material().cull;
        state.context = {.seconds = clampedTime(m_frame->seconds, state.loaded()),
                         .sceneSeconds = m_frame->seconds,
                         .identityLight = m_frame->identityLight,
                         .rules = &m_frame->rules};
        if (!beginBatch(state.loaded()))
            return;
        const std::size_t firstPass = m_list.passes.size();
        writeLoose(state);
        const auto count = static_cast<int>(group.size());
        if (m_inspect)
            describe(
                state,
                {.instance = handle.instance, .cause = OrderCause::Picture, .surfaces = count, .triangles = 2 * count},
                firstPass);
    }
}

/// Covers the whole picture. White, times what is there, plus what is there, doubles it.
void FrameBuilder::writeFill(const glm::vec3& color, Blend blend) {
    m_loose.clear();
    m_loose.addStamp({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, Color8{255});
    m_geometry.useLoose(m_loose);
    Pass& pass = m_list.passes.emplace_back(m_geometry.emptyPass());
    pass.space = static_cast<std::uint32_t>(m_list.spaces.size());
    pass.raster.depth = {Compare::Always, false};
    pass.addLayer() = {.texture = builtinTextures().white.get(),
                       .coordinates = CoordinateSource::Position,
                       .tinted = color != glm::vec3{1},
                       .multiplier = {color, 1},
                       .blend = blend};
    m_list.spaces.emplace_back();
}

BatchState FrameBuilder::stateOf(const View& view, const Batch& batch) {
    const DrawItem& item = *batch.last;
    BatchState state{.instance = batch.instance,
                     .requested = item.material.requested,
                     .context = contextOf(view),
                     .seesSceneDepth = m_hasSceneDepth,
                     .lightsPixels = m_capabilities.pixelLighting};
    VertexContext& context = state.context;
    if (const FrameEntity* entity = m_frame->entity(item.entity)) {
        context.seconds -= entity->source.timeOffsetSeconds;
        context.onEntity = true;
        context.onModel = entity->assets->model != nullptr;
        context.entityColor = entity->source.color;
        context.scrollSpeed = entity->source.scrollSpeed;
        context.shadowHeight = entity->source.shadowHeight;
        context.light = entity->light;
        state.gridLight = entity->assets->brushModel < 0 ? &entity->gridLight : nullptr;
        if (item.piece != nullptr)
            context.entity = entity->placement();
        state.center =
            item.piece != nullptr ? context.entity.toParent(item.piece->bounds.center()) : entity->source.origin;
    }
    if (batch.clampsTime)
        context.seconds = clampedTime(context.seconds, state.loaded());
    context.eye = toLocal(context.entity, view.eye.origin);
    applyFog(*m_frame, m_fog, item.fog, state);
    state.styles =
        state.loaded().sky == nullptr && !rebuildsGeometry(state.material()) ? batch.instance->styles : nullptr;
    state.keepsAlpha = m_frame->rules.hasDestinationAlpha && readsDestinationAlpha(state.material());
    state.space = spaceOf(view, item.entity);
    state.cull = view.cullFor(state.material().cull);
    state.lights = state.material().dynamicLights ? batch.lights : 0;
    return state;
}

VertexContext FrameBuilder::contextOf(const View& view) const {
    return {.seconds = m_frame->seconds,
            .sceneSeconds = m_frame->seconds,
            .identityLight = m_frame->identityLight,
            .skyAlpha = m_frame->skyAlpha,
            .rules = &m_frame->rules,
            .view = view.eye,
            .mirrored = view.mirrored,
            .fovDegrees = static_cast<float>(m_frame->scene.camera.fovDegrees),
            .eye = view.eye.origin,
            .texts = m_frame->scene.texts};
}

std::uint32_t FrameBuilder::spaceOf(const View& view, int entity) {
    std::optional<std::uint32_t>& known = *(m_spaces.begin() + entity + 1);
    if (known)
        return *known;
    known = static_cast<std::uint32_t>(m_list.spaces.size());
    const FrameEntity* owner = m_frame->entity(entity);
    const Placement placement = owner != nullptr && !owner->source.model.empty() ? owner->placement() : Placement{};
    Space space{view.projection(), view.modelView(placement), toLocal(placement, view.eye.origin)};
    if (owner != nullptr) {
        space.light = owner->light;
        space.oldShare = owner->frames.back;
        space.jointRows = {static_cast<std::uint32_t>(m_list.jointRows.size()),
                           static_cast<std::uint32_t>(3 * owner->skinning.size())};
        for (const glm::mat4& joint : owner->skinning) {
            const glm::mat4 rows = glm::transpose(joint);
            m_list.jointRows.insert(m_list.jointRows.end(), {rows[0], rows[1], rows[2]});
        }
    }
    m_list.spaces.push_back(space);
    return *known;
}

const Plan& FrameBuilder::plan(const BatchState& state, const FrameEntity* entity) {
    const PlanSubject subject{.motion = entity != nullptr ? entity->motion() : Motion::None,
                              .joints = entity != nullptr ? jointsForGpu(*entity) : 0,
                              .fogged = state.context.fog.has_value(),
                              .hasLightPasses = state.lights != 0,
                              .separateStages = m_asEngine,
                              .enginePasses = state.stageFog.curve != FogCurve::None || state.keepsAlpha,
                              .takesFogPass = !state.fogIsInStages,
                              .keepsAlpha = state.keepsAlpha,
                              .stepsDiffuseLight = m_frame->rules.stepsDiffuseLight,
                              .styledStage = state.hasStyledLightmap() ? firstLightmapStage(state.material()) : -1};
    makePlan(state.material(), subject, m_capabilities, m_plan);
    return m_plan;
}

bool FrameBuilder::beginBatch(const LoadedMaterial& material) {
    if (m_options.batchLimit && m_batchCount >= *m_options.batchLimit)
        return false;
    m_writer->setBatchNumber(m_batchCount++);
    m_animated = m_animated || material.animated;
    return true;
}

void FrameBuilder::describe(const BatchState& state, BatchInfo info, std::size_t firstPass) {
    info.material = m_frame->world.registry().materials()[static_cast<std::size_t>(state.requested)].name;
    info.sort = state.instance->original->sort;
    info.lightmap = state.instance->lightmapNumber;
    info.lights = std::popcount(state.lights);
    info.passes = static_cast<int>(m_list.passes.size() - firstPass);
    m_batchInfos.push_back(std::move(info));
}

}  // namespace lacquer
