#pragma once

#include "renderer/frontend/Fog.h"
#include "renderer/frontend/PassWriter.h"
#include "renderer/frontend/Visibility.h"

namespace lacquer {

class SkyCells;

/// The front end: makes a frame's list of passes. It needs no OpenGL, and keeps only memory between frames.
class FrameBuilder {
public:
    /// With `inspect`, batches and passes are the engine's own, positions are made by the CPU, and `batches` and
    /// `origins` are filled.
    void build(WorldData& world, const Scene& scene, const FrameOptions& options, const Capabilities& capabilities,
               bool inspect = false);

    const PassList& list() const { return m_list; }
    int batchCount() const { return m_batchCount; }
    const std::vector<BatchInfo>& batches() const { return m_batchInfos; }
    /// By pass. Passes that belong to no batch have no surfaces, or lie past the end.
    const std::vector<PassOrigin>& origins() const { return m_origins; }

private:
    void writeView(View view, std::span<const DrawItem> items);
    std::size_t writeOccluders(const View& view, std::size_t firstBatch);
    void writeBatch(const View& view, const Batch& batch);
    void writeSky(const View& view, std::span<const Slice> slices, BatchState& state);
    void writeSkyBox(const View& view, const SkyCells& cells, float halfSize, const BatchState& state, bool inner);
    void writeSun(const View& view);
    void gatherLoose(const View& view, std::span<const Slice> slices, const BatchState& state);
    void writeSprites(const View& view, std::span<const Slice> slices, const BatchState& ground);
    void writeLoose(const BatchState& state);
    void writePictures();
    void writeFill(const glm::vec3& color, Blend blend);

    BatchState stateOf(const View& view, const Batch& batch);
    VertexContext contextOf(const View& view) const;
    std::uint32_t spaceOf(const View& view, int entity);
    const Plan& plan(const BatchState& state, const FrameEntity* entity = nullptr);
    /// Counts a batch, and gives false if it lies past the limit.
    bool beginBatch(const LoadedMaterial& material);
    void describe(const BatchState& state, BatchInfo info, std::size_t firstPass);

    PassList m_list;
    BatchGeometry m_geometry{m_list};
    std::vector<BatchInfo> m_batchInfos;
    std::vector<PassOrigin> m_origins;

    const Frame* m_frame = nullptr;
    FrameOptions m_options;
    Capabilities m_capabilities;
    std::optional<PassWriter> m_writer;
    bool m_inspect = false;
    /// Whether batches and passes must be the engine's, and not only give its picture.
    bool m_asEngine = false;
    bool m_animated = false;
    int m_batchCount = 0;
    FrameFog m_fog;

    // Of the view that is being written.
    std::size_t m_firstPassOfView = 0;
    bool m_hasSceneDepth = false;

    Visibility m_mainVisibility;
    Visibility m_portalVisibility;
    BatchList m_batchList;
    /// For the level and then each entity, in the view that is being written.
    std::vector<std::optional<std::uint32_t>> m_spaces;
    Plan m_plan;
    std::vector<Slice> m_shown;
    LooseGeometry m_loose;
    std::vector<BatchGeometry::Run> m_looseRuns;
};

/// The colour that the framebuffer is cleared to.
glm::vec3 clearColorOf(const WorldData& world, const Scene& scene, ViewMode mode);

}  // namespace lacquer
