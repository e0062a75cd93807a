#pragma once

#include "core/script/Dialect.h"

#include <cstdint>
#include <span>

// The flags that the map compiler stores with a material in each game's levels.

namespace lacquer {

struct SurfaceBits {
    std::uint32_t contents = 0;
    std::uint32_t surface = 0;
    bool operator==(const SurfaceBits&) const = default;
};

struct SurfaceParm {
    std::string_view name;
    SurfaceBits sets;
    std::uint32_t clearsContents = 0;
    /// Its brush hides nothing, and casts no plain shadow.
    bool translucent = false;
    DialectSet dialects = DialectSet::all();
};

struct SurfaceRules {
    /// Those of a material without a `surfaceParm`.
    SurfaceBits plain;
    /// A row counts only in its own dialects.
    std::span<const SurfaceParm> parms;
    /// The words of `q3map_material`, whose place here is stored in the lowest surface bits.
    std::span<const std::string_view> materials;
};

const SurfaceRules& surfaceRulesOf(Dialect dialect);

/// Ignores case. Null if the compiler does not know the word for that game.
const SurfaceParm* findSurfaceParm(std::string_view name, Dialect dialect);

}  // namespace lacquer
