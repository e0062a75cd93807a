#pragma once

#include "renderer/Resources.h"

#include <cstring>
#include <deque>

// What the front end hands to a back end: draw calls with all their state resolved.

namespace lacquer {

inline constexpr std::size_t maxPassLayers = 5;
/// A pass with effects has fewer layers, and the rest of its units for their textures.
inline constexpr std::size_t maxEffectLayers = 3;
inline constexpr std::size_t maxPassTextures = 8;
inline constexpr std::size_t maxPassArrays = 8;
inline constexpr std::size_t maxPixelLights = 8;

enum class ArrayFormat : std::uint8_t {
    Float,
    /// Bytes that stand for 0 to 1.
    UnitByte,
    Byte,
};

struct VertexArray {
    /// Null for the frame's stream.
    const VertexBuffer* buffer = nullptr;
    std::uint32_t offset = 0;
    std::uint8_t stride = 0;
    std::uint8_t components = 0;
    ArrayFormat format = ArrayFormat::Float;
    bool operator==(const VertexArray&) const = default;
};

/// How the GPU moves the vertices. Array 0 holds positions; with motion, array 1 holds normals.
enum class Motion : std::uint8_t {
    None,
    /// Arrays 2 and 3 hold the old frame's positions and normals.
    Frames,
    /// Arrays 2 and 3 hold joints and weights.
    Skeleton,
};

/// What a layer's matrix is applied to.
enum class CoordinateSource : std::uint8_t {
    Array,
    Position,
    Normal,
    Reflect,
    /// The position; the second coordinate is then the depth in the fog, and is mapped onto the fog image.
    Fog,
};

enum class ColorSource : std::uint8_t { White, Array, OneMinusArray, Lighting };

enum class LayerRole : std::uint8_t {
    /// Begins a stage. The first blends with the framebuffer; a later one with what the layers before it gave.
    Stage,
    Multiply,
    Add,
};

/// One texture of a pass.
struct Layer {
    const Texture* texture = nullptr;
    LayerRole role = LayerRole::Stage;
    CoordinateSource coordinates = CoordinateSource::Array;
    std::uint8_t coordinateArray = 0;
    Projection matrix{glm::vec4{1, 0, 0, 0}, glm::vec4{0, 1, 0, 0}};

    // The rest counts only where a stage begins.
    ColorSource color = ColorSource::White;
    ColorSource alpha = ColorSource::White;
    std::uint8_t colorArray = 0;
    /// If not, the multiplier is 1 at all times. The product is clamped and truncated to bytes.
    bool tinted = false;
    glm::vec4 multiplier{1};
    /// Only a pass's first layer can read the destination's alpha.
    Blend blend;
    AlphaTest alphaTest;
};

/// The light on a model, on a scale of 0 to 255, with the direction in the model's own space.
struct EntityLight {
    glm::vec3 ambient{0};
    glm::vec3 directed{0};
    glm::vec3 direction{0};
};

/// One entity as one view sees it.
struct Space {
    glm::mat4 projection{1};
    glm::mat4 modelView{1};
    glm::vec3 eye{0};
    EntityLight light;
    float oldShare = 0;
    /// Three rows for each joint, in `PassList::jointRows`.
    IndexRange jointRows;
};

struct RasterState {
    Depth depth;
    Cull cull = Cull::None;
    bool writesColor = true;
    /// Whether everything lands on the far plane.
    bool atFarPlane = false;
    PolygonOffset offset{0, 0};
    bool operator==(const RasterState&) const = default;
};

/// Where a surface's own light comes from.
enum class SurfaceLight : std::uint8_t { Grid, Lightmap, Vertex };

/// A dynamic light in the entity's own space.
struct PixelLight {
    glm::vec3 origin{0};
    float radius = 1;
    glm::vec3 color{0};
};

struct PassLighting {
    Lit factors;
    SurfaceLight source = SurfaceLight::Grid;
    EntityLight grid;
    /// Unless the grid is the source: the lightmap's coordinates or the vertex colours, and the direction to the light
    /// with its ambient part over its directed part.
    std::uint8_t amountArray = 0;
    std::uint8_t directionArray = 0;
    /// Each is null if there is none.
    const Texture* lightmap = nullptr;
    const Texture* normalMap = nullptr;
    const Texture* specularMap = nullptr;
    const Texture* heightMap = nullptr;
    glm::vec2 normalScale{1};
    Channel heightChannel = Channel::Red;
    float depth = 0;
    /// The nearest first.
    std::vector<PixelLight> lights;
};

/// What happens to a pass's one stage before its alpha test.
struct PassEffects {
    std::optional<PassLighting> lighting;
    /// Against the depth in the side buffer.
    std::optional<DepthFade> fade;
    /// The pass is this one light on its layers.
    std::optional<PixelLight> light;
    bool twoSided = false;
    bool glows = false;
};

enum class FogCurve : std::uint8_t { None, Linear, Exponential, ExponentialSquared };

/// Fog that is mixed into a pass's colour before it blends, by the depth in the view.
struct PassFog {
    FogCurve curve = FogCurve::None;
    glm::vec3 color{0};
    /// Of linear fog.
    float start = 0;
    float end = 1;
    float density = 0;

    bool operator==(const PassFog&) const = default;
};

/// The side buffer has the screen's size, and can be read as textures.
enum class PassTarget : std::uint8_t { Screen, Side };

struct Pass {
    /// In the side buffer, the colour is cleared to black too.
    bool clearsDepthFirst = false;
    PassTarget target = PassTarget::Screen;
    bool lines = false;
    Motion motion = Motion::None;
    std::uint8_t arrayCount = 0;
    std::uint8_t layerCount = 0;
    /// Read only if a layer needs normals.
    std::uint8_t normalArray = 0;
    std::uint32_t space = 0;
    /// In `PassList::indices`.
    IndexRange indices;
    RasterState raster;
    /// The eye's depth in the fog.
    float fogEyeDepth = 0;
    PassFog fog;
    /// In `PassList::effects`, or null.
    const PassEffects* effects = nullptr;
    std::array<VertexArray, maxPassArrays> arrays{};
    std::array<Layer, maxPassLayers> layers{};

    /// The array's slot, which is a new one unless the pass has it already.
    std::uint8_t use(const VertexArray& array) {
        for (std::uint8_t slot = 0; slot < arrayCount; ++slot) {
            if (arrays[slot] == array)
                return slot;
        }
        return append(array);
    }
    std::uint8_t append(const VertexArray& array) {
        arrays.at(arrayCount) = array;
        return arrayCount++;
    }
    Layer& addLayer() { return layers.at(layerCount++); }
};

/// A list that keeps its memory from frame to frame, and does not clear what it hands out.
template <typename Item>
class FrameBuffer {
public:
    /// Valid until the next call.
    Item* extend(std::size_t count) {
        if (m_size + count > m_items.size())
            m_items.resize(std::max(m_size + count, 2 * m_items.size()));
        m_size += count;
        return m_items.data() + (m_size - count);
    }
    void truncate(std::size_t size) { m_size = size; }
    std::uint32_t size() const { return static_cast<std::uint32_t>(m_size); }
    std::span<const Item> items() const { return {m_items.data(), m_size}; }

private:
    std::vector<Item> m_items;
    std::size_t m_size = 0;
};

struct PassList {
    std::vector<Pass> passes;
    std::deque<PassEffects> effects;
    /// Whether the side buffer ends up with stages that glow.
    bool hasGlow = false;
    /// Whether a pass shows the world's copy of the screen.
    bool showsScreen = false;
    /// Whether a pass blends by the alpha that earlier ones left.
    bool readsScreenAlpha = false;
    std::vector<Space> spaces;
    std::vector<glm::vec4> jointRows;
    FrameBuffer<std::uint16_t> indices;
    /// The vertex data that the CPU made for this frame.
    FrameBuffer<std::byte> stream;

    void clear() {
        passes.clear();
        effects.clear();
        hasGlow = showsScreen = readsScreenAlpha = false;
        spaces.clear();
        jointRows.clear();
        indices.truncate(0);
        stream.truncate(0);
    }

    /// One vertex's entry of an array.
    template <typename Value>
    Value read(const VertexArray& array, std::size_t vertex) const {
        const std::span<const std::byte> bytes = array.buffer != nullptr ? array.buffer->bytes : stream.items();
        Value value;
        std::memcpy(&value, bytes.data() + array.offset + vertex * array.stride, sizeof value);
        return value;
    }
};

/// A colour between 0 and 1 as the engine's bytes have it. The small bias keeps `n / 255 * 255` from falling to n - 1.
inline glm::vec4 truncatedToBytes(const glm::vec4& color) {
    return glm::floor(glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.001F) / 255.0F;
}

}  // namespace lacquer
