#pragma once

#include "renderer/Renderer.h"
#include "renderer/frontend/BatchGeometry.h"

namespace lacquer {

/// Where a pass comes from.
struct PassOrigin {
    struct Surface {
        IndexRange vertices;
        SurfaceRef source;
        /// The registry's number for the material that was asked for.
        int requested = 0;
    };

    int batch = 0;
    PassRole role = PassRole::Stage;
    int stage = -1;
    std::vector<Surface> surfaces;
};

/// What the passes of one batch have in common.
struct BatchState {
    const DrawableInstance* instance = nullptr;
    int requested = 0;
    VertexContext context;
    std::uint32_t space = 0;
    Cull cull = Cull::Back;
    bool atFarPlane = false;
    /// Whether the side buffer holds the depth of the view's opaque scene.
    bool seesSceneDepth = false;
    /// The dynamic lights that reach it.
    std::uint32_t lights = 0;
    /// Of an entity's surface, in the world.
    glm::vec3 center{0};
    /// Set on a model or a sprite.
    const EntityLight* gridLight = nullptr;
    bool lightsPixels = false;
    /// Null for steady light.
    const SurfaceStyles* styles = nullptr;
    PassFog stageFog;
    /// `stageFog` stands in for the fog pass, so it must not add up over the stages.
    bool fogIsInStages = false;
    bool keepsAlpha = false;

    /// Where the batch's own light comes from.
    SurfaceLight light() const {
        if (instance->lightmapNumber >= 0)
            return SurfaceLight::Lightmap;
        return gridLight != nullptr ? SurfaceLight::Grid : SurfaceLight::Vertex;
    }
    const LoadedMaterial& loaded() const {
        return lightsPixels ? *instance->drawn : instance->drawn->inPlainLight(light());
    }
    bool hasStyledLightmap() const { return styles != nullptr && !styles->atVertices; }
    const Material& material() const { return *loaded().material; }
};

/// Turns a batch's geometry and its material's plan into passes.
class PassWriter {
public:
    /// With `origins`, it records one for each pass.
    PassWriter(const Frame& frame, ViewMode mode, const Capabilities& capabilities, PassList& list,
               BatchGeometry& geometry, std::vector<PassOrigin>* origins)
        : m_frame{frame}, m_mode{mode}, m_capabilities{capabilities}, m_list{list}, m_geometry{geometry},
          m_origins{origins} {}

    void setBatchNumber(int number) { m_batchNumber = number; }
    void writeMaterial(const BatchState& batch, const Plan& plan);
    void writeSkyBoxFace(const BatchState& batch, const Texture& texture, Blend blend, const PassFog& fog);
    /// The passes of dynamic lights that have been held back.
    void writeLateLights();
    /// Draws only the batch's fog.
    void writeSkyFog(const BatchState& batch);

private:
    void writeLayer(const BatchState& batch, const PlannedLayer& planned);
    void repeatForOverlaps(const BatchState& batch);
    void writeFog(const BatchState& batch, const PlannedLayer& planned);
    void addEffects(const BatchState& batch, std::size_t stage);
    void setFogCoordinates(Layer& layer, const FogTerms& fog, bool onCpu);

    void mixVertexStyles(const SurfaceStyles& styles);
    void writeLightmapStyles(const BatchState& batch, int stage);
    /// Where the level's atlas shows in a layer: changes its texture if need be, and gives its coordinates.
    std::optional<TexCoord> placeInAtlas(Layer& layer, const Image& image, const TexCoord& texCoord,
                                         const BatchState& batch) const;

    // These take lights in the entity's own space.
    void writeLights(const BatchState& batch);
    void writeSpot(const BatchState& batch, const SceneLight& light);
    void writeProjectedSpot(const BatchState& batch, const SceneLight& light);
    void writeVertexLights(const BatchState& batch, std::span<const SceneLight> lights);
    void writePixelLight(const BatchState& batch, const SceneLight& light);
    IndexRange trianglesNear(const glm::vec3& light, const glm::vec3& reach);

    void writeWireframe(const BatchState& batch);
    void writeLightOnly(const BatchState& batch);
    void countOverdraw(Pass& pass) const;

    Pass& startPass(const BatchState& batch, Depth depth, PassRole role, int stage = -1);
    const Texture& textureOf(const BatchState& batch, int stage, int merged) const;
    void setCoordinates(Layer& layer, const TexCoord& texCoord, CpuReason reason, const VertexContext& context);
    void setColor(Layer& layer, const Stage& stage, CpuReason reason, const VertexContext& context);

    const Frame& m_frame;
    ViewMode m_mode;
    const Capabilities& m_capabilities;
    PassList& m_list;
    BatchGeometry& m_geometry;
    std::vector<PassOrigin>* m_origins;
    int m_batchNumber = 0;
    std::vector<std::pair<Pass, PassOrigin>> m_lateLights;
};

}  // namespace lacquer
