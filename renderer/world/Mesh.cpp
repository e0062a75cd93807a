#include "renderer/world/Mesh.h"

#include <algorithm>
#include <numeric>

namespace lacquer {
namespace {

class MeshPacker {
public:
    explicit MeshPacker(std::size_t surfaceCount) { m_set->surfaces.resize(surfaceCount); }

    void add(std::size_t surface, std::span<const Vertex> vertices, std::span<const std::uint32_t> indices,
             std::uint32_t rowLength = 0) {
        const auto first = static_cast<std::uint32_t>(m_set->pieces.size());
        if (vertices.size() > Mesh::mostVertices)
            addAsLooseTriangles(surface, vertices, indices);
        else if (!indices.empty())
            addPiece(surface, vertices, indices, rowLength, 0);
        m_set->surfaces[surface] = {first, static_cast<std::uint32_t>(m_set->pieces.size()) - first};
    }

    /// Foliage that no mesh can hold is cut between its plants.
    void addPlants(std::size_t surface, std::span<const Vertex> vertices, std::span<const std::uint32_t> indices,
                   std::size_t plants) {
        const std::size_t vertexCount = vertices.size() / plants;
        const std::size_t indexCount = indices.size() / plants;
        if (vertexCount > Mesh::mostVertices || indexCount == 0)
            return add(surface, vertices, indices);
        const auto first = static_cast<std::uint32_t>(m_set->pieces.size());
        for (std::size_t plant = 0, most = Mesh::mostVertices / vertexCount; plant < plants; plant += most) {
            const std::size_t count = std::min(most, plants - plant);
            // Every plant has the triangles of the first, one plant further on.
            addPiece(surface, vertices.subspan(plant * vertexCount, count * vertexCount),
                     indices.first(count * indexCount), 0, plant * vertexCount);
        }
        m_set->surfaces[surface] = {first, static_cast<std::uint32_t>(m_set->pieces.size()) - first};
    }

    std::unique_ptr<MeshSet> finish() {
        closeMesh();
        return std::move(m_set);
    }

private:
    void addPiece(std::size_t surface, std::span<const Vertex> vertices, std::span<const std::uint32_t> indices,
                  std::uint32_t rowLength, std::optional<std::uint32_t> firstInSurface) {
        if (m_set->meshes.empty() || m_vertices.size() + vertices.size() > Mesh::mostVertices) {
            closeMesh();
            m_set->meshes.emplace_back();
        }
        Mesh& mesh = m_set->meshes.back();
        Piece piece{
            .mesh = &mesh,
            .vertices = {static_cast<std::uint32_t>(m_vertices.size()), static_cast<std::uint32_t>(vertices.size())},
            .indices = {static_cast<std::uint32_t>(mesh.indices.size()), static_cast<std::uint32_t>(indices.size())},
            .surface = static_cast<int>(surface),
            .firstInSurface = firstInSurface,
            .rowLength = rowLength};
        for (const Vertex& vertex : vertices)
            piece.bounds.add(vertex.position);
        for (const std::uint32_t index : indices)
            mesh.indices.push_back(static_cast<std::uint16_t>(piece.vertices.first + index));
        for (std::size_t corner = 0; corner + 2 < indices.size(); corner += 3) {
            const glm::vec3& apex = vertices[indices[corner]].position;
            piece.facing += 0.5F * glm::cross(vertices[indices[corner + 2]].position - apex,
                                              vertices[indices[corner + 1]].position - apex);
        }
        m_vertices.insert(m_vertices.end(), vertices.begin(), vertices.end());
        m_set->pieces.push_back(piece);
    }

    void addAsLooseTriangles(std::size_t surface, std::span<const Vertex> vertices,
                             std::span<const std::uint32_t> indices) {
        static_assert(Mesh::mostVertices % 3 == 0);
        for (std::size_t first = 0; first < indices.size(); first += Mesh::mostVertices) {
            std::vector<Vertex> corners;
            for (const std::uint32_t index :
                 indices.subspan(first, std::min(Mesh::mostVertices, indices.size() - first)))
                corners.push_back(vertices[index]);
            std::vector<std::uint32_t> inOrder(corners.size());
            std::iota(inOrder.begin(), inOrder.end(), 0U);
            addPiece(surface, corners, inOrder, 0, std::nullopt);
        }
    }

    void closeMesh() {
        if (!m_set->meshes.empty())
            m_set->meshes.back().vertices = std::make_shared<VertexStore<Vertex>>(std::exchange(m_vertices, {}));
    }

    std::unique_ptr<MeshSet> m_set = std::make_unique<MeshSet>();
    std::vector<Vertex> m_vertices;
};

std::vector<Vertex> restingVertices(const Model& model, const ModelSurface& surface) {
    // Only an IQM has colours, and the engine uses whatever was drawn before; white is the sensible reading.
    const glm::u8vec4 noColor(model.format == ModelFormat::Iqm ? 0 : 255);
    std::vector<Vertex> vertices(surface.vertexCount());
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        vertices[index] = {surface.positions[index], surface.texCoords[index], surface.texCoords[index],
                           surface.normals[index], surface.colors.empty() ? noColor : surface.colors[index]};
    }
    return vertices;
}

void addAnimation(const Model& model, const std::vector<Piece>& pieces, Mesh& mesh) {
    const std::size_t count = mesh.vertices->items.size();
    const std::size_t frameCount = model.format == ModelFormat::Md3 ? model.frames.size() : 0;
    std::vector<PosedVertex> frames(count * frameCount);
    std::vector<VertexInfluence> influences(model.poses.empty() ? 0 : count);
    for (const Piece& piece : pieces) {
        const ModelSurface& surface = model.surfaces[static_cast<std::size_t>(piece.surface)];
        for (std::size_t index = 0; piece.mesh == &mesh && index < piece.vertices.count; ++index) {
            const std::size_t place = piece.vertices.first + index;
            for (std::size_t frame = 0; frame < frameCount; ++frame) {
                const std::size_t source = frame * surface.vertexCount() + index;
                frames[frame * count + place] = {surface.positions[source], surface.normals[source]};
            }
            if (!influences.empty() && !surface.weights.empty())
                influences[place] = {surface.weights[index], surface.joints[index]};
        }
    }
    if (!frames.empty())
        mesh.frames = std::make_shared<VertexStore<PosedVertex>>(std::move(frames));
    if (!influences.empty())
        mesh.influences = std::make_shared<VertexStore<VertexInfluence>>(std::move(influences));
}

}  // namespace

std::size_t MeshSet::byteCount() const {
    std::size_t total = 0;
    for (const Mesh& mesh : meshes) {
        total += mesh.vertices->bytes.size() + mesh.indices.size() * sizeof(std::uint16_t);
        total += (mesh.frames ? mesh.frames->bytes.size() : 0) + (mesh.influences ? mesh.influences->bytes.size() : 0);
    }
    return total;
}

std::unique_ptr<MeshSet> meshLevel(const Level& level) {
    std::vector<std::size_t> order(level.surfaces.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&level](std::size_t index) {
        return std::pair{level.surfaces[index].material, level.surfaces[index].lightmap};
    });
    MeshPacker packer{level.surfaces.size()};
    for (const std::size_t index : order) {
        const LevelSurface& surface = level.surfaces[index];
        if (surface.plants.count > 0)
            packer.addPlants(index, surface.vertices.in(level.vertices), surface.indices.in(level.indices),
                             surface.plants.count);
        else
            packer.add(index, surface.vertices.in(level.vertices), surface.indices.in(level.indices),
                       surface.rowLength);
    }
    return packer.finish();
}

std::unique_ptr<MeshSet> meshModel(const Model& model) {
    MeshPacker packer{model.surfaces.size()};
    for (std::size_t index = 0; index < model.surfaces.size(); ++index)
        packer.add(index, restingVertices(model, model.surfaces[index]), model.surfaces[index].indices);
    std::unique_ptr<MeshSet> set = packer.finish();
    for (Mesh& mesh : set->meshes)
        addAnimation(model, set->pieces, mesh);
    return set;
}

}  // namespace lacquer
