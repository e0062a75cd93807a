#include "renderer/backends/ShaderSource.h"

#include "GlslText.h"
#include "renderer/world/BuiltinTextures.h"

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
    if (shape.lighting.present)
        text += "VARYING vec3 vFromEye;\nVARYING vec3 vNormal;\nVARYING vec3 vAmount;\nVARYING vec4 vLightDirection;\n";
    if (shape.litSides != 0)
        text += "VARYING vec3 vFromEye;\nVARYING vec3 vNormal;\n";
    if (shape.lighting.present && shape.lighting.source == SurfaceLight::Grid)
        text += "VARYING vec3 vAmbient;\n";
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
        return (tested ? "    bool kept = " + alphaCondition(layer, index) + ";\n" : "") + "    result = stage;\n";
    return "    result = stored(result);\n    stage = stored(stage);\n   " +
           (tested ? " if (" + alphaCondition(layer, index) + ")" : "") +
           " result.rgb = " + blendTerm("stage", layer.sourceFactor) + " + " +
           blendTerm("result", layer.destinationFactor) + ";\n";
}

std::string lightingVertexStatements(const ProgramShape& shape) {
    const ProgramShape::LightingShape& lighting = shape.lighting;
    std::string text = "    vFromEye = position.xyz - EYE;\n    vNormal = normal;\n";
    if (!lighting.present)
        return text;
    if (lighting.source == SurfaceLight::Grid)
        return text + "    vAmbient = " + layerRow(shape.layerCount, 0) +
               ".rgb;\n    vAmount = " + layerRow(shape.layerCount, 1) +
               ".rgb;\n    vLightDirection = " + layerRow(shape.layerCount, 2) + ";\n";
    return text + numbered("    vAmount = a#.xyz;\n", lighting.amountArray) +
           numbered("    vLightDirection = a#;\n", lighting.directionArray);
}

std::string lightingFunctions(const ProgramShape::LightingShape& lighting) {
    std::string text = "#define LIGHTS " + std::to_string(lighting.lights) + "\n";
    std::size_t unit = firstMapUnit;
    for (const auto& [name, present] :
         {std::pair{"LIGHTMAP", lighting.source == SurfaceLight::Lightmap}, std::pair{"NORMAL_MAP", lighting.normalMap},
          std::pair{"SPECULAR_MAP", lighting.specularMap}, std::pair{"HEIGHT_MAP", lighting.height != 0}}) {
        if (present)
            text.append("#define ").append(name).append(numbered(" uTexture#\nuniform sampler2D uTexture#;\n", unit));
        ++unit;
    }
    text += static_cast<Channel>(lighting.height - 1) == Channel::Alpha ? "#define HEIGHT_CHANNEL a\n"
                                                                        : "#define HEIGHT_CHANNEL r\n";
    if (lighting.source == SurfaceLight::Grid)
        text += "#define FROM_GRID\n";
    return text + lightingGlsl;
}

std::string effectStatements(const ProgramShape& shape) {
    constexpr std::array goals{"vec4(0.0, 0.0, 0.0, stage.a)", "vec4(1.0, 1.0, 1.0, stage.a)", "vec4(stage.rgb, 0.0)",
                               "vec4(0.0)"};
    std::string text = shape.lighting.present ? "    stage.rgb = lit(stage.rgb, surface);\n" : "";
    if (shape.fade != 0)
        text.append("    stage = mix(").append(goals.at(shape.fade - 1U)).append(", stage, clearance());\n");
    if (shape.litSides != 0)
        text += "    stage.rgb *= shine();\n";
    if (shape.fog != FogCurve::None)
        text += "    stage.rgb = fogged(stage.rgb);\n";
    return text;
}

std::string layerStatement(const LayerShape& layer, std::size_t index, bool lit) {
    const std::string sample = numbered(
        lit && index == 0 ? "SAMPLE(uTexture#, surface.coordinates)" : "SAMPLE(uTexture#, vCoordinates#)", index);
    const std::string texel = layer.white ? "vec4(1.0)" : sample;
    if (layer.role == LayerRole::Multiply)
        return "    stage *= " + texel + ";\n";
    if (layer.role == LayerRole::Add)
        return "    stage = added(stage, " + texel + ");\n";
    if (layer.variesByVertex())
        return "    stage = " + texel + numbered(" * vColor#;\n", index);
    return "    stage = " + texel + (layer.tinted ? numbered(" * uFragment[#]", 2 * index) : "") + ";\n";
}

}  // namespace

ProgramShape::ProgramShape(const Pass& pass, std::size_t mostLights)
    : motion{pass.motion}, arrayCount{pass.arrayCount}, normalArray{pass.normalArray}, layerCount{pass.layerCount},
      fog{pass.layerCount > 0 ? pass.fog.curve : FogCurve::None} {
    for (std::size_t index = 0; index < layerCount; ++index) {
        const Layer& layer = pass.layers[index];
        LayerShape& shape = layers[index];
        shape = {layer.role, layer.coordinates, layer.coordinateArray, layer.texture == builtinTextures().white.get()};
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
    if (pass.effects == nullptr)
        return;
    if (const std::optional<PassLighting>& lit = pass.effects->lighting) {
        lighting = {.present = true,
                    .source = lit->source,
                    .amountArray = lit->amountArray,
                    .directionArray = lit->directionArray,
                    .normalMap = lit->normalMap != nullptr,
                    .specularMap = lit->specularMap != nullptr,
                    .height = static_cast<std::uint8_t>(
                        lit->heightMap != nullptr ? 1 + static_cast<int>(lit->heightChannel) : 0),
                    .lights = static_cast<std::uint8_t>(std::min(lit->lights.size(), mostLights))};
    }
    if (pass.effects->light)
        litSides = pass.effects->twoSided ? 2 : 1;
    if (const std::optional<DepthFade>& fading = pass.effects->fade)
        fade = static_cast<std::uint8_t>(1 + static_cast<int>(fading->goal));
}

std::size_t ProgramShapeHash::operator()(const ProgramShape& shape) const {
    static_assert(std::has_unique_object_representations_v<ProgramShape>);
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(&shape), sizeof shape});
}

std::string vertexShaderSource(const ProgramShape& shape, BackendKind kind, int joints) {
    std::string text = versionLine(kind);
    const std::size_t rows =
        spaceUniformRows + (shape.layerCount + (shape.lighting.present ? 1U : 0U)) * layerUniformRows;
    text += "#define ROWS " + std::to_string(rows) + "\n";
    if (shape.motion == Motion::Skeleton)
        text += "#define JOINTS " + std::to_string(joints) + "\n";
    text += vertexGlsl + varyingDeclarations(shape) + (shape.fade != 0 ? "VARYING vec4 vClip;\n" : "") +
            (shape.fog != FogCurve::None ? "VARYING float vDepth;\n" : "");
    for (std::size_t slot = 0; slot < shape.arrayCount; ++slot)
        text += numbered("ATTRIBUTE vec4 a#;\n", slot);

    text += "void main() {\n" + poseStatements(shape) + "    gl_Position = toClipSpace(position);\n";
    if (shape.lighting.present || shape.litSides != 0)
        text += lightingVertexStatements(shape);
    if (shape.fog != FogCurve::None)
        text += "    vDepth = abs(gl_Position.w);\n";
    if (shape.fade != 0)
        text += "    vClip = gl_Position;\n";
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
    if (shape.lighting.present && kind == BackendKind::Gles2)
        text += "#extension GL_OES_standard_derivatives : enable\n";
    text += "#define ROWS " + std::to_string(std::max(1, 2 * shape.layerCount)) + "\n";
    text += fragmentGlsl + varyingDeclarations(shape);
    for (std::size_t index = 0; index < shape.layerCount; ++index)
        text += numbered("uniform sampler2D uTexture#;\n", index);

    if (shape.lighting.present)
        text += lightingFunctions(shape.lighting);
    if (shape.fade != 0)
        text += "#define SCENE_DEPTH " + numbered("uTexture#\n", sceneDepthUnit) + fadeGlsl;
    if (shape.litSides != 0)
        text.append(shape.litSides == 2 ? "#define TWO_SIDED\n" : "").append(lightGlsl);
    if (shape.fog != FogCurve::None)
        text += "#define FOG_CURVE " + std::to_string(static_cast<int>(shape.fog)) + "\n" + fogGlsl;

    text += "void main() {\n    vec4 stage;\n    vec4 result = vec4(1.0);\n";
    if (shape.lighting.present)
        text += "    Surface surface = surfaceAt(vCoordinates0);\n";
    std::size_t stageStart = 0;
    for (std::size_t index = 0; index < shape.layerCount; ++index) {
        text += layerStatement(shape.layers[index], index, shape.lighting.present);
        if (index + 1 == shape.layerCount || shape.layers[index + 1].role == LayerRole::Stage) {
            text += effectStatements(shape) + stageEnding(shape.layers[stageStart], stageStart);
            stageStart = index + 1;
        }
    }
    // Last, because a pixel that has been discarded leaves its neighbours without derivatives to choose mipmaps by.
    if (shape.layerCount > 0 && static_cast<Compare>(shape.layers[0].alphaCompare) != Compare::Always)
        text += "    if (!kept) discard;\n";
    return text + "    OUTPUT = result;\n}\n";
}

std::string blurVertexSource(BackendKind kind) {
    std::string text = versionLine(kind);
    text += blurVertexGlsl;
    return text;
}

std::string blurFragmentSource(BackendKind kind, BlurStep step) {
    std::string text = versionLine(kind);
    text.append("#define ROWS 1\n")
        .append(step == BlurStep::Gaussian ? "#define BLURS\n"
                : step == BlurStep::Spread ? "#define SPREADS\n"
                                           : "")
        .append(fragmentGlsl)
        .append(blurFragmentGlsl);
    return text;
}

}  // namespace lacquer
