#include "renderer/frontend/SidePasses.h"

#include <algorithm>

namespace lacquer {

void appendSceneDepth(PassList& list, std::size_t first) {
    const std::size_t end = list.passes.size();
    list.passes.push_back({.clearsDepthFirst = true, .target = PassTarget::Side});
    for (std::size_t index = first; index < end; ++index) {
        Pass pass = list.passes[index];
        const Depth depth = pass.raster.depth;
        if (pass.target != PassTarget::Screen || pass.indices.count == 0 || !depth.write ||
            depth.compare == Compare::Equal || pass.raster.atFarPlane)
            continue;
        pass.target = PassTarget::Side;
        pass.raster.writesColor = false;
        pass.effects = nullptr;
        if (pass.layers[0].alphaTest.compare == Compare::Always)
            pass.layerCount = 0;
        list.passes.push_back(pass);
    }
}

void appendGlow(PassList& list, std::size_t first) {
    const std::size_t end = list.passes.size();
    const auto glows = [](const Pass& pass) { return pass.effects != nullptr && pass.effects->glows; };
    list.hasGlow = !list.effects.empty() && std::ranges::any_of(std::span{list.passes}.subspan(first), glows);
    if (!list.hasGlow)
        return;
    appendSceneDepth(list, first);
    for (std::size_t index = first; index < end; ++index) {
        if (Pass pass = list.passes[index]; glows(pass)) {
            // A fade would read the depth that it is drawn against.
            pass.effects = &list.effects.emplace_back(PassEffects{.lighting = pass.effects->lighting});
            pass.target = PassTarget::Side;
            pass.fog.color = glm::vec3{0};
            list.passes.push_back(pass);
        }
    }
}

}  // namespace lacquer
