#include "core/jobs/mapcompiler/ExplainLight.h"

#include "core/game/mapcompiler/LightColor.h"

namespace lacquer {
namespace {

Message explainLightImage(LightImageOrigin origin) {
    switch (origin) {
    case LightImageOrigin::LightImageLine:
        return {LACQUER_TR_NOOP("q3map_lightImage names it.")};
    case LightImageOrigin::Stage:
        return {LACQUER_TR_NOOP("It is the first image of a stage, and no qer_editorImage stands above it.")};
    case LightImageOrigin::SkyBox:
        return {LACQUER_TR_NOOP("It is the top of the sky box.")};
    case LightImageOrigin::EditorImage:
        return {LACQUER_TR_NOOP("qer_editorImage names it, and no q3map_lightImage is found.")};
    case LightImageOrigin::OwnName:
        return {LACQUER_TR_NOOP("It has the material's name, and no other light image is found.")};
    case LightImageOrigin::ImplicitImage:
        return {LACQUER_TR_NOOP("It is the implicit image, and no other light image is found.")};
    case LightImageOrigin::None:
        break;
    }
    return {LACQUER_TR_NOOP("The map compiler finds no image, and takes a white one.")};
}

}  // namespace

std::optional<ExplainedLight> explainLight(const Game& game, const DefinitionRef& definition) {
    // An explicit definition is dear to read as a script, and without lines for tools it has nothing for the compiler.
    const bool isBare = !definition.source->isScript() && explicitOf(definition).content.material.tools.empty();
    const MapDefinition* written = isBare ? nullptr : mapDefinitionOf(definition);
    if (written == nullptr)
        return std::nullopt;
    const MapMaterial material = mapMaterialAsWritten(game, *written);
    const LightSettings& light = material.light;
    const bool emits = light.surfaceLight > 0 || !light.skyLights.empty();
    if (!emits && !light.alphaShadow && !light.lightFilter)
        return std::nullopt;
    ExplainedLight explained{
        .emits = emits, .image = light.image, .imageReason = explainLightImage(material.lightImageOrigin)};
    if (light.color) {
        explained.writtenColor = normalizedColor(*light.color);
        explained.colorReason = {LACQUER_TR_NOOP("q3map_lightRGB, divided by its largest channel.")};
    } else {
        explained.colorReason = {LACQUER_TR_NOOP(
            "The light image's mean, divided by its largest channel, so a dark image emits as much as a bright one.")};
    }
    if (light.surfaceLight <= 0 && !light.skyBox.empty() && emits && light.skyLights.front().takesColorsFromBox)
        explained.colorReason.then({LACQUER_TR_NOOP("The sky light takes its colours from the sky box instead.")});
    return explained;
}

glm::vec3 colorOfLightImage(const FileSystem& files, std::string_view path) {
    const Result<Bitmap> image = loadLightImage(files, path);
    return image ? normalizedColor(meanColorOf(*image)) : glm::vec3{1};
}

std::string formatLightColor(glm::vec3 color) {
    color = glm::round(color * 1000.0F) / 1000.0F;
    return formatNumber(color.r) + ' ' + formatNumber(color.g) + ' ' + formatNumber(color.b);
}

}  // namespace lacquer
