#pragma once

#include "core/assets/BinaryReader.h"

namespace lacquer {

/// The engine refuses a model with a surface that does not fit into one batch.
inline void checkSurfaceSize(std::string_view surface, std::size_t vertices, std::size_t triangles) {
    if (vertices >= 1000 || triangles >= 2000) {
        refuse(LACQUER_TR_NOOP("Its surface \"%1\" has %2 vertices and %3 triangles; the game allows 999 and 1999."),
               surface, vertices, triangles);
    }
}

}  // namespace lacquer
