#include "renderer/backends/ShaderSource.h"

#include "GlslText.h"

namespace lacquer {
namespace {

using LayerShape = ProgramShape::LayerShape;

/// Replaces each `#` by the number.
std::string numbered(std::string_view pattern, std::size_t number) {
    std::string text;
    for (const char c : pattern)
        text += c == '#' ? std::to_string(number) : std::string{c};
    return text;
}

std::string layerRow(std::size_t layer, std::size_t row) {
    return numbered("uVertex[#]", spaceUniformRows + layer * layerUniformRows + row);
}

std::string versionLine(BackendKind kind) {
    if (kind == BackendKind::Core)
        return "#version 150\n";
    return kind == BackendKind::Gles2 ? "#version 100\n" : "#version 120\n";
}

std::string varyingDeclarations(const ProgramShape& shape) {
    std::string text;
    for (std::size_t index = 0; index < shape.layerCount; ++index) {
        text += numbered("VARYING vec2 vCoordinates#;\n", index);
        if (shape.layers[index].variesByVertex())
            text += numbered("VARYING vec4 vColor#;\n", index);
    }
    return text;
}

std::string coordinateExpression(const LayerShape& layer, std::size_t index) {
    const std::string rows = layerRow(index, 0) + ", " + layerRow(index, 1);
    switch (layer.coordinates) {
    case CoordinateSource::Array:
        return "project(" + rows + numbered(", vec4(a#.xy, 0.0, 1.0))", layer.coordinateArray);
    case CoordinateSource::Position:
        return "project(" + rows + ", position)";
    case CoordinateSource::Normal:
        return "project(" + rows + ", vec4(normal, 1.0))";
    case CoordinateSource::Reflect:
        return "project(" + rows + ", reflection(position.xyz, normal))";
    case CoordinateSource::Fog:
        break;
    }
    return "fogCoordinates(project(" + rows + ", position))";
}

std::string colorExpression(ColorSource source, std::size_t array) {
    switch (source) {
    case ColorSource::White:
        return "vec4(1.0)";
    case ColorSource::Array:
        return numbered("a#", array);
    case ColorSource::OneMinusArray:
        return numbered("(1.0 - a#)", array);
    case ColorSource::Lighting:
        break;
    }
    return "diffuse(normal)";
}

std::string poseStatements(const ProgramShape& shape) {
    std::string position = "vec4(a0.xyz, 1.0)";
    std::string normal = numbered("a#.xyz", shape.normalArray);
    std::string text;
    if (shape.motion == Motion::Frames) {
        position = "vec4(a0.xyz * (1.0 - OLD_SHARE) + a2.xyz * OLD_SHARE, 1.0)";
        if (shape.normalArray == 1)
            normal = "roughUnit(a1.xyz * (1.0 - OLD_SHARE) + a3.xyz * OLD_SHARE)";
    } else if (shape.motion == Motion::Skeleton) {
        text = "    Skin skin = skinOf(a2, a3);\n";
        position = "skinnedPosition(skin, " + position + ")";
        if (shape.normalArray == 1)
            normal = "skinnedNormal(skin, a1.xyz)";
    }
    return text + "    vec4 position = " + position + ";\n    vec3 normal = " + normal + ";\n";
}

/// With `stage` as the source and `result` as the destination.
std::string blendTerm(const std::string& value, std::uint8_t factor) {
    constexpr std::array factors{
        "", "", "stage.rgb", "(1.0 - stage.rgb)", "stage.a", "(1.0 - stage.a)", "result.rgb", "(1.0 - result.rgb)"};
    if (static_cast<BlendFactor>(factor) == BlendFactor::Zero)
        return "vec3(0.0)";
    if (static_cast<BlendFactor>(factor) == BlendFactor::One)
        return value + ".rgb";
    return "stored(" + value + " * vec4(vec3(" + factors.at(factor) + "), 1.0)).rgb";
}

std::string alphaCondition(const LayerShape& layer, std::size_t index) {
    constexpr std::array operators{"", "", "<", "<=", "==", "!=", ">=", ">"};
    if (static_cast<Compare>(layer.alphaCompare) == Compare::Never)
        return "false";
    return std::string{"toByte(stage.a) "} + operators.at(layer.alphaCompare) +
           numbered(" uFragment[#].x", 2 * index + 1);
}

/// Tests the finished stage's alpha and puts it into the result.
std::string stageEnding(const LayerShape& layer, std::size_t index) {
    const bool tested = static_cast<Compare>(layer.alphaCompare) != Compare::Always;
    if (index == 0)
        return (tested ? "    if (!(" + alphaCondition(layer, index) + ")) discard;\n" : "") + "    result = stage;\n";
    return "    result = stored(result);\n    stage = stored(stage);\n   " +
           (tested ? " if (" + alphaCondition(layer, index) + ")" : "") +
           " result.rgb = " + blendTerm("stage", layer.sourceFactor) + " + " +
           blendTerm("result", layer.destinationFactor) + ";\n";
}

std::string layerStatement(const LayerShape& layer, std::size_t index) {
    const std::string texel = numbered("SAMPLE(uTexture#, vCoordinates#)", index);
    if (layer.role == LayerRole::Multiply)
        return "    stage *= " + texel + ";\n";
    if (layer.role == LayerRole::Add)
        return "    stage = added(stage, " + texel + ");\n";
    if (layer.variesByVertex())
        return "    stage = " + texel + numbered(" * vColor#;\n", index);
    return "    stage = " + texel + (layer.tinted ? numbered(" * uFragment[#]", 2 * index) : "") + ";\n";
}

}  // namespace

ProgramShape::ProgramShape(const Pass& pass)
    : motion{pass.motion}, arrayCount{pass.arrayCount}, normalArray{pass.normalArray}, layerCount{pass.layerCount} {
    for (std::size_t index = 0; index < layerCount; ++index) {
        const Layer& layer = pass.layers[index];
        LayerShape& shape = layers[index];
        shape = {layer.role, layer.coordinates, layer.coordinateArray};
        if (layer.role != LayerRole::Stage)
            continue;
        shape.color = layer.color;
        shape.alpha = layer.alpha;
        shape.colorArray = layer.colorArray;
        shape.tinted = layer.tinted;
        shape.alphaCompare = static_cast<std::uint8_t>(layer.alphaTest.compare);
        if (index > 0) {
            shape.sourceFactor = static_cast<std::uint8_t>(layer.blend.source);
            shape.destinationFactor = static_cast<std::uint8_t>(layer.blend.destination);
        }
    }
}

std::size_t ProgramShapeHash::operator()(const ProgramShape& shape) const {
    static_assert(std::has_unique_object_representations_v<ProgramShape>);
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(&shape), sizeof shape});
}

std::string vertexShaderSource(const ProgramShape& shape, BackendKind kind, int joints) {
    std::string text = versionLine(kind);
    text += "#define ROWS " + std::to_string(spaceUniformRows + shape.layerCount * layerUniformRows) + "\n";
    if (shape.motion == Motion::Skeleton)
        text += "#define JOINTS " + std::to_string(joints) + "\n";
    text += vertexGlsl + varyingDeclarations(shape);
    for (std::size_t slot = 0; slot < shape.arrayCount; ++slot)
        text += numbered("ATTRIBUTE vec4 a#;\n", slot);

    text += "void main() {\n" + poseStatements(shape) + "    gl_Position = toClipSpace(position);\n";
    for (std::size_t index = 0; index < shape.layerCount; ++index) {
        const LayerShape& layer = shape.layers[index];
        text += numbered("    vCoordinates# = ", index) + coordinateExpression(layer, index) + ";\n";
        if (!layer.variesByVertex())
            continue;
        const std::string base = "vec4(" + colorExpression(layer.color, layer.colorArray) + ".rgb, " +
                                 colorExpression(layer.alpha, layer.colorArray) + ".a)";
        text += numbered("    vColor# = ", index);
        text += layer.tinted ? "truncatedToBytes(" + base + " * " + layerRow(index, 2) + ");\n" : base + ";\n";
    }
    return text + "}\n";
}

std::string fragmentShaderSource(const ProgramShape& shape, BackendKind kind) {
    std::string text = versionLine(kind);
    text += "#define ROWS " + std::to_string(std::max(1, 2 * shape.layerCount)) + "\n";
    text += fragmentGlsl + varyingDeclarations(shape);
    for (std::size_t index = 0; index < shape.layerCount; ++index)
        text += numbered("uniform sampler2D uTexture#;\n", index);

    text += "void main() {\n    vec4 stage;\n    vec4 result = vec4(1.0);\n";
    std::size_t stageStart = 0;
    for (std::size_t index = 0; index < shape.layerCount; ++index) {
        text += layerStatement(shape.layers[index], index);
        if (index + 1 == shape.layerCount || shape.layers[index + 1].role == LayerRole::Stage) {
            text += stageEnding(shape.layers[stageStart], stageStart);
            stageStart = index + 1;
        }
    }
    return text + "    OUTPUT = result;\n}\n";
}

}  // namespace lacquer
