#include "renderer/frontend/BatchGeometry.h"

#include <algorithm>

namespace lacquer {
namespace {

bool isModel(const FrameEntity* entity) {
    return entity != nullptr && entity->assets->model != nullptr;
}

VertexArray frameArray(const Mesh& mesh, int frame, std::uint32_t first, std::size_t field) {
    const std::size_t vertex = static_cast<std::size_t>(frame) * mesh.vertices->items.size() + first;
    return {mesh.frames.get(), static_cast<std::uint32_t>(vertex * sizeof(PosedVertex) + field), sizeof(PosedVertex),
            3};
}

void poseVertices(const FrameEntity& entity, const Piece& piece, std::span<Vertex> vertices) {
    const Model& model = entity.assets->model->model;
    const ModelSurface& surface = model.surfaces[static_cast<std::size_t>(piece.surface)];
    std::vector<glm::vec3> positions(surface.vertexCount());
    std::vector<glm::vec3> normals(surface.vertexCount());
    poseSurface(model, surface, entity.frames, entity.skinning, positions, normals);
    for (std::size_t index = 0; index < std::min(vertices.size(), positions.size()); ++index) {
        vertices[index].position = positions[index];
        vertices[index].normal = normals[index];
    }
}

/// The directions of a sprite's left and top, before it is rotated.
std::pair<glm::vec3, glm::vec3> spriteAxes(SpriteFacing facing, const SceneEntity& sprite, const View& view) {
    if (facing == SpriteFacing::Screen)
        return {view.eye.axes[1] * (view.mirrored ? -1.0F : 1.0F), view.eye.axes[2]};
    if (facing == SpriteFacing::Entity)
        return {sprite.axes[1], sprite.axes[2]};
    const glm::vec3 up = facing == SpriteFacing::Upright ? glm::vec3{0, 0, 1} : sprite.axes[2];
    return {unitOrZero(glm::cross(up, view.eye.axes[0])), up};
}

void appendSprite(const SceneEntity& sprite, const View& view, const Material& material, LooseGeometry& geometry) {
    const auto* chosen = findKind<SpriteStyle>(material.features);
    const SpriteStyle style = chosen != nullptr ? *chosen : SpriteStyle{};
    const auto [left, up] = spriteAxes(style.facing, sprite, view);
    const float radius = sprite.spriteRadius * style.scale;
    const float sine = radius * std::sin(glm::radians(sprite.spriteDegrees)) * (view.mirrored ? -1.0F : 1.0F);
    const float cosine = radius * std::cos(glm::radians(sprite.spriteDegrees));
    geometry.addStamp(sprite.origin, cosine * left - sine * up, cosine * up + sine * left, -view.eye.axes[0],
                      sprite.color);
}

}  // namespace

void BatchGeometry::useMesh(std::span<const Slice> slices, const FrameEntity* entity, const Material& material,
                            const Plan& plan, const VertexContext& context, bool readsVertices) {
    const Mesh& mesh = *slices.front().item->piece->mesh;
    const std::uint32_t first =
        readsVertices
            ? std::ranges::min(slices, {}, [](const Slice& slice) { return slice.vertices.first; }).vertices.first
            : 0;
    m_slices = slices;
    m_colors.reset();
    m_buffer = mesh.vertices.get();
    m_offset = first * sizeof(Vertex);
    m_normals = stored(offsetof(Vertex, normal), 3);
    m_pass = {.indices = appendIndices(m_list, slices, first)};
    m_pass.append(stored(offsetof(Vertex, position), 3));
    if (isModel(entity) && plan.position == CpuReason::None)
        addMotion(mesh, first, *entity);
    else if (isModel(entity) && mesh.frames)
        m_normals = frameArray(mesh, entity->frames.frame, first, offsetof(PosedVertex, normal));
    if (!readsVertices)
        return;

    findRuns(slices, first);
    m_vertices = std::span{mesh.vertices->items}.subspan(first, m_live.back().first + m_live.back().count);
    if (isModel(entity) || !material.deforms.empty())
        poseAndDeform(entity, material, context);
    const auto streamOf = [this](glm::vec3 Vertex::* field) {
        return compute<glm::vec3>([field](std::span<const Vertex> vertices, glm::vec3* values) {
            std::ranges::transform(vertices, values, field);
        });
    };
    if (plan.position != CpuReason::None)
        m_pass.arrays[0] = streamOf(&Vertex::position);
    if (plan.normal != CpuReason::None)
        m_normals = streamOf(&Vertex::normal);
}

void BatchGeometry::useLoose(const LooseGeometry& geometry, std::span<const Run> runs) {
    m_vertices = geometry.vertices;
    m_runs.assign(runs.begin(), runs.end());
    m_live = {{0, static_cast<std::uint32_t>(m_vertices.size())}};
    m_slices = {};
    m_colors.reset();
    m_buffer = nullptr;
    m_offset = m_list.stream.size();
    m_normals = stored(offsetof(Vertex, normal), 3);
    m_pass = {.indices = {m_list.indices.size(), static_cast<std::uint32_t>(geometry.indices.size())}};
    m_pass.append(stored(offsetof(Vertex, position), 3));
    std::ranges::copy(std::as_bytes(m_vertices), m_list.stream.extend(m_vertices.size_bytes()));
    std::ranges::copy(geometry.indices, m_list.indices.extend(geometry.indices.size()));
}

void BatchGeometry::findRuns(std::span<const Slice> slices, std::uint32_t first) {
    m_runs.clear();
    for (const Slice& slice : slices)
        m_runs.push_back({{slice.vertices.first - first, slice.vertices.count},
                          slice.item,
                          slice.vertices.first - slice.item->piece->vertices.first});
    std::ranges::sort(m_runs, {}, [](const Run& run) { return run.vertices.first; });
    m_live.clear();
    for (const Run& run : m_runs) {
        const std::uint32_t end = run.vertices.first + run.vertices.count;
        if (!m_live.empty() && run.vertices.first <= m_live.back().first + m_live.back().count)
            m_live.back().count = std::max(m_live.back().count, end - m_live.back().first);
        else
            m_live.push_back(run.vertices);
    }
}

/// Afterwards `m_changed` holds the batch's vertices, and may be changed.
void BatchGeometry::copyVertices() {
    if (m_vertices.data() == m_changed.data())
        return;
    m_changed.resize(std::max(m_changed.size(), m_vertices.size()));
    for (const IndexRange& live : m_live)
        std::ranges::copy(m_vertices.subspan(live.first, live.count), m_changed.data() + live.first);
    m_vertices = std::span{m_changed}.first(m_vertices.size());
}

void BatchGeometry::recolor(const std::function<void(const Run&, std::span<Vertex>)>& change) {
    copyVertices();
    for (const Run& run : m_runs)
        change(run, std::span{m_changed}.subspan(run.vertices.first, run.vertices.count));
    m_colors = compute<Color8>([](std::span<const Vertex> vertices, Color8* values) {
        std::ranges::transform(vertices, values, &Vertex::color);
    });
}

void BatchGeometry::poseAndDeform(const FrameEntity* entity, const Material& material, const VertexContext& context) {
    copyVertices();
    const auto changed = [this](const IndexRange& range) {
        return std::span{m_changed}.subspan(range.first, range.count);
    };
    for (const Run& run : isModel(entity) ? runs() : std::span<const Run>{})
        poseVertices(*entity, *run.item->piece, changed(run.vertices));
    for (const Deform& deform : material.deforms) {
        for (const IndexRange& live : m_live)
            deformVertices(deform, context, changed(live));
    }
}

void BatchGeometry::addMotion(const Mesh& mesh, std::uint32_t first, const FrameEntity& entity) {
    if (mesh.frames) {
        m_pass.arrays[0] = frameArray(mesh, entity.frames.frame, first, offsetof(PosedVertex, position));
        m_normals = frameArray(mesh, entity.frames.frame, first, offsetof(PosedVertex, normal));
    }
    m_pass.motion = entity.motion();
    if (m_pass.motion == Motion::None)
        return;
    m_pass.append(m_normals);
    if (m_pass.motion == Motion::Frames) {
        m_pass.append(frameArray(mesh, entity.frames.oldFrame, first, offsetof(PosedVertex, position)));
        m_pass.append(frameArray(mesh, entity.frames.oldFrame, first, offsetof(PosedVertex, normal)));
        return;
    }
    const auto influenceArray = [&](std::size_t field, ArrayFormat format) {
        const auto offset = static_cast<std::uint32_t>(first * sizeof(VertexInfluence) + field);
        return VertexArray{mesh.influences.get(), offset, sizeof(VertexInfluence), 4, format};
    };
    m_pass.append(influenceArray(offsetof(VertexInfluence, joints), ArrayFormat::Byte));
    m_pass.append(influenceArray(offsetof(VertexInfluence, weights), ArrayFormat::Float));
}

IndexRange appendIndices(PassList& list, std::span<const Slice> slices, std::uint32_t first) {
    const std::uint32_t start = list.indices.size();
    for (const Slice& slice : slices) {
        const std::span<const std::uint16_t> indices = slice.indices.in(slice.item->piece->mesh->indices);
        std::uint16_t* target = list.indices.extend(indices.size());
        if (first == 0)
            std::ranges::copy(indices, target);
        else
            std::ranges::transform(indices, target,
                                   [first](std::uint16_t index) { return static_cast<std::uint16_t>(index - first); });
    }
    return {start, list.indices.size() - start};
}

void appendSlice(const Slice& slice, const Frame& frame, const View& view, const Material& material,
                 LooseGeometry& geometry) {
    const FrameEntity* entity = frame.entity(slice.item->entity);
    const Piece* piece = slice.item->piece;
    if (piece == nullptr) {
        appendSprite(entity->source, view, material, geometry);
        return;
    }
    const std::size_t first = geometry.vertices.size();
    for (const std::uint16_t index : slice.indices.in(piece->mesh->indices))
        geometry.indices.push_back(static_cast<std::uint16_t>(index - slice.vertices.first + first));
    std::ranges::copy(slice.vertices.in(piece->mesh->vertices->items), std::back_inserter(geometry.vertices));
    if (isModel(entity))
        poseVertices(*entity, *piece, std::span{geometry.vertices}.subspan(first));
}

}  // namespace lacquer
