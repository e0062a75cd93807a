#pragma once

#include "core/assets/BinaryReader.h"
#include "core/material/DrawRules.h"

namespace lacquer {

/// The engine refuses a model with a surface that does not fit into one batch.
inline void checkSurfaceSize(std::string_view surface, std::size_t vertices, std::size_t triangles,
                             const DrawRules& rules) {
    if (vertices >= rules.batchVertices || triangles >= std::size_t{2} * rules.batchVertices) {
        refuse(LACQUER_TR_NOOP("Its surface \"%1\" has %2 vertices and %3 triangles; the game allows %4 and %5."),
               surface, vertices, triangles, rules.batchVertices - 1, 2 * rules.batchVertices - 1);
    }
}

}  // namespace lacquer
