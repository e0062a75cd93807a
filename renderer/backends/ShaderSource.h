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

    ProgramShape() = default;
    explicit ProgramShape(const Pass& pass);
    bool operator==(const ProgramShape&) const = default;

    Motion motion = Motion::None;
    std::uint8_t arrayCount = 0;
    std::uint8_t normalArray = 0;
    std::uint8_t layerCount = 0;
    std::array<LayerShape, maxPassLayers> layers{};
};

struct ProgramShapeHash {
    std::size_t operator()(const ProgramShape& shape) const;
};

/// The rows of the uniform `uVertex`: the entity's space, then three for each layer.
inline constexpr std::size_t spaceUniformRows = 8;
inline constexpr std::size_t layerUniformRows = 3;

std::string vertexShaderSource(const ProgramShape& shape, BackendKind kind, int joints);
std::string fragmentShaderSource(const ProgramShape& shape, BackendKind kind);

}  // namespace lacquer
