#pragma once

#include "core/assets/models/Model.h"
#include "renderer/Resources.h"

#include <deque>

namespace lacquer {

struct PosedVertex {
    glm::vec3 position;
    glm::vec3 normal;
};

struct VertexInfluence {
    glm::vec4 weights;
    glm::u8vec4 joints;
};

/// As many surfaces as 16-bit indices can reach.
struct Mesh {
    static constexpr std::size_t mostVertices = 65535;

    std::shared_ptr<const VertexStore<Vertex>> vertices;
    std::vector<std::uint16_t> indices;
    /// For an MD3: all vertices of frame 0, then of frame 1, and so on.
    std::shared_ptr<const VertexStore<PosedVertex>> frames;
    /// For an IQM that moves.
    std::shared_ptr<const VertexStore<VertexInfluence>> influences;
};

/// A surface in a mesh, or a part of one that no mesh can hold whole.
struct Piece {
    const Mesh* mesh = nullptr;
    IndexRange vertices;
    IndexRange indices;
    Box bounds;
    int surface = 0;
    /// Where its vertices start among the surface's. Not set if the surface had to be cut into loose triangles.
    std::optional<std::uint32_t> firstInSurface;
    /// For a patch, whose vertices and triangles run row by row; otherwise 0.
    std::uint32_t rowLength = 0;
    /// Each triangle's area times its normal, added up. Its length is the area if the piece is flat.
    glm::vec3 facing{0};
};

struct MeshSet {
    std::deque<Mesh> meshes;
    std::vector<Piece> pieces;
    /// For each surface, its run of `pieces`.
    std::vector<IndexRange> surfaces;

    std::span<const Piece> piecesOf(std::size_t surface) const { return surfaces[surface].in(pieces); }
    std::size_t byteCount() const;
};

/// Surfaces of one material lie together, so that a batch is one draw call.
std::unique_ptr<MeshSet> meshLevel(const Level& level);
std::unique_ptr<MeshSet> meshModel(const Model& model);

}  // namespace lacquer
