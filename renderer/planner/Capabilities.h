#pragma once

#include "core/material/Material.h"
#include "core/material/Message.h"

#include <initializer_list>
#include <optional>
#include <string_view>

namespace lacquer {

template <typename Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members)
            m_bits |= 1U << static_cast<unsigned>(member);
    }
    constexpr bool has(Enum member) const { return (m_bits >> static_cast<unsigned>(member) & 1U) != 0; }

private:
    unsigned m_bits = 0;
};

/// What a target's GPU can do. The planner gives the rest to the CPU.
struct Capabilities {
    int textureUnits = 1;
    int vertexArrays = 8;
    int largestTextureSide = 1024;
    /// Whether a second texture can be added to the first, and not only multiplied with it.
    bool addsTextures = false;
    /// Whether stages with their own colours and blends can share a pass.
    bool fusesStages = false;

    EnumSet<ColorBase> colorBases{ColorBase::White, ColorBase::Vertex};
    /// If not, colour modifiers apply only over the white base, and colour and alpha must have the same base.
    bool modifiesAnyColorBase = false;
    EnumSet<TexCoordBase> coordinateBases{TexCoordBase::Texture, TexCoordBase::Lightmap};
    bool fogCoordinates = false;
    bool blendsFrames = false;
    int joints = 0;
    bool polygonOffset = true;
    bool pixelLighting = false;
    /// Whether the opaque scene's depth can be read as a texture, which depth fade and glow need.
    bool sceneDepth = false;
    bool bloom = false;
    /// For everything together; 0 for no stated limit.
    std::size_t memoryBytes = 0;
};

/// A kind of machine that materials can be costed for.
enum class Target { Gl1, Gl2, Gles2, WebGl, Core, Wii };

inline constexpr std::array allTargets{Target::Gl1,   Target::Gl2,  Target::Gles2,
                                       Target::WebGl, Target::Core, Target::Wii};

/// The word that `--target` takes: "gl1", "webgl".
std::string_view targetId(Target target);
std::optional<Target> targetWithId(std::string_view id);
/// "WebGL 1".
std::string_view targetTitle(Target target);

/// What every machine of that kind has. A back end starts from this, and adds what its driver offers.
Capabilities capabilitiesOf(Target target);

/// Whether the stage needs a pass of its own with `PassEffects`.
bool hasEffects(const Stage& stage, const Capabilities& capabilities);
/// What a target leaves out of a material, and what it shows in its place.
std::vector<Message> fallbacksOf(const Material& material, const Capabilities& capabilities);

}  // namespace lacquer
