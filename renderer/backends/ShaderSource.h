#pragma once

#include "renderer/BackendKind.h"
#include "renderer/PassList.h"

namespace lacquer {

/// All that a pass's program depends on. Numbers are uniforms, so editing one never compiles a shader.
struct ProgramShape {
    struct LayerShape {
        LayerRole role{};
        CoordinateSource coordinates{};
        std::uint8_t coordinateArray = 0;
        /// The texture is plain white, and need not be read.
        bool white = false;
        ColorSource color{};
        ColorSource alpha{};
        std::uint8_t colorArray = 0;
        bool tinted = false;
        /// Of a later stage; the first one's blend is the framebuffer's business.
        std::uint8_t sourceFactor = 0;
        std::uint8_t destinationFactor = 0;
        std::uint8_t alphaCompare = 0;

        bool variesByVertex() const { return color != ColorSource::White || alpha != ColorSource::White; }
        bool operator==(const LayerShape&) const = default;
    };

    struct LightingShape {
        bool present = false;
        SurfaceLight source{};
        std::uint8_t amountArray = 0;
        std::uint8_t directionArray = 0;
        bool normalMap = false;
        bool specularMap = false;
        /// 0 for no map, else one more than its channel.
        std::uint8_t height = 0;
        std::uint8_t lights = 0;

        bool operator==(const LightingShape&) const = default;
    };

    ProgramShape() = default;
    ProgramShape(const Pass& pass, std::size_t mostLights);
    bool operator==(const ProgramShape&) const = default;

    Motion motion = Motion::None;
    std::uint8_t arrayCount = 0;
    std::uint8_t normalArray = 0;
    std::uint8_t layerCount = 0;
    std::array<LayerShape, maxPassLayers> layers{};
    LightingShape lighting;
    /// 0 for no depth fade, else one more than its goal.
    std::uint8_t fade = 0;
    /// How many sides a pass for one light has; 0 for any other pass.
    std::uint8_t litSides = 0;
    FogCurve fog = FogCurve::None;
};

struct ProgramShapeHash {
    std::size_t operator()(const ProgramShape& shape) const;
};

/// The rows of the uniform `uVertex`: the entity's space, then three for each layer, then three of the grid's light if
/// the pass is lit.
inline constexpr std::size_t spaceUniformRows = 8;
inline constexpr std::size_t layerUniformRows = 3;

/// The units of the lightmap and the normal, specular and height maps follow one another.
inline constexpr std::size_t firstMapUnit = maxEffectLayers;
inline constexpr std::size_t sceneDepthUnit = maxPassTextures - 1;

std::string vertexShaderSource(const ProgramShape& shape, BackendKind kind, int joints);
std::string fragmentShaderSource(const ProgramShape& shape, BackendKind kind);

std::string blurVertexSource(BackendKind kind);
/// A copy of what lies above a threshold, one direction of a Gaussian blur, or the mean of four diagonal samples.
enum class BlurStep { Copy, Gaussian, Spread };
std::string blurFragmentSource(BackendKind kind, BlurStep step);

}  // namespace lacquer
