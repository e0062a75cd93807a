#pragma once

#include "renderer/frontend/Frame.h"
#include "renderer/frontend/View.h"
#include "renderer/frontend/vertices/VertexFunction.h"

#include <functional>

namespace lacquer {

/// Copies those plants of a piece of foliage that have not faded out, each with its own alpha.
void appendPlants(const Piece& piece, const Level& level, const DistanceFadeDeform& fade, const View& view,
                  const VertexContext& context, LooseGeometry& geometry);

/// Makes the sprites that stand on the triangles, and hands them to `draw` in as few parts as 16-bit indices allow.
/// Sprites that are added fade by their colour.
void scatterSprites(const Scatter& scatter, bool added, const LooseGeometry& ground, const VertexContext& context,
                    const std::function<void(const LooseGeometry&)>& draw);

}  // namespace lacquer
