#pragma once

#include "core/assets/levels/BspFile.h"

namespace lacquer {

/// Gives each patch the mesh that the map compiler lights, which is coarser than the one that is drawn.
void useCompilersPatchMeshes(Level& level, const BspFile& file);

}  // namespace lacquer
