#pragma once

#include "core/material/Material.h"
#include "core/material/Message.h"

namespace lacquer {

/// Whether one can see through the stage while it writes depth everywhere, so that glass behind it is not drawn.
inline bool hidesGlassBehind(const Material& material, const Stage& stage) {
    const auto coversAll = [](const Stage& s) {
        return s.alphaTest.compare == Compare::Always && s.depth.compare != Compare::Equal;
    };
    const auto isSolid = [&](const Stage& s) {
        constexpr std::array readsBehind{BlendFactor::DestinationColor, BlendFactor::OneMinusDestinationColor};
        return coversAll(s) && s.blend.destination == BlendFactor::Zero &&
               std::ranges::count(readsBehind, s.blend.source) == 0;
    };
    // A portal has to hide the room behind its view, and what sorts after glass finds that drawn already.
    constexpr float glassSort = 9;
    const bool isExempt = findKind<Portal>(material.features) != nullptr ||
                          findKind<Sky>(material.features) != nullptr || material.sort > glassSort;
    return stage.depth.write && coversAll(stage) && !isExempt && std::ranges::none_of(material.stages, isSolid);
}

inline Message glassIsHidden() {
    return {LACQUER_TR_NOOP("This stage blends and writes depth without an alpha test, so its clear parts hide the "
                            "glass, water and smoke behind them. Give it an alpha test, or let it not write depth.")};
}

}  // namespace lacquer
