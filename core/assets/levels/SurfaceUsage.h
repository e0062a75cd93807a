#pragma once

#include "core/assets/levels/Level.h"
#include "core/material/Material.h"

namespace lacquer {

/// The usage for which the engine compiles the material of a surface with that `LevelSurface::lightmap`.
constexpr Usage usageOfLightmap(int lightmap) {
    switch (lightmap) {
    case NoLightmap::likeModel:
        return Usage::Model;
    case NoLightmap::white:
        return Usage::White;
    case NoLightmap::twoD:
        return Usage::Picture;
    default:
        return lightmap >= 0 ? Usage::Lightmapped : Usage::VertexLit;
    }
}

}  // namespace lacquer
