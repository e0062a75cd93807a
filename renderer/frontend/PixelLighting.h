#pragma once

#include "renderer/frontend/PassWriter.h"

namespace lacquer {

/// Where the batch's own light comes from.
SurfaceLight surfaceLightOf(const BatchState& batch);

/// What a lit stage's pass needs besides its layers. It adds to the pass the arrays that it reads.
PassLighting lightingOf(const Frame& frame, const BatchState& batch, std::size_t stage, BatchGeometry& geometry,
                        Pass& pass);

/// Stands in for a lit material where pixels cannot be lit. What it gives is valid until the next call.
class PlainLightStandIn {
public:
    const DrawableInstance& standFor(const BatchState& batch);

private:
    Material m_material;
    LoadedMaterial m_loaded;
    DrawableInstance m_instance;
};

}  // namespace lacquer
