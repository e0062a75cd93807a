#include "core/script/keywords/Effects.h"

#include <algorithm>

namespace lacquer {
namespace {

template <typename Kind>
Traced<Feature>& featureOfKind(Compilation& c) {
    std::vector<Traced<Feature>>& features = c.draft.otherFeatures;
    const auto found = std::ranges::find_if(
        features, [](const Traced<Feature>& feature) { return std::holds_alternative<Kind>(feature.value); });
    return found != features.end() ? *found : features.emplace_back(Traced<Feature>{Kind{}});
}

template <typename Kind>
void setFeature(Compilation& c, Kind value) {
    Traced<Feature>& feature = featureOfKind<Kind>(c);
    feature.value = std::move(value);
    c.claim(feature.origin);
}

template <typename Kind>
void compileDepthFog(Compilation& c) {
    DepthFog fog{.color = glm::vec3{0}};
    if (!c.readVector(fog.color, "color"))
        return c.escalate(*c.directiveProblem());
    float amount = 0;
    if (!c.readNumbers({{&amount, "thickness"}}, lineIgnored()))
        return;
    if (amount > 1 && !std::is_same_v<Kind, SkyFog>)
        fog.thickness = LinearFog{amount};
    else if (amount == 0 && (std::is_same_v<Kind, WaterFog> || std::is_same_v<Kind, InsideFog>))
        fog.thickness = UnchangedFog{};
    else
        fog.thickness = ExponentialFog{std::max(0.0F, amount)};
    setFeature(c, Kind{fog});
}

void compileGridScale(Compilation& c, float LightGridScale::* part) {
    float scale = 0;
    if (!c.readNumbers({{&scale, {}}}, lineIgnored()) || !(scale > 0))
        return;
    Traced<Feature>& feature = featureOfKind<LightGridScale>(c);
    std::get<LightGridScale>(feature.value).*part = scale;
    feature.origin = c.origin();
}

}  // namespace

void compileFogVars(Compilation& c) {
    compileDepthFog<GlobalFog>(c);
}

void compileSkyFogVars(Compilation& c) {
    compileDepthFog<SkyFog>(c);
}

void compileWaterFogVars(Compilation& c) {
    compileDepthFog<WaterFog>(c);
}

void compileViewFogVars(Compilation& c) {
    compileDepthFog<InsideFog>(c);
}

void compileSunShader(Compilation& c) {
    const Word name = c.need(lineIgnored());
    if (!name)
        return;
    const bool hasScale = c.traits().scalesSunDisc && isNumber(c.cursor.peek().text);
    setFeature(c, SunDisc{toUtf8(name.text), hasScale ? c.number(c.cursor.argument(), "scale") : 1});
}

void compileAmbientGridScale(Compilation& c) {
    compileGridScale(c, &LightGridScale::ambient);
}

void compileDirectedGridScale(Compilation& c) {
    compileGridScale(c, &LightGridScale::directed);
}

void compileDistanceCull(Compilation& c) {
    DistanceFadeDeform fade;
    if (!c.readNumbers({{&fade.start, "start"}, {&fade.end, "end"}, {&fade.least, "least"}}, lineIgnored()))
        return;
    c.draft.distanceFade.value = fade;
    c.claim(c.draft.distanceFade.origin);
}

void compileStageFog(Compilation& c) {
    if (const Word word = c.need(lineIgnored()))
        c.stage().fogOn = equalsIgnoringCase(word.text, "on") ? c.origin() : Origin{};
}

}  // namespace lacquer
