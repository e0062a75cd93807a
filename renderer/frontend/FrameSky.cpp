#include "renderer/frontend/FrameBuilder.h"
#include "renderer/frontend/SkyCells.h"

// The part of a frame that lies at the far plane: the sky, its fog and the sun.

namespace lacquer {
namespace {

/// The sky's corners stay just inside the far plane.
constexpr float farDistanceToSkySize = 1 / 1.75F;

}  // namespace

void FrameBuilder::writeSky(const View& view, std::span<const Slice> slices, BatchState& state) {
    if (m_fog.hidesSky)
        return;
    SkyCells cells;
    for (const Slice& slice : slices) {
        m_loose.clear();
        appendSlice(slice, *m_frame, view, state.material(), m_loose);
        const auto corner = [&](std::size_t index) {
            return m_loose.vertices[m_loose.indices[index]].position - view.eye.origin;
        };
        for (std::size_t first = 0; first + 2 < m_loose.indices.size(); first += 3)
            cells.select({corner(first), corner(first + 1), corner(first + 2)});
    }
    const float halfSize = m_fog.skyHalfSize.value_or(view.farDistance * farDistanceToSkySize);
    state.atFarPlane = true;
    m_looseRuns.clear();
    writeSkyBox(view, cells, halfSize, state, false);
    m_loose.clear();
    if (!state.material().stages.empty())
        cells.addClouds(state.loaded().sky->cloudHeight, view, halfSize, state.material().deforms.empty(), m_loose);
    writeLoose(state);
    writeSkyBox(view, cells, halfSize, state, true);
    if (!m_fog.onSky)
        return;
    m_loose.clear();
    for (std::size_t face = 0; face < SkyCells::faceCount; ++face)
        cells.addBoxFace(face, view, halfSize, m_loose);
    m_geometry.useLoose(m_loose);
    state.context.fog = fogTermsOf(*m_fog.onSky, std::nullopt, state.context);
    m_writer->writeSkyFog(state);
}

void FrameBuilder::writeSkyBox(const View& view, const SkyCells& cells, float halfSize, const BatchState& state,
                               bool inner) {
    const std::vector<TexturePointer>& box = inner ? state.loaded().innerSkyBox : state.loaded().skyBox;
    for (std::size_t face = 0; face < std::min(box.size(), SkyCells::faceCount); ++face) {
        m_loose.clear();
        (cells.*(inner ? &SkyCells::addBoxCells : &SkyCells::addBoxFace))(face, view, halfSize, m_loose);
        // Its images repeat, and the engine keeps off their edges.
        for (Vertex& corner : inner ? std::span{m_loose.vertices} : std::span<Vertex>{})
            corner.texCoord = glm::clamp(corner.texCoord, 1.0F / 256, 255.0F / 256);
        m_geometry.useLoose(m_loose);
        m_writer->writeSkyBoxFace(state, *box[face], inner ? alphaBlend : noBlend, m_fog.inStages);
    }
}

void FrameBuilder::writeSun(const View& view) {
    const std::optional<MaterialHandle>& material = m_frame->world.sunMaterial();
    const glm::vec3 toward = unitOrZero(m_frame->world.registry().sunDirection());
    if (!material || m_fog.hidesSky)
        return;
    const float distance = view.farDistance * farDistanceToSkySize;
    const float radius = distance / 10 * m_frame->world.atmosphere().sunDisc->scale;
    const glm::vec3 left = perpendicularTo(toward);
    m_loose.clear();
    m_looseRuns.clear();
    m_loose.addStamp(view.eye.origin + distance * toward, radius * left, radius * glm::cross(toward, left), -toward,
                     Color8{255});
    BatchState state{.instance = &m_frame->world.instance(material->instance),
                     .requested = material->requested,
                     .context = contextOf(view),
                     .space = spaceOf(view, levelEntity),
                     .atFarPlane = true};
    state.cull = view.cullFor(state.material().cull);
    m_animated = m_animated || state.loaded().animated;
    writeLoose(state);
}

}  // namespace lacquer
