#include "renderer/planner/Capabilities.h"

#include "renderer/planner/MaterialNeeds.h"

namespace lacquer {
namespace {

struct TargetName {
    std::string_view id;
    std::string_view title;
};

constexpr std::array<TargetName, allTargets.size()> targetNames{{
    {"gl1", "OpenGL 1.1"},
    {"gl2", "OpenGL 2.1"},
    {"gles2", "OpenGL ES 2.0"},
    {"webgl", "WebGL 1"},
    {"core", "OpenGL 3.2 core"},
    {"wii", "Wii"},
}};

constexpr EnumSet<TexCoordBase> linearBases{TexCoordBase::Texture, TexCoordBase::Lightmap, TexCoordBase::Position,
                                            TexCoordBase::Normal};

Capabilities programmableTarget(int largestTextureSide, int joints) {
    return {.textureUnits = 5,
            .largestTextureSide = largestTextureSide,
            .addsTextures = true,
            .fusesStages = true,
            .colorBases = {ColorBase::White, ColorBase::Vertex, ColorBase::OneMinusVertex, ColorBase::Lighting},
            .modifiesAnyColorBase = true,
            .coordinateBases = {TexCoordBase::Texture, TexCoordBase::Lightmap, TexCoordBase::Position,
                                TexCoordBase::Normal, TexCoordBase::Reflect},
            .fogCoordinates = true,
            .blendsFrames = true,
            .joints = joints,
            .pixelLighting = true,
            .sceneDepth = true,
            .bloom = true};
}

}  // namespace

std::string_view targetId(Target target) {
    return targetNames[static_cast<std::size_t>(target)].id;
}

std::optional<Target> targetWithId(std::string_view id) {
    for (const Target target : allTargets) {
        if (targetId(target) == id)
            return target;
    }
    return std::nullopt;
}

std::string_view targetTitle(Target target) {
    return targetNames[static_cast<std::size_t>(target)].title;
}

Capabilities capabilitiesOf(Target target) {
    // A joint takes three of the 128 or 256 uniform vectors that a vertex shader is sure to have; a pass takes 32.
    switch (target) {
    case Target::Gl1:
        return {.coordinateBases = linearBases};
    case Target::Gl2:
    case Target::Gles2:
    case Target::WebGl:
        return programmableTarget(2048, 32);
    case Target::Core:
        return programmableTarget(4096, 74);
    case Target::Wii:
        break;
    }
    return {.textureUnits = 5,
            .addsTextures = true,
            .modifiesAnyColorBase = true,
            .coordinateBases = linearBases,
            .polygonOffset = false,
            .memoryBytes = std::size_t{88} << 20U};
}

bool hasEffects(const Stage& stage, const Capabilities& capabilities) {
    return (capabilities.pixelLighting && hasAnyKind<Lit>(stage.features)) ||
           (capabilities.sceneDepth && hasAnyKind<DepthFade, Glow>(stage.features));
}

std::vector<Message> fallbacksOf(const Material& material, const Capabilities& capabilities) {
    std::vector<Message> messages;
    if (!capabilities.pixelLighting && anyStageHas<Lit>(material))
        messages.emplace_back(LACQUER_TR_NOOP("%1 is lit pixel by pixel, which this target cannot do. It gets plain "
                                              "light, with no bumps or highlights."),
                              material.name);
    if (!capabilities.sceneDepth && anyStageHas<DepthFade>(material))
        messages.emplace_back(
            LACQUER_TR_NOOP("%1 fades by depth, which this target cannot do. It meets other surfaces in a hard edge."),
            material.name);
    if (!capabilities.sceneDepth && anyStageHas<Glow>(material))
        messages.emplace_back(LACQUER_TR_NOOP("%1 has a blurred glow, which this target leaves out."), material.name);
    return messages;
}

}  // namespace lacquer
