#pragma once

#include "renderer/frontend/Frame.h"
#include "renderer/frontend/vertices/VertexFunction.h"
#include "renderer/planner/Planner.h"

namespace lacquer {

/// The triangles of the batch that is being written, and the arrays that hold their vertices. Arrays that were uploaded
/// once and arrays that the CPU makes now are all counted from the same first vertex, so a pass can mix them.
class BatchGeometry {
public:
    /// Where a slice's vertices lie among the batch's.
    struct Run {
        IndexRange vertices;
        const DrawItem* item = nullptr;
        std::uint32_t firstInPiece = 0;
    };

    explicit BatchGeometry(PassList& list) : m_list{list} {}

    /// The slices must lie in one mesh and belong to one entity, which is null for the level. `readsVertices` says
    /// whether the CPU will make any attribute.
    void useMesh(std::span<const Slice> slices, const FrameEntity* entity, const Material& material, const Plan& plan,
                 const VertexContext& context, bool readsVertices);
    /// Streams all of the geometry, which must stay alive while passes are written.
    void useLoose(const LooseGeometry& geometry, std::span<const Run> runs = {});

    bool empty() const { return m_pass.indices.count == 0; }
    /// In the order of the indices; none for loose geometry.
    std::span<const Slice> slices() const { return m_slices; }
    std::span<const Run> runs() const { return m_runs; }
    /// Posed and deformed. Only the runs are valid.
    std::span<const Vertex> vertices() const { return m_vertices; }

    /// A pass with its indices and positions, and no layer yet.
    const Pass& emptyPass() const { return m_pass; }
    const VertexArray& normals() const { return m_normals; }
    VertexArray textureCoordinates() const { return stored(offsetof(Vertex, texCoord), 2); }
    VertexArray lightmapCoordinates() const { return stored(offsetof(Vertex, lightmapCoord), 2); }
    VertexArray colors() const { return m_colors.value_or(stored(offsetof(Vertex, color), 4, ArrayFormat::UnitByte)); }
    /// Lets `change` give each run's vertices other colours.
    void recolor(const std::function<void(const Run&, std::span<Vertex>)>& change);

    /// For a buffer of floats with a value for each vertex of the slices' mesh.
    template <typename Value>
    VertexArray besideMesh(const VertexBuffer& buffer) const {
        return {&buffer, static_cast<std::uint32_t>(m_offset / sizeof(Vertex) * sizeof(Value)), sizeof(Value),
                Value::length()};
    }

    /// Makes an array in the stream by calling `make(vertices, values)` for all vertices that are in use.
    template <typename Value, typename Make>
    VertexArray compute(const Make& make) {
        const auto [array, values] = allot<Value>();
        for (const IndexRange& live : m_live)
            make(m_vertices.subspan(live.first, live.count), values + live.first);
        return array;
    }

    /// The same by calling `make(run, values)` for each run.
    template <typename Value, typename Make>
    VertexArray computeByRun(const Make& make) {
        const auto [array, values] = allot<Value>();
        for (const Run& run : m_runs)
            make(run, values + run.vertices.first);
        return array;
    }

private:
    template <typename Value>
    std::pair<VertexArray, Value*> allot() {
        const VertexArray array{nullptr, m_list.stream.size(), sizeof(Value), Value::length(),
                                sizeof(typename Value::value_type) == 1 ? ArrayFormat::UnitByte : ArrayFormat::Float};
        return {array, reinterpret_cast<Value*>(m_list.stream.extend(m_vertices.size() * sizeof(Value)))};
    }

    VertexArray stored(std::size_t field, std::uint8_t components, ArrayFormat format = ArrayFormat::Float) const {
        return {m_buffer, m_offset + static_cast<std::uint32_t>(field), sizeof(Vertex), components, format};
    }
    void copyVertices();
    void findRuns(std::span<const Slice> slices, std::uint32_t first);
    void poseAndDeform(const FrameEntity* entity, const Material& material, const VertexContext& context);
    void addMotion(const Mesh& mesh, std::uint32_t first, const FrameEntity& entity);

    PassList& m_list;
    Pass m_pass;
    const VertexBuffer* m_buffer = nullptr;
    std::uint32_t m_offset = 0;
    VertexArray m_normals;
    std::optional<VertexArray> m_colors;
    std::span<const Vertex> m_vertices;
    std::span<const Slice> m_slices;
    std::vector<Run> m_runs;
    /// The runs in order, joined so that none overlap.
    std::vector<IndexRange> m_live;
    std::vector<Vertex> m_changed;
};

/// Appends the slices' triangles, counting vertices from `first`. They must lie in one mesh.
IndexRange appendIndices(PassList& list, std::span<const Slice> slices, std::uint32_t first);

/// Copies a slice out of its mesh, posed; for a sprite, makes its quad.
void appendSlice(const Slice& slice, const Frame& frame, const View& view, const Material& material,
                 LooseGeometry& geometry);

}  // namespace lacquer
