#include "core/script/keywords/Effects.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

constexpr float smoothestRoughness = 0.125F;

/// That of the open stage, or of the stage that the material's own map lines make.
DraftLighting& askForLighting(Compilation& c) {
    DraftLighting& lighting = c.inStage ? c.stage().lighting : c.draft.lighting;
    if (!lighting.origin)
        lighting.origin = c.origin();
    return lighting;
}

/// At least one number, and as many more as the line has.
std::vector<float> numbersOnLine(Compilation& c, std::size_t most) {
    std::vector<float> numbers;
    if (const Word first = c.need(lineIgnored()))
        numbers.push_back(c.number(first));
    while (!numbers.empty() && numbers.size() < most && isNumber(c.cursor.peek().text))
        numbers.push_back(c.number(c.cursor.argument()));
    return numbers;
}

void setRoughness(Compilation& c, float roughness) {
    askForLighting(c).roughness = {std::clamp(roughness, smoothestRoughness, 1.0F), c.origin()};
}

void setReflectance(Compilation& c, glm::vec3 reflectance) {
    askForLighting(c).reflectance = {glm::clamp(reflectance, 0.0F, 1.0F), c.origin()};
}

std::optional<DraftFrame> loadMap(Compilation& c) {
    if (c.inStage)
        c.stage().hasOtherMap = true;
    return loadFrame(c, c.require(), Wrap::Repeat);
}

}  // namespace

void compileStageType(Compilation& c) {
    const Choice* choice = c.choose(c.need({}), lineIgnored());
    if (choice == nullptr)
        return;
    const StageType type = choice->previewed ? static_cast<StageType>(choice->value) : StageType::NotDrawn;
    c.stage().type = {type, c.origin()};
    c.stage().dropped = type == StageType::NotDrawn;
    if (type == StageType::Specular && c.traits().pixelLighting == PixelLighting::MapStages) {
        setReflectance(c, glm::vec3{1});
        setRoughness(c, roughnessOfGloss(1));
    } else if (type == StageType::Diffuse && c.traits().pixelLighting == PixelLighting::MapLines) {
        askForLighting(c);
    }
}

void compileDiffuseMap(Compilation& c) {
    if (c.inStage)
        compileMap(c);
    else
        c.draft.diffuseImage = loadMap(c);
    askForLighting(c);
}

void compileNormalMap(Compilation& c) {
    const std::optional<DraftFrame> frame = loadMap(c);
    askForLighting(c).normal = frame;
}

void compileNormalHeightMap(Compilation& c) {
    compileNormalMap(c);
    DraftLighting& lighting = askForLighting(c);
    lighting.height = lighting.normal;
    lighting.heightChannel = Channel::Alpha;
}

void compileHeightMap(Compilation& c) {
    const std::optional<DraftFrame> frame = loadMap(c);
    askForLighting(c).height = frame;
    askForLighting(c).heightChannel = Channel::Red;
}

void compileSpecularMap(Compilation& c) {
    const std::optional<DraftFrame> frame = loadMap(c);
    askForLighting(c).specular = frame;
}

void compileGlowMap(Compilation& c) {
    (c.inStage ? c.stage().lighting : c.draft.lighting).glow = loadMap(c);
}

void compileNormalScale(Compilation& c) {
    const std::vector<float> numbers = numbersOnLine(c, 3);
    if (numbers.empty())
        return;
    DraftLighting& lighting = askForLighting(c);
    lighting.normalScale = {{numbers[0], numbers[numbers.size() > 1 ? 1 : 0]}, c.origin()};
    if (numbers.size() == 3 && c.traits().pixelLighting == PixelLighting::MapStages)
        lighting.parallaxDepth = {numbers[2], c.origin()};
}

void compileParallaxDepth(Compilation& c) {
    for (const float depth : numbersOnLine(c, 1))
        askForLighting(c).parallaxDepth = {depth, c.origin()};
}

void compileSpecularReflectance(Compilation& c) {
    for (const float grey : numbersOnLine(c, 1))
        setReflectance(c, glm::vec3{grey});
}

void compileGloss(Compilation& c) {
    for (const float gloss : numbersOnLine(c, 1))
        setRoughness(c, roughnessOfGloss(gloss));
}

void compileSpecularExponent(Compilation& c) {
    for (const float exponent : numbersOnLine(c, 1))
        setRoughness(c, roughnessOfGloss((std::log2(std::clamp(exponent, 0.0F, 8190.0F) + 2) - 1) / 12));
}

void compileRoughness(Compilation& c) {
    for (const float roughness : numbersOnLine(c, 1))
        setRoughness(c, roughness);
}

void compileSpecularScale(Compilation& c) {
    const std::vector<float> numbers = numbersOnLine(c, 4);
    if (numbers.size() == 1)
        c.need(lineIgnored());
    if (numbers.size() < 2)
        return;
    setReflectance(c, numbers.size() == 2 ? glm::vec3{numbers[0]} : glm::vec3{numbers[0], numbers[1], numbers[2]});
    if (numbers.size() != 3)
        setRoughness(c, roughnessOfGloss(numbers.back()));
}

void compileStageDepthFade(Compilation& c) {
    float distance = 0;
    if (!c.readNumbers({{&distance, "distance"}}, lineIgnored()))
        return;
    if (!(distance > 0)) {
        distance = 1;
        c.warn("depth-fade-ignored", c.span(), {LACQUER_TR_NOOP("The distance must be above 0.")},
               {LACQUER_TR_NOOP("The game reads it as %1."), distance});
    }
    c.stage().depthFade.value.distance = distance;
    c.claim(c.stage().depthFade.origin);
}

/// Other engines skip the line as one for the map compiler, so no fault in it may reach the next.
void compileMaterialDepthFade(Compilation& c) {
    TokenCursor line = c.cursor;
    compileToolLine(c);
    const Word distance = line.argument();
    const Word bias = distance ? line.argument() : Word{};
    if (!bias || !(readNumber(distance.text) > 0)) {
        c.warn("depth-fade-ignored", c.span(),
               {LACQUER_TR_NOOP("'%1' needs a distance above 0, and a bias."), c.word().text}, lineIgnored());
        return;
    }
    c.set(c.draft.depthFade, {c.number(distance, "distance"), c.number(bias, "bias")});
}

}  // namespace lacquer
